"""The table of games that can be simulated, by the name of their rules."""

from collections.abc import Mapping

from cardsmith.play import maailmatrivia, moot
from cardsmith.play.setup import Mode, PlayRules

_TEAMS = ("team-size", "no-confer")

PLAY_RULES: Mapping[str, PlayRules] = {
    "moot": PlayRules(
        modes=(
            Mode("collectivist", moot.collectivist, ("target", "penalty"), together=True),
            Mode("corporate", moot.corporate, ("target", "bluff")),
        ),
        pace=90,
        implied_mode=moot.implied_mode,
        sides=("red", "blue"),
    ),
    "maailmatrivia": PlayRules(
        modes=(
            Mode("standard", maailmatrivia.standard, (*_TEAMS, "clockwise")),
            Mode("ring", maailmatrivia.outer_ring, (*_TEAMS, "clockwise")),
            Mode("cards", maailmatrivia.cards_only, (*_TEAMS, "time-limit"), card_a_turn=True),
        ),
        pace=45,
        implied_mode=lambda options: "cards" if options.time_limit else None,
    ),
}
