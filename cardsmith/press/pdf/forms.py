"""Drawings that recur, each written into the PDF once, as a form XObject."""

import re
from typing import Any

from reportlab.pdfbase.pdfdoc import PDFDictionary

from cardsmith.press.pdf.embed import stream

_SHORTEST = 400  # characters; a shorter drawing costs less than its form would
_ANYWHERE = "[-14400 -14400 14400 14400]"
_USE = re.compile(r"/(S\d+) Do")


class Forms:
    """The forms of one document. Text and pictures stay on the page, for readers to find."""

    def __init__(self) -> None:
        self._names: dict[str, str] = {}

    def shared(self, operators: str) -> str:
        """Operators that draw the same: by way of a form, if that is worth while."""
        names_others = operators.count("/") > operators.count("/S") or "BT" in operators
        if len(operators) < _SHORTEST or names_others:
            return operators
        return f"/{self._names.setdefault(operators, f'S{len(self._names) + 1}')} Do"

    def pdf_objects(self, document: Any) -> dict[str, Any]:
        objects: dict[str, Any] = {}
        for operators, name in self._names.items():  # a form comes after those inside it
            inside = PDFDictionary({used: objects[used] for used in _USE.findall(operators)})
            entries = {"Type": "/XObject", "Subtype": "/Form", "BBox": _ANYWHERE}
            resources = PDFDictionary({"XObject": inside})
            form = stream(operators.encode("ascii"), 3, Resources=resources, **entries)
            document.updateSignature(form.content)
            objects[name] = document.Reference(form)
        return objects
