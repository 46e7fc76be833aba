"""Excel's xlsx and xlsm workbooks: finding the sheets, and what they share."""

from collections.abc import Iterator
from xml.etree.ElementTree import Element

from cardsmith.ingest.cells import Book
from cardsmith.ingest.readers.builder import BookBuilder
from cardsmith.ingest.readers.dates import Calendar
from cardsmith.ingest.readers.locales import USUAL, Locale, locale_named
from cardsmith.ingest.readers.package import Package, is_on, local
from cardsmith.ingest.readers.text_cells import text_cell
from cardsmith.ingest.readers.xlsx_links import Link, attribute, links_of
from cardsmith.ingest.readers.xlsx_sheet import SheetReader, WorkbookTables
from cardsmith.ingest.readers.xlsx_strings import SharedStrings, unescaped
from cardsmith.ingest.readers.xlsx_styles import read_looks
from cardsmith.words.catalogue import sentence


def read_xlsx(package: Package, builder: BookBuilder) -> Book:
    main = _part(links_of(package, ""), "officeDocument") or "xl/workbook.xml"
    links = links_of(package, main)
    elements = list(_named(package, main, "sheet", "workbookPr", "calcPr", "fileVersion"))
    settings = {key: value for element in elements for key, value in element.items()}
    shared = WorkbookTables(
        strings=SharedStrings(package, _part(links, "sharedStrings") or "xl/sharedStrings.xml"),
        looks=read_looks(package, _part(links, "styles") or "xl/styles.xml", _part(links, "theme")),
        locale=_locale(package),
        calendar=Calendar(is_on(settings.get("date1904")), settings.get("appName") == "Calc"),
        never_calculated=is_on(settings.get("fullCalcOnLoad")),
    )
    sheets = [(sheet, _link(sheet, links)) for sheet in elements if local(sheet.tag) == "sheet"]
    sheets = [(sheet, link) for sheet, link in sheets if link.kind == "worksheet"]
    if not sheets:
        raise ValueError("a workbook has at least one sheet")
    package.check_rows((link.part for _, link in sheets), b"</row>", b"</sheetData>", b"</v>")
    advance = builder.meter(sum(package.size(link.part) for _, link in sheets))
    if drawn := package.has_media or any("drawings/drawing" in name for name in package.names):
        from cardsmith.ingest.readers.xlsx_pictures import XlsxPictures, pictures_for_cells

        for_cells = {}
        with builder.finding_pictures():
            for_cells = pictures_for_cells(package)
    for number, (sheet, link) in enumerate(sheets, 1):
        name = text_cell(unescaped(sheet.get("name", ""))).text or f"Sheet{number}"
        builder.start_sheet(name, hidden=sheet.get("state", "visible") != "visible")
        reader = SheetReader(shared, builder)
        pictures = XlsxPictures(package, link.part, for_cells, builder) if drawn else None
        for path, batch in package.batches(link.part, SheetReader.LISTS, advance):
            if pictures:
                with builder.finding_pictures():
                    pictures.take(batch)
            reader.take(path[-1].tag, batch)
    properties = {
        entry.get("name", ""): unescaped("".join(entry.itertext()).strip())
        for entry in package.items("docProps/custom.xml")
    }
    builder.mention_media(package.has_media)
    return builder.book(sentence("readers.as_xlsx"), properties)


def _named(package: Package, part: str, *names: str) -> Iterator[Element]:
    elements = package.items(part, "sheets", "definedNames")
    return (element for element in elements if local(element.tag) in names)


def _part(links: dict[str, Link], kind: str) -> str:
    return next((link.part for link in links.values() if link.kind == kind), "")


def _link(sheet: Element, links: dict[str, Link]) -> Link:
    """Old macro modules are listed as sheets, with no part."""
    identifier = attribute(sheet, "id")
    return links[identifier] if identifier else Link("none", "")


def _locale(package: Package) -> Locale:
    """The language of the program that saved the file, as far as the file tells."""
    for element in _named(package, "docProps/app.xml", "HeadingPairs"):
        for word in element.itertext():
            if language := USUAL["excel_languages"].get(word):
                return locale_named(language)
    languages = _named(package, "docProps/core.xml", "language")
    return locale_named(next((element.text or "" for element in languages), ""))
