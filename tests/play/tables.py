"""Decks and tables for the play-checker's tests."""

from functools import cache
from random import Random

from cardsmith.games.load import game_of
from cardsmith.play.driver import Driver
from cardsmith.play.lay_out import lay_out
from cardsmith.play.settle import settle
from cardsmith.play.setup import PlayOptions
from cardsmith.play.trace import TellingTabletop
from tests.decks import deck_of, plain_deck, question


@cache
def deck(game, cards=40):
    return plain_deck(game, cards)


def moot_deck(red, green, yellow, blue):
    bands = ["red"] * red + ["green"] * green + ["yellow"] * yellow + ["blue"] * blue
    return deck_of("moot", [question(n, group=band) for n, band in enumerate(bands, 1)])


def own_game(folder, text, cards=40):
    path = folder / "own.toml"
    path.write_text(text, encoding="utf-8")
    return plain_deck(path, cards)


def own_trivia(folder, categories, top=""):
    tables = "".join(f'[[categories]]\nname = "{name}"\n' for name in categories)
    return own_game(folder, f"{top}\n{tables}")


def driver(deck, **options):
    settings, _ = settle(game_of(deck), PlayOptions(**options))
    return Driver(settings, lay_out(deck, settings))


class ScriptOver(Exception):
    pass


class Scripted(TellingTabletop):
    """Plays the rolls given. Each letter of `script` settles one chance: y is yes, n is no."""

    def __init__(self, deck, rolls, script, **options):
        played = driver(deck, **options)
        super().__init__(played.supply, played.setup, Random(1))
        self.rolls, self.script = list(rolls), list(script.replace(" ", ""))
        self.roll = lambda: self._next(self.rolls)
        self.random = lambda: 0.0 if self._next(self.script) == "y" else 0.999999
        self.heard = []
        try:
            self.outcome = played.setup.mode.play(played.setup, self)
        except ScriptOver:
            self.outcome = None
        assert not self.rolls, "the game did not use every roll"
        assert not self.script, "the game did not use every answer"

    def _next(self, items):
        if not items:
            raise ScriptOver
        return items.pop(0)

    def ask(self, seat, group, draw=True):
        right = super().ask(seat, group, draw)
        self.heard.append((seat, group))
        return right

    @property
    def text(self):
        return "\n".join(self.lines)

    def groups(self, seat):
        return [group for asked, group in self.heard if asked == seat]
