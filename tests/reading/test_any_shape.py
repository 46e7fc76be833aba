"""One deck, written to real files in random shapes, always reads back the same."""

import csv
import random
from datetime import date

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from openpyxl import Workbook
from openpyxl.styles import PatternFill

from cardsmith.games.load import built_in
from cardsmith.ingest.cells import Cell, Merge
from cardsmith.ingest.read import read_book
from cardsmith.ingest.understand import understand
from cardsmith.model.deck import ImportOptions
from tests.reading.books import OWN, SIX, ask, bold, read, sheet

HEADERS = {
    "en": ("Question", "Answer", "Category", "Band", "Option"),
    "fi": ("Kysymys", "Vastaus", "Kategoria", "Väri", "Vaihtoehto"),
    "sv": ("Fråga", "Svar", "Kategori", "Färg", "Alternativ"),
    "de": ("Frage", "Antwort", "Kategorie", "Farbe", "Option"),
    "fr": ("Question", "Réponse", "Catégorie", "Couleur", "Choix"),
    "es": ("Pregunta", "Respuesta", "Categoría", "Color", "Opción"),
}
GROUPS = {"moot": ("red", "green", "yellow", "blue"), "maailmatrivia": SIX, "own": OWN}
FILLS = {"red": "FFC7CE", "green": "92D050", "yellow": "FFFF00", "blue": "9BC2E6"}
ANSWERS = ("Pens", "1969", "Red", "None", "A café; or two", 'A 7" single', "History", "x<y, 2%")


class Editor:
    """Writes a deck down with one random set of habits."""

    def __init__(self, seed):
        self.dice = dice = random.Random(seed)
        self.kind = dice.choice(list(GROUPS))
        self.language = dice.choice(list(HEADERS))
        self.case = dice.choice([str, str.upper, str.lower])
        self.place = dice.choice(["column", "once", "merged", "headings", "sheets", "beside"])
        if self.kind == "moot" and dice.random() < 0.2:
            self.place = "fills"
        self.as_text = self.place not in ("merged", "sheets", "fills") and dice.random() < 0.5
        self.key = dice.choice([None, None, "text", "letter", 0, 1, "star"])
        self.numbered = dice.random() < 0.4
        self.deck = [
            (group, ask(n), ANSWERS[n % len(ANSWERS)])
            for place, group in enumerate(GROUPS[self.kind])
            for n in range(4 * place, 4 * place + 4)
        ]

    def name(self, group):
        if self.kind == "own":
            return group
        known = built_in(self.kind).by_key[group]
        forms = [self.case(known.names[self.language][0])]
        if known.rolls and self.place in ("column", "once", "merged"):
            forms.append(known.roll_range)
            forms += [] if self.as_text else [date(2025, known.rolls[0], known.rolls[-1])]
        return self.dice.choice(forms)

    def header(self):
        question, answer, _, _, option = map(self.case, HEADERS[self.language])
        options = [] if self.key is None else [f"{option} {letter}" for letter in "ABC"]
        return ["#"] * self.numbered + [question, *options] + [answer] * (self.key != "star")

    def row(self, number, question, answer):
        lead = [number + 1] * self.numbered + [question]
        if self.key is None:
            return [*lead, answer]
        right, options = number % 3, ["Dust", "Fluff"]
        options.insert(right, f"*{answer}" if self.key == "star" else answer)
        keys = {"text": [answer], "letter": ["ABC"[right]], 0: [right], 1: [right + 1], "star": []}
        return [*lead, *options, *keys[self.key]]

    def piles(self):
        for group in GROUPS[self.kind]:
            pile = [(question, answer) for g, question, answer in self.deck if g == group]
            yield group, [self.row(n, *pair) for n, pair in enumerate(pile)]

    def tables(self):
        """Rows by sheet name."""
        header, piles = self.header(), list(self.piles())
        if self.place == "sheets":
            return {self.name(group): [header, *rows] for group, rows in piles}
        if self.place == "beside":
            blocks = [[[self.name(g)] + [None] * len(header[1:]), header, *r] for g, r in piles]
            lines = zip(*blocks, strict=True)
            return {"Quiz": [[cell for part in line for cell in (*part, None)] for line in lines]}
        in_column = self.place in ("column", "once", "merged")
        title = self.case(HEADERS[self.language][3 if self.kind == "moot" else 2])
        at = self.dice.choice([0, len(header)])
        header = [*header[:at], title, *header[at:]] if in_column else header
        table = [header]
        for group, rows in piles:
            table += [[]] * self.dice.randrange(3)
            table += [[self.name(group)]] * (self.place == "headings")
            table += [header] * (len(table) > 4 and self.dice.random() < 0.2)
            for n, row in enumerate(rows):
                name = self.name(group) if self.place == "column" or n == 0 else None
                table.append([*row[:at], name, *row[at:]] if in_column else row)
        return {"Quiz": table + [[None] * (in_column and not at) + [99]] * self.numbered}

    def save(self, folder):
        top = self.dice.choice([[], [["Our quiz"], []], [["Our quiz", "2025"], ["Be kind."], []]])
        margin = [None] * self.dice.randrange(3)
        tables = {
            name: [margin + row for row in top + rows] for name, rows in self.tables().items()
        }
        if self.as_text:
            encoding = self.dice.choice(["utf-8", "utf-8-sig", "utf-16", "cp1252"])
            with (path := folder / "quiz.csv").open("w", encoding=encoding, newline="") as file:
                csv.writer(file, delimiter=self.dice.choice(",;\t")).writerows(tables["Quiz"])
            return path
        book = Workbook()
        book.active.append(["Ask about the printer"])
        for name, rows in tables.items():
            page = book.create_sheet(name)
            for row in rows:
                page.append(row)
            self.decorate(page, len(margin))
        book.save(path := folder / "quiz.xlsx")
        return path

    def decorate(self, page, margin):
        groups = {question: group for group, question, _ in self.deck}
        firsts = {question for _, question, _ in self.deck[::4]}
        for row in list(page.iter_rows()):
            for cell in (cell for cell in row if cell.value in groups):
                if self.place == "fills":
                    cell.fill = PatternFill("solid", fgColor=FILLS[groups[cell.value]])
                elif self.place == "merged" and cell.value in firsts:
                    leads = cell.column > margin + 1 + self.numbered
                    letter = row[margin if leads else margin + len(self.header())].column_letter
                    page.merge_cells(f"{letter}{cell.row}:{letter}{cell.row + 3}")


@pytest.mark.parametrize("seed", range(150))
def test_deck_reads_back_the_same(seed, tmp_path):
    editor = Editor(seed)
    reading = understand([read_book(editor.save(tmp_path))], ImportOptions())
    assert [f for f in reading.findings if f.severity != "info"] == []
    assert [(q.group, q.question, q.answer) for q in reading.questions] == editor.deck
    assert reading.game.name == ("moot" if editor.kind == "moot" else "maailmatrivia")
    assert reading.language == editor.language
    for question in reading.questions:
        expected = [] if editor.key is None else [question.answer, "Dust", "Fluff"]
        assert sorted(question.choices) == sorted(expected)


TEXTS = (
    *("", "", "", "", "", "Question", "Answer", "Q", "A", "B", "C", "Correct", "Asked", "Card"),
    *("ID", "#", "Roll", "Band", "Category", "Difficulty", "Status", "Options", "Wrong", "Note"),
    *("Question 2", "Answer 1", "Answer 2", "History answer", "History", "Sport", "Histroy", "red"),
    *("7-9", "0", "1", "2", "²", "draft", "Round 1", "Total", "*Pens", "a|*b", "[]", "[1, [2]]"),
    *("a) b) c)", "?", "ß", "🙂", ask(1), ask(2), ask(3)),
)
CELLS = st.sampled_from(
    [
        *TEXTS,
        *(bold("Films"), Cell("", fill="#ff0000"), Cell(ask(4), fill="#00ff00")),
        *(Cell("", problem="It is broken."), Cell("3-Jan", date(2025, 1, 3)), Cell("3", 3.0)),
    ]
)


@settings(max_examples=300)
@given(
    st.sampled_from(["", "Question|Answer", "Band|Question|A|B|Answer", "Card|Q1|A1|Q2|A2|Note"]),
    st.lists(st.lists(CELLS, max_size=7), max_size=8),
    st.sampled_from([None, None, "moot", "maailmatrivia", "quiz"]),
    st.sampled_from([{}, {}, {"answer": "B"}, {"question": "C", "key0": "A"}, {"band": "A"}]),
)
def test_any_grid_gives_whole_questions_or_a_reason(header, rows, game, columns):
    reading = read(sheet([header, *rows], merges=(Merge(2, 4, 0, 0),)), game=game, columns=columns)
    errors = [finding for finding in reading.findings if finding.severity == "error"]
    assert errors or not (reading.invalid or reading.fatal)
    for question in reading.questions:
        assert question.question and question.answer
        assert not reading.game.groups or question.group in reading.game.by_key
