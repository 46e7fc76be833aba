"""The proof: every question beside its answer, for reading with a pen in hand."""

from bisect import bisect_right
from collections.abc import Iterator, Sequence
from itertools import accumulate
from typing import NamedTuple

from cardsmith.media.usable import require_pictures
from cardsmith.model.content import Content, Picture, Text
from cardsmith.model.deck import Card, Deck, Question, content_of, numbers_by_id
from cardsmith.model.findings import Finding, finding_about
from cardsmith.model.progress import Progress, silent
from cardsmith.press.box.theme import Theme
from cardsmith.press.cards.illustrated import picture_size
from cardsmith.press.cards.texts import in_lines
from cardsmith.press.glyphs import glyph_findings
from cardsmith.press.paper import MM, Size
from cardsmith.press.shapes import Box, Image, Line, Shape, Stamp
from cardsmith.press.type.text import Paragraph, PlacedText
from cardsmith.words.catalogue import sentence

MARGIN = 13 * MM
TOP = 31 * MM
PAD = 1.3 * MM
CHIP = 2.3 * MM
PICTURE = 22 * MM  # high
# Each column's left edge and width, as shares of the page's.
_COLUMNS = {
    "card": (0, 0.07),
    "question": (0.11, 0.42),
    "answer": (0.55, 0.26),
    "source": (0.83, 0.17),
}
_Cell = list[PlacedText | Image]


class ProofRow(NamedTuple):
    """One question in the proof. `card` is its card's number, or why it has none."""

    card: str
    question: Question


def proof_rows(deck: Deck, cards: Sequence[Card] | None = None) -> list[ProofRow]:
    """The questions of these cards; or of all, then those of withheld cards, then the spares."""
    listed = [
        ProofRow(str(card.number), question)
        for card in (deck.cards if cards is None else cards)
        for question in deck.questions_on(card)
    ]
    if cards is None:
        held = numbers_by_id(deck.withheld)
        waiting = sorted((q for q in deck.spares if q.id in held), key=lambda q: held[q.id])
        listed += [ProofRow(f"{held[q.id]}\n{sentence('box.proof_held')}", q) for q in waiting]
        listed += [
            ProofRow(sentence("box.proof_spare"), q) for q in deck.spares if q.id not in held
        ]
    return listed


def missing_glyphs(theme: Theme, listed: Sequence[ProofRow]) -> list[Finding]:
    found = glyph_findings(theme.fonts, [q for _, q in listed])
    findings = [each for each in found if each.severity == "error"]
    for _, q in listed:
        source = f"{q.source} {q.origin.sheet or ''}" if q.origin else q.source
        if missing := theme.fonts.missing(source.strip()):
            message = sentence("press.glyph_in_source", text="".join(missing))
            findings.append(finding_about([q], "glyph", "error", message, "source"))
    return findings


class Proof:
    """Lays out rows on pages. A row moves whole to the next page unless it is taller than one."""

    def __init__(self, theme: Theme, listed: Sequence[ProofRow], paper: Size) -> None:
        require_pictures(q for _, q in listed)
        self.theme, self.listed = theme, listed
        self.room = Box(MARGIN, TOP, paper.width - 2 * MARGIN, paper.height - TOP - 17 * MM)
        self.columns = [
            (MARGIN + left * self.room.width, share * self.room.width)
            for left, share in _COLUMNS.values()
        ]
        self.chips = {g.key: tuple(theme.chip(g, 0, 0, CHIP)) for g in theme.game.groups}
        self.several_files = len({q.origin.file for _, q in listed if q.origin}) > 1
        self.frame = self._page_frame()

    def pages(self, progress: Progress = silent) -> Iterator[list[Shape]]:
        room, style = self.room, self.theme.style
        shapes: list[Shape] = []
        y, number, task = room.y, 1, sentence("box.task_proof")
        for done, row in enumerate(self.listed):
            progress(task, done, len(self.listed))
            cells = self._cells(row)
            height = 2 * PAD + max(sum(map(_height, cell)) for cell in cells)
            fits = y + height <= room.bottom or (height > room.height and y < room.centre[1])
            while any(cells):
                if not fits:
                    yield self._finished(shapes, number)
                    shapes, y, number = [], room.y, number + 1
                if chip := self.chips.get(row.question.group):
                    shapes.append(Stamp(chip, self.columns[1][0] - CHIP - 2 * MM, y + PAD + 5.6))
                y = PAD + max(_pour(cell, y + PAD, room.bottom - PAD, shapes) for cell in cells)
                fits = False
            following = self.listed[done + 1].card if done + 1 < len(self.listed) else ""
            ends_card = following != row.card and self.theme.game.questions_per_card > 1
            shapes.append(Line(room.x, y, room.right, y, style.muted if ends_card else style.rule))
        yield self._finished(shapes, number)

    def _cells(self, row: ProofRow) -> list[_Cell]:
        """Each column's paragraphs and picture, set at the top of the page."""
        q, style = row.question, self.theme.style
        cells: list[_Cell] = [[], [], [], []]

        def add(column: int, text: Content | str, size: float, bold: bool = False) -> None:
            x, width = self.columns[column]
            if words := text if isinstance(text, str) else in_lines(q, text):
                block = Paragraph(self.theme.fonts, words, bold).wrap(width, size, 1.25)
                cells[column].append(block.at(x, 0, style.ink if size > 8 else style.muted))
            if text and isinstance(picture := text[-1], Picture):
                across, down = picture_size(picture, PICTURE, Size(width, PICTURE))
                cells[column].append(Image(x, PAD / 2, across, down, picture, asked=True))

        add(0, row.card, 9, bold=True)
        add(1, "" if q.group in self.chips else q.group, 7.5, bold=True)  # a quiz's topic
        add(1, q.question_content, 9)
        for index, choice in enumerate(q.choice_contents):
            add(1, content_of(f"{chr(65 + index) if index < 26 else index + 1}. ") + choice, 8.5)
        has_bold = any(isinstance(run, Text) and run.bold for run in q.answer_content)
        add(2, q.answer_content, 9, bold=not has_bold)
        add(2, q.note_content, 8)
        place = q.origin.locate().cell if q.origin else q.id
        add(3, f"{q.origin.file} {place}" if q.origin and self.several_files else place, 8)
        add(3, q.source, 7.5)
        return cells

    def _page_frame(self) -> tuple[Shape, ...]:
        """What every page has: the title, the columns' names and the key to the symbols."""
        theme, room = self.theme, self.room
        count = sentence("box.proof_heading", count=len(self.listed))
        title = Box(room.x, 11 * MM, room.width - 45 * MM, 10 * MM)
        shapes: list[Shape] = [
            theme.fitted(theme.game.title, title, 16, theme.deep, align="left"),
            theme.line(count, room.right, 17.5 * MM, 9, align="right"),
            Line(room.x, room.y, room.right, room.y, theme.deep, 1.2),
        ]
        for key, (x, _) in zip(_COLUMNS, self.columns, strict=True):
            name = sentence(f"box.proof_column_{key}")
            shapes.append(theme.line(name, x, room.y - 2 * MM, 8, theme.accent, bold=True))
        step = min(30 * MM, (room.width - 16 * MM) / max(1, len(theme.game.groups)))
        for index, group in enumerate(theme.game.groups):
            x, y = room.x + index * step, room.bottom + 6 * MM
            name_box = Box(x + 6 * MM, y - 4 * MM, step - 7 * MM, 8 * MM)
            fitting = theme.if_it_fits(group.label, name_box, 7, bold=False, align="left")
            shapes += [Stamp(self.chips[group.key], x + CHIP, y), *filter(None, [fitting])]
        return tuple(shapes)

    def _finished(self, shapes: list[Shape], number: int) -> list[Shape]:
        room, page = self.room, sentence("box.proof_page", number=number)
        folio = self.theme.line(page, room.right, room.bottom + 7 * MM, 8, align="right")
        return [Stamp(self.frame), *shapes, folio]


def _height(item: PlacedText | Image) -> float:
    return item.height + PAD if isinstance(item, Image) else sum(item.heights)


def _pour(cell: _Cell, top: float, bottom: float, shapes: list[Shape]) -> float:
    """Move as many of a cell's lines as fit onto the page, and say where they end."""
    while cell:
        text = cell[0]
        if isinstance(text, Image):
            if top + _height(text) > bottom + 0.01:
                break
            shapes.append(text._replace(y=top + text.y))
            top += _height(cell.pop(0))
            continue
        bottoms = list(accumulate(text.heights, initial=top))
        if count := bisect_right(bottoms, bottom + 0.01, 1) - 1:
            shapes.append(text._replace(y=top + text.y, lines=text.lines[:count]))
            top = bottoms[count]
        if rest := text.lines[count:]:
            lift = (rest[0].above - text.lines[0].above) * text.size
            cell[0] = text._replace(y=text.y + lift, lines=rest)
            break
        del cell[0]
    return top
