"""CSV, TSV and other separated text. Only the characters of the fields that change are touched."""

import codecs
import re
from collections.abc import Iterable, Iterator, Mapping
from typing import NamedTuple

from cardsmith.mend.grid import Editable, Held, SheetPlan, Shown, StoredGrid
from cardsmith.mend.hunks import Hunk, spliced

_MARKED = (
    *((codecs.BOM_UTF32_LE, "utf-32-le"), (codecs.BOM_UTF32_BE, "utf-32-be")),
    *((codecs.BOM_UTF16_LE, "utf-16-le"), (codecs.BOM_UTF16_BE, "utf-16-be")),
)
_CODECS = {  # where the importer's name for an encoding is not Python's
    "UTF-8 and Windows-1252": "utf-8",
    "MS-DOS 850": "cp850",
    "Windows-874": "cp874",
    "Shift JIS": "cp932",
    "EUC-KR": "cp949",
    "Big5": "cp950",
    "GB 18030": "gb18030",
}
_STRAY_BYTES = {0xDC00 + n: bytes([n]).decode("cp1252", "ignore") or n for n in range(0x80, 0x100)}
_LINE_END = r"\r\r\n|\r\n|\r|\n"
_DECLARED = re.compile(rf'(?i)\ufeff*(?:"?sep=[^\w\r\n"]"?[,;\t ]*(?:{_LINE_END}))?')
_FORMULA = re.compile(r"[=@]|[-+](?![\d.,]*$)")


class _Field(NamedTuple):
    """Its place in the file, inside its quotation marks if it has them."""

    start: int
    end: int
    quoted: bool


class TextFile(Editable, StoredGrid):
    def __init__(self, data: bytes, encoding: str, separator: str, shown: Shown) -> None:
        self._shown = shown
        self.encoding, self._separator = encoding, separator or "\t"
        self._codec = _codec(data, encoding)
        self._errors = "strict" if self._codec[:6] in ("utf-16", "utf-32") else "surrogateescape"
        self._mark = codecs.BOM_UTF8 * data.startswith(codecs.BOM_UTF8)
        self._text = data[len(self._mark) :].decode(self._codec, self._errors)
        if self._encoded(self._text) != data:
            raise ValueError("cannot be written back")
        mark, pad = re.escape(self._separator), "" if separator == " " else " *"
        field = rf'{pad}"((?:[^"]++|"")*+)"{pad}(?=[{mark}\r\n]|\Z)|[^{mark}\r\n]*+'
        self._field = re.compile(field)
        row = re.compile(rf"((?>{field})(?:{mark}(?>{field}))*+)(?:{_LINE_END}|\Z)")
        start = declared.end() if (declared := _DECLARED.match(self._text)) else 0
        self._end = len(self._text.rstrip("\0\x1a"))
        found = row.finditer(self._text, start, self._end)
        self._rows = dict(enumerate((each.span(1) for each in found if each[0]), 1))

    def grid(self, name: str | None) -> StoredGrid | None:
        return self

    def row_numbers(self) -> Iterable[int]:
        return self._rows

    def filled(self, row: int) -> Iterable[int]:
        return (n for n, field in enumerate(self._fields(row)) if self._value(field).strip())

    def held(self, row: int, column: int) -> Held:
        fields = self._fields(row)
        return Held(self._value(fields[column]) if column < len(fields) else "")

    def lacks(self, text: str) -> str:
        return "".join(c for c in dict.fromkeys(text) if not c.encode(self._codec, "ignore"))

    def written(self, plans: Mapping[str | None, SheetPlan]) -> bytes:
        plan = next(iter(plans.values()), SheetPlan())
        last = max(self._rows)
        headers = [row for row, writes in plan.rows.items() if plan.new_columns & writes.keys()]
        # A new column is added to every whole row, since other programs refuse ragged ones.
        whole = len(self._fields(min(headers))) if headers else 0
        more = max(max(plan.new_columns, default=0) + 1 - whole, 0) if whole else 0
        hunks: list[Hunk] = []
        for row in self._rows if more else (row for row in plan.rows if row <= last):
            fields = self._fields(row)
            width = len(fields) + more * (len(fields) >= whole and any(f[0] < f[1] for f in fields))
            if row in plan.new_rows:
                width = len(self._fields(plan.new_rows[row])) + more
            hunks += self._row_hunks(row, fields, width, plan)
        if added := range(last + 1, max(plan.rows, default=0) + 1):
            ends = re.findall(_LINE_END, self._text[self._rows[1][1] :][:3]) or ["\r\n"]
            model = self._fields(
                next(row for row in reversed(self._rows) if not self.is_empty(row))
            )
            lines = (self._new_fields(row, 0, len(model) + more, model, plan) for row in added)
            at = self._rows[last][1]
            hunks.append(Hunk(at, at, "".join(ends[0] + self._separator.join(x) for x in lines)))
        return self._encoded(spliced(self._text, hunks))

    def _row_hunks(
        self, row: int, fields: list[_Field], width: int, plan: SheetPlan
    ) -> Iterator[Hunk]:
        for column, write in plan.rows.get(row, {}).items():
            if column < len(fields):
                start, end, quoted = field = fields[column]
                text = self._field_text(write.text, self._value(field), quoted)
                yield Hunk(start - quoted, end + quoted, text)
        new = self._new_fields(row, len(fields), width, fields, plan)
        at = self._rows[row][1]
        yield Hunk(at, at, "".join(self._separator + text for text in new))

    def _new_fields(
        self, row: int, start: int, width: int, model: list[_Field], plan: SheetPlan
    ) -> list[str]:
        """They are in quotation marks if all the words of the `model` are."""
        writes = plan.rows.get(row, {})
        words = [field.quoted for field in model if re.search(r"[^\d\s.,-]", self._value(field))]
        quoted, even_empty = bool(words) and all(words), all(field.quoted for field in model)
        texts = (
            writes[column].text if column in writes else ""
            for column in range(start, max(width, max(writes, default=-1) + 1))
        )
        return [self._field_text(text, "", even_empty or (quoted and bool(text))) for text in texts]

    def _field_text(self, text: str, before: str, quoted: bool) -> str:
        if _FORMULA.match(text) and not _FORMULA.match(before):
            text = f" {text}"  # so a spreadsheet program takes it for text; the importer trims it
        parts = any(text.count(mark) > before.count(mark) for mark in (self._separator, *"\r\n"))
        opens = text.lstrip().startswith('"') and not before.lstrip().startswith('"')
        has_marks = '"' in text and '"' not in before and self._separator != "\t"
        return (
            '"{}"'.format(text.replace('"', '""'))
            if quoted or parts or opens or has_marks
            else text
        )

    def _fields(self, row: int) -> list[_Field]:
        fields: list[_Field] = []
        at, end = self._rows.get(row, (1, 0))
        while at <= end and (found := self._field.match(self._text, at, end)):
            quoted, at = found[1] is not None, found.end() + 1
            if fields and self._runs_on(row, len(fields) - 1, fields[-1]):
                fields[-1] = _Field(fields[-1].start - fields[-1].quoted, found.end(), False)
            else:
                fields.append(_Field(*found.span(quoted), quoted))
        return fields

    def _runs_on(self, row: int, column: int, field: _Field) -> bool:
        """Whether the importer took the next separator for a part of this cell's text."""
        marks = self._shown(None, row, column).count(self._separator)
        return marks > 0 and marks > self._text.count(self._separator, field.start, field.end)

    def _value(self, field: _Field) -> str:
        text = self._text[field.start : field.end]
        text = text if text.isascii() else text.translate(_STRAY_BYTES)
        return text.replace('""', '"') if field.quoted else text

    def _encoded(self, text: str) -> bytes:
        return self._mark + text.encode(self._codec, self._errors)


def _codec(data: bytes, encoding: str) -> str:
    if encoding not in ("UTF-16", "UTF-32"):
        return codecs.lookup(_CODECS.get(encoding, encoding)).name
    unmarked = "utf-16-be" if data[::2].count(0) > data[1::2].count(0) else "utf-16-le"
    return next((codec for mark, codec in _MARKED if data.startswith(mark)), unmarked)
