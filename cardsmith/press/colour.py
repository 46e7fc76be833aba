"""Colours, written `#rrggbb`."""

WHITE = "#ffffff"
BLACK = "#000000"


def rgb(colour: str) -> tuple[float, float, float]:
    red, green, blue = bytes.fromhex(colour[1:])
    return red / 255, green / 255, blue / 255


def cmyk(colour: str) -> tuple[float, float, float, float]:
    """Process inks. A grey is black ink alone, and a near black is solid, so type stays sharp."""
    red, green, blue = rgb(colour)
    lightest = max(red, green, blue)
    if lightest - min(red, green, blue) < 0.08:
        if lightest < 0.25:
            return 0, 0, 0, 1
        if lightest < 0.85:
            return 0, 0, 0, 1 - (red + green + blue) / 3
    return 1 - red / lightest, 1 - green / lightest, 1 - blue / lightest, 1 - lightest


def mix(colour: str, other: str, share: float) -> str:
    """`share` of the way from one colour to the other."""
    channels = (a + (b - a) * share for a, b in zip(rgb(colour), rgb(other), strict=True))
    return "#" + bytes(round(255 * channel) for channel in channels).hex()


def tint(colour: str, strength: float) -> str:
    """The colour thinned with white; a strength of 1 leaves it as it is."""
    return mix(WHITE, colour, strength)


def luminance(colour: str) -> float:
    """Relative luminance, as WCAG defines it."""
    red, green, blue = (
        c / 12.92 if c <= 0.04045 else ((c + 0.055) / 1.055) ** 2.4 for c in rgb(colour)
    )
    return 0.2126 * red + 0.7152 * green + 0.0722 * blue


def contrast(one: str, other: str) -> float:
    darker, lighter = sorted((luminance(one), luminance(other)))
    return (lighter + 0.05) / (darker + 0.05)


def readable_on(ground: str, dark: str = BLACK) -> str:
    """The colour for bold type on this ground: white where that is clear enough, else `dark`."""
    return WHITE if contrast(ground, WHITE) >= min(3.5, contrast(ground, dark)) else dark
