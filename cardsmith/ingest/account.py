"""What became of every table, column and row, for a front end that shows the sheets themselves."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from cardsmith.ingest.table import Table
from cardsmith.model.reading import Reading

_KEYS = {"letter": "key", "alphabet": "key", "from 1": "key", "from 0": "key0"}
_FINER = ("wrong", "flag")  # roles that say more than their fields do


class Passed(NamedTuple):
    """One sheet's rows that were passed over, each with why, and what else was."""

    rows: dict[int, str]
    remarks: list[str]


class Account(NamedTuple):
    """Of the `tables` that were looked at, those that were read have `readings`.

    Those that gave any rows have their `used` columns, by field.
    """

    tables: Sequence[Table]
    readings: Mapping[Table, Reading]
    used: Mapping[Table, Mapping[str, Sequence[int]]]
    passed: Mapping[tuple[str, str | None], Passed]

    def roles(self, table: Table, has_bands: bool) -> dict[int, str]:
        """What each used column was taken for, as --map would name it, or else 'flag'."""
        if table not in self.used:
            return {}
        reading = self.readings[table]
        names = {
            "group": "band" if has_bands else "category",
            "answer": _KEYS.get(reading.key, "answer"),
        }
        return {
            column: own if (own := reading.roles.get(column)) in _FINER else names.get(field, field)
            for field, columns in self.used[table].items()
            for column in columns
        }
