// What several screens show: headings, states, findings, messages and long jobs.

import { get, Refusal, send } from "./api.js";
import { counted, fill, h, written } from "./dom.js";

export const heading = (title, lead, ...actions) =>
  h("div.heading", h("div", h("h1", title), lead && h("p.soft", lead)), h("div.row", actions));

export const busy = (text = "Working…") => h("div.state", { role: "status" }, h("span.spinner"), h("p", text));

export const empty = (title, ...more) => h("div.state", h("h2", title), more.map((m) => (m instanceof Node ? m : h("p", m))));

export const finding = (each, ...actions) =>
  h(`div.notice.${each.severity}`, each.cells?.length > 0 && h("span.cell", each.cells.slice(0, 4).join(", ")), h("p", each.message), actions);

const MOST_LISTED = 8;

export function failed(error) {
  if (!(error instanceof Refusal)) console.error(error);
  const faults = (error.findings ?? []).filter((each) => each.severity !== "info");
  return h("div.stack", { role: "alert" },
    h("div.notice.error", h("p", h("b", error.message))),
    faults.slice(0, MOST_LISTED).map((each) => finding(each)),
    faults.length > MOST_LISTED && h("p.soft", `And ${counted(faults.length - MOST_LISTED, "more", "more")}.`));
}

/** A modal dialog, which is taken off the page when it closes. */
export function dialog(title, ...content) {
  const close = h("button.plain", { "aria-label": "Close", onclick: () => box.close() }, "×");
  const box = h("dialog", { "aria-label": title, onclose: closed, onmousedown: (event) => event.target === box && isOutside(event) && box.close() },
    h("div.stack", h("div.titled", h("h2", title), close), content));
  const isOutside = ({ offsetX: x, offsetY: y }) => x < 0 || y < 0 || x > box.offsetWidth || y > box.offsetHeight;
  function closed() {
    box.remove();
    if (document.activeElement === document.body || document.activeElement.hidden) focusScreen();
  }
  document.body.append(box);
  box.showModal();
  return box;
}

/** For when the control that had the focus has gone. */
export const focusScreen = () => document.getElementById("screen").focus({ preventScroll: true });

/** Two texts for one place, each with the button that keeps it. */
export const rivals = (...sides) =>
  h("div.rivals", sides.map(([title, text, label, keep]) =>
    h("div", h("span.soft.small", title), text ? written("p", text) : h("p.soft", "(empty)"), h("button", { onclick: action(keep) }, label))));

/** A passing message. One about an error stays until it is closed. */
export function toast(text, { error = false, stays = error, action } = {}) {
  const close = h("button.plain", { "aria-label": "Close", onclick: () => note.remove() }, "×");
  const note = h(`div.toast${error ? ".error" : ""}`, { "data-place": location.hash }, h("p", text), action, close);
  const place = document.getElementById("toasts");
  fill(place, note);
  place.hidePopover();
  place.showPopover(); // above any dialog
  if (!stays) setTimeout(() => note.remove(), 8000);
}

/** For a change of project: takes away any message but one that was meant for the new address. */
export function dropToasts() {
  for (const note of document.querySelectorAll(".toast")) if (note.dataset.place !== location.hash) note.remove();
}

/** An event handler that reports its own refusal, and whose button waits meanwhile. */
export const action = (work) => async (event) => {
  const button = event?.currentTarget instanceof HTMLButtonElement ? event.currentTarget : null;
  if (button?.ariaBusy === "true") return;
  button?.setAttribute("aria-busy", "true");
  try {
    await work(event);
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    if (!error.stopped) toast(error.message, { error: true });
  } finally {
    button?.removeAttribute("aria-busy");
  }
};

/** Shows a long job in `place` until it ends. Gives its result, or null if it was cancelled. */
export async function follow(started, place, title) {
  const bar = h("progress", { "aria-label": title });
  const task = h("span", `${title}…`);
  const cancel = action(async () => send("DELETE", `/jobs/${(await started).job}`));
  fill(place, h("div.job", task, bar, h("button", { onclick: cancel }, "Cancel")));
  try {
    const { job } = await started;
    for (;;) {
      const state = await get(`/jobs/${job}`);
      if (state.status === "failed") throw new Refusal(state);
      if (state.status !== "running") return state.result ?? null;
      if (state.total) Object.assign(bar, { max: state.total, value: state.done });
      if (state.task) task.textContent = `${state.task}…`;
      await new Promise((wake) => setTimeout(wake, 120));
    }
  } finally {
    fill(place);
  }
}
