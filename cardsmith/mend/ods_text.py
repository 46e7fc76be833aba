"""The text of an ods cell, as runs that keep their styles and links, and whatever else it holds."""

import re
from typing import NamedTuple

from cardsmith.mend.hunks import restyled
from cardsmith.mend.markup import ATTRIBUTES, escaped, node_of, unescaped

_TOKEN = re.compile(
    rf"<!--.*?-->|<(/?)([\w.:-]+){ATTRIBUTES}(/?)>|(?:<!\[CDATA\[.*?]]>|[^<])+", re.S
)
_BLANKS = {"s": " ", "tab": "\t", "line-break": "\n"}
Tags = tuple[str, ...]


class CellParts(NamedTuple):
    """A run's style is the tags that it stands in. The rest is XML that is kept as it is.

    Comments and drawings stand `before` or `after` the paragraphs, and bookmarks `within` them.
    """

    runs: list[tuple[str, Tags]]
    paragraph: str
    before: str
    within: str
    after: str

    @property
    def text(self) -> str:
        return "".join(text for text, _ in self.runs)


def parts_of(body: str, prefix: str) -> CellParts:
    """`prefix` is that of the text namespace."""
    runs: list[tuple[str, Tags]] = []
    kept = {"before": "", "within": "", "after": ""}
    tags: list[str] = []
    paragraph, foreign = "", 0
    for token in _TOKEN.finditer(body):
        closes, name, empty = token.groups()
        local = name.removeprefix(prefix) if name and name.startswith(prefix) else ""
        place = "within" if tags else "after" if paragraph else "before"
        is_text = (
            local in ("p", "h") or (tags and not name) or (tags and local not in ("", "ruby-text"))
        )
        if foreign or not is_text or (tags and empty and local not in _BLANKS):
            kept[place] += token[0]
            foreign += 0 if not name or empty else -1 if closes else 1
        elif not name:
            runs.append((unescaped(token[0]), tuple(tags[1:])))
        elif closes:
            tags.pop()
        else:
            opening = token[0][:-2] + ">" if empty else token[0]
            if local in _BLANKS:
                count = min(int(node_of(opening[:-1] + "/>").get("c", "1")), 10_000)
                runs.append((_BLANKS[local] * count, tuple(tags[1:])))
            elif not tags:
                runs += [("\n", runs[-1][1] if runs else ())] if paragraph else []
                paragraph = paragraph or opening
            tags += [] if empty else [opening]
    return CellParts(runs, paragraph or f"<{prefix}p>", **kept)


def body_with(parts: CellParts, after: str, prefix: str) -> str:
    lines = [parts.within]
    for text, tags in restyled(parts.runs, after, ()):
        for number, line in enumerate(re.split("\r\n|[\r\n]", text)):
            lines += [""] * bool(number)
            lines[-1] += _inside(tags, _spaced(line, prefix)) if line else ""
    paragraphs = "".join(_inside((parts.paragraph,), line) for line in lines) if any(lines) else ""
    return parts.before + paragraphs + parts.after


def _inside(tags: Tags, xml: str) -> str:
    ends = (f"</{re.split(r'[ >]', ' '.join(tag[1:].split()))[0]}>" for tag in reversed(tags))
    return "".join([*tags, xml, *ends])


def _spaced(line: str, prefix: str) -> str:
    """A reader drops the first space of a paragraph, and the second of two."""
    marked = re.sub("^ |(?<= ) ", f"<{prefix}s/>", escaped(line))
    return marked.replace("\t", f"<{prefix}tab/>")
