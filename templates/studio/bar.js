// The top bar: which project this is, where its files live, and its edits that wait to be saved.

import { counted, fill, h } from "./dom.js";
import { action } from "./parts.js";

export function drawBar(project) {
  const bar = document.getElementById("bar");
  const name = h("b");
  const waiting = h("span.soft");
  const undo = h("button", { onclick: action(project.undo) }, "Undo");
  const save = h("button.primary", { onclick: action(project.save) }, "Save");
  fill(bar, name, waiting, undo, save);
  project.watch((state) => {
    bar.hidden = false;
    name.textContent = state.name;
    waiting.textContent = counted(state.pending, "unsaved edit");
  });
  return () => (bar.hidden = true);
}
