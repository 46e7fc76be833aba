// Controls whose choices are kept in the project's files, as Design and Print both have them.
// They are built once and then brought up to date, so that focus and typing are never lost.

import { Refusal } from "../api.js";
import { fill, h, latest, styles } from "../dom.js";
import { action, empty, heading } from "../parts.js";

await styles(import.meta.url);

export const SETTINGS = "settings";
let made = 0;
let underWay = Promise.resolve();

/** Waits for the choices made so far, so that they count in their order, and before a print. */
export const chosen = () => underWay;

/** {size: "tarot", paper: null} as choices in one table. Null resets a key. */
export const choicesOf = (table, values) => Object.entries(values).map(([key, value]) => ({ table, key, value }));

/** `onChosen` is given the choices, just before they are sent. */
export function controls(project, onChosen = () => {}) {
  const syncs = new Map();
  let state = null;

  /** Has `sync` called with each new state, for as long as the element is in use. */
  function synced(element, sync) {
    syncs.set(element, sync);
    if (state) sync(state);
    return element;
  }

  function show(newer) {
    state = newer;
    for (const sync of syncs.values()) sync(state);
  }

  const held = (table, key) => {
    const place = table === SETTINGS ? state.settings : table ? state.style[table] : state.style;
    return place && Object.hasOwn(place, key) ? place[key] : undefined;
  };

  function choose(choices) {
    onChosen(choices);
    const sent = chosen().then(() => project.change("/design", { choices }));
    underWay = sent.catch(() => {});
    return sent;
  }

  /** A control under its label. `build` is given its id, and the way to try something and explain a refusal. */
  function field(label, build, { resets = [], hint, kind = "div" } = {}) {
    const id = `choice-${++made}`;
    const note = h("div.refused", { id: `${id}-note`, role: "alert" });
    async function attempt(work) {
      try {
        await work();
        fill(note);
      } catch (error) {
        if (!(error instanceof Refusal)) throw error;
        const why = error.message.replaceAll(project.state.folder, "").replace(/^[\\/]design[\\/]/, "");
        fill(note, h("p", why, !error.stopped && " Your last choice stays."));
        show(state);
      }
    }
    const control = build(id, attempt);
    const reset = h("button.plain.reset", { "aria-label": `Reset ${label}`, hidden: true }, "Reset");
    reset.onclick = action(async () => {
      element.querySelector("input:checked, input, select")?.focus();
      await attempt(async () => {
        await choose(resets.map(([table, key]) => ({ table, key, value: null })));
        for (const input of element.querySelectorAll('input:not([type]), input[type="number"]')) input.value = "";
      });
    });
    const name = kind === "fieldset" ? h("legend", label) : h("label", { for: id, dir: "auto" }, label);
    const element = h(`${kind}.control`, name, reset, control, hint && h("p.soft.small", { id: `${id}-hint` }, hint), note);
    for (const input of element.querySelectorAll("input, select")) input.setAttribute("aria-describedby", `${id}-note ${id}-hint`);
    return synced(element, () => (reset.hidden = resets.every((each) => held(...each) === undefined)));
  }

  /** `options` are [value, label] pairs, or a function of the state that gives them. */
  function select(label, table, key, options, { also = [], hint, shown } = {}) {
    return field(label, (id, attempt) => {
      const rest = also.map((other) => ({ table, key: other, value: null }));
      const menu = h("select", { id, onchange: () => attempt(() => choose([...choicesOf(table, { [key]: menu.value || null }), ...rest])) });
      return synced(menu, () => {
        const value = String(shown?.(state) ?? held(table, key) ?? "");
        const listed = [...(options instanceof Function ? options(state) : options)];
        if (!listed.some(([each]) => each === value)) listed.push([value, value]);
        if (menu.dataset.listed !== (menu.dataset.listed = listed.join())) fill(menu, listed.map(([each, text]) => h("option", { value: each }, text)));
        menu.value = value;
      });
    }, { resets: [key, ...also].map((each) => [table, each]), hint });
  }

  /** With `live`, each keystroke counts. Otherwise the value counts once it is left, or Enter is pressed. */
  function text(label, table, key, { live = false, hint, usual, read = (typed) => typed, ...attributes } = {}) {
    return field(label, (id, attempt) => {
      const send = latest((typed) => attempt(() => choose(choicesOf(table, { [key]: typed.trim() ? read(typed.trim()) : null }))));
      const input = h("input", { id, dir: "auto", ...attributes, [live ? "oninput" : "onchange"]: () => send(input.value) });
      return synced(input, () => {
        if (usual) input.placeholder = usual(state);
        if (document.activeElement !== input) input.value = held(table, key) ?? "";
      });
    }, { resets: [[table, key]], hint });
  }

  /** `options` have a `name`, a `title`, perhaps `more` to show, and the `choices` that they stand for. */
  function radios(label, options, current, more = {}) {
    return field(label, (id, attempt) => h("div.options", options.map((option) => {
      const input = h("input", { type: "radio", name: id, onchange: () => attempt(() => choose(option.choices)) });
      synced(input, () => (input.checked = current(state) === option.name));
      return h("label.choice", input, h("span", h("b", option.title), option.more));
    })), { ...more, kind: "fieldset" });
  }

  /** A picture or a font: chosen, or dropped on it. */
  function file(label, table, key, accept, hint) {
    return field(label, (id, attempt) => {
      const take = (given) => given && attempt(() => {
        onChosen([]);
        return project.change("/design/file", given, { table, key, name: given.name });
      }).then(() => (input.value = ""));
      const input = h("input.unseen", { id, type: "file", accept, onchange: () => take(input.files[0]) });
      const name = h("span");
      const over = (is) => (event) => {
        event.preventDefault();
        event.stopPropagation();
        zone.classList.toggle("over", is);
        if (event.type === "drop") take(event.dataTransfer.files[0]);
      };
      const zone = h("div.button.file", { onclick: (event) => event.target === input || input.click(), ondragover: over(true), ondragleave: over(false), ondrop: over(false) }, input, name);
      return synced(zone, () => {
        const files = [held(table, key) ?? []].flat().filter((each) => each.includes("."));
        name.textContent = files.map((each) => each.split("/").pop()).join(", ") || "Drop a file, or choose one";
        zone.classList.toggle("held", files.length > 0);
      });
    }, { resets: [[table, key]], hint });
  }

  /** Shown only while `test` holds for the state. */
  const when = (test, element) => {
    const frame = h("div.when", element);
    return synced(frame, () => (frame.hidden = !test(state)));
  };

  const forget = (parent) => [...syncs.keys()].filter((each) => parent.contains(each) && each !== parent).forEach((each) => syncs.delete(each));
  return { show, synced, forget, held, choose, field, select, text, radios, file, when };
}

/** In place of a screen, until the project has a question. */
export function noQuestions(project, title) {
  const [step, label] = project.state.refusal ? ["reading", "See how the file was read"] : ["questions", "Add a question"];
  const element = h("div", heading(title), empty("No questions yet", "Your cards show here as soon as there is one.", h("a.button.primary", { href: project.link(step) }, label)));
  return { element, refresh: () => project.state.questions && dispatchEvent(new Event("hashchange")) };
}

/** The choices that a fix stands for, if it is one of the look or the size. */
export function choicesOfFix({ options = [] }) {
  if (options[0] === "--size") return choicesOf(SETTINGS, { size: options[1] });
  return options[0] === "--style" ? choicesOf("", { base: options[1] }) : null;
}
