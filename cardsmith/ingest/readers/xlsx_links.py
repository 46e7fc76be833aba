"""How the parts of an xlsx workbook refer to each other."""

import posixpath
from typing import NamedTuple
from urllib.parse import unquote
from xml.etree.ElementTree import Element

from cardsmith.ingest.readers.package import Package, attributes


class Link(NamedTuple):
    """A part that another refers to. `kind` is the last word of the relationship's type.

    What is `outside` the workbook is no part, but a file's name or an address.
    """

    kind: str
    part: str
    outside: bool = False


def links_of(package: Package, part: str) -> dict[str, Link]:
    folder, name = posixpath.split(part)
    links = {}
    for link in package.items(posixpath.join(folder, "_rels", f"{name}.rels")):
        target, outside = unquote(link.get("Target", "")), link.get("TargetMode") == "External"
        target = target if outside else posixpath.normpath(posixpath.join(folder, target))
        links[link.get("Id", "")] = Link(link.get("Type", "").rpartition("/")[2], target, outside)
    return links


def attribute(element: Element | None, name: str) -> str:
    """An attribute in any namespace, or nothing."""
    return "" if element is None else attributes(element).get(name, "")
