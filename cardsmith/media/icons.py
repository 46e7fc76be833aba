"""The outlines of the Lucide icons, which are round strokes on a grid of 24."""

import math
import re
import struct
import zlib
from collections.abc import Iterator
from functools import cache
from importlib.util import find_spec
from io import BytesIO
from pathlib import Path
from zipfile import ZIP_DEFLATED, ZipFile

from cardsmith.words.catalogue import sentence
from cardsmith.words.phrases import closest

GRID = 24
Step = tuple[complex, ...]
"""A point to go to, or a cubic curve's three points. An empty step lifts the pen."""

_HEADER = struct.Struct("<4s4xH16xHH")  # before each file in a zip
_NUMBER = re.compile(r"[-+]?(?:\d+\.?\d*|\.\d+)(?:e-?\d+)?")
_COUNTS = {"m": 2, "l": 2, "h": 1, "v": 1, "c": 6, "s": 4, "q": 4, "t": 2, "a": 7}


@cache
def _archive() -> bytes:
    spec = find_spec("lucide")
    assert spec and spec.origin
    return Path(spec.origin).with_name("lucide.zip").read_bytes()


def icon_names() -> list[str]:
    return [name.removesuffix(".svg") for name in ZipFile(BytesIO(_archive())).namelist()]


def _svg(name: str) -> str:
    """Listing the whole archive takes longer than drawing a deck's icons, so go straight to one."""
    data, file = _archive(), f"{name}.svg".encode()
    at = _HEADER.size - 1
    while (at := data.find(file, at + 1)) > 0:
        mark, method, named, extra = _HEADER.unpack_from(data, at - _HEADER.size)
        if (mark, method, named) == (b"PK\3\4", ZIP_DEFLATED, len(file)):
            packed = memoryview(data)[at + named + extra :]
            return zlib.decompressobj(-zlib.MAX_WBITS).decompress(packed).decode()
    return ZipFile(BytesIO(data)).read(file.decode()).decode()


def icon_problem(name: str) -> str:
    """Why this is no icon's name, to go on from a file's name and a key; or nothing."""
    if name in (names := icon_names()):
        return ""
    typed = "-".join(name.lower().split())
    near = [known for known in names if typed in (known, *known.split("-"))]
    near = sorted(near, key=len)[:4] or [known for known in [closest(typed, names)] if known]
    return sentence("styles.unknown_icon", name=name, near=[f'"{known}"' for known in near])


@cache
def strokes(name: str) -> tuple[Step, ...]:
    svg = _svg(name)
    steps: list[Step] = []
    for tag, attributes in re.findall(r"<(\w+)([^>]*)/>", svg):
        steps += _steps(_as_path(tag, dict(re.findall(r'([\w-]+)="([^"]*)"', attributes))))
    return tuple(steps[1:])


def _as_path(tag: str, given: dict[str, str]) -> str:
    def number(*keys: str) -> float:
        return next((float(given[key]) for key in keys if key in given), 0)

    rx, ry = number("r", "rx", "ry"), number("r", "ry", "rx")
    match tag:
        case "circle" | "ellipse":
            arc = f"a{rx} {ry} 0 0 1"
            return f"M{number('cx') - rx} {number('cy')}{arc} {2 * rx} 0{arc} {-2 * rx} 0"
        case "rect":
            rx, ry = min(rx, number("width") / 2), min(ry, number("height") / 2)
            wide, high, arc = (
                number("width") - 2 * rx,
                number("height") - 2 * ry,
                f"a{rx} {ry} 0 0 1",
            )
            return (
                f"M{number('x') + rx} {number('y')}h{wide}{arc} {rx} {ry}v{high}{arc} {-rx} {ry}"
                f"h{-wide}{arc} {-rx} {-ry}v{-high}{arc} {rx} {-ry}"
            )
        case "line":
            return "M" + " ".join(given[key] for key in ("x1", "y1", "x2", "y2"))
        case "polyline" | "polygon":
            return f"M{given['points']}{'z' * (tag == 'polygon')}"
    return given["d"]


def _arguments(numbers: str, kind: str) -> Iterator[list[float]]:
    """An arc's two flags are one digit each, and need no space after them."""
    values: list[float] = []
    at = 0
    while match := _NUMBER.search(numbers, at):
        at = match.start() + 1 if kind == "a" and len(values) in (3, 4) else match.end()
        values.append(float(numbers[match.start() : at]))
        if len(values) == _COUNTS[kind]:
            yield values
            values = []


def _steps(path: str) -> Iterator[Step]:
    """An SVG path, as points and cubic curves."""
    at = start = control = 0j
    before = ""
    for letter, numbers in re.findall(r"([A-DF-Za-df-z])([^A-DF-Za-df-z]*)", path):
        if (kind := letter.lower()) == "z":
            yield (at := start,)
            continue
        for index, values in enumerate(_arguments(numbers, kind)):
            origin = at if letter == kind else 0j
            if kind in "hv":
                x, y = origin.real + values[0], origin.imag + values[0]
                points = [complex(x, at.imag) if kind == "h" else complex(at.real, y)]
            else:
                pairs = values[5:] if kind == "a" else values
                points = [origin + complex(*pairs[n : n + 2]) for n in range(0, len(pairs), 2)]
            if kind in "st":
                smooth = before in (("c", "s") if kind == "s" else ("q", "t"))
                points.insert(0, 2 * at - control if smooth else at)
            end = points[-1]
            if kind == "m" and not index:
                yield ()
                start = end
            if kind == "a" and values[0] and values[1] and end != at:
                yield from _arc(at, end, *values[:5])
            elif kind in "qt":
                yield (at + 2 * points[0]) / 3, (end + 2 * points[0]) / 3, end
            else:
                yield tuple(points)
            at, control, before = end, points[-2:][0], kind


def _arc(
    start: complex, end: complex, rx: float, ry: float, tilt: float, large: float, sweep: float
) -> Iterator[Step]:
    """Worked out where the ellipse is a circle of radius 1, in pieces of at most a right angle."""
    axis = complex(math.cos(math.radians(tilt)), math.sin(math.radians(tilt)))
    half = (end - start) / 2 / axis
    half = complex(half.real / rx, half.imag / ry)
    grow = max(1, abs(half))
    half /= grow
    depth = math.sqrt(max(0, 1 - abs(half) ** 2)) * (1 if large != sweep else -1)
    centre = 1j * half / abs(half) * depth
    first, last = -half - centre, half - centre
    way = 1 if sweep else -1
    angle = way * (way * math.atan2((last / first).imag, (last / first).real) % math.tau)
    count = math.ceil(abs(angle) / (math.pi / 2) - 1e-6) or 1
    turn = complex(math.cos(angle / count), math.sin(angle / count))
    reach = 4j / 3 * math.tan(angle / count / 4)
    for _ in range(count):
        following = first * turn
        points = (centre + p for p in (first * (1 + reach), following * (1 - reach), following))
        yield tuple(
            (start + end) / 2 + axis * grow * complex(p.real * rx, p.imag * ry) for p in points
        )
        first = following
