"""How numbers and dates are written in the editor's language.

A workbook stores them in a neutral form, and each computer shows them in its own.
"""

from typing import NamedTuple


class Locale(NamedTuple):
    """Names are separated by spaces. The week starts on Monday."""

    decimal: str
    thousands: str
    short_date: str
    long_date: str
    truth: str
    months: str
    short_months: str
    days: str
    short_days: str


ENGLISH = Locale(
    ".",
    ",",
    "dd/mm/yyyy",
    "d mmmm yyyy",
    "FALSE TRUE",
    "January February March April May June July August September October November December",
    "Jan Feb Mar Apr May Jun Jul Aug Sep Oct Nov Dec",
    "Monday Tuesday Wednesday Thursday Friday Saturday Sunday",
    "Mon Tue Wed Thu Fri Sat Sun",
)
_LOCALES = {
    "en": ENGLISH,
    "fi": Locale(
        ",",
        " ",
        "d.m.yyyy",
        'd. mmmm"ta" yyyy',
        "EPÄTOSI TOSI",
        "tammikuu helmikuu maaliskuu huhtikuu toukokuu kesäkuu heinäkuu elokuu syyskuu lokakuu "
        "marraskuu joulukuu",
        "tammi helmi maalis huhti touko kesä heinä elo syys loka marras joulu",
        "maanantai tiistai keskiviikko torstai perjantai lauantai sunnuntai",
        "ma ti ke to pe la su",
    ),
    "sv": Locale(
        ",",
        " ",
        "yyyy-mm-dd",
        "d mmmm yyyy",
        "FALSKT SANT",
        "januari februari mars april maj juni juli augusti september oktober november december",
        "jan feb mar apr maj jun jul aug sep okt nov dec",
        "måndag tisdag onsdag torsdag fredag lördag söndag",
        "mån tis ons tor fre lör sön",
    ),
    "de": Locale(
        ",",
        ".",
        "dd.mm.yyyy",
        "d. mmmm yyyy",
        "FALSCH WAHR",
        "Januar Februar März April Mai Juni Juli August September Oktober November Dezember",
        "Jan Feb Mrz Apr Mai Jun Jul Aug Sep Okt Nov Dez",
        "Montag Dienstag Mittwoch Donnerstag Freitag Samstag Sonntag",
        "Mo Di Mi Do Fr Sa So",
    ),
    "fr": Locale(
        ",",
        " ",
        "dd/mm/yyyy",
        "d mmmm yyyy",
        "FAUX VRAI",
        "janvier février mars avril mai juin juillet août septembre octobre novembre décembre",
        "janv. févr. mars avr. mai juin juil. août sept. oct. nov. déc.",
        "lundi mardi mercredi jeudi vendredi samedi dimanche",
        "lun. mar. mer. jeu. ven. sam. dim.",
    ),
    "es": Locale(
        ",",
        ".",
        "dd/mm/yyyy",
        'd "de" mmmm "de" yyyy',
        "FALSO VERDADERO",
        "enero febrero marzo abril mayo junio julio agosto septiembre octubre noviembre diciembre",
        "ene feb mar abr may jun jul ago sep oct nov dic",
        "lunes martes miércoles jueves viernes sábado domingo",
        "lun mar mié jue vie sáb dom",
    ),
}
# The low ten bits of a Windows locale number, as in the format [$-40B].
_NUMBERED = {0x09: "en", 0x0B: "fi", 0x1D: "sv", 0x07: "de", 0x0C: "fr", 0x0A: "es"}
# Excel writes its own word for 'Worksheets' in a file's properties.
EXCEL_LANGUAGES = {
    "Laskentataulukot": "fi",
    "Kalkylblad": "sv",
    "Arbeitsblätter": "de",
    "Feuilles de calcul": "fr",
    "Hojas de cálculo": "es",
}


def locale_named(tag: str) -> Locale:
    """The locale of a tag such as 'fi-FI'. Unknown ones are British English."""
    language, _, region = tag.lower().partition("-")
    locale = _LOCALES.get(language, ENGLISH)
    if (language, region) == ("en", "us"):
        return locale._replace(short_date="m/d/yyyy", long_date="mmmm d, yyyy")
    if (language, region) == ("de", "ch"):
        return locale._replace(decimal=".", thousands="’")
    if language == "es" and region != "es":  # half of the Spanish-speaking world writes a point
        return locale._replace(decimal=".", thousands=",")
    return locale


def locale_of_format(code: str, default: Locale) -> Locale:
    """The locale that a date format asks for, by tag or by hexadecimal number."""
    try:
        language = _NUMBERED.get(int(code, 16) & 0x3FF, "") if len(code) != 2 else code
    except ValueError:
        language = code.lower().partition("-")[0]
    return _LOCALES.get(language, default)
