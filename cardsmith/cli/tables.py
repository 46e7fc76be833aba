"""Tables with bars. A user's text in a cell is never read as markup."""

from collections.abc import Sequence

import typer
from rich.bar import Bar
from rich.cells import cell_len
from rich.console import Console
from rich.padding import Padding
from rich.table import Column, Table
from rich.text import Text

from cardsmith.cli.output import harmless, width

Cell = str | Bar
_SHORTEST_BAR = 4


def bar(share: float, colour: str) -> Bar:
    """A bar that fills this share of its column. Any share above nothing can be seen."""
    return Bar(1, 0, share and max(share, 1 / 32), color=colour)


def spare_width(rows: Sequence[Sequence[Cell]]) -> int:
    """What the texts of these rows leave of the terminal's width."""
    texts = zip(*([c if isinstance(c, str) else "" for c in row] for row in rows), strict=True)
    return width() - sum(max(map(cell_len, column)) + 2 for column in texts)


def show_table(rows: Sequence[Sequence[Cell]], sides: str, indent: int = 0, most: int = 30) -> None:
    """`sides` has `<` or `>` to align each column of text, and `=` for bars of up to `most`."""
    length = min(max(spare_width(rows) - indent, _SHORTEST_BAR), most)
    columns = (
        Column(justify="right" if side == ">" else "left", width=length if side == "=" else None)
        for side in sides
    )
    table = Table.grid(*columns, padding=(0, 2))
    for row in rows:
        table.add_row(*(Text(harmless(cell)) if isinstance(cell, str) else cell for cell in row))
    console = Console(width=500)  # a narrow terminal wraps a row, and no figure is cut
    with console.capture() as drawn:
        console.print(Padding.indent(table, indent))
    for line in drawn.get().splitlines():
        typer.echo(line.rstrip())
