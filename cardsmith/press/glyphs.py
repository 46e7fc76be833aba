"""Findings about characters that no font at hand has, and formulas that cannot be read."""

import unicodedata
from collections.abc import Iterable, Iterator, Sequence

from cardsmith.games.model import Game
from cardsmith.media.unreadable import may_hold_latex, unreadable_formulas
from cardsmith.model.content import Text, letters_of
from cardsmith.model.deck import Question
from cardsmith.model.findings import Finding, finding_about
from cardsmith.press.type.fonts import CUTS, Cut, Fonts
from cardsmith.words.catalogue import sentence

_LOOKED_AT = 3000  # questions; in a larger deck the wait for a font is nothing


def glyph_findings(fonts: Fonts, questions: Sequence[Question]) -> Iterator[Finding]:
    """One for each cell that has such characters, and one for each such formula.

    All are errors, but for LaTeX that is not marked as a formula.
    """
    everything = "".join([f"{q.question}{q.answer}{q.note}{''.join(q.choices)}" for q in questions])
    if may_hold_latex(everything):
        yield from unreadable_formulas(questions, "error")
    if not fonts.missing(everything):
        return
    for q in questions:
        pairs = zip(q.choices, q.choice_contents, strict=True)
        fields = {
            "question": [q.question_content],
            "answer": [q.answer_content],
            "note": [q.note_content],
            "choices": [each for choice, each in pairs if choice != q.answer],
        }
        for field, contents in fields.items():
            words = (tuple(run for run in each if isinstance(run, Text)) for each in contents)
            if message := _lack(fonts, " ".join(map(letters_of, words)), "press.in_field", field):
                yield finding_about([q], "glyph", "error", message, field)


def stand_in_cuts(fonts: Fonts, questions: Sequence[Question]) -> set[Cut]:
    """The cuts in which the first questions are likely to need letters that the family lacks."""
    regular, cuts = CUTS["regular"], set[Cut]()
    texts = ((q, f"{q.question}{q.answer}{q.note}") for q in questions[:_LOOKED_AT])
    unusual = [(q, text) for q, text in texts if not text.isascii()]
    letters = {*"".join(text for _, text in unusual)} - {"\n"}
    lacking = {letter for letter in letters if not fonts.main[regular].has(letter)}
    for q in (q for q, text in unusual if lacking and not lacking.isdisjoint(text)):
        for bold, content in (False, q.question_content + q.note_content), (True, q.answer_content):
            runs = (r for r in content if isinstance(r, Text) and not lacking.isdisjoint(r.text))
            cuts |= {regular, *((bold or run.bold, run.italic) for run in runs)}
    return cuts


def topic_findings(fonts: Fonts, question: Question) -> Iterator[Finding]:
    """A quiz card shows its question's category as it was typed."""
    if message := _lack(fonts, question.group, "press.in_field", "category"):
        yield finding_about([question], "glyph", "error", message, "group")


def label_findings(fonts: Fonts, game: Game, words: Iterable[str] = ()) -> Iterator[Finding]:
    """For the game's title, its labels and symbols, and any other `words` that go with them."""
    names = (text for group in game.groups for text in (group.label, group.symbol))
    for text in dict.fromkeys((game.title, *names, *words)):
        if message := _lack(fonts, text, "press.in_label"):
            yield Finding("glyph", "error", message)


def _lack(fonts: Fonts, text: str, place: str, field: str = "") -> str:
    """Names the text's missing characters, if any. `place` is the key of the words for where."""
    if not (missing := fonts.missing(text)):
        return ""
    where = sentence(place, field=field, text=text)
    return sentence("press.glyph", characters=list(map(_named, missing)), where=where)


def _named(char: str) -> str:
    name = unicodedata.name(char, "")
    name = "" if name.endswith(f"-{ord(char):04X}") else name.lower()
    return f'"{char}" (U+{ord(char):04X}{", " + name if name else ""})'
