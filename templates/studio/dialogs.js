// What the top bar opens: the project's files, its unsaved edits, and their clashes with the sheet.

import { post } from "./api.js";
import { counted, direction, fill, h } from "./dom.js";
import { action, dialog, rivals, toast } from "./parts.js";

export function showFiles(project) {
  const { folder, files, copied, questions } = project.state;
  const box = dialog("Where this project lives",
    h("p", copied
      ? "Cardsmith works on a copy of what you chose. Your original is never changed: your edits are saved in the copy, in this folder."
      : "Your edits are saved in the spreadsheet itself, in this folder, with a backup of the version before."),
    h("p.path", folder),
    h("div.row",
      h("button", { onclick: action(() => project.post("/show")) }, "Show the folder"),
      files.map((name, file) => h("button", { onclick: action(() => project.post("/show", { file })) }, `Open ${name}`))),
    h("p.soft.small", "Whatever you save there in your spreadsheet program shows up here at once."),
    questions > 0 && [
      h("h3", "A clean workbook"),
      h("p.soft", "A new spreadsheet beside the old one, with one question a row, in which everything can be edited. Cards keep their numbers."),
      h("div.row", h("button", { onclick: action(async () => (await goOnInCleanWorkbook(project), box.close())) }, "Go on in a clean workbook")),
    ]);
}

/** `change` is given a way to post to the new project, and its file's name. It gives the cell to show. */
export async function goOnInCleanWorkbook(project, change) {
  const { id, file, findings } = await project.post("/clean");
  const at = await change?.((path, body) => post(`/projects/${id}${path}`, body), file);
  const [said, ...more] = findings.filter((each, place) => !place || each.severity !== "info");
  const screen = location.hash.startsWith("#/problems") ? "problems" : "questions";
  location.hash = `#/${screen}/${id}${at ? `?${new URLSearchParams({ sheet: at.sheet, row: at.row })}` : ""}`;
  toast([said, ...more].map((each) => each.message).join(" "), { stays: said.severity !== "info" || more.length > 0 });
}

export function offerRedeal(project) {
  async function deal() {
    box.close();
    await project.flush();
    await project.change("/redeal");
    toast(`Dealt afresh: ${counted(project.state.cards, "card")}. You can undo this until you save or print.`);
  }
  const box = dialog("Deal the cards afresh?",
    h("p", "Cards keep their numbers as you edit, so cutting a question leaves a gap. A fresh deal numbers them from 1 again, and puts spare questions to use."),
    h("div.notice.warning", h("p", h("b", "Cards that you have printed will no longer match."), " You would have to print the whole deck again.")),
    h("div.row", h("button", { onclick: action(deal) }, "Deal afresh"), h("button.primary", { onclick: () => box.close() }, "Keep the cards as they are")));
}

/** Both texts in one line, with the words that differ marked. */
function difference(before, after) {
  const [old, now] = [before, after].map((text) => text.match(/[\p{L}\p{M}\p{N}]+|./gsu) ?? []);
  const same = (from) => (old.length && now.length && old.at(from) === now.at(from) ? [from ? old.pop() : old.shift(), from ? now.pop() : now.shift()][0] : null);
  let [head, tail] = ["", ""];
  for (let word; (word = same(0)); ) head += word;
  for (let word; (word = same(-1)); ) tail = word + tail;
  return h("p", { dir: direction(after || before) }, head, old.length > 0 && h("del", old.join("")), now.length > 0 && h("ins", now.join("")), tail);
}

export async function showEdits(project) {
  await project.flush();
  const list = h("ul.edits", { tabindex: -1 });
  const more = h("p.soft");
  const box = dialog("Unsaved edits",
    h("p.soft", `They are kept even if you close this page. Save writes them into ${project.state.files.join(" and ")}.`), list, more,
    h("div.row",
      h("button.primary", { onclick: action(async () => (box.close(), project.save())) }, "Save them"),
      h("button", { onclick: action(() => discard()) }, "Discard all")));

  async function discard(at) {
    await project.change("/discard", { at });
    await draw();
    if (!box.open) toast("Discarded.", { action: h("button", { onclick: action(project.undo) }, "Undo") });
    list.focus();
  }

  async function draw() {
    const { edits, total } = await project.get("/pending");
    if (!total) return box.close();
    const several = project.state.files.length > 1;
    fill(list, edits.map(({ at, cell, before, after }) =>
      h("li", h("span.cell", several ? `${at.file} ${cell}` : cell), difference(before, after),
        h("button.plain.small", { "aria-label": `Discard the edit of ${cell}`, onclick: action(() => discard(at)) }, "Discard"))));
    more.textContent = total > edits.length ? `And ${counted(total - edits.length, "more", "more")}.` : "";
  }
  await draw();
}

export async function showClashes(project) {
  const list = h("div.stack", { tabindex: -1 });
  const box = dialog("Which text should stay?", list);
  let drawn = "";
  box.addEventListener("close", project.watch(action(draw)));
  const settle = (at, mine) => async () => {
    await project.change("/settle", { at, mine });
    await draw();
    list.focus();
  };

  async function draw() {
    const { clashes } = await project.get("/pending");
    if (!clashes.length) return box.close();
    if (drawn === (drawn = JSON.stringify(clashes))) return;
    // A deleted row's cell may be another's now. Those of one cell are settled in turn.
    const firsts = clashes.slice(0, 50).filter((one, _, all) => one === all.find(({ at, cell }) => cell === one.cell && at.file === one.at.file));
    fill(list, firsts.map(({ at, cell, mine, theirs, row }) => [
      h("div", h("span.cell", cell)),
      theirs === null
        ? rivals(["Your edited row", row.join(" · "), "Add it again", settle(at, true)], ["In the spreadsheet now", "The row has been deleted.", "Leave it deleted", settle(at, false)])
        : rivals(["Your edit here", mine, "Keep my edit", settle(at, true)], ["In the spreadsheet now", theirs, "Keep the spreadsheet’s", settle(at, false)]),
    ]));
  }
  await draw();
}
