"""The pictures of an xlsx worksheet: those placed in a cell, and those that float over one."""

import re
from collections.abc import Iterator, Mapping, Sequence
from xml.etree.ElementTree import Element

from cardsmith.ingest.cells import Embedded
from cardsmith.ingest.readers.builder import BookBuilder
from cardsmith.ingest.readers.package import Package, local
from cardsmith.ingest.readers.ruler import Ruler
from cardsmith.ingest.readers.xlsx_drawings import embedded, floating_pictures, picture_in
from cardsmith.ingest.readers.xlsx_links import Link, attribute, links_of
from cardsmith.model.places import column_index

_WPS_CALL = re.compile(r'=?(?:_xlfn\.)?DISPIMG\("([^"]+)"')
_ROW, _COLUMN, _CHARACTER = 15, 48, 5.25  # the usual sizes, in points


def pictures_for_cells(package: Package) -> dict[str, Embedded]:
    """The pictures that cells may hold: Excel's by a cell's `vm`, and WPS Office's by their id."""
    found = dict(_rich_values(package))
    links = links_of(package, "xl/cellimages.xml")
    for entry in package.items("xl/cellimages.xml"):
        if picture := picture_in(entry, links):
            found[attribute(entry.find(".//{*}cNvPr"), "name")] = picture
    return found


def _rich_values(package: Package) -> Iterator[tuple[str, Embedded]]:
    """A cell's `vm` leads through two lists of metadata to a value, and by its keys to a file."""

    def listed(name: str) -> list[Element]:
        return list(package.items(f"xl/richData/{name}.xml"))

    def files(name: str, path: str) -> list[Link | None]:
        links = links_of(package, f"xl/richData/{name}.xml")
        return [links.get(attribute(each.find(path), "id")) for each in listed(name)]

    keys = [[key.get("n") for key in structure] for structure in listed("rdrichvaluestructure")]
    values = listed("rdrichvalue")
    kept = {
        "_rvRel:LocalImageIdentifier": files("richValueRel", "."),
        "WebImageIdentifier": files("rdRichValueWebImage", "{*}blip"),  # what IMAGE() fetched
    }
    metadata = Element("metadata")
    metadata.extend(package.items("xl/metadata.xml") if values else ())
    kinds = [each.get("name") for each in metadata.iterfind("*/{*}metadataType")]
    blocks = metadata.findall("{*}futureMetadata[@name='XLRICHVALUE']/{*}bk")
    for vm, block in enumerate(metadata.iterfind("{*}valueMetadata/{*}bk"), 1):
        for record in block:
            if kinds[int(record.get("t", 1)) - 1] == "XLRICHVALUE":
                index = attribute(blocks[int(record.get("v", 0))].find(".//{*}rvb"), "i")
                stored = values[int(index)]
                texts = (each.text for each in stored.iterfind("{*}v"))
                value = dict(zip(keys[int(stored.get("s", 0))], texts, strict=False))
                for key in kept.keys() & value.keys():
                    if link := kept[key][int(value[key] or 0)]:
                        yield str(vm), embedded(link)


class XlsxPictures:
    """Sees a worksheet's elements before its cells are read, and takes the pictures out of them."""

    def __init__(
        self, package: Package, part: str, for_cells: Mapping[str, Embedded], builder: BookBuilder
    ) -> None:
        self._package, self._part = package, part
        self._for_cells, self._builder = for_cells, builder
        self._across, self._down = Ruler(_COLUMN), Ruler(_ROW)
        self._number = 0

    def take(self, elements: Sequence[Element]) -> None:
        for element in elements:
            name = local(element.tag)
            if name == "row":
                self._number = int(element.get("r") or self._number + 1)
                self._down.set(self._number - 1, 1, float(element.get("ht") or 0))
                if self._for_cells:
                    self._take_from_cells(element)
            elif name == "col":
                first, last = int(element.get("min", 1)), int(element.get("max", 1))
                width = float(element.get("width") or 0) * _CHARACTER
                self._across.set(first - 1, last - first + 1, width)
            elif name == "sheetFormatPr":
                self._down = Ruler(float(element.get("defaultRowHeight") or 0) or _ROW)
                width = float(element.get("defaultColWidth") or 0) * _CHARACTER
                self._across = Ruler(width or _COLUMN)
            elif name == "drawing":
                self._take_drawing(attribute(element, "id"))

    def _take_from_cells(self, row: Element) -> None:
        column = -1
        for cell in row:
            letters = cell.get("r", "").rstrip("0123456789")
            column = column_index(letters) if letters else column + 1
            call = _WPS_CALL.match("".join(cell.itertext()).strip())
            if picture := self._for_cells.get(call[1] if call else cell.get("vm", "none")):
                self._builder.add_picture(self._number, column, picture)
                del cell[:]  # it holds an error, for programs that cannot show the picture

    def _take_drawing(self, identifier: str) -> None:
        across, down = self._across, self._down
        if link := links_of(self._package, self._part).get(identifier):
            for picture, box in floating_pictures(self._package, link.part, across, down):
                row, column = down.under(box.y, box.height), across.under(box.x, box.width)
                self._builder.add_picture(row + 1, column, picture)
