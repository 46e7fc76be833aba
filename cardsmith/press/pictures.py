"""Pictures for the press: a style's logo and art, and any picture's pixels in a job's inks."""

from functools import cache, lru_cache
from pathlib import Path
from typing import TYPE_CHECKING, Any

from cardsmith.model.content import Picture
from cardsmith.model.errors import CardsmithError
from cardsmith.model.pictures import MOST_MEGABYTES, PALE, PictureError
from cardsmith.press.colour import Inks
from cardsmith.storage.files import read_bytes
from cardsmith.words.catalogue import sentence

if TYPE_CHECKING:
    from PIL.Image import Image
    from PIL.ImageStat import Stat

_ENOUGH = 2400  # pixels: 500 dpi on a tarot card


def load_picture(path: Path) -> Picture:
    """Raises CardsmithError now, not half way through a print, for a file that cannot be used."""
    from cardsmith.media.pictures import picture_of, pixels

    try:
        picture = picture_of(read_bytes(path, MOST_MEGABYTES), path.name)
        pixels(picture, (8, 8))
    except PictureError as error:
        if error.fault == "huge":
            raise CardsmithError(sentence("press.picture_huge", file=path, most=_ENOUGH)) from None
        raise CardsmithError(sentence("press.picture_damaged", file=path)) from None
    return picture


def mean_colour(picture: Picture) -> str:
    """Of the parts that are not transparent."""
    seen, _ = _seen(picture, "RGB")
    return "#" + bytes(total // (seen.count[0] or 1) for total in map(int, seen.sum)).hex()


@lru_cache(maxsize=1)
def is_pale(picture: Picture) -> bool:
    """Whether it needs a dark ground: all that is not transparent is nearly as light as paper."""
    seen, has_opacity = _seen(picture, "L")
    return has_opacity and seen.sum[0] > PALE * seen.count[0]


def _seen(picture: Picture, mode: str) -> tuple["Stat", bool]:
    """The statistics of the parts that are not transparent, and whether any part could be."""
    from PIL.ImageStat import Stat

    from cardsmith.media.pictures import pixels

    small = pixels(picture, (64, 64))
    image = small.convert("RGBA")
    return Stat(image.convert(mode), image.getchannel("A")), small.mode.endswith("A")


def in_inks(image: "Image", inks: Inks) -> "Image":
    """RGB gets the inks of any other colour. Grey and CMYK stay as they are."""
    if image.mode != "RGB" or inks is Inks.RGB:
        return image
    return image.filter(_ink_table(inks))


@cache
def _ink_table(inks: Inks) -> Any:
    from PIL.ImageFilter import Color3DLUT

    def of(red: float, green: float, blue: float) -> tuple[float, ...]:
        if red == green == blue:  # not solid when nearly black, as type is: shadows keep detail
            return 0, 0, 0, 1 - red
        return inks.of("#" + bytes(round(255 * share) for share in (red, green, blue)).hex())

    return Color3DLUT.generate(9, of, channels=4, target_mode="CMYK")


def on_ground(image: "Image", opacity: "Image", ground: tuple[float, ...]) -> "Image":
    """A grey or CMYK image laid on a ground of these four inks. Its greys stay black ink."""
    from PIL import Image

    if image.mode == "L" and not any(ground[:3]):
        under = Image.new("L", image.size, round(255 * (1 - ground[3])))
    else:
        under = Image.new("CMYK", image.size, tuple(round(255 * ink) for ink in ground))
    return Image.composite(image.convert(under.mode), under, opacity)


def most_ink(image: "Image") -> float:
    """The most that any pixel of a CMYK image has of all four inks together; 1 is 100%."""
    from PIL.ImageMath import lambda_eval

    bands: dict[str, Any] = dict(zip("cmyk", image.split(), strict=True))
    total = lambda_eval(lambda v: v["c"] + v["m"] + v["y"] + v["k"], **bands)
    return float(total.getextrema()[1]) / 255


def ink_limited(image: "Image", limit: float) -> "Image":
    """Where there is too much ink, black stands in for the other three; then they are thinned."""
    from PIL import Image
    from PIL.ImageMath import lambda_eval

    most = int(255 * limit)

    def limited(v: dict[str, Any]) -> list[Any]:
        least, greatest, cyan, magenta, yellow, black = (v[n] for n in ("min", "max", *"cmyk"))
        excess = greatest(cyan + magenta + yellow + black - most, 0)
        grey = least(least(least(cyan, magenta), yellow), least(excess / 2, black * -1 + 255))
        black += grey
        inks = [ink - grey for ink in (cyan, magenta, yellow)]
        total = greatest(inks[0] + inks[1] + inks[2], 1)
        allowed = least(total, black * -1 + most)
        return [ink.im.convert("L") for ink in (*(ink * allowed / total for ink in inks), black)]

    bands: dict[str, Any] = dict(zip("cmyk", image.split(), strict=True))
    return Image.merge("CMYK", lambda_eval(limited, **bands))
