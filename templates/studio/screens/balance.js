// Balance: how the questions are spread, what playtesters made of them, and how the game would play.

import { counted, fill, h, latest, styles, written } from "../dom.js";
import { action, busy, empty, failed, heading, toast } from "../parts.js";
import { simulatedGames } from "./balance_games.js";
import { playtests } from "./balance_playtest.js";
import { bar, chart, dot, figures, percent, PERCENTS, stretch, wanted, whole } from "./charts.js";
import { onDrop } from "./dropping.js";
import { keepingFocus } from "./keep_focus.js";

await styles(import.meta.url);

const MOST_BARS = 12;
const panel = (title, ...rest) => h("section.panel.stack", h("h2", title), rest);
const named = ({ label }) => h("bdi", label);

export default async function (project) {
  const [top, charts, moves] = [h("div"), h("div.charts"), h("section.panel.stack", { tabindex: -1, hidden: true })];
  const [tests, games] = [playtests(project), simulatedGames(project)];
  const body = h("div.stack", charts, tests.element, moves, games.element);
  const element = h("div.balance", top, body);
  onDrop(element, tests.add);

  function draw(data) {
    const { errors } = project.state;
    const link = (screen, label) => h("a.button.primary", { id: "onward", href: project.link(screen) }, label);
    body.hidden = !data;
    if (!data) return fill(top, heading("Balance"), empty("Nothing to balance yet", "Once there are questions, this shows how they are spread and how the game would play.", errors ? link("reading", "See how the file was read") : link("questions", "Write a question")));
    fill(top, heading("Balance", "Is the game even, and the right length? All of this is optional.", link("design", "On to Design →")),
      errors > 0 && h("div.notice.warning", h("p", "Rows with errors are not counted here."), h("a", { href: project.link("problems") }, "Mend them")));
    fill(charts, spread(data), data.difficulties.length > 0 && declared(data), data.measured && measured(data));
    tests.show(data);
    games.show(data);
  }

  async function propose(data) {
    moves.hidden = !data?.measured;
    if (moves.hidden) return;
    if (!moves.children.length) fill(moves, h("h2", "Rebalancing"), busy("Working out the moves…"));
    const found = await project.get("/balance/moves");
    const apply = action(async () => {
      await project.change("/balance/moves", { fix: found.fix });
      toast(`Moved ${counted(found.count, "question")}.`, { action: h("button", { onclick: action(project.undo) }, "Undo") });
    });
    keepingFocus(() => fill(moves, rebalancing(found, apply)), moves);
  }

  const refresh = latest(async () => {
    try {
      const data = await project.get("/balance");
      keepingFocus(() => draw(data));
      await propose(data);
    } catch (error) {
      fill(top, heading("Balance"), failed(error));
    }
  });

  const first = await project.get("/balance");
  draw(first);
  propose(first).catch((error) => fill(moves, failed(error)));
  return { element, refresh, leave: () => [tests, games].forEach((each) => each.leave()) };
}

/** The first few rows, and a table of them all if there are more. */
function capped(rows, draw, headings, cells) {
  return [draw(rows.slice(0, MOST_BARS)), rows.length > MOST_BARS && figures(`All ${whole(rows.length)}`, headings, rows.map(cells))];
}

function spread({ piles, noun, advice, play }) {
  if (!play && piles.length < 2) {
    return panel("The spread", h("p.soft", `${counted(piles[0].count, "question")}, all of one kind. With a Category column in your sheet, their spread is charted here.`));
  }
  const most = piles.reduce((high, each) => Math.max(high, each.wanted), 1);
  const title = `Questions by ${noun}`;
  return panel(title, play && h("p.soft", advice), capped(piles, (rows) =>
    chart(title, rows, (pile) => [named(pile), pile.rolls && h("span.soft.small", ` ${pile.rolls}`)], [{
      title: "Questions",
      marks: (pile) => [pile.wanted > pile.count && wanted(pile.wanted / most), bar(pile.count / most, pile.colour)],
      text: (pile) => [h("b", whole(pile.count)), pile.wanted > pile.count && ` of ${whole(pile.wanted)}`],
    }]), ["Category", "Questions"], (pile) => [named(pile), whole(pile.count)]));
}

function declared({ piles, difficulties, noun, difficulty_advice: advice }) {
  const totals = difficulties.map((label, n) => ({ label, count: piles.reduce((sum, pile) => sum + pile.difficulties[n], 0) }));
  const most = totals.reduce((high, each) => Math.max(high, each.count), 1);
  return panel("Questions by difficulty", advice && h("p.soft", advice),
    capped(totals, (rows) => chart("Questions by difficulty", rows, named, [{ title: "Questions", marks: (row) => bar(row.count / most), text: (row) => h("b", whole(row.count)) }]),
      ["Difficulty", "Questions"], (row) => [named(row), whole(row.count)]),
    piles.length > 1 && difficulties.length <= MOST_BARS && figures(`In each ${noun}`, ["", ...difficulties], piles.map((pile) => [named(pile), ...pile.difficulties.map(whole)])));
}

function measured({ rates, level_rates: levels, measured: [verdict, advice] }) {
  const said = (row) => (row.asked ? [h("b", percent(row.rate)), ` of ${whole(row.asked)}`, h("span.unseen", ` answers; probably ${row.interval.map(percent).join(" to ")}`)] : "not tested");
  const plot = (rows) => capped(rows, (some) => chart("The share of right answers", some, named, [{
    title: "Right answers", axis: PERCENTS, text: said,
    marks: (row) => row.asked > 0 && [stretch(...row.interval), dot(row.rate, row.colour)],
  }]), ["", "Right answers"], (row) => [named(row), said(row)]);
  return panel("How often testers were right", h("p.soft", verdict), plot(rates), levels.length > 0 && plot(levels),
    h("p.soft.small", "The line shows where the true share probably lies. ", advice));
}

function rebalancing({ verdict, fix, before, after, moves, count }, apply) {
  const column = (title, levels) => ({
    title, axis: PERCENTS,
    marks: (n) => levels[n].tested > 0 && [stretch(levels[n].low, levels[n].high), dot(levels[n].rate)],
    text: (n) => (levels[n].tested ? [h("b", `${Math.round(100 * levels[n].low)}–${percent(levels[n].high)}`), levels[n].misbanded > 0 && `, ${whole(levels[n].misbanded)} misplaced`] : "not tested"),
  });
  return [
    h("div.lead", h("div", h("h2", "Rebalancing"), h("p.soft", verdict)), fix && h("button.primary", { id: "rebalance", onclick: apply }, `Move ${counted(count, "question")}`)),
    fix && [
      chart("Right answers, before and after the moves", before.map((_, n) => n), (n) => named(before[n]), [column("Now", before), column("After the moves", after)]),
      h("p.soft.small", "Each line covers the share of right answers for nine questions in ten. The shorter it is, the more alike they are."),
      figures(count > moves.length ? `The first ${moves.length} moves` : "The moves", ["Question", "Right", "From", "To"],
        moves.map((each) => [written("div", each.question), `${whole(each.correct)} of ${whole(each.asked)}`, h("bdi", each.from), h("bdi", each.to)])),
    ],
  ];
}
