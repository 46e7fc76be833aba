// The top bar: which project this is, where its files live, and its edits that wait to be saved.

import { showClashes, showEdits, showFiles } from "./dialogs.js";
import { counted, direction, fill, h, written } from "./dom.js";
import { draftsOf, stillWaiting, textsOf, watchDrafts } from "./drafts.js";
import { action, focusScreen } from "./parts.js";

export function drawBar(project) {
  const [bar, alerts] = ["bar", "alerts"].map((id) => document.getElementById(id));
  const name = h("span.name");
  const place = h("span.soft");
  const where = h("button.plain.where", { onclick: () => showFiles(project) }, "Files", place);
  const saved = h("span.soft.small", "Everything is saved");
  const waiting = h("button.plain.waiting", { onclick: action(() => showEdits(project)), title: "Review them" });
  const resume = () => (location.hash = project.link("questions", { resume: Date.now() })); // afresh, even if it is shown
  const unadded = h("button.plain.waiting", { onclick: resume, title: "Not in the deck yet" });
  const [notices, unfinished, stranded] = [h("div"), h("div.unfinished"), h("div.stranded", { "aria-live": "off" })];
  const undo = h("button", { onclick: action(project.undo), "aria-keyshortcuts": "Control+Z" }, "Undo");
  const redo = h("button", { onclick: action(project.redo), "aria-keyshortcuts": "Control+Shift+Z" }, "Redo");
  const save = h("button", { onclick: action(saving), "aria-keyshortcuts": "Control+S", title: "Write the edits into the spreadsheet (Ctrl+S)" }, "Save");
  const reading = h("span.reading-now", { role: "status" });
  fill(bar, name, where, reading, saved, unadded, waiting, undo, redo, save);
  fill(alerts, stranded, notices, unfinished);
  let alerted = "";
  let drafted = "";

  async function saving() {
    if (project.state.clashes) await project.flush().then(project.update); // typing may settle them
    await (project.state.clashes ? showClashes(project) : project.save());
  }

  function showDrafts() {
    const drafts = draftsOf(project);
    const fresh = drafts.filter((each) => !each.entry.at).length;
    saved.hidden = project.state?.pending + project.state?.clashes + drafts.length !== 0;
    Object.assign(unadded, { hidden: !fresh, textContent: `${counted(fresh, "new question")} waiting` });
    if (drafted === (drafted = JSON.stringify(drafts))) return;
    fill(unfinished, drafts.length > 0 && h("div.notice.warning", h("p", stillWaiting(drafts)), h("button", { onclick: resume }, "Go to it")));
    fill(stranded, drafts.length > 0 && h("div.notice.warning", h("div",
      h("p", h("b", "This is only in your browser, so keep this page open."), " If it is still here once the new page has opened, copy it there:"),
      drafts.map(({ calm, values }) => written("p", [...textsOf(values), values.group !== calm.group && values.group].filter(Boolean).join(" · "))))));
  }

  project.watch((state) => {
    const focused = [waiting, ...notices.querySelectorAll("button")].find((each) => each === document.activeElement);
    bar.hidden = false;
    Object.assign(name, { textContent: state.name, dir: direction(state.name) });
    place.textContent = `${state.copied ? "A copy, in" : "In"} ${state.folder}`;
    waiting.textContent = counted(state.pending, "unsaved edit");
    waiting.hidden = !state.pending;
    showDrafts();
    Object.assign(undo, { disabled: !state.undo, title: state.undo ? `Undo: ${state.undo} (Ctrl+Z)` : "" });
    Object.assign(redo, { hidden: !state.redo, title: `Redo: ${state.redo} (Ctrl+Shift+Z)` });
    save.classList.toggle("primary", state.pending > 0);
    if (alerted !== (alerted = JSON.stringify([state.clashes, state.notice]))) {
      fill(notices,
        state.clashes > 0 && h("div.notice.warning",
          h("p", h("b", "The spreadsheet was changed where you have unsaved edits."), " Nothing has been overwritten."),
          h("button", { onclick: action(() => showClashes(project)) }, "Choose which to keep")),
        state.notice && h("div.notice.warning", h("p", state.notice)));
    }
    if (focused && (focused.hidden || !focused.isConnected)) focusScreen();
  });

  function onKey(event) {
    if (!(event.ctrlKey || event.metaKey) || event.altKey || !project.state) return;
    const typing = event.target.matches?.("textarea, input:not([type=radio], [type=checkbox], [type=range], [type=file])");
    const key = event.key.toLowerCase();
    const work = key === "s" ? saving : typing ? null : { z: event.shiftKey ? project.redo : project.undo, y: project.redo }[key];
    if (!work) return;
    event.preventDefault();
    if (!document.querySelector("dialog[open]")) action(work)();
  }

  addEventListener("keydown", onKey);
  const stopWatching = watchDrafts(showDrafts);
  return {
    reading: (isReading) => fill(reading, isReading && "Reading the saved spreadsheet…"),
    focus: () => (redo.hidden ? undo : redo).focus(),
    remove() {
      removeEventListener("keydown", onKey);
      stopWatching();
      bar.hidden = true;
      fill(alerts);
    },
  };
}
