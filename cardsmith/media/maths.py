"""A formula as outlines, for the press and for web pages. Lengths are ems.

ziamath is loaded when the first formula is met.
"""

import threading
from collections.abc import Iterator, Sequence
from functools import lru_cache
from itertools import pairwise
from typing import TYPE_CHECKING, NamedTuple, cast

from cardsmith.media.ink import UNITS, Mark, bounds
from cardsmith.model.content import Content, Maths, Text
from cardsmith.model.errors import CardsmithError
from cardsmith.words.catalogue import sentence

if TYPE_CHECKING:
    from cardsmith.media.mathml import Atom

TALLEST = 30
BESIDE_SANS = 1.08
"""How much larger than a sans-serif text a formula must be to look its size."""

_BESIDE_A_FRACTION = 0.1
_ONE_AT_A_TIME = threading.Lock()


class FormulaPart(NamedTuple):
    """A part of a formula that stays on one line, within its `width`, `ascent` and `depth`.

    `space` follows it unless the line ends there, and `cost` says how bad a place that is: 0 after
    a relation, more after an operator, and most inside brackets. `plain` is how it reads as text.
    """

    marks: tuple[Mark, ...]
    width: float
    ascent: float
    depth: float
    space: float
    cost: int
    plain: str


class Formula(NamedTuple):
    """`pieces` run from left to right on one baseline."""

    pieces: tuple[FormulaPart, ...]

    @property
    def plain(self) -> str:
        """As one line of text, such as "x² + 1/2"."""
        return "".join(piece.plain for piece in self.pieces)

    def html(self) -> str:
        """Inline SVG, in the size and colour of the text around it. It wraps between pieces."""
        from html import escape  # a print does not need its table of entities

        pieces = "<wbr>".join(map(_svg, self.pieces))
        label = f'role="img" aria-label="{escape(self.plain)}"'
        return f'<span class="maths" dir="ltr" {label}>{pieces}</span>'


def formula_of(tex: str) -> Formula:
    """Raises CardsmithError, with the cause and the cure, if the LaTeX cannot be read."""
    if isinstance(formula := _read(tex), str):
        raise CardsmithError(formula)
    return formula


def faults_in(content: Content) -> Iterator[tuple[str, str]]:
    """Each formula that cannot be read, as it was typed, and the sentence that says why."""
    for index, run in enumerate(content):
        if isinstance(run, Maths) and isinstance(fault := _read(run.tex), str):
            yield run.text, fault
        elif isinstance(run, Text) and (at := run.text.find("\\(")) >= 0:
            rest = "".join(each.text for each in content[index:])
            yield rest[at:], sentence("maths.never_closed")
            return


@lru_cache(maxsize=4096)
def _read(tex: str) -> Formula | str:
    with _ONE_AT_A_TIME:
        try:
            return Formula(tuple(_pieces(tex)))
        except CardsmithError as error:
            return cast(str, error.args[0])


def _pieces(tex: str) -> list[FormulaPart]:
    from cardsmith.media.linear import linear
    from cardsmith.media.mathml import atoms_of, row_of
    from cardsmith.media.typeset import check_size_and_letters, marks_of

    atoms = atoms_of(tex)
    check_size_and_letters(row_of(atoms))
    pieces, start = [], 0
    for end, cost in _breaks(atoms):
        row = row_of([atoms[start]._replace(gap=0), *atoms[start + 1 : end]])
        space = atoms[end].gap if end < len(atoms) else 0
        plain = linear(row).strip() + " " * bool(space)
        marks, advance = marks_of(row)
        left, top, right, bottom = bounds(marks)
        if bottom - top > TALLEST:
            raise CardsmithError(sentence("maths.too_deep"))
        left -= _BESIDE_A_FRACTION * (atoms[start].element.tag == "mfrac")
        if atoms[end - 1].element.tag == "mfrac":
            advance = right + _BESIDE_A_FRACTION
        moved = tuple(mark._replace(x=mark.x - left) for mark in marks)
        pieces.append(
            FormulaPart(moved, max(advance, right) - left, -top, bottom, space, cost, plain)
        )
        start = end
    if not any(piece.marks for piece in pieces):
        raise CardsmithError(sentence("maths.empty"))
    return pieces


def _breaks(atoms: Sequence["Atom"]) -> Iterator[tuple[int, int]]:
    """Each atom that may start a line, with the cost of that, and then the number of atoms."""
    depth = 0
    for index, (before, atom) in enumerate(pairwise(atoms), 1):
        depth = max(0, depth + (before.kind == "open") - (before.kind == "close"))
        after_sign = before.kind in ("rel", "bin", "punct") and atom.kind not in ("rel", "close")
        if index > 1 and (after_sign or (before.kind, atom.kind) == ("close", "open")):
            yield index, 2 if depth else int(before.kind not in ("rel", "punct"))
    if atoms:
        yield len(atoms), 0


def _svg(piece: FormulaPart) -> str:
    high = piece.ascent + piece.depth
    box = " ".join(f"{n * UNITS:.0f}" for n in (0, -piece.ascent, piece.width, high))
    lengths = {"width": piece.width, "height": high, "vertical-align": -piece.depth}
    lengths["margin-right"] = piece.space
    style = "".join(f"{name}:{ems * BESIDE_SANS:.3f}em;" for name, ems in lengths.items())
    paths = "".join(map(_svg_path, piece.marks))
    return (
        f'<svg viewBox="{box}" style="{style}max-width:100%;overflow:visible" fill="currentColor"'
        f' aria-hidden="true">{paths}</svg>'
    )


def _svg_path(mark: Mark) -> str:
    steps = "".join(
        ("Q" if len(step) == 4 else "L" if index else "M") + " ".join(map(str, step))
        for contour in mark.contours
        for index, step in enumerate(contour)
    )
    place = f"translate({mark.x * UNITS:.0f} {mark.y * UNITS:.0f})scale({mark.scale:.3g})"
    return f'<path transform="{place}" d="{steps}"/>'
