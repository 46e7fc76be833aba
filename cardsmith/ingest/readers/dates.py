"""Dates and times, which a workbook stores as a count of days."""

from collections.abc import Sequence
from datetime import date, datetime, time, timedelta
from typing import NamedTuple

from cardsmith.ingest.readers.locales import Locale
from cardsmith.ingest.readers.text_cells import rare_table

Token = tuple[str, str]
"""A piece of a format: its kind, and its text."""

_DAY = 86_400
_GREGORIAN = datetime(1582, 10, 15)
_SECONDS = {"h": 3600, "m": 60, "s": 1}
# Windows's numbers for calendars. Some only count the years from another start.
_JAPANESE, _TAIWANESE, _KOREAN, _THAI = 3, 4, 5, 7
_YEARS_AHEAD = {_TAIWANESE: -1911, _KOREAN: 2333, _THAI: 543}
LUNAR_CALENDARS = (6, 8, 23)


class Calendar(NamedTuple):
    """How a workbook counts days.

    Excel believes in a 29 February 1900. LibreOffice does not, and unlike Excel it shows earlier
    dates, which before October 1582 are Julian.
    """

    from_1904: bool = False
    libreoffice: bool = False

    def moment(self, seconds: int) -> datetime:
        if self.from_1904:
            epoch = datetime(1904, 1, 1)
        else:
            early = not self.libreoffice and _DAY <= seconds < 60 * _DAY
            epoch = datetime(1899, 12, 31 if early else 30)
        moment = epoch + timedelta(seconds=seconds)
        if self.libreoffice and moment < _GREGORIAN:
            century = (moment.year - (moment.month < 3)) // 100
            moment -= timedelta(days=century - century // 4 - 2)
        return moment

    def days(self, moment: datetime) -> float:
        """The number that stands for this moment."""
        days = (moment.replace(tzinfo=None) - self.moment(0)) / timedelta(days=1)
        excel_1900 = not (self.from_1904 or self.libreoffice)
        return days - 1 if excel_1900 and 2 <= days < 61 else days


def date_of(days: float, tokens: Sequence[Token], calendar: Calendar) -> date | None:
    """The date behind a cell, unless its format shows only a time."""
    if not any(kind == "date" and text[0] not in "hs" for kind, text in _with_minutes(tokens)):
        return None
    return plain_date(calendar.moment(round(days * _DAY)))


def plain_date(moment: datetime) -> date:
    return moment.date() if moment.time() == time() else moment


def show_date(days: float, tokens: Sequence[Token], locale: Locale, calendar: Calendar) -> str:
    """Raises OverflowError for a number that is no date."""
    tokens = _with_minutes(tokens)
    kinds = [kind for kind, _ in tokens]
    places = min(kinds.count("digit"), 6)
    backwards = days < 0 and "elapsed" in kinds
    seconds, part = divmod(round((-days if backwards else days) * _DAY * 10**places), 10**places)
    moment = calendar.moment(seconds)
    decimals = iter(f"{part:0{places}}")
    pieces = ["-" * backwards]
    has_day = ("date", "d") in tokens or ("date", "dd") in tokens
    for index, (kind, text) in enumerate(tokens):
        if kind == "date":
            text = _field(text, moment, locale, "noon" in kinds, has_day)
        elif kind == "minute":
            text = f"{moment.minute:0{min(len(text), 2)}}"
        elif kind == "elapsed":
            text = f"{seconds // _SECONDS[text[1]]:0{len(text) - 2}}"
        elif kind == "noon":
            text = (text.upper() if len(text) > 3 else text).split("/")[moment.hour >= 12]
        elif kind == "digit":
            text = next(decimals, "0")
        elif (kind, text) == ("sign", "/"):  # stands for the language's own mark
            text = locale.short_date.strip("dmy")[0]
        elif text == "." and kinds[index + 1 : index + 2] == ["digit"]:
            text = locale.decimal
        pieces.append(text)
    return "".join(pieces)


def _with_minutes(tokens: Sequence[Token]) -> list[Token]:
    """An m means minutes after hours or before seconds, and otherwise months."""
    marked = [(k, text.lower() if k in ("date", "elapsed") else text) for k, text in tokens]
    fields = [index for index, (kind, _) in enumerate(marked) if kind in ("date", "elapsed")]
    letters = ["", *(marked[index][1].lstrip("[")[0] for index in fields), ""]
    for index, before, after in zip(fields, letters, letters[2:], strict=False):
        if marked[index][1] in ("m", "mm") and (before == "h" or after == "s"):
            marked[index] = ("minute", marked[index][1])
    return marked


def _year(code: str, moment: datetime, locale: Locale) -> str:
    """The year: y in the format's calendar, e in its country's era, b Buddhist. g names the era."""
    letter, calendar, year = code[0], locale.calendar, moment.year
    if letter == "b":
        calendar = _THAI
    elif letter != "y" and locale.tag.startswith(("ja", "zh-tw")):
        calendar = _JAPANESE if locale.tag.startswith("ja") else _TAIWANESE
    eras = rare_table("japanese_eras") if calendar == _JAPANESE else {}
    era = next((name for name, start in eras.items() if start <= moment.date()), "")
    if letter == "g":
        return "民國" if calendar == _TAIWANESE else (era[:1], era[1:2], era[1:])[len(code) - 1]
    year += 1 - eras[era].year if era else _YEARS_AHEAD.get(calendar, 0)
    text = f"{year % 100:02}" if code in ("y", "yy", "bb") else f"{year:0{1 + (code == 'ee')}}"
    return "元" if year == 1 and "gannen" in locale.tag else text


def _field(code: str, moment: datetime, locale: Locale, twelve_hours: bool, has_day: bool) -> str:
    letter, length = code[0], len(code)
    if code == "long":
        return locale.long_date(moment)
    if letter in "yebg":
        return _year(code, moment, locale)
    if letter == "m" and length > 2:
        name = locale.name("months", moment.month, length == 3, has_day)
        return name[0] if length == 5 else name
    if letter in "na" or (letter == "d" and length > 2):
        name = locale.name("days", moment.weekday(), short=code in ("ddd", "nn", "aaa"))
        return name + ", " * (code == "nnnn")
    hour = (moment.hour - 1) % 12 + 1 if twelve_hours else moment.hour
    number = {"m": moment.month, "d": moment.day, "h": hour, "s": moment.second}[letter]
    return f"{number:0{min(length, 2)}}"
