"""The deck's language, and the game's labels in it."""

from collections import Counter
from collections.abc import Iterable, Sequence
from typing import NamedTuple

from cardsmith.games.language import ENGLISH, UNKNOWN, language_for
from cardsmith.games.load import game_of, with_labels
from cardsmith.games.model import Game, Group
from cardsmith.games.telling import count_votes
from cardsmith.ingest.groups.game import Name
from cardsmith.ingest.groups.names import GroupNames
from cardsmith.ingest.names import fold
from cardsmith.ingest.table import Table
from cardsmith.model.deck import Deck, Question
from cardsmith.model.findings import Finding
from cardsmith.words.catalogue import sentence

_STAYS = 0.5  # a deck keeps its language while that has this share of the leading one's votes


class Spoken(NamedTuple):
    game: Game
    language: str
    findings: Sequence[Finding]


def in_own_language(
    game: Game,
    names: Sequence[Name],
    tables: Iterable[Table],
    questions: Sequence[Question],
    stated: str,
    before: Deck | None,
) -> Spoken:
    """`stated` is the word of a file that Cardsmith wrote, and `before` the deck that is renewed.

    Labels follow the names that were typed, unless those are the English ones.
    """
    typed, before = _typed_names(game, names), before if before and before.questions else None
    headed, named = _hints(game, typed, tables)
    if stated not in ("", ENGLISH):
        language, named, findings = stated, stated, list[Finding]()
    else:
        language, findings = _language(questions, named if headed == ENGLISH else headed, before)
    # A box that was made with the English names is not renamed behind the editor's back.
    kept = before and before.language == language and _labels(game_of(before)) == _labels(game)
    if named == ENGLISH and not kept:
        return Spoken(language_for(language).naming(game), language, findings)
    if named != ENGLISH and _typed_in(language, game, typed) >= _typed_in(named, game, typed):
        named = language
    labels = {group.key: _label(group, named, typed) for group in game.groups}
    return Spoken(with_labels(game, labels), language, findings)


def _language(
    questions: Sequence[Question], hinted: str, before: Deck | None
) -> tuple[str, list[Finding]]:
    """The text decides, unless it is English or says too little: then the headers and names do.

    Every card changes with the language, so a deck keeps its own until there is a cause.
    """
    votes = count_votes(questions)
    told = hinted if votes.winner in ("", ENGLISH) else votes.winner
    if not before or before.language == told:
        return told, []
    was, now = language_for(before.language), language_for(told)
    reheaded = hinted == told != ENGLISH
    if not reheaded and votes.of(was.code) >= _STAYS * max(votes.shares.values()) > 0:
        return before.language, []
    # An earlier release went by the headers alone.
    stays = before.language == hinted and count_votes(before.questions).winner == told
    if stays:
        message = sentence("language.kept", was=was.name, now=now.name, code=now.code)
    else:
        message = sentence("language.changed", was=was.name, now=now.name, code=was.code)
    silent = told == UNKNOWN and was.code == ENGLISH
    return hinted if stays else told, [] if silent else [Finding("language", "info", message)]


def _hints(game: Game, typed: Counter[str], tables: Iterable[Table]) -> tuple[str, str]:
    """The language of the headers, and that of the names of the bands or categories."""
    headers = Counter(
        language
        for table in tables
        for header in table.headers.values()
        for language in dict.fromkeys(header.languages)
        if language != "other"
    )
    listed = dict.fromkeys([ENGLISH, *(code for g in game.groups for code in g.names), *headers])
    return (
        max([ENGLISH, *headers], key=lambda code: headers[code]),
        max(listed, key=lambda code: (_typed_in(code, game, typed), headers[code])),
    )


def _labels(game: Game) -> list[str]:
    return [group.label for group in game.groups]


def _typed_in(code: str, game: Game, typed: Counter[str]) -> int:
    return sum(fold(name) in typed for group in game.groups for name in group.names.get(code, ()))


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
