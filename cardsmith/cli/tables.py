"""Tables with bars. A user's text in a cell is never read as markup."""

from collections.abc import Sequence
from typing import NamedTuple

from rich.bar import Bar as RichBar
from rich.cells import cell_len
from rich.console import Console
from rich.padding import Padding
from rich.table import Column, Table
from rich.text import Text

from cardsmith.cli.console import echo
from cardsmith.cli.output import harmless, width

_SHORTEST_BAR = 4


class BarCell(NamedTuple):
    """A cell that is filled to this share of its column."""

    share: float
    colour: str


Cell = str | BarCell


def spare_width(rows: Sequence[Sequence[Cell]]) -> int:
    """What the columns of text leave of the terminal's width."""
    texts = (column for column in zip(*rows, strict=True) if isinstance(column[-1], str))
    return width() - sum(max(map(cell_len, column)) + 2 for column in texts)


def show_table(rows: Sequence[Sequence[Cell]], sides: str, indent: int = 0, most: int = 30) -> None:
    """`sides` has `<` or `>` to align each column of text, and `=` for bars of up to `most`."""
    length = min(max(spare_width(rows) - indent - 2, _SHORTEST_BAR), most)
    columns = (
        Column(justify="right" if side == ">" else "left", width=length if side == "=" else None)
        for side in sides
    )
    table = Table.grid(*columns, padding=(0, 2))
    for row in rows:
        table.add_row(*(_drawn(cell, length) for cell in row))
    console = Console(width=500)  # a narrow terminal wraps a row, and no figure is cut
    with console.capture() as drawn:
        console.print(Padding.indent(table, indent))
    for line in drawn.get().splitlines():
        echo(line.rstrip())


def _drawn(cell: Cell, length: int) -> Text | RichBar:
    """A bar has whole blocks, which every console can show, and at least one unless it is empty."""
    if isinstance(cell, str):
        return Text(harmless(cell))
    return RichBar(length, 0, max(round(cell.share * length), cell.share > 0), color=cell.colour)
