"""A short mark of a question's exact wording, which playtest pages and results files carry."""

from zlib import crc32


def wording_mark(question: str, answer: str) -> str:
    """It starts with a letter and is ASCII, so no spreadsheet program alters it."""
    text = " ".join(question.split()) + "\n" + " ".join(answer.split())
    return f"w_{crc32(text.encode(errors='replace')):08x}"
