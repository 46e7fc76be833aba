"""The text of an xlsx cell, as runs that keep their fonts."""

import re

from cardsmith.mend.hunks import restyled
from cardsmith.mend.markup import escaped, first, nodes, tag_text, unescaped

Runs = list[tuple[str, str]]
"""Each run's text, and its font as XML; or nothing, for the cell's own font."""


def runs_in(item: str) -> Runs:
    """Of a shared or inline string. Its guide to pronunciation would not fit another text."""
    runs = []
    for node in nodes(item, "r|t|rPh"):
        if node.tag == f"{node.prefix}t":
            runs.append((decoded(unescaped(node.body)), ""))
        elif node.tag == f"{node.prefix}r":
            text, font = first(node.body, "t"), first(node.body, "rPr")
            runs.append(
                (decoded(unescaped(text.body)) if text else "", font.source if font else "")
            )
    return runs


def inline_string(runs: Runs, after: str, prefix: str) -> str:
    def text_of(text: str) -> str:
        return tag_text(f"{prefix}t", {"xml:space": "preserve"}, escaped(encoded(text)))

    new = restyled(runs, after, "")
    rich = (
        tag_text(
            f"{prefix}r", body=re.sub(r"(</?)(?:[\w.-]+:)?", rf"\1{prefix}", font) + text_of(t)
        )
        for t, font in new
    )
    body = "".join(rich) if any(font for _, font in new) else text_of(after)
    return tag_text(f"{prefix}is", body=body)


def decoded(text: str) -> str:
    if "_x" not in text:
        return text
    text = re.sub("_x([0-9A-Fa-f]{4})_", lambda code: chr(int(code[1], 16)), text)
    return text.encode("utf-16", "surrogatepass").decode("utf-16", "replace")


def encoded(text: str) -> str:
    """What XML cannot hold is written like `_x000D_`, and so is the start of such a code."""
    unsafe = "_(?=x[0-9A-Fa-f]{4})|[\0-\x08\x0b-\x1f\ufffe\uffff]"
    return re.sub(unsafe, lambda found: f"_x{ord(found[0]):04X}_", text)
