"""What a box and its rules say of the game: its figures, its text, and the facts at a glance."""

import math
from collections.abc import Callable, Mapping
from typing import NamedTuple

from cardsmith.games.model import Game
from cardsmith.press.box.rules_text import GLANCE, RulesLine, read_lines
from cardsmith.press.box.theme import Theme
from cardsmith.words.catalogue import sentence

Facts = dict[str, object]


class Glance(NamedTuple):
    """Short phrases. One that is not known is empty, as a quiz's age and time are."""

    players: str
    age: str
    time: str


ICONS = Glance("users", "cake", "hourglass")


def at_a_glance(theme: Theme) -> Glance:
    """The editor's own rules may word any of them."""
    game, minutes = theme.game, theme.contents.minutes
    if not game.ring:
        players = theme.say("facts.players_from", least=1)
    elif game.players == 2:
        players = theme.say("facts.players_exactly", count=2)
    else:
        players = theme.say("facts.players", least=2, most=game.players)
    usual = Glance(
        players,
        theme.say("facts.age", age=_RULES[game.rules].age) if game.rules in _RULES else "",
        theme.say("facts.minutes", least=minutes[0], most=minutes[1]) if minutes else "",
    )
    lines = rules_lines(theme) if theme.contents.rules else []
    return usual._replace(**{line.kind: line.text for line in lines if line.kind in GLANCE})


def rules_lines(theme: Theme, file: str = "") -> list[RulesLine]:
    """The editor's text, which `file` names in a refusal, or else the language's."""
    key = f"rules.{theme.game.rules}"
    text = theme.contents.rules or theme.language.phrases[key]
    file = file or sentence("rules.in_language", key=key)
    return list(read_lines(text, facts_of(theme), theme.language, file))


def facts_of(theme: Theme) -> Facts:
    """Everything that the rules can fill in. What does not apply to this game is None."""
    game, contents = theme.game, theme.contents
    return {
        "title": game.title,
        "cards": contents.total,
        "questions": contents.total * game.questions_per_card,
        "groups": len(game.groups),
        "colours": sum(map(bool, contents.cards.values())) if game.has_bands else None,
        "die": game.die,
        "dictionary": " ".join(contents.dictionary.split()) or None,
        **_RULES[game.rules].facts(game),
    }


def track_example(game: Game) -> tuple[int, int]:
    """The score that both teams have in the example turn, and the roll. Nobody wins by it."""
    assert game.track
    roll = max(1, min(2 * game.die // 3, game.track.target // 2))
    return min(max(roll, game.track.target // 6), game.track.target - roll), roll


def ring_example(game: Game) -> tuple[int, int]:
    """The two rolls of the example turn, which starts on a corner and stays on one side."""
    first = min(2, len(game.groups) - 1)
    return first, min(3, game.die, len(game.groups) - first)


def _track_facts(game: Game) -> Facts:
    assert game.track
    lap, target = game.track.squares, game.track.target
    score, roll = track_example(game)
    return {
        "target": target,
        "past": target + 1,
        "short": lap if lap < target else None,
        "long": None if lap < target else 2 * lap,
        "laps": math.ceil(target / lap) if target > 2 * lap else None,
        "score": score,
        "roll": roll,
        "band": game.groups[game.bands_by_roll[roll]].label,
        "forward": score + roll,
        "back": max(0, score - roll),
    }


def _ring_facts(game: Game) -> Facts:
    first, second = ring_example(game)
    held, new = game.groups[first - 1].label, game.groups[first + second - 1].label
    return {"seats": game.players, "first": first, "second": second, "held": held, "new": new}


class _Rules(NamedTuple):
    age: int
    facts: Callable[[Game], Facts]


_RULES: Mapping[str, _Rules] = {
    "moot": _Rules(14, _track_facts),
    "maailmatrivia": _Rules(12, _ring_facts),
}
