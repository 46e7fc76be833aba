// Print: how it will be printed, what that gives, and one button that makes it.

import { Refusal } from "../api.js";
import { counted, fill, h, latest, styles } from "../dom.js";
import { action, finding, heading } from "../parts.js";
import { choicesOfFix, controls, noQuestions } from "./choosing.js";
import { printExtras } from "./print_extras.js";
import { cardsLine, maker, when } from "./print_jobs.js";
import { printOptions } from "./print_options.js";
import { sheetPreview } from "./print_preview.js";
import { boxParts, sentenceCase, survey } from "./surveys.js";

await styles(import.meta.url);

const KINDS = { box: ["The whole box", "make the box"], changed: ["Only what changed", "make the changed cards"], chosen: ["Chosen cards", "make these cards"] };
const MOST_FAULTS = 4;

export default async function print(project) {
  if (!project.state.questions) return noQuestions(project, "Print");
  let state = await project.get("/print");
  let [kind, unfit, others] = ["box", [], null];
  const c = controls(project);

  /** Why something cannot be made, with each fix as a button. `again` tries it anew, with more in its order. */
  function trouble({ message, findings }, again, severity = "error") {
    const faults = findings.filter((each) => each.severity === "error");
    const button = (label, work) => h("button", { onclick: action(work) }, label);
    function offer(fix) {
      if (choicesOfFix(fix)) return button(fix.label, () => c.choose(choicesOfFix(fix)));
      if (fix.options?.[0] === "--skip-unfit") return again && button("Make it without them", () => void again({ skip: true }));
      return !fix.by_hand && button(fix.label, () => project.applyFix(fix));
    }
    const shared = new Map(faults.flatMap((each) => each.fixes).filter((fix) => fix.options).map((fix) => [fix.id, fix]));
    const rows = faults.map((each) => {
      const { file, sheet, row } = each.locations?.[0] ?? {};
      const place = row ? { file, sheet: sheet ?? "", row } : each.ids[0] && { id: each.ids[0] };
      return finding({ ...each, severity: "info" }, each.fixes.filter((fix) => !fix.options).map(offer), place && h("a", { href: project.link("questions", place) }, "Open the question"));
    });
    return h("div.stack.trouble", h(`div.notice.${severity}`, h("p", h("b", message)), h("div.row", [...shared.values()].map(offer))),
      rows.slice(0, MOST_FAULTS), rows.length > MOST_FAULTS && h("details", h("summary", `${rows.length - MOST_FAULTS} more`), h("div.stack", rows.slice(MOST_FAULTS))));
  }

  const numbers = h("input", { placeholder: "1-9, 14", value: "1", oninput: () => forecast(true) });
  const chosen = h("label.field", h("span", "Card numbers, like 1-9, 14"), numbers);
  const skip = h("input", { type: "checkbox", onchange: () => forecast() });
  const skipping = h("label.row", { hidden: true }, skip, "Leave out cards that cannot be printed");
  const order = () => ({ kind, cards: kind === "chosen" ? numbers.value : undefined, skip: skip.checked });
  const [summary, rest, faults] = [h("div.summary", { role: "status" }), h("p.soft"), h("div.faults")];
  const made = maker(project, "cards", "Making the PDFs", trouble, async () => {
    state = await project.get("/print");
    forecast(true);
  });
  const go = made.button("button.primary.big", "", order);
  const sheets = sheetPreview(project);
  const extras = printExtras(project, trouble);
  const parts = boxParts(project, { pages: 6, leftOut: (file, all) => file === "board.pdf" && all.includes("board-tiles.pdf"), onParts: (found) => showRest((others = found)) });

  function showRest() {
    const count = others?.reduce((sum, part) => sum + (part.sheets ?? 0), 0);
    const names = new Intl.ListFormat("en-GB").format(others?.map((part) => part.file.replace(/(-tiles)?\.pdf$/, "")) ?? []);
    rest.textContent = count ? `And ${counted(count, "sheet")} for the ${names}.` : "\u00a0";
    rest.hidden = parts.element.hidden = kind !== "box";
  }

  const fitting = survey(project, "/print/fit", (found) => {
    const before = unfit.join();
    unfit = found?.unfit ?? [];
    const message = unfit.length ? `${counted(unfit.length, "card")} cannot be printed as ${unfit.length > 1 ? "they are" : "it is"}.` : "The cards cannot be printed yet.";
    fill(faults, found?.findings.length > 0 && trouble({ message, findings: found.findings }, null, "warning"));
    skipping.hidden = !unfit.length;
    skip.checked &&= unfit.length > 0;
    if (before !== unfit.join()) forecast();
  });

  const count = latest(async () => {
    const asked = { ...order(), without: skip.checked ? unfit : [] };
    const counts = await project.post("/print/counts", asked).catch((error) => (error instanceof Refusal ? error : Promise.reject(error)));
    const refused = counts instanceof Refusal;
    const nothing = kind === "changed" && !counts.cards ? "No card needs printing again." : "There is no whole card to print yet.";
    go.disabled = refused || !(counts.cards || counts.removed);
    fill(summary, refused ? h("p.notice", counts.message) : [
      h("p.count", counts.cards ? `${sentenceCase(counts.description)}.` : nothing),
      kind === "changed" && [cardsLine("Replace:", counts.replaced), cardsLine("Add to the box:", counts.added), cardsLine("Take out of the box:", counts.removed),
        h("p.soft.small", `Since the PDFs of ${when(state.printed)}. Of the design, only a new title counts as a change.`),
        counts.cards > 0 && counts.findings.map((each) => h("p.soft.small", each.message))],
      kind === "chosen" && h("p.soft.small", "For a trial or a lost card. It does not count as printing the box."),
    ]);
    sheets.show(asked, refused ? null : counts);
  });

  function forecast(ofOtherCards = false) {
    chosen.hidden = kind !== "chosen";
    go.textContent = sentenceCase(`${project.state.pending ? "save, and " : ""}${KINDS[kind][1]}`);
    showRest();
    count();
    if (ofOtherCards) fitting.run(order());
  }

  const unread = h("div.faults");
  const refresh = latest(async () => {
    state = await project.get("/print").catch(() => state);
    const { refusal, errors, left_out: rows } = project.state;
    const why = errors ? `The spreadsheet has ${counted(errors, "error")} to settle before anything is printed.` : refusal || (rows > 0 && `${counted(rows, "row with errors is", "rows with errors are")} left out.`);
    fill(unread, why && h(`div.notice.${refusal ? "error" : "warning"}`, h("p", h("b", why)), h("a", { href: project.link("problems") }, "Go to Problems")));
    c.show(state);
    made.refresh();
    extras.refresh();
    forecast(true);
    parts.refresh();
  });

  const what = h("fieldset.what", h("legend.unseen", "What to print"), Object.entries(KINDS).map(([name, [title]]) =>
    h("label.choice", h("input", { type: "radio", name: "kind", checked: name === kind, onchange: () => forecast(Boolean((kind = name))) }), title)));
  const element = h("div.print",
    heading("Print", "Say how it will be printed, look at the sheets, and make the files."),
    h("div.chooser", h("div.stack", printOptions(project, c, trouble)),
      h("div.stack", h("section.panel", { "aria-label": "Make the PDFs" }, what, chosen, unread, h("div.order", h("div", summary, rest), go), skipping, made.element, faults), sheets.element, parts.element)),
    extras.element);
  c.show(state);
  refresh();

  function leave() {
    fitting.stop();
    parts.stop();
  }
  return { element, refresh, leave };
}
