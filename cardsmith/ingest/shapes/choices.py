"""Giving a question its answer, and its choices in printed order. Keys are read in `keys`."""

from collections import Counter
from collections.abc import Sequence
from hashlib import blake2b

from cardsmith.deck.phrases import quoted
from cardsmith.ingest.cells import Cell
from cardsmith.ingest.shapes.account import Account
from cardsmith.ingest.shapes.headers import UNKNOWN
from cardsmith.ingest.shapes.key_readings import Places
from cardsmith.ingest.shapes.model import Block, Entry
from cardsmith.ingest.shapes.names import fold, words
from cardsmith.ingest.shapes.option_cells import (
    MOST_CHOICES,
    is_list,
    label_place,
    split_options,
    unlabelled,
    unstarred,
)

SEVERAL = " / "


def read_stars(block: Block, account: Account) -> None:
    """Options in the answer's cell, or running on from it, one of them starred.

    A rare cell must be plainly a list, since an answer such as '*wed-; wet' has a star of its own.
    """
    after = frozenset(block.spill[:3])
    lists = sum("*" in e.answer.text and is_list(e.answer.text) for e in block.entries)
    usual = 2 * lists > len(block.entries)
    separators = ("\n", "|", ";", ",") if usual else ("\n", "|", ";")
    for entry in block.entries:
        if "*" not in entry.answer.text and after.isdisjoint(entry.row.cells):
            continue
        options = [entry.answer, *(cell for c in block.spill if (cell := entry.cell(c)).text)]
        if len(options) == 1:
            options = split_options(entry.answer, separators)
            if len(options) < 3 and not (usual or "|" in entry.answer.text):
                continue
        starred = tuple(place for place, cell in enumerate(options) if unstarred(cell))
        if len(options) > 1 and len(starred) == 1 and not options[starred[0]].text.endswith("-"):
            settle(entry, [unstarred(cell) or cell for cell in options], starred, account)


def add_wrong_answers(block: Block, account: Account) -> None:
    wrong = [options_in(entry, block.wrong) for entry in block.entries]
    texts = {cell.text for cells in wrong for cell in cells}
    if len(texts) == 1 and len(wrong) > 3 and all(wrong):
        block.wrong = ()  # a template wanted a wrong answer, and got a stopgap
        return
    for entry, cells in zip(block.entries, wrong, strict=True):
        if entry.answer.text:
            first = sum(column < block.columns["answer"] for column in block.wrong)
            options = [*cells[:first], entry.answer, *cells[first:]]
            settle(entry, options, (min(first, len(cells)),), account)


def options_in(entry: Entry, columns: Sequence[int]) -> list[Cell]:
    cells = [entry.cell(column) for column in columns]
    if len(cells) == 1:
        listing = not entry.block.headers.get(columns[0], UNKNOWN).label
        return (split_options(cells[0]) if listing else cells) if cells[0].text else []
    while cells and not cells[-1].text:
        cells.pop()
    return unlabelled(cells)


def settle(entry: Entry, options: Sequence[Cell], right: Places, account: Account) -> None:
    answers = [options[place] for place in right]
    if len(answers) > 1:
        entry.answer = Cell(SEVERAL.join(cell.text for cell in answers))
    elif answers[0].text != entry.answer.text:
        entry.answer = answers[0]
    texts = [cell.text for cell in options if cell.text]
    distinct = list(dict.fromkeys(texts))
    if len(distinct) > MOST_CHOICES:
        message = (
            f"This question has over {MOST_CHOICES} choices, which no card can hold. Cut some."
        )
        account.reject([entry], "choices", message, [entry.locate()])
    elif len(distinct) > 1:
        entry.choices = _in_printed_order(entry.question.text, distinct)
    if len(distinct) < len(texts):
        twice = Counter(texts).most_common(1)[0][0]
        message = f"{quoted(twice)} is among the choices twice, and is printed once. Change one."
        account.report("warning", "choices", message, [entry.locate()])


def _in_printed_order(question: str, choices: Sequence[str]) -> tuple[str, ...]:
    """An order that depends on the words alone, never on which choice is right.

    Choices that speak of others by their letters keep the editor's order.
    """
    plain = [fold(choice) for choice in choices]
    if any(_names_places(text, len(choices)) for text in plain):
        return tuple(choices)
    endings = tuple(words("others"))

    def rank(place: int) -> tuple[int, bytes]:
        text = plain[place]
        last = text in words("every") or text.endswith(endings)
        tier = -1 if text in words("yes") else 1 if last else 0
        salted = f"{question}\n{choices[place]}".encode(errors="replace")
        return tier, text.encode() if last else blake2b(salted, digest_size=8).digest()

    return tuple(choices[place] for place in sorted(range(len(choices)), key=rank))


def _names_places(text: str, count: int) -> bool:
    """Whether a folded choice is like 'both a and c'."""
    parts = text.split()
    letters = [part for part in parts if len(part) == 1 and 0 <= label_place(part) < count]
    joined = all(part in letters or part in words("joining") for part in parts)
    return joined and len(parts) > 1 and bool(letters) and not text.replace(" ", "").isdigit()
