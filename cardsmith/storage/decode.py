"""The text of `deck.json` as a deck, with every field and reference checked."""

import json
import re
from typing import Any, cast

from cardsmith.model.content import SCRIPTS
from cardsmith.model.deck import (
    MAX_CELL_CHARACTERS,
    MAX_QUESTIONS,
    Card,
    Deck,
    Flag,
    ImportOptions,
    Outcome,
    Question,
    Result,
    Span,
)
from cardsmith.model.errors import CardsmithError
from cardsmith.model.places import Origin, column_index, column_letter
from cardsmith.model.reading import Reading, Region
from cardsmith.storage.encode import EMPHASISED, FORMAT
from cardsmith.storage.fields import Fields
from cardsmith.words.phrases import quoted

CURE = "Undo the edit, or move the file away and import the spreadsheet again."
_SURROGATE_ESCAPE = re.compile(r"\\u[dD][89a-fA-F]")


class NotADeckError(CardsmithError):
    """The file is something else altogether, rather than a damaged deck."""


def decode_deck(data: bytes, name: str) -> Deck:
    """`name` is the file's name, for messages."""
    top = Fields(_parse(data, name), name, cure=CURE)
    top.version(FORMAT)
    if len(top.items("questions", required=True)) > MAX_QUESTIONS:
        raise CardsmithError(
            f"{name} has more than {MAX_QUESTIONS:,} questions, which is the limit. "
            "Split it into several decks."
        )
    former = top.table("former_cards")
    deck = Deck(
        game=top.text("game"),
        questions=tuple(map(_question, top.tables("questions"))),
        cards=tuple(map(_card, top.tables("cards", required=True))),
        definition=top.table("definition").data,
        title=top.text("title", ""),
        language=top.text("language", "en"),
        difficulties=top.texts("difficulties"),
        withheld=tuple(map(_card, top.tables("withheld"))),
        retired=tuple(map(_question, top.tables("retired"))),
        former_cards={id_: former.whole(id_, least=1) for id_ in former.data},
        results=tuple(map(_result, top.tables("results"))),
        options=_options(top.table("options")),
        readings=tuple(map(_reading, top.tables("readings"))),
    )
    _check_references(deck, top)
    return deck


def _parse(data: bytes, name: str) -> object:
    not_a_deck = NotADeckError(
        f"{name} is not a Cardsmith deck. Make one with: cardsmith import questions.xlsx"
    )
    try:
        text = data.decode(json.detect_encoding(data))
        parsed = json.loads(text)
        if _SURROGATE_ESCAPE.search(text):
            json.dumps(parsed, ensure_ascii=False).encode()  # refuses half a character
    except RecursionError:
        raise CardsmithError(f"{name} is nested too deeply to be a deck. {CURE}") from None
    except ValueError as error:
        if b'"format"' not in data[:200]:
            raise not_a_deck from None
        if isinstance(error, json.JSONDecodeError):
            cause = f"it is cut off or mistyped at line {error.lineno}, column {error.colno}"
        else:
            cause = "it holds a character or a number that cannot be read"
        raise CardsmithError(f"{name} is damaged: {cause}. {CURE}") from None
    if not isinstance(parsed, dict) or len(parsed.keys() & {"format", "game", "cards"}) < 2:
        if isinstance(parsed, dict) and type(parsed.get("format")) is int:
            Fields(parsed, name, cure=CURE).version(FORMAT)
        raise not_a_deck
    return parsed


def _question(fields: Fields) -> Question:
    texts = {key: fields.text(key) for key in ("id", "question", "answer")}
    for key, text in texts.items():
        if not text.strip():
            fields.fail(key, "is empty.")
    texts |= {key: fields.text(key) for key in ("note", "source", "difficulty") if key in fields}
    values: dict[str, Any] = dict(texts)
    for key, text in texts.items():
        if len(text) > MAX_CELL_CHARACTERS:
            fields.fail(key, f"is longer than the limit of {MAX_CELL_CHARACTERS:,} characters.")
    values |= {key: fields.texts(key) for key in ("choices", "allow") if key in fields}
    if "asked" in fields or "correct" in fields:
        values["asked"] = fields.whole("asked", 0)
        values["correct"] = fields.whole("correct", 0, most=values["asked"])
    if "emphasis" in fields:
        emphasis = fields.table("emphasis")
        for key in EMPHASISED:
            values[f"{key}_emphasis"] = _spans(emphasis.tables(key), len(texts.get(key, "")))
        by_letter = emphasis.table("choices")
        marked = tuple(
            _spans(by_letter.tables(column_letter(index)), len(choice))
            for index, choice in enumerate(values.get("choices", ()))
        )
        values["choice_emphasis"] = marked if any(marked) else ()
    if "origin" in fields:
        values["origin"] = _origin(fields.table("origin"))
    return Question(group=fields.text("band" if "band" in fields else "category", ""), **values)


def _spans(tables: list[Fields], length: int) -> tuple[Span, ...]:
    spans, end = [], 0
    for table in tables:
        start = table.whole("start", least=end, most=length)
        end = table.whole("end", least=start, most=length)
        bold, italic, underline = (table.flag(k, False) for k in ("bold", "italic", "underline"))
        script = table.choice("script", (*SCRIPTS, ""), "")
        spans.append(Span(start, end, bold, italic, underline, script))
    return tuple(spans)


def _origin(fields: Fields) -> Origin:
    columns = fields.text_table("columns")
    if "question" not in columns:
        fields.fail("columns.question", "is missing.")
    sheet = None if fields.data.get("sheet") is None else fields.text("sheet")
    row, unit = fields.whole("row", least=1), fields.text("unit", "")
    return Origin(fields.text("file"), sheet, row, columns, unit)


def _reading(fields: Fields) -> Reading:
    def by_column(key: str) -> dict[int, str]:
        table = fields.text_table(key)
        if not all(re.fullmatch("[A-Z]{1,4}", letters) for letters in table):
            fields.fail(key, "must have columns' letters as its keys.")
        return {column_index(letters): text for letters, text in table.items()}

    sheet, header_row = fields.text("sheet", "") or None, fields.whole("header_row", 0) or None
    region = Region(
        fields.text("file"), sheet, fields.text("layout"), header_row, by_column("titles")
    )
    if "question" not in (roles := by_column("roles")).values():
        fields.fail("roles", "has no question.")
    return Reading(
        region, roles, fields.text("choices"), fields.text("key"), fields.texts("escapes")
    )


def _card(fields: Fields) -> Card:
    return Card(fields.whole("number", least=1), fields.texts("questions", required=True))


def _result(fields: Fields) -> Result:
    return Result(
        tester=fields.text("tester", ""),
        id=fields.text("id", ""),
        question=fields.text("question", ""),
        answer=fields.text("answer", ""),
        outcome=cast(Outcome, fields.choice("outcome", ("right", "wrong", ""), "")),
        flag=cast(Flag, fields.choice("flag", ("unclear", "mistaken", ""), "")),
        comment=fields.text("comment", ""),
        time=fields.text("time", ""),
        set_aside=fields.flag("set_aside", False),
    )


def _options(fields: Fields) -> ImportOptions:
    return ImportOptions(
        files=fields.texts("files"),
        game=fields.text("game", ""),
        sheets=fields.texts("sheets"),
        columns=fields.text_table("columns"),
        categories=fields.text_table("categories"),
        skip_invalid=fields.flag("skip_invalid", False),
        folders=fields.text_table("folders"),
    )


def _check_references(deck: Deck, top: Fields) -> None:
    ids: set[str] = set()
    for question in deck.questions + deck.retired:
        if question.id in ids:
            top.fail("", f"has two questions with the id {quoted(question.id)}.")
        ids.add(question.id)
    numbers: set[int] = set()
    dealt: set[str] = set()
    for card in deck.cards + deck.withheld:
        if card.number in numbers:
            top.fail("", f"has two cards with the number {card.number}.")
        numbers.add(card.number)
        for id_ in card.questions:
            if id_ not in deck.by_id:
                top.fail("", f"has no question {quoted(id_)}, which card {card.number} lists.")
            if id_ in dealt:
                top.fail("", f"lists the question {quoted(id_)} twice, on card {card.number}.")
            dealt.add(id_)
