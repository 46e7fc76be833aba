"""The parts of a box other than its cards, as finished pages."""

from collections.abc import Callable, Mapping, Sequence
from functools import partial
from typing import NamedTuple

from cardsmith.games.model import Game
from cardsmith.games.puzzle import Puzzle, puzzle_of
from cardsmith.model.errors import CardsmithError
from cardsmith.model.findings import Finding
from cardsmith.press.box.carton import box_pages
from cardsmith.press.box.order import OrderLine
from cardsmith.press.box.pieces import marker_sheet, markers, player_cards, player_sheets
from cardsmith.press.box.ring import ring_board
from cardsmith.press.box.rules import RING_PICTURES, TRACK_PICTURES, Pictures, rules_pages
from cardsmith.press.box.sheets import Artwork, whole_sheet
from cardsmith.press.box.theme import SMALLEST, Theme
from cardsmith.press.box.tiles import tiles
from cardsmith.press.box.track import track_board
from cardsmith.press.box.values import card_values
from cardsmith.press.paper import MM, Size, in_mm
from cardsmith.press.shapes import Page
from cardsmith.words.catalogue import sentence


class BoxPart(NamedTuple):
    """One part, ready to print. `size` is that of a finished page, or of the whole board.

    `pages_each` is the number of a shop's pages that make one piece.
    """

    title: str
    description: str
    pages: Sequence[Page]
    size: Size
    stock: str
    order: str
    pages_each: int = 1
    duplex: str = "none"
    findings: Sequence[Finding] = ()

    def order_line(self, file: str) -> OrderLine:
        pages, trim = len(self.pages), (self.size.width / MM, self.size.height / MM)
        return OrderLine(
            file, self.title, pages // self.pages_each, trim, pages, self.order, self.stock
        )


class _Job(NamedTuple):
    theme: Theme
    paper: Size
    bleed: float | None
    puzzle: Puzzle | None


_Board = Callable[[Theme, float], Artwork]


def part_names(game: Game) -> tuple[str, ...]:
    return tuple(PARTS.get(game.rules, ()))


def make_part(
    name: str, theme: Theme, paper: Size, bleed: float | None, puzzle: Puzzle | None = None
) -> BoxPart:
    """For home paper, or with a bleed (even of 0) for a print shop."""
    if name in (parts := PARTS.get(theme.game.rules, {})):
        return parts[name](_Job(theme, paper, bleed, puzzle))
    part = sentence("box.values_name") if name == "values" else name
    commands = [sentence("box.print_part", name=other) for other in parts]
    why = sentence("box.no_values") if name == "values" and theme.game.categories else ""
    key = "box.no_part" if theme.game.board else "box.only_cards"
    raise CardsmithError(sentence(key, game=theme.game, part=part, why=why, commands=commands))


def _part(key: str, pages: Sequence[Page], size: Size, **values: object) -> BoxPart:
    """A part that the catalogue describes under this key."""
    words = ("title", "description", "stock", "order")
    title, description, stock, order = (sentence(f"{key}{word}", **values) for word in words)
    return BoxPart(title, description, pages, size, stock, order)


def _board(draw: _Board, title: str, job: _Job) -> BoxPart:
    board = job.theme.drawn(draw, job.bleed or 0)
    if job.bleed is None:
        pages = tiles(job.theme, board, job.paper)
        form = "box.board_sheet" if len(pages) == 1 else "box.board_tiles"
    else:
        pages, form = [board.for_press(job.bleed)], "box.board_whole"
    description = sentence(form, title=title.lower(), size=board.size, count=len(pages))
    stock, order = sentence("box.board_stock"), sentence("box.board_order")
    return BoxPart(title, description, pages, board.size, stock, order)


def _values(job: _Job) -> BoxPart:
    theme, paper, bleed, _ = job
    page = whole_sheet(partial(card_values, theme), paper, bleed)
    return _part("box.values_", [page], paper)


def _rules(pictures: Pictures, job: _Job) -> BoxPart:
    theme, paper, bleed, puzzle = job
    pages = rules_pages(theme, pictures, puzzle, paper, bleed)
    both_sides = len(pages) % 2 == 0
    lacks = theme.game.has_bands and not (theme.contents.dictionary or theme.contents.rules)
    unnamed = sentence("rules.name_dictionary") if lacks else ""
    part = _part("rules.part_", pages, paper, both_sides=both_sides, unnamed=unnamed)
    return part._replace(pages_each=len(pages), duplex="long" if both_sides else "none")


def _markers(job: _Job) -> BoxPart:
    theme, paper, bleed, _ = job
    card = markers(theme, bleed)
    page = marker_sheet(theme, paper) if bleed is None else card.for_press(bleed)
    return _part("box.markers_", [page], card.size)


def _puzzles(job: _Job) -> BoxPart:
    theme, paper, bleed, puzzle = job
    cards = player_cards(theme, puzzle or puzzle_of(theme.game), bleed)
    pages = (
        player_sheets(theme, cards, paper) if bleed is None else [c.for_press(bleed) for c in cards]
    )
    return _part("box.puzzles_", pages, cards[0].size, count=len(cards))


def _box(job: _Job) -> BoxPart:
    theme, paper, bleed, _ = job
    if not theme.contents.total:
        raise CardsmithError(sentence("box.nothing_to_hold"))
    pages, cartons, copies, left_out = box_pages(theme, paper, bleed)
    largest = max(cartons, key=lambda carton: carton.inside)
    part = _part(
        "box.box_",
        pages,
        cartons[0].nets[0].size,
        boxes=sentence(f"box.box_{largest.kind}", count=len(cartons)),
        cards=theme.contents.total,
        thickness=in_mm(theme.contents.thickness),
        inside=" x ".join(f"{side / MM:.0f}" for side in largest.inside),
        several=len(cartons) > 1,
        dividers=theme.game.has_bands,
        again=sentence("box.box_again", count=copies) if copies > 1 else "",
    )
    lost = [sentence(f"box.lost_{name}", bands=theme.game.has_bands) for name in sorted(left_out)]
    note = Finding("left-off-box", "info", sentence("box.left_out", lost=lost, floor=SMALLEST))
    return part._replace(pages_each=2, findings=[note] if lost else [])


PARTS: Mapping[str, Mapping[str, Callable[[_Job], BoxPart]]] = {
    "moot": {
        "board": partial(_board, track_board, sentence("box.track_title")),
        "values": _values,
        "pieces": _markers,
        "rules": partial(_rules, TRACK_PICTURES),
        "box": _box,
    },
    "maailmatrivia": {
        "board": partial(_board, ring_board, sentence("box.ring_title")),
        "pieces": _puzzles,
        "rules": partial(_rules, RING_PICTURES),
        "box": _box,
    },
    "quiz": {"box": _box},
}
"""What a game needs beside its cards, by its rules."""
