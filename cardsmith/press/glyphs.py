"""Findings about characters that no font at hand has."""

import unicodedata
from collections.abc import Iterable, Iterator, Sequence

from cardsmith.games.model import Game
from cardsmith.model.content import letters_of
from cardsmith.model.deck import Question
from cardsmith.model.findings import Finding, finding_about
from cardsmith.press.type.fonts import Fonts
from cardsmith.words.phrases import listed, quoted


def glyph_findings(fonts: Fonts, questions: Sequence[Question]) -> Iterator[Finding]:
    """One for each cell that has such characters."""
    everything = [f"{q.question}{q.answer}{q.note}{''.join(q.choices)}" for q in questions]
    if not fonts.missing("".join(everything)):
        return
    for q in questions:
        pairs = zip(q.choices, q.choice_contents, strict=True)
        texts = {
            "question": letters_of(q.question_content),
            "answer": letters_of(q.answer_content),
            "note": letters_of(q.note_content),
            "choices": " ".join(letters_of(each) for choice, each in pairs if choice != q.answer),
        }
        for field, text in texts.items():
            if missing := fonts.missing(text):
                message = _message(missing, f"the {field} {quoted(text, 40)}")
                yield finding_about([q], "glyph", "error", message, field)


def topic_findings(fonts: Fonts, question: Question) -> Iterator[Finding]:
    """A quiz card shows its question's category as it was typed."""
    if missing := fonts.missing(question.group):
        message = _message(missing, f"the category {quoted(question.group, 40)}")
        yield finding_about([question], "glyph", "error", message, "group")


def label_findings(fonts: Fonts, game: Game, words: Iterable[str] = ()) -> Iterator[Finding]:
    """For the game's title, its labels and symbols, and any other `words` that go with them."""
    names = (text for group in game.groups for text in (group.label, group.symbol))
    for text in dict.fromkeys((game.title, *names, *words)):
        if missing := fonts.missing(text):
            yield Finding("glyph", "error", _message(missing, f"the title or label {quoted(text)}"))


def _message(missing: Sequence[str], where: str) -> str:
    it = "it" if len(missing) == 1 else "them"
    return (
        f"No font at hand has {listed(map(_named, missing), most=4)}, in {where}. "
        f"Name a font that has {it} with --font FILE.ttf, or take {it} out."
    )


def _named(char: str) -> str:
    name = unicodedata.name(char, "")
    name = "" if name.endswith(f"-{ord(char):04X}") else name.lower()
    return f'"{char}" (U+{ord(char):04X}{", " + name if name else ""})'
