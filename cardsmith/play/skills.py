"""Reading the `skill` option: each seat's chance of knowing an answer."""

from collections.abc import Sequence

from cardsmith.games.model import Game
from cardsmith.model.errors import UsageError
from cardsmith.words.catalogue import sentence

SeatSkill = float | str | Sequence[float]
Skill = SeatSkill | Sequence[str | Sequence[float]]
"""One seat's skill (0.6, "0.8,0.6,0.5,0.3" or a list of numbers), or a list of texts or lists."""
Skills = tuple[tuple[float, ...], ...]
"""For each seat, its chance in each band or category."""


def read_skills(skill: Skill | None, game: Game) -> Skills:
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
        count, noun, labels = len(chances), game.group_noun, [g.label for g in game.groups]
        raise UsageError(
            sentence("play.skill_length", skill=text, count=count, noun=noun, labels=labels)
        )
    return chances


def _chance(part: str, whole: str) -> float:
    try:
        chance = float(part[:-1]) / 100 if part.endswith("%") else float(part)
    except ValueError:
        chance = -1
    if not 0 <= chance <= 1:
        raise UsageError(sentence("play.bad_skill", skill=whole))
    return chance
