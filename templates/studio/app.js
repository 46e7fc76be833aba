// The frame: which screen is shown, for which project. The address is #/SCREEN or #/SCREEN/PROJECT.
//
// A screen is a module in screens/ whose default export takes the open project (see project.js) and
// the values after any ? in the address, and gives {element, shown, refresh, leave}. `shown` is called
// once the element is on the page, and `refresh` when the project has changed.

import { fill, h, s } from "./dom.js";
import { busy, dropToasts, failed, toast } from "./parts.js";
import { openProject } from "./project.js";

const STEPS = {
  open: ["Open", "M3 6h6l2 2h10v11H3z"],
  reading: ["Reading", "M3 5h18v14H3zM3 10h18M9 5v14M15 5v14"],
  questions: ["Questions", "M6 3h12v18H6zM10 9.5a2 2 0 1 1 2.8 1.8c-.6.4-.8.8-.8 1.7M12 16v.1"],
  problems: ["Problems", "M12 4l9 16H3zM12 10v4M12 17v.1"],
  balance: ["Balance", "M4 20h16M7 20v-7M12 20V5M17 20V10"],
  design: ["Design", "M12 3l3 6 6 3-6 3-3 6-3-6-6-3 6-3z"],
  print: ["Print", "M7 8V3h10v5M7 17H3V8h18v9h-4M7 13h10v8H7z"],
};
const THEMES = { "": "Theme: auto", light: "Theme: light", dark: "Theme: dark" };

const place = document.getElementById("screen");
const links = {};
let project = null;
let screen = null;
let visits = 0;

function drawSteps() {
  for (const [name, [title, path]] of Object.entries(STEPS)) {
    const icon = s("svg", { viewBox: "0 0 24 24", "aria-hidden": true }, s("path", { d: path }));
    links[name] = h("a", { role: "link" }, icon, title, h("span.pill", { hidden: true }));
  }
  const names = Object.keys(THEMES);
  const theme = h("button.plain", { onclick: () => wear(names[(names.indexOf(localStorage.theme ?? "") + 1) % names.length]) });
  function wear(name) {
    localStorage.theme = document.documentElement.dataset.theme = name;
    theme.textContent = THEMES[name];
  }
  wear(localStorage.theme in THEMES ? localStorage.theme : "");
  const brand = h("div.brand", h("img", { src: "mark.svg", alt: "", width: 28 }), "Cardsmith");
  fill(document.getElementById("steps"), brand, Object.values(links), theme);
}

/** A count beside a step's name, such as that of the problems. */
function badge(name, count) {
  Object.assign(links[name].lastChild, { hidden: !count, textContent: count > 99 ? "99+" : count });
}

async function show() {
  const visit = ++visits;
  const [path, query] = location.hash.slice(2).split("?");
  const [asked, id] = path.split("/");
  const name = id && Object.hasOwn(STEPS, asked) ? asked : "open";
  screen?.leave?.();
  screen = null;
  if (id !== project?.id) {
    project?.close();
    dropToasts();
    project = id ? openProject(id, () => screen?.refresh?.(), badge) : null;
  }
  for (const [step, link] of Object.entries(links)) {
    if (id || step === "open") link.href = `#/${step}${id ? `/${id}` : ""}`;
    else link.removeAttribute("href");
    link.ariaDisabled = link.hasAttribute("href") ? null : true;
    link.ariaCurrent = step === name ? "page" : null;
  }
  document.title = `${STEPS[name][0]} · Cardsmith`;
  fill(place, busy("Opening…"));
  try {
    const [module] = await Promise.all([import(`./screens/${name}.js`), name === "open" || project.state || project.ready]);
    if (visit !== visits) return;
    const version = project?.state?.version;
    const made = await module.default(project, Object.fromEntries(new URLSearchParams(query)));
    if (visit !== visits) return made.leave?.();
    screen = made;
    fill(place, screen.element);
    screen.shown?.();
    if (version && version !== project?.state?.version) screen.refresh?.();
  } catch (error) {
    if (visit === visits) fill(place, failed(error));
  }
  place.scrollTo(0, 0);
  if (visits > 1 && !place.contains(document.activeElement)) place.focus();
}

history.replaceState(null, "", `/${location.hash}`); // the cookie has the token now
// A file that misses its target must not take the page's place.
for (const name of ["dragover", "drop"]) addEventListener(name, (event) => {
  if (event.defaultPrevented || !event.dataTransfer?.types.includes("Files")) return;
  event.preventDefault();
  if (name === "drop") toast("Nothing was added. Drop a spreadsheet under Open, and a question’s picture on its form or card under Questions. Design has buttons for its files.");
});
new ResizeObserver(([{ target }]) => document.body.style.setProperty("--toast", `${target.offsetHeight}px`)).observe(document.getElementById("toasts"));
drawSteps();
addEventListener("hashchange", show);
show();
