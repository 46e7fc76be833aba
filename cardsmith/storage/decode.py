"""The text of `deck.json` as a deck, with every field and reference checked."""

import json
import re
from collections.abc import Callable, Mapping
from dataclasses import replace
from functools import lru_cache
from pathlib import Path
from typing import Any

from cardsmith.model.content import SCRIPTS, Picture
from cardsmith.model.deck import (
    MAX_CELL_CHARACTERS,
    MAX_QUESTIONS,
    Card,
    Deck,
    ImportOptions,
    Question,
    Result,
    Span,
    make_question,
)
from cardsmith.model.errors import CardsmithError
from cardsmith.model.pictures import FAULTS, PICTURE_FIELDS, unusable
from cardsmith.model.places import Origin, column_index, column_letter, make_origin
from cardsmith.model.reading import Reading, Region
from cardsmith.storage.encode import EMPHASISED, FORMAT, OPTIONAL, choices_by_id
from cardsmith.storage.fields import Fields
from cardsmith.storage.picture_copies import DIGEST, Seal, stored_picture
from cardsmith.words.catalogue import sentence

_SURROGATE_ESCAPE = re.compile(r"\\u[dD][89a-fA-F]")
_shared = lru_cache(maxsize=1000)(dict[str, str])  # the rows of one table have the same columns
_PICTURED = dict(zip(("question", "answer"), PICTURE_FIELDS, strict=True))  # these may have no text


class NotADeckError(CardsmithError):
    """The file is something else altogether, rather than a damaged deck."""


def decode_deck(data: bytes, name: str) -> Deck:
    """`name` is the file's path: for messages, and to find its pictures by."""
    top = _parse(data, name)
    if len(top.items("questions", required=True)) > MAX_QUESTIONS:
        raise CardsmithError(sentence("storage.too_many_questions", file=name, most=MAX_QUESTIONS))
    former, turns = top.table("former_cards"), top.table("topic_turns")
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
        options=top.table("options").into(ImportOptions),
        readings=tuple(map(_reading, top.tables("readings"))),
        topic_turns={topic: turns.whole(topic) for topic in turns.data},
        made_from=top.text("made_from", ""),
    )
    _check_references(deck, top)
    if tables := top.tables("results"):
        offered = choices_by_id(deck)
        deck = replace(deck, results=tuple(_result(table, offered) for table in tables))
    return deck


def _result(table: Fields, offered: Mapping[str, tuple[str, ...]]) -> Result:
    result = table.into(Result)
    unstated = result.id in offered and "choices" not in table.data
    return replace(result, choices=offered[result.id]) if unstated else result


def _parse(data: bytes, file: str) -> Fields:
    """The file's top table, if it is a deck in a format that this release knows."""
    not_a_deck = NotADeckError(sentence("storage.not_a_deck", file=file))
    cure = sentence("storage.deck_cure")
    try:
        text = data.decode(json.detect_encoding(data))
        parsed = json.loads(text)
        if _SURROGATE_ESCAPE.search(text):
            json.dumps(parsed, ensure_ascii=False).encode()  # refuses half a character
    except RecursionError:
        raise CardsmithError(sentence("storage.deep_deck", file=file, cure=cure)) from None
    except ValueError as error:
        if b'"format"' not in data[:200]:
            raise not_a_deck from None
        message = sentence("storage.bad_character", file=file, cure=cure)
        if isinstance(error, json.JSONDecodeError):
            line, column = error.lineno, error.colno
            message = sentence("storage.cut_off", file=file, line=line, column=column, cure=cure)
        raise CardsmithError(message) from None
    top = Fields(parsed if isinstance(parsed, dict) else {}, file, cure=cure)
    is_deck = len(top.data.keys() & {"format", "game", "cards"}) >= 2
    if is_deck or type(top.data.get("format")) is int:
        top.version(FORMAT)
    if not is_deck:
        raise not_a_deck
    return top


def _question(fields: Fields) -> Question:
    id_, question = _text(fields, "id"), _text(fields, "question")
    answer = _text(fields, "answer")
    for key, text in ("id", id_), ("question", question), ("answer", answer):
        if not text.strip() and _PICTURED.get(key, "") not in fields:
            fields.fail(key, sentence("storage.empty"))
    data = fields.data
    values = {key: _READERS[key](fields, key) for key in data if key in _READERS}
    if "asked" in data or "correct" in data:
        values["asked"] = fields.whole("asked", 0)
        values["correct"] = fields.whole("correct", 0, most=values["asked"])
    if "emphasis" in data:
        emphasis = fields.table("emphasis")
        for key in EMPHASISED:
            values[f"{key}_emphasis"] = _spans(emphasis.tables(key), len(data.get(key, "")))
        by_letter = emphasis.table("choices")
        marked = tuple(
            _spans(by_letter.tables(column_letter(index)), len(choice))
            for index, choice in enumerate(values.get("choices", ()))
        )
        values["choice_emphasis"] = marked if any(marked) else ()
    group = fields.text("band" if "band" in data else "category", "")
    return make_question(id_, question, answer, group, **values)


def _text(fields: Fields, key: str) -> str:
    if len(text := fields.text(key)) > MAX_CELL_CHARACTERS:
        fields.fail(key, sentence("storage.too_long", most=MAX_CELL_CHARACTERS))
    return text


def _picture(question: Fields, key: str) -> Picture:
    """Its name is only shown. Its copy goes by the digest, which can name no other folder."""
    fields = question.table(key)
    name = fields.text("name")
    if "fault" in fields:
        return unusable(name, fields.choice("fault", FAULTS))
    if not re.fullmatch(DIGEST, digest := fields.text("digest")):
        fields.fail("digest", sentence("pictures.not_a_digest"))
    seal = Seal(digest, fields.whole("width", least=1), fields.whole("height", least=1))
    return stored_picture(name, seal, Path(fields.file))


def _extra(fields: Fields, key: str) -> tuple[tuple[str, str], ...]:
    pairs = fields.items(key)
    if not all(type(pair) is list and [*map(type, pair)] == [str, str] for pair in pairs):
        fields.fail(key, sentence("storage.not_pairs"))
    return tuple(map(tuple, pairs))


def _spans(tables: list[Fields], length: int) -> tuple[Span, ...]:
    spans, end = [], 0
    for table in tables:
        start = table.whole("start", least=end, most=length)
        end = table.whole("end", least=start, most=length)
        bold, italic, underline = (table.flag(k, False) for k in ("bold", "italic", "underline"))
        script = table.choice("script", (*SCRIPTS, ""), "")
        spans.append(Span(start, end, bold, italic, underline, script))
    return tuple(spans)


def _origin(question: Fields, key: str) -> Origin:
    fields = question.table(key)
    columns = fields.text_table("columns")
    if "question" not in columns:
        fields.fail("columns.question", sentence("storage.absent"))
    sheet = None if fields.data.get("sheet") is None else fields.text("sheet")
    row, unit = fields.whole("row", least=1), fields.text("unit", "")
    return make_origin(fields.text("file"), sheet, row, _shared(tuple(columns.items())), unit)


# How each of a question's optional keys is read.
_READERS: dict[str, Callable[[Fields, str], Any]] = {
    **{key: _text if Question.__annotations__[key] is str else Fields.texts for key in OPTIONAL},
    **dict.fromkeys(PICTURE_FIELDS, _picture),
    "extra": _extra,
    "origin": _origin,
}


def _reading(fields: Fields) -> Reading:
    def by_column(key: str) -> dict[int, str]:
        table = fields.text_table(key)
        if not all(re.fullmatch("[A-Z]{1,4}", letters) for letters in table):
            fields.fail(key, sentence("storage.not_letters"))
        return {column_index(letters): text for letters, text in table.items()}

    sheet, header_row = fields.text("sheet", "") or None, fields.whole("header_row", 0) or None
    region = Region(
        fields.text("file"), sheet, fields.text("layout"), header_row, by_column("titles")
    )
    if "question" not in (roles := by_column("roles")).values():
        fields.fail("roles", sentence("storage.no_question_role"))
    return Reading(
        region, roles, fields.text("choices"), fields.text("key"), fields.texts("escapes")
    )


def _card(fields: Fields) -> Card:
    return Card(fields.whole("number", least=1), fields.texts("questions", required=True))


def _check_references(deck: Deck, top: Fields) -> None:
    ids: set[str] = set()
    for question in deck.questions + deck.retired:
        if question.id in ids:
            top.fail("", sentence("storage.same_id", id=question.id))
        ids.add(question.id)
    numbers: set[int] = set()
    dealt: set[str] = set()
    for card in deck.cards + deck.withheld:
        if card.number in numbers:
            top.fail("", sentence("storage.same_number", card=card.number))
        numbers.add(card.number)
        for id_ in card.questions:
            if id_ not in deck.by_id:
                top.fail("", sentence("storage.unknown_id", id=id_, card=card.number))
            if id_ in dealt:
                top.fail("", sentence("storage.dealt_twice", id=id_, card=card.number))
            dealt.add(id_)
