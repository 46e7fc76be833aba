// The deck as a list to search, filter and sort. Only the rows in sight are on the page.

import { counted, direction, fill, h, written } from "../dom.js";

const ROW_HEIGHT = 58;
const BEYOND_SIGHT = 8;
const collator = new Intl.Collator(undefined, { numeric: true });

// What a keyboard gives for the letters and signs that Unicode does not take apart.
const TYPED = new Map(Object.entries({
  "'": "‘’‚‛ʼʻ′´`", '"': "“”„‟«»″", "-": "‐‑‒–—―−", "/": "⁄",
  o: "ø", l: "ł", d: "đð", h: "ħ", i: "ı", t: "ŧ", n: "ŋ", σ: "ς", ae: "æ", oe: "œ", ss: "ß", th: "þ",
}).flatMap(([typed, signs]) => [...signs].map((sign) => [sign, typed])));
const typed = (text) => text.replace(/[^ -_a-~]/g, (sign) => TYPED.get(sign) ?? sign);
const folded = (text) =>
  /[^ -_a-~]/.test(text) ? typed(typed(text).normalize("NFKD").toLowerCase()).replace(/[\p{M}\p{Cf}]/gu, "") : text.toLowerCase();
const says = (row) => (row.text ??= folded(`${row.question} ${row.answer} ${row.rest} ${row.id}`));

export const keyOf = (at) => `${at.file}/${at.sheet}/${at.row}/${at.column}`;
const STATES = { spare: "Spare", broken: "Has an error", cut: "Not in use" };

/** `onSelect` is given a row that the editor picks, and `onEnter` is called to edit it. */
export function questionList(onSelect, onEnter) {
  let [rows, shown, groups, flagged] = [[], [], new Map(), new Set()];
  let parts = new Map();
  let selected = null;
  const drawn = new Map();

  const FILTERS = {
    problems: ["With problems", (row) => row.state === "broken" || flagged.has(row.key)],
    spare: ["Spares", (row) => row.state === "spare"],
    pictures: ["With pictures", (row) => row.pictured],
    broken: ["Rows with errors", (row) => row.state === "broken"],
    cut: ["Cut or draft", (row) => row.state === "cut"],
  };
  const ORDERS = {
    "Sheet order": null,
    "By card": (a, b) => (a.card || 1e9) - (b.card || 1e9),
    "By question": (a, b) => collator.compare(a.question, b.question),
    "By answer": (a, b) => collator.compare(a.answer, b.answer),
    "Longest first": (a, b) => b.question.length + b.answer.length - a.question.length - a.answer.length,
  };

  const search = h("input", { type: "search", placeholder: "Search", "aria-label": "Search the questions", oninput: anew, onkeydown: (event) => event.key === "ArrowDown" && (box.focus(), onKey(event)) });
  const filter = h("select", { "aria-label": "Show", onchange: anew });
  const order = h("select", { "aria-label": "Order", onchange: () => (sort(), anew()) }, Object.keys(ORDERS).map((name) => h("option", name)));
  const count = h("p.soft.small", { role: "status" });
  const inside = h("div.rows", { role: "presentation" });
  const box = h("div.list", { role: "listbox", tabindex: 0, "aria-label": "Questions", onscroll: draw, onkeydown: onKey }, inside);
  new ResizeObserver(draw).observe(box);
  let sorted = rows;

  function sort() {
    sorted = ORDERS[order.value] ? rows.toSorted(ORDERS[order.value]) : rows;
  }

  function anew() {
    box.scrollTop = 0;
    sift();
  }

  function sift() {
    const words = folded(search.value).split(/\s+/).filter(Boolean);
    const [kind, key] = [filter.value.slice(0, 1), filter.value.slice(1)];
    const passes = kind === "g" ? (row) => row.group === key : (FILTERS[key]?.[1] ?? (() => true));
    shown = sorted.filter((row) => passes(row) && words.every((word) => says(row).includes(word) || (row.card && `#${row.card}`.includes(word))));
    const asked = rows.reduce((sum, row) => sum + Boolean(row.id), 0);
    count.textContent = words.length || kind ? (shown.length ? `${shown.length.toLocaleString("en")} found` : "Nothing found") : counted(asked, "question");
    inside.style.height = `${shown.length * ROW_HEIGHT}px`;
    for (const [place, element] of drawn) {
      const same = shown[place] && option(shown[place], place).isEqualNode(element); // it may be in the middle of a click
      if (!same) drawn.delete(place) && element.remove();
    }
    draw();
  }

  function draw() {
    const first = Math.max(0, Math.floor(box.scrollTop / ROW_HEIGHT) - BEYOND_SIGHT);
    const end = Math.min(shown.length, Math.ceil((box.scrollTop + box.clientHeight) / ROW_HEIGHT) + BEYOND_SIGHT);
    for (const [place, element] of drawn) if (place < first || place >= end) drawn.delete(place) && element.remove();
    box.removeAttribute("aria-activedescendant");
    for (let place = first; place < end; place++) {
      if (!drawn.has(place)) drawn.set(place, inside.appendChild(option(shown[place], place)));
      drawn.get(place).ariaSelected = shown[place].key === selected;
      if (shown[place].key === selected) box.setAttribute("aria-activedescendant", `entry-${place}`);
    }
  }

  function option(row, place) {
    const group = groups.get(row.group);
    const label = group?.label ?? row.group;
    const question = row.question || (row.pictured ? "(a picture)" : "(no question)");
    return h(`div.entry.${row.state}`,
      { role: "option", id: `entry-${place}`, "aria-selected": row.key === selected, "aria-posinset": place + 1, "aria-setsize": shown.length, onclick: () => onSelect(shown[place]), style: { top: `${place * ROW_HEIGHT}px`, "--group": group?.colour ?? "transparent" } },
      h("span.asks", { dir: direction(question) }, question),
      h("span.soft.small.under", written("span", row.answer),
        flagged.has(row.key) && h("span.flag", { title: "Has a problem", role: "img", "aria-label": "Has a problem" }, "!"),
        h("span.tag", label && [written("span", label), " · "], STATES[row.state] ?? `#${row.card}`)));
  }

  function onKey(event) {
    const page = Math.floor(box.clientHeight / ROW_HEIGHT);
    const step = { ArrowDown: 1, ArrowUp: -1, PageDown: page, PageUp: -page, End: Infinity, Home: -Infinity }[event.key];
    if (!step && event.key !== "Enter") return;
    event.preventDefault();
    if (!step) return onEnter();
    const row = shown[Math.max(0, Math.min(shown.length - 1, shown.findIndex((each) => each.key === selected) + step))];
    if (row) onSelect(row);
  }

  function offerFilters() {
    const chosen = filter.value;
    const keys = groups.size ? [...groups.keys()] : [...new Set(rows.map((row) => row.group))].filter(Boolean).sort(collator.compare);
    const options = [
      ["", "All"],
      ...Object.entries(FILTERS).filter(([key, [, passes]]) => chosen === `f${key}` || rows.some(passes)).map(([key, [label]]) => [`f${key}`, label]),
      ...keys.map((key) => [`g${key}`, groups.get(key)?.label ?? key]),
    ];
    fill(filter, options.map(([value, label]) => h("option", { value }, label)));
    filter.value = options.some(([value]) => value === chosen) ? chosen : "";
  }

  return {
    search, filter, order, count, box,
    get rows() { return rows; },

    /** Only the parts of the list that have changed are fetched. */
    async load(project) {
      const had = parts;
      const listed = await project.get("/questions", { have: [...had.keys()].join(" ") });
      function rowOf([of, row, column, state, id, question, answer, group, rest, pictured]) {
        const [file, sheet, unit] = listed.sheets[of];
        const at = { file, sheet, row, column, unit };
        return { at, key: keyOf(at), state, id, question, answer, group, card: 0, rest, pictured, text: null };
      }
      parts = new Map(listed.parts.map(([name, sent]) => [name, sent?.map(rowOf) ?? had.get(name)]));
      for (const part of parts.values()) window.requestIdleCallback?.(() => part.forEach(says)); // ready for the first search
      rows = [].concat(...parts.values());
      rows.forEach((row, place) => (row.card = listed.cards[place]));
      groups = new Map(project.state.groups.map((group) => [group.key, group]));
      offerFilters();
      sort();
      sift();
    },

    flag(cells) {
      flagged = new Set(cells.map(([file, sheet, row, column]) => keyOf({ file, sheet, row, column })));
      offerFilters();
      sift();
    },

    /** Marks the row in this cell, and scrolls to it if it is another than before. */
    mark(at) {
      const moved = selected !== (selected = at && keyOf(at));
      const top = moved ? shown.findIndex((row) => row.key === selected) * ROW_HEIGHT : -1;
      if (top >= 0) box.scrollTop = Math.min(top, Math.max(box.scrollTop, top + ROW_HEIGHT - box.clientHeight));
      draw();
    },
  };
}
