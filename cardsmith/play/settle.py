"""Checking a simulation's options against the game, and filling in the rest."""

from collections.abc import Iterator

from cardsmith.games.model import Game
from cardsmith.model.errors import CardsmithError, UsageError
from cardsmith.model.findings import Finding
from cardsmith.play.rules import PLAY_RULES
from cardsmith.play.setup import Mode, PlayOptions, PlayRules, Setup
from cardsmith.play.skills import read_skills
from cardsmith.play.tabletop import MOST_TURNS
from cardsmith.words.catalogue import sentence
from cardsmith.words.phrases import suggestion

_TIME_LIMIT = 30
_PLAYERS = 4


def settle(game: Game, options: PlayOptions) -> tuple[Setup, list[Finding]]:
    """The setup, and a note for each option that is harmless but changes nothing."""
    rules = play_rules(game)
    _check_ranges(options, (1, 100) if rules.sides else (2, game.players))
    skills = read_skills(options.skill, game)
    mode = mode_of(game, rules, options)
    seats = _sides(rules, mode, len(skills)) if rules.sides else _seats(game, options, len(skills))
    setup = Setup(
        game=game,
        rules=rules,
        mode=mode,
        games=options.games,
        seed=options.seed,
        seats=seats,
        skills=skills * len(seats) if len(skills) == 1 else skills,
        target=options.target or (game.track.target if game.track else 0),
        penalty=options.penalty or 1,
        bluff=options.bluff or 0,
        clockwise=options.clockwise,
        team_size=options.team_size or 1,
        confer=not options.no_confer,
        time_limit=options.time_limit or _TIME_LIMIT,
        pace=options.pace or rules.pace,
    )
    most = MOST_TURNS // 2
    if "time-limit" in mode.options and setup.time_limit * 60 > setup.pace * most:
        raise UsageError(sentence("play.too_much_time", minutes=setup.time_limit, most=most))
    return setup, [Finding("idle-option", "info", note) for note in _idle_options(setup, options)]


def play_rules(game: Game) -> PlayRules:
    if not (rules := PLAY_RULES.get(game.rules)):
        raise CardsmithError(sentence("play.no_rules"))
    return rules


def _check_ranges(options: PlayOptions, players: tuple[int, int]) -> None:
    for option, count, least, most in (
        ("games", options.games, 1, 1_000_000),
        ("players", options.players, *players),
        ("target", options.target, 1, 1000),
        ("penalty", options.penalty, 1, 1000),
        ("team-size", options.team_size, 1, 100),
    ):
        if count is not None and not (isinstance(count, int) and least <= count <= most):
            raise UsageError(
                sentence("play.bad_count", option=option, value=count, least=least, most=most)
            )
    for key, value, low, high in (
        ("play.bad_bluff", options.bluff, 0, 1),
        ("play.bad_pace", options.pace, 1, 3600),
        ("play.bad_time_limit", options.time_limit, 0.1, 10_000),
    ):
        if value is not None and not low <= value <= high:
            raise UsageError(sentence(key, value=value, least=low, most=high))


def mode_of(game: Game, rules: PlayRules, options: PlayOptions) -> Mode:
    modes = {mode.name: mode for mode in rules.modes}
    if options.mode is None:
        return modes[rules.implied_mode(options) or rules.modes[0].name]
    if (name := options.mode.strip().casefold()) not in modes:
        hint = suggestion(name, modes)
        raise UsageError(sentence("play.bad_mode", mode=options.mode, title=game.title, hint=hint))
    return modes[name]


def _sides(rules: PlayRules, mode: Mode, skills: int) -> tuple[str, ...]:
    if skills > (1 if mode.together else len(rules.sides)):
        key = "play.skills_for_one_side" if mode.together else "play.skills_for_teams"
        other = min(rules.modes, key=lambda each: each.together).name
        raise UsageError(sentence(key, count=skills, mode=mode.name, other=other))
    return tuple(sentence(f"play.side_{colour}") for colour in rules.sides)


def _seats(game: Game, options: PlayOptions, skills: int) -> tuple[str, ...]:
    count = options.players or min(skills if skills > 1 else _PLAYERS, game.players)
    if skills > 1 and skills != count:
        raise UsageError(sentence("play.skills_for_seats", count=skills, seats=count))
    return tuple(sentence("play.seat", number=number) for number in range(1, count + 1))


def _idle_options(setup: Setup, options: PlayOptions) -> Iterator[str]:
    """Refuse an option of another mode, unless its value asks for what happens anyway."""
    rules, mode = setup.rules, setup.mode.name
    for option, value, harmless in (
        ("target", options.target, None),
        ("penalty", options.penalty, 1),
        ("bluff", options.bluff, 0),
        ("clockwise", options.clockwise or None, bool(rules.modes_with("clockwise"))),
        ("team-size", options.team_size, 1),
        ("no-confer", options.no_confer or None, None),
        ("time-limit", options.time_limit, None),
    ):
        if value is None or option in setup.mode.options:
            continue
        if value != harmless:
            modes, title = [other.name for other in rules.modes_with(option)], setup.game.title
            key = "play.option_of_other_mode" if modes else "play.option_of_other_game"
            raise UsageError(sentence(key, option=option, mode=mode, modes=modes, title=title))
        yield sentence("play.idle_option", option=option, mode=mode)
    if options.no_confer and setup.team_size == 1:
        yield sentence("play.idle_no_confer")
    if rules.sides and options.mode and options.players:
        yield sentence("play.idle_players")
