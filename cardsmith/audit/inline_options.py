"""Options that a question offers in its own text: "A or B?", "Which came first: A, B, C?"."""

import re

_NEAR = 80  # characters between an option and the word that shows it to be one
_OR = re.compile(
    r"(?<!true)(?<!more)\s(?:or|vs\.?|versus|vai|tai|eller|oder|ou|o|или|/)\s"
    r"(?!(?:so|more|less|fewer|false)\b[^?])"
)
_LETTERED = re.compile(r"(?:^|\s)\(?[a1][).:]\s.{1,200}\s\(?[b2][).:]\s", re.S)
_PICK_ONE = re.compile(
    r"\b(?:which (?:one )?of (?:these|those|them|the (?:two|three|four|following))|which one"
    r"|odd one out|kumpi|näistä|seuraavista"
    r"|(?:in|from|of) (?:the|this) (?:following )?(?:sentence|phrase|list))\b"
)
_AND = r",?\s(?:and|ja|och|und|et|y)\s"
_ITEM = r"(?:[^\s,;:?]+ ){0,3}[^\s,;:?]+"
# A list is two items after a lead-in, three with an "and", or four: not "Sydney, Australia, is".
_LIST = re.compile(
    rf"(?:[:?(]|\s[-–—])\s*{_ITEM}(?:(?:[,;]\s|\n|{_AND}){_ITEM})+"
    rf"|(?<!\S){_ITEM}(?:,\s{_ITEM})+{_AND}{_ITEM}"
    rf"|(?<!\S){_ITEM}(?:,\s{_ITEM}){{3,}}"
    rf"|\b(?:between|out of|^of) {_ITEM}{_AND}{_ITEM}, wh"
)


def is_an_option(text: str, start: int, end: int) -> bool:
    """Whether this slice of a folded text is one of several things to choose from."""
    left = max(0, start - _NEAR)
    around = text[left : end + _NEAR]
    if _OR.search(around) or _PICK_ONE.search(text) or _LETTERED.search(text):
        return True
    return any(m.start() <= start - left and end - left <= m.end() for m in _LIST.finditer(around))


def offers_options(text: str) -> bool:
    """Whether a folded text, from where it points at its options, goes on to give them."""
    clauses = re.split(r"[:?,]|\s[-–—]\s", text[:500].rstrip("?. "), maxsplit=1)
    if len(clauses) > 1 and _OR.search(clauses[1]):
        return True
    return bool(
        _LETTERED.search(text) or re.search(r"(?:[:?\n]|\s[-–—]\s)[^(]*\w[,;\n]\s*\w", text[:500])
    )
