"""What lies on Tabletop Simulator's table beside the cards: the board, the pieces and the die."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from contextlib import closing
from typing import Any, NamedTuple
from zlib import crc32

from cardsmith.export.faces import as_png
from cardsmith.model.findings import Finding
from cardsmith.storage.pdfium import PdfPages
from cardsmith.words.catalogue import sentence

MOST_PIXELS = 4096
CARD_DEPTH = 3.1  # of the table's units
_POINTS = 252 / CARD_DEPTH  # in one of them, by a poker card
_PITCH = 2.5  # from one piece or bag to the next
_DICE = (4, 6, 8, 10, 12, 20)
_BOX, _CIRCLE = 0, 2  # a tile's shapes


class TabletopPart(NamedTuple):
    """A part of the box, whose `pdf` has a page for each of its `sides`. Its size is in points.

    `kind` is `board`, `page`, `marker`, `token` or `chip`.
    """

    kind: str
    name: str
    pdf: bytes
    sides: int
    width: float
    height: float
    copies: int


def transform(x: float, z: float, scale: float = 1, y: float = 1) -> dict[str, float]:
    """Face up, and upright for the nearest seat. `rotZ` 180 would show a card's answer."""
    place = {"posX": round(x, 2), "posY": y, "posZ": round(z, 2), "rotX": 0, "rotY": 180, "rotZ": 0}
    return place | {"scaleX": round(scale, 3), "scaleY": 1, "scaleZ": round(scale, 3)}


def nickname(name: str) -> str:
    return re.sub(r"\[(.*?)\]", r"(\1)", name)  # square brackets are markup there


def picture_name(stem: str, data: bytes) -> str:
    """The program keeps pictures by address, so a changed picture needs a new name."""
    return f"{stem}-{crc32(data):08x}.png"


def die_findings(sides: int) -> list[Finding]:
    if not sides or sides in _DICE:
        return []
    key = "export.die_of_tens" if sides > _DICE[-1] else "export.die_larger"
    return [Finding("die", "info", sentence(key, sides=sides))]


class TableLayout:
    """The board lies in the middle, with pages to its right, pieces beyond it and cards before it.

    `objects` is filled as `files` is read, and looks for them under `address`.
    """

    def __init__(self, parts: Sequence[TabletopPart], die: int, address: str) -> None:
        self._parts, self._die, self.address = parts, die, address.rstrip("/")
        board = next((part for part in parts if part.kind == "board"), None)
        self._right = board.width / _POINTS / 2 if board else 0
        self._far = board.height / _POINTS / 2 if board else 0
        self.objects: list[dict[str, Any]] = []

    @property
    def row_of_cards(self) -> float:
        return -self._far - CARD_DEPTH if self._far else 0

    def files(self, piles_reach: float) -> Iterator[tuple[str, bytes]]:
        """`piles_reach` is how far the row of cards runs to either side."""
        places = self._places(piles_reach)
        for number, (part, (x, z)) in enumerate(zip(self._parts, places, strict=True), 1):
            files = [(picture_name(f"{part.kind}-{number:02}", d), d) for d in _pictures(part)]
            yield from dict(files).items()
            self.objects.append(_object(part, [f"{self.address}/{n}" for n, _ in files], x, z))
        self.objects += self._dice()

    def _places(self, piles_reach: float) -> Iterator[tuple[float, float]]:
        rows = list(dict.fromkeys(p.kind for p in self._parts if p.kind not in ("board", "page")))
        pages, placed = sum(part.kind == "page" for part in self._parts), Counter[str]()
        for part in self._parts:
            before = placed[part.kind]
            placed[part.kind] += 1
            if part.kind == "board":
                yield 0, 0
            elif part.kind == "page":
                width, depth = part.width / _POINTS + 0.5, part.height / _POINTS + 0.5
                (column, row), left = divmod(before, 2), max(self._right, piles_reach)
                yield left + (column + 0.6) * width, (0.5 * (pages > 1) - row) * depth
            else:
                yield (
                    self._right - 1 - _PITCH * before,
                    self._far + _PITCH * (1 + rows.index(part.kind)),
                )

    def _dice(self) -> list[dict[str, Any]]:
        """The smallest that is large enough; past the largest, one for tens and one for units."""
        dice = [sides for sides in _DICE if sides >= self._die][:1] or [10, 10]
        return [
            {
                "Name": f"Die_{sides}",
                "Nickname": f"1–{self._die}",
                "Transform": transform(-self._right - 2 - 2 * place, 0, y=2),
            }
            for place, sides in enumerate(dice if self._die else ())
        ]


def _pictures(part: TabletopPart) -> list[bytes]:
    longest = max(part.width, part.height)
    dpi = 72 * min(MOST_PIXELS, max(256, longest * 2.5)) / longest
    with closing(PdfPages(part.pdf)) as pages:
        sides = [pages.render(side, pages.pixels_at(dpi)) for side in range(part.sides)]
    return list(as_png(sides, workers=1))


def _object(part: TabletopPart, urls: Sequence[str], x: float, z: float) -> dict[str, Any]:
    flat, shape = (
        part.kind in ("board", "page"),
        _CIRCLE if part.kind in ("token", "chip") else _BOX,
    )
    form = {"Type": shape, "Thickness": 0.1 if flat else 0.2, "Stackable": False, "Stretch": True}
    tile = {
        "Name": "Custom_Tile",
        "Nickname": nickname(part.name),
        "Transform": transform(x, z, part.height / _POINTS / 2),  # a tile is two units deep
        "Locked": part.kind == "board",
        "CustomImage": {"ImageURL": urls[0], "ImageSecondaryURL": urls[-1], "CustomTile": form},
    }
    if part.copies == 1:
        return tile
    bag = {"Name": "Bag", "Nickname": tile["Nickname"], "Transform": transform(x, z)}
    return bag | {"ContainedObjects": [tile] * part.copies}
