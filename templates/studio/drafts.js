// Typing that the server has not taken in yet: a new question, or an edit on its way or in trouble.
// The browser keeps it for this address only, so a studio on another port never sees it.

import { counted } from "./dom.js";

const CHANGED = "drafts";
const MOST_QUOTED = 60; // characters
const MOST_ADDED = 500;
const keysOf = (project) => Object.keys(localStorage).filter((key) => key.startsWith(`typing/${project.id}/`));

/** The new questions come last. */
export const draftsOf = (project) => keysOf(project).map((key) => JSON.parse(localStorage[key])).sort((a, b) => !a.entry.at - !b.entry.at);

/** They are then this page's to keep. */
export function takeDrafts(project) {
  const drafts = draftsOf(project);
  keysOf(project).forEach((key) => localStorage.removeItem(key));
  return drafts;
}

/** One form's place among the drafts. It is not `held` once another tab has taken it. */
export function draftPlace(project, mark) {
  const key = `typing/${project.id}/${mark}`;
  return {
    held: () => key in localStorage,
    keep(draft) {
      if (draft) localStorage[key] = JSON.stringify(draft);
      else localStorage.removeItem(key);
      dispatchEvent(new Event(CHANGED));
    },
  };
}

/** A new question can be open in several tabs, where it has the same `origin`. */
const lastAdded = () => (localStorage.added ?? "").split(" ");
export const wasAdded = (origin) => lastAdded().includes(origin);
export const noteAdded = (origin) => (localStorage.added = [origin, ...lastAdded()].slice(0, MOST_ADDED).join(" "));

/** Gives the way to stop watching. */
export function watchDrafts(listener) {
  const events = [CHANGED, "storage"];
  events.forEach((name) => addEventListener(name, listener));
  return () => events.forEach((name) => removeEventListener(name, listener));
}

export const textsOf = ({ question, answer, wrong, note, cells }) =>
  (Object.keys(cells).length ? Object.values(cells) : [question, answer, ...wrong, note]).filter((text) => text.trim());

/** A sentence that names them, or none. */
export function stillWaiting([first, ...more]) {
  if (!first) return "";
  const letters = [...(textsOf(first.values)[0] ?? textsOf(first.seen)[0] ?? "")];
  const text = `“${letters.slice(0, MOST_QUOTED).join("")}${letters.length > MOST_QUOTED ? "…" : ""}”`;
  const others = more.length ? `, with ${counted(more.length, "other")}` : "";
  return `${first.entry.at ? "Your edit of" : "The new question"} ${text} is still waiting under Questions${others}. It is not saved or printed until you finish it.`;
}
