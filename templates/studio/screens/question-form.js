// One question's form. What is typed is kept in the browser at once, and handed in at each pause.
//
// `seen` is the entry as the server last gave it, which is how it tells a clash from an edit.
// `calm` is what the controls held at that moment, so a control that holds anything else is unsent.

import { Refusal } from "../api.js";
import { goOnInCleanWorkbook } from "../dialogs.js";
import { direction, fill, h, written } from "../dom.js";
import { draftPlace, noteAdded, textsOf, wasAdded } from "../drafts.js";
import { action, finding, rivals, toast } from "../parts.js";
import { fileInput } from "./dropping.js";

const PAUSE = 900; // milliseconds
const GAP = /(^| \/) *\/ | \/ *$/; // one of several right choices is being retyped
const TEXTS = ["question", "answer", "note", "group"];
const NAMES = { question: "Question", answer: "Answer", note: "Note", wrong: "Wrong choices", picture: "Front picture", answer_picture: "Back picture" };
const tidy = (text) => text.normalize().trim().replace(/[^\S\n]+/g, " ");
const same = (one, other) => JSON.stringify(one) === JSON.stringify(other);
const asSet = (texts) => texts.map(tidy).filter(Boolean).sort();

/** An entry with no `at` is a new question. `host` is the screen: see questions.js. */
export function questionForm(project, host, entry, draft) {
  const mark = Math.random().toString(36).slice(2);
  const kept = draftPlace(project, mark);
  const isNew = !entry.at;
  let origin = draft?.origin ?? mark;
  const locked = () => isRow() && project.state.unwritable.includes(entry.at.file);
  const isRow = () => Object.keys(seen.cells).length > 0;
  let seen = structuredClone(draft?.seen ?? entry.form);
  let calm = structuredClone(draft?.calm ?? seen);
  let values = structuredClone(draft?.values ?? seen);
  let timer;
  let queue = Promise.resolve(true);
  let troubled = false;

  const [head, fields, pictures, findings] = ["div.titled", "div.stack", "div.row", "div.stack"].map((name) => h(name));
  const trouble = h("div.stack", { role: "alert" });
  const fit = h("div.stack", { role: "status" });
  const element = h("form.stack.editor", { "aria-label": "The selected question", onsubmit: (event) => event.preventDefault(), onfocusout: onBlur }, head, trouble, fields, pictures, findings, fit);
  const unsent = () => !same(values, calm) && (!isNew || textsOf(values).length > 0);
  const inTurn = (work) => (queue = queue.catch(() => {}).then(work));

  // The controls

  function control(label, get, set, { tag = "textarea", ...more } = {}, ...children) {
    const input = h(tag, { rows: tag === "textarea" ? 1 : null, "aria-label": label, readonly: locked(), ...more }, children);
    input.show = () => {
      if (input.value !== get()) input.value = get();
      input.dir = direction(input.value);
    };
    input.addEventListener("input", () => (set(input.value), input.show(), changed()));
    input.addEventListener("keydown", (event) => {
      if (event.key === "Escape") host.toList();
      if (event.key !== "Enter" || event.shiftKey || event.altKey || event.isComposing || tag === "select") return;
      event.preventDefault();
      if (!isNew) return commit();
      if (values.answer.trim()) action(add)();
      else fields.querySelector("[aria-label=Answer]").focus();
    });
    input.show();
    return input;
  }

  const text = (name, label, ...more) => control(label, () => values[name], (value) => (values[name] = value), ...more);
  const field = (label, ...controls) => h("label.field", h("span", label), controls);

  function groupField() {
    const { groups, game } = project.state;
    const label = game?.noun === "band" ? "Band" : "Category";
    if (!groups.length) return field(label, text("group", label, { tag: "input", placeholder: game && "A topic, which gets its own colour" }));
    values.group ||= calm.group = groups[0].key;
    return field(label, text("group", label, { tag: "select" }, groups.map(({ key, label }) => h("option", { value: key }, label))));
  }

  function choiceFields() {
    const cells = Math.max(values.wrong.length, entry.most_wrong);
    const swap = (n) => () => {
      [values.answer, values.wrong[n]] = [values.wrong[n], values.answer];
      showValues();
      changed();
      if (!isNew) commit();
    };
    const put = (n) => (value) => (values.wrong = Array.from({ length: Math.max(n + 1, values.wrong.length) }, (_, m) => (m === n ? value : (values.wrong[m] ?? ""))));
    return cells > 0 && h("fieldset.field", h("legend", NAMES.wrong), Array.from({ length: cells }, (_, n) =>
      h("div.choice-row", control(`Wrong choice ${n + 1}`, () => values.wrong[n] ?? "", put(n), { placeholder: "None" }),
        h("button.plain", { type: "button", title: "Make this the answer", "aria-label": `Make wrong choice ${n + 1} the answer`, onclick: swap(n) }, "⇅"))));
  }

  function drawFields() {
    const focused = fields.contains(document.activeElement) && document.activeElement.ariaLabel;
    const cell = (column) => {
      const label = entry.titles[column] || `Column ${column}`;
      const faulty = entry.findings?.some((each) => each.locations.some((at) => at.row === entry.at.row && at.column === column));
      return field(label, control(label, () => values.cells[column], (value) => (values.cells[column] = value), { "aria-invalid": faulty }));
    };
    fill(fields, isRow() ? Object.keys(values.cells).map(cell) : [
      field(NAMES.question, text("question", NAMES.question, { class: "long" })),
      field(NAMES.answer, text("answer", NAMES.answer)),
      choiceFields(),
      field(NAMES.note, text("note", NAMES.note, { placeholder: "Shown under the answer" })),
      groupField(),
      isNew && h("div.row", h("button.primary", { type: "button", onclick: action(add) }, "Add to the deck"), h("button", { type: "button", onclick: giveUp }, "Cancel")),
    ]);
    if (focused) [...fields.querySelectorAll("[aria-label]")].find((each) => each.ariaLabel === focused)?.focus();
  }

  const showValues = () => fields.querySelectorAll("textarea, input, select").forEach((each) => each.show());

  function drawRest() {
    const title = isNew ? "A new question" : { card: `Card ${entry.card}`, spare: "A spare", broken: "A row with an error", cut: "Not in use" }[entry.state];
    const about = { spare: "It is on no card until there are enough questions to fill one.", broken: !locked() && "Mend it, then press Enter.", cut: "Its status keeps it out of the deck." }[entry.state];
    const editable = !isNew && !locked();
    keepingFocus(head, h("div", h("h2", title, " ", entry.cell && h("span.cell", entry.cell)), about && h("p.soft.small", about)),
      editable && (entry.state === "cut" ? button("Bring it back", bringBack)
        : h("button", { type: "button", title: "Take it out of the deck. It stays in the sheet, marked Cut.", onclick: action(cut) }, "Cut")));
    keepingFocus(pictures, editable && !isRow() && ["picture", "answer_picture"].map((name) => entry.pictures[name]
      ? h("span.pictured", h("span.soft", name === "picture" ? "Front" : "Back"), written("span", entry.pictures[name]), h("button.plain", { type: "button", "aria-label": `Remove the ${NAMES[name].toLowerCase()}`, onclick: action(() => setPicture(name)) }, "×"))
      : h("label.button.small", `+ ${NAMES[name]}`, fileInput({ accept: "image/*" }, ([[, file]]) => action(() => setPicture(name, file))()))));
    const apply = (fix) => h("button.small", { type: "button", onclick: action(async () => (await commit()) && project.applyFix(fix)) }, fix.label);
    keepingFocus(findings, entry.findings?.slice(0, 4).map((each) => finding({ ...each, cells: [] }, h("div.row", each.fixes.filter((fix) => !fix.by_hand).slice(0, 3).map(apply)))));
    if (isRow()) element.insertBefore(findings, fields);
    else element.insertBefore(findings, fit);
  }

  function keepingFocus(place, ...content) {
    const stops = () => [...place.querySelectorAll("button, input")];
    const had = stops().indexOf(document.activeElement);
    fill(place, content);
    if (had >= 0) (stops()[had] ?? fields.querySelector("textarea")).focus();
  }

  // The card

  function tellFit({ findings: faults, room }) {
    const near = Object.entries(room).map(([name, left]) =>
      h("div.notice.warning", h("p", h("b", `The ${name === "question" ? "front" : "back"} is nearly full. `), left ? `About ${left} more characters will fit.` : "Another word may not fit.")));
    const isOwn = (each) => each.ids.includes(entry.id); // a card may hold other questions too
    const told = [...faults.filter(isOwn).map((each) => ({ ...each, cells: [] })), ...faults.filter((each) => !isOwn(each))];
    const notes = [...told.slice(0, 3).map((each) => finding(each)), ...near];
    if (notes.map((each) => each.textContent).join("") !== fit.textContent) fill(fit, notes);
  }

  const showCard = () => host.showCard(form, isRow() ? null : { at: entry.at, typed: values, tell: tellFit });

  // Handing in

  function changed() {
    remember();
    showCard();
    clearTimeout(timer);
    const midway = isRow() || GAP.test(values.answer) || ["question", "answer"].some((name) => !values[name].trim()) || values.wrong.some((each, n) => !each.trim() && calm.wrong[n]);
    if (!isNew && !midway) timer = setTimeout(commit, PAUSE);
  }

  const remember = () => kept.keep(unsent() && { entry, seen, calm, values, origin });

  function onBlur(event) {
    if (!isNew && (unsent() || !troubled) && document.hasFocus() && !trouble.contains(event.relatedTarget) && !(isRow() && fields.contains(event.relatedTarget))) commit();
  }

  function complain(...content) {
    troubled = true;
    if (h("div", content).textContent !== trouble.textContent) fill(trouble, content);
    host.inTrouble(form);
    return false;
  }

  const button = (label, work) => h("button", { type: "button", onclick: action(work) }, label);

  /** Says why `request` was refused. If the sheet has no cell for it, offers to make it in a clean workbook. */
  function refused(error, request, ...buttons) {
    if (!(error instanceof Refusal) || error.stopped) throw error;
    const why = h("p", error.findings[0]?.message ?? error.message);
    if (!error.noCell || (isRow() && unsent())) return complain(h("div.notice.error", why, buttons)); // a row's typing is by column, and those differ there
    async function inClean(post, file) {
      const at = entry.at && (await post("/questions/entry", { at: { ...entry.at, file, unit: "" }, seen, id: entry.id }))?.at;
      const done = await request(post, at ?? entry.at);
      forget();
      return at ?? done;
    }
    const go = h("button.primary", { type: "button", onclick: action(() => goOnInCleanWorkbook(project, inClean)), title: "A new spreadsheet beside the old one, with the same cards" }, "Do it in a clean workbook");
    return complain(h("div.notice.warning", why, h("div.row", go, buttons)));
  }

  function revert() {
    values = structuredClone(calm);
    settled();
    drawFields();
    showCard();
    fields.querySelector("textarea").focus();
    return form.sync();
  }

  function settled() {
    troubled = false;
    fill(trouble);
    remember();
    return true;
  }

  /** Gives whether everything that was typed is now a pending edit. */
  const commit = () => inTurn(async () => {
    clearTimeout(timer);
    if (isNew) return true;
    if (!unsent()) return settled();
    const sent = structuredClone(values);
    const lacking = !isRow() && [["question", "picture"], ["answer", "answer_picture"]].find(([name, picture]) => !sent[name].trim() && !entry.pictures[picture]);
    if (lacking) return complain(h("div.notice.error", h("p", `The ${lacking[0]} cannot be empty.`), button("Put it back", revert)));
    const typed = () => ({ ...values, ...Object.fromEntries(TEXTS.filter((name) => values[name] === calm[name]).map((name) => [name, seen[name]])) });
    const request = (post, at) => post("/questions/edit", { at, seen, typed: typed(), mark });
    try {
      const answer = await request(project.post, entry.at);
      if (!answer.entry) {
        return complain(h("div.notice.warning", h("p", "This question is no longer in the sheet, but what you typed is still here."),
          !isRow() && button("Add it as a new question", () => (forget(), host.add(values))), button("Let it go", giveUp)));
      }
      if (answer.rivals.length) return complain(answer.rivals.map((rival) => choice(rival, answer.entry)));
      absorb(answer.entry, sent, true);
      project.update().catch(() => {});
      return settled();
    } catch (error) {
      if (error.stopped) return (timer = setTimeout(commit, 2 * PAUSE)) && false;
      return refused(error, request, button("Take back what I typed", revert));
    }
  });

  function choice({ field: name, mine, theirs }, now) {
    const part = (form) => (name in form ? form : form.cells);
    const keep = (isMine) => () => {
      for (const form of isMine ? [seen, calm] : [seen, calm, values]) part(form)[name] = structuredClone(part(now.form)[name]);
      settled();
      drawFields();
      showCard();
      fields.querySelector("textarea").focus();
      return commit();
    };
    return h("div.notice.warning", h("p", h("b", "This was changed elsewhere while you typed."), " Which should stay?"),
      rivals(["Typed here", mine, "Keep mine", keep(true)], ["In another tab, or the sheet", theirs, "Keep that one", keep(false)]));
  }

  /** Takes in the entry as it is now, around whatever has been typed since `sent`. */
  function absorb(now, sent, wasSent) {
    const reshaped = !same(Object.keys(now.form.cells), Object.keys(seen.cells));
    if (reshaped && !same(values, sent) && !wasSent) return;
    const slots = Math.max(values.wrong.length, entry.most_wrong);
    entry = now;
    if (reshaped) [seen, calm, values] = [0, 0, 0].map(() => structuredClone(now.form));
    const texts = [...TEXTS.map((name) => [name, (form) => form]), ...Object.keys(seen.cells).map((column) => [column, (form) => form.cells])];
    for (const [name, part] of reshaped ? [] : texts) {
      const [theirs, untouched] = [part(now.form)[name], part(values)[name] === part(sent)[name]];
      if (untouched && tidy(part(values)[name]) !== theirs) part(values)[name] = theirs;
      if (untouched || wasSent) [part(seen)[name], part(calm)[name]] = [theirs, part(untouched ? values : sent)[name]];
    }
    if (!reshaped && same(asSet(sent.wrong), asSet(now.form.wrong))) [seen.wrong, calm.wrong] = [sent.wrong.map(tidy), sent.wrong];
    else if (same(values.wrong, sent.wrong)) for (const form of [seen, calm, values]) form.wrong = [...now.form.wrong];
    if (reshaped || slots !== Math.max(values.wrong.length, entry.most_wrong)) drawFields();
    showValues();
    drawRest();
    host.moved(form);
    showCard();
  }

  const add = () => inTurn(addNow);

  async function addNow() {
    if (unsent() && wasAdded(origin)) {
      return complain(h("div.notice.warning", h("p", "This question has been added already, in another tab."),
        button("Let it go", giveUp), button("Add it again", () => ((origin = mark + Date.now()), add()))));
    }
    const request = (post) => post("/questions/add", { typed: values }).then((at) => (noteAdded(origin), at));
    const freeze = (readOnly) => fields.querySelectorAll("textarea, input").forEach((each) => (each.readOnly = readOnly));
    freeze(true); // later typing would belong to no question
    try {
      if (!unsent()) throw new Refusal({ error: "Write the question and its answer first." });
      const at = await request(project.post);
      forget();
      await host.added(form, at, values.group);
      return true;
    } catch (error) {
      return refused(error, request);
    } finally {
      freeze(false);
    }
  }

  /** As `commit`, but a new question that is whole is added. Half of one goes on waiting. */
  const finish = () => (isNew ? inTurn(() => !(kept.held() && values.question.trim() && values.answer.trim()) || addNow()) : commit());

  /** Hands in the typing, and then makes this change. Gives whether both were taken. */
  const change = async (request) => (await commit()) && request(project.change, entry.at).then(() => true, (error) => refused(error, request, button("Leave it", revert)));

  async function cut() {
    if (!(await change((post, at) => post("/questions/cut", { at, seen })))) return;
    toast("Cut. It stays in the sheet, marked Cut.", { action: h("button", { onclick: action(project.undo) }, "Undo") });
  }

  function bringBack() {
    values.cells[entry.status] = "";
    showValues();
    return commit();
  }

  async function setPicture(name, file) {
    if (isNew || isRow()) throw new Refusal({ error: isNew ? "Add the question first, then drop its picture on it." : "Mend this row first, then drop its picture on it." });
    const about = (at) => JSON.stringify({ at, seen, field: name, name: file?.name ?? "" });
    await change((post, at) => post("/questions/picture", new Blob([about(at), "\n", file ?? ""])));
  }

  function forget() {
    calm = structuredClone(values);
    settled();
  }

  const giveUp = () => (forget(), host.toList(), host.gone(form));

  const form = {
    element, isNew, commit, finish, setPicture, showCard, unsent,
    get at() { return entry.at; },
    get troubled() { return troubled; },
    focus: () => (fields.querySelector("[aria-invalid=true]") ?? fields.querySelector("textarea")).focus(),

    /** Follows the entry after the project has changed. */
    sync: () => inTurn(async () => {
      if (isNew) return showCard();
      const now = await project.post("/questions/entry", { at: entry.at, seen });
      if (now) absorb(now, structuredClone(calm), false);
      else if (!unsent()) host.gone(form);
    }),
  };

  drawFields();
  drawRest();
  remember();
  return form;
}
