from datetime import date, datetime

import pytest
from hypothesis import given
from hypothesis import strategies as st

from cardsmith.ingest.readers.dates import Calendar
from cardsmith.ingest.readers.formats import BUILT_IN, number_cell
from cardsmith.ingest.readers.locales import locale_named
from cardsmith.ingest.readers.text_cells import CellFormat

D_DAY = 16229


def cell(number, code, language="en", **calendar):
    look = CellFormat(number_format=BUILT_IN.get(code, code))
    return number_cell(float(number), look, locale_named(language), Calendar(**calendar))


@pytest.mark.parametrize(
    ("number", "code", "shown"),
    [
        (1969, "General", "1969"),
        (0, "General", "0"),
        (0.1 + 0.2, "General", "0.3"),
        (1 / 3, "General", "0.333333333"),
        (-273.15, "General", "-273.15"),
        (1234567.891234, "General", "1234567.891234"),
        (9780141439587, "General", "9780141439587"),
        (6.02214076e23, "General", "6.02214076E+23"),
        (0.00001, "General", "0.00001"),
        (1.6e-19, "General", "1.6E-19"),
        (12, 'General" m"', "12 m"),
        (7, "@", "7"),
        (0.02, 9, "2%"),
        (0.07, "0.0%", "7.0%"),
        (2.675, 2, "2.68"),
        (2.5, 1, "3"),
        (-0.004, 2, "0.00"),
        (1500, 3, "1,500"),
        (-1234567.891, 4, "-1,234,567.89"),
        (7, "000", "007"),
        (5550123, "000-0000", "555-0123"),
        (200, '"£"#,##0', "£200"),
        (-200, "[$£-809]#,##0.00", "-£200.00"),
        (3.5, "#,##0.00\\ [$€-40B]", "3.50 €"),
        (200, '_-"£"* #,##0_-;\\-"£"* #,##0_-;_-"£"* "-"_-;_-@_-', "£200"),
        (-5, "#,##0;[Red](#,##0)", "(5)"),
        (0, '0;-0;"nil"', "nil"),
        (0, "0;-0;;@", "0"),
        (-44, '[<0]0" BC";"AD "0', "44 BC"),
        (1500, '[<1000]0;0.0,"k"', "1.5k"),
        (8_100_000, '0.0,," million"', "8.1 million"),
        (7, "#.##", "7"),
        (0.5, "#.00", ".50"),
        (0.25, 12, "1/4"),
        (2.5, 12, "2 1/2"),
        (3, 12, "3"),
        (3.14159, "?/?", "22/7"),
        (0.5, "# ?/8", "4/8"),
        (0.3, "# ?/10", "3/10"),
        (299792458, 11, "3.00E+08"),
        (9.999, "0.0E+0", "1.0E+1"),
        (0.00012, 48, "120.0E-6"),
        (D_DAY, "d mmmm yyyy", "6 June 1944"),
        (D_DAY, "dddd, MMM D", "Tuesday, Jun 6"),
        (D_DAY + 1, 14, "7 June 1944"),
        (D_DAY + 1.5, 22, "7 June 1944 12:00"),
        (D_DAY + 1, "mm/dd/yyyy", "06/07/1944"),
        (D_DAY, "[$-410]dddd d mmmm yyyy", "martedì 6 giugno 1944"),
        (D_DAY, "[$-it-IT]d-mmm-yy;@", "6-giu-44"),
        (D_DAY, "[$-FC19]d mmmm yyyy", "6 июня 1944"),
        (D_DAY, "[$-415]mmmm yyyy", "czerwiec 1944"),
        (D_DAY, "[$-sr-Latn-RS]dddd", "utorak"),
        (D_DAY, "[$-xx-YY]d mmmm", "6 June"),
        (D_DAY, '[$-411]ggge"年"m"月"d"日"(aaa)', "昭和19年6月6日(火)"),
        (43585, "[$-ja-JP]ge.m.d", "H31.4.30"),
        (43586, "[$-1030411]ggee", "令01"),
        (43586, '[$-ja-JP-x-gannen]ggge"年"', "令和元年"),
        (43586, "[$-404]e/m/d", "108/5/1"),
        (43586, "[$-107041E]d mmmm yyyy", "1 พฤษภาคม 2562"),
        (43586, "[$-th-TH,107]d/m/yy", "1/5/62"),
        (43586, "d/m/bbbb", "1/5/2562"),
        (5, "0 kg", "5 kg"),
        (D_DAY, 16, "6-Jun"),
        (D_DAY, "[$-F800]dddd\\,\\ mmmm\\ dd\\,\\ yyyy", "6 June 1944"),
        (D_DAY, "[$-40B]d\\.\\ mmmm\\t\\a\\ yyyy;@", "6. kesäkuuta 1944"),
        (D_DAY, "[$-fr-FR]d mmmm yyyy", "6 juin 1944"),
        (1, "yyyy-mm-dd", "1900-01-01"),
        (61, "yyyy-mm-dd", "1900-03-01"),
        (0.5, 20, "12:00"),
        (0.75, 18, "6:00 PM"),
        (9.58 / 86400, "m:ss.00", "0:09.58"),
        (1.5, 46, "36:00:00"),
    ],
)
def test_a_number_reads_as_its_format_shows_it(number, code, shown):
    assert cell(number, code).text == shown


def test_the_value_is_a_date_only_where_a_date_is_shown():
    assert cell(D_DAY, 16).value == date(1944, 6, 6)
    assert cell(D_DAY + 0.25, 22).value == datetime(1944, 6, 6, 6)
    assert cell(0.5, 20).value == 0.5
    assert cell(7, '0" days"').value == 7


def test_each_calendar():
    assert cell(D_DAY - 1462, "d mmmm yyyy", from_1904=True).text == "6 June 1944"
    assert cell(2, "d mmmm yyyy", libreoffice=True).text == "1 January 1900"
    hastings = (date(1066, 10, 20) - date(1899, 12, 30)).days
    assert cell(hastings, "d mmmm yyyy", libreoffice=True).text == "14 October 1066"


def test_the_editors_own_marks():
    assert cell(42.195, "General", "fi").text == "42,195"
    assert cell(1500.5, 4, "de").text == "1.500,50"
    assert cell(D_DAY, 14, "fi").text == "6.6.1944"
    assert cell(D_DAY + 1, 14, "en-US").text == "June 7, 1944"
    assert cell(D_DAY + 1, 14, "fr").text == "7 juin 1944"
    assert cell(D_DAY + 1, 14, "it-IT").text == "7 giugno 1944"


def test_a_number_that_is_no_date_is_a_problem():
    assert "format the cell as a number" in cell(1e12, 14).problem


@pytest.mark.parametrize("code", ["B2dd/mm/yyyy", "[$-1060401]d mmmm yyyy", "[$-he-IL,8]yyyy"])
def test_a_lunar_date_is_not_passed_off_as_a_gregorian_one(code):
    assert "apostrophe" in cell(43586, code).problem


@given(st.floats(), st.text('0#?.,%/;E+-dmyhsgeba[]<=$"\\_*@ 14', max_size=14), st.booleans())
def test_any_format_shows_something(number, code, libreoffice):
    assert cell(number, code, libreoffice=libreoffice).text
