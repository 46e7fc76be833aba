// The searchable table. Only a page of rows is in the document at once, so any deck stays quick.
// Every text reaches the document as a text node.

const PAGE = 50;
const byId = (id) => document.getElementById(id);
const data = JSON.parse(byId("data").textContent);
const collator = new Intl.Collator(undefined, { numeric: true });

// What a keyboard gives for the letters and signs that Unicode does not take apart.
const TYPED = new Map(Object.entries({
  "'": "‘’‚‛ʼʻ′´`", '"': "“”„‟«»″", "-": "‐‑‒–—―−", "/": "⁄",
  o: "ø", l: "ł", d: "đð", h: "ħ", i: "ı", t: "ŧ", n: "ŋ", σ: "ς", ae: "æ", oe: "œ", ss: "ß", th: "þ",
}).flatMap(([typed, signs]) => [...signs].map((sign) => [sign, typed])));
const typed = (text) => text.replace(/[^ -_a-~]/g, (sign) => TYPED.get(sign) ?? sign);
// Typed twice over, since taking apart both spoils signs (´) and uncovers letters (ǿ).
const plain = (text) => typed(typed(text).normalize("NFKD").toLowerCase()).replace(/[\p{M}\p{Cf}]/gu, "");

const questions = data.rows.map(
  ([id, cell, card, group, question, answer, choices, note, difficulty, asked, correct, kinds, styled], order) => ({
    id, cell, group, question, answer, choices, note, difficulty, asked, correct, kinds, styled, order,
    card: card || null,
    rate: asked ? correct / asked : null,
  }),
);
let matches = questions;
let sorting = { key: "order", direction: 1 };

function element(name, className, text) {
  const made = document.createElement(name);
  made.className = className;
  if (text !== undefined) made.textContent = text;
  return made;
}

// A field that is more than plain text comes as runs too.
function field(name, className, q, key) {
  const made = element(name, className);
  const runs = q.styled[key] ?? [[q[key]]];
  if (q[key] || q.styled[key]) made.append(...nodesOf(runs, data.inserts));
  made.dir = q.styled.rtl?.includes(key) ? "rtl" : "ltr";
  return made;
}

function tableRow(q) {
  const [label, colour] = data.groups[q.group];
  const group = element("td", "group");
  const chip = element("i", "chip");
  chip.style.background = colour;
  group.append(chip, label, element("small", "", q.difficulty));
  const question = field("td", "question", q, "question");
  question.append(field("small", "", q, "choices"));
  question.append(...q.kinds.map((kind) => element("span", "tag", kind)));
  const answer = field("td", "answer", q, "answer");
  answer.append(field("small", "", q, "note"));
  const rate = element("td", "rate", q.asked ? `${q.correct} of ${q.asked}` : "");
  const card = element("td", q.card ? "card dealt" : "card", q.card || "spare");
  const row = element("tr", "");
  row.append(card, group, question, answer, rate, element("td", "place", q.cell || q.id));
  return row;
}

function showMore(rows) {
  const body = byId("table").tBodies[0];
  body.append(...matches.slice(body.rows.length, body.rows.length + rows).map(tableRow));
  const count = (number) => number.toLocaleString("en-GB");
  const some = body.rows.length < matches.length;
  byId("more").hidden = !some;
  byId("shown").textContent =
    (matches.length < questions.length ? `${count(matches.length)} of ` : "") +
    `${count(questions.length)} question${questions.length === 1 ? "" : "s"}` +
    (some ? `; the first ${count(body.rows.length)} are shown` : "");
}

function searchText(q) {
  q.text ??= plain([q.question, q.answer, q.choices, q.note].join(" "));
  return q.text;
}

// A cell is found only by its whole name, with or without its sheet and its file.
function isAt(q, search) {
  q.place ??= plain(q.cell);
  return q.place === search || ["!", " · "].some((before) => q.place.endsWith(before + search));
}

function refresh() {
  const search = plain(byId("search").value).trim();
  const words = search.split(/\s+/).filter(Boolean);
  const group = byId("group").value;
  const kind = byId("kind").value;
  matches = questions.filter(
    (q) =>
      (group === "" || q.group === Number(group)) &&
      (kind === "" || (kind === "*" ? q.kinds.length > 0 : q.kinds.includes(kind))) &&
      (words.every((word) => searchText(q).includes(word)) || isAt(q, search)),
  );
  const { key, direction } = sorting;
  const compare = (a, b) => (typeof a === "string" ? collator.compare(a, b) : a - b);
  // Untested and spare questions have no value to sort by, and come last either way.
  matches.sort((a, b) => (a[key] === null) - (b[key] === null) || direction * compare(a[key], b[key]));
  byId("table").tBodies[0].replaceChildren();
  showMore(PAGE);
}

data.groups.forEach(([label], index) => byId("group").add(new Option(label, index)));
Object.entries(data.kinds).forEach(([kind, title]) => byId("kind").add(new Option(title, kind)));
byId("group").hidden = data.groups.length < 2;
byId("table").classList.toggle("untested", !questions.some((q) => q.asked));
for (const id of ["search", "group", "kind"]) byId(id).addEventListener("input", refresh);
byId("more").addEventListener("click", () => showMore(10 * PAGE));

const headings = document.querySelectorAll("th[data-sort]");
for (const heading of headings) {
  heading.addEventListener("click", () => {
    const key = heading.dataset.sort;
    sorting = { key, direction: sorting.key === key ? -sorting.direction : 1 };
    headings.forEach((other) => other.removeAttribute("aria-sort"));
    heading.setAttribute("aria-sort", sorting.direction > 0 ? "ascending" : "descending");
    refresh();
  });
}
addEventListener("beforeprint", () => {
  document.querySelectorAll("details").forEach((details) => (details.open = true));
});
refresh();
