"""The editor's language, and the game's labels in it."""

from collections import Counter
from collections.abc import Iterable, Sequence

from cardsmith.games.load import with_labels
from cardsmith.games.model import Game, Group
from cardsmith.ingest.groups.game import Name
from cardsmith.ingest.groups.names import GroupNames
from cardsmith.ingest.names import fold
from cardsmith.ingest.table import Table


def in_own_language(
    game: Game, names: Sequence[Name], tables: Iterable[Table], stated: str
) -> tuple[Game, str]:
    """Labels follow the names that were typed, or else the headers. `stated` is the file's word."""
    headers = Counter(
        language
        for table in tables
        for header in table.headers.values()
        for language in dict.fromkeys(header.languages)
        if language != "other"
    )
    typed = _typed_names(game, names)
    spoken = Counter(
        language
        for group in game.groups
        for language, listed in group.names.items()
        for name in listed
        if fold(name) in typed
    )
    written = max(["en", *headers], key=lambda language: headers[language])
    shown = max(["en", *spoken, *headers], key=lambda code: (spoken[code], headers[code]))
    if stated not in ("", "en"):
        written = shown = stated
    labels = {group.key: _label(group, shown, typed) for group in game.groups}
    return with_labels(game, labels), shown if written == "en" else written


def _typed_names(game: Game, names: Sequence[Name]) -> Counter[str]:
    typed = Counter[str]()
    if any(group.names for group in game.groups):
        known = GroupNames(game)
        for name in names:
            if next(iter(name.records.values())).typed:
                typed[known.name_in(name.cell.text)] += len(name.records)
    return typed


def _label(group: Group, language: str, typed: Counter[str]) -> str:
    """The usual name, unless the editor prefers another that is no short form of it."""
    listed = group.names.get(language, ())
    if language == "en" or not listed:
        return group.label
    full = [n for n in listed if n[:1].isupper() and (n == listed[0] or n not in listed[0])]
    return max(full or listed[:1], key=lambda name: typed[fold(name)])
