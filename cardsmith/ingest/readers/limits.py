"""How much a file may hold, and the refusals that every reader shares."""

from collections.abc import Iterable

from cardsmith.model.deck import MAX_QUESTIONS, Question
from cardsmith.model.errors import CardsmithError
from cardsmith.words.catalogue import sentence

MAX_UNPACKED_MEGABYTES = 250
MAX_PICTURE_MEGABYTES = 4_000
MAX_PICTURES = 200_000
MAX_ROWS = 1_048_576
MAX_COLUMNS = 16_384
MAX_CELLS = 4_000_000
MAX_NESTING = 50
MAX_WORDY_ROWS = MAX_QUESTIONS + 10_000
MAX_CHARACTERS = 25_000_000
MAX_FILE_CHARACTERS = 4 * MAX_CHARACTERS  # with the sheets and rows that are not used
_SPAN_CHARACTERS = 10  # as many as take the room of one stretch of emphasis


def refusal(key: str, file: str, **values: object) -> CardsmithError:
    """The error for a file that cannot be read, in the catalogue's sentence with this key."""
    return CardsmithError(sentence(key, file=file, **values))


def check(file: str, count: int, most: int, things: str) -> None:
    if count > most:
        raise refusal("readers.too_many", file, most=most, things=things)


def check_questions(file: str, rows: int) -> None:
    """Give up once there are surely too many. Only the importer can count them exactly."""
    if rows > MAX_WORDY_ROWS:
        raise refusal("readers.too_many", file, most=MAX_QUESTIONS, things="questions")


def check_text(questions: Iterable[Question]) -> None:
    """Refuses more text than a deck can be opened and printed with.

    A workbook stores equal cells once, so a small file may hold that much.
    """
    total = 0
    for q in questions:
        total += len(q.question) + len(q.answer) + len(q.note) + len(q.source) + len(q.id)
        if q.choices or q.extra:
            total += sum(map(len, q.choices)) + sum(len(a) + len(b) for a, b in q.extra)
        if q.question_emphasis or q.answer_emphasis or q.note_emphasis or q.choice_emphasis:
            marked = (q.question_emphasis, q.answer_emphasis, q.note_emphasis, *q.choice_emphasis)
            total += _SPAN_CHARACTERS * sum(map(len, marked))
        if total > MAX_CHARACTERS:
            cell = q.origin.locate().cell if q.origin else q.id
            raise CardsmithError(sentence("limits.too_much_text", most=MAX_CHARACTERS, cell=cell))
