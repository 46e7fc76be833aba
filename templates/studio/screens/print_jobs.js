// Making files: a button, its job, and then its downloads. The browser remembers each, so that a job
// and its files are found again after a visit to another screen, or a reload.

import { Refusal } from "../api.js";
import { counted, fill, h } from "../dom.js";
import { action, finding, follow } from "../parts.js";
import { chosen } from "./choosing.js";
import { sentenceCase } from "./surveys.js";

const MOST_NOTES = 5;
const NEEDING_NO_DECK = ["calibration", "check"];

/** One place for jobs, of which one runs at a time. `trouble` shows a refusal, and is given a way to try again. */
export function maker(project, name, title, trouble, onMade = () => {}) {
  const key = `made/${project.id}/${name}`;
  const [progress, outcome] = [h("div"), h("div.outcome", { role: "status" })];
  const buttons = [];
  const kept = () => JSON.parse(localStorage.getItem(key) ?? "null");
  const keep = (value) => localStorage.setItem(key, JSON.stringify(value));
  let running = false;
  let refusedAt = null; // the project's version

  async function run(start, order) {
    if (running) return;
    const setRunning = (is) => buttons.forEach((button) => (button.ariaDisabled = running = is));
    running = true;
    setRunning(true);
    fill(outcome);
    try {
      const made = await follow(start(), progress, title);
      keep(made && { order, made: { ...made, findings: made.findings.slice(0, MOST_NOTES), notes: made.findings.length }, at: Date.now(), version: kept()?.version });
      if (!made) return fill(outcome, h("p.soft", "Cancelled. No file is half-written."));
      refresh();
      onMade();
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      if (!error.stopped) keep(null);
      refusedAt = project.state.version;
      fill(outcome, trouble(error, (more) => make({ ...order, ...more })));
    } finally {
      running = false;
      setRunning(false);
    }
  }

  const make = (order) => run(async () => {
    await chosen();
    if (project.state.pending && !NEEDING_NO_DECK.includes(order.kind)) await project.save();
    const started = await project.post("/print/make", order);
    keep({ ...started, order });
    keep({ ...started, order, version: (await project.update()).version });
    return started;
  }, order);

  function refresh() {
    if (refusedAt !== project.state.version) outcome.querySelector(".trouble")?.remove();
    const last = kept();
    if (!last?.made) return;
    const old = last.version !== project.state.version && !NEEDING_NO_DECK.includes(last.order.kind);
    if (outcome.dataset.shown !== (outcome.dataset.shown = `${last.at} ${old}`) || !outcome.firstChild) fill(outcome, downloads(project, last, old));
  }

  function button(kind, label, order) {
    buttons.push(h(kind, { onclick: action(() => void make(order())) }, label));
    return buttons.at(-1);
  }

  const last = kept();
  if (last?.job) queueMicrotask(() => run(async () => last, last.order));
  else refresh();
  return { element: h("div.making", progress, outcome), button, refresh, inUse: Boolean(last) };
}

/** `numbers` are like "1-9, 14". */
export const cardsLine = (title, numbers) => numbers && h("p", h("b", title), ` ${/[-,]/.test(numbers) ? "cards" : "card"} ${numbers}`);

export const when = (time) => new Date(time).toLocaleString("en-GB", { day: "numeric", month: "long", hour: "2-digit", minute: "2-digit" });

function downloads(project, { made, at }, old) {
  const link = (kind, files, ...label) => h(kind, { href: project.address("/print/files", { ways: files.map((file) => file.way).join("\n") }), download: "" }, label);
  const rows = made.files.map((file) => h("li", link("a", [file], file.name), h("span.soft.small", sentenceCase(file.description), file.pages > 0 && ` · ${counted(file.pages, "page")}`)));
  return h(`div.made${old ? ".old" : ""}`,
    h("div.row", h("h3", old ? `Made on ${when(at)}, before your last changes` : rows.length ? "Ready" : "Nothing to print"),
      rows.length > 1 && link(`a.button${old ? "" : ".primary"}`, made.files, "Download all, as a zip")),
    rows.length > 0 && h("ul.files", rows),
    made.files[0]?.name.startsWith("changed") && [cardsLine("Replace:", made.replaced), cardsLine("Add to the box:", made.added)],
    cardsLine("Take out of the box:", made.removed), cardsLine("Left out:", made.skipped),
    made.advice && h("p", made.advice),
    made.findings.map((each) => finding(each)),
    made.notes > made.findings.length && h("p.soft", `And ${made.notes - made.findings.length} more: see `, h("a", { href: project.link("problems") }, "Problems"), "."),
    rows.length > 0 && h("p.soft.small", "Kept in ", h("span.cell", made.folder)));
}
