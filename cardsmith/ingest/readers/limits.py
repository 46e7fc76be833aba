"""How much a file may hold, and the refusals that every reader shares."""

from collections.abc import Sequence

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


class QuestionCount:
    """Counts the rows that could be questions, which headers and numbered blanks could not."""

    def __init__(self, file: str) -> None:
        self._file, self._wordy, self._terse = file, 0, set[int]()

    def add(self, texts: Sequence[str]) -> None:
        """The texts of one row's filled cells."""
        joined = "".join(texts)
        if len(texts) > 1 and ("?" in joined or joined.count(" ") > 2):
            self._wordy += 1
        elif sum(not text.isdigit() for text in texts) > 1:
            self._terse.add(hash(joined))
        check_questions(self._file, max(self._wordy, len(self._terse)))


def text_with(q: Question, before: int) -> int:
    """The length of a deck's text so far, unless that is more than can be opened and printed.

    A workbook stores equal cells once, so a small file may hold that much.
    """
    total = before + len(q.question) + len(q.answer) + len(q.note) + len(q.source) + len(q.id)
    if q.choices or q.extra:
        total += sum(map(len, q.choices)) + sum(len(a) + len(b) for a, b in q.extra)
    if q.question_emphasis or q.answer_emphasis or q.note_emphasis or q.choice_emphasis:
        marked = (q.question_emphasis, q.answer_emphasis, q.note_emphasis, *q.choice_emphasis)
        total += _SPAN_CHARACTERS * sum(map(len, marked))
    if total > MAX_CHARACTERS:
        cell = q.origin.locate().cell if q.origin else q.id
        raise CardsmithError(sentence("limits.too_much_text", most=MAX_CHARACTERS, cell=cell))
    return total
