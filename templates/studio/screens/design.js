// Design: how the cards, the board and the box look. Each choice is kept at once.

import { Refusal } from "../api.js";
import { fill, h, latest, styles } from "../dom.js";
import { action, failed, heading, toast } from "../parts.js";
import { choicesOf, controls, noQuestions, SETTINGS } from "./choosing.js";
import { designControls } from "./design_controls.js";
import { designPreview } from "./design_preview.js";

await styles(import.meta.url);

const OF_THE_DESIGN = { style: null, size: null, fonts: null, language: null, dictionary: null, rules_text: null };

export default async function design(project) {
  if (!project.state.questions) return noQuestions(project, "Design");
  let state = await project.get("/design");
  const formerly = ({ table, key }) => ({ table, key, value: key === "base" ? state.look : c.held(table, key) ?? null });
  const namesFile = ({ value }) => /\.[a-z]{2,4}$/i.test(value);
  const c = controls(project, (choices) => {
    const back = choices.map(formerly);
    preview.takenBackBy(back.length && !back.some(namesFile) ? back : null);
  });
  const preview = designPreview(project, c);
  const fault = h("div.fault");
  const again = h("button.plain", "Start again");
  again.onclick = action(async () => {
    if (!confirm("Go back to the usual look, size and rules? Your style file, pictures and fonts stay in the project’s folder.")) return;
    await c.choose(choicesOf(SETTINGS, OF_THE_DESIGN));
    toast("The design is the usual one again.");
  });

  function show() {
    const [table, key] = state.culprit ?? [];
    const forget = key && h("button", { onclick: action(() => c.choose([{ table, key, value: null }])) }, `Forget “${key}”`);
    fill(fault, state.fault && h("div.notice.error", { role: "alert" }, h("p", state.fault), forget));
    again.hidden = !Object.keys(OF_THE_DESIGN).some((name) => name in state.settings);
    c.show(state);
    preview.show(state);
  }

  const element = h("div.design",
    heading("Design", "Each choice is kept at once, and carries through the cards, the board and the box.", again, h("a.button.primary", { href: project.link("print") }, "On to Print →")),
    fault,
    h("div.chooser", h("div.stack", preview.looks, designControls(project, c)), preview.element));
  show();

  const refresh = latest(async () => {
    try {
      state = await project.get("/design");
      show();
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      if (!error.stopped) fill(fault, failed(error));
    }
  });
  return { element, refresh, leave: preview.stop };
}
