"""One way to read a table: what the importer proposes, scores, applies and stores."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from os import PathLike
from zlib import crc32

from cardsmith.model.places import column_letter

# The roles that decide what a card asks and answers. The others only add to it.
CORE_ROLES = ("question", "answer", "choices", "wrong", "flag")
ADDED_COLUMNS = {"status": "Status", "allow": "Allow"}  # the headers that fixes write


@dataclass(frozen=True)
class Region:
    """Where a table stands, once its `layout` has given each record a row.

    `titles` has the header's text for each of its columns; without a header they are empty.
    """

    file: str
    sheet: str | None
    layout: str
    header_row: int | None
    titles: Mapping[int, str] = field(hash=False)


@dataclass(frozen=True)
class Reading:
    """How the cells of one table make questions.

    `roles` gives each used column its role, such as question, choices or note.
    `choices` says where a question's choices stand: nowhere (''), in 'columns', listed in one
    'cell', inside the 'question' with labels or 'after' it with none, or in 'rows' of their own.
    `key` says how the right one is told: by its 'text', a 'letter', a number 'from 1' or 'from 0',
    an 'id' or a 'mark' that it has, by standing 'first' or 'last', or by standing 'apart' from the
    wrong ones; or else 'all' are right.
    `escapes` lists what a program did to the text, which is undone.
    """

    region: Region
    roles: Mapping[int, str] = field(hash=False)
    choices: str = ""
    key: str = "apart"
    escapes: tuple[str, ...] = ()

    @cached_property
    def _by_role(self) -> Mapping[str, tuple[int, ...]]:
        roles = sorted(self.roles.items())
        return {role: tuple(c for c, other in roles if other == role) for _, role in roles}

    def columns(self, role: str) -> tuple[int, ...]:
        return self._by_role.get(role, ())

    def column(self, role: str) -> int:
        """The role's first column, or -1, where no cell is."""
        return self._by_role.get(role, (-1,))[0]

    @cached_property
    def name(self) -> str:
        """A short name, which is the same for the same header read in the same way."""
        return self._name(sorted(self.region.titles))

    @cached_property
    def names(self) -> frozenset[str]:
        """Its name, and those that it had before `fix` added a Status or an Allow column."""
        titles = self.region.titles
        added = [column for column in titles if titles[column] in ADDED_COLUMNS.values()][-2:]
        fewer = (titles.keys() - set(gone) for gone in ([], added, added[:1], added[1:]))
        return (
            frozenset(self._name(sorted(each)) for each in fewer)
            if added
            else frozenset([self.name])
        )

    def _name(self, columns: Sequence[int]) -> str:
        titles = [(column, self.region.titles[column].casefold()) for column in columns]
        core = [self.columns(role) for role in CORE_ROLES]
        mark = crc32(ascii((self.region.layout, titles, core, self.choices, self.key)).encode())
        return f"{column_letter(self.column('question')).lower()}{mark % 10**6:06}"


@dataclass(frozen=True)
class ReadOptions:
    """What the editor says about reading the files. The rest comes from the earlier import."""

    game: str | PathLike[str] | None = None
    sheets: Sequence[str] = ()
    columns: Mapping[str, str] = field(default_factory=dict)
    categories: Mapping[str, str] = field(default_factory=dict)
    readings: Sequence[str] = ()
    skip_invalid: bool | None = None
