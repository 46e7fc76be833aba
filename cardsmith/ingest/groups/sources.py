"""Where each table says what band or category its questions have. The best source is taken."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import chain, groupby
from pathlib import PurePath

from cardsmith.games.model import Game
from cardsmith.ingest.apply.fill_down import carried_down, written_once
from cardsmith.ingest.cells import Cell
from cardsmith.ingest.groups.names import GroupNames, KnownNames
from cardsmith.ingest.groups.renames import Renames
from cardsmith.ingest.headers import GROUPS, MAPPED, read_header
from cardsmith.ingest.names import is_generic, whole_number
from cardsmith.ingest.record import Record
from cardsmith.ingest.table import EMPTY, Label, Table
from cardsmith.ingest.weights import WEIGHTS, Traits, weigh
from cardsmith.model.quick import made

_MOST_NAMES = 200
_MOST_UNNAMED = 30


@dataclass(frozen=True, eq=False, repr=False)
class Source:
    """A label for each of a table's records. `kind` is a column's role, or where else they stand.

    `rolls` says that a bare number there is a roll of the die.
    """

    kind: str
    labels: Sequence[Label | None]
    column: int = -1
    rolls: bool = False

    @cached_property
    def cells(self) -> Counter[Cell]:
        return Counter([label.cell for label in self.labels if label])


class Sources:
    """Finds and weighs the sources of each table. `game` is the one that --game names."""

    def __init__(
        self,
        tables: Mapping[Table, Sequence[Record]],
        known: KnownNames,
        game: Game | None,
        renames: Renames,
    ) -> None:
        self.tables, self.known, self.game, self.renames = tables, known, game, renames
        sheets = {table.sheet.name or "" for table in tables}
        files = {table.sheet.file for table in tables}
        self.several_sheets = len(sheets) > 1
        self.by_sheet = sum(map(self._is_known, sheets)) > 1
        self.by_file = len(files) > 1 and any(self._is_known(_stem(file)) for file in files)
        self.headings: dict[int, set[str]] = defaultdict(set)
        for table, records in tables.items():
            self.headings[id(table.sheet)] |= {r.heading.cell.text for r in records if r.heading}
        titles = [text for text in set().union(*self.headings.values()) if self._is_known(text)]
        self.titled = len(titles) > 1 or game is not None

    def best(self, table: Table) -> Source | None:
        records = self.tables[table]
        best, most = None, 0.0
        for found in chain(self._columns(records), self._implied(records), self._by_place(records)):
            source = replace(found, rolls=self._has_rolls(found))
            if (score := weigh(self._traits(source, records[0]), WEIGHTS["group_source"])) > most:
                best, most = source, score
        return best

    def _traits(self, source: Source, first: Record) -> Traits:
        table, reading, kind = first.table, first.reading, source.kind
        quiz = self.game is not None and not self.game.groups
        shares = {names.game.has_bands: self._share(source, names) for names in self.known.games}
        fits = max(shares.values(), default=0) > 0.5
        least = 0.9 if kind == "colour" and reading.columns("category") else 0.5
        bands = not quiz and True in shares
        unnamed = kind in ("unnamed", "value")
        wordy = unnamed and all(any(map(str.isalpha, cell.text)) for cell in source.cells)
        return {
            kind: 1,
            "mapped": kind in GROUPS and table.header(source.column).strength == MAPPED,
            "quiz column": quiz and kind in GROUPS,
            "band column": bands and kind in ("roll", "band"),
            "bands": bands and kind in (*GROUPS, "difficulty") and shares[True] > least,
            "known column": fits and kind in GROUPS,
            "known sheets": fits and kind == "sheet" and self.by_sheet,
            "known": fits and kind in ("header", "heading", "sheet"),
            "fills a game": unnamed and self._fills_a_game(source),
            "one of several sheets": kind == "sheet"
            and self.several_sheets
            and not reading.columns("round"),
            # A column of a few names, left of the questions, needs no header.
            "leads": wordy
            and source.column < reading.column("question")
            and source.column not in table.titles
            and 1 < len(source.cells) <= len(source.labels) // 2,
        }

    def _is_known(self, text: str) -> bool:
        return self.known.knows(Cell(self.renames.of(text) or text))

    def _columns(self, records: Sequence[Record]) -> Iterator[Source]:
        """Columns with such a role, and unused ones, which may be full of bands or categories."""
        table, roles = records[0].table, records[0].reading.roles
        spare = [c for c in table.columns if c not in roles][:_MOST_UNNAMED]
        kinds = {c: role for c, role in roles.items() if role in (*GROUPS, "difficulty")}
        titled = ((c, read_header(table.titles.get(c, ""))) for c in table.having("other"))
        vague = {c for c, header in titled if header.field == "other"}  # such as Type, or Tags
        fields = {c: (c not in vague and table.header(c).field) or "unnamed" for c in spare}
        kinds |= {c: kind for c, kind in fields.items() if kind in ("unnamed", "value")}
        for column, kind in kinds.items():
            cells = [record.row.cells.get(column, EMPTY) for record in records]
            texts = [cell.text or cell.problem for cell in cells]
            if kind == "value":
                numbers = {whole_number(text) for text in texts if text}
                suits = numbers <= set(range(1, 13)) and bool(numbers & {11, 12})
                suits = suits and 2 * sum(map(bool, texts)) > len(texts)
            else:
                full = 2 * sum(map(bool, texts)) > len(texts) or written_once(texts)
                suits = full if kind == "unnamed" else any(texts)
            if suits:
                labels = [
                    made(Label, (cell, record.row.number, column, True)) if text else None
                    for record, cell, text in zip(records, cells, texts, strict=True)
                ]
                yield Source(kind, labels, column)

    def _implied(self, records: Sequence[Record]) -> Iterator[Source]:
        """The header, the headings, and the name of the sheet or file."""
        table, count = records[0].table, len(records)
        sheet, headings = table.sheet, [record.heading for record in records]
        texts = {heading.cell.text for heading in headings if heading}
        if table.label and not (len(texts) > 1 and table.label.cell.text in texts):
            yield Source("header", [table.label] * count)
        opening = headings[0] is not None and headings[0].row >= table.rows[0].number
        # One title above a table is no category, unless it is a known one among others.
        several = texts and len(self.headings[id(sheet)]) > 1
        if opening or several or (self.titled and any(map(self._is_known, texts))):
            yield Source("heading", headings)
        if self.by_file and (sheet.name is None or is_generic(sheet.name)):
            yield Source("sheet", [Label(Cell(_stem(sheet.file)))] * count)
        elif sheet.name and table.place is None and not _is_default(sheet.name):
            yield Source("sheet", [Label(Cell(sheet.name.strip()))] * count)

    def _by_place(self, records: Sequence[Record]) -> Iterator[Source]:
        """The six questions of a card with no names are in the order of the categories."""
        table = records[0].table
        for names in self.known.games[-1:]:
            labels = [Label(Cell(key), typed=False) for key in names.game.by_key]
            size = names.game.questions_per_card
            if table.place is not None and table.siblings == size:
                yield Source("place", [labels[table.place]] * len(records))
            elif size > 1 and (records[0].card or records[0].text("card")):
                cards = carried_down([record.card or record.text("card") for record in records])
                if all(len([*run]) == size for _, run in groupby(cards)):
                    yield Source("rows", labels * (len(cards) // size))

    def _share(self, source: Source, names: GroupNames) -> float:
        """How much of a source names this game's bands or categories."""
        known = 0
        for cell, count in source.cells.most_common(_MOST_NAMES):
            new = self.renames.of(cell.text)
            known += count * bool(names.key_of(Cell(new) if new else cell, source.rolls))
        return known / max(source.cells.total(), 1)

    def _fills_a_game(self, source: Source) -> bool:
        """Every band must be there: a column of red, yellow and green may be traffic lights."""
        for names in self.known.games:
            if self._share(source, names) > 0.5:
                common = source.cells.most_common(_MOST_NAMES)
                keys = {names.key_of(cell, source.rolls) for cell, _ in common}
                return not names.game.has_bands or keys >= names.game.by_key.keys()
        return False

    def _has_rolls(self, source: Source) -> bool:
        """Elsewhere a bare number is more likely a level or a round."""
        if source.kind in ("roll", "band", "colour", "value"):
            return True
        wanted = self.game and self.game.has_bands
        numbers = (whole_number(label.cell.text) or 0 for label in source.labels if label)
        return bool(wanted and source.kind in ("category", "difficulty") and max(numbers) > 6)


def _stem(file: str) -> str:
    """A file's name, or the sheet's in the 'Quiz - History.csv' that some programs save."""
    return PurePath(file).stem.rpartition(" - ")[2].replace("_", " ")


def _is_default(name: str) -> bool:
    """A name such as 'Sheet1' or 'Questions', as against 'Round 1'."""
    return is_generic(name) and read_header(name).field != "round"
