// The Design screen's pictures: one card in each look, that card large, and the rest of the box.

import { Refusal } from "../api.js";
import { counted, fill, h, latest } from "../dom.js";
import { action } from "../parts.js";
import { choicesOf, choicesOfFix } from "./choosing.js";
import { boxParts, picture, stepper, survey } from "./surveys.js";

const LOOKS = { rich: "Rich", quiet: "Quiet", "ink-saving": "Ink-saving", colour: "Plain", "ink-saving-classic": "Plain outlines" };
const SIDES = ["front", "back"];

export function designPreview(project, c) {
  const faces = h("div.faces");
  const fit = h("div", { role: "status" });
  const looks = h("div.looks");
  const steps = stepper("Card", () => drawCard());
  const parts = boxParts(project, { pages: 6, leftOut: (file) => file === "board-tiles.pdf" });
  let thumbnails = {};
  let [unfitBefore, undo] = [null, null];

  async function faceOf(side, dpi, look) {
    const card = steps.number();
    const image = picture(await project.get("/design/face", { card, side, dpi, look }), look ? "" : `The ${side} of card ${card}`, ".face");
    await image.decode().catch(() => {});
    return image;
  }

  const explained = (work) => work.catch((error) => (error instanceof Refusal ? error : Promise.reject(error)));

  const drawLooks = latest(async () => {
    for (const [look, place] of Object.entries(thumbnails)) {
      const drawn = await explained(Promise.all(SIDES.map((side) => faceOf(side, 60, look))));
      fill(place, drawn instanceof Refusal ? h("small.soft", "This card cannot be printed") : drawn);
    }
  });

  const drawCard = latest(async () => {
    if (!steps.number()) return fill(faces, h("p.soft", "There is no whole card yet. Add questions, and it shows here."));
    const drawn = await explained(Promise.all(SIDES.map((side) => faceOf(side, Math.round(Math.min(2, devicePixelRatio) * 130)))));
    fill(faces, drawn instanceof Refusal ? h("div.notice.warning", h("p", drawn.findings[0]?.message ?? drawn.message)) : drawn);
    clearTimeout(drawLooks.soon);
    drawLooks.soon = setTimeout(drawLooks, 200);
  });

  const fitting = survey(project, "/print/fit", (found) => {
    fit.classList.remove("stale");
    if (!found) return fill(fit);
    const [count, more] = [found.unfit.length, found.unfit.length - (unfitBefore ?? Infinity)];
    const back = more > 0 && undo;
    [unfitBefore, undo] = [count, null];
    if (!count) return fill(fit, steps.number() && h("p.fits", "✓ Every card fits."));
    const next = () => steps.find(found.unfit.find((number) => number > steps.number()) ?? found.unfit[0]);
    const fixes = (found.findings.find((each) => each.fixes.length)?.fixes ?? []).filter(choicesOfFix);
    const button = (label, choices) => h("button", { onclick: action(() => c.choose(choices)) }, label);
    const said = more > 0 ? `That choice stops ${counted(more, "card")} fitting${more < count ? `, ${count.toLocaleString("en")} in all` : ""}.` : `${counted(count, "card")} cannot be printed.`;
    fill(fit, h("div.notice.warning", h("p", h("b", said)), h("div.row",
      h("button", { onclick: next }, count > 1 ? "Show the next" : "Show it"),
      back ? button("Take it back", back) : fixes.map((fix) => button(fix.label, choicesOfFix(fix))))));
  });

  function show(state) {
    if (Object.keys(thumbnails).join() !== state.looks.join()) {
      c.forget(looks);
      thumbnails = Object.fromEntries(state.looks.map((look) => [look, h("span.thumbnail")]));
      const options = state.looks.map((name) => ({ name, title: LOOKS[name] ?? name, more: thumbnails[name], choices: choicesOf("", { base: name }) }));
      fill(looks, c.radios("Look", options, (newer) => newer.look));
    }
    steps.among(state.cards);
    drawCard();
    fit.classList.add("stale");
    fitting.run({ kind: "box" });
    parts.refresh();
  }

  function stop() {
    fitting.stop();
    parts.stop();
  }

  const element = h("section.preview", { "aria-label": "Preview" }, h("div.stage", faces, steps.element, fit), parts.element);
  return { looks, element, show, stop, takenBackBy: (choices) => (undo = choices) };
}
