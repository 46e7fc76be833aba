"""Excel's number formats: from a stored number to what its cell shows."""

import math
import re
from collections.abc import Sequence
from datetime import date
from functools import lru_cache
from typing import NamedTuple

from cardsmith.ingest.cells import Cell
from cardsmith.ingest.readers.dates import LUNAR_CALENDARS, Calendar, Token, date_of, show_date
from cardsmith.ingest.readers.locales import ENGLISH, USUAL, Locale, locale_of_format
from cardsmith.ingest.readers.text_cells import CellFormat, StyledText, error_cell, text_cell
from cardsmith.words.catalogue import sentence

SHORT_DATE, LONG_DATE = "[$-short]", "[$-F800]"
BUILT_IN: dict[int, str] = {int(number): code for number, code in USUAL["formats"].items()}
BUILT_IN |= dict.fromkeys([*range(27, 32), *range(34, 37), *range(50, 59)], SHORT_DATE)

_TOKEN = r"""(?isx) "(?P<text>[^"]*)"? | \\(?P<escaped>.) | (?P<space>_.) | (?P<padding>\*.)
    | (?P<elapsed>\[(?:h+|m+|s+)\]) | \[(?P<bracket>[^\]]*)\] | (?P<general>general|@)
    | (?P<noon>am/pm|a/p) | (?P<exponent>e[+-]) | (?P<date>y+|m+|d+|h+|s+|e+|n{2,4}
    | a{3,4} | g{2,3} | g(?=e) | b{4} | bb\b)
    | (?P<digit>[0#?]) | (?P<sign>[.,%/;]) | (?P<other>.)"""
_CONDITION = r"(<=|>=|<>|<|>|=)\s*(-?\d+(?:\.\d+)?)"
_LONGEST_FORMAT = 255
_IN_WORDS = "[long]"
_TEXT = ("general", "@")


class FormatSection(NamedTuple):
    """The part of a format between semicolons."""

    tokens: tuple[Token, ...]
    condition: tuple[str, float] | None
    locale: Locale
    is_date: bool


def number_cell(number: float, look: CellFormat, locale: Locale, calendar: Calendar) -> Cell:
    """A number as its format shows it, with the number or the date behind it."""
    if not math.isfinite(number):
        return error_cell("#NUM!", look)
    if look.number_format == "General" and number == int(number) and abs(number) < 1e15:
        return text_cell(str(int(number)), look)._replace(value=number)
    from cardsmith.ingest.readers.digits import general, show_digits  # loads decimal

    value: float | date = number
    section, signed = _section_for(number, _sections(look.number_format, locale))
    if not section.is_date:
        text = show_digits(number if signed else abs(number), section.tokens, locale)
    elif section.locale.calendar in LUNAR_CALENDARS:
        problem = sentence("readers.other_calendar")
        return Cell(general(number, locale), number, fill=look.fill, problem=problem)
    else:
        try:
            text = show_date(number, section.tokens, section.locale, calendar)
            value = date_of(number, section.tokens, calendar) or number
        except OverflowError:
            return error_cell("####", look, "readers.not_a_date")._replace(value=number)
    # A format can hide a number altogether, but it is still the editor's content.
    cell = text_cell(text if text.strip() else general(number, locale), look)
    return cell._replace(value=value)


def with_affixes(runs: Sequence[StyledText], look: CellFormat) -> Sequence[StyledText]:
    """A cell's text with what its format shows around it, such as the unit in `@" km"`."""
    code = look.number_format
    tokens = _section(_parts(code)[-1], ENGLISH).tokens if "@" in code else ()
    if _TEXT not in tokens or not any(text.strip() for text, _ in runs):
        return runs
    return [run for token in tokens for run in (runs if token == _TEXT else [(token[1], look)])]


def truth_cell(true: bool, look: CellFormat, locale: Locale = ENGLISH) -> Cell:
    return text_cell(locale.truth.split()[true], look)


def _section_for(number: float, sections: tuple[FormatSection, ...]) -> tuple[FormatSection, bool]:
    """The section that shows this number, and whether a minus sign is left for us to write."""
    if not any(section.condition for section in sections):
        if number < 0 and len(sections) > 1:
            return sections[1], False
        return sections[2 if number == 0 and len(sections) > 2 else 0], True
    for index, section in enumerate(sections):
        implied = ("<", 0.0) if index == 1 and len(sections) > 2 else None
        if not (condition := section.condition or implied):
            return section, True
        comparison, limit = condition
        if ("<" if number < limit else ">" if number > limit else "=") in comparison:
            return section, not (comparison in ("<", "<=") and limit <= 0)
    return _sections("General", ENGLISH)[0], True


@lru_cache(maxsize=512)
def _sections(code: str, locale: Locale) -> tuple[FormatSection, ...]:
    if LONG_DATE in code.upper() or "[$-x-sysdate]" in code:
        code = _IN_WORDS
    # Each computer has its own short date. With slashes it might be day first or month first.
    code = code.replace(SHORT_DATE, _IN_WORDS if "/" in locale.short_date else locale.short_date)
    parts = _parts(re.sub("^[bB]2", "[$-60000]", code))  # B2 asks for the Islamic calendar
    if len(parts) > 1 and _TEXT in parts[-1]:
        parts.pop()
    return tuple(_section(part, locale) for part in parts[:3])


@lru_cache(maxsize=512)
def _parts(code: str) -> list[list[Token]]:
    parts: list[list[Token]] = [[]]
    for found in re.finditer(_TOKEN, code if 0 < len(code) <= _LONGEST_FORMAT else "General"):
        kind = found.lastgroup or "text"
        if found[0] == ";":
            parts.append([])
        else:
            parts[-1].append((kind, found[kind]))
    return parts


def _section(raw: list[Token], locale: Locale) -> FormatSection:
    tokens: list[Token] = []
    condition = None
    for kind, text in raw:
        if kind == "bracket" and text.startswith("$"):
            currency, _, language = text[1:].partition("-")
            tokens.append(("text", currency))
            locale = locale_of_format(language, locale)
        elif (kind, text) == ("bracket", "long"):
            tokens.append(("date", text))
        elif kind == "bracket" and (found := re.fullmatch(_CONDITION, text)):
            condition = (found[1], float(found[2]))
        elif kind in ("escaped", "other", "space"):
            tokens.append(("text", " " if kind == "space" else text))
        elif kind not in ("bracket", "padding"):
            tokens.append((kind, text))
    is_date = any(kind in ("date", "elapsed", "noon") for kind, _ in tokens)
    return FormatSection(tuple(tokens), condition, locale, is_date)
