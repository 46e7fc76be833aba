"""Pictures for a workbook: each lies wholly inside its cell, and each file is stored once."""

from collections.abc import Callable
from typing import Any
from xml.sax.saxutils import quoteattr

from openpyxl.drawing.image import Image

from cardsmith.model.content import Picture

COLUMN_WIDTH = 22  # characters
ROW_HEIGHT = 78  # points
_MOST = (140, 92)  # pixels
_MARGIN = 6
_EMU = 9525  # in a pixel
_SCHEMAS = "http://schemas.openxmlformats.org"
_DRAWING = (
    f'<wsDr xmlns="{_SCHEMAS}/drawingml/2006/spreadsheetDrawing"'
    f' xmlns:a="{_SCHEMAS}/drawingml/2006/main"'
    f' xmlns:r="{_SCHEMAS}/officeDocument/2006/relationships">{{}}</wsDr>'
)
# "oneCell" makes it move with its row when the sheet is sorted, and keep its size.
_ANCHOR = (
    '<twoCellAnchor editAs="oneCell"><from>{start}</from><to>{end}</to><pic><nvPicPr>'
    '<cNvPr id="{number}" name="Picture {number}" descr={name}/>'
    '<cNvPicPr><a:picLocks noChangeAspect="1"/></cNvPicPr></nvPicPr>'
    '<blipFill><a:blip r:embed="rId{file}"/><a:stretch><a:fillRect/></a:stretch></blipFill>'
    '<spPr><a:prstGeom prst="rect"><a:avLst/></a:prstGeom></spPr></pic>'
    "<clientData/></twoCellAnchor>"
)
_CORNER = "<col>{}</col><colOff>{}</colOff><row>{}</row><rowOff>{}</rowOff>"


class _Slot(Image):
    """Makes openpyxl list a picture's file, which `SheetPictures.parts` then fills."""

    def __init__(self, kind: str) -> None:
        self.format, self.width, self.height = kind, 1, 1

    def _data(self) -> bytes:
        return b""


class SheetPictures:
    """The pictures of a workbook's only sheet.

    openpyxl would store a file again for each use, hold them all at once, and lose their names.
    """

    def __init__(self, sheet: Any) -> None:
        self._sheet = sheet
        self._numbers: dict[str, int] = {}
        self._files: dict[str, Callable[[], bytes]] = {}
        self._anchors: list[str] = []

    def place(self, picture: Picture, row: int, column: int) -> None:
        """Both count from 0."""
        if picture.digest not in self._numbers:
            number = self._numbers[picture.digest] = len(self._numbers) + 1
            kind = "jpeg" if picture.read().startswith(b"\xff\xd8") else "png"
            self._sheet.add_image(_Slot(kind))
            self._files[f"xl/media/image{number}.{kind}"] = picture.read
        scale = _EMU * min(_MOST[0] / picture.width, _MOST[1] / picture.height)
        left = top = _MARGIN * _EMU
        right, bottom = left + round(picture.width * scale), top + round(picture.height * scale)
        anchor = _ANCHOR.format(
            start=_CORNER.format(column, left, row, top),
            end=_CORNER.format(column, right, row, bottom),
            number=len(self._anchors) + 1,
            name=quoteattr("".join(filter(str.isprintable, picture.name))),
            file=self._numbers[picture.digest],
        )
        self._anchors.append(anchor)

    def parts(self) -> dict[str, Callable[[], bytes]]:
        """What the workbook's file must hold in place of openpyxl's parts of these names."""
        drawing = _DRAWING.format("".join(self._anchors))
        return {"xl/drawings/drawing1.xml": drawing.encode, **self._files}
