"""The optional columns: note, source, difficulty, playtest counts and Allow."""

import re
from collections.abc import Sequence
from functools import cache

from cardsmith.deck.phrases import closest, quoted
from cardsmith.ingest.cells import Cell
from cardsmith.ingest.shapes.account import Account
from cardsmith.ingest.shapes.model import Block, Entry, is_all
from cardsmith.ingest.shapes.names import meaning_of, tables_of, whole_number

KINDS = (
    *("duplicate", "inverse", "conflict", "giveaway", "misbanded", "flagged"),
    *("no-choices", "garbled", "common-answer", "unfit", "glyph"),
)
_NOTHING = ("", "-", "–", "—")


def read_details(block: Block, account: Account) -> None:
    columns, entries = block.columns, block.entries
    for field in ("source", "difficulty"):
        if field in columns:
            for entry in entries:
                setattr(entry, field, entry.cell(columns[field]).text)
    if "note" in columns:
        for entry in entries:
            entry.note = entry.cell(columns["note"])
    if "asked" in columns:
        for entry in entries:
            _read_counts(entry, columns["asked"], columns["correct"], account)
    if "allow" in columns:
        _read_allow(entries, columns["allow"], account)
    for field in () if block.exported else ("question", "answer", "note"):
        _drop_column_style(entries, field)


def order_difficulties(entries: Sequence[Entry], stated: Sequence[str]) -> tuple[str, ...]:
    """The labels, easiest first, or as `stated`. Spellings that differ in case become one."""
    levels = tables_of("difficulty")
    spellings: dict[str, str] = {}
    for entry in entries:
        if entry.difficulty:
            entry.difficulty = spellings.setdefault(entry.difficulty.casefold(), entry.difficulty)

    def rank(label: str) -> tuple[int, float, str]:
        if level := meaning_of("difficulty", label):
            return 0, levels.index(level), label
        if number := re.search(r"\d{1,9}(?:[.,]\d{1,9})?", label):
            return 1, float(number[0].replace(",", ".")), label
        if not any(map(str.isalpha, label)):
            return 2, len(label.replace("☆", "")), label
        return 3, 0, label

    if set(stated).issuperset(spellings.values()):
        return tuple(label for label in dict.fromkeys(stated) if label.casefold() in spellings)
    return tuple(sorted(spellings.values(), key=rank))


def _count(cell: Cell) -> int | None:
    if cell.text in _NOTHING or cell.problem:
        return 0
    if isinstance(cell.value, float) and cell.value.is_integer() and "%" not in cell.text:
        return int(cell.value) if 0 <= cell.value <= 10**9 else None
    grouped = re.fullmatch(r"\d{1,3}(?:[, .]\d{3})+", cell.text)
    return whole_number(re.sub(r"\D", "", cell.text) if grouped else cell.text)


def _read_counts(entry: Entry, asked_at: int, correct_at: int, account: Account) -> None:
    asked, correct = _count(entry.cell(asked_at)), _count(entry.cell(correct_at))
    for column, count in ((asked_at, asked), (correct_at, correct)):
        if count is None:
            message = (
                f"{quoted(entry.cell(column).text)} is not a count of players. Write a whole "
                "number, or leave the cell empty."
            )
            account.reject_cell(entry, column, "bad-count", message)
    if asked is None or correct is None or entry.cell(asked_at).problem:
        return
    if correct > asked:
        message = (
            f"Correct is {correct:,}, but the question was asked only {asked:,} times. "
            "Correct cannot be more than Asked: mend one of them."
        )
        cells = [entry.locate(correct_at), entry.locate(asked_at)]
        account.reject([entry], "bad-count", message, cells)
    elif asked and not entry.cell(correct_at).text:
        message = "Correct is empty, so this row's Asked is not used. If nobody knew, write 0."
        account.report("warning", "bad-count", message, [entry.locate(correct_at)])
    else:
        entry.asked, entry.correct = asked, correct


def _read_allow(entries: Sequence[Entry], column: int, account: Account) -> None:
    by_letters = {kind.replace("-", ""): kind for kind in KINDS}

    @cache
    def kinds_in(text: str) -> tuple[str, ...]:
        text = re.sub(r"(give|no|common) (away|choice|answer)", r"\1-\2", text.casefold())
        found = [word for word in re.findall(r"\w[\w-]*", text) if word != "and"]
        plain = [word.replace("-", "").replace("_", "") for word in found]
        kinds = (by_letters.get(word) or by_letters.get(word[:-1]) for word in plain)
        return tuple(dict.fromkeys(k or word for k, word in zip(kinds, found, strict=True)))

    unknown: dict[str, list[Entry]] = {}
    for entry in entries:
        entry.allow = kinds_in(entry.cell(column).text)
        if word := next((kind for kind in entry.allow if kind not in KINDS), None):
            unknown.setdefault(word, []).append(entry)
    for word, rows in unknown.items():
        near = closest(word, KINDS)
        cure = f'Did you mean "{near}"?' if near else "Write one such as duplicate or giveaway."
        message = f"{quoted(word)} is not a kind of finding, so it allows nothing. {cure}"
        account.report("warning", "unknown-allow", message, [e.locate(column) for e in rows])


def _drop_column_style(entries: Sequence[Entry], field: str) -> None:
    """Bold or italic on a whole column is the sheet's look, and no emphasis."""
    cells: list[Cell] = [getattr(entry, field) for entry in entries]
    styled = [place for place, cell in enumerate(cells) if cell.emphasis]
    written = sum(bool(cell.text) for cell in cells) if styled else 0
    for style, fewest in (("bold", 2), ("italic", 3)):
        whole = [place for place in styled if is_all(cells[place], style)]
        if len(whole) >= max(fewest, 0.8 * written):
            for place in whole:
                spans = (span._replace(**{style: False}) for span in cells[place].emphasis)
                kept = tuple(span for span in spans if span.bold or span.italic)
                cells[place] = cells[place]._replace(emphasis=kept)
                setattr(entries[place], field, cells[place])
