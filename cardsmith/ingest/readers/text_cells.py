"""Making a cell of text: tidy white space, emphasis, and the reasons to refuse one."""

import re
from collections.abc import Iterable, Sequence
from functools import cache
from itertools import groupby, pairwise
from typing import Any, NamedTuple
from unicodedata import normalize

from cardsmith.ingest.cells import Cell
from cardsmith.model.content import in_script
from cardsmith.model.deck import MAX_CELL_CHARACTERS, SOFT_HYPHEN, WORD, Span
from cardsmith.packaged import template_toml
from cardsmith.words.catalogue import sentence


class CellFormat(NamedTuple):
    """The formatting of a cell or a run. `script` is 'superscript', 'subscript' or nothing.

    `symbol` says that the font is Symbol, where p stands for π. `dingbats` names a font of signs.
    """

    bold: bool = False
    italic: bool = False
    struck: bool = False
    script: str = ""
    fill: str = ""
    number_format: str = "General"
    underline: bool = False
    symbol: bool = False
    dingbats: str = ""
    colour: str = ""

    def in_font(self, family: str) -> "CellFormat":
        """The same look in this font, which matters if its letters stand for other signs."""
        name = re.sub("['\" ]|,.*", "", family.lower())
        signs = name if name.startswith(("wingdings", "webdings")) else ""
        return self._replace(symbol=name in ("symbol", "symbolmt"), dingbats=signs)

    def in_colour(self, colour: str) -> "CellFormat":
        return self._replace(colour=colour.replace("#000000", ""))


PLAIN = CellFormat()
_new = tuple.__new__  # twice as quick as Cell(...), where nearly every cell is made
StyledText = tuple[str, CellFormat]

# The upper control codes are what is left of Windows-1252 punctuation read as Latin-1.
WINDOWS_1252 = {n: bytes([n]).decode("cp1252", "ignore") for n in range(0x80, 0xA0)}
_CONTROLS = (*range(0x09), *range(0x0E, 0x20), 0x7F, *range(0xD800, 0xE000))
_UNSEEN = dict.fromkeys((*_CONTROLS, 0xAD, 0x200B, 0x2060, 0xFEFF, 0xFFFE, 0xFFFF), "")
_VISIBLE = _UNSEEN | WINDOWS_1252
TERMINAL_COLOUR = re.compile("\x1b\\[[0-9;]*m")
_BREAK = "\r\n|[\r\n\v\f\u2028\u2029]"
# Raised or lowered, these are whole as plain text (10³, H₂O), and need no emphasis.
_FIGURES = r"(?!n$)[-0-9+−=()n\s]+"
_ORDINAL = r"[0-9IVX] (?:st|nd|rd|th|ST|ND|RD|TH|(?:e|er|re|[eè]re|[eè]me|nde)s?)"
_OPENS_BLOCK = (
    r"\{$|(?:^|[?:.>] )\s*(?:(?:async|def|class|if|elif|else|for|while|try|except|finally|with)\b"
    r"(?:.*(?:[:)]|then|do))?(?:\s+#.*)?$|(?:IF|ELSE|FOR|WHILE|REPEAT)\b.*[^?:]$)"
)
ENTITY = re.compile(r"&(?:#[0-9]{1,7}|#[xX][0-9a-fA-F]{1,6}|[A-Za-z][A-Za-z0-9]{1,30});")
_PICTURES = tuple(f'{start}DISPIMG("ID_' for start in ("", "=", "_xlfn.", "=_xlfn."))
# Tidying never shrinks honest text to less than this share, so longer text is refused unread.
_HOPELESS = 4 * MAX_CELL_CHARACTERS


def text_cell(text: str, look: CellFormat = PLAIN) -> Cell:
    """A cell whose text is all in one style."""
    bold, italic, struck, script, fill, _, underline, symbol, dingbats, colour = look
    unusual = script or underline or symbol or dingbats or "DISPIMG" in text
    if unusual or len(text) > _HOPELESS or not text.isprintable():
        return rich_cell([(text, look)], look)
    text = " ".join(text.split()) if "  " in text else text.strip()
    text = text if text.isascii() else normalize("NFC", text)
    if len(text) > MAX_CELL_CHARACTERS:
        return _too_long(text, look)
    spans = (Span(0, len(text), bold, italic),) if (bold or italic) and text else ()
    return _new(Cell, (text, None, spans, fill, struck and bool(text), "", (), colour, False))


def rich_cell(runs: Sequence[StyledText], look: CellFormat = PLAIN) -> Cell:
    """A cell of runs, each in its own style. Runs struck out among others are left out."""
    if sum(len(text.strip()) for text, _ in runs) > _HOPELESS:
        return _too_long("".join(text for text, _ in runs).strip(), look)
    struck = all(style.struck for text, style in runs if text.strip())
    text, spans = _joined(run for run in runs if struck or not run[1].struck or run[0].isspace())
    if len(text) > MAX_CELL_CHARACTERS:
        return _too_long(text, look)
    problem = sentence("readers.wps_picture") if text.startswith(_PICTURES) else ""
    typed = "".join([part for part, _ in runs])
    words = WORD.findall(normalize("NFC", typed)) if SOFT_HYPHEN in typed else ()
    hyphenated = tuple(word for word in words if SOFT_HYPHEN in word)
    colours = {style.colour for part, style in runs if part.strip()}
    colour = colours.pop() if len(colours) == 1 else ""
    cell = Cell(text, None, spans, look.fill, struck and bool(text), problem, hyphenated, colour)
    return cell._replace(indented=True) if "\n" in text and is_indented(typed) else cell


def is_indented(text: str) -> bool:
    """Whether a line opens a block of a program, and the next stands further in."""
    if not re.search(r"\n[^\S\r\n]", text):
        return False
    lines = [line.rstrip() for line in text.expandtabs().splitlines() if line.strip()]
    return any(
        len(below) - len(below.lstrip()) > len(line) - len(line.lstrip())
        and re.search(_OPENS_BLOCK, line[-200:])
        for line, below in pairwise(lines)
    )


def as_link(cell: Cell) -> Cell:
    """The cell without its underline, which on a hyperlink is automatic and no emphasis."""
    spans = (span._replace(underline=False) for span in cell.emphasis)
    return cell._replace(emphasis=tuple(span for span in spans if any(span[2:])))


def struck_out(runs: Sequence[StyledText]) -> str:
    """The words that `rich_cell` leaves out."""
    words = [(text, style.struck) for text, style in runs if text.strip()]
    if all(struck for _, struck in words):
        return ""
    return _visible(" ".join(text for text, struck in words if struck))


def without_entities(text: str) -> str:
    """Only whole entities are undone, so that `R&D` and `&copy` stay as they are."""
    from html import unescape  # its table is slow to load

    return ENTITY.sub(lambda entity: unescape(entity[0]), text)


def error_cell(shown: str, look: CellFormat = PLAIN, cure: str = "readers.mend_formula") -> Cell:
    cell = text_cell(shown[:40], look)
    text, picture = cell.text or "#N/A", shown == "#VALUE!"  # which Excel stores under a picture
    problem = sentence("readers.error_cell", text=text, cure=sentence(cure), picture=picture)
    return cell._replace(problem=problem)


def uncalculated_cell(look: CellFormat) -> Cell:
    problem = sentence("readers.uncalculated")
    return Cell("", fill=look.fill, struck=look.struck, problem=problem)


def _too_long(text: str, look: CellFormat) -> Cell:
    problem = sentence("readers.too_long", count=len(text), max_cell_characters=MAX_CELL_CHARACTERS)
    return text_cell(f"{text[:200]}…", look)._replace(problem=problem)


@cache
def rare_table(name: str) -> Any:
    return template_toml("cells.toml")[name]


def _signs(font: str) -> dict[int, int]:
    """A font of signs has each twice: at its letter, and in the private-use area from U+F000."""
    signs = rare_table("signs").get(font, {"typed": "", "shown": ""})
    table = str.maketrans(signs["typed"], signs["shown"])
    own = {n: n for n in range(0x20, 0x7F) if font == "symbol"} | table
    return table | {0xF000 + letter: sign for letter, sign in own.items()}


def _visible(text: str) -> str:
    return text if text.isprintable() else TERMINAL_COLOUR.sub("", text).translate(_VISIBLE)


def _joined(runs: Iterable[StyledText]) -> tuple[str, tuple[Span, ...]]:
    """The runs as one tidy text. A span ends at a visible character."""
    whole = gap = ""
    spans: list[Span] = []
    for look, alike in groupby(runs, key=lambda run: run[1]._replace(colour="")):
        text = "".join(text for text, _ in alike)
        if font := "symbol" if look.symbol else look.dingbats:
            text = text.translate(_signs(font))
        text, script = _visible(text), look.script
        if look.underline and whole and re.fullmatch("[ \t\xa0]{3,}|\t+", text):
            text, look = "_____", PLAIN  # a gap to fill in
        elif script and not re.fullmatch(_ORDINAL, f"{(whole + gap)[-1:]} {text.rstrip()}"):
            script = "" if re.fullmatch(_FIGURES, text.strip()) else script
            text = in_script(text, look.script)
        body = text.strip()
        if not body:
            gap += text
            continue
        gap += text[: len(text) - len(text.lstrip())]
        before = len(whole)
        whole += _space(gap) if whole and gap else ""
        start = len(whole)
        if "  " in body or not body.isprintable():
            body = re.sub(r"\s+", lambda found: _space(found[0]), body)
        whole = normalize("NFC", whole + body)
        gap = text[len(text.rstrip()) :]
        style = (look.bold, look.italic, look.underline, script)
        if any(style) and len(whole) > start:
            if spans and spans[-1][1:] == (before, *style):
                start = spans.pop().start
            elif look.underline and spans and spans[-1].underline and spans[-1].end == before:
                start = before  # the line runs on under the space
            spans.append(Span(start, len(whole), *style))
    return whole, tuple(spans)


def _space(gap: str) -> str:
    """One space, one line break or one blank line."""
    return "\n" * min(len(re.findall(_BREAK, gap)), 2) or " "
