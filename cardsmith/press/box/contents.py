"""What goes into a box: all that its parts need to know of a deck."""

from collections import Counter
from collections.abc import Mapping
from typing import NamedTuple

from cardsmith.games.model import Game
from cardsmith.model.deck import Deck
from cardsmith.model.errors import UsageError
from cardsmith.press.cards.sizes import POKER
from cardsmith.press.paper import MM, Size, in_mm, one_of, parse_length
from cardsmith.words.catalogue import sentence

THICKNESS = 0.32 * MM  # of card of about 300 gsm
THINNEST, THICKEST = 0.05 * MM, 3 * MM
KINDS = ("tuck", "tray")


class Contents(NamedTuple):
    """`cards` counts them by band, or under "" in a game without bands.

    `thickness` is that of one finished card. `kind` is one of KINDS, or None for whichever suits.
    `dictionary` is the one that the answers rest on, and `rules` the editor's own text.
    `minutes` is the usual playing time, at least and at most.
    """

    cards: Mapping[str, int]
    card: Size = POKER
    thickness: float = THICKNESS
    kind: str | None = None
    dictionary: str = ""
    rules: str = ""
    minutes: tuple[int, int] | None = None

    @property
    def total(self) -> int:
        return sum(self.cards.values())


def card_counts(game: Game, deck: Deck | None = None) -> dict[str, int]:
    """The cards of a deck, in the order of the bands. With no deck, those of a full box."""
    if not game.has_bands:
        return {"": game.box if deck is None else len(deck.cards)}
    if deck is None:
        each, over = divmod(game.box, len(game.groups))
        return {key: each + (index < over) for index, key in enumerate(game.by_key)}
    counts = Counter(deck.by_id[card.questions[0]].group for card in deck.cards)
    return {key: counts[key] for key in game.by_key}


def parse_thickness(value: str | float | None, default: float = THICKNESS) -> float:
    thickness = default if value is None else parse_length(value, "thickness")
    if not THINNEST - 1e-9 <= thickness <= THICKEST + 1e-9:
        limits = {"least": in_mm(THINNEST), "most": in_mm(THICKEST), "usual": in_mm(THICKNESS)}
        raise UsageError(sentence("box.thickness_range", **limits))
    return thickness


def parse_kind(value: str | None) -> str | None:
    return None if value is None else one_of("box", value, KINDS)
