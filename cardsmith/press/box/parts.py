"""The parts of a box other than its cards, as finished pages."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import partial

from cardsmith.games.model import Game
from cardsmith.games.puzzle import Puzzle, puzzle_of
from cardsmith.model.errors import CardsmithError
from cardsmith.press.box.look import Look
from cardsmith.press.box.order import OrderLine
from cardsmith.press.box.pieces import kit_sheets, marker_sheet, markers, player_kits
from cardsmith.press.box.ring import ring_board
from cardsmith.press.box.rules import rules
from cardsmith.press.box.sheets import Artwork, headed_sheet
from cardsmith.press.box.tiles import tiles
from cardsmith.press.box.track import track_board
from cardsmith.press.box.values import card_values
from cardsmith.press.paper import MM, Size
from cardsmith.press.shapes import Page
from cardsmith.words.phrases import counted

_TITLES = {"board": "board", "values": "Card Values sheet", "pieces": "pieces", "rules": "rules"}


@dataclass(frozen=True, slots=True)
class BoxPart:
    """`size` is that of a finished page, or of the whole board. `order` is for the order sheet."""

    title: str
    description: str
    pages: Sequence[Page]
    size: Size
    stock: str
    order: str = "One side"

    def order_line(self, file: str) -> OrderLine:
        count, trim = len(self.pages), (self.size.width / MM, self.size.height / MM)
        return OrderLine(file, self.title, count, trim, count, self.order, self.stock)


def part_names(game: Game) -> tuple[str, ...]:
    if game.track:
        return "board", "values", "pieces", "rules"
    return ("board", "pieces", "rules") if game.ring else ()


def make_part(
    name: str, look: Look, paper: Size, bleed: float | None, puzzle: Puzzle | None = None
) -> BoxPart:
    """For home paper, or with a bleed (even of 0) for a print shop."""
    game = look.game
    if name not in part_names(game):
        raise CardsmithError(_absent(name, game))
    if name == "board":
        return _board(look, paper, bleed)
    if name == "pieces":
        return _pieces(look, paper, bleed, puzzle)
    if name == "values":
        page = headed_sheet(look, look.words["values"], partial(card_values, look), paper, bleed)
        return BoxPart("Card Values", "the Card Values sheet", [page], paper, "250–350 gsm card")
    page = headed_sheet(
        look, "How to play", partial(rules, look, _board_artwork(look, 0)), paper, bleed
    )
    return BoxPart("Rules", "the rules", [page], paper, "120–170 gsm paper")


def _absent(name: str, game: Game) -> str:
    if game.ring:
        return (
            f"{game.title} has no Card Values sheet: its cards have categories, and no values. "
            "Its box needs print board, print pieces and print rules, or just print all."
        )
    return (
        f"A plain quiz has no {_TITLES[name]}, only cards: run print deck. For a board game, give "
        "the questions bands or six categories, or add --game moot or --game maailmatrivia here."
    )


def _board_artwork(look: Look, bleed: float) -> Artwork:
    if look.game.track:
        return track_board(look, look.game.track, bleed)
    assert look.game.ring
    return ring_board(look, look.game.ring, bleed)


def _board(look: Look, paper: Size, bleed: float | None) -> BoxPart:
    title, face = "Board" if look.game.ring else "Score board", _board_artwork(look, bleed or 0)
    pages = tiles(look, face, paper) if bleed is None else [face.for_press(bleed)]
    form = "on one sheet" if len(pages) == 1 else f"as {len(pages)} tiles to join"
    form = form if bleed is None else "as one large page"
    size = Size(face.width, face.height)
    description = f"the {title.lower()}, {size}, {form}"
    return BoxPart(title, description, pages, size, "1.5–2 mm board, mounted")


def _pieces(look: Look, paper: Size, bleed: float | None, puzzle: Puzzle | None) -> BoxPart:
    game = look.game
    if game.ring:
        faces = player_kits(look, puzzle or puzzle_of(game), bleed)
        title = "Puzzles and tokens"
        contents = f"{counted(game.players, 'puzzle')} and {counted(game.players, 'token')}"
    else:
        faces, title, contents = [markers(look, bleed)], "Markers", "2 markers"
    if bleed is None:
        pages = kit_sheets(look, faces, paper) if game.ring else [marker_sheet(look, paper)]
    else:
        pages = [face.for_press(bleed) for face in faces]
    size = Size(faces[0].width, faces[0].height)
    order = "One side; one card for each player" if game.ring else "One side; both on one card"
    return BoxPart(title, f"{contents} to cut out", pages, size, "300–350 gsm card", order)
