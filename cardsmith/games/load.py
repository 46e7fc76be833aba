"""Finding a game: built in, in a user's file, or stored in a deck."""

from collections.abc import Mapping, Sequence
from functools import cache

from cardsmith.games.model import RULES, Game
from cardsmith.games.parse import GROUPS_KEY, parse_game, symbols_for
from cardsmith.games.puzzle import with_puzzle_inside
from cardsmith.model.deck import Deck
from cardsmith.model.errors import CardsmithError
from cardsmith.packaged import template_toml
from cardsmith.storage.decode import CURE
from cardsmith.storage.files import StrPath
from cardsmith.storage.own_files import own_file, read_toml
from cardsmith.words.phrases import quoted


@cache
def built_in(name: str) -> Game:
    return parse_game(template_toml(f"games/{name}.toml"), f"{name}.toml", name)


def load_game(name_or_file: StrPath) -> Game:
    """A built-in game by name, or a user's own from its TOML file."""
    if (name := str(name_or_file).casefold()) in RULES:
        return built_in(name)
    path = own_file(name_or_file, "game", RULES)
    return parse_game(with_puzzle_inside(read_toml(path), path.parent), str(path), path.stem)


def game_of(deck: Deck, file: str = "The deck") -> Game:
    """The game that a deck was made for."""
    if deck.definition:
        return parse_game(deck.definition, f"{file} (definition)", deck.game, CURE)
    if deck.game not in RULES:
        raise CardsmithError(f"{file} names an unknown game, {quoted(deck.game)}. {CURE}")
    return built_in(deck.game)


def with_labels(game: Game, labels: Mapping[str, str]) -> Game:
    """The same game with other printed names, by key, for its bands or categories."""
    if all(labels.get(group.key, group.label) == group.label for group in game.groups):
        return game
    key = GROUPS_KEY[game.rules]
    # Initials follow the new names; symbols that the game's author chose stay.
    initials = [g.symbol for g in game.groups] == symbols_for([g.label for g in game.groups])
    tables = [
        {k: v for k, v in table.items() if k != "symbol" or not initials}
        | {"label": labels.get(table["name"], table["label"])}
        for table in game.definition[key]
    ]
    return parse_game({**game.definition, key: tables}, game.title, game.name)


def with_categories(game: Game, names: Sequence[str]) -> Game:
    """The same board and colours for as many categories of the editor's own, in this order."""
    renamed = dict(zip(game.by_key, names, strict=True))
    tables = [
        {"name": renamed[group.key], "colour": group.colour, "skill": group.skill}
        for group in game.groups
    ]
    spokes = [[renamed[key] for key in spoke] for spoke in game.definition["board"]["spokes"]]
    changes = {"categories": tables, "board": {"spokes": spokes}}
    return parse_game({**game.definition, **changes}, game.title, game.name)
