// Reading: the sheet as Cardsmith understood it, and the means to correct that.

import { counted, fill, h, latest, styles, written } from "../dom.js";
import { action, failed, heading, toast } from "../parts.js";
import { keepingFocus } from "./keep_focus.js";
import { sheetGrid } from "./sheet_grid.js";

await styles(import.meta.url);

const capital = (text) => text[0].toUpperCase() + text.slice(1);
const isSetting = (fix) => fix.options;

export default async function (project) {
  const [top, asking, tabs, about, aside] = [h("div"), h("div"), h("div.sheet-tabs"), h("div.sheet-about"), h("aside.stack")];
  const said = h("p.unseen", { role: "status" });
  const sheet = sheetGrid(project, (column, role) => change("role", { column: column.index, role }));
  const sheets = h("section.sheets", { "aria-label": "Your sheets" }, tabs, sheet.element, about);
  const element = h("div.reading", top, asking, h("div.reading-body", sheets, aside), said);
  let data = await project.get("/reading");
  let at = Math.max(0, data.grids.findIndex((grid) => grid.read || isAskedAbout(grid)));
  let asWritten = false;

  const load = latest(async () => {
    try {
      data = await project.get("/reading");
      keepingFocus(draw, sheet.element);
    } catch (error) {
      fill(asking, failed(error));
    }
  });

  function change(what, body) {
    return action(async () => {
      const version = project.state.version;
      element.ariaBusy = true;
      try {
        await project.change(`/reading/${what}`, { grid: at, ...body });
      } finally {
        element.ariaBusy = false;
        if (version === project.state.version) await load(); // puts a refused menu back
      }
    })();
  }

  function isAskedAbout({ file, sheet }) {
    return data.asked.some((each) => each.locations.some((place) => place.file === file && place.sheet === sheet));
  }

  function draw() {
    at = Math.min(at, Math.max(0, data.grids.length - 1));
    said.textContent = summary();
    const { errors, questions } = project.state;
    const next = !data.grids.length && errors ? ["open", "Open another file"] : data.asked.length ? null : errors && data.grids.some((grid) => grid.read) ? ["problems", "Mend the errors"] : questions && ["questions", "Looks right"];
    const automatic = action(() => change("automatic").then(() => toast("Cardsmith has read the file afresh, without your choices.")));
    fill(top, heading("Reading", said.textContent,
      (!data.automatic || data.remembered) && h("button", { id: "automatic", onclick: automatic }, "Back to automatic"),
      next && h("a.button.primary", { id: "next", href: project.link(next[0]) }, `${next[1]} →`) || null));
    fill(asking, data.asked.map(question));
    fill(aside, notes(["error", "warning"]), data.first.length > 0 && firstQuestions(), data.game && !data.asked.length && game(), notes(["info"]));
    aside.hidden = !aside.children.length;
    sheets.hidden = !data.grids.length;
    if (data.grids.length) drawSheet();
  }

  function summary() {
    const { questions, errors } = project.state;
    if (data.asked[0]?.fixes.filter(isSetting).length === 1) return data.asked[0].message;
    if (data.asked.length) return "This file can be read in more than one way. Choose the one that is right.";
    if (!data.grids.length) return "Nothing could be read from this file.";
    const wrong = errors ? ` There ${errors === 1 ? "is" : "are"} ${counted(errors, "error")} to mend.` : "";
    if (!questions && !errors) return "No questions yet. Write some under Questions.";
    if (!questions) return "No questions could be read yet. Say what each column holds, in the menu above it.";
    return `${counted(questions, "question")} found.${wrong} If a column was misread, change it in the menu above it.`;
  }

  function question(finding) {
    const where = finding.locations[0];
    const ways = finding.fixes.filter(isSetting);
    const named = data.grids.length > 1 && h("p.soft", `For ${where.sheet ? `the sheet “${where.sheet}”` : where.file}`, data.more_asked ? `. ${counted(data.more_asked, "more choice follows", "more choices follow")}.` : ":");
    return [named, h("div.ways", { role: "group", "aria-label": "The ways to read it" }, ways.map((fix, n) =>
      h("button.way", { onclick: action(() => project.applyFix(fix)) },
        ways.length > 1 && h("span.soft.small", `${n + 1} of ${ways.length}`),
        h("b", fix.label),
        (fix.preview ?? []).map((pair) => h("span.pair", written("span", pair.question), written("span.right", pair.answer))),
        h("span.button.primary", "This is right"))))];
  }

  function firstQuestions() {
    return h("section.panel.stack", h("h2", "The first questions"), h("ol.firsts", data.first.map((each) =>
      h("li",
        each.group && written("span.pill", each.group), each.pictured && h("span.pill", "with a picture"),
        written("p", each.question),
        each.choices.length > 0 && written("p.soft.small", each.choices.join(" · ")),
        written("p.right", each.answer),
        each.note && written("p.soft.small", each.note)))));
  }

  function game() {
    const { title, chosen } = data.game;
    const about = { moot: "bands by a roll of the die", maailmatrivia: "six categories, a board", quiz: "one question a card" };
    return h("label.field", h("span", "Game"),
      h("select", { id: "game", value: chosen, onchange: (event) => change("game", { game: event.target.value }) },
        h("option", { value: "" }, chosen ? "Automatic" : `${title} (automatic)`),
        chosen && !data.games[chosen] && h("option", { value: chosen, disabled: true }, title),
        Object.entries(data.games).map(([name, own]) => h("option", { value: name }, about[name] ? `${own}: ${about[name]}` : own))));
  }

  function notes(severities) {
    const own = data.notes.filter((each) => severities.includes(each.severity));
    const more = own.length && own.at(-1) === data.notes.at(-1) && data.more_notes;
    const offered = new Set(); // a remedy for many errors is offered once
    const isNew = (fix) => isSetting(fix) && !offered.has(fix.id) && offered.add(fix.id);
    return [own.map((each) =>
      h(`div.notice.small.${each.severity}`, each.cells.length > 0 && h("span.cell", each.cells[0]), h("p", each.message),
        h("div.row", (each.fixes ?? []).filter(isNew).map((fix) => h("button", { onclick: action(() => project.applyFix(fix)) }, fix.label))))),
    more > 0 && h("a", { href: project.link("problems") }, `${counted(more, "more is", "more are")} under Problems`)];
  }

  function drawSheet() {
    const grid = data.grids[at];
    const original = asWritten && grid.written;
    const pick = (index) => () => ((at = index), keepingFocus(drawSheet));
    fill(tabs, data.grids.map((each, index) =>
      h("button", { id: `sheet-${index}`, "aria-pressed": index === at, onclick: pick(index) },
        h("bdi", nameOf(each)), h("span.pill", each.read ? each.questions.toLocaleString("en") : each.answers ? "answers" : isAskedAbout(each) ? "unclear" : "not read"))));
    sheet.show(original || grid, { grid: at, written: original ? 1 : 0 }, original ? null : data.roles);
    fill(about, h("ul.small", facts(grid).map((fact) => h("li", fact))), h("div.row", offers(grid)));
  }

  function nameOf({ file, sheet, unit, from }) {
    const parts = data.grids.filter((other) => other.file === file && other.sheet === sheet).length > 1;
    return [(data.files.length > 1 || !sheet) && file, sheet, parts && `from ${unit} ${from}`].filter(Boolean).join(" · ");
  }

  function facts(grid) {
    const units = (count) => capital(count === 1 ? grid.unit : `${grid.unit}s`);
    const kind = data.files.find((file) => file.name === grid.file).kind;
    const header = grid.header && !grid.layout ? `${units(1)} ${grid.header} is the header.` : grid.read && !grid.titled ? "It has no header." : "";
    return [
      `Read as ${kind}. ${header}`,
      grid.layout && `${grid.layout}. ${asWritten ? "This is how it stands in your file." : "It is shown here with a row for each question."}`,
      grid.grouped_by,
      ...grid.passed.map(({ why, count, rows }) => `${grid.layout ? counted(count, "entry", "entries") : `${units(count)} ${rows}`} passed over: ${why}.`),
      ...grid.remarks.map(capital),
      grid.more_columns && `${counted(grid.more_columns, "more column is", "more columns are")} not shown.`,
    ].filter(Boolean);
  }

  function offers(grid) {
    const turn = () => ((asWritten = !asWritten), keepingFocus(drawSheet));
    const others = data.grids.some((other) => other.sheet && other.sheet !== grid.sheet && (other.read || !grid.read));
    return [
      grid.first_fault !== null && h("button", { id: "fault", onclick: () => sheet.reveal(grid.first_fault) }, "Show the first error"),
      grid.taken_off.length > 0 && h("button", { id: "typed", onclick: () => change("typed") }, `Print the ${grid.taken_off.join(" and ")} too`),
      grid.layout && h("button", { id: "turn", onclick: turn }, asWritten ? "Show a row for each question" : "Show it as in my file"),
      grid.sheet && others && !grid.answers && !isAskedAbout(grid) && h("button", { id: "include", onclick: () => change("sheet", { read: !grid.read }) }, grid.read ? "Leave this sheet out" : "Read this sheet too"),
    ];
  }

  draw();
  return { element, refresh: load };
}
