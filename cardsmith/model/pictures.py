"""Pictures that cannot be used, which a question keeps so that it is never printed without one."""

from cardsmith.model.content import Picture
from cardsmith.model.errors import CardsmithError
from cardsmith.words.catalogue import sentence

MOST_PIXELS = 89_478_485  # where Pillow starts to warn
MOST_MEGABYTES = 100


class PictureError(CardsmithError):
    """A picture cannot be used. `fault` says why in a word, and names the sentence."""

    def __init__(self, fault: str, name: str) -> None:
        limits = {"megapixels": MOST_PIXELS // 10**6, "megabytes": MOST_MEGABYTES}
        super().__init__(sentence(f"pictures.fault_{fault}", name=name, **limits))
        self.fault = fault


def unusable(name: str, fault: str) -> Picture:
    """A picture with no pixels, whose digest is its fault, and whose `read` says what to do."""

    def refuse() -> bytes:
        raise PictureError(fault, name)

    return Picture(name, fault, 0, 0, refuse)
