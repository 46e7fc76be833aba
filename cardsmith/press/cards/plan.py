"""The print options that shape the pages, checked against each other."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass

from cardsmith.model.errors import UsageError
from cardsmith.model.findings import Finding
from cardsmith.press.cards.face import Faces
from cardsmith.press.cards.sheets import (
    LAYOUTS,
    SIDES,
    Grid,
    duplex_pages,
    fold_pages,
    plan_grid,
    press_pages,
    stock_grid,
)
from cardsmith.press.cards.sizes import Stock, parse_size
from cardsmith.press.duplex import parse_flip, parse_offset
from cardsmith.press.paper import PAPERS, PRESS_BLEED, SHOP_ADVICE, Size, in_mm, one_of, parse_bleed
from cardsmith.press.shapes import Page, Point
from cardsmith.words.phrases import counted


@dataclass(frozen=True)
class Plan:
    """`grid` is None in the press layout. `notes` name the options that have no effect."""

    layout: str
    paper: str
    size: Size
    grid: Grid | None
    bleed: float
    sides: str
    flip: str
    offset: Point
    notes: tuple[Finding, ...]

    def pages(self, cards: Iterable[Faces]) -> Iterator[Page]:
        if self.grid is None:
            return press_pages(cards, self.size, self.bleed, self.sides)
        if self.layout == "fold":
            return fold_pages(cards, self.grid)
        return duplex_pages(cards, self.grid, self.sides, self.flip, self.offset)

    @property
    def two_sided(self) -> bool:
        return self.layout != "fold" and self.sides == "both"

    @property
    def duplex(self) -> str | None:
        """How the print dialogue should be set."""
        if self.layout == "press":
            return None
        return self.flip if self.two_sided else "none"

    def sheets_for(self, cards: int) -> int:
        return -(-cards // len(self.grid.trims)) if self.grid else cards

    def pages_for(self, cards: int) -> int:
        return self.sheets_for(cards) * (2 if self.two_sided else 1)

    def describe(self, cards: int) -> str:
        what = counted(cards, "card")
        what = what if self.sides == "both" else f"the {self.sides} of {what}"
        if self.grid is None:
            return f"{what} of {self.size}, one face a page, with {in_mm(self.bleed)} mm of bleed"
        sheets = counted(self.sheets_for(cards), "sheet")
        return f"{what} on {sheets} of {self.paper.title()}, {len(self.grid.trims)} to a sheet"

    @property
    def advice(self) -> str:
        """What to do with the PDF."""
        if self.layout == "press":
            return SHOP_ADVICE
        if self.layout == "fold":
            return "Print at actual size, on one side. Fold at the dashed marks, glue, and cut."
        if self.sides == "fronts":
            return "Print at actual size, on one side. Then make the other with --sides backs."
        if self.sides == "backs":
            return (
                "Print at actual size on the sheets that have the fronts, in the same order, "
                f"each turned over on its {self.flip} edge."
            )
        return f"Print the cards at actual size, on both sides, flipping on the {self.flip} edge."


def make_plan(
    *,
    paper: str | None = None,
    size: str = "poker",
    layout: str = "duplex",
    flip: str = "long",
    back_offset: str | tuple[float, float] | None = None,
    bleed: float | str | None = None,
    sides: str = "both",
) -> Plan:
    """Raises UsageError for options that cannot work."""
    layout, sides = one_of("--layout", layout, LAYOUTS), one_of("--sides", sides, SIDES)
    flip, offset = parse_flip(flip), parse_offset(back_offset)
    card, stock = parse_size(size)
    spill = parse_bleed(bleed, PRESS_BLEED if layout == "press" else 0)
    paper = one_of("--paper", paper or (stock.paper if stock else "a4"), tuple(PAPERS))
    if layout == "fold" and sides != "both":
        raise UsageError(
            "--layout fold has both faces on one side of the paper, so --sides cannot choose one. "
            "Leave one of them out."
        )
    unused = []
    if layout != "duplex":
        given = {"--flip": flip != "long", "--back-offset": any(offset)}
        unused = [
            f"{name} does nothing in the {layout} layout." for name, on in given.items() if on
        ]
    if layout == "press":
        grid = None
    elif stock:
        _check_stock(stock, paper, layout)
        grid = stock_grid(PAPERS[paper], stock, spill)
        if spill:
            unused.append(f"On {stock.name}, --bleed applies only where two cards do not touch.")
    else:
        grid = plan_grid(PAPERS[paper], card, spill, layout == "fold")
    notes = tuple(Finding("unused-option", "info", message) for message in unused)
    return Plan(layout, paper, card, grid, spill, sides, flip, offset, notes)


def _check_stock(stock: Stock, paper: str, layout: str) -> None:
    if layout == "fold":
        raise UsageError(
            f"{stock.name} is already cut, so its cards cannot be folded. "
            "For a one-sided printer, use --sides fronts and then --sides backs."
        )
    if paper != stock.paper:
        raise UsageError(
            f"{stock.name} comes on {stock.paper.title()} paper, not {paper.title()}. "
            "Leave --paper out."
        )
