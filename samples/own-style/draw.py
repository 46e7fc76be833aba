"""Draws the art of the sample style: the sea by day and by night, and a lighthouse logo."""

import math
import random
from pathlib import Path

from PIL import Image, ImageDraw

HERE = Path(__file__).parent
SIZE = (825, 1125)  # a poker card with its bleed, at 300 dpi
FINE = 3  # drawn this much larger, then reduced, for smooth edges
NIGHT, SUN, PALE = "#173a45", "#f4b860", "#fdf6e9"


def landscape(sky: str, light: str, seas: list[str], stars: int) -> Image.Image:
    width, height = SIZE[0] * FINE, SIZE[1] * FINE
    picture = Image.new("RGB", (width, height), sky)
    pen, chance = ImageDraw.Draw(picture), random.Random(1)
    for _ in range(stars):
        at = chance.uniform(0, width), chance.uniform(0, height / 2)
        pen.circle(at, chance.uniform(4, 11), PALE)
    pen.circle((0.74 * width, 0.19 * height), 0.11 * width, light)
    for row, colour in enumerate(seas):
        level = height * (0.23 + 0.075 * row + 0.008 * row**2)
        crest = [
            (x, level - (40 + 9 * row) * abs(math.sin(x / (170 + 25 * row) + 2 * row)) ** 1.5)
            for x in range(0, width + 9, 8)
        ]
        crest = [(x, 2 * level - y) for x, y in crest]
        pen.polygon([*crest, (width, height), (0, height)], colour)
        pen.line(crest, PALE, 7)
    return picture.resize(SIZE, Image.Resampling.LANCZOS)


def lighthouse() -> Image.Image:
    picture = Image.new("RGBA", (600, 600))
    pen = ImageDraw.Draw(picture)
    pen.circle((300, 300), 298, NIGHT)
    for side in (-1, 1):
        pen.polygon([(300, 180), (300 + side * 235, 130), (300 + side * 275, 240)], SUN)
    pen.polygon([(260, 220), (340, 220), (380, 530), (220, 530)], PALE)
    pen.polygon([(245, 330), (355, 330), (366, 415), (234, 415)], "#d1533a")
    pen.rectangle((268, 150, 332, 220), SUN)
    pen.polygon([(245, 150), (300, 85), (355, 150)], PALE)
    return picture.resize((200, 200), Image.Resampling.LANCZOS)


if __name__ == "__main__":
    day = ["#9fd0c7", "#7fbfb8", "#5fa9a8", "#468f96", "#337580", "#245c68"]
    landscape("#fbdcae", "#ee8a4e", day, 0).quantize(48).save(HERE / "front.png", optimize=True)
    night = ["#1f4f5c", "#27606c", "#31737c", "#3f878c", "#529c9b", "#6bb0a9"]
    landscape(NIGHT, SUN, night, 110).quantize(48).save(HERE / "back.png", optimize=True)
    lighthouse().save(HERE / "logo.png", optimize=True)
