"""Questions, cards and decks."""

import re
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field, fields
from functools import cached_property
from itertools import chain, repeat
from operator import attrgetter
from typing import Any, Literal, NamedTuple
from zlib import crc32

from cardsmith.model.content import Content, Maths, Picture, Text, content_between, ordinary
from cardsmith.model.places import Origin
from cardsmith.model.quick import quick_maker
from cardsmith.model.reading import Reading

BETWEEN_ANSWERS = " / "  # where several of a question's choices are right
TRUE_AND_FALSE = ("tf", "vf", "wf", "rf", "sf", "ox", "○×")  # as a letter each
MAX_QUESTIONS = 200_000
MAX_CELL_CHARACTERS = 10_000
# The fields of a question that are a cell's text as it stands: found, mapped and stored by name.
PLAIN_FIELDS = ("source",)
FORMULA = re.compile(r"\\\((.*?)\\\)", re.S)
SOFT_HYPHEN = "\xad"
WORD = re.compile(r"[^\W\d_]+(?:\xad+[^\W\d_]+)*")  # with any soft hyphens inside it


class Span(NamedTuple):
    """Emphasis on `text[start:end]`. A text's spans are in order and do not overlap.

    `script` is 'superscript', 'subscript' or nothing.
    """

    start: int
    end: int
    bold: bool = False
    italic: bool = False
    underline: bool = False
    script: str = ""


def content_of(text: str, spans: Iterable[Span] = (), maths: bool = True) -> Content:
    """A plain text and its emphasis, as runs of text and formulas."""
    runs: Content = _styled(text, spans)
    if "\\(" not in text or not maths:
        return runs
    parts: Content = ()
    at = 0
    for formula in FORMULA.finditer(text):
        parts += (*content_between(runs, at, formula.start()), Maths(formula[1]))
        at = formula.end()
    return parts + content_between(runs, at)


def _styled(text: str, spans: Iterable[Span]) -> tuple[Text, ...]:
    if not spans:
        return (Text(text),) if text else ()
    runs, at = [], 0
    for start, end, bold, italic, underline, script in spans:
        marked = Text(ordinary(text[start:end], script), bold, italic, underline, script)
        runs += [Text(text[at:start]), marked]
        at = end
    return tuple(run for run in (*runs, Text(text[at:])) if run.text)


@dataclass(frozen=True, slots=True)
class Question:
    """One question. All text is plain; a line break in a cell is kept as a newline.

    `group` is the key of its band or category, and empty in a quiz deck. `choices` are in printed
    order and include the answer. `asked` and `correct` are the spreadsheet's own counts alone.
    `choice_emphasis` has the spans of each choice, or is empty if none has any. To show a field,
    take its content, which joins the text, its emphasis and its picture. `extra` has the header
    and the text of each cell of its row that the importer had no use for. `hyphenated` has the
    words that were typed with soft hyphens, which the texts themselves are without.
    A question or an answer that has a picture may have no text.
    """

    id: str
    question: str
    answer: str
    group: str = ""
    note: str = ""
    source: str = ""
    difficulty: str = ""
    choices: tuple[str, ...] = ()
    question_emphasis: tuple[Span, ...] = ()
    answer_emphasis: tuple[Span, ...] = ()
    note_emphasis: tuple[Span, ...] = ()
    asked: int = 0
    correct: int = 0
    allow: tuple[str, ...] = ()
    origin: Origin | None = None
    choice_emphasis: tuple[tuple[Span, ...], ...] = ()
    picture: Picture | None = None
    answer_picture: Picture | None = None
    extra: tuple[tuple[str, str], ...] = field(default=(), compare=False)
    hyphenated: tuple[str, ...] = field(default=(), compare=False)

    def with_id(self, id_: str) -> "Question":
        """Like `dataclasses.replace`, and several times as fast: every import does this."""
        return self if id_ == self.id else make_question(id_, *_ALL_BUT_ID(self))

    def with_soft_hyphens(self, content: Content) -> Content:
        """One of its contents, with the soft hyphens that were typed: for setting it in lines."""
        if not self.hyphenated:
            return content
        typed = {word.replace(SOFT_HYPHEN, ""): word for word in self.hyphenated}
        return tuple(
            run._replace(text=WORD.sub(lambda word: typed.get(word[0], word[0]), run.text))
            if isinstance(run, Text)
            else run
            for run in content
        )

    def _content(self, text: str, spans: Iterable[Span]) -> Content:
        return content_of(text, spans, "no-maths" not in self.allow)

    @property
    def question_content(self) -> Content:
        text = self._content(self.question, self.question_emphasis)
        return (*text, self.picture) if self.picture else text

    @property
    def answer_content(self) -> Content:
        text = self._content(self.answer, self.answer_emphasis)
        return (*text, self.answer_picture) if self.answer_picture else text

    @property
    def note_content(self) -> Content:
        return self._content(self.note, self.note_emphasis)

    @property
    def choice_contents(self) -> tuple[Content, ...]:
        emphasis = chain(self.choice_emphasis, repeat(()))
        return tuple(map(self._content, self.choices, emphasis)) if self.choices else ()

    @property
    def printed(self) -> tuple[object, ...]:
        """Everything about it that reaches a card.

        Print records hold a digest of this, so a style that is not used must add nothing to it.
        """
        choices = self.choice_emphasis if any(self.choice_emphasis) else ()
        marked = (self.question_emphasis, self.answer_emphasis, self.note_emphasis, *choices)
        emphasis: tuple[object, ...] = marked
        if any(marked):
            emphasis = tuple(tuple(s if any(s[4:]) else s[:4] for s in spans) for spans in marked)
        said = (self.question, self.answer, self.group, self.note, self.choices, emphasis)
        if self.picture or self.answer_picture:
            pictures = (self.picture, self.answer_picture)
            return (*said, tuple(each and each.digest for each in pictures))
        return said


make_question = quick_maker(Question)
_ALL_BUT_ID = attrgetter(*(each.name for each in fields(Question)[1:]))


@dataclass(frozen=True, slots=True)
class Card:
    """A numbered card: the id of its one question, or one id for each category in order."""

    number: int
    questions: tuple[str, ...]


def numbers_by_id(cards: Iterable[Card]) -> dict[str, int]:
    """The number of the card that holds each of these cards' questions."""
    return {id_: card.number for card in cards for id_ in card.questions}


Outcome = Literal["right", "wrong", ""]
Flag = Literal["unclear", "mistaken", ""]


@dataclass(frozen=True, slots=True)
class Result:
    """What one tester made of one question, with its wording as the tester saw it.

    `time` is ISO 8601, in UTC. A result is `set_aside`, and not counted, while the question means
    something else, or if it repeats an earlier one.
    `picture` is the `picture_mark` of what the tester saw, where that is known.
    `choices` are those that were offered, or else their `choices_mark` alone.
    """

    tester: str
    id: str
    question: str
    answer: str
    outcome: Outcome = ""
    flag: Flag = ""
    comment: str = ""
    time: str = ""
    set_aside: bool = False
    picture: str = ""
    choices: tuple[str, ...] = field(default=(), compare=False)


@dataclass(frozen=True, slots=True)
class ImportOptions:
    """How the spreadsheets were read. `files` holds their names, without folders.

    `folders` gives, by name, the way from the deck to each file that is not beside it.
    """

    files: tuple[str, ...] = ()
    game: str = ""
    sheets: tuple[str, ...] = ()
    columns: Mapping[str, str] = field(default_factory=dict)
    categories: Mapping[str, str] = field(default_factory=dict)
    skip_invalid: bool = False
    folders: Mapping[str, str] = field(default_factory=dict)


class Tally(NamedTuple):
    asked: int
    correct: int


@dataclass(frozen=True)
class Deck:
    """A checked set of questions, dealt onto numbered cards.

    `definition` is the game as its file describes it; `games.load.game_of` reads it. `title` is
    empty unless the editor gave one. `difficulties` lists the questions' difficulty labels, easiest
    first. A `withheld` card lacks a question, so is not printed, but keeps its number and the
    questions that it still has. `retired` questions have left the spreadsheet; `former_cards` has
    the number of the card that each was on, so that one which comes back can return to its place.
    `readings` says how each table was read, so that the next import reads it likewise.
    `phrases` are the players' words from an editor's own language file, for one job; they are not
    stored. `topic_turns` has every topic that a quiz has had, with its turn to be given a colour
    and an icon, so that newcomers take none from printed cards. It is empty until topics change.
    `made_from` is the `mark` of the deck that this went on from. Only print records store it.
    """

    game: str
    questions: tuple[Question, ...]
    cards: tuple[Card, ...]
    definition: Mapping[str, Any] = field(default_factory=dict, repr=False)
    title: str = ""
    language: str = "en"
    difficulties: tuple[str, ...] = ()
    withheld: tuple[Card, ...] = ()
    retired: tuple[Question, ...] = ()
    former_cards: Mapping[str, int] = field(default_factory=dict)
    results: tuple[Result, ...] = ()
    options: ImportOptions = field(default_factory=ImportOptions)
    readings: tuple[Reading, ...] = field(default=(), repr=False)
    phrases: Mapping[str, str] = field(default_factory=dict, repr=False)
    topic_turns: Mapping[str, int] = field(default_factory=dict, repr=False)
    made_from: str = field(default="", repr=False, compare=False)

    @cached_property
    def mark(self) -> str:
        """A short text that tells this deal of these questions from any other."""
        texts = (f"{q.id} {q.question}" for q in self.questions)
        dealt = (f"{card.number} {card.questions}" for card in self.cards)
        return format(crc32("\n".join([*texts, *dealt]).encode(errors="replace")), "08x")

    @cached_property
    def topics(self) -> Mapping[str, int]:
        """A quiz's topics, past and present, each with its turn."""
        return dict.fromkeys(filter(None, (q.group for q in self.questions)), 0) | {
            **self.topic_turns
        }

    @cached_property
    def by_id(self) -> Mapping[str, Question]:
        return {question.id: question for question in self.questions}

    @cached_property
    def card_numbers(self) -> Mapping[str, int]:
        """The number of the card that holds each question, by id. Spares are absent."""
        return numbers_by_id(self.cards)

    @cached_property
    def spares(self) -> tuple[Question, ...]:
        return tuple(q for q in self.questions if q.id not in self.card_numbers)

    @cached_property
    def tallies(self) -> Mapping[str, Tally]:
        """The spreadsheet's counts plus the testers' results, by id, for questions ever asked."""
        totals = {q.id: Tally(q.asked, q.correct) for q in self.questions if q.asked}
        for result in self.results:
            if result.outcome and not result.set_aside and result.id in self.by_id:
                asked, correct = totals.get(result.id, (0, 0))
                totals[result.id] = Tally(asked + 1, correct + (result.outcome == "right"))
        return totals

    def questions_on(self, card: Card) -> tuple[Question, ...]:
        return tuple(map(self.by_id.__getitem__, card.questions))


def rules_of(deck: Deck) -> str:
    """The name of the rules that a deck is played by, without loading its game."""
    return str(deck.definition.get("rules", deck.game))
