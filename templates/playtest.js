// The screens, and the buttons and keys that move between them. Deck text is only ever set as text.

const $ = (id) => document.getElementById(id);
const deck = JSON.parse($("deck").textContent);
const shelf = new Shelf(() => { $("no-storage").hidden = false; });
const isolated = (name) => `\u2068${name}\u2069`;
let session, question, revealed;
let shown; // the stamps of the round and of the question, as the screen shows them

/** A phrase in the testers' language, filled in as `words/phrasing.py` does it. */
function say(key, values = {}) {
  return deck.words[key].replace(/\{(\w+)(?::([^{}]*))?\}/g, (_, name, forms) => {
    const value = values[name];
    const text = typeof value === "number" ? `${value}`.replace(/\B(?=(\d{3})+$)/g, () => deck.thousands) : value;
    return forms ? forms.split("|")[value === 1 ? 0 : 1].replaceAll("#", () => text) : text;
  });
}

function fill(element, runs, field = element.id) {
  element.replaceChildren(...nodesOf(runs, deck.inserts));
  element.dir = question.rtl?.includes(field) ? "rtl" : "ltr";
  element.lang = deck.language;
  element.classList.toggle("long", plain(runs).length > 160);
  return element;
}

function showOnly(screen) {
  for (const id of ["welcome", "card", "done"]) $(id).hidden = id !== screen;
  for (const id of ["switch", "meter", "controls"]) $(id).hidden = screen === "welcome";
}

function welcome() {
  session = undefined;
  $("testers").replaceChildren(...shelf.read("testers", []).map((tester) => {
    const theirs = new Session(tester, deck.questions, shelf);
    const done = theirs.done().length;
    const button = document.createElement("button");
    button.textContent = [
      say("carry_on", { name: isolated(tester.name) }),
      done && say("done_so_far", { count: done }),
      theirs.hasUnsaved() && say("not_saved"),
    ].filter(Boolean).join(" · ");
    button.onclick = () => begin(tester);
    return button;
  }));
  $("name-label").textContent = say($("testers").firstChild ? "someone_new" : "your_name");
  $("name").value = "";
  askAboutNamesake("");
  showOnly("welcome");
  $("name").focus({ preventScroll: true }); // on a button, a stray Enter would choose someone else
}

function askAboutNamesake(name) {
  $("namesake").hidden = !name;
  $("namesake").textContent = say("namesake", { name: isolated(name) });
  $("start").textContent = name ? say("different", { name: isolated(name) }) : say("start");
}

function signIn() {
  const name = oneLine($("name").value) || say("tester");
  const known = shelf.read("testers", []).some((t) => t.name.toLowerCase() === name.toLowerCase());
  if (known && $("namesake").hidden) askAboutNamesake(name);
  else begin(newTester(name));
}

function begin(tester) {
  shelf.write("testers", [tester, ...shelf.read("testers", []).filter((t) => t.code !== tester.code)]);
  session = new Session(tester, deck.questions, shelf);
  $("switch").textContent = say("switch", { name: isolated(tester.name) });
  ask(session.next());
}

/** Shows a question, or the last screen if there is none. */
function ask(next, status = "") {
  [question, revealed] = [next, false];
  shown = { round: session.stamp(), question: next && session.stamp([next]) };
  const done = session.done();
  Object.assign($("progress"), { max: deck.questions.length, value: done.length });
  $("count").textContent = say("count", { count: done.length, total: deck.questions.length });
  $("status").textContent = status;
  $("undo").disabled = !session.latest();
  $("save").disabled = !session.reported().length;
  $("save").classList.toggle("primary", !question);
  $("reveal").hidden = $("flag").hidden = !question;
  $("right").hidden = $("wrong").hidden = $("back").hidden = true;
  showOnly(question ? "card" : "done");
  if (question) showFront();
  else showScore(done.map((q) => session.markOf(q)));
  $(question ? "card" : "done").focus({ preventScroll: true });
  scrollTo(0, 0);
}

function showFront() {
  $("category").textContent = question.category ?? "";
  fill($("question"), question.question);
  const choices = (question.choices ?? []).map((runs, place) => {
    const item = document.createElement("li");
    item.append(fill(document.createElement("bdi"), runs, `choice ${place}`));
    return item;
  });
  $("choices").replaceChildren(...choices);
  $("choices").dir = $("question").dir;
  for (const id of ["answer", "note"]) fill($(id), []);
}

function showScore(marks) {
  const right = marks.filter((mark) => mark.result === "right").length;
  const flagged = marks.filter((mark) => mark.flag).length;
  $("score").textContent = say(flagged ? "score_flagged" : "score", { right, flagged, total: marks.length - flagged });
}

function reveal() {
  if (!question || revealed) return;
  revealed = true;
  fill($("answer"), question.answer);
  fill($("note"), question.note ?? []);
  $("choices").children[question.key - 1]?.classList.add("key");
  $("right").hidden = $("wrong").hidden = $("back").hidden = false;
  $("reveal").hidden = true;
  $("back").focus({ preventScroll: true });
  $("back").scrollIntoView({ block: "nearest" });
}

/** Moves on if another tab has changed this tester's marks, and says whether it had. */
function catchUp() {
  if (!session || $("flagging").open) return false;
  session.load();
  if (session.stamp() === shown.round) return false;
  ask(session.next(), say("caught_up"));
  return true;
}

function mark(verdict) {
  session.mark(question, verdict);
  ask(session.next(), verdict.flag ? say(`flagged_${verdict.flag}`) : "");
}

function undo() {
  const undone = session.latest();
  if (!undone) return;
  const { result, comment } = session.markOf(undone);
  session.mark(undone, {});
  ask(undone, say(comment ? "undone_comment" : "undone"));
  if (result) reveal();
}

function flag() {
  if (!question) return;
  const draft = session.draftOf(question);
  $("flag-form").elements.flag.value = draft.flag ?? "unclear";
  $("comment").value = draft.comment ?? "";
  $("overtaken").hidden = true;
  $("flagging").showModal();
  // On a touch screen the keyboard would cover the two choices.
  if (!matchMedia("(pointer: coarse)").matches) $("comment").focus();
}

function flagForm() {
  return { flag: $("flag-form").elements.flag.value, comment: $("comment").value };
}

/** Asks once more before a flag replaces what another tab has marked meanwhile. */
function sendFlag() {
  session.load();
  const stamp = session.stamp([question]);
  if (stamp !== shown.question && session.isDone(question)) {
    shown.question = stamp;
    $("overtaken").hidden = false;
    return;
  }
  $("flagging").close();
  mark(flagForm());
}

function save() {
  if ($("save").disabled) return;
  const words = `${deck.title.slice(0, 30)} ${session.tester.name}`.toLowerCase().match(/[\p{L}\p{M}\p{N}]+/gu);
  const link = document.createElement("a");
  link.download = `${["results", ...words ?? [], session.tester.code, "round", session.round].join("-")}.csv`;
  link.href = URL.createObjectURL(new Blob([session.save()], { type: "text/csv;charset=utf-8" }));
  link.click();
  $("status").textContent = say("saved", { file: link.download });
}

const actions = {
  reveal, undo, flag, save,
  right: () => revealed && mark({ result: "right" }),
  wrong: () => revealed && mark({ result: "wrong" }),
};
/** A key or button meant for an outdated screen only brings it up to date. Saving is always safe. */
function act(name) {
  if (!catchUp() || name === "save") actions[name]();
}

const keys = {
  " ": "reveal", enter: "reveal", r: "right", arrowright: "right", w: "wrong", arrowleft: "wrong",
  u: "undo", backspace: "undo", f: "flag", s: "save",
};

// Right and Wrong take the place of Show answer, so a double tap would mark an answer unread.
let lastTap;
function isDoubleTap(tap) {
  const last = lastTap;
  lastTap = tap;
  return last && tap.detail > 1 && Math.hypot(tap.clientX - last.clientX, tap.clientY - last.clientY) < 20;
}

for (const id of ["reveal", "right", "wrong"]) $(id).onclick = (tap) => isDoubleTap(tap) || act(id);
for (const id of ["undo", "flag", "save"]) $(id).onclick = () => act(id);
// An answer's picture has no height until it has loaded.
$("back").addEventListener("load", () => $("back").scrollIntoView({ block: "nearest" }), true);
$("switch").onclick = welcome;
$("name").oninput = () => askAboutNamesake("");
$("sign-in").onsubmit = (event) => { event.preventDefault(); signIn(); };
$("cancel").onclick = () => $("flagging").close();
$("flag-form").onsubmit = (event) => { event.preventDefault(); sendFlag(); };
$("flagging").onclose = catchUp;
$("flag-form").oninput = () => session.keepDraft(question, flagForm());
// No key used in writing may close the form, or the rest of the comment would mark answers.
$("flagging").onkeydown = (event) => {
  event.stopPropagation();
  if (event.isComposing) return;
  const command = event.ctrlKey || event.metaKey;
  const writes = event.key === "Enter" ? !event.target.matches("button") : /^\S$/u.test(event.key);
  if (command && event.key === "Enter") {
    event.preventDefault();
    $("flag-form").requestSubmit();
  } else if (writes && !command) $("comment").focus();
};

addEventListener("keydown", (event) => {
  if (!session || $("flagging").open || event.ctrlKey || event.metaKey || event.altKey) return;
  // On a keyboard with another alphabet, a key counts as the Latin letter in its place.
  const key = /^[^\x00-\x7f]$/.test(event.key) ? event.code.replace("Key", "") : event.key;
  const action = keys[key.toLowerCase()];
  if (!action || (action === "reveal" && event.target.closest?.("button"))) return;
  event.preventDefault();
  if (!event.repeat) act(action);
});
for (const type of ["storage", "pageshow"]) addEventListener(type, catchUp);
addEventListener("beforeunload", (event) => {
  const hasUnsaved = (tester) => new Session(tester, deck.questions, shelf).hasUnsaved();
  if (shelf.unstored.size && shelf.read("testers", []).some(hasUnsaved)) event.preventDefault();
});

welcome();
