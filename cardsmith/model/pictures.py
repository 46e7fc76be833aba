"""Telling pictures apart, and those that cannot be used.

A question keeps such a picture, so that it is never printed without one in silence.
"""

from collections.abc import Iterable, Iterator
from typing import NamedTuple

from cardsmith.model.content import Picture
from cardsmith.model.deck import Question
from cardsmith.model.errors import CardsmithError
from cardsmith.words.catalogue import sentence

MOST_PIXELS = 89_478_485  # where Pillow starts to warn
MOST_MEGABYTES = 100
PALE = 215  # of 255: nearly as light as paper
PICTURE_FIELDS = ("picture", "answer_picture")
FAULTS = (
    "missing",
    "several",
    "outside",
    "address",
    "formula",
    "closed",
    "damaged",
    "kind",
    "huge",
)


class Framing(NamedTuple):
    """What was done to a picture in the sheet: cropped, then mirrored, then turned clockwise.

    `crop` is taken off the left, top, right and bottom: as shares of the picture, or `in_inches`.
    """

    crop: tuple[float, ...] = (0, 0, 0, 0)
    in_inches: bool = False
    mirrored: bool = False
    flipped: bool = False
    degrees: float = 0


AS_IT_IS = Framing()


class PictureError(CardsmithError):
    """A picture cannot be used. `fault` says why in a word, and names the sentence.

    `other` is a file that may be meant, or the folder in which the deck's copy should be.
    """

    def __init__(self, fault: str, name: str, other: str = "") -> None:
        limits = {"megapixels": MOST_PIXELS // 10**6, "megabytes": MOST_MEGABYTES}
        super().__init__(sentence(f"pictures.fault_{fault}", name=name, other=other, **limits))
        self.fault, self._name, self.other = fault, name, other

    def __reduce__(self) -> tuple[object, ...]:
        return PictureError, (self.fault, self._name, self.other)


def unusable(name: str, fault: str, other: str = "") -> Picture:
    """A picture with no pixels, whose digest is its fault, and whose `read` says what to do."""

    def refuse() -> bytes:
        raise PictureError(fault, name, other)

    return Picture(name, fault, 0, 0, refuse)


def identity_of(picture: Picture | None) -> str:
    """The same for the same picture under any name, and nothing for none."""
    return "" if not picture else picture.digest if picture.width else f"?{picture.name}"


def differ_in_picture(one: Question, other: Question) -> bool:
    """Whether two are different questions, however alike their words.

    Another picture with the same answer may only be a better photograph.
    """
    if not (one.picture and other.picture) or identity_of(one.picture) == identity_of(
        other.picture
    ):
        return False
    if one.answer or other.answer:
        return one.answer.casefold() != other.answer.casefold()
    return identity_of(one.answer_picture) != identity_of(other.answer_picture)


def pictures_of(questions: Iterable[Question]) -> Iterator[Picture]:
    for q in questions:
        if q.picture or q.answer_picture:
            yield from filter(None, (q.picture, q.answer_picture))
