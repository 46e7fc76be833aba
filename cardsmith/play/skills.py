"""Reading `--skill`."""

from collections.abc import Sequence

from cardsmith.games.model import Game
from cardsmith.model.errors import UsageError
from cardsmith.words.phrases import listed, quoted

SeatSkill = float | str | Sequence[float]
Skill = SeatSkill | Sequence[str | Sequence[float]]
"""One seat's skill (0.6, "0.8,0.6,0.5,0.3" or a list of numbers), or a list of texts or lists."""


def read_skills(skill: Skill | None, game: Game) -> tuple[tuple[float, ...], ...]:
    """For each seat given, its chance in each band or category."""
    if skill is None:
        return ()
    if isinstance(skill, int | float | str):
        return (_seat(skill, game),)
    numbers = [item for item in skill if isinstance(item, int | float)]
    if numbers and len(numbers) == len(skill):
        return (_seat(numbers, game),)
    return tuple(_seat(item, game) for item in skill)


def _seat(skill: SeatSkill, game: Game) -> tuple[float, ...]:
    text = str(skill) if isinstance(skill, int | float | str) else ",".join(map(str, skill))
    chances = tuple(_chance(part.strip(), text) for part in text.split(","))
    if len(chances) == 1:
        return chances * len(game.groups)
    if len(chances) != len(game.groups):
        raise UsageError(
            f"--skill {quoted(text)} has {len(chances)} chances. Give one, or one for each "
            f"{game.group_noun}: {listed(group.label for group in game.groups)}. "
            "To set each seat, give --skill several times."
        )
    return chances


def _chance(part: str, whole: str) -> float:
    try:
        chance = float(part[:-1]) / 100 if part.endswith("%") else float(part)
    except ValueError:
        chance = -1
    if not 0 <= chance <= 1:
        raise UsageError(
            f"--skill cannot be {quoted(whole)}. Give a chance from 0 to 1 with a decimal point, "
            "like 0.6, or a percentage, like 60%."
        )
    return chance
