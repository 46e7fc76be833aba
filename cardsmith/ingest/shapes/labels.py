"""Where each block says what band or category its questions have."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import groupby
from pathlib import PurePath

from cardsmith.deck.phrases import counted
from cardsmith.games.model import Game
from cardsmith.ingest.cells import Cell
from cardsmith.ingest.shapes.account import Account
from cardsmith.ingest.shapes.fill_down import carried_down, written_once
from cardsmith.ingest.shapes.group_names import GroupNames, KnownNames
from cardsmith.ingest.shapes.headers import GROUPS, read_header
from cardsmith.ingest.shapes.model import EMPTY, Block, Label
from cardsmith.ingest.shapes.names import fold, is_generic, whole_number, words
from cardsmith.ingest.shapes.renames import Renames

_MOST_NAMES = 200
_MOST_UNNAMED = 30


@dataclass(frozen=True)
class _Source:
    """A label for each entry of a block. `kind` is a column's field, or where else they stand."""

    kind: str
    labels: list[Label | None]
    column: int | None = None

    @cached_property
    def cells(self) -> Counter[Cell]:
        return Counter([label.cell for label in self.labels if label])


class Labeller:
    """Gives entries their labels. `game` is the one that --game names."""

    def __init__(
        self,
        blocks: Sequence[Block],
        known: KnownNames,
        game: Game | None,
        renames: Renames,
        account: Account,
    ) -> None:
        self.blocks = [block for block in blocks if block.entries]
        self.known, self.game, self.renames, self.account = known, game, renames, account
        sheets = {block.table.sheet.name or "" for block in self.blocks}
        files = {block.table.sheet.file for block in self.blocks}
        self.several_sheets = len(sheets) > 1
        self.by_sheet = sum(self._is_known(name) for name in sheets) > 1
        self.by_file = len(files) > 1 and any(self._is_known(_stem(file)) for file in files)
        self.headings: dict[int, set[str]] = defaultdict(set)
        for block in self.blocks:
            texts = {entry.heading.cell.text for entry in block.entries if entry.heading}
            self.headings[id(block.table.sheet)] |= texts
        titles = [text for text in set().union(*self.headings.values()) if self._is_known(text)]
        self.titled = len(titles) > 1 or game is not None

    def label(self) -> None:
        for block in self.blocks:
            if source := next(self._sources(block), None):
                self._take(block, source)

    def _is_known(self, text: str) -> bool:
        return self.known.knows(Cell(self.renames.of(text) or text))

    def _sources(self, block: Block) -> Iterator[_Source]:
        """The sources that could serve, best first."""
        columns = [
            source
            for field in (*GROUPS, "difficulty")
            if field in block.columns
            and any((source := self._column(block, field, block.columns[field])).labels)
        ]
        by_kind = {source.kind: source for source in columns}
        yield from (s for s in columns if s.kind in GROUPS and block.headers[s.column or 0].forced)
        bands = [names for names in self.known.games if names.game.rules == "moot"]
        if self.game and self.game.rules == "quiz":
            yield from (by_kind[kind] for kind in ("category", *GROUPS) if kind in by_kind)
        elif bands:
            yield from (by_kind[kind] for kind in ("roll", "band") if kind in by_kind)
            for source in columns:
                least = 0.9 if source.kind == "colour" and "category" in by_kind else 0.5
                if any(self._share(source, names) > least for names in bands):
                    yield source
        yield from (s for s in columns if s.kind != "difficulty" and self._fits(s))
        implied = list(self._implied(block))
        if self.by_sheet:
            yield from (s for s in implied if s.kind == "sheet" and self._fits(s))
        if "category" in by_kind:
            yield by_kind["category"]
        yield from filter(self._fits, implied)
        unnamed = list(self._unnamed(block))
        yield from filter(self._fills_a_game, unnamed)
        yield from (s for s in implied if s.kind != "sheet")
        if self.several_sheets and "round" not in by_kind:
            yield from implied
        yield from (by_kind[kind] for kind in GROUPS if kind in by_kind)
        yield from self._by_place(block)
        yield from (source for source in unnamed if _leads_without_header(block, source))

    def _column(self, block: Block, field: str, column: int) -> _Source:
        labels = [
            Label(cell, entry.row.number, column)
            if (cell := entry.row.cells.get(column, EMPTY)).text or cell.problem
            else None
            for entry in block.entries
        ]
        return _Source(field, labels, column)

    def _implied(self, block: Block) -> Iterator[_Source]:
        sheet, count = block.table.sheet, len(block.entries)
        headings = [entry.heading for entry in block.entries]
        texts = {heading.cell.text for heading in headings if heading}
        if block.label and not (len(texts) > 1 and block.label.cell.text in texts):
            yield _Source("header", [block.label] * count)
        opening = headings[0] is not None and headings[0].row >= block.rows[0].number
        # One title above a table is no category, unless it is a known one among others.
        if (
            opening
            or (texts and len(self.headings[id(sheet)]) > 1)
            or (self.titled and any(map(self._is_known, texts)))
        ):
            yield _Source("heading", headings)
        if self.by_file and (sheet.name is None or is_generic(sheet.name)):
            yield _Source("sheet", [Label(Cell(_stem(sheet.file)))] * count)
        elif sheet.name and block.place is None and not _is_default(sheet.name):
            yield _Source("sheet", [Label(Cell(sheet.name.strip()))] * count)

    def _unnamed(self, block: Block) -> Iterator[_Source]:
        """Columns under other headers, or none, which may be full of bands or categories."""
        seen = {column for entry in block.entries[:50] for column in entry.row.cells}
        spare = [c for c in sorted(seen) if c not in block.headers or not block.headers[c].field]
        for column in spare[:_MOST_UNNAMED]:
            source = self._column(block, "unnamed", column)
            texts = [label and label.cell.text for label in source.labels]
            if fold(block.table.titles.get(column, "")) in words("value"):
                numbers = {whole_number(text) for text in texts if text}
                if numbers <= set(range(1, 13)) and numbers & {11, 12}:
                    yield _Source("value", source.labels, column)
            elif 2 * sum(map(bool, texts)) > len(texts) or written_once(texts):
                yield source

    def _by_place(self, block: Block) -> Iterator[_Source]:
        """The six questions of a card with no names are in the order of the categories."""
        for names in self.known.games[-1:]:
            labels: list[Label | None] = [Label(Cell(k), typed=False) for k in names.game.by_key]
            size, column = names.game.questions_per_card, block.columns.get("card", -1)
            if block.place is not None and block.siblings == size:
                yield _Source("place", [labels[block.place]] * len(block.entries))
            elif size > 1:
                cards = carried_down([e.card or e.cell(column).text for e in block.entries])
                if cards[0] and all(len([*run]) == size for _, run in groupby(cards)):
                    yield _Source("rows", labels * (len(cards) // size))

    def _share(self, source: _Source, names: GroupNames) -> float:
        """How much of a source names this game's bands or categories."""
        cells = source.cells
        common = [
            (Cell(new) if (new := self.renames.of(cell.text)) else cell, count)
            for cell, count in cells.most_common(_MOST_NAMES)
        ]
        numbers = self._has_rolls(source)
        known = sum(count for cell, count in common if names.key_of(cell, numbers))
        return known / max(cells.total(), 1)

    def _fits(self, source: _Source) -> bool:
        return any(self._share(source, names) > 0.5 for names in self.known.games)

    def _fills_a_game(self, source: _Source) -> bool:
        """Stricter than `_fits`: a column of red, yellow and green may be traffic lights."""
        for names in self.known.games:
            if self._share(source, names) > 0.5:
                numbers = self._has_rolls(source)
                keys = {names.key_of(x, numbers) for x, _ in source.cells.most_common(_MOST_NAMES)}
                return names.game.rules != "moot" or keys >= names.game.by_key.keys()
        return False

    def _has_rolls(self, source: _Source) -> bool:
        """Whether a bare number is a roll. Elsewhere it is more likely a level or a round."""
        if source.kind in ("roll", "band", "colour", "value"):
            return True
        wanted = self.game and self.game.rules == "moot" and source.kind != "round"
        numbers = (whole_number(label.cell.text) or 0 for label in source.labels if label)
        return bool(wanted and source.kind in (*GROUPS, "difficulty") and max(numbers) > 6)

    def _take(self, block: Block, source: _Source) -> None:
        labels, column = source.labels, source.column
        block.source, block.rolls = source.kind, self._has_rolls(source)
        if column is not None:
            block.used["group"] = column
            if source.kind == "difficulty":
                del block.columns["difficulty"]
            if not block.exported and written_once([x and (x.cell.text or "?") for x in labels]):
                labels = self._filled_down(block, labels, column)
        if source.kind == "round":
            title = block.table.titles.get(column or 0, "")
            labels = [_numbered(label, title) for label in labels]
        if self.renames.given:
            labels = list(map(self.renames.apply, labels))
        for entry, label in zip(block.entries, labels, strict=True):
            entry.label = label

    def _filled_down(
        self, block: Block, labels: list[Label | None], column: int
    ) -> list[Label | None]:
        blanks = [entry for entry, label in zip(block.entries, labels, strict=True) if not label]
        self.account.report(
            "info",
            "filled-down",
            f"{counted(len(blanks), 'blank cell')} in this column took the name that stands "
            "above. Fill them in before you sort the rows.",
            [blanks[0].locate(column)],
        )
        return carried_down(labels)


def _numbered(label: Label | None, title: str) -> Label | None:
    """A card says 'Round 2', where the column Round says 2."""
    if label and label.cell.text.isdigit():
        return label._replace(cell=Cell(f"{title} {label.cell.text}"))
    return label


def _leads_without_header(block: Block, source: _Source) -> bool:
    """A column of a few names, left of the questions, needs no header to be their categories."""
    column = source.column or 0
    wordy = all(any(map(str.isalpha, cell.text)) for cell in source.cells)
    few = 1 < len(source.cells) <= len(source.labels) // 2
    return column < block.columns["question"] and column not in block.table.titles and wordy and few


def _stem(file: str) -> str:
    """A file's name, or the sheet's in the 'Quiz - History.csv' that some programs save."""
    return PurePath(file).stem.rpartition(" - ")[2].replace("_", " ")


def _is_default(name: str) -> bool:
    """A name such as 'Sheet1' or 'Questions', as against 'Round 1'."""
    return is_generic(name) and read_header(name).field != "round"
