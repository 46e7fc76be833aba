"""Drawings that recur, each written into the PDF once, as a form XObject."""

import re
from collections.abc import Iterable
from itertools import groupby
from typing import Any

from cardsmith.press.pdf.objects import Dictionary, deflated

_SHORTEST = 200  # characters; a shorter drawing costs less than its form would
_ANYWHERE = "[-14400 -14400 14400 14400]"
_USE = re.compile(r"/(S\d+) Do")


class Forms:
    """The forms of one document. Text and pictures stay on the page, for readers to find."""

    def __init__(self) -> None:
        self._names: dict[str, str] = {}

    def shared(self, shapes: Iterable[str]) -> str:
        """Operators that draw the same as these shapes': by way of forms, where worth while."""
        return "\n".join(
            (self._form if is_drawing else str)("\n".join(stretch))
            for is_drawing, stretch in groupby(shapes, _is_drawing)
        )

    def _form(self, operators: str) -> str:
        if len(operators) < _SHORTEST:
            return operators
        return f"/{self._names.setdefault(operators, f'S{len(self._names) + 1}')} Do"

    def pdf_objects(self, document: Any) -> dict[str, Any]:
        objects: dict[str, Any] = {}
        for operators, name in self._names.items():  # a form comes after those inside it
            inside = Dictionary(**{used: objects[used] for used in _USE.findall(operators)})
            form = deflated(
                operators.encode("ascii"),
                Type="/XObject",
                Subtype="/Form",
                BBox=_ANYWHERE,
                Resources=Dictionary(XObject=inside),
            )
            document.updateSignature(form.content)
            objects[name] = document.Reference(form)
        return objects


def _is_drawing(operators: str) -> bool:
    """Whether they name nothing but forms: no font and no picture."""
    return operators.count("/") == operators.count("/S") and "BT" not in operators
