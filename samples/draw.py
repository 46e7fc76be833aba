"""Draw the picture round's pictures: python samples/draw.py"""

import itertools
import math
import random
from functools import partial
from pathlib import Path

from PIL import Image, ImageChops, ImageDraw, ImageFilter, ImageFont

FOLDER = Path(__file__).parent / "pictures"
WIDTH, HEIGHT, FINE = 900, 600, 3  # drawn FINE times as large, then reduced
NIGHT, CREAM, GOLD, CORAL, TEAL = "#14213d", "#fbf3df", "#e9b44c", "#e2614b", "#2a9d9a"
GOLDEN = (1 + math.sqrt(5)) / 2


class Canvas:
    """The origin is the middle, y grows upwards, and the picture is 3 wide and 2 high."""

    def __init__(self, ground):
        self.image = Image.new("RGB", (WIDTH * FINE, HEIGHT * FINE), ground)
        self.pen, self.unit = ImageDraw.Draw(self.image), HEIGHT * FINE / 2

    def at(self, x, y):
        return (x + 1.5) * self.unit, (1 - y) * self.unit

    def fill(self, points, colour):
        self.pen.polygon([self.at(*point) for point in points], colour)

    def disc(self, x, y, radius, colour):
        self.pen.circle(self.at(x, y), radius * self.unit, colour)

    def line(self, points, colour, weight, rounded=True):
        self.pen.line([self.at(*point) for point in points], colour, round(weight * self.unit))
        for point in points if rounded else ():
            self.disc(*point, weight / 2, colour)

    def write(self, text, x, y, colour):
        font = ImageFont.load_default(0.24 * self.unit)
        self.pen.text(self.at(x, y), text, colour, font, "mm", stroke_width=3)


def shade(colour, light):
    return tuple(min(255, round(part * light)) for part in bytes.fromhex(colour[1:]))


def arc(x, y, radius, start=0, end=math.tau):
    angles = (start + (end - start) * n / 120 for n in range(121))
    return [(x + radius * math.cos(a), y + radius * math.sin(a)) for a in angles]


def turned(point, tilt, spin):
    x, y, z = point
    x, z = x * math.cos(spin) + z * math.sin(spin), z * math.cos(spin) - x * math.sin(spin)
    return x, y * math.cos(tilt) - z * math.sin(tilt), y * math.sin(tilt) + z * math.cos(tilt)


# Flags


def seychelles():
    canvas = Canvas("#007a3d")
    edges = [(1.5, -1 / 3), (1.5, 1 / 3), (0.5, 1), (-0.5, 1)]
    for edge, colour in zip(edges, ("#ffffff", "#d62828", "#fcd856", "#003f87"), strict=True):
        canvas.fill([(-1.5, -1), edge, (edge[0], 1), (-1.5, 1)], colour)
    return canvas


def jamaica():
    canvas = Canvas("#009b3a")
    for side in (-1, 1):
        canvas.fill([(0, 0), (1.5 * side, 1), (1.5 * side, -1)], "#111111")
    for side in (-1, 1):
        canvas.line([(-3, -2 * side), (3, 2 * side)], "#fed100", 1 / 3)
    return canvas


def iceland():
    canvas = Canvas("#02529c")
    for colour, weight in (("#ffffff", 4 / 9), ("#dc1e35", 2 / 9)):
        canvas.line([(-2, 0), (2, 0)], colour, weight)
        canvas.line([(-0.5, -2), (-0.5, 2)], colour, weight)
    return canvas


def czechia():
    canvas = Canvas("#ffffff")
    canvas.fill([(-1.5, 0), (1.5, 0), (1.5, -1), (-1.5, -1)], "#d7141a")
    canvas.fill([(-1.5, 1), (0, 0), (-1.5, -1)], "#11457e")
    canvas.pen.rectangle((0, 0, *canvas.image.size), None, "#999999", 12)
    return canvas


def tanzania():
    canvas = Canvas("#1eb53a")
    canvas.fill([(-1.5, -1), (1.5, 1), (1.5, -1)], "#00a3dd")
    for colour, weight in (("#fcd116", 0.79), ("#111111", 0.54)):
        canvas.line([(-3, -2), (3, 2)], colour, weight)
    return canvas


# The night sky. A star is its right ascension in hours, its declination and its magnitude, and a
# path lists stars to join.

SKIES = {
    "orion": (
        "5.919 7.41 .5, 5.586 9.93 3.4, 5.419 6.35 1.6, 5.533 -.3 2.2, 5.242 -8.2 .1,"
        "5.796 -9.67 2.1, 5.679 -1.94 1.8, 5.604 -1.2 1.7, 5.59 -5.91 2.8",
        "01234560 376",
    ),
    "cassiopeia": (
        ".153 59.15 2.3, .675 56.54 2.2, .945 60.72 2.4, 1.43 60.24 2.7, 1.907 63.67 3.4",
        "01234",
    ),
    "plough": (
        "11.062 61.75 1.8, 11.031 56.38 2.4, 11.897 53.69 2.4, 12.257 57.03 3.3, 12.9 55.96 1.8,"
        "13.399 54.93 2.2, 13.792 49.31 1.9",
        "30123456",
    ),
    "crux": (
        "12.443 -63.1 .8, 12.519 -57.11 1.6, 12.795 -59.69 1.3, 12.252 -58.75 2.8,12.356 -60.4 3.6",
        "01 23",
    ),
}


def sky(name, joined=False):
    listed, paths = SKIES[name]
    stars = [tuple(map(float, star.split())) for star in listed.split(",")]
    hour, height = (sum(star[n] for star in stars) / len(stars) for n in (0, 1))
    directions = (
        turned((0, math.sin(up), math.cos(up)), math.radians(height), (hour - h) * math.tau / 24)
        for h, declination, _ in stars
        for up in [math.radians(declination)]
    )
    xs, ys = zip(*((x / z, y / z) for x, y, z in directions), strict=True)
    scale = min(2.3 / (max(xs) - min(xs)), 1.6 / (max(ys) - min(ys)))
    middle = [(max(values) + min(values)) / 2 for values in (xs, ys)]
    spots = [
        ((x - middle[0]) * scale, (y - middle[1]) * scale) for x, y in zip(xs, ys, strict=True)
    ]
    canvas, glow, dice = Canvas(NIGHT), Canvas("black"), random.Random(name)
    for _ in range(140):
        faint = dice.uniform(0.003, 0.008)
        canvas.disc(dice.uniform(-1.5, 1.5), dice.uniform(-1, 1), faint, "#7f8fb8")
    for path in paths.split() if joined else ():
        canvas.line([spots[int(star)] for star in path], GOLD, 0.016)
    for spot, (_, _, magnitude) in zip(spots, stars, strict=True):
        glow.disc(*spot, 0.1 - 0.014 * magnitude, "#6f8fd8")
        canvas.disc(*spot, 0.056 - 0.009 * magnitude, "#ffffff")
    canvas.image = ImageChops.screen(canvas.image, glow.image.filter(ImageFilter.GaussianBlur(45)))
    return canvas


# Shapes


def ropes(loops, weight):
    """Closed curves, each with its colour. At a crossing, one is well above 0 and one below."""
    points = [(*curve(math.tau * n / 900), colour) for curve, colour in loops for n in range(900)]
    whole, raised, mask = Canvas(CREAM), Canvas(CREAM), Canvas("black")
    layers = [(1.16, NIGHT, 1), *((1 - n / 9, None, 0.72 + n * 0.06) for n in range(8))]
    for (share, edge, light), (x, y, z, colour) in itertools.product(layers, points):
        for canvas in (whole, raised) if z > -0.1 else (whole,):
            canvas.disc(x, y, weight * share / 2, shade(edge or colour, light))
        if edge and z > 0.35:
            mask.disc(x, y, weight * share / 2, "white")
    whole.image.paste(raised.image, mask=mask.image.convert("L"))
    return whole


def trefoil():
    def curve(t):
        x, y = math.sin(t) + 2 * math.sin(2 * t), math.cos(t) - 2 * math.cos(2 * t)
        return 0.28 * x, -0.28 * y - 0.13, math.sin(3 * t)

    return ropes([(curve, CORAL)], 0.22)


def borromean():
    def ring(turn, t):
        x = 0.32 * math.sin(turn) + 0.54 * math.sin(turn + t)
        y = 0.32 * math.cos(turn) + 0.54 * math.cos(turn + t)
        return x, y - 0.08, math.sin(3 * t)

    colours = enumerate((CORAL, GOLD, TEAL))
    return ropes([(partial(ring, n * math.tau / 3), colour) for n, colour in colours], 0.13)


def dodecahedron():
    signs = list(itertools.product((-1, 1), repeat=2))

    def cycled(a, b):
        return [(0, s * a, t * b, 0, s * a)[n : n + 3] for s, t in signs for n in range(3)]

    corners = [*itertools.product((-1, 1), repeat=3), *cycled(1 / GOLDEN, GOLDEN)]
    corners = [turned([part / 2 for part in corner], 0.3, 0.45) for corner in corners]
    canvas = Canvas(CREAM)
    for normal in (turned(face, 0.3, 0.45) for face in cycled(GOLDEN, 1)):
        if normal[2] > 0:
            face = [c[:2] for c in sorted(corners, key=partial(math.dist, normal))[:5]]
            x, y = (sum(values) / 5 for values in zip(*face, strict=True))
            face.sort(key=lambda corner, x=x, y=y: math.atan2(corner[1] - y, corner[0] - x))
            canvas.fill(face, shade(TEAL, 0.9 + 0.13 * (normal[1] - normal[0] + normal[2] / 2)))
            canvas.line([*face, face[0]], NIGHT, 0.02)
    return canvas


def sierpinski():
    canvas = Canvas(NIGHT)

    def draw(corners, depth, colour):
        if not depth:
            return canvas.fill(corners, colour)
        for (x, y), own in zip(corners, (GOLD, CORAL, "#4cc3bf"), strict=True):
            draw([((x + a) / 2, (y + b) / 2) for a, b in corners], depth - 1, colour or own)

    draw([(0, 0.86), (-0.99, -0.86), (0.99, -0.86)], 5, "")
    return canvas


def moebius():
    def point(u, v):
        reach = 1.02 + v * math.sin(u / 2)
        return turned((reach * math.sin(u), v * math.cos(u / 2), -reach * math.cos(u)), 0.62, 2.6)

    canvas, steps, patches = Canvas(CREAM), 360, []
    for n, m in itertools.product(range(steps), range(-12, 12)):
        places = ((n, m), (n + 1.3, m), (n + 1.3, m + 1), (n, m + 1))
        a, b, _, d = patch = [point(math.tau * u / steps, v / 40) for u, v in places]
        facing = (b[0] - a[0]) * (d[1] - a[1]) - (b[1] - a[1]) * (d[0] - a[0])
        light = 0.66 + 0.4 * abs(facing) / math.dist(a, b) / math.dist(a, d) + 0.06 * a[2]
        patches.append((a[2], patch, shade(NIGHT if m in (-12, 11) else GOLD, light)))
    for _, patch, colour in sorted(patches):
        canvas.fill([(x, y + 0.05) for x, y, _ in patch], colour)
    return canvas


# Geometry


def outlined(canvas, points, colour):
    canvas.fill(points, colour)
    canvas.line([*points, points[0]], NIGHT, 0.025)


def square(x, y, width, height):
    return [(x, y), (x + width, y), (x + width, y + height), (x, y + height)]


def triangle():
    canvas = Canvas(CREAM)
    outlined(canvas, [(-1.05, -0.42), (1.35, -0.42), (-1.05, 0.58)], GOLD)
    outlined(canvas, square(-1.05, -0.42, 0.17, 0.17), CREAM)
    for label in (("5", -1.24, 0.08), ("12", 0.1, -0.63), ("c", 0.22, 0.28)):
        canvas.write(*label, NIGHT)
    return canvas


def circle():
    canvas = Canvas(CREAM)
    outlined(canvas, square(-0.82, -0.82, 1.64, 1.64), GOLD)
    outlined(canvas, arc(0, 0, 0.82), TEAL)
    return canvas


def semicircle():
    canvas, left, right = Canvas(CREAM), (-1.25, -0.62), (1.25, -0.62)
    top = (1.25 * math.cos(2.1), 1.25 * math.sin(2.1) - 0.62)
    outlined(canvas, arc(0, -0.62, 1.25, 0, math.pi), TEAL)
    outlined(canvas, [left, top, right], GOLD)
    start, end = (math.atan2(y - top[1], x - top[0]) for x, y in (left, right))
    outlined(canvas, [top, *arc(*top, 0.42, start, end)], CREAM)
    canvas.write("x", top[0] + 0.06, top[1] - 0.22, NIGHT)
    canvas.disc(0, -0.62, 0.035, NIGHT)
    return canvas


def halves():
    canvas, x, y, side = Canvas(CREAM), -0.82, -0.82, 1.64
    colours = itertools.cycle((TEAL, GOLD, CORAL))
    for _ in range(6):
        outlined(canvas, square(x, y, side / 2, side), next(colours))
        outlined(canvas, square(x + side / 2, y, side / 2, side / 2), next(colours))
        x, y, side = x + side / 2, y + side / 2, side / 2
    return canvas


DRAWINGS = {
    **{flag.__name__: flag for flag in (seychelles, jamaica, iceland, czechia, tanzania)},
    **{name: partial(sky, name) for name in SKIES},
    **{f"{name}-joined": partial(sky, name, joined=True) for name in SKIES},
    **{shape.__name__: shape for shape in (trefoil, borromean, dodecahedron, sierpinski, moebius)},
    **{figure.__name__: figure for figure in (triangle, circle, semicircle, halves)},
}


def picture(name):
    """With few colours, so that the file is small."""
    return DRAWINGS[name]().image.reduce(FINE).quantize(128, dither=Image.Dither.NONE)


if __name__ == "__main__":
    FOLDER.mkdir(exist_ok=True)
    for drawing in DRAWINGS:
        picture(drawing).save(FOLDER / f"{drawing}.png", optimize=True)
    print(f"Wrote {len(DRAWINGS)} pictures")
