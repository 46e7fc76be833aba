"""How a sheet writes its bands and difficulties, so that a moved question looks like the rest."""

from collections import Counter, defaultdict
from collections.abc import Callable, Iterator
from dataclasses import replace

from cardsmith.games.language import language_of
from cardsmith.games.load import game_of
from cardsmith.model.deck import Deck
from cardsmith.model.fixes import Change
from cardsmith.model.places import Location, column_letter
from cardsmith.model.reading import Reading

_BAND_ROLES = ("roll", "band", "colour")
_Texts = Callable[[Location], str]
_Column = tuple[str, str | None, str, str]


class Spellings:
    """Learnt from each column's own cells: a name in any language, a letter, or a roll."""

    def __init__(self, deck: Deck) -> None:
        self._deck = deck
        self._columns: dict[_Column, dict[str, str]] = {}

    def cells(
        self, change: Change, own: Location, reading: Reading | None, text: _Texts
    ) -> Iterator[tuple[Location, str]]:
        """What a move writes: in its `own` cell, and in any other that says the band again."""
        usual = self._usual(own, change.field, text)
        yield own, usual.get(change.after) or self._unseen(change, text(own).strip())
        roles = reading.roles if reading and change.field == "group" else {}
        for column in (column for column, role in roles.items() if role in _BAND_ROLES):
            at = replace(own, column=column_letter(column))
            usual, was = self._usual(at, change.field, text), text(at).strip()
            repeats = was.isdigit() or was.casefold() == usual.get(change.before, "?").casefold()
            if at != own and repeats and change.after in usual:
                yield at, usual[change.after]

    def _usual(self, at: Location, field: str, text: _Texts) -> dict[str, str]:
        """The commonest text in this column for each value, unless other values share it."""
        if (key := (at.file, at.sheet, at.column, field)) not in self._columns:
            seen: dict[str, Counter[str]] = defaultdict(Counter)
            for q in self._deck.questions:
                if q.origin and field in q.origin.columns and q.origin.file == at.file:
                    cell = replace(q.origin.locate(field), column=at.column)
                    if cell.sheet == at.sheet and (said := text(cell).strip()):
                        seen[getattr(q, field)][said] += 1
            usual = {value: texts.most_common(1)[0][0] for value, texts in seen.items()}
            uses = Counter(usual.values())
            self._columns[key] = {value: said for value, said in usual.items() if uses[said] == 1}
        return self._columns[key]

    def _unseen(self, change: Change, now: str) -> str:
        """For a band that the column does not have yet, in the manner of what the cell says now."""
        game = language_of(self._deck).naming(game_of(self._deck))
        if change.field != "group" or not {change.before, change.after} <= game.by_key.keys():
            return change.after  # a difficulty, or a quiz's topic, is whatever is written
        old, new = game.by_key[change.before], game.by_key[change.after]
        if new.rolls and now[:1].isdigit():
            return str(new.rolls[0]) if now.isdigit() else new.roll_range
        said = now.casefold()
        tongues = (code for code, names in old.names.items() if said in map(str.casefold, names))
        name = (new.names.get(next(tongues, "")) or [new.label])[0]
        name = new.key[0].upper() if said == old.key[0] else name
        return name.lower() if now.islower() else name.upper() if now.isupper() else name
