"""Pictures and formulas as a web page holds them: small, and inside the page itself."""

import math
from base64 import b64encode
from collections.abc import Iterable
from html import escape
from io import BytesIO
from typing import TYPE_CHECKING

from cardsmith.media.pictures import decoded, for_screen, made_visible
from cardsmith.media.usable import pictures_of
from cardsmith.model.content import Content, Maths, Picture, Text, letters_of
from cardsmith.model.deck import Question
from cardsmith.model.direction import reads_right_to_left
from cardsmith.model.errors import CardsmithError

if TYPE_CHECKING:
    from PIL.Image import Image


def is_photo(data: bytes, image: "Image") -> bool:
    """Whether a file's pixels can stand a JPEG. In flat art, most are just like their neighbour."""
    from PIL import ImageChops

    if data.startswith(b"\xff\xd8"):
        return True
    steps = ImageChops.difference(image, ImageChops.offset(image, 1, 0)).histogram()
    return 2 * min(steps[::256]) < image.width * image.height


def screen_pixels(questions: Iterable[Question]) -> int:
    """How many pixels across their pictures can be, for a file that is small enough to send."""
    count = len({picture.digest for q in questions for _, picture in pictures_of(q)})
    return round(min(720, max(400, 5600 / math.sqrt(count or 1))))


def direction_of(content: Content) -> str:
    """As on the card, for an element's `dir`."""
    return "rtl" if reads_right_to_left(letters_of(content)) else "ltr"


class Inserts:
    """The markup of one page's formulas and pictures. Each is made once, and listed in `html`.

    Every picture has the same `alt` text, as the name of its file may well be the answer.
    """

    def __init__(self, longest: int, alt: str) -> None:
        self._longest, self._alt = longest, escape(alt)
        self._places: dict[Maths | str, int] = {}
        self.html: list[str] = []

    def runs(self, content: Content) -> list[list[str | int]]:
        """For `content.js`: each run's text, then its elements or else its place in `html`."""
        return [
            [run.text, *run.tags] if isinstance(run, Text) else [run.text, self._place(run)]
            for run in content
        ]

    def markup(self, run: Maths | Picture) -> str:
        return self.html[self._place(run)]

    def _place(self, run: Maths | Picture) -> int:
        if (key := run if isinstance(run, Maths) else run.digest) not in self._places:
            self.html.append(self._made(run))
            self._places[key] = len(self.html) - 1
        return self._places[key]

    def _made(self, run: Maths | Picture) -> str:
        if isinstance(run, Picture):
            return f'<img src="{_data_address(run, self._longest)}" alt="{self._alt}">'
        from cardsmith.media.maths import formula_of

        try:
            return formula_of(run.tex).html()
        except CardsmithError:
            return escape(run.text)


def _data_address(picture: Picture, longest: int) -> str:
    """What is transparent becomes white, as dark lines would be lost in a dark theme."""
    from PIL import Image

    data = picture.read()
    image = made_visible(for_screen(decoded(data, picture.name, (longest, longest))))
    if "A" in image.mode:
        image = Image.composite(image, Image.new(image.mode[:-1], image.size, "white"), image)
    kind = "jpeg" if is_photo(data, image) else "png"
    image.save(copy := BytesIO(), kind, quality=80)
    return f"data:image/{kind};base64,{b64encode(copy.getvalue()).decode()}"
