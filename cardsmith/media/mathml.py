"""A formula as MathML that leaves the typesetter nothing to guess.

Letters are already in their styles, and the spaces between signs are written out by TeX's rules.
"""

import re
from collections.abc import Iterator
from functools import cache
from pathlib import Path
from typing import NamedTuple
from xml.etree.ElementTree import Element

from latex2mathml import exceptions
from latex2mathml.converter import convert_to_element
from latex2mathml.symbols_parser import SYMBOLS, SYMBOLS_FILE
from ziamath.styles import MathVariant, auto_italic, styledchr

from cardsmith.media.tex import COLUMN_LINES, DECIMAL_COMMA, ROW_LINE, refusal, respelt

EM = 0.75  # ziamath takes an em for 4/3 of the size of the type
_TOO_LOOSE = 0.12  # ems, on each side of its fractions
LEAVES = ("mi", "mn", "mo", "mtext")
_PARTS = {"mfrac": 2, "mroot": 2, "msub": 2, "msup": 2, "munder": 2, "mover": 2}
_PARTS |= {"msubsup": 3, "munderover": 3}
_STACKED = {"msub": "munder", "msup": "mover", "msubsup": "munderover"}
_SIGNS = str.maketrans({"-": "−", "*": "∗", DECIMAL_COMMA: ","})
_IN_WORDS = str.maketrans({"-": "‐", "\u2060": None, DECIMAL_COMMA: ","})
_ACCENTS = {"^": "\u0302", "~": "\u0303", "→": "\u20d7", "←": "\u20d6", "↔": "\u20e1"}
_FACES = ("sans", "script", "double", "mono", "fraktur")
_KINDS = ("op", "bin", "rel", "open", "close", "punct", "fence")
_WITH_LIMITS = re.compile("(lim|max|min|sup|inf|arg.m).*|[∑∏∐⋀-⋃⨀-⨆]")


class MathStyle(NamedTuple):
    """`display` is LaTeX's display style. In `small` places, such as indices, fractions shrink."""

    display: bool = False
    small: bool = False
    script: bool = False


class Atom(NamedTuple):
    """One item of a row. `kind` is TeX's: ord, op, bin, rel, open, close, punct, or space.

    `gap` is the space before it, in ems.
    """

    element: Element
    kind: str
    gap: float = 0


def atoms_of(tex: str) -> list[Atom]:
    """The formula's outermost row. Raises CardsmithError with the cause and the cure."""
    if not (source := respelt(tex)).strip():
        raise refusal("maths.empty")
    try:
        top = convert_to_element(source)[0]
    except (exceptions.DoubleSubscriptsError, exceptions.DoubleSuperscriptsError):
        raise refusal("maths.double_script") from None
    except RecursionError:
        raise refusal("maths.too_deep") from None
    except Exception:  # its other faults are of a dozen unrelated classes, and have no words
        raise refusal("maths.incomplete") from None
    while len(top) == 1 and top[0].tag == "mrow" and not any(map(_stretches, top[0])):
        top = top[0]
    return _atoms(list(top), MathStyle())


def row_of(atoms: list[Atom]) -> Element:
    """ziamath lays a row's contents out twice, so one item is not given a row of its own."""
    children: list[Element] = []
    for element, _, gap in atoms:
        fractions = [each.tag for each in (children[-1], element)].count("mfrac") if children else 0
        children += [*_space(gap), *_space(-_TOO_LOOSE * fractions), element]
    if len(children) > 1:
        return _made("mrow", children)
    return children[0] if children else Element("mspace")


def _made(tag: str, children: list[Element], **attributes: str) -> Element:
    element = Element(tag, attributes)
    element.extend(children)
    return element


def _space(ems: float) -> list[Element]:
    return [Element("mspace", width=f"{ems * EM:.3f}em")] if ems else []


def _stretches(element: Element) -> bool:
    return element.tag == "mo" and element.get("fence") == "true"


def _atoms(elements: list[Element], style: MathStyle) -> list[Atom]:
    """A sign with nothing to join is no operator: the minus of -1 stands close."""
    atoms = list(_converted(elements, style))
    inked = [index for index, atom in enumerate(atoms) if atom.kind != "space"]
    before = "start"
    for index, following in zip(inked, [*inked[1:], None], strict=False):
        element, kind, _ = atoms[index]
        after = "close" if following is None else atoms[following].kind
        joins = before in ("ord", "close") and after not in ("rel", "close", "punct")
        kind = "ord" if kind == "bin" and not joins else kind
        if kind == "fence":
            kind = "close" if before in ("ord", "close") else "open"
        atoms[index], before = Atom(element, kind, _gap(before, kind, style.script)), kind
    return atoms


def _gap(before: str, kind: str, script: bool) -> float:
    pair = {before, kind}
    if before in ("start", "open") or kind in ("close", "punct") or pair == {"rel"}:
        return 0
    if pair & {"rel", "bin"}:
        return 0.04 if script else 5 / 18 if "rel" in pair else 4 / 18
    spaced = before == "punct" or ("op" in pair and kind != "open")
    return 3 / 18 if spaced else 0


def _converted(elements: list[Element], style: MathStyle) -> Iterator[Atom]:
    for element in _with_brackets(elements):
        tag = element.tag
        if tag == "mstyle":
            inner = style
            if element.get("displaystyle") == "true":
                inner = MathStyle(True, False, style.script)
            elif element.get("displaystyle"):
                continued = len(element) == 1 and element[0].tag == "mrow"  # a part of \cfrac
                inner = MathStyle(False, not continued, style.script)
            if element.get("scriptlevel") == "1":
                inner = MathStyle(False, True, True)
            yield from _converted(list(element), inner)
        elif tag in LEAVES:
            yield _leaf(element, style)
        elif tag == "mspace":
            width = element.get("width", "0em").replace("negativethinmathspace", "-0.167em")
            ems = float(width[:-2]) * EM if width.endswith("em") else None
            yield Atom(Element(tag, width=width if ems is None else f"{ems:.3f}em"), "space")
        elif tag == "mtable":
            yield Atom(_table(element, style), "ord")
        elif tag in _PARTS:
            yield _compound(element, style)
        else:
            row = row_of(_atoms(list(element), style))
            if tag not in ("mrow", "mpadded"):
                row = _made(tag, [row], **element.attrib)
            elif tag == "mpadded":  # the words over an arrow
                row = _made("mrow", [*_space(0.4), row, *_space(0.4)])
            yield Atom(row, "ord")


def _with_brackets(elements: list[Element]) -> list[Element]:
    """Gives each matrix and binomial a row of its own, with brackets that grow to its height."""
    for index in range(len(elements) - 2, 0, -1):
        three = elements[index - 1 : index + 2]
        matrix = [each.tag for each in three] == ["mo", "mtable", "mo"]
        binomial = three[1].get("linethickness") == "0" and three[0].get("minsize")
        if (matrix or binomial) and not all(map(_stretches, three[::2])):
            for bracket in three[::2]:
                bracket.attrib = {"fence": "true", "stretchy": "true"}
            elements[index - 1 : index + 2] = [_made("mrow", three)]
            return _with_brackets(elements)
    return elements


def _text_of(leaf: Element) -> str:
    text = leaf.text or ""
    if leaf.tag != "mtext" and (text in ("{", "}", "&") or text.startswith("\\")):
        if text not in SYMBOLS or text[0] != "\\":  # a command has taken it for a missing part
            raise refusal("maths.incomplete")
        text = f"&#x{SYMBOLS[text]};"
    return re.sub("&#x([0-9a-fA-F]{1,5});", lambda code: chr(int(code[1], 16)), text)


def _leaf(leaf: Element, style: MathStyle) -> Atom:
    text, variant = _text_of(leaf), leaf.get("mathvariant", "")
    if not text.strip("\u2060"):
        return Atom(Element("mspace"), "space" if leaf.tag == "mo" else "ord")
    if leaf.tag == "mtext":
        text, kind = text.translate(_IN_WORDS), "ord"
    else:
        kind = "op" if text[1:] and text[0].isalpha() else _kinds().get(text, "ord")
        kind = "bin" if text == "mod" and leaf.tag == "mo" else "ord" if text == "mod" else kind
        text = text.translate(_SIGNS)
    attributes = {"mathvariant": "normal", "lspace": "0", "rspace": "0", "plain": text}
    tag = "mtext" if leaf.tag == "mtext" else "mn"
    if size := leaf.get("minsize"):
        tag, attributes["minsize"] = "mo", f"{float(size[:-2]) * EM:.3f}em"
    elif _stretches(leaf):
        tag, attributes["stretchy"] = "mo", "true"
        kind = {"prefix": "open", "postfix": "close"}.get(leaf.get("form", ""), kind)
    elif kind == "op" and len(text) == 1:
        tag, attributes["displaystyle"] = "mo", str(style.display).lower()
        attributes |= {"largeop": "true", "stretchy": "false", "movablelimits": "false"}
    if not variant and tag == "mn" and len(text) == 1 and (auto_italic(text) or text in "∂ϵϑϰϕϱϖ"):
        variant = "italic"
    element = Element(tag, attributes)
    element.text = _styled(text, variant)
    if variant == "double-struck":
        element.set("plain", element.text)
    return Atom(element, "space" if text.isspace() else kind)


def _styled(text: str, variant: str) -> str:
    """In Unicode's mathematical alphabets."""
    face = next((face for face in _FACES if face in variant), "serif")
    style = MathVariant(face, "italic" in variant, "bold" in variant)
    return "".join(styledchr(char, style) for char in text)


@cache
def _kinds() -> dict[str, str]:
    """What part each sign plays, from the converter's own table of symbols."""
    lines = Path(SYMBOLS_FILE).read_text(encoding="utf-8").splitlines()
    rows = (line.split("^") for line in lines if line[0] != "#")
    kinds = {chr(int(row[0], 16)): row[5].removeprefix("math") for row in rows}
    kinds = {c: k for c, k in kinds.items() if k in _KINDS}
    mended = {"ord": "/.?…⋯⋮⋱△√", "bin": "-*", "rel": ":⊥∴∵", "close": "!"}
    return kinds | {char: kind for kind, chars in mended.items() for char in chars}


def _compound(element: Element, style: MathStyle) -> Atom:
    """A fraction or a root, or something with marks beside, above or below it."""
    tag = element.tag
    if len(children := _with_brackets(list(element))) != _PARTS[tag]:
        raise refusal("maths.incomplete")
    if tag == "mfrac":
        inner = MathStyle(False, True, style.script)
        parts = [row_of(_atoms([child], inner)) for child in children]
        fraction = _made(tag, parts, **element.attrib, displaystyle=str(not style.small).lower())
        return Atom(fraction, "ord")
    braced = children[0].tag == "mrow" and len(children[0]) == 1
    bases = _atoms(list(children[0]) if braced else children[:1], style)
    base, kind = row_of(bases), bases[0].kind if len(bases) == 1 else "ord"
    marks = [_mark(child, tag) for child in children[1:]]
    name = base.get("plain", "")
    stacked = style.display or (name[1:] and not style.small)
    if tag in _STACKED and stacked and _WITH_LIMITS.fullmatch(name):
        tag = _STACKED[tag]
    made = _made(tag, [base, *marks])
    if marks[0].get("accent"):
        made.attrib = {"accent": "true", "accentunder": "true"}
        if base.tag == "mn" and marks[0].text != "―":  # in a row, it does not grow
            made[1] = _made("mrow", marks)
    elif children[1].tag == "mpadded":
        base.set("grows", "true")  # an arrow, to the length of its words
    return Atom(made, "ord" if tag == "mroot" or marks[0].get("accent") else kind)


def _mark(child: Element, tag: str) -> Element:
    """An index, a limit, or an accent, which stays as large as its letter."""
    if tag in ("mover", "munder") and child.tag == "mo":
        text = _text_of(child)
        if text in "^~→←↔´¯˘ˇ˙¨\u20db\u20dc`˚―⏞⏟⎴⎵⏜⏝":
            accent = Element("mo", lspace="0", rspace="0", plain=_ACCENTS.get(text, text))
            accent.text = _ACCENTS.get(text, text)
            accent.set("accent", "true")
            return accent
    return row_of(_atoms([child], MathStyle(False, True, True)))


def _table(table: Element, style: MathStyle) -> Element:
    """`lines` lists the columns that have a line before them, and a row is `lined` above."""
    aligned = table.get("columnspacing") == "0em"
    inner = MathStyle(style.display and aligned, style.small or not aligned, style.script)
    gap = "0em 1em" if aligned else f"{(0.4 if style.script else 0.8) * EM}em"
    made = Element("mtable", columnspacing=gap, rowspacing="0.1em" if style.script else "0.26em")
    if style.script:
        made.set("scriptlevel", "1")
    for row in table:
        made.append(cells := Element("mtr"))
        for cell in row:
            for mark in [each for each in cell if each.tag == "mtext"]:
                if (text := mark.text or "")[:1] == COLUMN_LINES:
                    made.set("columns", text[1:])
                elif text == ROW_LINE:
                    cells.set("lined", "true")
                else:
                    continue
                cell.remove(mark)
            cells.append(_made("mtd", [row_of(_atoms(list(cell), inner))], **cell.attrib))
    return made
