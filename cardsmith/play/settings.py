"""What is to be played: the caller's options, checked against the game and filled in."""

from collections.abc import Sequence
from dataclasses import dataclass

from cardsmith.games.model import Game
from cardsmith.model.errors import CardsmithError, UsageError
from cardsmith.model.findings import Finding
from cardsmith.play.skills import Skill, read_skills
from cardsmith.words.phrases import counted, listed, quoted, suggestion

MODES = {"moot": ("collectivist", "corporate"), "maailmatrivia": ("standard", "ring", "cards")}
MOST_TURNS = 10_000
_PACE = {"moot": 90, "maailmatrivia": 45}
_TIME_LIMIT = 30
_PLAYERS = 4


@dataclass(frozen=True, slots=True)
class Options:
    """The caller's wishes. None stands for the game's default."""

    mode: str | None = None
    games: int = 10_000
    seed: int = 1
    players: int | None = None
    skill: Skill | None = None
    target: int | None = None
    penalty: int | None = None
    bluff: float | None = None
    clockwise: bool = False
    team_size: int | None = None
    no_confer: bool = False
    time_limit: float | None = None
    pace: float | None = None


@dataclass(frozen=True, slots=True)
class Settings:
    """`skills` has each answering seat's chance by group, or is empty to go by the deck."""

    game: Game
    mode: str
    games: int
    seed: int
    seats: tuple[str, ...]
    skills: tuple[tuple[float, ...], ...]
    target: int
    penalty: int
    bluff: float
    clockwise: bool
    team_size: int
    confer: bool
    time_limit: float
    pace: float

    @property
    def answering(self) -> int:
        """How many seats answer questions: in the collectivist game nobody plays blue."""
        return 1 if self.mode == "collectivist" else len(self.seats)


def settle(game: Game, options: Options) -> tuple[Settings, list[Finding]]:
    """The settings, and a note for each option that is harmless but changes nothing."""
    if game.rules not in MODES:
        raise CardsmithError(
            "This is a quiz deck, which has no board and no rules to play by. To simulate it, "
            "give each question a roll or a colour (MooT) or one of six categories "
            "(Maailmatrivia), and import it again."
        )
    _check_ranges(game, options)
    skills = read_skills(options.skill, game)
    mode = _mode(game, options)
    seats = _seats(game, mode, options, len(skills))
    settings = Settings(
        game=game,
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
        pace=options.pace or _PACE[game.rules],
    )
    if mode == "cards" and settings.time_limit * 60 > settings.pace * MOST_TURNS / 2:
        raise UsageError(
            f"--time-limit {settings.time_limit:g} leaves room for over {MOST_TURNS // 2:,} "
            "questions, which is the most that is simulated. Give less time, or a slower --pace."
        )
    notes = _idle_options(settings, options)
    return settings, [Finding("idle-option", "info", note) for note in notes]


def _check_ranges(game: Game, options: Options) -> None:
    fewest, most = (2, game.players) if game.ring else (1, 100)
    whole = (
        ("--games", options.games, 1, 1_000_000),
        ("--players", options.players, fewest, most),
        ("--target", options.target, 1, 1000),
        ("--penalty", options.penalty, 1, 1000),
        ("--team-size", options.team_size, 1, 100),
    )
    for name, count, low, high in whole:
        if count is not None and not (isinstance(count, int) and low <= count <= high):
            raise UsageError(f"{name} cannot be {count}. Give a whole number from {low} to {high}.")
    measured = (
        ("--bluff", options.bluff, 0, 1, "a chance"),
        ("--pace", options.pace, 1, 3600, "the seconds that one question takes,"),
        ("--time-limit", options.time_limit, 0.1, 10_000, "the minutes that a game lasts,"),
    )
    for name, value, least, top, what in measured:
        if value is not None and not least <= value <= top:
            raise UsageError(f"{name} cannot be {value:g}. Give {what} from {least} to {top}.")


def _mode(game: Game, options: Options) -> str:
    modes = MODES[game.rules]
    if options.mode is None:
        if not game.track:
            return "cards" if options.time_limit else "standard"
        if options.players:
            return "corporate" if options.players >= 4 else "collectivist"
        return "collectivist" if options.penalty and options.bluff is None else "corporate"
    mode = options.mode.strip().casefold()
    if mode not in modes:
        raise UsageError(
            f"--mode cannot be {quoted(options.mode)} for a {game.title} deck. "
            + suggestion(mode, modes)
        )
    return mode


def _seats(game: Game, mode: str, options: Options, skills: int) -> tuple[str, ...]:
    if game.track:
        given = f"--skill is given {skills} times, but the {mode} game has"
        if mode == "corporate" and skills > 2:
            raise UsageError(f"{given} two teams. Give it once for both, or twice: red, then blue.")
        if mode == "collectivist" and skills > 1:
            raise UsageError(
                f"{given} all players on one side. Give it once, or add --mode corporate."
            )
        return "Red", "Blue"
    count = options.players or (min(skills, game.players) if skills > 1 else 0)
    count = count or min(_PLAYERS, game.players)
    if skills > 1 and skills != count:
        raise UsageError(
            f"--skill is given {skills} times, but the game has {counted(count, 'seat')}. "
            "Give it once for everybody, or once for each seat."
        )
    return tuple(f"Seat {number}" for number in range(1, count + 1))


def _idle_options(settings: Settings, options: Options) -> list[str]:
    """Refuse an option of another mode, unless its value asks for what happens anyway."""
    mode, own = settings.mode, MODES[settings.game.rules]
    belongs: Sequence[tuple[str, object, object, Sequence[str]]] = (
        ("--target", options.target, None, MODES["moot"]),
        ("--penalty", options.penalty, 1, ["collectivist"]),
        ("--bluff", options.bluff, 0, ["corporate"]),
        ("--clockwise", options.clockwise or None, bool(settings.game.ring), ["standard", "ring"]),
        ("--team-size", options.team_size, 1, MODES["maailmatrivia"]),
        ("--no-confer", options.no_confer or None, None, MODES["maailmatrivia"]),
        ("--time-limit", options.time_limit, None, ["cards"]),
    )
    notes = []
    for name, value, harmless, modes in belongs:
        if value is None or mode in modes:
            continue
        if value == harmless:
            notes.append(f"{name} has no part in the {mode} game.")
        elif modes[0] in own:
            raise UsageError(
                f"{name} has no part in the {mode} game. "
                f"Leave it out, or play with --mode {listed(modes, 'or')}."
            )
        else:
            raise UsageError(f"{name} has no part in {settings.game.title}. Leave it out.")
    if options.no_confer and settings.team_size == 1:
        notes.append("--no-confer changes nothing without a --team-size of 2 or more.")
    if settings.game.track and options.mode and options.players:
        notes.append("--players only chooses between the two modes, and --mode has done that.")
    return notes
