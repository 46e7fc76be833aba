// Problems: the findings as a list to work through with the keyboard.
//
// A fix is sent in its turn, and its finding leaves the list at once. The list itself is replaced
// whenever the server has finished another audit.

import { Refusal } from "../api.js";
import { counted, fill, h, latest, styles, written } from "../dom.js";
import { action, busy, empty, failed, heading, toast } from "../parts.js";
import { keepingFocus } from "./keep_focus.js";
import { problemDetail } from "./problem_detail.js";
import { windowed } from "./windowed.js";

await styles(import.meta.url);

const ROW = 50; // pixels, as in problems.css
const SIGNS = { error: "✕", warning: "!", info: "i" };
const STEPS = { ArrowDown: 1, j: 1, ArrowUp: -1, k: -1, PageDown: 10, PageUp: -10, End: 1e9, Home: -1e9 };
const KEYS = [["↑ ↓", "move"], ["1–9", "fix"], ["A", "accept"], ["E", "edit"], ["S", "all safe fixes"], ["U", "undo"]];
const places = new WeakMap(); // by project: where the editor was, for coming back from an edit

export default async function (project) {
  const [top, filters, whole, body] = [h("div"), h("div.kinds", { role: "group", "aria-label": "Kinds" }), h("div"), h("div")];
  const scroller = h("div.problem-list", { role: "listbox", tabindex: 0, "aria-label": "Problems, worst first" }, body);
  const detail = h("section.problem.panel.stack", { tabindex: 0, "aria-label": "The selected problem" });
  const said = h("p.unseen", { role: "status" });
  const [lastDone, checking] = [h("span.last-done", { role: "status" }), h("span.checking", h("span.spinner"), "Checking…")];
  const keys = h("p.keys.soft.small", KEYS.map(([key, does]) => h("span", h("kbd", key), ` ${does}`)), lastDone, checking);
  const work = h("div.problem-work", scroller, detail, keys);
  const element = h("div.problems", top, whole, filters, work, said);
  const list = windowed(scroller, body, ROW, drawRow);

  // The keys of findings that are dealt with, though the audit at hand still lists them.
  const settled = places.get(project)?.settled ?? new Set();
  const done = []; // {keys, label} of each step taken here, for an undo to bring back
  const details = new Map();
  let data = await project.get("/problems");
  let { only = "", key = "", index = 0 } = places.get(project) ?? {};
  let [sections, lines, rows] = [[], [], []];
  let [queue, waiting, shown] = [Promise.resolve(), 0, null];

  const isCurrent = () => data.version === project.state.version && !waiting;

  const load = latest(async () => {
    try {
      const fresh = data.version === (project.state.checked ?? "") ? data : await project.get("/problems");
      if (fresh !== data) details.clear();
      if (!data.version && fresh.version && !index) key = ""; // the audit may have found worse
      data = fresh;
      if (isCurrent()) settled.clear();
      draw();
    } catch (error) {
      fill(whole, failed(error));
    }
  });

  function draw() {
    const open = ([own]) => !settled.has(own);
    sections = data.sections.map((each) => ({ ...each, lines: each.lines.filter(open) })).filter((each) => each.lines.length);
    if (!sections.some((each) => each.name === only)) only = "";
    [lines, rows] = [[], []];
    for (const section of sections.filter((each) => !only || each.name === only)) {
      rows.push({ section });
      for (const [own, text, cells] of section.lines) {
        lines.push({ key: own, text, cells, section, index: lines.length, row: rows.length });
        rows.push(lines.at(-1));
      }
    }
    const [faults, had] = [count((each) => each.severity !== "info"), work.contains(document.activeElement)];
    keepingFocus(() => {
      drawTop(faults);
      drawFilters();
      drawWhole(faults);
    }, scroller);
    work.hidden = filters.hidden = !faults;
    if (had && !faults) element.closest("main")?.focus();
    list.redraw(rows.length);
    if (faults) select(lines.find((line) => line.key === key)?.index ?? index, false);
  }

  const count = (wanted) => sections.filter(wanted).reduce((sum, each) => sum + each.lines.length, 0);
  const safeKeys = () => sections.flatMap((each) => each.lines.filter((line) => line[3]).map(([own]) => own));

  function drawTop(faults) {
    const [errors, safe] = [count((each) => each.severity === "error"), safeKeys().length];
    const parts = [errors && `${counted(errors, "error")} to mend before printing`, faults > errors && `${counted(faults - errors, "thing")} to look at`];
    checking.hidden = isCurrent();
    fill(top, heading("Problems", faults ? `${parts.filter(Boolean).join(", and ")}${data.version ? "" : " so far"}.` : null,
      safe > 0 && h("button.primary", { id: "safe", "data-key": "S", "aria-keyshortcuts": "S", onclick: fixSafe }, safe === 1 ? "Make the safe fix" : `Make all ${counted(safe, "safe fix", "safe fixes")}`),
      faults > 0 && !errors && h("a.button", { id: "onward", href: project.link("design") }, "On to Design →")));
  }

  function drawFilters() {
    const chip = (name, title, number, severity) =>
      h("button", { id: `kind-${name}`, "aria-pressed": only === name, onclick: () => ((only = name), (index = 0), draw(), select(0)) },
        severity && sign(severity), title, h("span.soft", number.toLocaleString("en")));
    const section = sections.find((each) => each.name === only);
    const grouped = ["duplicate", "inverse"].includes(only);
    fill(filters, chip("", "All", count(() => true)), sections.map((each) => chip(each.name, each.title, each.lines.length, each.severity)),
      section?.usual > 1 && isCurrent() && h("button.all", { id: "usual", onclick: action(() => fixSection(section)) },
        `${grouped ? "Keep the first in all" : "Take the suggestion in all"} ${section.usual.toLocaleString("en")}`));
  }

  function drawWhole(faults) {
    if (faults) return fill(whole);
    if (!isCurrent()) return fill(whole, busy("Checking every question…"));
    const { questions, cards, refusal } = project.state;
    const link = (screen, label, look = "") => h(`a.button${look}`, { id: `to-${screen}`, href: project.link(screen) }, label);
    const notes = sections.flatMap((each) => each.lines).map(([, text]) => h("li", text));
    fill(whole, !questions || refusal
      ? empty("Nothing to check yet", "Problems are looked for as soon as there are questions.", link("questions", "Write a question", ".primary"))
      : h("div.all-clear", h("div.tick", { "aria-hidden": true }, "✓"),
        empty("No problems", `${counted(questions, "question")} on ${counted(cards, "card")}, checked for repeats, give-aways, typos and fit.`,
          h("div.row", link("design", "Choose a look →", ".primary"), link("print", "Go straight to Print"))),
        notes.length > 0 && h("section.panel.stack", h("h3", "Worth knowing"), h("ul.soft", notes))));
    said.textContent = questions ? "No problems are left." : "";
  }

  const sign = (severity) => h(`span.sign.${severity}`, { role: "img", "aria-label": severity === "info" ? "note" : severity }, SIGNS[severity]);

  function drawRow(at) {
    const line = rows[at];
    const { section } = line;
    if (!line.key) return h("div.kind", { "aria-hidden": true }, sign(section.severity), section.title, h("span.soft", section.lines.length.toLocaleString("en")));
    return h("div.line", { role: "option", id: line.key, "aria-selected": line.key === key, "aria-setsize": lines.length, "aria-posinset": line.index + 1, onclick: () => select(line.index) },
      h("span.unseen", `${section.title}: `), written("span", line.text), h("span.soft", line.cells));
  }

  function select(wanted, reveal = true) {
    index = Math.max(0, Math.min(wanted, lines.length - 1));
    const moved = key !== lines[index].key;
    key = lines[index].key;
    places.set(project, { only, key, index, settled });
    if (reveal || moved) list.reveal(lines[index].row);
    list.redraw();
    scroller.setAttribute("aria-activedescendant", key);
    showDetail();
  }

  function detailOf(wanted) {
    const forget = (error) => (details.delete(wanted), Promise.reject(error));
    if (!details.has(wanted)) details.set(wanted, project.get("/problems/one", { key: wanted }).catch(forget));
    return details.get(wanted);
  }

  const showDetail = latest(async () => {
    const line = lines[index];
    if (!line) return;
    detail.inert = shown?.key !== line.key; // so that no key acts on the finding that was left
    try {
      const finding = await detailOf(line.key);
      const state = JSON.stringify(finding);
      if (line.key !== key || !finding) return;
      detail.inert = false;
      if (shown?.key === key && shown.state === state) return;
      shown = { key, state };
      const { title, meaning, severity } = line.section;
      fill(detail, h("div.row", sign(severity), h("h2", title), meaning && h("p.soft.small", meaning)), problemDetail(project, finding, (fix) => take([line.key], () => project.applyFix(fix), fix.label)));
      detail.scrollTo(0, 0);
      said.textContent = finding.message;
      for (const next of lines.slice(index + 1, index + 3)) detailOf(next.key).catch(() => {});
    } catch (error) {
      [shown, detail.inert] = [null, false];
      fill(detail, failed(error));
    }
  });

  /** Has these findings leave the list now, and brings them back if the server refuses. */
  function take(own, send, label) {
    own.forEach((each) => settled.add(each));
    waiting += 1;
    scroller.focus({ preventScroll: true });
    draw();
    queue = queue.then(async () => {
      try {
        const { applied } = await send();
        done.push({ keys: own, label: project.state.undo });
        lastDone.textContent = lastDone.title = `Done: ${label ?? counted(applied, "fix", "fixes")}`;
      } catch (error) {
        bringBack(own);
        if (!(error instanceof Refusal)) console.error(error);
        if (!error.stopped) toast(error.message, { error: true });
      } finally {
        waiting -= 1;
        load();
      }
    });
    return queue;
  }

  function bringBack(own) {
    own.forEach((each) => settled.delete(each));
    key = own[0] ?? key;
  }

  const fixSafe = () => take(safeKeys(), project.applySafeFixes);

  const fixSection = (section) => take([], async () => {
    const result = await project.change("/problems/section", { name: section.name });
    if (result.refused.length) toast(`${counted(result.refused.length, "fix", "fixes")} could not be made. ${result.refused[0]}`, { error: true });
    return result;
  });

  function onKey(event) {
    const { target, ctrlKey, metaKey, altKey } = event;
    if (ctrlKey || metaKey || altKey || target.closest("input, select, textarea, dialog")) return;
    if (event.key in STEPS && !work.hidden) {
      if (detail.contains(target) && event.key.length > 1) return; // they scroll it
      scroller.focus({ preventScroll: true });
      select(index + STEPS[event.key]);
    } else if (event.repeat) return;
    else if (event.key.toUpperCase() === "U") action(project.undo)();
    else {
      const wanted = event.key === "Enter" && target === scroller ? "E" : event.key.toUpperCase();
      const control = [...element.querySelectorAll("[data-key]")].find((each) => each.dataset.key === wanted);
      if (!control || control.closest("[inert], [hidden]")) return;
      control.click();
    }
    event.preventDefault();
  }

  let before = project.state;
  let wanted = []; // the keys that an undo has brought back
  const stopFlushing = project.beforeActing(() => queue);
  const stopWatching = project.watch((state) => {
    const undone = state.version !== before.version && state.redo && state.redo === before.undo && state.redo === done.at(-1)?.label;
    if (undone) {
      bringBack((wanted = done.pop().keys));
      lastDone.textContent = "";
    }
    before = state;
    load().then(() => {
      // The audit at hand may be one that no longer has it, so it is looked for in the next too.
      const back = lines.find((line) => line.key === wanted[0]);
      if (back) select(back.index);
      if (back || isCurrent()) wanted = [];
    });
  });
  const warn = (event) => waiting && event.preventDefault();
  addEventListener("beforeunload", warn);
  addEventListener("keydown", onKey);
  draw();
  load();
  return {
    element,
    shown() {
      if (work.hidden) return;
      select(index);
      scroller.focus({ preventScroll: true });
    },
    leave() {
      stopWatching();
      queue.then(() => (stopFlushing(), removeEventListener("beforeunload", warn)));
      removeEventListener("keydown", onKey);
    },
  };
}
