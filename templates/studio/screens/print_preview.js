// The real sheets of a print, counted and drawn before anything is made.

import { Refusal } from "../api.js";
import { fill, h, latest } from "../dom.js";
import { busy } from "../parts.js";
import { picture, stepper } from "./surveys.js";

export function sheetPreview(project) {
  const sides = h("div.sheets", busy("Laying out the sheets…"));
  const steps = stepper("Sheet", () => draw());
  const element = h("div.stage", sides, steps.element);
  let order = null;

  const draw = latest(async () => {
    const sheet = steps.number();
    if (!sheet) return;
    sides.classList.add("stale");
    try {
      const drawn = await project.post("/print/sheet", { ...order, sheet: sheet - 1 });
      const names = drawn.length > 1 ? order.names : ["Fronts and backs"];
      const images = drawn.map((data, at) => picture(data, `${names[at]} of sheet ${sheet}`));
      await Promise.allSettled(images.map((image) => image.decode()));
      fill(sides, images.length ? images.map((image, at) => h("figure", image, h("figcaption.soft.small", names[at]))) : h("p.soft", "No card of this sheet can be printed yet."));
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      fill(sides, h("p.soft", error.message));
    }
    sides.classList.remove("stale");
  });

  /** `counts` is null if there is nothing to show. */
  function show(newer, counts) {
    const names = counts?.layout !== "press" ? ["Fronts", "Backs"] : counts.backs_first ? ["Back", "Front"] : ["Front", "Back"];
    order = { ...newer, names };
    element.hidden = !counts?.sheets;
    steps.among(Array.from({ length: counts?.sheets ?? 0 }, (_, at) => at + 1));
    draw();
  }
  return { element, show };
}
