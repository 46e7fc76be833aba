"""The pictures of an xlsx drawing, which float over the cells, and where each one lies."""

from collections.abc import Iterator, Mapping
from xml.etree.ElementTree import Element

from cardsmith.ingest.cells import Embedded
from cardsmith.ingest.readers.package import Package, is_on, local
from cardsmith.ingest.readers.ruler import Extent, Ruler
from cardsmith.ingest.readers.text_cells import text_cell
from cardsmith.ingest.readers.xlsx_links import Link, attribute, links_of
from cardsmith.model.pictures import AS_IT_IS, Framing

_POINT = 12_700  # in a drawing's own units
_LONGEST_NAME = 200
Floating = tuple[Embedded, Extent]


def floating_pictures(
    package: Package, part: str, across: Ruler, down: Ruler
) -> Iterator[Floating]:
    links = links_of(package, part)
    for element in package.items(part):
        for anchor in _shown(element):
            yield from _inside(anchor, _anchored(anchor, across, down), links)


def picture_in(shape: Element, links: Mapping[str, Link]) -> Embedded | None:
    """A picture, or a shape that is filled with one."""
    if (blip := shape.find(".//{*}blip")) is None:
        return None
    link = links.get(attribute(blip, "embed")) or links.get(attribute(blip, "link")) or Link("", "")
    about, cut, form = (shape.find(f".//{{*}}{tag}") for tag in ("cNvPr", "srcRect", "xfrm"))
    names = (text_cell(attribute(about, key)).text for key in ("descr", "name"))
    name = next((each for each in names if 0 < len(each) < _LONGEST_NAME), "")
    framing = Framing(
        crop=tuple(_share(attribute(cut, side)) for side in "ltrb"),
        mirrored=is_on(attribute(form, "flipH")),
        flipped=is_on(attribute(form, "flipV")),
        degrees=round(_number(form, "rot") / 60_000, 1) % 360,
    )
    return embedded(link, name, framing)


def embedded(link: Link, name: str = "", framing: Framing = AS_IT_IS) -> Embedded:
    if link.outside:
        return Embedded(link.part, None, framing)
    return Embedded(name or link.part.rpartition("/")[2], link.part, framing)


def _shown(element: Element) -> list[Element]:
    """The element itself, or the first of the forms in which it is offered."""
    offered = local(element.tag) == "AlternateContent"
    return element.findall("*[1]/*")[:1] if offered else [element]


def _anchored(anchor: Element, across: Ruler, down: Ruler) -> Extent:
    def corner(name: str) -> tuple[float, float]:
        def value(tag: str) -> int:
            return int(float(anchor.findtext(f"{{*}}{name}/{{*}}{tag}") or 0))

        return (
            across.start(value("col")) + value("colOff") / _POINT,
            down.start(value("row")) + value("rowOff") / _POINT,
        )

    stated = _box(anchor, "pos", "ext")
    x, y = stated[:2] if anchor.find("{*}from") is None else corner("from")
    if anchor.find("{*}to") is None:
        return stated._replace(x=x, y=y)
    right, bottom = corner("to")
    return Extent(x, y, right - x, bottom - y)


def _inside(parent: Element, box: Extent, links: Mapping[str, Link]) -> Iterator[Floating]:
    """The pictures of an anchor or a group. A group's members are placed on a scale of its own."""
    form = parent.find("{*}grpSpPr/{*}xfrm")
    scale = None if form is None else _box(form, "chOff", "chExt")
    for shape in (each for child in parent for each in _shown(child)):
        place, own = box, shape.find("*/{*}xfrm")
        if scale and scale.width and scale.height and own is not None:
            x, y, width, height = _box(own, "off", "ext")
            wide, high = box.width / scale.width, box.height / scale.height
            x, y = box.x + (x - scale.x) * wide, box.y + (y - scale.y) * high
            place = Extent(x, y, width * wide, height * high)
        if local(shape.tag) == "grpSp":
            yield from _inside(shape, place, links)
        elif local(shape.tag) in ("pic", "sp") and (picture := picture_in(shape, links)):
            yield picture, place


def _box(parent: Element, corner: str, size: str) -> Extent:
    at, extent = parent.find(f"{{*}}{corner}"), parent.find(f"{{*}}{size}")
    values = (_number(at, "x"), _number(at, "y"), _number(extent, "cx"), _number(extent, "cy"))
    return Extent(*(value / _POINT for value in values))


def _number(element: Element | None, name: str) -> int:
    return int(float(attribute(element, name) or 0))


def _share(text: str) -> float:
    """In thousandths of a per cent, or in a strict file as '12.5%'."""
    return int(float(text.rstrip("%") or 0) * (1000 if "%" in text else 1)) / 100_000
