// The proof, and the deck for other programs.

import { h } from "../dom.js";
import { maker } from "./print_jobs.js";

const PRESETS = { "game-crafter": "The Game Crafter", makeplayingcards: "MakePlayingCards", drivethrucards: "DriveThruCards", "no-bleed": "No bleed" };

export function printExtras(project, trouble) {
  const sample = h("input", { type: "number", min: 1, placeholder: "All" });
  const preset = h("select", Object.entries(PRESETS).map(([value, name]) => h("option", { value }, name)));
  const url = h("input", { type: "url", placeholder: "https://" });
  const field = (label, input) => h("label.field", h("span", label), input);
  const extras = [
    ["proof", "Proof", "Every question beside its answer, card and cell, for proofreading.", "Make the proof"],
    ["playtest", "Playtest page", "One web page to send to friends. Drop the files that they send back on Balance.", "Make the playtest page",
      field("How many questions, least tested first", sample), () => ({ sample: Number(sample.value) || undefined })],
    ["png", "Pictures of the cards", "Each front and back at 300 dpi, for a card printer’s website.", "Make the pictures", field("For", preset), () => ({ preset: preset.value })],
    ["tts", "Tabletop Simulator", "Copy its .json file into Saves/Saved Objects, and leave the pictures where they are kept.", "Make the tabletop files",
      field("For online play: where you will upload them", url), () => ({ url: url.value.trim() || undefined })],
    ["anki", "Anki flashcards", "In Anki, choose File, then Import.", "Make the flashcards"],
    ["xlsx", "Tidy workbook", "The deck as an Excel file, with card numbers and playtest counts.", "Make the workbook"],
  ].map(([kind, title, about, label, option, values]) => {
    const made = maker(project, kind, "Making it", trouble);
    const element = h("section.panel", h("h3", title), h("p.soft.small", about), option, h("div", made.button("button", label, () => ({ kind, ...values?.() }))), made.element);
    return { element, refresh: made.refresh };
  });
  return {
    element: h("section.extras", h("h2", "Other things to make"), h("div", extras.map((each) => each.element))),
    refresh: () => extras.forEach((each) => each.refresh()),
  };
}
