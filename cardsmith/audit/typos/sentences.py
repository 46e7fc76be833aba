"""How a text begins and ends: its capital and its question mark, by the deck's own habit."""

import re
from collections.abc import Iterable, Iterator

from cardsmith.audit.typos.habits import Habit
from cardsmith.audit.typos.lists import english
from cardsmith.audit.typos.passages import HIDDEN, FieldText
from cardsmith.audit.typos.slips import Repair, Slip, slip

_FIRST_WORD = re.compile(r"¿?([^\W\d_]+)(?:['’][^\W\d_]+)?(?=[ ,?]|$)")
_SENTENCE_END = re.compile(r"(?<=[a-zà-ÿ\d)□]{3}[.!])\s+(?=[¿A-ZÀ-Þ])|\n")
_OPEN_END = re.compile(r"(?:\.\.|[…_:,!=-]|[.!?]\W)\.?$")
_PARTICLES = frozenset(["van", "von", "der", "den", "del", "della", "bin", "ibn", "des", "dos"])
# What stands in the question mark's place: a full stop, its key without the shift, or nothing.
_STOP = re.compile(r"(?<=[a-zà-ÿ\d)□]{2})[./]$|(?<=[\d□])\.$|$")


class Sentences:
    """Learns the deck's habits, and then finds what breaks them."""

    def __init__(self, passages: Iterable[FieldText]) -> None:
        self._capital, self._short_capital = Habit(0.9), Habit(0.98)
        self._mark, self._stop, self._opening = Habit(0.8), Habit(0.8), Habit(0.8)
        self._spaced = Habit(0.5)
        for passage in passages:
            if first := _first_word(passage):
                self._capitals_in(passage).count(passage.field.name, not first[1].islower())
            if passage.field.name != "question":
                continue
            code, text = passage.language.code, passage.text
            if "?" in text:
                self._spaced.count(code, " ?" in text.replace("\xa0", " ").replace("\u202f", " "))
            if code == "es" and "?" in passage.prose:
                self._opening.count(code, "¿" in text)
            if _asks(passage):
                self._mark.count(None, "?" in text)
            elif kind := _telling(passage):
                self._stop.count(kind, text.endswith("."))

    def spaces_marks(self, passage: FieldText) -> bool:
        """Whether the deck puts a space before a question mark, in this passage's language."""
        return self._spaced.holds(passage.language.code)

    def slips(self, passage: FieldText) -> Iterator[Slip]:
        yield from self._missing_capital(passage)
        if passage.field.name != "question":
            return
        text, code = passage.text, passage.language.code
        if "?" not in text and not _OPEN_END.search(text) and self._mark.holds(None):
            if _asks(passage) and (stop := _STOP.search(text)):
                mark = " ?" if self.spaces_marks(passage) else "?"
                yield slip("question_mark", *stop.span(), mark, safe=not stop[0])
        elif text.endswith("?") and self._stop.holds(_telling(passage)):
            yield slip("statement", len(text.rstrip("? ")), len(text), ".")
        elif "?" in passage.prose and "¿" not in text and self._opening.holds(code):
            start = len(passage.prose) - len(_last_sentence(passage))
            yield Slip("opening_mark", (Repair(start, start, "¿"),), safe="," not in text[start:])

    def _capitals_in(self, passage: FieldText) -> Habit:
        """Answers are often left in lower case, so their habit must be nearly perfect."""
        return self._capital if passage.field.name in ("question", "note") else self._short_capital

    def _missing_capital(self, passage: FieldText) -> Iterator[Slip]:
        first, name = _first_word(passage), passage.field.name
        if not first or not first[1].islower() or not self._capitals_in(passage).holds(name):
            return
        word, language = first[1], passage.language
        small = word in language.telling or word in language.asking
        if word in _PARTICLES or (not small and len(word) < 3 and word not in ("in", "on")):
            return
        if name == "question" and len(passage.words) < 3:
            return
        if name in ("answer", "choices") and _may_be_lower(passage, word):
            return
        safe = small and name in ("question", "note")
        yield slip("capital", first.start(1), first.start(1) + 1, word[0].upper(), safe=safe)


def _first_word(passage: FieldText) -> re.Match[str] | None:
    """Unless it is one like iPhone, or of a script without capitals."""
    first = _FIRST_WORD.match(passage.prose)
    return first if first and (first[1].islower() or first[1][0].isupper()) else None


def _may_be_lower(passage: FieldText, word: str) -> bool:
    """Whether an answer is a symbol or a word as such, ends a sentence, or is like its choices."""
    q = passage.field.question
    others = [choice for choice in q.choices if choice != passage.text]
    unfinished = "?" not in q.question or "_" in q.question or "…" in q.question
    symbol = len(word) < 4 and word not in passage.language.telling
    return passage.about_words or unfinished or symbol or any(c[:1].islower() for c in others)


def _last_sentence(passage: FieldText) -> str:
    prose = passage.prose
    several = ". " in prose or "! " in prose or "\n" in prose
    return _SENTENCE_END.split(prose)[-1] if several else prose


def _asks(passage: FieldText) -> bool:
    """Whether its last sentence can only be a question."""
    last = _last_sentence(passage)
    if passage.statement or ":" in last or "_" in last:
        return False
    if passage.in_english:
        last = last[:1].upper() + last[1:]
        return english().finds("asking", last) and not english().finds("pointing", last[12:])
    first, second, *_ = [*last.lower().split(maxsplit=2), "", ""]
    asking = passage.language.asking
    return first.startswith("¿") or (not asking.isdisjoint((first, second)) and "," not in last)


def _telling(passage: FieldText) -> str:
    """How it gives a clue without asking, if it does: "This river is…", or "Name the river…"."""
    prose, lists = passage.prose, english()
    if not passage.in_english or passage.statement or HIDDEN in prose[-2:] or ":" in prose:
        return ""
    if _last_sentence(passage) != prose or len(passage.words) <= 5:
        return ""
    if lists.finds("ordering", prose):
        return "ordering"
    return (
        "pointing" if lists.finds("pointing", prose) and not lists.finds("may_ask", prose) else ""
    )
