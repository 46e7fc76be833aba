"""The figures and signs of a text, which are all that tells 3 + 4 from 3 - 4, or A+ from A-."""

import re

_ONE_SPELLING = str.maketrans("*·⋅÷−–—♯", "×××/---#")
_TIMES = re.compile(r"(?<=[\d)])( ?)x\1(?=[\d(]|-\d)")
_PROSE = re.compile(
    r"""(?x) ["“”„«»'‘’´\xad¿¡] | (?<=[^\W\d]) (?:[-.]|\ -\ ) (?=[^\W_])
    | (?<=\d) - (?=[^\W\d]{3}|\d{4}) | (?<!\S) \( (?=\w\w) | (?<=\w\w) \) (?!\w)
    | (?<=[^\s.,:;?!]) [.,:;?!…]+ (?=["”’']?(?:\s|$)) | (?:=\ ?[?_]*|\?)$"""
)
_NOTATION = re.compile(r"\d+(?:[.,]\d+)*|_+|[^\w\s]")


def notation_of(text: str) -> list[str]:
    """Its numbers and signs in order, without the punctuation of a sentence."""
    text = _TIMES.sub("×", text.translate(_ONE_SPELLING))
    return _NOTATION.findall(_PROSE.sub(" ", text))


def signs_of(text: str) -> str:
    return "".join([each for each in notation_of(text) if not each[0].isdigit() and each[0] != "_"])
