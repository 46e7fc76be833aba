"""Bands or categories that the editor marked with fill colours alone."""

from collections import Counter, defaultdict
from collections.abc import Mapping, Sequence
from colorsys import rgb_to_hsv
from functools import lru_cache
from itertools import pairwise

from cardsmith.games.model import Game
from cardsmith.ingest.cells import Cell
from cardsmith.ingest.groups.game import as_quiz
from cardsmith.ingest.groups.names import KnownNames
from cardsmith.ingest.groups.renames import Renames
from cardsmith.ingest.headers import GROUPS
from cardsmith.ingest.log import Log
from cardsmith.ingest.names import meaning_of
from cardsmith.ingest.record import Record
from cardsmith.ingest.table import EMPTY, Label
from cardsmith.words.catalogue import sentence

_HUES = (
    *((15, "red"), (40, "orange"), (68, "yellow"), (172, "green")),
    *((248, "blue"), (300, "purple"), (345, "pink"), (361, "red")),
)
_MAY_BE_COLOURED = ("", "number", "id", "difficulty")
_STANDS_FOR = (("pink", "red"), ("orange", "red"), ("orange", "yellow"), ("purple", "blue"))


@lru_cache(maxsize=1000)
def hue_of(fill: str) -> str:
    """The everyday name of a `#rrggbb` colour, however pale; nothing for a grey."""
    hue, saturation, value = rgb_to_hsv(*(part / 255 for part in bytes.fromhex(fill[1:])))
    grey = saturation < 0.06 or value < 0.2
    return "" if grey else next(name for limit, name in _HUES if hue * 360 < limit)


def labels_by_fills(
    typed_labels: Mapping[Record, Label | None],
    known: KnownNames,
    forced: Game | None,
    renames: Renames,
    log: Log,
) -> dict[Record, Label | None]:
    """New labels for these records, if their colours are bands or categories.

    `forced` is the game that --game names.
    """
    records = list(typed_labels)
    fills = [_fill_of(record) for record in records]
    colours = Counter(fill for fill, _ in fills if fill)
    if not colours:
        return {}
    told = {fill: name for fill in colours if (name := renames.of(fill))}
    told = {**_legend(records, colours, known), **told}
    hues = {fill: hue for fill in colours if (hue := hue_of(fill)) and fill not in told}
    coloured = [fill if fill in hues or fill in told else "" for fill, _ in fills]
    if not any(coloured):
        return {}
    games = [names.game for names in known.games]
    game = games[-1] if len(set(hues.values())) == len(games[-1].groups) else games[0]
    meanings = _meanings(hues, game) | told
    marks = [meanings.get(fill, fill) for fill in coloured]
    wanted = forced is not None and 2 * sum(map(bool, marks)) >= len(marks)
    if not (told or wanted or _look_like_groups([*typed_labels.values()], marks, game)):
        used = [fill for fill in coloured if fill]
        message = sentence("ingest.fills_are_decoration", rows=used, fill=used[0])
        log.pass_over(records[0].table.sheet, message)
        return {}
    counts = Counter(mark for mark in marks if mark in meanings.values())
    tally = [f"{n:,} {mark}" for mark, n in counts.items()]
    message = sentence("ingest.fills_give_groups", bands=game.has_bands, counts=tally)
    log.report("info", "fill-colours", message, fixes=[as_quiz("ingest.fix_not_colours")])
    return {
        record: Label(Cell(mark), record.row.number, column, typed=False) if mark else None
        for record, mark, (_, column) in zip(records, marks, fills, strict=True)
    }


def _fill_of(record: Record) -> tuple[str, int]:
    """The colour of a question's row, and the column that has it. A grey comes last."""
    reading, cells = record.reading, record.row.cells
    if not any(cell.fill for cell in cells.values()):
        return "", reading.column("question")
    named = [reading.column(field) for field in (*GROUPS, "question", "answer")]
    found = [
        (fill, column)
        for column in (*named, *cells)
        if (fill := cells.get(column, EMPTY).fill)
        and (column in named or reading.roles.get(column, "") in _MAY_BE_COLOURED)
    ]
    return max(found, key=lambda at: bool(hue_of(at[0])), default=("", reading.column("question")))


def _legend(records: Sequence[Record], colours: Counter[str], known: KnownNames) -> dict[str, str]:
    """Colours that the sheet explains, with a name in or beside a cell of that colour."""
    taken = {
        id(cell)
        for record in records
        for column, cell in record.row.cells.items()
        if column in record.reading.roles
    }
    sheets = {id(record.table.sheet): record.table.sheet for record in records}
    legend: dict[str, str] = {}
    for row in (row for sheet in sheets.values() for row in sheet.rows):
        for column, cell in row.cells.items():
            if cell.fill in colours and id(cell) not in taken:
                name = cell if cell.text else row.cells.get(column + 1, EMPTY)
                if id(name) not in taken and known.knows(name):
                    legend.setdefault(cell.fill, name.text)
    return legend if len(legend) > 1 else {}


def _meanings(hues: dict[str, str], game: Game) -> dict[str, str]:
    """The band or category of each fill. A hue that the game lacks may stand for a missing one."""
    own = Counter(hue_of(group.colour) for group in game.groups)
    keys = {hue: g.key for g in game.groups if own[hue := hue_of(g.colour)] == 1}
    seen = set(hues.values())
    for hue, other in _STANDS_FOR:
        if hue in seen and hue not in keys and other in keys and other not in seen:
            keys[hue] = keys[other]
            seen.add(other)
    return {fill: keys[hue] for fill, hue in hues.items() if hue in keys}


def _look_like_groups(labels: Sequence[Label | None], marks: Sequence[str], game: Game) -> bool:
    """As against stripes, highlights, or a colour for each round."""
    given = [mark for mark in marks if mark]
    kinds = {mark for mark in given if mark in game.by_key}
    by_label = defaultdict(set)
    for label, mark in zip(labels, marks, strict=True):
        by_label[label and label.cell.text].add(mark)
    levels = all(meaning_of("difficulty", text or "") for text in by_label)
    levels = levels and len(kinds) == len(game.groups)
    if len(by_label) > 1 and not levels and all(len(found) == 1 for found in by_label.values()):
        return False
    if sum(mark in kinds for mark in given) < 0.8 * len(given):
        return False
    if len(kinds) == 2:
        stripes = len(marks) > 3 and all(a != b for a, b in pairwise(marks))
        return len(given) == len(marks) and not stripes and None in by_label
    return len(kinds) > 2 and len(given) >= 0.7 * len(marks)
