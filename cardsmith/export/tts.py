"""Sheets of faces, and the saved object that Tabletop Simulator makes its piles from."""

import json
import math
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import product
from typing import Any

from PIL import Image, ImageDraw, ImageFont

from cardsmith.export.faces import FacePages, as_png
from cardsmith.export.tts_table import (
    CARD_DEPTH,
    MOST_PIXELS,
    TableLayout,
    nickname,
    picture_name,
    transform,
)
from cardsmith.games.language import Language
from cardsmith.games.model import Game
from cardsmith.model.deck import Card, Deck
from cardsmith.model.progress import Progress
from cardsmith.words.catalogue import sentence

OBJECT_FILE = "saved-object.json"
MOST_COLUMNS, MOST_ROWS = 10, 7
CARDS_A_SHEET = MOST_COLUMNS * MOST_ROWS - 1  # the last slot is the picture of a hidden card


@dataclass(frozen=True, slots=True)
class TabletopPile:
    """A pile of cards on the table. `places` are its cards' places in the PDF."""

    name: str
    colour: str
    places: Sequence[int]


def piles_of(deck: Deck, game: Game, cards: Sequence[Card]) -> list[TabletopPile]:
    """One pile for each band that has cards, or else one for the whole deck."""
    if len(game.piles) == 1:
        return [TabletopPile(deck.title or game.title, "#22304f", range(len(cards)))]
    bands = [deck.questions_on(card)[0].group for card in cards]
    return [
        TabletopPile(f"{band.label} {band.roll_range}", band.colour, places)
        for band in game.groups
        if (places := [place for place, key in enumerate(bands) if key == band.key])
    ]


def tabletop_files(
    faces: FacePages,
    cards: Sequence[Card],
    piles: Sequence[TabletopPile],
    table: TableLayout,
    language: Language,
    progress: Progress,
) -> Iterator[tuple[str, bytes]]:
    """Names and contents: the sheets, the pictures of the table's parts, and the object."""
    objects, number, done = [], 0, 0
    spacing = 1.2 + CARD_DEPTH * faces.pixels[0] / faces.pixels[1]
    for index, pile in enumerate(piles):
        where = transform((index - (len(piles) - 1) / 2) * spacing, table.row_of_cards)
        contents = []
        for places in _shares(pile.places):
            progress(sentence("export.drawing_sheets"), done, len(cards))
            number, done = number + 1, done + len(places)
            grid = _grid(len(places), faces.pixels)
            pictures = (_sheet(faces, places, back, grid, pile.colour) for back in (False, True))
            urls = []
            for side, data in zip(("fronts", "backs"), as_png(pictures, workers=2), strict=True):
                name = picture_name(f"sheet-{number:02}-{side}", data)
                urls.append(f"{table.address}/{name}")
                yield name, data
            sheet = {str(number): _custom_deck(urls, grid)}
            contents += [
                _card(
                    language.say("export.card_name", number=cards[place].number),
                    100 * number + slot,
                    sheet,
                    where,
                )
                for slot, place in enumerate(places)
            ]
        objects.append(_pile(pile, contents, where))
    yield from table.files(len(piles) * spacing / 2)
    yield OBJECT_FILE, json.dumps({"ObjectStates": objects + table.objects}, indent=1).encode()


def _shares(places: Sequence[int]) -> list[Sequence[int]]:
    """As few sheets as will do, filled equally, so that a pile's cards are equally sharp."""
    each = math.ceil(len(places) / math.ceil(len(places) / CARDS_A_SHEET))
    return [places[start : start + each] for start in range(0, len(places), each)]


def _scale(grid: tuple[int, int], pixels: tuple[int, int]) -> float:
    return min(1, MOST_PIXELS / (grid[0] * pixels[0]), MOST_PIXELS / (grid[1] * pixels[1]))


def _grid(cards: int, pixels: tuple[int, int]) -> tuple[int, int]:
    """The columns and rows that give the largest faces, then the fewest empty slots."""
    every = product(range(2, MOST_ROWS + 1), range(2, MOST_COLUMNS + 1))
    grids = [(columns, rows) for rows, columns in every if columns * rows > cards]
    return min(grids, key=lambda grid: (-_scale(grid, pixels), math.prod(grid)))


def _sheet(
    faces: FacePages, places: Sequence[int], back: bool, grid: tuple[int, int], colour: str
) -> Image.Image:
    columns, rows = grid
    width, height = (int(side * _scale(grid, faces.pixels)) for side in faces.pixels)
    sheet = Image.new("RGB", (columns * width, rows * height), "white")
    for slot, place in enumerate(places):
        row, column = divmod(slot, columns)
        sheet.paste(faces.picture(place, back, (width, height)), (column * width, row * height))
    sheet.paste(_hidden(width, height, colour), (sheet.width - width, sheet.height - height))
    return sheet


def _hidden(width: int, height: int, colour: str) -> Image.Image:
    """What other players see of a card in someone's hand."""
    picture = Image.new("RGB", (width, height), colour)
    draw, centre, radius = ImageDraw.Draw(picture), (width / 2, height / 2), min(width, height) / 4
    draw.circle(centre, radius, fill="white")
    draw.text(centre, "?", "#22262e", ImageFont.load_default(radius * 1.4), anchor="mm")
    return picture


def _custom_deck(urls: Sequence[str], grid: tuple[int, int]) -> dict[str, Any]:
    return {
        "FaceURL": urls[0],
        "BackURL": urls[1],
        "NumWidth": grid[0],
        "NumHeight": grid[1],
        "BackIsHidden": False,  # true would show the answer in place of a hidden card
        "UniqueBack": True,
    }


def _card(name: str, id_: int, sheet: dict[str, Any], where: dict[str, float]) -> dict[str, Any]:
    return {
        "Name": "Card",
        "Nickname": name,
        "Transform": where,
        "CardID": id_,
        "CustomDeck": sheet,
    }


def _pile(
    pile: TabletopPile, cards: list[dict[str, Any]], where: dict[str, float]
) -> dict[str, Any]:
    if len(cards) == 1:  # the program has no deck of one card
        return cards[0]
    return {
        "Name": "DeckCustom",
        "Nickname": nickname(pile.name),
        "Transform": where,
        "DeckIDs": [card["CardID"] for card in cards],
        "CustomDeck": {key: sheet for card in cards for key, sheet in card["CustomDeck"].items()},
        "ContainedObjects": cards,
    }
