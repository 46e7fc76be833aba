"""How numbers and dates are written in the editor's language.

A workbook stores them in a neutral form, and each computer shows them in its own.
"""

import re
from contextlib import suppress
from datetime import date
from functools import lru_cache
from locale import windows_locale
from typing import Any, NamedTuple

from cardsmith.ingest.readers.text_cells import rare_table
from cardsmith.packaged import template_toml

USUAL = template_toml("workbooks.toml")


class Locale(NamedTuple):
    """A language's way of writing numbers and dates.

    `tag` is like 'fi-fi'. `calendar` is Windows's number for one, if a date format names it.
    """

    decimal: str = "."
    thousands: str = ","
    short_date: str = "dd/mm/yyyy"
    truth: str = "FALSE TRUE"
    tag: str = "en"
    calendar: int = 0

    def name(self, kind: str, number: int, short: bool = False, after_day: bool = False) -> str:
        """One of the 'months' or 'days'. A Finnish format adds a month's ending itself."""
        if not (names := _babel_locale(self.tag)):
            return str(rare_table(kind)[number - (kind == "months")][: 3 if short else None])
        form = "format" if after_day and names.language != "fi" else "stand-alone"
        return str(getattr(names, kind)[form]["abbreviated" if short else "wide"][number])

    def long_date(self, day: date) -> str:
        if names := _babel_locale(self.tag):
            return str(names.date_formats["long"].apply(day, names))
        order = "{0} {1}, {2}" if self.tag == "en-us" else "{1} {0} {2}"
        return order.format(self.name("months", day.month), day.day, day.year)


ENGLISH = Locale()
_LOCALES = {
    "en": ENGLISH,
    "fi": Locale(",", " ", "d.m.yyyy", "EPÄTOSI TOSI"),
    "sv": Locale(",", " ", "yyyy-mm-dd", "FALSKT SANT"),
    "de": Locale(",", ".", "dd.mm.yyyy", "FALSCH WAHR"),
    "fr": Locale(",", " ", "dd/mm/yyyy", "FAUX VRAI"),
    "es": Locale(",", ".", "dd/mm/yyyy", "FALSO VERDADERO"),
}


def locale_named(tag: str) -> Locale:
    """The locale of a tag such as 'fi-FI'. An unknown one has British marks."""
    language, _, region = tag.lower().partition("-")
    locale = _LOCALES.get(language, ENGLISH)._replace(tag=tag.lower())
    if (language, region) == ("de", "ch"):
        return locale._replace(decimal=".", thousands="’")
    if language == "es" and region != "es":  # half of the Spanish-speaking world writes a point
        return locale._replace(decimal=".", thousands=",")
    return locale


def locale_of_format(code: str, default: Locale) -> Locale:
    """The locale and calendar that a date format asks for: 'th-TH,107', or in hex '107041E'."""
    tag, _, calendar = code.lower().partition(",")
    if re.fullmatch("[0-9a-f]{3,8}", tag):
        calendar, number = tag[:-4], int(tag[-4:], 16)
        tag = windows_locale.get(number) or windows_locale.get(number & 0x3FF | 0x400, "")
    tag = tag.lower().replace("_", "-") if re.match("[a-z]{2}", tag) else default.tag
    own = _LOCALES.get(tag.partition("-")[0], default)
    number = int(calendar[-2:], 16) & 0x7F if re.fullmatch("[0-9a-f]+", calendar) else 0
    return own._replace(tag=tag, calendar=number)


@lru_cache(maxsize=64)
def _babel_locale(tag: str) -> Any:
    """A language's names for dates. None for English, which is not worth loading Babel for."""
    if found := re.match(r"(?!en\b)([a-z]{2,3})(-[a-z]{4})?(-[a-z]{2})?\b", tag):
        import babel

        for name in (found[0], found[1]):
            with suppress(babel.UnknownLocaleError, ValueError):
                return babel.Locale.parse(name, sep="-")
    return None
