"""A formula on one line of plain text, as it would be typed in a letter: (x² + 1)/2."""

import re
from xml.etree.ElementTree import Element

from cardsmith.model.content import in_script

_ONE_THING = re.compile(r"[\d.,]+|[^\W\d_]\W?|.|\([^()]*\)")
_ACCENTS = str.maketrans("´¯˘ˇ˙¨`˚―", "\u0301\u0304\u0306\u030c\u0307\u0308\u0300\u030a\u0305")


def linear(element: Element) -> str:
    parts = [linear(child).strip() or " " * (child.tag == "mspace") for child in element]
    match element.tag:
        case "mspace":
            return " " * bool(re.match(r"0\.[1-9]|[1-9]", element.get("width", "")))
        case "mphantom":
            return " "
        case "mrow":
            return _row(element)
        case "mfrac":
            return " ".join(parts) if element.get("linethickness") else "/".join(map(_held, parts))
        case "msqrt" | "mroot":
            return "".join(_index("^", part) for part in parts[1:]) + "√" + _held(parts[0])
        case "mover" | "munder" if element.get("accent"):
            return parts[0] + parts[1].translate(_ACCENTS) * (parts[1] not in "⏞⏟⎴⎵⏜⏝")
        case "msub" | "munder" | "msubsup" | "munderover":
            return parts[0] + "".join(map(_index, "_^", parts[1:]))
        case "msup" | "mover":
            return parts[0] + _index("^", parts[1])
        case "mtable":
            return "; ".join(filter(None, parts))
        case "mtr":
            return " ".join(parts).strip()
    return element.get("plain", "").replace("\xa0", " ") + "".join(parts)


def _row(row: Element) -> str:
    """A fraction is kept apart from a neighbour, so that 2½ is not read as 21/2."""
    parts = (f" {linear(each)} " if each.tag == "mfrac" else linear(each) for each in row)
    return re.sub(r"(?<=[(\[]) | (?=[)\],])", "", re.sub(" +", " ", "".join(parts)))


def _held(part: str) -> str:
    return part if _ONE_THING.fullmatch(part) else f"({part})"


def _index(sign: str, part: str) -> str:
    if sign == "^" and set(part) <= set("′″‴⁗∘"):
        return part.replace("∘", "°")
    small = in_script(part, "superscript" if sign == "^" else "subscript")
    return small if all(a != b for a, b in zip(small, part, strict=True)) else sign + _held(part)
