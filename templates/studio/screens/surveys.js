// What takes a moment to know, and so is found out in a job: which cards fit, and the rest of the box.

import { get, Refusal, send } from "../api.js";
import { counted, fill, h } from "../dom.js";
import { busy, failed } from "../parts.js";

const SETTLING = 350; // milliseconds, so that typing does not start a job for each letter
const wait = (time) => new Promise((wake) => setTimeout(wake, time));

/** Each `run` takes the place of the last. `show` is given the result, or null and the refusal. */
export function survey(project, path, show) {
  let turn = 0;
  async function run(body) {
    const mine = ++turn;
    await wait(mine > 1 ? SETTLING : 0);
    if (mine !== turn) return;
    try {
      const { job } = await project.post(path, body);
      for (; mine === turn; await wait(120)) {
        const state = await get(`/jobs/${job}`);
        if (state.status === "failed") throw new Refusal(state);
        if (state.status !== "running") return mine === turn && state.result && show(state.result);
      }
      await send("DELETE", `/jobs/${job}`);
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      if (mine === turn) show(null, error);
    }
  }
  return { run, stop: () => ++turn };
}

/** A picture from a Blob, or from a JPEG in base64. */
export function picture(data, alt, classes = "") {
  const blob = data instanceof Blob ? data : new Blob([Uint8Array.from(atob(data), (c) => c.charCodeAt(0))], { type: "image/jpeg" });
  const src = URL.createObjectURL(blob);
  return h(`img${classes}`, { src, alt, onload: () => URL.revokeObjectURL(src) });
}

export function dialog(title, lead, ...content) {
  const close = h("button", { onclick: () => element.dispatchEvent(new Event("cancel", { cancelable: true })) && element.close() }, "Close");
  const element = h("dialog", { "aria-label": title, onclose: () => element.remove() },
    h("div.heading", h("div", h("h2", title), lead && h("p.soft", lead)), close), content);
  document.getElementById("screen").append(element);
  element.showModal();
  return element;
}

export const sentenceCase = (text) => text.charAt(0).toUpperCase() + text.slice(1);

/** The other parts of the box as thumbnails, each of which opens its pages. `leftOut` names files. */
export function boxParts(project, { pages, leftOut = () => false, onParts = () => {} }) {
  const element = h("div.box-parts", busy("Drawing the rest of the box…"));
  function tile(part) {
    if (part.fault) return failed(new Refusal({ error: `${part.file}: ${part.fault}`, findings: part.findings }));
    const more = part.pictures.length < part.pages ? ` The first ${part.pictures.length} of ${part.pages} pages are shown.` : "";
    const open = () => dialog(part.title, `${sentenceCase(part.description)}.${more}`,
      part.pictures.map((data, at) => picture(data, `Page ${at + 1}`))).classList.add("pages");
    return h("button.plain", { onclick: open }, picture(part.pictures[0], ""), h("span", part.title, h("small", counted(part.pages, "page"))));
  }
  const { run, stop } = survey(project, "/design/parts", (parts, error) => {
    const shown = parts?.filter((part) => !leftOut(part.file, parts.map((each) => each.file)));
    element.classList.remove("stale");
    fill(element, shown ? shown.map(tile) : failed(error));
    for (const fault of element.querySelectorAll(":scope > .stack")) fault.style.gridColumn = "1 / -1";
    onParts(shown);
  });
  function refresh() {
    element.classList.add("stale");
    run({ pages });
  }
  return { element, refresh, stop };
}

/** Steps from 1 to a count. `onStep` is given the place, counted from 0. */
export function stepper(noun, onStep) {
  let [at, numbers] = [0, []];
  const go = (to) => {
    at = (to + numbers.length) % numbers.length || 0;
    input.value = numbers[at] ?? "";
    onStep();
  };
  const find = (number) => go(Math.max(0, numbers.findLastIndex((each) => each <= number)));
  const input = h("input", { inputmode: "numeric", "aria-label": `${noun} number`, onchange: () => find(Number(input.value)) });
  const total = h("span.soft");
  const step = (by, word, sign) => h("button", { "aria-label": `${word} ${noun.toLowerCase()}`, onclick: () => go(at + by) }, sign);
  const element = h("div.stepper", step(-1, "Previous", "‹"), h("span.soft", noun), input, total, step(1, "Next", "›"));
  function among(newer) {
    at = Math.max(0, newer.indexOf(numbers[at]));
    numbers = newer;
    if (document.activeElement !== input) input.value = numbers[at] ?? "";
    total.textContent = `of ${numbers.at(-1)?.toLocaleString("en")}`;
    element.hidden = numbers.length < 2;
  }
  return { element, among, find, number: () => numbers[at] };
}
