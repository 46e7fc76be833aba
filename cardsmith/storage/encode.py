"""A deck as the text of `deck.json`: one key a line, so that an edit is one line of a diff."""

import json
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import asdict
from json.encoder import encode_basestring as _string
from operator import attrgetter
from typing import Any

from cardsmith.model.content import Picture
from cardsmith.model.deck import PLAIN_FIELDS, Card, Deck, Question, Span, rules_of
from cardsmith.model.pictures import PICTURE_FIELDS
from cardsmith.model.places import column_letter
from cardsmith.model.reading import Reading
from cardsmith.packaged import template_names, template_toml

FORMAT = 1
# The fields of a question that are stored under their own names, unless they are empty.
OPTIONAL = ("choices", "note", *PLAIN_FIELDS, "difficulty", "allow", "hyphenated")
EMPHASISED = ("question", "answer", "note")

_OPTIONAL_VALUES = attrgetter(*OPTIONAL)
_json = json.JSONEncoder(ensure_ascii=False).encode


def encode_deck(deck: Deck) -> bytes:
    """The same deck always gives the same bytes."""
    writer = _QuestionWriter(deck)
    parts = {
        "format": _json(FORMAT),
        "game": _json(deck.game),
        "title": _json(deck.title),
        "language": _json(deck.language),
        "difficulties": _json(deck.difficulties),
        "options": _json({k: v for k, v in asdict(deck.options).items() if v or k != "folders"}),
        **({"readings": _lines(map(_reading, deck.readings))} if deck.readings else {}),
        "questions": _lines(map(writer.text, deck.questions)),
        "cards": _lines(map(_card, deck.cards)),
        "withheld": _lines(map(_card, deck.withheld)),
        "retired": _lines(map(writer.text, deck.retired)),
        "former_cards": _json(dict(deck.former_cards)),
        **({"topic_turns": _json(dict(deck.topic_turns))} if deck.topic_turns else {}),
        "results": _lines(_results(deck)),
        "definition": _definition(deck.definition),
    }
    # As bytes, since a text that has one rare letter takes up to four times the room to copy.
    lines = (b'  "%b": %b' % (k.encode(), v.encode(errors="replace")) for k, v in parts.items())
    return b"{\n%b\n}\n" % b",\n".join(lines)


def _has_bands(deck: Deck) -> bool:
    """A definition that lists no groups has those of the built-in game with its rules."""
    definition, rules = deck.definition, rules_of(deck)
    if not definition.keys() & {"bands", "categories"} and rules in template_names("games"):
        definition = template_toml(f"games/{rules}.toml")
    return "bands" in definition


class _QuestionWriter:
    def __init__(self, deck: Deck) -> None:
        self.group_key = "band" if _has_bands(deck) else "category"
        self.columns: dict[int, str] = {}  # the rows of one table share their mapping

    def text(self, q: Question) -> str:
        lines = [
            f'"id": {_string(q.id)}',
            f'"question": {_string(q.question)}',
            f'"answer": {_string(q.answer)}',
        ]
        if q.group:
            lines.append(f'"{self.group_key}": {_string(q.group)}')
        if any(optional := _OPTIONAL_VALUES(q)):
            pairs = zip(OPTIONAL, optional, strict=True)
            lines += [f'"{key}": {_json(value)}' for key, value in pairs if value]
        if q.picture or q.answer_picture:
            shown = zip(PICTURE_FIELDS, (q.picture, q.answer_picture), strict=True)
            lines += [f'"{key}": {_json(_picture(each))}' for key, each in shown if each]
        if q.extra:
            cells = ", ".join([f"[{_string(title)}, {_string(text)}]" for title, text in q.extra])
            lines.append(f'"extra": [{cells}]')
        if q.asked:
            lines.append(f'"asked": {q.asked}, "correct": {q.correct}')
        if q.question_emphasis or q.answer_emphasis or q.note_emphasis or any(q.choice_emphasis):
            lines.append(f'"emphasis": {_json(_emphasis(q))}')
        if origin := q.origin:
            if (shared := id(origin.columns)) not in self.columns:
                self.columns[shared] = _json(dict(origin.columns))
            sheet = "null" if origin.sheet is None else _string(origin.sheet)
            unit = origin.unit and f', "unit": {_json(origin.unit)}'
            lines.append(
                f'"origin": {{"file": {_string(origin.file)}, "sheet": {sheet}, '
                f'"row": {origin.row}, "columns": {self.columns[shared]}{unit}}}'
            )
        return "{\n      " + ",\n      ".join(lines) + "\n    }"


def _picture(picture: Picture) -> Mapping[str, object]:
    if not picture.width:
        return {"name": picture.name, "fault": picture.digest}
    return {key: getattr(picture, key) for key in ("name", "digest", "width", "height")}


def _emphasis(q: Question) -> Mapping[str, object]:
    """The spans of each text that has any. A choice goes by its letter."""
    texts = zip(EMPHASISED, (q.question_emphasis, q.answer_emphasis, q.note_emphasis), strict=True)
    choices = _spans((column_letter(n), spans) for n, spans in enumerate(q.choice_emphasis))
    return _spans(texts) | ({"choices": choices} if choices else {})


def _spans(texts: Iterable[tuple[str, Iterable[Span]]]) -> dict[str, object]:
    return {
        name: [{k: v for k, v in span._asdict().items() if v or k == "start"} for span in spans]
        for name, spans in texts
        if spans
    }


def _reading(reading: Reading) -> str:
    def by_letter(values: Mapping[int, str]) -> dict[str, str]:
        return {column_letter(column): values[column] for column in sorted(values)}

    region = asdict(reading.region) | {"titles": by_letter(reading.region.titles)}
    rest = {"choices": reading.choices, "key": reading.key, "escapes": reading.escapes}
    given = {key: value for key, value in region.items() if value is not None}
    return _json(given | {"roles": by_letter(reading.roles)} | rest)


def _card(card: Card) -> str:
    return f'{{"number": {card.number}, "questions": [{", ".join(map(_string, card.questions))}]}}'


def _results(deck: Deck) -> Iterator[str]:
    """A result's choices are stored only if they are not those of its question."""
    offered = choices_by_id(deck) if deck.results else {}
    for result in deck.results:
        data = {key: value for key, value in asdict(result).items() if value and key != "choices"}
        changed = result.choices != offered.get(result.id, ())
        yield _json(data | {"choices": result.choices} if changed else data)


def choices_by_id(deck: Deck) -> dict[str, tuple[str, ...]]:
    return {q.id: q.choices for q in deck.retired + deck.questions if q.choices}


def _definition(definition: Mapping[str, Any]) -> str:
    entries = [
        f"{_json(key)}: "
        + (_lines(map(_json, value), "    ") if isinstance(value, list) else _json(value))
        for key, value in definition.items()
    ]
    return "{\n    " + ",\n    ".join(entries) + "\n  }" if entries else "{}"


def _lines(items: Iterable[str], indent: str = "  ") -> str:
    body = f",\n{indent}  ".join(items)
    return f"[\n{indent}  {body}\n{indent}]" if body else "[]"
