"""What every workbook that Cardsmith writes has in common: text stays text, and a maker's mark.

The mark lets a later run replace its own output, and never an editor's spreadsheet.
"""

import re
import zipfile
from collections.abc import Callable, Iterable, Mapping
from datetime import datetime
from io import BytesIO
from pathlib import Path
from typing import Any
from zlib import crc32

from openpyxl import Workbook
from openpyxl.cell.cell import Cell, WriteOnlyCell
from openpyxl.packaging.custom import StringProperty

from cardsmith.model.errors import CardsmithError
from cardsmith.storage.files import check_output
from cardsmith.words.catalogue import sentence

MOST_CHARACTERS = 32_767  # in one of Excel's cells

# Excel spells a character that XML cannot hold as _x0007_, so such a text's own "_" needs it too.
_UNSAFE = re.compile(r"[\x00-\x08\x0b-\x1f\ud800-\udfff\ufffe\uffff]|_(?=x[0-9A-Fa-f]{4}_)")
_DATE = datetime(2000, 1, 1)
_MODIFIED = re.compile(rb"(<dcterms:modified[^>]*>)[^<]*")


def safe_text(text: str) -> str:
    """Text in the spelling that a workbook stores, for a cell or one run of a rich-text cell."""
    return _UNSAFE.sub(lambda match: f"_x{ord(match[0]):04X}_", text)[:MOST_CHARACTERS]


def text_cell(sheet: Any, text: str) -> Cell:
    """A cell for `sheet.append` that is never a formula, an error, a number or a date."""
    cell = WriteOnlyCell(sheet, safe_text(text))
    cell.data_type = "s"
    cell.number_format = "@"
    if text[:1] in ("=", "+", "-", "@"):
        cell.quotePrefix = True  # so that it stays text after an edit too
    return cell


def set_property(book: Workbook, name: str, value: str) -> None:
    """Set a custom document property, such as `cardsmith.title`."""
    book.custom_doc_props.append(StringProperty(name, safe_text(value)))


def workbook_bytes(
    book: Workbook, kind: str, parts: Mapping[str, Callable[[], bytes]] | None = None
) -> bytes:
    """The workbook as a file, the same on every run, marked as our `kind`, such as 'work list'.

    The mark is the archive's comment, which a spreadsheet program drops when it saves. So a file
    that someone has worked in since is theirs, and `check_workbook_output` protects it.
    `parts` gives other contents for some files of the archive.
    """
    book.properties.creator = "Cardsmith"
    book.properties.created = _DATE
    saved, marked = BytesIO(), BytesIO()
    book.save(saved)
    with zipfile.ZipFile(saved) as source, zipfile.ZipFile(marked, "w") as target:
        for name in source.namelist():
            data = parts[name]() if parts and name in parts else source.read(name)
            if name == "docProps/core.xml":
                data = _MODIFIED.sub(rb"\g<1>" + f"{_DATE.isoformat()}Z".encode(), data)
            entry = zipfile.ZipInfo(name, _DATE.timetuple()[:6])
            packed = name.startswith("xl/media/")
            target.writestr(entry, data, zipfile.ZIP_STORED if packed else zipfile.ZIP_DEFLATED)
        target.comment = _mark(kind, target.infolist())
    return marked.getvalue()


def check_workbook_output(path: Path, kind: str, option: str = "o") -> None:
    """Refuse to replace any file but an unedited workbook of this `kind` that we wrote.

    `option` is the setting that names the file.
    """
    check_output(path, ".xlsx")
    if path.is_file() and path.stat().st_size and not _is_ours(path, kind):
        raise CardsmithError(
            sentence("storage.output_is_edited", path=path, kind=kind, option=option)
        )


def _is_ours(path: Path, kind: str) -> bool:
    try:
        with zipfile.ZipFile(path) as archive:
            return archive.comment == _mark(kind, archive.infolist())
    except (OSError, ValueError, NotImplementedError, zipfile.BadZipFile):
        return False


def _mark(kind: str, entries: Iterable[zipfile.ZipInfo]) -> bytes:
    content = " ".join(str(entry.CRC) for entry in entries)
    return f"Cardsmith {kind} {crc32(content.encode()):08x}".encode()
