"""The rules as plain text, which users edit. `templates/rules-notes.txt` explains the marks."""

import re
from collections.abc import Iterator, Mapping
from typing import NamedTuple

from cardsmith.games.language import Language
from cardsmith.model.content import Text
from cardsmith.model.errors import CardsmithError
from cardsmith.words.catalogue import sentence
from cardsmith.words.phrases import suggestion
from cardsmith.words.phrasing import fault_in, placeholders

FIGURES = ("set-up", "key", "example", "new page")
GLANCE = ("players", "age", "time")
_MARKS = {
    "heading": re.compile(r"==+\s*(.*?)[\s=]*"),
    "step": re.compile(r"\d{1,2}[.)]\s+(.*)"),
    "item": re.compile(r"[-*•]\s+(.*)"),
    "boxed": re.compile(r">\s*(.*)"),
    "text": re.compile(r"(.*)"),
}
_BRACKETS = re.compile(r"\[([^][]*)\]\s*(.*)")
_EMPHASIS = re.compile(r"\*\*(?=\S)(.+?)\*\*|(?<![\w*])\*(?=[^\s*])(.+?)(?<=\S)\*(?![\w*])")
_LINE_END = re.compile(r"\r\n?|[\n\v\f\x85\u2028\u2029]")


class RulesLine(NamedTuple):
    """`kind` is one of the marks, FIGURES or GLANCE. `number` is its place in the file."""

    kind: str
    runs: tuple[Text, ...]
    number: int

    @property
    def text(self) -> str:
        return "".join(run.text for run in self.runs)


def read_lines(
    text: str, values: Mapping[str, object], language: Language, file: str
) -> Iterator[RulesLine]:
    """The lines to print, filled in. One that needs a value of None is left out."""
    for number, written in enumerate(_LINE_END.split(text), 1):
        if not (line := re.sub(r"[ \t]+", " ", written).strip()) or line.startswith("#"):
            continue
        kind, words, fault = _marked(line)
        parts = list(_emphasised(words))
        for problem in filter(None, (fault, *(fault_in(part.text, values) for part in parts))):
            raise CardsmithError(sentence("rules.bad_line", file=file, line=number, fault=problem))
        if (words or kind in FIGURES + GLANCE) and None not in map(values.get, placeholders(words)):
            runs = tuple(part._replace(text=language.fill(part.text, values)) for part in parts)
            yield RulesLine(kind, runs, number)


def _marked(line: str) -> tuple[str, str, str]:
    """A line's kind, its words, and what is wrong with it."""
    if match := _BRACKETS.fullmatch(line):
        name = match[1].strip().lower()
        if name in FIGURES:
            return name, "", match[2] and sentence("rules.alone", name=name)
        if name in GLANCE:
            return name, match[2], ""
        if not match[2]:
            hint = suggestion(f"[{name}]", [f"[{known}]" for known in FIGURES])
            return "", "", sentence("rules.unknown_figure", given=line[:40], hint=hint)
    return next((kind, m[1], "") for kind, mark in _MARKS.items() if (m := mark.fullmatch(line)))


def _emphasised(words: str) -> Iterator[Text]:
    for index, part in enumerate(_EMPHASIS.split(words)):
        if part:
            yield Text(part, bold=index % 3 == 1, italic=index % 3 == 2)
