"""A question or an answer with its picture, which stands beside the text or in line with it."""

import math
from collections.abc import Iterator, Sequence

from cardsmith.model.changes import accept, fix_of
from cardsmith.model.content import Picture
from cardsmith.model.deck import Question
from cardsmith.model.findings import Finding, finding_about
from cardsmith.press.cards.texts import CardText, SetText
from cardsmith.press.paper import MM, Size
from cardsmith.press.shapes import Image
from cardsmith.press.sharpness import blur
from cardsmith.words.catalogue import sentence

THINNEST = 2 * MM
_CLEAR = 1  # point, between a row's picture and the rule under it
_USUAL_SHAPE = 1.5  # a wider picture gets no more area than one of this shape


def picture_size(picture: Picture, scale: float, most: Size) -> Size:
    """`scale` is the height of a picture of ordinary shape, so that those on one card match."""
    shape = picture.width / picture.height
    height = min(scale * min(1, math.sqrt(_USUAL_SHAPE / shape)), most.height, most.width / shape)
    return Size(height * shape, height)


def illustrated(
    text: CardText, most: Size, scale: float, size: float, leading: float, floor: float
) -> SetText:
    """Whichever way is less tall. A row starts with its text, and a whole face with its picture."""
    width = most.width
    if not (picture := text.picture):
        return text.set(width, size, leading, floor)
    across, down = picture_size(picture, scale, most)
    in_row, mirrored = text.compact, text.main.words.right_to_left
    gap = size * (0.45 if in_row else 0.9)

    def placed(words: SetText, at: tuple[float, float], x: float, y: float) -> SetText:
        passages = [p._replace(x=p.x + at[0], y=p.y + at[1]) for p in words.passages]
        height = max(at[1] + words.height, y + down + _CLEAR * in_row)
        image = Image(x, y, across, down, picture, asked=True)
        return words._replace(passages=passages, height=height, image=image)

    under, middle = text.set(width, size, leading, floor), (width - across) / 2
    start = width - across if mirrored else 0
    if text.wordless:
        return placed(under._replace(height=0), (0, 0), start if in_row else middle, 0)
    if in_row:
        stacked = placed(under, (0, 0), start, under.height + gap / 2)
    else:
        stacked = placed(under, (0, down + gap), middle, 0)
    length = text.main.length  # in ems; a long text needs a wider column than a short one
    narrowest = max(3, min(length, 7 + length / 25)) if len(under.passages) == 1 else 9
    if (column := width - across - gap) < narrowest * size:
        return stacked
    words = text.set(column, size, leading, floor)
    left, x = (across + gap, 0.0) if in_row == mirrored else (0.0, width - across)
    spare = (down - words.height) / 2
    beside = placed(words, (left, max(0, spare)), x, max(0, -spare))
    return min(stacked, beside, key=lambda way: (way.split, way.height))


def poor_pictures(texts: Sequence[CardText], set_texts: Sequence[SetText]) -> Iterator[Finding]:
    """Warnings for the pictures that print, but would be hard to make out at their size."""
    for text, set_text in zip(texts, set_texts, strict=True):
        if set_text.image and "picture" not in text.question.allow:
            yield from _poor(text.question, text.picture_field, set_text.image)


def _poor(question: Question, field: str, image: Image) -> Iterator[Finding]:
    picture, printed = image.picture, Size(image.width, image.height)
    if min(printed) < THINNEST:
        message = sentence("placing.thin", name=picture.name, thin=min(printed) / MM)
    elif values := blur(picture, printed.width):
        message = sentence("placing.blurry", **values)
    else:
        return
    kept = fix_of(sentence("mend.fix_accept"), accept([question], "picture"))
    yield finding_about([question], "picture", "warning", message, field, kept)
