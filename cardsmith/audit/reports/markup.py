"""HTML in which every string is text unless it is known to be markup."""

from collections.abc import Iterable
from html import escape
from typing import TypeAlias


class Markup(str):
    """HTML that `tag` built, and that must not be escaped again."""

    __slots__ = ()


Content: TypeAlias = "str | Iterable[Content] | None"


def join(content: Content) -> Markup:
    if isinstance(content, str):
        return content if isinstance(content, Markup) else Markup(escape(content, quote=False))
    return Markup("".join(map(join, content or ())))


def tag(selector: str, *content: Content, **attributes: str) -> Markup:
    """`tag("p.note", "text", data_kind="x")`: the selector gives the name and the classes."""
    name, *classes = selector.split(".")
    pairs = ({"class": " ".join(classes)} if classes else {}) | attributes
    opening = "".join(f' {key.replace("_", "-")}="{escape(text)}"' for key, text in pairs.items())
    return Markup(f"<{name}{opening}>{join(content)}</{name}>")
