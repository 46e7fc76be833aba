"""How much a file may hold, and the refusals that every reader shares."""

from cardsmith.model.deck import MAX_QUESTIONS
from cardsmith.model.errors import CardsmithError

MAX_UNPACKED_MEGABYTES = 250
MAX_ROWS = 1_048_576
MAX_COLUMNS = 16_384
MAX_CELLS = 4_000_000
MAX_NESTING = 50
# Only the importer can count questions exactly. A reader gives up once there are surely too many.
MAX_WORDY_ROWS = MAX_QUESTIONS + 10_000


def too_many(file: str, most: int, things: str) -> CardsmithError:
    return CardsmithError(
        f"{file} has more than {most:,} {things}, which is the limit. "
        "Delete what is not needed, or split it into several decks."
    )


def damaged(file: str) -> CardsmithError:
    return CardsmithError(
        f"{file} is damaged or cut off, so it cannot be read. Copy or download it again, "
        "or open it in your spreadsheet program and save it anew."
    )


def locked(file: str) -> CardsmithError:
    return CardsmithError(
        f"{file} is protected by a password. "
        "Open it in your spreadsheet program, and save a copy with no password."
    )
