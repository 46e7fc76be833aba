"""The ids that the editor's files give."""

from collections import defaultdict
from collections.abc import Sequence
from itertools import pairwise

from cardsmith.ingest.headers import MAPPED
from cardsmith.ingest.log import Log, map_fix
from cardsmith.ingest.names import whole_number
from cardsmith.ingest.record import Record
from cardsmith.words.catalogue import sentence


def read_ids(records: Sequence[Record], log: Log) -> dict[Record, str]:
    """Ids come from an ID column, unless it turns out to be a running number."""
    readings = {record.table: record.reading for record in records}
    at = {t: c for t, r in readings.items() if (c := r.column("id")) >= 0 and c not in t.shared}
    ids = {r: r.cell(at[r.table]).text for r in records if r.table in at}
    if len(set(ids.values())) == len(ids):
        return ids
    no_ids = map_fix("ingest.fix_no_ids", id="none")
    if _restarts([*ids.values()]) and all(t.header(c).strength < MAPPED for t, c in at.items()):
        message = sentence("ingest.ids_restart")
        table, column = next(iter(at.items()))
        log.report("warning", "running-number", message, [table.locate(column)], [no_ids])
        return {}
    by_id = defaultdict(list)
    for record, text in ids.items():
        by_id[text].append(record)
    for text, same in by_id.items():
        if text and len(same) > 1:
            message = sentence("ingest.repeated_id", text=text, count=len(same))
            cells = [record.locate(at[record.table]) for record in same]
            log.reject(same[1:], "repeated-id", message, cells, [no_ids])
    return ids


def _restarts(texts: Sequence[str]) -> bool:
    """Whether these are 1, 2, 3, 1, 2, 3, or so many numbers repeat that it can be no slip."""
    numbers = [number for text in texts if (number := whole_number(text)) is not None]
    if len(numbers) - len(set(numbers)) > max(10, len(texts) / 5):
        return True
    if len(numbers) < len(texts) or not numbers or numbers.count(numbers[0] + 1) < 2:
        return False
    return numbers[0] < 2 and all(b > a or b == numbers[0] for a, b in pairwise(numbers))
