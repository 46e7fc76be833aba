"""The paragraphs, headings and lists of a web page whose questions are in no table."""

import re

from cardsmith.ingest.cells import Book
from cardsmith.ingest.readers.builder import BookBuilder
from cardsmith.ingest.readers.html_runs import html_runs
from cardsmith.ingest.readers.prose import Document, list_label
from cardsmith.ingest.readers.text_cells import PLAIN

_BLOCK = re.compile(
    r"(?i)<(/?(?:[oud]l|li|d[td]|h[1-6]|p|div|label|legend|summary|details|tr))\b([^<>]*+)>"
)
_INPUT = re.compile(r"(?i)<input\b[^<>]*?\b(?:radio|checkbox)\b[^<>]*+>")


def read_paragraphs(html: str, read_as: str, builder: BookBuilder) -> Book:
    document, label = Document(builder), ""
    lists: list[tuple[str, int]] = []  # the form of each open one, and how far it has counted
    parts = _BLOCK.split("<p>" + _INPUT.sub(lambda x: "☑ " if "checked" in x[0] else "☐ ", html))
    for tag, own, inside in zip(map(str.lower, parts[1::3]), parts[2::3], parts[3::3], strict=True):
        if tag in ("ol", "ul"):
            lettered = re.search(r"(?i)type=.?a\b|-alpha|-latin", own)
            start = re.search(r"start=.?(\d{1,6})", own)
            form = "" if tag == "ul" else "a" if lettered else "1"
            lists.append((form, int(start[1]) - 1 if start else 0))
        elif tag in ("/ol", "/ul"):
            del lists[-1:]
        elif tag == "li" and lists:
            form, count = lists.pop()
            lists.append((form, count + 1))
            label = list_label(count + 1, form, len(lists) - 1)
        elif tag[0] == "h":
            label = label or f"{'#' * int(tag[1])} "
        runs = html_runs(inside.replace("<td", " <td"))
        if any(text.strip() for text, _ in runs):
            document.add([(label, PLAIN), *runs], indent=len(lists) + (tag == "dd"))
            label = ""
        if "<img" in inside.lower():
            document.skip_picture()
    return document.book(read_as, "readers.no_web_table")
