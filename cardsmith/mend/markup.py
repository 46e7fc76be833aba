"""Finding and changing elements in XML text, while every other character stays as it is.

A parser's tree would be written out anew, and would lose prefixes that Excel depends on.
"""

import re
from collections.abc import Iterator, Mapping
from functools import cache

from cardsmith.mend.hunks import Hunk

ATTRIBUTES = r"""(?:[^<>"'/]++|"[^"]*+"|'[^']*+')*+"""
_ATTRIBUTE = re.compile(r"""\s*([^\s=]+)\s*=\s*("[^"]*"|'[^']*')""")
_INSIDE = r"(?:[^<]++|<(?![/!])|<!\[CDATA\[.*?]]>|<!--.*?-->|<(?!/\1\s*>))*+"
_CODED = re.compile(r"<!\[CDATA\[(.*?)]]>|<!--.*?-->|&(#?\w+);", re.S)
_ENTITIES = {"amp": "&", "lt": "<", "gt": ">", "quot": '"', "apos": "'"}
_ESCAPES = str.maketrans({"&": "&amp;", "<": "&lt;", ">": "&gt;"})


class Node:
    """An element, and its place in the text that it was found in."""

    __slots__ = ("_found", "_values")

    def __init__(self, found: re.Match[str]) -> None:
        self._found = found
        self._values: dict[str, str] | None = None

    @property
    def source(self) -> str:
        return self._found[0]

    @property
    def tag(self) -> str:
        return self._found[1]

    @property
    def prefix(self) -> str:
        """Such as 'x:', or nothing."""
        return self.tag[: self.tag.find(":") + 1]

    @property
    def body(self) -> str:
        return self._found[3] or ""

    @property
    def start(self) -> int:
        return self._found.start()

    @property
    def end(self) -> int:
        return self._found.end()

    def get(self, name: str, otherwise: str = "") -> str:
        """An attribute, whatever its prefix."""
        if self._values is None:
            pairs = reversed(_ATTRIBUTE.findall(self._found[2]))
            self._values = {key.rpartition(":")[2]: value[1:-1] for key, value in pairs}
        return unescaped(self._values.get(name, otherwise))

    def is_on(self, name: str) -> bool:
        return self.get(name) in ("1", "true")

    def text_with(self, values: Mapping[str, object] = {}, body: str | None = None) -> str:
        """Its source with another body, or other attributes. None takes one away."""
        own = self._found[2]
        for name, value in values.items():
            found = [a for a in _ATTRIBUTE.finditer(own) if name in (a[1], a[1].partition(":")[2])]
            for each in reversed(found):
                own = own[: each.start()] + _attribute(each[1], value) + own[each.end() :]
            own = own if found else own.rstrip() + _attribute(name, value)
        body = self.body if body is None else body
        return f"<{self.tag}{own}>{body}</{self.tag}>" if body else f"<{self.tag}{own}/>"

    def becomes(self, text: str) -> Hunk:
        return Hunk(self.start, self.end, text)


def nodes(text: str, names: str) -> Iterator[Node]:
    """The outermost elements with these names, such as 'row' or 'a|b', under any prefix."""
    return (Node(found) for found in _pattern(names).finditer(text) if found[1])


def first(text: str, names: str) -> Node | None:
    return next(nodes(text, names), None) if "|" in names or names in text else None


def only(text: str, name: str) -> Node | None:
    """`first`, for a large element that occurs once. Its end is sought from the back."""
    if "<!" in text or not (found := _pattern(name, ".*").search(text)):
        return first(text, name)
    return Node(found)


def node_of(source: str) -> Node:
    """The element that this text is."""
    return next(nodes(source, r"[\w.-]+"))


def tag_text(tag: str, values: Mapping[str, object] = {}, body: str = "") -> str:
    own = "".join(_attribute(name, value) for name, value in values.items())
    return f"<{tag}{own}>{body}</{tag}>" if body else f"<{tag}{own}/>"


def escaped(text: str) -> str:
    return text.translate(_ESCAPES)


def unescaped(text: str) -> str:
    if "\r" in text:
        text = text.replace("\r\n", "\n").replace("\r", "\n")
    return _CODED.sub(_decoded, text) if "&" in text or "<" in text else text


def _decoded(found: re.Match[str]) -> str:
    name = found[2] or ""
    if name.startswith("#"):
        return chr(int(name[2:], 16) if name[1] == "x" else int(name[1:]))
    return found[1] or _ENTITIES.get(name, "")


def _attribute(name: str, value: object) -> str:
    text = escaped(str(value)).replace('"', "&quot;").replace("\n", "&#10;")
    return "" if value is None else f' {name}="{text}"'


@cache
def _pattern(names: str, inside: str = _INSIDE) -> re.Pattern[str]:
    opening = rf"((?:[\w.-]++:)?(?:{names}))(?=[\s/>])({ATTRIBUTES})"
    return re.compile(rf"<(?:!--.*?-->|{opening}(?:/>|>({inside})</\1\s*>))", re.S)
