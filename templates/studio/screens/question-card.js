// The real front and back of the selected question's card, drawn anew as it is typed.

import { Refusal } from "../api.js";
import { fill, h, latest } from "../dom.js";
import { dialog } from "../parts.js";

const SIDES = [["Front", "picture", ["question", "choices"]], ["Back", "answer_picture", ["answer", "note"]]];
const LARGE = 900;

function urlOf(face) {
  const signs = atob(face);
  const bytes = new Uint8Array(signs.length);
  for (let n = 0; n < signs.length; n++) bytes[n] = signs.charCodeAt(n); // Uint8Array.from is far slower
  return URL.createObjectURL(new Blob([bytes], { type: "image/jpeg" }));
}

export function cardView(project) {
  let asked = null;
  const sides = SIDES.map(([title, field, holds]) => {
    const image = h("img.face", { alt: `${title} of the card`, hidden: true, draggable: "false" });
    const element = h("button.side", { onclick: enlarge, title: "Enlarge" }, image, h("span.soft.small", title));
    return { field, holds, image, element };
  });
  const note = h("p.soft.small");
  const element = h("div.cards", sides.map((side) => side.element), note);

  const draw = latest(async (request) => {
    if (!request) return;
    const width = Math.max(200, Math.min(700, Math.round((sides[0].element.clientWidth || 260) * Math.max(1.5, devicePixelRatio))));
    try {
      const { faces, over, ...fit } = await project.post("/questions/card", { at: request.at, typed: request.typed, width });
      if (request.tell !== asked?.tell) return;
      paint(faces, over, faces.length ? "" : "This card cannot be drawn yet.");
      request.tell(fit);
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      if (!error.stopped && asked) paint([], [], error.message);
    }
  });

  function paint(faces, over, said) {
    sides.forEach((side, n) => {
      const { image, element, holds } = side;
      if (faces[n] && faces[n] !== side.face) {
        URL.revokeObjectURL(side.url);
        Object.assign(side, { face: faces[n], url: urlOf(faces[n]) });
      }
      if (faces[n]) image.src = side.url;
      image.hidden = !faces[n];
      element.classList.toggle("unfit", holds.some((name) => over.includes(name)));
    });
    note.textContent = said;
  }

  async function enlarge() {
    if (!asked || sides[0].image.hidden) return;
    const place = h("div.enlarged");
    dialog("The card, as it will print", place).classList.add("wide");
    const { faces } = await project.post("/questions/card", { at: asked.at, typed: asked.typed, width: LARGE }).catch(() => ({ faces: [] }));
    fill(place, faces.map((face, n) => h("img.face", { src: urlOf(face), alt: SIDES[n][0], onload: (event) => URL.revokeObjectURL(event.target.src) })));
  }

  return {
    element, sides,
    /** `tell` is given the card's findings, and the room that is left. */
    show: (at, typed, tell) => draw((asked = { at, typed, tell })),
    clear(said = "") {
      draw((asked = null));
      paint([], [], said);
    },
  };
}
