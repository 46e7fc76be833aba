// Questions: the deck as a list, beside the selected question's form and its real card.

import { Refusal } from "../api.js";
import { goOnInCleanWorkbook, offerRedeal } from "../dialogs.js";
import { counted, fill, h, latest, styles } from "../dom.js";
import { takeDrafts } from "../drafts.js";
import { action, empty, toast } from "../parts.js";
import { onDrop } from "./dropping.js";
import { cardView } from "./question-card.js";
import { questionForm } from "./question-form.js";
import { keyOf, questionList } from "./question-list.js";

/** For work that nobody waits on. The page says by itself when the server has stopped. */
const quietly = (promise) => promise?.catch((error) => {
  if (!(error instanceof Refusal)) throw error;
  if (!error.stopped) toast(error.message, { error: true });
});

export default async function (project, query) {
  const list = questionList((row) => quietly(select(row.at)), () => form?.focus());
  const card = cardView(project);
  const [notices, summary, place] = [h("div.stack"), h("p.soft"), h("div.form")];
  const unfinished = new Set(); // forms that were left with typing that is not handed in yet
  let form = null;
  let turn = 0;
  let left = false;
  let checked = null;
  await Promise.all([list.load(project), styles(import.meta.url)]);

  const host = {
    toList: () => list.box.focus(),
    moved: (which) => which === form && list.mark(form.at),
    showCard(which, request) {
      if (which !== form) return;
      if (request) card.show(request.at, request.typed, request.tell);
      else card.clear("This row is on no card.");
    },
    inTrouble(which) {
      if (left) toast("Something that you typed could not be taken in. It is waiting under Questions.", { error: true });
      else if (which !== form) put(which);
    },
    gone(which) {
      unfinished.delete(which);
      if (which !== form) return;
      const near = list.rows.find((row) => which.at && row.at.sheet === which.at.sheet && row.at.row >= which.at.row) ?? list.rows.at(-1);
      quietly(near ? select(near.at) : put(null));
    },
    add: (values) => startNew(values),
    async added(which, at, group) {
      unfinished.delete(which);
      await project.update();
      if (left) return toast("Your new question was added.", { action: h("button", { onclick: action(project.undo) }, "Undo") });
      if (which !== form) return;
      await list.load(project);
      list.mark(at);
      await startNew({ group }, true);
      toast("Added. Here is a blank card for the next one.", { action: h("button", { onclick: action(() => select(at)) }, "Show it") });
    },
  };

  function put(next) {
    const old = form;
    form = next;
    if (old?.unsent()) {
      unfinished.add(old);
      if (!old.troubled) quietly(old.commit());
    }
    fill(place, form?.element ?? empty("No questions yet", "Add the first one, or fill in the spreadsheet: see “Files”, at the top."));
    if (form) form.showCard();
    else card.clear();
    if (form?.at) list.mark(form.at);
  }

  const waiting = (test) => [form, ...unfinished].find((each) => each?.unsent() && test(each));

  async function select(at) {
    const mine = ++turn;
    list.mark(at);
    const kept = waiting((each) => each.at && keyOf(each.at) === keyOf(at));
    const entry = kept ? null : await project.post("/questions/entry", { at });
    if (mine === turn && (kept || entry)) put(kept ?? questionForm(project, host, entry));
  }

  async function startNew(values = {}, keepMark = false) {
    const mine = ++turn;
    const blank = await project.post("/questions/entry");
    if (mine !== turn) return;
    const calm = { ...blank.form, group: values.group ?? (list.filter.value.startsWith("g") ? list.filter.value.slice(1) : "") };
    const kept = !values.question && waiting((each) => each.isNew);
    put(kept || questionForm(project, host, blank, { seen: blank.form, calm, values: { ...calm, ...values } }));
    if (!keepMark) list.mark(null);
    form.focus();
  }

  async function flush(finishing = false) {
    const forms = [...new Set([form, ...unfinished])].filter((each) => each?.unsent());
    return !(await Promise.all(forms.map((each) => (finishing ? each.finish() : each.commit())))).includes(false);
  }

  const refresh = latest(async () => {
    await list.load(project);
    if (form) await form.sync();
    else if (list.rows.length) await select(list.rows[0].at);
  });

  let noticed = "";
  function onState(state) {
    summary.textContent = [state.game?.title, counted(state.cards, "card"), state.spares > 0 && counted(state.spares, "spare")].filter(Boolean).join(" · ");
    deal.hidden = !state.questions;
    const unread = state.unclear || (!state.questions && !state.blank);
    if (noticed !== (noticed = JSON.stringify([state.unwritable, state.errors, unread, state.refusal]))) {
      fill(notices,
        unread ? h("div.notice.warning", h("p", state.unclear ? "This sheet can be read in more than one way." : state.refusal), h("a.button", { href: project.link("reading") }, "See how it is read"))
          : state.errors > 0 && state.questions > 0 && h("div.notice.warning", h("p", `${counted(state.errors, "error")} must be settled before printing.`), h("a.button", { href: project.link("problems") }, "Work through them")),
        state.unwritable.length > 0 && state.questions > 0 && h("div.notice", h("p", `Cardsmith can print from ${state.unwritable.join(" and ")}, but cannot change that kind of file.`),
          h("button", { onclick: action(() => goOnInCleanWorkbook(project)) }, "Go on in a clean workbook")));
    }
    if (checked !== (checked = state.checked)) {
      quietly(project.get("/questions/flagged").then(list.flag));
      quietly(form?.sync());
    }
  }

  const deal = h("button.plain", { onclick: () => offerRedeal(project) }, "Deal afresh…");
  const add = h("button", { onclick: action(() => startNew()) }, "+ Add a question");
  const element = h("div.questions",
    h("div.top", h("h1", "Questions"), summary, deal, add, h("a.button.primary", { href: project.link("print") }, "Print →")),
    notices,
    h("div.columns", h("div.listing", list.search, h("div.pickers", list.filter, list.order), list.box, list.count), place, card.element));

  const dropOn = (field) => ([first, second]) => second
    ? toast("Nothing was added: drop one picture at a time. If your sheet names them, copy them all into its folder (see “Files”, at the top).", { error: true })
    : first && form && quietly(form.setPicture(field, first[1]));
  onDrop(place, dropOn("picture"));
  for (const side of card.sides) onDrop(side.element, dropOn(side.field));
  const whenHidden = () => document.hidden && quietly(flush());
  document.addEventListener("visibilitychange", whenHidden);
  const stops = [project.watch(onState), project.beforeActing(flush), () => document.removeEventListener("visibilitychange", whenHidden)];
  onState(project.state);

  return {
    element,
    refresh: () => quietly(refresh()),
    shown() {
      const asked = ({ id, at }) => (query.id ? id === query.id : at.row === Number(query.row) && (at.sheet ?? "") === (query.sheet ?? "").replace(/^null$/, "") && at.file === (query.file ?? at.file));
      const holdsTheLine = ({ at }) => !at.sheet && at.file === query.file && at.row <= Number(query.row); // in a document
      const wanted = list.rows.find(asked) ?? list.rows.findLast(holdsTheLine);
      for (const draft of takeDrafts(project)) {
        put(questionForm(project, host, draft.entry, draft));
        quietly(form.commit());
      }
      if (wanted) quietly(select(wanted.at).then(() => form?.focus()));
      else if (form) return;
      else if (list.rows.length) quietly(select(list.rows[0].at));
      else if (!project.state.blank) put(null);
      else quietly(startNew());
    },
    leave() {
      left = true;
      quietly(flush(!location.hash.startsWith(project.link("questions"))));
      stops.forEach((stop) => stop());
    },
  };
}
