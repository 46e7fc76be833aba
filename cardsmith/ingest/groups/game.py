"""Which game the labels add up to."""

from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from cardsmith.games.load import built_in, with_categories
from cardsmith.games.model import Game
from cardsmith.games.palette import colours_for
from cardsmith.ingest.cells import Cell
from cardsmith.ingest.groups.names import GroupNames, slip_for
from cardsmith.ingest.names import is_generic
from cardsmith.ingest.record import Record
from cardsmith.ingest.table import Label
from cardsmith.model.fixes import ChangeSettings
from cardsmith.words.catalogue import sentence

MOST_COMPARED = 60
_SIX = 6


@dataclass(frozen=True, slots=True, eq=False)
class Name:
    """One label's text, and the records that have it, each with its own label.

    `source` is where the first stands. `rolls` says that a number there is a roll.
    """

    cell: Cell
    source: str
    rolls: bool
    records: Mapping[Record, Label]


@dataclass(slots=True, eq=False)
class Topic:
    """The spellings of one category. `key` is the built-in category, if it is one."""

    key: str
    names: list[Name] = field(default_factory=list)
    count: int = 0

    @property
    def text(self) -> str:
        """The commonest spelling; of equals, the fullest, and one that is not all in one case."""
        counts = Counter[str]()
        for name in self.names:
            counts[name.cell.text] += len(name.records)
        return max(counts, key=lambda t: (counts[t], len(t), not t.islower(), not t.isupper(), t))


class GameFound(NamedTuple):
    """The game, the key of each name that it has, and what some other names are slips for."""

    game: Game
    names: list[Name]
    keys: dict[Name, str]
    slips: dict[Name, str]
    topics: Sequence[Topic] = ()


def as_quiz(label: str = "ingest.fix_quiz") -> ChangeSettings:
    """The fix that makes a quiz of the questions, under the sentence with this key."""
    return ChangeSettings(sentence(label), (("game", "quiz"),))


def usual_games() -> tuple[Game, Game]:
    """The game of bands and the game of six categories, which are told from the data alone."""
    return built_in("moot"), built_in("maailmatrivia")


class GameFinder:
    """Tells the game. `game` is forced; `settled` names are not to be taken for slips."""

    def __init__(self, game: Game | None, previous: Game | None, settled: set[str]) -> None:
        self.game, self.settled = game, settled
        self.bands, self.trivia = map(GroupNames, usual_games())
        usual = self.trivia.game
        six = previous and previous.name == usual.name and len(previous.groups) == _SIX
        own_categories = previous and six and previous.by_key.keys() != usual.by_key.keys()
        self.previous = previous if own_categories else None

    def decide(self, names: list[Name], count: int) -> GameFound:
        """`count` is the number of questions, with a name or without."""
        game = self.game
        if game and game.groups and game != self.trivia.game:
            return _by_names(game, names)
        topics = self._topics([name for name in names if not name.cell.problem])
        if game is None and self._are_bands(names, topics):
            return _by_names(self.bands.game, names)
        slips = self._slips(topics)
        real = [topic for topic in topics if topic not in slips]
        suggestions = {name: text for topic, text in slips.items() for name in topic.names}
        if game is None or game.groups:
            labelled = 2 * sum(topic.count for topic in topics) > count
            if own := self._game_of_own_categories(real) if game or labelled else None:
                return GameFound(own[0], names, own[1], suggestions, real)
            if game or (topics and self._are_built_in(real, labelled)):
                keys = {name: topic.key for topic in real for name in topic.names if topic.key}
                return GameFound(self.trivia.game, names, keys, suggestions, real)
        usual = {(text := topic.text).casefold(): text for topic in topics}
        labels = (name for topic in topics for name in topic.names)
        texts = {name: usual.get(name.cell.text.casefold(), name.cell.text) for name in labels}
        return GameFound(game or built_in("quiz"), names, texts, suggestions, topics)

    def _topics(self, names: Sequence[Name]) -> list[Topic]:
        topics: dict[str, Topic] = {}
        for name in names:
            key = self.trivia.key_of(name.cell)
            topic = topics.setdefault(key or f" {name.cell.text.casefold()}", Topic(key))
            topic.names.append(name)
            topic.count += len(name.records)
        return list(topics.values())

    def _are_bands(self, names: Sequence[Name], topics: Sequence[Topic]) -> bool:
        if any(name.source in ("roll", "band") for name in names):
            return True
        moot = self.bands
        bands = sum(len(name.records) for name in names if moot.key_of(name.cell, name.rolls))
        others = [topic for topic in topics if not moot.key_of(topic.names[0].cell, True)]
        six_colours = len(topics) == _SIX and sum(not moot.near(t.text) for t in others) > 1
        return 2 * bands > sum(len(name.records) for name in names) and not six_colours

    def _slips(self, topics: Sequence[Topic]) -> dict[Topic, str]:
        """The topics that are probably mistyped, each with what was meant."""
        if len(topics) > MOST_COMPARED:
            return {}
        unknown = [t for t in topics if not t.key and t.text.casefold() not in self.settled]
        near = {topic: name for topic in unknown if (name := self.trivia.near(topic.text))}
        if all(topic.key or topic in near for topic in topics) and not self.previous:
            return near
        slips = {}
        for topic in unknown:
            rare = topic.count == 1 and len(topics) > _SIX
            others = {
                other.text.casefold(): other.text
                for other in topics
                if other not in slips and (other.count >= 2 * topic.count or (rare and other.key))
            }
            if meant := slip_for(topic.text.casefold(), others):
                slips[topic] = others[meant]
        return slips

    def _are_built_in(self, topics: Sequence[Topic], mostly_labelled: bool) -> bool:
        """Some of the built-in categories and no others, or all six and a few strays."""
        known = [topic.count for topic in topics if topic.key]
        strays = [topic.count for topic in topics if not topic.key]
        if not strays:
            return mostly_labelled or len(known) > 2
        return len(known) == _SIX and (len(strays) == 1 or _are_strays(strays, known))

    def _game_of_own_categories(
        self, topics: Sequence[Topic]
    ) -> tuple[Game, dict[Name, str]] | None:
        """The game of the editor's own six categories, if these topics come to that."""
        slots = self._earlier_slots(topics)
        some_of_them = 0 < len(slots) == len(topics)
        all_and_strays = len(slots) == _SIX and len(topics) <= _SIX + 2
        if self.previous and (some_of_them or all_and_strays):
            return self._named(self.previous, slots)
        if len(topics) < _SIX or sum(bool(topic.key) for topic in topics) == _SIX:
            return None
        ranked = sorted(topics, key=lambda topic: -topic.count)
        counts = [topic.count for topic in ranked]
        if len(topics) > _SIX and not _are_strays(counts[_SIX:], counts[:_SIX]):
            return None
        six = [topic for topic in topics if topic in ranked[:_SIX]]
        if not self.game and all(_is_round(topic) for topic in six):
            return None
        slots = {slot: topic for slot, topic in slots.items() if topic in six}
        if not slots and sum(bool(topic.key) for topic in six) > 3:
            keys = list(self.trivia.game.by_key)
            slots = {keys.index(topic.key): topic for topic in six if topic.key}
        rest = (topic for topic in six if topic not in slots.values())
        slots = {slot: slots.get(slot) or next(rest) for slot in range(_SIX)}
        return self._named(self.trivia.game, slots)

    def _earlier_slots(self, topics: Sequence[Topic]) -> dict[int, Topic]:
        if not self.previous:
            return {}
        by_name = {topic.key or topic.text.casefold(): topic for topic in topics}
        names = (self.trivia.key_of(Cell(key)) or key.casefold() for key in self.previous.by_key)
        return {slot: by_name[name] for slot, name in enumerate(names) if name in by_name}

    def _named(self, base: Game, slots: dict[int, Topic]) -> tuple[Game, dict[Name, str]]:
        texts = [slots[s].text if s in slots else key for s, key in enumerate(base.by_key)]
        keys = {name: texts[slot] for slot, topic in slots.items() for name in topic.names}
        colours = self._colours(texts, slots) if base is not self.previous else ()
        return with_categories(base, texts, colours), keys

    def _colours(self, texts: Sequence[str], slots: dict[int, Topic]) -> list[str]:
        """Each keeps the colour that it had, or has in the usual game. Names decide the rest."""
        usual, had = self.trivia.game, self.previous.groups if self.previous else ()
        earlier = self._earlier_slots(list(slots.values()))
        kept = {topic.text: had[slot].colour for slot, topic in earlier.items()}
        for topic in slots.values():
            if topic.key and (colour := usual.by_key[topic.key].colour) not in kept.values():
                kept.setdefault(topic.text, colour)
        colours = colours_for(texts, kept, [[group.colour for group in usual.groups]])
        return [colours[text] for text in texts]


def _by_names(game: Game, names: list[Name]) -> GameFound:
    known = GroupNames(game)
    keys = {name: key for name in names if (key := known.key_of(name.cell, name.rolls))}
    strays = [name for name in names if name not in keys][:MOST_COMPARED]
    spelt = {name.cell.text.casefold(): name.cell.text for name in reversed(keys)}
    nearest = {name: near for name in strays if (near := known.near(name.cell.text))}
    slips = {name: spelt.get(near.casefold(), near) for name, near in nearest.items()}
    return GameFound(game, names, keys, slips)


def _are_strays(strays: Sequence[int], six: Sequence[int]) -> bool:
    """Whether these counts of questions are far below those of the six main categories."""
    small = 3 * max(strays) <= min(six) or max(strays) == 1 < min(six)
    return small and (len(strays) <= 2 or 20 * sum(strays) <= sum(six))


def _is_round(topic: Topic) -> bool:
    name = topic.names[0]
    text = name.cell.text
    return (text.isdigit() and len(text) < 4 and name.source != "category") or is_generic(text)
