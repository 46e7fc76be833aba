// The real front and back of the selected question's card, drawn anew as it is typed.

import { Refusal } from "../api.js";
import { fill, h, latest } from "../dom.js";
import { dialog } from "../parts.js";

const SIDES = [["Front", "picture", ["question", "choices"]], ["Back", "answer_picture", ["answer", "note"]]];
const LARGE = 900;

const urlOf = (face) => `data:image/jpeg;base64,${face}`; // a Blob would go by way of another process

export function cardView(project) {
  let [asked, turn, painted] = [null, 0, 0];
  const sides = SIDES.map(([title, field, holds]) => {
    const image = h("img.face", { alt: `${title} of the card`, hidden: true, draggable: "false" });
    const element = h("button.side", { onclick: enlarge, title: "Enlarge" }, image, h("span.soft.small", title));
    return { field, holds, image, element };
  });
  const note = h("p.soft.small");
  const element = h("div.cards", sides.map((side) => side.element), note);

  async function draw() {
    const [request, mine] = [asked, ++turn];
    if (!request) return;
    const width = Math.max(200, Math.min(700, Math.round((sides[0].element.clientWidth || 260) * Math.max(1.5, devicePixelRatio))));
    try {
      const { faces, over, ...fit } = await project.post("/questions/card", { at: request.at, typed: request.typed, width });
      if (request.tell !== asked?.tell || mine < painted) return;
      painted = mine;
      paint(faces, over, faces.length ? "" : "This card cannot be drawn yet.");
      request.tell(fit);
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      if (!error.stopped && asked && mine > painted) paint([], [], error.message);
    }
  }
  const [drawNew, drawAgain] = [latest(draw), latest(draw)]; // so a key never waits behind a mere refresh

  function paint(faces, over, said) {
    sides.forEach(({ image, element, holds }, n) => {
      if (faces[n]) image.src = urlOf(faces[n]);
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
    fill(place, faces.map((face, n) => h("img.face", { src: urlOf(face), alt: SIDES[n][0] })));
  }

  return {
    element, sides,
    /** `tell` is given the card's findings, and the room that is left. */
    show(at, typed, tell) {
      const before = asked?.says;
      asked = { at, typed, tell, says: JSON.stringify([at, typed]) };
      return asked.says === before ? drawAgain() : drawNew();
    },
    clear(said = "") {
      asked = null;
      paint([], [], said);
    },
  };
}
