// Building the page. Text only ever becomes text nodes, so nothing an editor wrote can act as markup.

const SVG = "http://www.w3.org/2000/svg";

/** h("button.primary", {onclick, "aria-label": ...}, "Save"). The attributes may be left out. */
export function h(name, ...rest) {
  const [tag, ...classes] = name.split(".");
  return filled(document.createElement(tag || "div"), classes, rest);
}

/** The same, for the elements of a drawing. */
export function s(name, ...rest) {
  const [tag, ...classes] = name.split(".");
  return filled(document.createElementNS(SVG, tag), classes, rest);
}

function filled(element, classes, rest) {
  if (classes.length) element.classList.add(...classes);
  const attributes = rest[0]?.constructor === Object ? rest.shift() : {};
  element.append(...nodes(rest));
  for (const [key, value] of Object.entries(attributes)) {
    if (value == null || (value === false && !key.startsWith("aria-"))) continue;
    if (key.startsWith("on")) element.addEventListener(key.slice(2), value);
    else if (key === "style") for (const pair of Object.entries(value)) element.style.setProperty(...pair);
    else if (key === "value") element.value = value;
    else element.setAttribute(key, value === true && !key.startsWith("aria-") ? "" : value);
  }
  return element;
}

const nodes = (children) => children.flat(Infinity).filter((child) => child || child === 0);

/** Replaces an element's children. Lists are flattened, and null and false left out. */
export const fill = (element, ...children) => element.replaceChildren(...nodes(children));

/** Loads a screen's own style sheet: `await styles(import.meta.url)`. */
export function styles(moduleUrl) {
  return new Promise((done) => {
    const href = moduleUrl.replace(/\.js$/, ".css");
    if (document.querySelector(`link[href="${href}"]`)?.sheet) return done();
    document.head.append(h("link", { rel: "stylesheet", href, onload: done, onerror: done }));
  });
}

const RIGHT_TO_LEFT = /[\u0590-\u08ff\u200f\ufb1d-\ufdff\ufe70-\ufefc\u{10800}-\u{10fff}\u{1e800}-\u{1efff}]/u;

/** The `dir` of an editor's text, by the rule of model/direction.py, which the cards go by. */
export function direction(text) {
  if (!RIGHT_TO_LEFT.test(text)) return "ltr";
  const plain = text.replace(/\\\(.*?\\\)/gs, "\ufffc");
  const rest = plain.trim().split(/\s+/).slice(1);
  if (!rest.some((word) => RIGHT_TO_LEFT.test(word)) && rest.filter((word) => /^\p{Ll}/u.test(word)).length >= 2) return "ltr";
  const strong = (plain.match(/[\p{L}\u200e\u200f]/gu) ?? []).map((letter) => RIGHT_TO_LEFT.test(letter));
  return strong.length && (strong[0] || 2 * strong.filter(Boolean).length > strong.length) ? "rtl" : "ltr";
}

/** An element with an editor's text: written("p.soft", question). */
export const written = (name, text) => h(name, { dir: direction(text) }, text);

export const counted = (count, one, several = `${one}s`) =>
  `${count.toLocaleString("en")} ${count === 1 ? one : several}`;

/** For typing: runs at once, or when its last run has ended, and then only with the newest values. */
export function latest(work) {
  let running = false;
  let next = null;
  return async function call(...values) {
    next = values;
    if (running) return;
    running = true;
    try {
      while (next) await work(...([values, next] = [next, null])[0]);
    } finally {
      running = false;
    }
  };
}
