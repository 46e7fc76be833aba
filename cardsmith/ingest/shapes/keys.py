"""Which option is the right one. How a column of keys reads is decided for all of it."""

import re
from collections import Counter, defaultdict
from collections.abc import Sequence
from typing import NamedTuple

from cardsmith.deck.phrases import closest, counted, listed, quoted
from cardsmith.deck.places import column_letter
from cardsmith.ingest.cells import Cell
from cardsmith.ingest.shapes.account import Account
from cardsmith.ingest.shapes.choices import (
    SEVERAL,
    add_wrong_answers,
    options_in,
    read_stars,
    settle,
)
from cardsmith.ingest.shapes.headers import UNKNOWN
from cardsmith.ingest.shapes.key_readings import READINGS, Places, readings_of
from cardsmith.ingest.shapes.model import Block, Entry
from cardsmith.ingest.shapes.names import whole_number
from cardsmith.ingest.shapes.option_cells import MOST_CHOICES, marked, unstarred

_SERIES = re.compile(r"[0-9](,[0-9])*|[a-h](,[a-h])*")


class _Keyed(NamedTuple):
    """A question with options, and the options that its key names under each reading."""

    entry: Entry
    options: list[Cell]
    readings: dict[str, Places]


def read_choices(blocks: Sequence[Block], account: Account) -> None:
    """Give each entry its choices, and its answer as text."""
    by_header: dict[tuple[str, str], list[_Keys]] = defaultdict(list)
    for block in blocks:
        if block.choices:
            keys = _Keys(block, _added(block) if block.exported else block.entries, account)
            title = block.table.titles.get(keys.column, "")
            by_header[block.table.sheet.file, title.casefold()].append(keys)
        elif block.wrong:
            add_wrong_answers(block, account)
        elif not block.exported:
            read_stars(block, account)
    for columns in by_header.values():
        in_file = sum((keys.fits for keys in columns), Counter[str]())
        for keys in columns:
            keys.read(in_file)


def _added(block: Block) -> list[Entry]:
    """Take the rows that Cardsmith wrote to the letter, and return those added since."""
    added = []
    for entry in block.entries:
        texts = tuple(text for column in block.choices if (text := entry.cell(column).text))
        if entry.cell(block.columns.get("id", -1)).text and entry.answer.text in texts:
            entry.choices = tuple(dict.fromkeys(texts))
        elif texts:
            added.append(entry)
    return added


def _in_label_order(block: Block) -> Sequence[int]:
    """The key C means the column headed C, wherever it stands. A missing one is -1."""
    labels = [block.headers.get(column, UNKNOWN).label for column in block.choices]
    if len(set(labels)) < len(labels) or not _SERIES.fullmatch(",".join(labels)):
        return block.choices
    by_label = dict(zip(map(ord, labels), block.choices, strict=True))
    first = min(*by_label, ord("1" if labels[0].isdigit() else "a"))
    return [by_label.get(code, -1) for code in range(first, max(by_label) + 1)[:MOST_CHOICES]]


class _Keys:
    def __init__(self, block: Block, entries: Sequence[Entry], account: Account) -> None:
        self.block, self.entries, self.account = block, entries, account
        self.column = block.columns.get("answer", block.choices[0])
        header = block.headers.get(self.column, UNKNOWN)
        self.slots = _in_label_order(block)
        self.allowed = list(READINGS)
        self.preferred = (
            "text" if block.exported or (header.forced and header.field == "answer") else ""
        )
        if header.forced and header.field in ("key", "key0"):
            self.allowed = ["letter", "from 1" if header.field == "key" else "from 0"]
        self.keyed: list[_Keyed] = []
        self.open_ended: list[Entry] = []
        self._gather()
        self.fits = Counter(
            name for row in self.keyed for name, places in row.readings.items() if places
        )

    def _gather(self) -> None:
        for entry in self.entries:
            options = options_in(entry, self.slots)
            if not options:
                self.open_ended.append(entry)
            elif not entry.answer.text:
                self._read_marks(entry, options)
            else:
                if len(marked(options)) == 1:
                    options = [unstarred(cell) or cell for cell in options]
                readings = readings_of(entry.answer.text, options)
                self.keyed.append(_Keyed(entry, options, {r: readings[r] for r in self.allowed}))

    def read(self, in_file: Counter[str]) -> None:
        """`in_file` counts the keys that each reading explains under this header, on any sheet."""
        if self._are_wrong_answers():
            self._add_answers()
        elif reading := self._decide(in_file):
            for row in self.keyed:
                self._read_key(row, reading)
            self._check_open(reading)

    def _are_wrong_answers(self) -> bool:
        """Whether the options are the wrong ones alone, beside an answer written out."""
        keyed = self.keyed
        return (
            "text" in self.allowed
            and len(keyed) > 1
            and 2 * sum(any(row.readings.values()) for row in keyed) < len(keyed)
            and any(len(row.entry.answer.text) > 1 for row in keyed)
        )

    def _add_answers(self) -> None:
        for entry, options, _ in self.keyed:
            others = [x for x in options if x.text.casefold() != entry.answer.text.casefold()]
            settle(entry, [entry.answer, *others], (0,), self.account)
        first = self.block.choices[0]
        plain = len(self.block.choices) > 1 and not self.fits
        self.account.report(
            "info" if plain else "warning",
            "choices",
            "The answers are not among the choices, so the choices are taken for wrong ones and "
            "each answer is printed with them. If they are not for printing, give --map "
            "choices=none. If they are, head them Wrong.",
            [self.block.table.locate(first)],
        )

    def _read_marks(self, entry: Entry, options: list[Cell]) -> None:
        right = marked(options) if len(options) > 1 else [0]
        starred = any(map(unstarred, options))
        if right and (starred or len(options) == 1 or "answer" not in self.block.columns):
            bare = [unstarred(cell) or cell for cell in options]
            plain = bare if starred else [Cell(cell.text) for cell in options]
            settle(entry, plain, tuple(right), self.account)
        elif "answer" not in self.block.columns:
            message = "No choice is marked as the right one. Put a * before it."
            self.account.reject_cell(entry, self.column, "missing-answer", message)

    def _decide(self, in_file: Counter[str]) -> str:
        """The reading that explains most keys; nothing, with an error, if two that differ tie."""
        keyed, most = self.keyed, max(self.fits.values(), default=0)
        best = [name for name in self.allowed if self.fits[name] == most]
        if self.preferred in best or not most:
            return self.preferred or best[0]
        # Where the column explains all its keys in two ways, the file's other tables decide.
        if most == len(keyed):
            best = [name for name in best if in_file[name] == max(in_file[n] for n in best)]
        if "from 0" in best and "from 1" in best:
            if zero := [r for r in keyed if r.readings["from 0"] and not r.readings["from 1"]]:
                cause = "Some keys in this column count the choices from 0, and as many from 1."
                cure = f"Correct them, or give {self._option('key')} or {self._option('key0')}."
                self._refuse(zero[0], f"{cause} {cure}")
                return ""
            labels = {
                self.block.headers.get(column, UNKNOWN).label for column in self.block.choices
            }
            best.remove("from 1" if "0" in labels else "from 0")
            if best[0] != "text" and not labels & {"0", "1"}:
                self._warn_of_base(keyed[0])
        for row in keyed:
            found = {name: row.readings[name] for name in best}
            if len({_shown(row.options, places) for places in found.values() if places}) > 1:
                self._refuse(row, f"{self._ways(row, found)} Give the option that fits them all.")
                return ""
        return best[0]

    def _warn_of_base(self, row: _Keyed) -> None:
        self.account.report(
            "warning",
            "key-guessed",
            f"The numbers in column {column_letter(self.column)} are read as counting the choices "
            f"from 1, but none names a last choice, so they may count from 0. "
            f"{self._option('key')} confirms 1, and {self._option('key0')} counts from 0.",
            [row.entry.locate(self.column)],
        )

    def _option(self, field: str) -> str:
        return f"--map {field}={self.block.table.option_name(self.column)}"

    def _ways(self, row: _Keyed, found: dict[str, Places]) -> str:
        fields = {"text": "answer", "from 0": "key0"}
        ways = [
            f"as {READINGS[name]} it means {quoted(_shown(row.options, places), 30)} "
            f"({self._option(fields.get(name, 'key'))})"
            for name, places in found.items()
            if places
        ]
        return f"{quoted(row.entry.answer.text)} can be read in more than one way: {listed(ways)}."

    def _refuse(self, row: _Keyed, message: str) -> None:
        self.account.refuse("unclear-key", message, [row.entry.locate(self.column)])
        for entry in self.entries:
            entry.valid = False

    def _read_key(self, row: _Keyed, reading: str) -> None:
        entry, options, readings = row
        right = readings[reading]
        if not right:
            # A letter among texts, or a text among positions, can mean only one thing.
            numeric = whole_number(entry.answer.text) in range(MOST_CHOICES)
            right = () if numeric else readings.get("text") or readings["letter"]
        if right:
            settle(entry, options, right, self.account)
            return
        texts = [cell.text for cell in options if cell.text]
        if reading == "text" or len(entry.answer.text) > 2:
            near = closest(entry.answer.text, texts)
            cure = f"Did you mean {quoted(near)}?" if near else "Correct it, or add it to them."
            cause = f"is not one of the choices, {listed([quoted(t, 25) for t in texts], most=5)}"
        else:
            cause = f"names none of this question's {counted(len(texts), 'choice')}"
            cure = f"Each key in this column is read as {READINGS[reading]}. Correct this one."
        message = f"The answer {quoted(entry.answer.text)} {cause}. {cure}"
        self.account.reject_cell(entry, self.column, "answer-not-a-choice", message)

    def _check_open(self, reading: str) -> None:
        """A key in a row with no options may be an answer in itself, or may have lost them."""
        blanks = [Cell("?")] * max(len(self.block.choices), 4)
        for entry in self.open_ended:
            key = entry.answer.text
            if not key and "answer" not in self.block.columns:
                message = "This question has no choices and no answer. Write them in."
                self.account.reject_cell(entry, self.column, "missing-answer", message)
            elif reading != "text" and readings_of(key, blanks)[reading]:
                self.account.report(
                    "warning",
                    "choices",
                    f"This row has no choices, so {quoted(key)} is printed as the answer itself. "
                    "If it names a choice, write the choices in.",
                    [entry.locate(self.column)],
                )


def _shown(options: Sequence[Cell], places: Places) -> str:
    return SEVERAL.join(options[place].text for place in places)
