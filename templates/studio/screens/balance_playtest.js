// Playtests: making the page for testers, and taking their results back.

import { counted, fill, h } from "../dom.js";
import { action, finding, toast } from "../parts.js";
import { jobPlace } from "./balance_job.js";
import { fileInput } from "./dropping.js";

const SAMPLES = [20, 40, 100];
const MOST_SAID = 6;

const encoded = ([, file]) => new Promise((done, fail) => {
  const reader = Object.assign(new FileReader(), { onload: () => done({ name: file.name, data: reader.result.split("base64,")[1] ?? "" }) });
  reader.onerror = () => fail(new Error(`${file.name} could not be read.`));
  reader.readAsDataURL(file);
});

export function playtests(project) {
  const [making, adding] = [jobPlace(), jobPlace()];
  const [lead, unsaved] = [h("p.soft"), h("p.soft.small", "Either of these saves your edits first.")];
  const sample = h("select", { "aria-label": "Questions on the page" });
  const chooser = fileInput({ multiple: true }, add);
  const zone = h("div.results-zone", h("span.soft", "Drop their files here, or"), h("label.button", "Choose results", chooser));
  const element = h("section.panel.stack",
    h("div", h("h2", "Playtest"), lead),
    h("div.halves",
      h("div.stack", h("h3", "1. Send testers a page"), h("p.soft.small", "It is one file, which opens in any browser, offline."),
        h("div.row", sample, h("button", { onclick: action(make) }, "Make the page")), making.element),
      h("div.stack", h("h3", "2. Add the results that they send back"), zone, adding.element)),
    unsaved);

  async function saved(path, body) {
    if (project.state.pending) await project.save();
    return project.post(path, await body);
  }

  function make() {
    return making.run("Making the page", () => saved("/balance/playtest", { sample: Number(sample.value) }), ({ name, questions }) => {
      const link = h("a", { href: project.address("/balance/playtest"), download: name }, name);
      fill(making.element, h("div.notice.good", h("p", link, ` has ${counted(questions, "question")}. It is in your downloads, and in the project’s folder.`)));
      link.click();
    });
  }

  async function add(files) {
    if (!files.length || element.closest("[hidden]")) return;
    if (adding.busy()) return toast("Those files were not added, as others are being counted. Drop them again in a moment.", { error: true });
    zone.scrollIntoView({ block: "nearest" });
    const start = async () => saved("/balance/results", { files: await Promise.all(files.map(encoded)) });
    await adding.run("Counting the results", start, (findings) => {
      const [summary, rest] = [true, false].map((wanted) => findings.filter((each) => (each.kind === "results") === wanted));
      fill(adding.element, h("div.stack", summary.map((each) => h("div.notice.good", h("p", each.message))), rest.slice(0, MOST_SAID).map((each) => finding(each)),
        rest.length > MOST_SAID && h("p.soft", `And ${counted(rest.length - MOST_SAID, "more", "more")}.`)));
      return project.update();
    });
  }

  return {
    element,
    show({ measured, testers }) {
      const { questions, pending } = project.state;
      const before = sample.value;
      lead.textContent = testers ? `Results from ${counted(testers, "tester")} are counted.` : measured ? "The counts in your sheet are used. Testers’ results add to them." : "Find out how hard your questions really are, and which are unclear.";
      fill(sample, h("option", { value: "0" }, `All ${counted(questions, "question")}`), SAMPLES.filter((each) => each < questions).map((each) => h("option", { value: each }, `The ${each} least tested`)));
      sample.value = before || (questions > SAMPLES.at(-1) ? SAMPLES[1] : 0);
      sample.value ||= "0";
      unsaved.hidden = !pending;
    },
    add,
    leave: making.cancel,
  };
}
