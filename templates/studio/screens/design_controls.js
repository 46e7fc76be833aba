// The choices of the Design screen.

import { Refusal } from "../api.js";
import { fill, h, latest } from "../dom.js";
import { action, failed } from "../parts.js";
import { choicesOf, SETTINGS } from "./choosing.js";
import { icon, pickIcon } from "./icon_picker.js";
import { dialog, sentenceCase } from "./surveys.js";

const PICTURES = "image/png,image/jpeg,image/gif,image/bmp,image/tiff,image/webp";
const FONTS = ".ttf,.otf,.ttc";
const CUTS = { regular: "Your own font for text", bold: "Its bold, for answers", italic: "Its italic", bold_italic: "Its bold italic" };
const ROLES = { ground: "Backs and board", paper: "Behind the text", trim: "Ornament", accent: "Cards with no topic" };
const OWN_SIZE = "own";

const section = (title, open, ...content) => h("details.panel", { open }, h("summary", title), h("div.stack", content));

export function designControls(project, c) {
  const families = (state) => [["", "The look’s own"], ...state.families.map((name) => [name, name])];
  const ownFont = () => Object.keys(CUTS).some((cut) => c.held("fonts", cut));
  const [regular, ...cuts] = Object.entries(CUTS).map(([cut, label]) => c.file(label, "fonts", cut, FONTS));
  return [
    h("section.panel",
      c.text("Title", "labels", "title", { live: true, maxlength: 60, usual: (state) => state.title }),
      size(c),
      c.select("Language of the labels and rules", SETTINGS, "language", (state) => [["", Object.values(state.languages).includes(state.own_language) ? `As the questions (${state.own_language})` : "English (none is like the questions)"], ...Object.entries(state.languages)])),
    section("Colours and icons", true, colours(c)),
    section("Logo and art", false,
      c.file("Logo", "", "logo", PICTURES),
      h("div.pair", c.file("Front art", "", "front_art", PICTURES), c.file("Back art", "", "back_art", PICTURES)),
      h("p.soft.small", "Art fills the card, and leaves less room for text. For poker cards, use 825 × 1125 pixels or more."),
      c.text("Copyright line", "", "copyright", { live: true, maxlength: 60, placeholder: "© Your name" })),
    section("Fonts", false,
      h("div.pair", c.select("Text", "fonts", "family", families, { also: Object.keys(CUTS), shown: () => (ownFont() ? "Your own font" : null) }),
        c.select("Headings", "fonts", "display", families, { shown: () => (c.held("fonts", "display")?.includes(".") ? "Your own font" : null) })),
      regular, c.when(ownFont, cuts),
      c.file("Your own font for headings", "fonts", "display", FONTS),
      c.file("Extra font", SETTINGS, "fonts", FONTS, "For characters that the others lack, such as Japanese.")),
    c.when((state) => state.rules, section("Rules", false,
      c.when((state) => state.rules === "moot", c.text("Dictionary", SETTINGS, "dictionary", { live: true, hint: "The one that settles a dispute. The rules name it." })),
      c.field("The text of the rules", (id) => h("button", { id, "aria-label": "Edit the rules", onclick: action(() => editRules(project)) }, "Edit the rules"), { resets: [[SETTINGS, "rules_text"]] }))),
  ];
}

function size(c) {
  const named = (name) => sentenceCase(name.replace("-landscape", ", on its side").replace("avery-", "Avery sheet "));
  let typing = false;
  const isOwn = (state) => typing || !Object.hasOwn({ ...state.sizes, ...state.stocks }, state.settings.size ?? "poker");
  const own = c.text("Width × height", SETTINGS, "size", { placeholder: "60x90", hint: "In millimetres, or like 2.5x3.5in. Press Enter." });
  const frame = c.when(isOwn, own);
  const menu = c.field("Card size", (id, attempt) => {
    const select = h("select", { id });
    select.onchange = () => {
      frame.hidden = !(typing = select.value === OWN_SIZE);
      if (!typing) attempt(() => c.choose(choicesOf(SETTINGS, { size: select.value })));
    };
    return c.synced(select, (state) => {
      const sizes = Object.entries({ ...state.sizes, ...state.stocks }).map(([name, mm]) => h("option", { value: name }, `${named(name)} (${mm.replace(" x ", " × ")})`));
      if (!select.length) fill(select, sizes, h("option", { value: OWN_SIZE }, "Another size…"));
      select.value = isOwn(state) ? OWN_SIZE : state.settings.size ?? "poker";
    });
  }, { resets: [[SETTINGS, "size"]] });
  return [menu, frame];
}

/** The rows are made anew only when the bands, categories or topics are others. */
function colours(c) {
  const list = h("div.swatches");
  function row(label, key, colourOf, groupOf) {
    const iconKey = groupOf?.().keys.icons;
    return c.field(label, (id, attempt) => {
      const send = latest((value) => attempt(() => c.choose([{ table: "colours", key, value }])));
      const input = h("input", { id, type: "color", "aria-label": `Colour of ${label}`, oninput: () => send(input.value), onchange: () => (input.picking = false), onclick: () => (input.picking = true), onblur: () => (input.picking = false) });
      const pick = () => pickIcon(label, groupOf().icon, (value) => attempt(() => c.choose([{ table: "icons", key: iconKey, value }])));
      const button = groupOf && h("button", { onclick: pick });
      return c.synced(h("div.row", input, button), (state) => {
        if (!input.picking) input.value = colourOf(state) ?? input.value;
        if (!groupOf?.()) return;
        Object.assign(button, { hidden: !state.has_icons, ariaLabel: `Icon of ${label}: ${groupOf().icon}`, title: "Choose an icon" });
        fill(button, icon(groupOf().path));
      });
    }, { resets: [["colours", key], ...(groupOf ? [["icons", iconKey]] : [])] });
  }
  let [shape, groups] = ["", []];
  return c.synced(list, (state) => {
    groups = state.groups ?? [];
    const roles = Object.keys(state.colours ?? {});
    if (shape === (shape = JSON.stringify([roles, groups.map((group) => [group.label, group.keys])]))) return;
    c.forget(list);
    fill(list,
      groups.length > 0 && h("div.groups", groups.map((group, at) => row(group.label, group.keys.colours, () => groups[at]?.colour, () => groups[at]))),
      roles.map((role) => row(ROLES[role], role, (newer) => newer.colours?.[role])));
  });
}

async function editRules(project) {
  const { text } = await project.get("/design/rules");
  const area = h("textarea.rules", { "aria-label": "The text of the rules", dir: "auto", spellcheck: "true", value: text });
  const note = h("div");
  const keep = action(async () => {
    try {
      await project.change("/design/rules", { text: area.value });
      element.close();
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      fill(note, failed(error));
    }
  });
  const element = dialog("The rules", "Lines that start with # are notes, and are not printed. Those at the top explain the marks.",
    h("div.stack", area, note, h("div.row", h("button.primary", { onclick: keep }, "Keep these rules"))));
  element.classList.add("pages");
  element.addEventListener("cancel", (event) => area.value === text || confirm("Close without keeping your changes?") || event.preventDefault());
  const start = Math.max(0, text.search(/^[^#\n]/m));
  area.value = text.slice(0, start);
  const above = area.scrollHeight > area.clientHeight ? area.scrollHeight - 40 : 0;
  area.value = text;
  area.setSelectionRange(start, start);
  area.focus();
  area.scrollTop = above;
}
