"""A short mark of a question's exact wording, which playtest pages and results files carry."""

from zlib import crc32

from cardsmith.model.content import Picture


def picture_mark(picture: Picture | None) -> str:
    """Nothing, unless there is a picture to be seen."""
    return picture.digest[:8] if picture and picture.width else ""


def wording_mark(question: str, answer: str, picture: Picture | None = None) -> str:
    """It starts with a letter and is ASCII, so no spreadsheet program alters it.

    The mark of the question's picture follows, after a hyphen.
    """
    text = " ".join(question.split()) + "\n" + " ".join(answer.split())
    return f"w_{crc32(text.encode(errors='replace')):08x}-{picture_mark(picture)}".rstrip("-")
