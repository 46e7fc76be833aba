// Open: the first page. A file, pasted rows, a sample, a blank deck, or a recent project.

import { address, get, post, Refusal } from "../api.js";
import { fill, h, styles, written } from "../dom.js";
import { busy, dialog, failed, toast } from "../parts.js";
import { fileInput, onDrop } from "./dropping.js";

const MOST_MEGABYTES = 250;
const MOST_RECENT = 6;
const SAMPLES = [
  ["moot", "MooT", "Word questions, easy to hard, with a die and a score board"],
  ["maailmatrivia", "Maailmatrivia", "Six categories on each card, and a race round the board"],
  ["picture-round", "Picture round", "A quiz with pictures and formulas"],
];
const OTHER_SAMPLES = [["suomi", "one in Finnish"], ["faulty", "one with faults to mend"]];
const BLANKS = [["quiz", "Quiz"], ["moot", "MooT"], ["maailmatrivia", "Maailmatrivia"]];

const card = (name, side) =>
  h("img.face", { src: address(`/samples/${name}`, { side }), alt: "", draggable: "false", onload: (event) => event.target.classList.add("drawn") });

export default async function () {
  const [shelf] = await Promise.all([get("/shelf"), styles(import.meta.url)]);
  const news = h("div");
  let starting = false;
  let left = false;

  async function start(doing, path, body, said) {
    if (starting) return;
    starting = true;
    element.classList.add("starting");
    fill(news, busy(doing));
    news.scrollIntoView({ block: "nearest" });
    try {
      const { id, screen, earlier, findings = [] } = await post(path, typeof body === "function" ? body() : body);
      if (left) return;
      if (earlier) return fill(news), askAbout(earlier, (into) => start(doing, `${path}?into=${into}`, body, said));
      location.hash = `#/${screen}/${id}`;
      const stays = findings.some((each) => each.severity !== "info");
      if (said || findings.length) toast([...findings.map((each) => each.message), said].join(" ").trim(), { stays });
    } catch (error) {
      fill(news, failed(error));
      news.scrollIntoView({ block: "nearest" });
    } finally {
      starting = false;
      element.classList.remove("starting");
    }
  }

  function takeFiles(files) {
    const packed = () => {
      if (files.reduce((sum, [, file]) => sum + file.size, 0) > MOST_MEGABYTES * 2 ** 20) {
        throw new Refusal({ error: `That is more than ${MOST_MEGABYTES} MB, too much to copy at once. Move the spreadsheet and its pictures into ${shelf.folder} yourself and reload this page: it will be listed here.` });
      }
      return new Blob([JSON.stringify(files.map(([path, file]) => [path, file.size])), "\n", ...files.map(([, file]) => file)]);
    };
    start("Reading your questions…", "/start/files", packed, "You are working on a copy; your original stays as it is. “Files”, at the top, shows where the copy is.");
  }

  function paste(text = "") {
    const rows = h("textarea.pasted", { rows: 10, autofocus: true, wrap: "off", "aria-label": "Rows", value: text, placeholder: "What is the capital of Peru?\tLima\nHow many legs has a spider?\tEight" });
    const box = dialog("Paste your questions", h("p.soft", "Select the rows in your spreadsheet, with their headings if they have any. Copy them, and paste them here."), rows,
      h("div.row", h("button.primary", { onclick: () => (box.close(), start("Reading your questions…", "/start/pasted", { text: (pasted = rows.value) })) }, "Make cards of these")));
  }
  let pasted = "";

  function onPaste(event) {
    if (document.querySelector("dialog[open]")) return;
    const { files } = event.clipboardData;
    const text = event.clipboardData.getData("text/plain");
    event.preventDefault();
    if (/[\t\n]/.test(text) || (text && !files.length)) paste(text);
    else if (files.length) takeFiles([...files].map((file) => [file.name, file]));
  }

  const reopen = (each) => () => start(`Opening ${each.name}…`, `/projects/${each.id}/open`);
  const sample = (name) => () => start("Setting out the sample…", "/start/sample", { name });
  const first = shelf.recent.find((each) => each.id === shelf.first);
  const recent = shelf.recent.filter((each) => each !== first);

  const element = h("div.open",
    first && readyToGo(first, reopen(first)),
    h("section.hero",
      h("div.stack",
        h("h1", "From your questions to a boxed game"),
        h("p.lead", "Drop your spreadsheet here, however untidy. Cardsmith checks it, sets the cards, and gives you everything to print."),
        h("div.row",
          h(`label.button.large${first ? "" : ".primary"}`, "Choose a file", fileInput({ multiple: true }, takeFiles)),
          h("button.large", { onclick: () => paste(pasted) }, "Paste rows")),
        h("p.small", "Excel, LibreOffice, CSV, Word or text. With pictures? Choose them too, or ",
          h("button.link", { onclick: () => fileInput({ webkitdirectory: true }, takeFiles).click() }, "the whole folder"), "."),
        h("p.small", "Cardsmith works on a copy, which it keeps in ", h("b", shelf.folder), ". Nothing leaves this computer.")),
      h("div.fan", card("maailmatrivia"), card("picture-round"), card("moot"))),
    news,
    recent.length > 0 && h("section", h("h2", "Recent"), recentList(recent, reopen)),
    h("section", h("h2", "Or try a sample"),
      h("div.samples", SAMPLES.map(([name, title, about]) =>
        h("button.sample", { onclick: sample(name) }, h("span.pair", card(name, "back"), card(name)), h("span", h("b", title), h("span.soft.small", about))))),
      h("p.soft.small", "There is also ", OTHER_SAMPLES.map(([name, title], n) => [n > 0 && ", and ", h("button.link", { onclick: sample(name) }, title)]), ". The samples are model-written.")),
    h("section", h("h2", "Or start with a blank deck"),
      h("div.row", BLANKS.map(([game, title]) => h("button", { onclick: () => start("Making a blank deck…", "/start/blank", { game }) }, `Blank ${title}`)))));

  onDrop(element, takeFiles);
  addEventListener("paste", onPaste);
  return {
    element,
    leave() {
      left = true;
      removeEventListener("paste", onPaste);
    },
  };
}

/** For dropped files from which a box has been printed. `go` is given that project's id, or nothing for a new one. */
function askAbout({ id, name, folder, replaced }, go) {
  const button = (kind, label, into) => h(kind, { onclick: () => (box.close(), go(into)) }, label);
  const names = new Intl.ListFormat("en-GB").format(replaced.length > 4 ? [...replaced.slice(0, 3), `${replaced.length - 3} more files`] : replaced);
  const box = dialog("You have printed these questions before",
    h("p", "Most of the questions of ", h("b", name), " are in what you chose. Go on with that box, and its cards keep their numbers and design, so that you can print only what changed."),
    h("p", replaced.length ? `What you chose then takes the place of ${names} in this folder. The older version, with any edits that you saved in the studio, is kept there as a backup.` : "What you chose is then kept in this folder. Nothing there is replaced."),
    h("p.path", folder),
    h("div.row", button("button.primary", "Go on with that box", id), button("button", "Start a new box, numbered afresh", "")));
}

/** The project that the studio was started on. */
function readyToGo(project, open) {
  const [shown, notes] = [h("ul.soft"), h("div")];
  post(`/projects/${project.id}/open`).then(
    ({ questions, findings }) => {
      fill(shown, questions.slice(0, 3).map(([question, answer]) => written("li", question || answer)));
      fill(notes, findings.map((each) => h(`p.notice.${each.severity}`, each.message)));
    },
    () => {});
  return h("section.panel.ready", h("div", written("h2", project.files.join(", ")), shown, notes), h("button.primary.large", { onclick: open }, "Go on with this"));
}

function recentList(projects, reopen) {
  const day = new Intl.DateTimeFormat("en-GB", { dateStyle: "medium", timeStyle: "short" });
  const item = (each) =>
    h("button.recent", { onclick: reopen(each), title: each.folder },
      written("b", each.name), h("span.soft.small", `${day.format(each.changed * 1000)} · in ${each.folder.split(/[\\/]/).at(-1)}`));
  const list = h("div.recents", projects.slice(0, MOST_RECENT).map(item));
  const showAll = () => (fill(list, projects.map(item)), list.children[MOST_RECENT].focus());
  if (projects.length > MOST_RECENT) list.append(h("button.plain", { onclick: showAll }, `Show all ${projects.length}`));
  return list;
}
