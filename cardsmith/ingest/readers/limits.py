"""How much a file may hold, and the refusals that every reader shares."""

from cardsmith.model.deck import MAX_QUESTIONS
from cardsmith.model.errors import CardsmithError
from cardsmith.words.catalogue import sentence

MAX_UNPACKED_MEGABYTES = 250
MAX_ROWS = 1_048_576
MAX_COLUMNS = 16_384
MAX_CELLS = 4_000_000
MAX_NESTING = 50
# Only the importer can count questions exactly. A reader gives up once there are surely too many.
MAX_WORDY_ROWS = MAX_QUESTIONS + 10_000


def too_many(file: str, most: int, things: str) -> CardsmithError:
    return CardsmithError(sentence("readers.too_many", file=file, most=most, things=things))


def damaged(file: str) -> CardsmithError:
    return CardsmithError(sentence("readers.damaged", file=file))


def locked(file: str) -> CardsmithError:
    return CardsmithError(sentence("readers.password", file=file))
