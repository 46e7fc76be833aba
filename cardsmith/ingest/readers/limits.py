"""How much a file may hold, and the refusals that every reader shares."""

from cardsmith.model.deck import MAX_QUESTIONS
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
