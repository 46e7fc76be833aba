"""Quotation marks and brackets that are opened and not closed, or closed and never opened."""

import re
from collections.abc import Iterator

from cardsmith.audit.typos.passages import FieldText
from cardsmith.audit.typos.slips import Repair, Slip

_CLOSERS = dict(zip("([\"“„”«‘'", ")]\"”“”»’'", strict=True))
_OPENERS = {")": "(", "]": "[", '"': '"', "”": "“", "“": "„", "»": "«"}
_BRACKET = re.compile(r"[()\[\]]")
_LIST_LABEL = re.compile(r"(?:^|[\s:,;])(?:\w|\d\d|[ivx]{2,4})\.?$")
_DOUBLE_QUOTE = re.compile('["“”„«»]')
# An opening one, and not that of 'tis, 'em or the '60s.
_SINGLE_QUOTE = re.compile(r"(?<![^\s(])['‘](?!(?i:t[iw]|cause|bout|round|o[ak]))(?=[^\W\d_]{3})")
_MAY_CLOSE_SINGLE = re.compile(r"\S['’‘](?!\w)")
# Inches, Hebrew's short forms, and a mistyped apostrophe.
_NO_QUOTE = re.compile(r"(?<=[\d½¼¾]).|(?<=[א-ת]).(?=[א-ת])|(?<=[a-z])\"(?=(?:s|t|ll|re|ve) )")
# What a pair probably holds: a title, or else all up to the sentence's end.
_TITLE = r"[A-Z\d][\w'’-]*(?: (?:(?:of|the|and|in|a|to|on|for) ){0,2}[A-Z][\w'’-]*| \d+)*"
_A_NAME = re.compile(rf"{_TITLE}(?= [a-z]|[,.?]|$)|[\w'’-]+(?= (?:mean|in|is|come|stand|refer))")
# A capital that only opens a sentence: "To be or not to be", "May the force be with you".
_OPENS_A_CLAUSE = re.compile(
    r"(?:The|An?|To|I|You|He|She|It|We|They|My|If) [a-z]"
    r"|\w+ (?:the|an?|me|my|you|your|it|not) [a-z]"
)
_A_CLAUSE = re.compile(r".*?(?=(?: in \d{4})? ?[.?!]?$|[.?!]\s)", re.M)
_BEHIND = re.compile(
    r"(?:(?<=\bsaid )|(?<=\bsang )|(?<=\bline )|(?<=\bphrase ))(?!of |by |in |from |is )[^,.?]+$"
    rf"|(?<= )(?:{_TITLE}|\S+)$|^\S+$"
)


def pair_slips(passage: FieldText) -> Iterator[Slip]:
    prose = passage.prose
    if not passage.words:
        return
    lone = _lone_brackets(prose) if _BRACKET.search(prose) and _lone_brackets(passage.text) else []
    quotes = [found.start() for found in _DOUBLE_QUOTE.finditer(prose)]
    quotes = [at for at in quotes if not _NO_QUOTE.match(prose, at)]
    if len(quotes) % 2:
        lone.append(quotes[0])
    single = _SINGLE_QUOTE.search(prose) if passage.in_english else None
    if single and not _MAY_CLOSE_SINGLE.search(passage.text, single.end()):
        lone.append(single.start())
    for at in lone:
        yield from _unpaired(passage, at)


def _lone_brackets(prose: str) -> list[int]:
    """A round one may close a square one, as in the interval [0, 1). So may "a)" stand alone."""
    opened: list[int] = []
    lone = []
    for found in _BRACKET.finditer(prose):
        at = found.start()
        if found[0] in "([":
            opened.append(at)
        elif opened:
            opened.pop()
        elif not _LIST_LABEL.search(prose, max(0, at - 6), at):
            lone.append(at)
    return [] if lone and opened else lone + opened


def _unpaired(passage: FieldText, at: int) -> Iterator[Slip]:
    prose, mark = passage.prose, passage.prose[at]
    before, after = prose[at - 1 : at].strip(), prose[at + 1 : at + 2].strip(" \n?.,")
    removal = Repair(at, at + 1, "")
    kind = "bracket" if mark in "()[]" else "quote"
    if not before and not after and mark not in "«»":
        return  # the mark itself is spoken of
    opens = mark in "([«„" or (mark in _CLOSERS and not before)
    if opens and prose[at + 1 : at + 2] == mark:
        yield Slip(f"unclosed_{kind}", (removal,))
    elif opens:
        named = kind == "quote" and prose[at - 2 : at - 1].isalnum()
        named = named and not _OPENS_A_CLAUSE.match(prose, at + 1)
        held = (named and _A_NAME.match(prose, at + 1)) or _A_CLAUSE.match(prose, at + 1)
        end = held.end() if held else len(prose)
        closer = " »" if mark == "«" and not after else _CLOSERS[mark]
        yield Slip(f"unclosed_{kind}", (Repair(end, end, closer), removal))
    elif mark in _OPENERS:
        opener = "”" if mark == "”" and passage.language.code in ("fi", "sv") else _OPENERS[mark]
        held = _BEHIND.search(prose, max(0, at - 200), len(prose[:at].rstrip()))
        if held and prose[at - 1] not in (mark, "□", "?"):
            yield Slip(f"unopened_{kind}", (Repair(held.start(), held.start(), opener), removal))
        else:
            yield Slip(f"unopened_{kind}", (removal,))
