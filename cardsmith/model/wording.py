"""A short mark of a question's exact wording, which playtest pages and results files carry."""

from collections.abc import Sequence
from zlib import crc32

from cardsmith.model.content import Picture


def picture_mark(picture: Picture | None) -> str:
    """Nothing, unless there is a picture to be seen."""
    return picture.digest[:8] if picture and picture.width else ""


def choices_mark(choices: Sequence[str]) -> str:
    """Nothing, if there are none. Their order does not count."""
    text = "\n".join(sorted(" ".join(choice.split()) for choice in choices))
    return f"{crc32(text.encode(errors='replace')):08x}" if choices else ""


def wording_mark(
    question: str, answer: str, picture: Picture | None = None, choices: Sequence[str] = ()
) -> str:
    """It starts with a letter and is ASCII, so no spreadsheet program alters it.

    The mark of any choices follows after an x, and that of a picture after a hyphen.
    """
    text = " ".join(question.split()) + "\n" + " ".join(answer.split())
    words = f"w_{crc32(text.encode(errors='replace')):08x}x{choices_mark(choices)}".rstrip("x")
    return f"{words}-{picture_mark(picture)}".rstrip("-")
