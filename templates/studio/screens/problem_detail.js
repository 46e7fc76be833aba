// One finding in full: its questions side by side, and each of its fixes as before and after.

import { goOnInCleanWorkbook } from "../dialogs.js";
import { counted, direction, h, written } from "../dom.js";
import { action } from "../parts.js";

const ELSEWHERE = { spread: "balance", "few-answers": "balance", misbanded: "balance", "band-order": "balance", unfit: "design", glyph: "design", ambiguous: "reading", quiz: "reading", withheld: "questions", redeal: "questions" };
const SEEN_AT_A_GLANCE = ["duplicate", "conflict", "inverse"]; // their sentences only repeat the questions

const mends = (fix) => ["edit", "setting"].includes(fix.sort);
const needsClean = (fix) => fix.by_hand?.includes("clean workbook");
const marked = (name, stretches, tag = "mark") =>
  h(name, { dir: direction(stretches.map(([text]) => text).join("")) }, stretches.map(([text, on]) => (on ? h(tag, text) : text)));

/** Each control that has a key is marked with it, as `data-key`. */
export function problemDetail(project, finding, apply) {
  const usable = finding.fixes.filter((fix) => !fix.by_hand && fix.sort !== "accept");
  const keyOf = (fix) => (fix.sort === "accept" ? "A" : usable.indexOf(fix) < 9 ? String(usable.indexOf(fix) + 1) : null);
  const keyed = (key) => ({ "data-key": key, "aria-keyshortcuts": key });
  const hint = (key) => key && h("kbd", { "aria-hidden": true }, key);
  const button = (fix, label = fix.label, look = "") => h(`button${look}`, { ...keyed(keyOf(fix)), onclick: () => apply(fix) }, hint(keyOf(fix)), h("span", label));
  const editLink = (at, label, key, look = "") =>
    h(`a.button${look}`, { ...keyed(key), href: project.link("questions", { file: at.file, ...(at.sheet && { sheet: at.sheet }), row: at.row }) }, hint(key), label);
  const keeping = (question) => usable.find((fix) => fix.id === question.keep);
  const several = finding.questions.length > 1;

  function question(each, index) {
    const keep = keeping(each);
    return h("article.cited",
      h("div.row.small.soft", each.cell && h("span.cell", each.cell), each.group && written("span.pill", each.group), each.card ? `Card ${each.card}` : "Spare"),
      marked("p.asks", each.text),
      each.pictures.map((name) => h("p.soft.small", "Picture: ", h("bdi", name))),
      each.choices.length > 0 && h("ul.small", each.choices.map((choice) => written("li", choice))),
      marked("p.answers", each.answer),
      each.note && written("p.soft.small", each.note),
      several && h("div.row", keep && button(keep, "Keep this", ".primary"), each.at && editLink(each.at, "Edit", index ? null : "E")));
  }

  function fix(each) {
    const change = ({ cell, texts: [before, after] }) =>
      h("div.change", h("span.soft.small", { title: cell }, "Now"), before.length ? marked("p", before, "del") : h("p.soft", "(empty)"),
        h("span.soft.small", "After"), after.length ? marked("p", after, "ins") : h("p.soft", "(empty)"));
    const length = (stretches) => stretches.reduce((sum, [text]) => sum + text.length, 0);
    const brief = !each.by_hand && each.edits.length === 1 && each.edits[0].texts.every((text) => length(text) > 0 && length(text) < 20) && each.edits[0].texts;
    return h("div.fix",
      each.by_hand ? h("div.notice.warning", h("p", h("b", `To do by hand: ${each.label}`), h("br"), h("span.small", each.by_hand)),
        needsClean(each) && h("button", { onclick: action(() => goOnInCleanWorkbook(project)) }, "Go on in a clean workbook"))
        : h("div.row", button(each, each.label, each === usable[0] && mends(each) ? ".primary" : ""),
          brief && h("span.brief", marked("span", brief[0], "del"), " → ", marked("span", brief[1], "ins")),
          each.safe && h("span.pill", { title: "It cannot change the meaning" }, "safe"), each.effect && h("span.soft.small", each.effect)),
      !brief && each.edits.map(change),
      each.more > 0 && h("p.soft.small", `And ${counted(each.more, "more cell")}.`),
      each.preview?.map(([asks, answer]) => h("p.small", h("bdi", asks), " → ", h("b", h("bdi", answer)))));
  }

  const repeatsOffer = (each) => needsClean(each) && each !== finding.fixes.find(needsClean);
  const shown = finding.fixes.filter((each) => !repeatsOffer(each) && !finding.questions.some((one) => keeping(one) === each));
  const at = finding.questions[0]?.at ?? finding.at;
  const screen = ELSEWHERE[finding.kind] ?? (finding.message.includes("under Reading") && "reading");
  const row = finding.row.length > 0 && h("div.cited", h("div.row", h("span.cell", finding.cells[0])), h("dl", finding.row.map(({ column, text }) => [written("dt", column), written("dd", text)])),
    !at ? !screen && !usable.length && h("p.soft.small", "This row can be changed in your spreadsheet: see “Files”, at the top.")
      : finding.kind !== "ambiguous" && h("div.row", editLink(at, "Edit the question", "E", usable.some(mends) ? "" : ".primary")));
  const plain = several && SEEN_AT_A_GLANCE.includes(finding.kind);
  return [
    !plain && h("p.message", finding.message),
    row,
    shown.filter(mends).map(fix),
    finding.questions.length > 0 && h("div.citeds", finding.questions.map(question)),
    finding.more > 0 && h("p.soft.small", `And ${counted(finding.more, "more question")}.`),
    several && finding.questions.some(keeping) && h("p.soft.small", "Keeping one takes the rest out of the deck. They stay in your sheet, marked “Cut”."),
    shown.filter((each) => !mends(each)).map(fix),
    h("div.row", at && !several && !row && editLink(at, "Edit the question", "E"),
      screen && h("a.button", { href: project.link(screen) }, `Go to ${screen[0].toUpperCase()}${screen.slice(1)}`)),
  ];
}
