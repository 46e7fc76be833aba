"""Workbooks of made-up questions, with the sizes and word lengths of real ones."""

import itertools
import random
from collections.abc import Iterator
from io import BytesIO
from pathlib import Path

from openpyxl import Workbook
from PIL import Image

CATEGORIES = ("History", "Culture", "Nature", "Geography", "Sports", "Miscellaneous")
SIZES = {"trivia-2400": 2400, "trivia-24000": 24000, "bank-49716": 49716}
_OPENINGS = ("What is the", "Which", "Who was the", "In which", "How many", "Where does the")
_COMMON = ("the", "of", "in", "a", "to", "is", "was", "and", "for", "by")


def questions(count: int) -> Iterator[tuple[str, str]]:
    """Words follow Zipf's law, as in real text, and one question in fifty repeats another."""
    rng = random.Random(1)
    syllables = [c + v for c in "bcdfghklmnprstvw" for v in ("a", "e", "i", "o", "u", "ar", "en")]
    words = ["".join(rng.choices(syllables, k=rng.randint(2, 3))) for _ in range(40_000)]
    weights = list(itertools.accumulate(1 / (rank + 20) for rank in range(len(words))))
    made: list[tuple[str, str]] = []
    for _ in range(count):
        if made and rng.random() < 0.02:
            yield rng.choice(made)
            continue
        text, length = rng.choice(_OPENINGS), rng.triangular(25, 120, 60)
        while len(text) < length:
            word = rng.choices(words, cum_weights=weights)[0]
            text += " " + rng.choice((word, word, word.title(), *rng.sample(_COMMON, 2)))
        answer = " ".join(rng.choices(words, cum_weights=weights, k=rng.randint(1, 3))).title()
        made.append((f"{text}?", answer))
        yield made[-1]


def write_workbook(path: Path, count: int) -> None:
    book = Workbook(write_only=True)
    sheet = book.create_sheet("Questions")
    sheet.append(["Category", "Question", "Answer"])
    for category, pair in zip(itertools.cycle(CATEGORIES), questions(count)):
        sheet.append([category, *pair])
    book.save(path)


def write_photos(path: Path, count: int) -> None:
    """A CSV, and beside it a photo of 12 megapixels for each row. No two files are the same."""
    rng, photos = random.Random(1), []
    for _ in range(4):
        coarse = Image.frombytes("RGB", (160, 120), rng.randbytes(160 * 120 * 3))
        coarse.resize((4000, 3000), Image.Resampling.BICUBIC).save(file := BytesIO(), "JPEG")
        photos.append(file.getvalue())
    rows = ["Question,Answer,Picture"]
    for number, (question, answer) in enumerate(questions(count)):
        comment, photo = b"\xff\xfe\x00\x06%04d" % number, photos[number % len(photos)]
        path.with_name(f"{number}.jpg").write_bytes(photo[:20] + comment + photo[20:])
        rows.append(f"{question},{answer},{number}.jpg")
    path.write_text("\n".join(rows), encoding="utf-8")


if __name__ == "__main__":
    import sys

    if (wanted := Path(sys.argv[1])).suffix == ".csv":
        write_photos(wanted, 400)
    else:
        write_workbook(wanted, SIZES[wanted.stem])
