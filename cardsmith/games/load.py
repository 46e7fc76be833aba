"""Finding a game: built in, in a user's file, or stored in a deck."""

from collections.abc import Mapping, Sequence
from functools import cache

from cardsmith.games.model import Game
from cardsmith.games.parse import NEUTRAL_PUZZLE, parse_game, symbols_for
from cardsmith.games.puzzle import with_puzzle_inside
from cardsmith.games.schemas import SCHEMAS
from cardsmith.model.deck import Deck
from cardsmith.model.errors import CardsmithError
from cardsmith.packaged import template_names, template_toml
from cardsmith.storage.files import StrPath
from cardsmith.storage.own_files import own_file, read_toml
from cardsmith.words.catalogue import sentence


@cache
def built_in_names() -> tuple[str, ...]:
    """The games that ship with Cardsmith. Those that have rules of their own come first."""
    return tuple(dict.fromkeys([*SCHEMAS, *template_names("games")]))


@cache
def built_in(name: str) -> Game:
    return parse_game(template_toml(f"games/{name}.toml"), f"{name}.toml", name)


def load_game(name_or_file: StrPath) -> Game:
    """A built-in game by name, or a user's own from its TOML file."""
    if (name := str(name_or_file).casefold()) in built_in_names():
        return built_in(name)
    path = own_file(name_or_file, "game", built_in_names())
    return parse_game(with_puzzle_inside(read_toml(path), path.parent), str(path), path.stem)


def game_of(deck: Deck, file: str = "") -> Game:
    """The game that a deck was made for. `file` names the deck in a refusal."""
    file, cure = file or sentence("games.the_deck"), sentence("storage.deck_cure")
    if deck.definition:
        return parse_game(deck.definition, sentence("games.definition", file=file), deck.game, cure)
    if deck.game not in built_in_names():
        raise CardsmithError(sentence("games.unknown_game", file=file, name=deck.game, cure=cure))
    return built_in(deck.game)


def with_labels(game: Game, labels: Mapping[str, str]) -> Game:
    """The same game with other printed names, by key, for its bands or categories."""
    if all(labels.get(group.key, group.label) == group.label for group in game.groups):
        return game
    key = SCHEMAS[game.rules].groups
    # Initials follow the new names; symbols that the game's author chose stay.
    initials = [g.symbol for g in game.groups] == symbols_for([g.label for g in game.groups])
    tables = [
        {k: v for k, v in table.items() if k != "symbol" or not initials}
        | {"label": labels.get(table["name"], table["label"])}
        for table in game.definition[key]
    ]
    return parse_game({**game.definition, key: tables}, game.title, game.name)


def with_categories(game: Game, names: Sequence[str], colours: Sequence[str] = ()) -> Game:
    """The same board for as many categories of the editor's own, in this order.

    Without `colours`, each takes that of the category whose place it takes.
    """
    renamed = dict(zip(game.by_key, names, strict=True))
    tables = [
        {"name": renamed[group.key], "colour": colour, "skill": group.skill}
        for group, colour in zip(
            game.groups, colours or [g.colour for g in game.groups], strict=True
        )
    ]

    def rename(value: object) -> object:
        return [*map(rename, value)] if isinstance(value, list) else renamed.get(str(value), value)

    board = {key: rename(value) for key, value in game.definition.get("board", {}).items()}
    changes: dict[str, object] = {"categories": tables} | ({"board": board} if board else {})
    if game == built_in(game.rules) and set(names) != set(game.by_key):
        changes["puzzle"] = NEUTRAL_PUZZLE
    return parse_game({**game.definition, **changes}, game.title, game.name)
