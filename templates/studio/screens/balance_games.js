// Simulated games: the house rules to try, and how they compare.

import { counted, fill, h } from "../dom.js";
import { action } from "../parts.js";
import { jobPlace } from "./balance_job.js";
import { bar, chart, dot, level, percent, roundUp, stretch, whole } from "./charts.js";

const SKILLS = { "": "As the deck suggests", 0.8: "Most answers (80%)", 0.6: "A good many (60%)", 0.4: "Some (40%)", 0.25: "Few (25%)" };
const GAMES = { 2000: "Quick: 2,000", 10000: "Thorough: 10,000" };
const NUMBERS = "\\s*[0-9]{1,4}([,;\\s]+[0-9]{1,4})*[,;\\s]*";
const kept = new WeakMap(); // by project: the last games that were played

const capital = (text) => text[0].toUpperCase() + text.slice(1);
const field = (label, control) => h("label.field", h("span", label), control);
const select = (name, labels, value) => h("select", { name, value }, Object.entries(labels).sort(([a], [b]) => !b - !a).map(([own, label]) => h("option", { value: own }, label)));

export function simulatedGames(project) {
  const job = jobPlace();
  const [controls, outcome, stale] = [h("div"), h("div.stack"), h("div.notice", { hidden: true }, h("p", "The deck has changed since these games were played."))];
  const lead = h("p.soft");
  const element = h("section.panel.stack", h("div", h("h2", "Simulated games"), lead), controls, job.element, stale, outcome);
  let drawnFor;

  function form({ modes, players, target }) {
    const numbers = (name, value) => h("input", { name, value, size: 8, required: true, pattern: NUMBERS, title: "One number, or several to compare, like 30, 60" });
    const lists = { target: ["targets", "Scores to reach", `${Math.round(target / 2)}, ${target}`], penalty: ["penalties", "Penalties for a miss", "1"] };
    const own = Object.entries(lists).filter(([option]) => modes.some((mode) => mode.options.includes(option)));
    const play = h("button.primary", "Play the games");
    const made = h("form.stack", { onsubmit: (event) => (event.preventDefault(), action(() => run(new FormData(made)))({ currentTarget: play })), onchange: check },
      h("fieldset", h("legend", "Ways to play"), h("div.modes", modes.map(({ name, about }) =>
        h("label.choice", h("input", { type: "checkbox", name: "modes", value: name, checked: true }), " ", h("b", capital(name)), h("span.soft.small", about))))),
      h("div.row.settings",
        players && field("Players or teams", h("input", { type: "number", name: "players", min: 2, max: players, value: Math.min(4, players), required: true })),
        own.map(([, [name, label, value]]) => field(label, numbers(name, value))),
        field("The players know", select("skill", SKILLS, "")), field("Games of each", select("games", GAMES, "2000")), play));

    /** A house rule is offered only while a way of playing has it. */
    function check() {
      const names = new FormData(made).getAll("modes");
      made.querySelector("[name=modes]").setCustomValidity(names.length ? "" : "Choose at least one way to play.");
      for (const [option, [name]] of own) made.elements[name].disabled = !modes.some((mode) => names.includes(mode.name) && mode.options.includes(option));
    }
    return made;
  }

  function run(given) {
    const list = (name) => [...new Set((given.get(name)?.match(/\d+/g) ?? []).map(Number))];
    const { version } = project.state;
    const body = { modes: given.getAll("modes"), targets: list("targets"), penalties: list("penalties"), skill: given.get("skill"), games: Number(given.get("games")), players: Number(given.get("players")) || undefined };
    return job.run("Playing", () => project.post("/balance/games", body), (result) => {
      kept.set(project, { result, version, title: drawnFor, sides: !body.players });
      showOutcome();
      outcome.firstChild.focus({ preventScroll: true });
      outcome.scrollIntoView({ block: "nearest" });
    });
  }

  function showOutcome() {
    const last = kept.get(project);
    const shown = last?.title === drawnFor && last;
    stale.hidden = !shown || shown.version === project.state.version;
    fill(outcome, shown && compared(shown.result, shown.sides));
  }

  return {
    element,
    show({ play, title }) {
      stale.hidden = !outcome.children.length || kept.get(project).version === project.state.version;
      if (drawnFor === title) return;
      drawnFor = title;
      lead.textContent = play ? "Cardsmith plays thousands of games with your deck, to show how long and how fair each set of house rules is."
        : "A quiz has no board or rules, so there is nothing to simulate. A deck with bands or six categories makes a board game.";
      fill(controls, play ? form(play) : h("a.button", { href: project.link("reading") }, "Change the game, under Reading"));
      showOutcome();
    },
    leave: job.cancel,
  };
}

function compared({ verdict, variants, fairest, chances }, sides) {
  const [longest, life] = [(each) => each.minutes.p90, (each) => each.fresh].map((figure) => roundUp(Math.max(...variants.map(figure))));
  const wide = variants.some(({ wins }) => wins.length < 3 || Math.max(...wins) > 0.5) ? 1 : 0.5;
  const axis = (most) => [0, most / 2, most].map(whole);
  const range = (low, high, show) => [...new Set([show(low), show(high)])].join("–");
  const closer = h("div.halves");
  const look = (index) => fill(closer, inDetail(variants[index], variants.length > 1));
  look(fairest ?? 0);
  return [
    h("div.notice.good", { tabindex: -1 }, h("p", h("b", verdict))),
    chart("House rules compared", variants, (each) => [capital(each.name), each === variants[fairest] && [" ", h("span.pill", "most even")]], [
      { title: "Length, in minutes", axis: axis(longest),
        marks: ({ minutes }) => [stretch(minutes.p10 / longest, minutes.p90 / longest), dot(minutes.p50 / longest)],
        text: ({ minutes }) => [h("b", whole(minutes.p50)), ` (${range(minutes.p10, minutes.p90, whole)})`] },
      { title: sides ? "Fairness: wins for red, or the players" : "Fairness: wins of each seat", axis: [0, wide / 2, wide].map(percent),
        marks: ({ wins }) => [level(1 / wins.length / wide), (sides ? wins.slice(0, 1) : wins).map((share) => dot(share / wide))],
        text: ({ wins, fairness }) => [h("b", sides ? percent(wins[0]) : range(Math.min(...wins), Math.max(...wins), percent)), fairness && ` ${fairness}`] },
      { title: "Deck life, before any repeat", axis: axis(life), marks: ({ fresh }) => bar(fresh / life), text: ({ fresh }) => h("b", counted(fresh, "game")) },
    ]),
    h("p.soft.small", "A line covers eight games in ten, and the dashes mark an even share of wins. ", chances),
    variants.length > 1 && h("div.row", field("A closer look at", h("select", { value: String(fairest ?? 0), onchange: (event) => look(event.target.value) }, variants.map((each, n) => h("option", { value: String(n) }, capital(each.name)))))),
    closer,
  ];
}

function inDetail({ verdict, setup, repeats, advice, histogram }, withVerdict) {
  const most = Math.max(...histogram.map((each) => each.share));
  return [
    h("div.stack", withVerdict && h("p", verdict), h("ul.advice", [repeats, ...advice].map((each) => h("li", each))), h("p.soft.small", setup)),
    chart("The share of games of each length", histogram, (each) => `${each.minutes} min`, [{ title: "Games", marks: (each) => bar(each.share / most), text: (each) => (each.share && each.share < 0.005 ? "under 1%" : percent(each.share)) }]),
  ];
}
