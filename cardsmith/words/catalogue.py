"""The catalogue of sentences. Code names a sentence and gives its values, and never words it.

`templates/messages/README.md` describes how the sentences are written.
"""

import re
from collections import ChainMap
from collections.abc import Callable, Iterable, Mapping
from functools import cache, reduce, wraps
from string import Formatter
from typing import Any, TypeVar

from cardsmith.packaged import template_toml
from cardsmith.words.phrases import listed, quoted
from cardsmith.words.settings import Setting, as_flags

Owner = TypeVar("Owner")
Spelling = Callable[..., str]
"""Names some settings as a front end offers them: as flags, or as the labels of controls."""


class Sentence(str):
    """Words from the catalogue that still know their `key` and `values`.

    As text, it names settings as the command line does. Another front end calls `spelt`.
    """

    key: str
    values: Mapping[str, Any]

    def spelt(self, spelling: Spelling) -> str:
        return _worded(self.key, self.values, spelling)

    def all_values(self) -> dict[str, Any]:
        """Its values, with those of the sentences inside it."""
        inner = [each.all_values() for each in self.values.values() if isinstance(each, Sentence)]
        return dict(ChainMap({**self.values}, *inner))


def sentence(key: str, /, **values: Any) -> Sentence:
    """The sentence with this key, such as `press.no_cards`, with its values filled in."""
    made = Sentence(_worded(key, values, as_flags))
    made.key, made.values = key, values
    return made


def joined(sentences: Iterable[str]) -> str:
    """Several sentences in a row, as one that a front end can still word anew."""
    return reduce(lambda first, then: sentence("model.joined", first=first, then=then), sentences)


def plain_json(to_json: Callable[[Owner], dict[str, Any]]) -> Callable[[Owner], dict[str, Any]]:
    """Makes a `to_json` give its sentences as ordinary strings, which any serialiser takes."""
    return wraps(to_json)(lambda result: _plain(to_json(result)))


def _plain(data: Any) -> Any:
    if isinstance(data, dict):
        return {_plain(key): _plain(value) for key, value in data.items()}
    if type(data) in (list, tuple):
        return type(data)(map(_plain, data))
    return str(data) if isinstance(data, Sentence) else data


@cache
def _part(name: str) -> Mapping[str, str]:
    """One file of the catalogue. A command loads only those that it speaks from."""
    return template_toml(f"messages/{name}.toml")


def _worded(key: str, values: Mapping[str, Any], spelling: Spelling) -> str:
    part, _, name = key.partition(".")
    texts = list(map(_Filler(spelling, values).fill, _pieces(_part(part)[name])))
    for place in range(1, len(texts), 2):
        option, _, value = texts[place].partition(" ")
        texts[place] = spelling((option, value))
    return "".join(texts)


@cache
def _pieces(entry: str) -> list[str]:
    """An entry on one line, cut at the backticks around each setting."""
    return re.sub(r"\s*\n\s*", " ", entry.strip()).split("`")


class _Filler(Formatter):
    def __init__(self, spelling: Spelling, values: Mapping[str, Any]) -> None:
        self.spelling, self.values = spelling, values

    def fill(self, template: str) -> str:
        """As `vformat`, in half the time: a large bank has many thousands of findings."""
        text = ""
        for literal, name, spec, conversion in self.parse(template):
            text += literal
            if name:
                plain = name in self.values
                value = self.values[name] if plain else self.get_field(name, (), self.values)[0]
                value = self.convert_field(value, conversion) if conversion else value
                text += self.format_field(value, self.fill(spec) if spec else "")
        return text

    def format_field(self, value: Any, spec: str) -> str:
        if isinstance(value, Sentence) and self.spelling is not as_flags:
            value = value.spelt(self.spelling)
        if not spec:
            return format(value)
        word, _, most = spec.partition(" ")
        if spec.startswith("?"):
            shown, _, otherwise = spec[1:].partition("|")
            return shown if value else otherwise
        if word == "#" or "|" in spec:
            one, _, several = spec.removeprefix("# ").partition("|")
            count = value if isinstance(value, int | float) else len(value)
            return f"{count:,} " * (word == "#") + (one if count == 1 else several or one + "s")
        if word in ("and", "or"):
            items = (self.format_field(item, "") for item in value)
            return listed(items, word, int(most) if most else None)
        if word == "quoted":
            return quoted(str(value), int(most or 60))
        if word == "settings":
            settings: tuple[Setting, ...] = tuple(value)
            return self.spelling(*settings)
        return format(value, spec)
