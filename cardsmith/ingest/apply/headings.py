"""Rows that name the band or category of the questions below them."""

from collections.abc import Mapping, Sequence
from itertools import pairwise

from cardsmith.ingest.cells import Cell, Row
from cardsmith.ingest.groups.names import KnownNames
from cardsmith.ingest.headers import GROUPS, read_header
from cardsmith.ingest.log import Log
from cardsmith.ingest.names import asks, fold, is_generic, is_name, words
from cardsmith.ingest.table import EMPTY, Label, Table, filled, is_all, texts_in
from cardsmith.ingest.weights import LIMITS, WEIGHTS, Traits, weigh
from cardsmith.model.reading import Reading
from cardsmith.words.catalogue import sentence

_LONGEST = 60
_SIX = 6


def caption_of(table: Table, question: int, known: KnownNames) -> Label | None:
    """A title in the place of the word Question, above the header, or in its corner."""
    if table.header_row and (title := table.titles.get(question)) and not read_header(title).field:
        return Label(Cell(title), table.header_row, question)
    labels = []
    if table.caption:
        cells = filled(table.caption)
        if table.siblings > 1:
            cells = {c: x for c, x in cells.items() if c in table.headers and c not in table.shared}
        labels.append(_label(table.caption, cells))
    corner = table.titles.get(question - 1)
    if corner and table.header_row and not table.header(question - 1).field:
        below = "".join(texts_in(table.sample, question - 1))
        if not any(map(str.isalpha, below)):
            labels.append(Label(Cell(corner), table.header_row, question - 1))
    titles = (label for label in labels if label and len(label.cell.text) <= _LONGEST)
    return max(titles, key=lambda label: known.knows(label.cell), default=None)


def find_headings(
    table: Table, reading: Reading, odd: Sequence[Row], known: KnownNames, log: Log
) -> dict[int, Label]:
    """The headings among the `odd` rows, which lack an answer or a long question, by row number."""
    question = reading.column("question")
    answers = {c for role in ("answer", "choices", "wrong") for c in reading.columns(role)}
    following = dict(zip((row.number for row in table.rows if odd), table.rows[1:], strict=False))
    found: dict[int, Label] = {}
    doubtful: list[tuple[Row, Label]] = []
    for row in odd:
        cells = filled(row)
        text = cells.get(question, EMPTY).text
        if row.number in table.repeats or any(cell.problem for cell in cells.values()):
            continue
        if not answers.isdisjoint(cells):
            if label := _beside_answer(table, reading, row, cells):
                found[row.number] = label
            continue
        named = {column: cell for column, cell in cells.items() if known.knows(cell)}
        label = _label(row, cells) or (None if text else _label(row, named))
        if label and _stands_above(
            reading, label, following.get(row.number), label.column in named
        ):
            if not text:
                found[row.number] = label
            elif label.column == question and "?" not in text:
                doubtful.append((row, label))
    rivals = bool(found) or any(map(reading.columns, GROUPS))
    scores = _scores(table, question, doubtful, following, rivals, known) if doubtful else []
    for (row, label), score in zip(doubtful, scores, strict=True):
        grouped = any(reading.column(role) in filled(row) for role in GROUPS)
        if score >= LIMITS["heading"] and not grouped:
            found[row.number] = label
            if score < LIMITS["sure_heading"]:
                message = sentence("ingest.doubtful_heading", text=label.cell.text)
                log.report(
                    "warning", "heading", message, [table.sheet.locate(row.number, question)]
                )
    return found


def _scores(
    table: Table,
    question: int,
    doubtful: Sequence[tuple[Row, Label]],
    following: Mapping[int, Row],
    rivals: bool,
    known: KnownNames,
) -> list[float]:
    """How much each lone text in the question column looks like a heading.

    `rivals` says that the table names its groups in another column.
    """
    texts = texts_in(table.sample, question)
    wordy = 5 * sum(asks(text) or text.count(" ") > 3 for text in texts) >= 2 * len(texts)
    merged = {m.first_row for m in table.sheet.merges if m.first_column == question < m.last_column}
    names = [(row, label) for row, label in doubtful if is_name(label.cell.text)]
    caption = None if doubtful[0][0] is table.rows[0] else caption_of(table, question, known)
    regular = _are_regular(table, {row.number for row, _ in names}, bool(caption))
    opens = doubtful[0][0] is table.rows[0] or bool(
        caption and (known.knows(caption.cell) or (regular and not table.header_row))
    )
    usual = _look(doubtful[0][1].cell)
    several = len(names) + bool(caption) > 1 and opens and wordy and not rivals
    any_known = any(known.knows(label.cell) for _, label in names)

    def traits(row: Row, cell: Cell) -> Traits:
        below = following[row.number]
        look, plain = _look(cell), _look(below.cells[question])
        opening = " ".join(cell.text.split()[:2])
        alike = several and look == usual
        count = len(fold(cell.text).split())
        is_round = (
            read_header(opening, False).field == "round" and is_generic(opening) and count > 1
        )
        return {
            "merged": row.number in merged,
            "above a header": below.number in table.repeats,
            "known": known.knows(cell),
            "round": is_round,
            "stands out": look[0] > plain[0] or look[1] > plain[1],
            "emphasised": look[1] or look[2],
            "like the first": alike,
            "regular": alike and regular,
            "gap above": row.number - 1 not in following and row is not table.rows[0],
            "one word": alike and count == 1,
            "two words": alike and count == 2 and not any_known,
            "opens": opens and look[0],
            "no name": not (is_name(cell.text) or is_round or known.knows(cell)),
            "not alone": len(filled(row)) > 1
            and not any(is_generic(other.text) for other in filled(row).values()),
            "word list": not (wordy or opens),
        }

    return [weigh(traits(row, label.cell), WEIGHTS["heading"]) for row, label in doubtful]


def _look(cell: Cell) -> tuple[bool, bool, bool]:
    """Whether a cell is in capitals, bold, and coloured."""
    return cell.text.isupper(), is_all(cell, "bold"), bool(cell.fill)


def _are_regular(table: Table, numbers: set[int], captioned: bool) -> bool:
    """Whether these rows, and a caption over the table, cut it into six parts or equal ones."""
    places = [-1] * captioned + [p for p, row in enumerate(table.rows) if row.number in numbers]
    sizes = {b - a for a, b in pairwise([*places, len(table.rows)])}
    return 1 not in sizes and (len(places) == _SIX or (len(places) > 1 and len(sizes) == 1))


def _beside_answer(
    table: Table, reading: Reading, row: Row, cells: dict[int, Cell]
) -> Label | None:
    """A heading in a row such as 'History, Answer' or 'Round 2, History'."""
    question, answer = reading.column("question"), reading.column("answer")
    if not cells.keys() >= {question, answer} or "?" in (text := cells[question].text):
        return None
    own = {
        c: x for c, x in cells.items() if x.text.casefold() != table.titles.get(c, "").casefold()
    }
    is_word = cells[answer].text.islower() and cells[answer].text != table.titles.get(answer)
    if answer not in own and len(cells[answer].text) > 1 and question in own and not is_word:
        return _label(row, own)
    if len(cells) == 2 and text[-1].isdigit() and read_header(text, False).field == "round":
        return Label(cells[answer], row.number, answer)
    return None


def _label(row: Row, cells: dict[int, Cell]) -> Label | None:
    """The one name in a row, beside which may stand a round's number or a count."""
    wordy = {
        column: cell
        for column, cell in cells.items()
        if not cell.text.strip(".)#Qq").isdigit() and cell.text.strip("-=_*. ")
    }
    named = {column: cell for column, cell in wordy.items() if not is_generic(cell.text)} or wordy
    if len(named) != 1:
        return None
    ((column, cell),) = named.items()
    return Label(cell, row.number, column)


def _stands_above(reading: Reading, label: Label, below: Row | None, is_known: bool) -> bool:
    """Whether a label has rows under it, and is no mere value of a column in an empty row."""
    role, question = reading.roles.get(label.column), reading.column("question")
    if below is None or len(label.cell.text) > _LONGEST or fold(label.cell.text) in words("total"):
        return False
    under = below.cells.get(label.column, EMPTY).text
    if role in GROUPS:
        return not under
    if is_known and label.column > question:
        return not under or under.isdigit()
    leading = label.column <= question and role not in ("status", "difficulty")
    return leading and bool(below.cells.get(question, EMPTY).text)
