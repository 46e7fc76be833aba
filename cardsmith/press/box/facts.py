"""What a box and its rules say of the game at a glance."""

from typing import NamedTuple

from cardsmith.press.box.theme import Theme

_AGES = {"moot": 14, "maailmatrivia": 12}


class Glance(NamedTuple):
    """Short phrases. One that is not known is empty, as a quiz's age and time are."""

    players: str
    age: str
    time: str


ICONS = Glance("users", "cake", "hourglass")


def at_a_glance(theme: Theme) -> Glance:
    game, minutes = theme.game, getattr(theme.contents, "minutes", None)
    if not game.ring:
        players = theme.say("facts.players_from", least=1)
    elif game.players == 2:
        players = theme.say("facts.players_exactly", count=2)
    else:
        players = theme.say("facts.players", least=2, most=game.players)
    return Glance(
        players,
        theme.say("facts.age", age=_AGES[game.rules]) if game.rules in _AGES else "",
        theme.say("facts.minutes", least=minutes[0], most=minutes[1]) if minutes else "",
    )
