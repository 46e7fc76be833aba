// Testers, what they have answered, and the file that they send back.

/** The browser's storage, which may refuse at any time; then values last until the page closes. */
class Shelf {
  constructor(onFailure) {
    this.onFailure = onFailure;
    this.unstored = new Map();
    this.write("check", true);
  }

  read(key, fallback) { return this.unstored.get(key) ?? this.stored(key, fallback); }

  stored(key, fallback) {
    try {
      const value = JSON.parse(localStorage.getItem(`cardsmith-playtest-1:${key}`));
      return value?.constructor === fallback.constructor ? value : fallback;
    } catch {
      return fallback;
    }
  }

  write(key, value) {
    try {
      localStorage.setItem(`cardsmith-playtest-1:${key}`, JSON.stringify(value));
      this.unstored.delete(key);
    } catch {
      this.unstored.set(key, value);
      this.onFailure();
    }
  }
}

/** A name with a random code, so that two friends with one name stay two testers. */
function newTester(name) {
  const letters = "abcdefghjkmnpqrstuvwxyz23456789";
  const bytes = crypto.getRandomValues(new Uint8Array(6));
  return { name, code: Array.from(bytes, (byte) => letters[byte % letters.length]).join("") };
}

function scramble(text) {
  let hash = 0x811c9dc5;
  for (let at = 0; at < text.length; at++) {
    hash = Math.imul(hash ^ text.charCodeAt(at), 0x2c1b3c6d);
    hash ^= hash >>> 15;
  }
  return Math.imul(hash, 0x297a2d39) >>> 0;
}

/** A code that changes with the questions, and with the results that the deck has taken in. */
function roundOf(questions) {
  return scramble(questions.map((q) => `${q.wording} ${q.id} ${q.asked}`).join()).toString(36);
}

/**
 * One tester's way through this page's questions.
 *
 * Marks are stored by id and wording, not by page, so another page from the same deck skips what
 * is done and asks again what has been edited. Storage is read before each change, because the
 * page may be open twice. A round is one exported page; a mark names the round that made it.
 */
class Session {
  constructor(tester, questions, shelf) {
    this.tester = tester;
    this.shelf = shelf;
    this.round = roundOf(questions);
    this.order = questions
      .map((question) => ({ question, lot: scramble(`${tester.code} ${question.id}`) }))
      .sort((a, b) => a.question.asked - b.question.asked || a.lot - b.lot)
      .map(({ question }) => question);
    this.load();
  }

  /** Takes the later of each mark: another tab may have stored some while this one could not. */
  load() {
    const name = `marks:${this.tester.code}`;
    this.marks = this.shelf.stored(name, {});
    for (const [key, mark] of Object.entries(this.shelf.unstored.get(name) ?? {})) {
      if (!(this.marks[key]?.time > mark.time)) this.marks[key] = mark;
    }
  }

  store() { this.shelf.write(`marks:${this.tester.code}`, this.marks); }
  key(question) { return `${question.wording} ${question.id}`; }
  markOf(question) { return this.marks[this.key(question)] ?? {}; }
  isDone(question) { return Boolean(this.markOf(question).result || this.markOf(question).flag); }
  done() { return this.order.filter((question) => this.isDone(question)); }
  next() { return this.order.find((question) => !this.isDone(question)); }

  /** What a file lists: all that is done, and the undone that an earlier file may hold. */
  reported() { return this.order.filter((q) => this.isDone(q) || this.markOf(q).saved); }
  hasUnsaved() { return this.reported().some((q) => this.markOf(q).saved !== this.markOf(q).time); }

  /** Each change is later than the one before, even if the clock is put back. */
  mark(question, verdict) {
    this.load();
    const time = Object.values(this.marks).reduce((t, m) => Math.max(t, m.time + 1), Date.now());
    this.marks[this.key(question)] = { ...verdict, time, round: this.round, saved: this.markOf(question).saved };
    this.store();
  }

  /** The question that Undo would take back: the latest done in this round. */
  latest() {
    const ours = this.done().filter((question) => this.markOf(question).round === this.round);
    return ours.sort((a, b) => this.markOf(b).time - this.markOf(a).time)[0];
  }

  /** Differs after any change to the marks of these questions. */
  stamp(questions = this.order) { return questions.map((question) => this.markOf(question).time).join(); }

  /** What was last put in a question's flag form, sent or not. Only a mark reaches the file. */
  draftOf(question) { return this.shelf.read(this.draftKey(question), {}); }
  keepDraft(question, draft) { this.shelf.write(this.draftKey(question), draft); }
  draftKey(question) { return `draft:${this.tester.code}:${this.key(question)}`; }

  /** The text of the results file. */
  save() {
    this.load();
    const rows = [["Tester", "ID", "Result", "Flag", "Comment", "Question", "Answer", "Time", "Wording"]];
    for (const question of this.reported()) {
      const mark = this.markOf(question);
      mark.saved = mark.time;
      rows.push([
        asText(`${this.tester.name} (${this.tester.code})`),
        asText(question.id),
        this.isDone(question) ? mark.result ?? "" : "undone",
        mark.flag ?? "",
        asText(mark.comment ?? ""),
        ...(question.plain ?? [question.question, question.answer].map(plain)).map((text) => asText(text)),
        new Date(mark.time).toISOString(),
        question.wording,
      ]);
    }
    this.store();
    return "\ufeff" + rows.map((row) => row.map(quoted).join(",") + "\r\n").join("");
  }
}

function plain(runs) { return runs.map(([text]) => text).join(""); }
function oneLine(text) { return text.replace(/[\s\x00-\x1f]+/g, " ").trim(); }
function quoted(text) { return /[",;]/.test(text) ? `"${text.replaceAll('"', '""')}"` : text; }

/**
 * Puts an apostrophe before whatever a spreadsheet might take for a formula, a number or a date.
 * In some countries Excel also starts a new cell at each semicolon. The importer undoes both.
 */
function asText(text) {
  const line = oneLine(text).replace(/(; ?)(?=[=+\-@'"])/g, "$1'");
  return /^(\P{L}|\p{L}{3,}[ ./-]*\d|(true|false)$)/iu.test(line) ? `'${line}` : line;
}
