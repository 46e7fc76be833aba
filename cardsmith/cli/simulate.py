"""`cardsmith simulate`."""

from cardsmith.cli.commands import BadValueError, Option, Report, command
from cardsmith.cli.options import DECK, repeatable
from cardsmith.play.setup import HouseRules, PlayOptions
from cardsmith.project.project import Project

_MODE = (
    "MooT: collectivist or corporate (default: by --players). "
    "Maailmatrivia: standard (the default), ring or cards."
)
_SKILL = (
    "The chance of knowing an answer, like 0.6, or one for each band or category. "
    "Give it several times to set each seat in turn (default: from the deck)."
)
_PENALTY = "Collectivist: a wrong answer moves blue this many times the roll (default 1)."
_BLUFF = "Corporate: the chance that a team challenges without knowing (default 0)."
_PACE = "The time that one question takes (default: 90 in MooT, 45 in Maailmatrivia)."


def _numbers(flag: str, help_: str, field: str) -> Option:
    def number(text: str) -> int:
        try:
            return int(text)
        except ValueError:
            cure = f" To compare several, repeat {flag} for each." * ("," in text)
            message = f"{text!r} is not a valid int.{cure}"
            raise BadValueError(flag, message) from None

    return repeatable(flag, "N", help_, field)._replace(read=lambda texts: [*map(number, texts)])


@command(
    "simulate",
    DECK,
    repeatable("--mode", "MODE", _MODE, "modes"),
    Option("--games", "N", "How many games to play.", int),
    Option("--seed", "N", "The same seed gives the same result.", int),
    Option("--players", "N", "How many seats; a team is one seat (default 4).", int),
    Option("--skill", "P[,P...]", _SKILL, repeated=True),
    _numbers("--target", "MooT: the score to go past (default 60).", "targets"),
    _numbers("--penalty", _PENALTY, "penalties"),
    Option("--bluff", "P", _BLUFF, float),
    Option("--clockwise", help="Maailmatrivia: move clockwise only."),
    Option("--team-size", "N", "Maailmatrivia: the players in each team (default 1).", int),
    Option("--no-confer", help="Team members answer in turn, rather than together."),
    Option("--time-limit", "MINUTES", "Cards only: the agreed time (default 30).", float),
    Option("--pace", "SECONDS", _PACE, float),
    Option("--trace", help="Also tell the first game, move by move."),
    examples=(
        "",
        "--mode collectivist --target 30 --penalty 2",
        "--target 30 --target 60 --penalty 1 --penalty 2",
        "--players 2 --skill 0.7 --skill 0.5 --trace",
    ),
)
def simulate(project: Project, options: PlayOptions, house_rules: HouseRules) -> Report:
    """Play many games with the deck: who wins, how long it takes, when questions repeat.

    Repeat --mode, --target or --penalty to compare house rules in one table.
    """
    from cardsmith.cli.simulate_screen import show_simulation

    result = project.simulate(options, house_rules)
    return Report(result, lambda: show_simulation(result))
