"""What the editor types, adds, cuts and drops, as steps of pending edits."""

from collections.abc import Callable, Iterable, Iterator
from contextlib import suppress
from dataclasses import replace
from itertools import zip_longest
from pathlib import Path
from typing import NamedTuple

from cardsmith.ingest.names import is_picture_name
from cardsmith.ingest.readers.text_cells import text_cell
from cardsmith.media.pictures import decoded
from cardsmith.mend.field_text import says_the_same
from cardsmith.mend.placing import NoCellError
from cardsmith.model import changes
from cardsmith.model.deck import BETWEEN_ANSWERS, MAX_CELL_CHARACTERS, Question
from cardsmith.model.errors import CardsmithError
from cardsmith.model.fixes import Change, Edit
from cardsmith.model.pictures import MOST_MEGABYTES, PictureError
from cardsmith.model.places import Location, column_index
from cardsmith.project.desk.desk import Desk
from cardsmith.project.desk.entries import (
    Entry,
    Form,
    choices_meant,
    leaves_out,
    right_of,
    wording_of,
)
from cardsmith.project.desk.new_rows import new_row
from cardsmith.project.desk.pending import EditStep
from cardsmith.project.desk.row_cells import RowCells
from cardsmith.project.desk.shelf import safe_name
from cardsmith.project.desk.view import DeskView
from cardsmith.words.catalogue import sentence

_TEXTS = ("question", "answer", "note")


class Rival(NamedTuple):
    """A field that was changed elsewhere while it was being typed in."""

    field: str
    mine: str
    theirs: str


class Typed(NamedTuple):
    """Where the entry is now. With any `rivals`, nothing was changed."""

    at: Location
    rivals: tuple[Rival, ...] = ()


def tidied(form: Form) -> Form:
    """As the importer would read it back."""

    def tidy(text: str) -> str:
        return text_cell(text).text if len(text) <= MAX_CELL_CHARACTERS else text

    question, answer, note, group = map(tidy, (form.question, form.answer, form.note, form.group))
    cells = {column: tidy(text) for column, text in form.cells.items()}
    return Form(question, answer, note, group, tuple(map(tidy, form.wrong)), cells)


def edit_entry(desk: Desk, cell: Location, seen: Form, typed: Form, mark: str = "") -> Typed:
    """Makes the changes from `seen` to `typed`. Those with one `mark` are undone together."""
    typed = tidied(typed)
    group = typed.group * (typed.group != seen.group)
    with desk.editing() as view:
        entry = _found(view, cell, seen)
        if rivals := tuple(_rivals(entry.form, seen, typed)):
            return Typed(entry.at, rivals)

        own = {name: text for name, text in vars(typed).items() if text != getattr(seen, name)}
        meant = replace(entry.form, **own)

        def check(after: DeskView) -> None:
            if q := entry.question:
                _check_texts(_check_read(view, after, entry.at, group), meant, q, entry.at)

        cells = {c: text for c, text in typed.cells.items() if text != seen.cells.get(c, "")}
        edits = [_edit(view, replace(entry.at, column=c), text) for c, text in cells.items()]
        if entry.question:
            edits = _question_edits(view, entry.question, seen, typed, meant)
        if edits := [edit for edit in edits if edit.before != edit.after]:
            _add(desk, EditStep(_label("edit", entry), tuple(edits), mark=mark), group, check)
        else:
            check(view)
        return Typed(entry.at)


def add_question(desk: Desk, form: Form) -> Location:
    form = tidied(form)
    if not (form.question and form.answer):
        raise CardsmithError(sentence("desk.both_needed"))
    with desk.editing() as view:
        at, edits = new_row(view, form)

        def check(after: DeskView) -> None:
            _check_texts(_check_read(view, after, at, form.group), form, Question("", "", ""), at)

        label = sentence("desk.step_of_add", text=form.question)
        _add(desk, EditStep(label, tuple(edits)), form.group, check)
        return at


def _add(desk: Desk, step: EditStep, topic: str, check: Callable[[DeskView], None]) -> None:
    """No topic that is typed in a quiz, be it the sixth or "Red", makes another game of it.

    With more than six, the editor may be merging them for a board game.
    """
    if topic and (view := desk.view()).is_quiz and not view.reading.game:
        if len({q.group for q in view.deck.questions} - {""}) > 6:
            with suppress(CardsmithError):  # as when the topics' colours come to be read as bands
                desk.add(step, check)
                return
        step = replace(step, reading=replace(view.reading, game="quiz"))
    desk.add(step, check)


def cut_entry(desk: Desk, cell: Location, seen: Form) -> None:
    """It stays in the sheet, with a Status of Cut."""
    with desk.editing() as view:
        entry = _found(view, cell, seen)
        cut = changes.cut_at(entry.at, entry.form.question)
        edits = _placed(view, changes.cut([entry.question]) if entry.question else [cut])

        def check(after: DeskView) -> None:
            if not {*_others(view, entry.at)} <= {*_others(after, entry.at)}:
                raise NoCellError(sentence("desk.cut_spreads", file=entry.at.file))

        desk.add(EditStep(_label("cut", entry), tuple(edits)), check)


def set_picture(desk: Desk, cell: Location, seen: Form, field: str, name: str, data: bytes) -> None:
    """The picture becomes a file beside the sheet, which the row names. No `data` takes it off."""
    name = safe_name(name)
    if len(data) > MOST_MEGABYTES << 20:
        raise PictureError("huge", name)
    if data:
        decoded(data, name, (64, 64))
    with desk.editing() as view:
        entry = _found(view, cell, seen)
        if not ((q := entry.question) and q.origin):
            raise CardsmithError(sentence("desk.mend_first"))
        old, at = getattr(q, field), q.origin.locate(field)
        if old and not view.sheets.held(at).strip():
            raise CardsmithError(sentence("desk.picture_in_sheet", cell=at.cell))

        def naming(text: str) -> list[Edit]:
            if old:
                return [_edit(view, at, text)]
            (cells := _row_of(view, q)).put_field(field, text)
            return cells.edits

        def check(after: DeskView) -> None:
            now = getattr(_check_read(view, after, entry.at, q.group), field)
            if (now.name if now else "") != stored:
                raise CardsmithError(sentence("desk.picture_in_sheet", cell=at.cell))
            if now:
                now.read()

        naming(name)  # no file is written for a sheet that cannot name it
        name = name if is_picture_name(name) else f"{Path(name).stem}.png"
        sheet = view.sheets.files.paths[entry.at.file]
        stored = desk.put_beside(sheet, name, data).name if data else ""
        desk.add(EditStep(_label("picture", entry), tuple(naming(stored))), check)


def _found(view: DeskView, cell: Location, seen: Form) -> Entry:
    if not (entry := view.entries.find(cell, seen)):
        raise view.refusal if view.refusal and not view.books else EntryGoneError()
    if entry.at.unit:
        raise NoCellError(sentence("mend.unwritable", file=entry.at.file))
    return entry


class EntryGoneError(CardsmithError):
    def __init__(self) -> None:
        super().__init__(sentence("desk.entry_gone"))


def _rivals(now: Form, seen: Form, typed: Form) -> Iterator[Rival]:
    texts = {n: [getattr(form, n) for form in (now, seen, typed)] for n in (*_TEXTS, "group")}
    texts |= {c: [form.cells.get(c, "") for form in (now, seen, typed)] for c in typed.cells}
    texts["wrong"] = ["\n".join(sorted(filter(None, form.wrong))) for form in (now, seen, typed)]
    if typed.cells and not now.cells:  # it was mended elsewhere
        raise EntryGoneError
    for name, (theirs, was, mine) in texts.items():
        if was != mine and theirs not in (was, mine):
            yield Rival(name, mine, theirs)


def _question_edits(
    view: DeskView, q: Question, seen: Form, typed: Form, meant: Form
) -> list[Edit]:
    """Wording is changed where it stands, so that labels, marks and italics around it stay."""
    assert q.origin
    said = {n: getattr(typed, n) for n in _TEXTS if getattr(seen, n) != getattr(typed, n)}
    pairs = zip_longest(seen.wrong, typed.wrong, fillvalue="")
    wrong = [(a, b) for a, b in pairs if a != b and (a in q.choices if a else b not in q.choices)]
    edits, reading = list[Edit](), view.entries.where.reading_of(q.origin)
    swap = reading and said.get("answer") in q.choices and (said["answer"], q.answer) in wrong
    recount = len(right_of(q, meant.answer)) != len(right_of(q, q.answer))
    if recount or not all(a and b for a, b in wrong):
        said.pop("answer", "")
        edits, wrong = _choices_anew(view, q, meant), []
    elif swap and (cells := _row_of(view, q)).put_key(_cell_of(q, meant.answer), meant.answer):
        wrong.remove((said.pop("answer"), q.answer))
        edits = cells.edits
    moved = typed.group not in (seen.group, q.group)
    topic = moved and view.is_quiz and bool(reading or not q.group)
    if (empty := {name: text for name, text in said.items() if not getattr(q, name)}) or topic:
        cells = _row_of(view, q)
        for name, text in empty.items():
            cells.put_field(name, text)
        if topic:
            cells.put_group(typed.group)
        edits += cells.edits
    asked = [c for n in said.keys() - empty.keys() for c in changes.reword(q, n, said[n])]
    asked += [c for old, new in wrong for c in changes.reword(q, "choices", new, old)]
    if moved and not topic:
        asked += changes.move(q, "group", typed.group)
    return edits + _placed(view, asked)


def _choices_anew(view: DeskView, q: Question, meant: Form) -> list[Edit]:
    """For a choice that is added, taken away or made right too. The others keep their order."""
    cells = _row_of(view, q)
    order = sorted(q.choices, key=lambda c: column_index(_cell_of(q, c).column)) or [q.answer]
    cells.put_choices(right_of(q, meant.answer), [*filter(None, choices_meant(meant, q, order))])
    return cells.edits


def _cell_of(q: Question, choice: str) -> Location:
    assert q.origin
    return q.origin.locate(f"choice {q.choices.index(choice) + 1}")


def _row_of(view: DeskView, q: Question) -> RowCells:
    assert q.origin
    if not (reading := view.entries.where.reading_of(q.origin)):
        raise NoCellError(sentence("desk.not_in_rows", file=q.origin.file))
    return RowCells(view, reading, q.origin.row)


def _placed(view: DeskView, asked: Iterable[Change]) -> list[Edit]:
    draft = view.draft()
    for fix in changes.fix_of("", asked):
        if why := draft.add(fix).by_hand:
            raise NoCellError(why)
    return draft.edits


def _edit(view: DeskView, at: Location, text: str) -> Edit:
    return Edit(at, view.sheets.held(at), text)


def _others(view: DeskView, at: Location) -> list[object]:
    return [wording_of(q) for cell, _, q, *_ in view.entries.all if q and cell != at]


def _check_read(before: DeskView, after: DeskView, at: Location, group: str) -> Question:
    """The question must come back from the sheet as it was meant, and the others as they were."""

    def topics(view: DeskView) -> list[str]:
        return [q.group.casefold() for cell, _, q, *_ in view.entries.all if q and cell != at]

    entry = after.entries.at(at)
    q = entry.question if entry and _others(before, at) == _others(after, at) else None
    if q and before.is_quiz and topics(before) != topics(after):
        raise NoCellError(sentence("desk.topic_spreads", file=at.file))
    if q and group.casefold() in ("", q.group.casefold()):
        return q
    was = before.entries.at(at)
    # Where texts share a cell, a typed comma may part them, and the row's error would mislead.
    mixed = was and was.question and _shares_cells(before, was.question)
    for finding in filter(leaves_out, () if mixed else after.findings):
        if any((c.file, c.sheet, c.row) == (at.file, at.sheet, at.row) for c in finding.locations):
            raise CardsmithError(finding.message)
    raise NoCellError(sentence("desk.not_read_back", file=at.file))


def _shares_cells(view: DeskView, q: Question) -> bool:
    reading = q.origin and view.entries.where.reading_of(q.origin)
    return not (reading and reading.choices in ("", "columns", "rows"))


def _check_texts(now: Question, meant: Form, was: Question, at: Location) -> None:
    """A note that was not typed may go with the right choice."""
    pairs = [
        ([now.question], [meant.question]),
        ([now.note], [now.note if meant.note == was.note else meant.note]),
        (now.answer.split(BETWEEN_ANSWERS), meant.answer.split(BETWEEN_ANSWERS)),
        ([*now.choices], choices_meant(meant, was, ())),
    ]
    for texts, typed in pairs:
        lost = (text for text in typed if not any(says_the_same(text, each) for each in texts))
        if len(texts) != len(typed) or any(lost):
            raise NoCellError(sentence("desk.not_read_back", file=at.file))


def _label(kind: str, entry: Entry) -> str:
    return sentence(f"desk.step_of_{kind}", text=entry.form.question or entry.at.cell)
