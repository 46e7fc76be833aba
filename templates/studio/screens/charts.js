// Charts. Each is a table whose cells hold a small drawing beside its figures, so it reads as text too.
//
// Marks are placed by shares of the width, from 0 to 1.

import { h, s } from "../dom.js";

const at = (share) => `${(100 * Math.min(Math.max(share, 0), 1)).toFixed(2)}%`;
const paint = (colour) => colour && { fill: colour };

export const percent = (share) => `${Math.round(100 * share)}%`;
export const whole = (number) => Math.round(number).toLocaleString("en");

export const bar = (share, colour) => s("rect.bar", { x: 0, y: 4, width: at(share), height: 16, rx: 3, style: paint(colour) });
export const wanted = (share) => s("rect.wanted", { x: 0, y: 4, width: at(share), height: 16, rx: 3 });
export const stretch = (low, high) => s("line.stretch", { x1: at(low), x2: at(high), y1: 12, y2: 12 });
export const dot = (share, colour) => s("circle.dot", { cx: at(share), cy: 12, r: 5.5, style: paint(colour) });
export const level = (share) => s("line.level", { x1: at(share), x2: at(share), y1: -4, y2: 28 });

/** A round number that is at least `most`, and halves to a whole one. */
export function roundUp(most) {
  const power = 10 ** Math.floor(Math.log10(Math.max(most, 1)));
  return [2, 4, 6, 8, 10].map((step) => step * power).find((each) => each >= most);
}

/**
 * A column is {title, axis, marks(row), text(row)}; `axis` has labels for evenly spaced ticks.
 * `label(row)` names a row.
 */
export function chart(caption, rows, label, columns) {
  const ticks = (axis = []) => axis.map((_, n) => s("line.tick", { x1: at(n / (axis.length - 1)), x2: at(n / (axis.length - 1)), y1: -4, y2: 28 }));
  const titled = columns.length > 1;
  return h(`table.chart${titled ? ".several" : ""}`,
    h("caption.unseen", caption),
    h("thead", h("tr", h("td"), columns.map(({ title }) => h("th", { scope: "col" }, h(titled ? "span" : "span.unseen", title))))),
    h("tbody", rows.map((row) => h("tr", h("th", { scope: "row" }, label(row)), columns.map(({ axis, marks, text }) =>
      h("td", h("div.plot", s("svg", { "aria-hidden": true }, ticks(axis), marks(row)), h("span", text(row)))))))),
    columns.some(({ axis }) => axis) && h("tfoot", { "aria-hidden": true }, h("tr", h("td"), columns.map(({ axis = [] }) =>
      h("td", h("div.plot", h("div.axis", axis.map((each) => h("span", each)))))))));
}

export const PERCENTS = ["0%", "50%", "100%"];

/** A plain table, folded away under its title. */
export const figures = (title, headings, rows) =>
  h("details", h("summary", title), h("div.figures", { tabindex: 0, role: "group", "aria-label": title }, h("table",
    h("thead", h("tr", headings.map((each) => h("th", { scope: "col" }, h("bdi", each))))),
    h("tbody", rows.map(([first, ...rest]) => h("tr", h("th", { scope: "row" }, first), rest.map((each) => h("td", each))))))));
