"""The pictures of an OpenDocument sheet, anchored to a cell or to the page."""

import math
import re
from base64 import b64decode
from collections.abc import Iterator, Sequence
from urllib.parse import unquote
from xml.etree.ElementTree import Element

from cardsmith.ingest.cells import Embedded
from cardsmith.ingest.readers.builder import BookBuilder
from cardsmith.ingest.readers.ods_styles import Styles
from cardsmith.ingest.readers.package import Package, attributes, local
from cardsmith.ingest.readers.ruler import Extent, Ruler
from cardsmith.ingest.readers.text_cells import text_cell
from cardsmith.model.pictures import Framing

_POINTS = {"pt": 1, "pc": 12, "in": 72, "cm": 72 / 2.54, "mm": 72 / 25.4, "px": 0.75}
_LENGTH = re.compile(rf"(-?\d{{0,9}}\.?\d{{1,20}})({'|'.join(_POINTS)})?")
_ROW, _COLUMN = 12.8, 64  # the usual sizes, in points
_DRAWINGS = (".svg", ".emf", ".wmf", ".svm", ".pdf", ".eps")


class OdsPictures:
    """Sees one sheet's elements. Its pictures are placed at the end, when all sizes are known."""

    def __init__(self, package: Package, styles: Styles) -> None:
        self._package, self._styles = package, styles
        self._across, self._down = Ruler(_COLUMN), Ruler(_ROW)
        self._columns = self._rows = 0
        self._found: list[tuple[int, int, Embedded, Extent]] = []

    def take(self, elements: Sequence[Element]) -> None:
        for element in elements:
            name, own = local(element.tag), attributes(element)
            settings = self._styles.settings(name, own.get("style-name", ""))
            if name == "shapes":
                self._found += ((0, 0, *each) for each in self._frames(element))
            elif name == "table-column":
                count = int(own.get("number-columns-repeated", 1))
                self._across.set(self._columns, count, _length(settings.get("column-width", "")))
                self._columns += count
            elif name == "table-row":
                count, column = int(own.get("number-rows-repeated", 1)), 0
                self._down.set(self._rows, count, _length(settings.get("row-height", "")))
                for cell in element:
                    self._found += ((self._rows, column, *each) for each in self._frames(cell))
                    column += int(attributes(cell).get("number-columns-repeated", 1))
                self._rows += count

    def place(self, builder: BookBuilder) -> None:
        across, down = self._across, self._down
        for row, column, picture, box in self._found:
            row = down.under(down.start(row) + box.y, box.height)
            column = across.under(across.start(column) + box.x, box.width)
            builder.add_picture(row + 1, column, picture)

    def _frames(self, parent: Element) -> Iterator[tuple[Embedded, Extent]]:
        """A chart's frame has a picture of it too, and a drawing's has one in pixels besides."""
        for frame in parent.iterfind(".//{*}frame"):
            images = frame.findall("{*}image")
            if images and frame.find("{*}object") is None:
                image = min(images, key=lambda each: _target(each).lower().endswith(_DRAWINGS))
                box, degrees = _placed(attributes(frame))
                yield self._picture(frame, image, degrees), box

    def _picture(self, frame: Element, image: Element, degrees: float) -> Embedded:
        own, target = attributes(frame), _target(image)
        settings = self._styles.settings("graphic", own.get("style-name", ""))
        top, right, bottom, left = (*_lengths(settings.get("clip", "")), 0, 0, 0, 0)[:4]
        crop = tuple(round(x / 72, 4) for x in (left, top, right, bottom))
        mirror = settings.get("mirror", "")
        framing = Framing(crop, any(crop), "horizontal" in mirror, "vertical" in mirror, degrees)
        name = text_cell(own.get("name", "")[:200]).text or target.rpartition("/")[2]
        if inline := image.findtext("{*}binary-data"):
            return Embedded(name, b64decode(inline), framing)
        if target in self._package or target.startswith("Pictures/"):
            return Embedded(name, target, framing)
        return Embedded(target.removeprefix("../"), None, framing)  # the file counts as a folder


def _placed(frame: dict[str, str]) -> tuple[Extent, float]:
    """The box around a frame, and how far it is turned clockwise, in degrees."""
    x, y, width, height = (_length(frame.get(key, "")) for key in Extent._fields)
    steps = dict(re.findall(r"(\w+) ?\(([^()]*)\)", frame.get("transform", "")))
    angle = -float(steps.get("rotate", 0))
    right, down = (*_lengths(steps.get("translate", "")), 0, 0)[:2]
    corners = [
        complex(x + a, y + b) * math.e ** (angle * 1j) for a in (0, width) for b in (0, height)
    ]
    xs, ys = [each.real for each in corners], [each.imag for each in corners]
    box = Extent(min(xs) + right, min(ys) + down, max(xs) - min(xs), max(ys) - min(ys))
    return box, round(math.degrees(angle), 1) % 360


def _target(image: Element) -> str:
    return unquote(attributes(image).get("href", "")).removeprefix("./")


def _lengths(text: str) -> list[float]:
    return [float(number) * _POINTS.get(unit, 1) for number, unit in _LENGTH.findall(text)]


def _length(text: str) -> float:
    return next(iter(_lengths(text)), 0)
