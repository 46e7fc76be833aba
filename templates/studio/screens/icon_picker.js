// Choosing an icon, by searching for what it shows.

import { get } from "../api.js";
import { counted, fill, h, latest, s } from "../dom.js";
import { action } from "../parts.js";
import { dialog } from "./surveys.js";

export const icon = (path) => s("svg.icon", { viewBox: "0 0 24 24", "aria-hidden": true }, s("path", { d: path }));

/** `onPick` is given the icon's name. */
export function pickIcon(label, current, onPick) {
  const grid = h("div.icons");
  const count = h("p.soft.small", { role: "status" });
  function pick(name) {
    element.close();
    onPick(name);
  }
  const search = latest(action(async () => {
    const found = Object.entries(await get("/icons", { like: input.value }));
    count.textContent = !input.value.trim() ? "Some to start with. Search for many more." : found.length ? counted(found.length, "icon") : "No icon has that name. Try a simpler word, in English.";
    fill(grid, found.map(([name, path]) => {
      const words = name.replaceAll("-", " ");
      return h("button.plain", { title: words, "aria-label": words, "aria-pressed": name === current, onclick: () => pick(name) }, icon(path));
    }));
  }));
  const input = h("input", { type: "search", "aria-label": "Search the icons", placeholder: "Search: castle, music, animal…", autofocus: true, oninput: () => search() });
  const element = dialog(`An icon for ${label}`, null, h("div.stack", input, count, grid));
  search();
}
