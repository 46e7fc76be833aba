"""Folding a box from the cut and fold lines of its PDF alone. Lengths are millimetres."""

import io
import math
from itertools import combinations
from pathlib import Path

import pdfplumber

from cardsmith.games.polygons import area, bounds, contains, crosses_itself, edges
from tests.pictures import MM

CUT_COLOURS = {(0.55, 0.55, 0.55), (0.93, 0.0, 0.55), (0, 0, 0)}
NEAR = 0.03


def nets(path):
    """Every closed cut of the file, with the dashed lines and the letters inside it."""
    found = []
    with pdfplumber.open(io.BytesIO(Path(path).read_bytes())) as pdf:
        for page in pdf.pages:
            dashed = [_points(line) for line in page.lines if line["dash"] and line["dash"][0]]
            letters = [(c["text"], c["matrix"], page.height) for c in page.chars]
            for curve in page.curves + page.rects:
                colour = tuple(round(part, 2) for part in curve["stroking_color"] or ())
                if curve["stroke"] and colour in CUT_COLOURS and curve["linewidth"] == 0.6:
                    found.append(Net(page, tuple(dict.fromkeys(_points(curve))), dashed, letters))
    return found


def _points(item):
    return [(x / MM, y / MM) for x, y in item["pts"]]


class Net:
    """Folded through a right angle at every dashed line, printed side out."""

    def __init__(self, page, outline, dashed, letters):
        self.page, self.outline = page.page_number, outline
        self.paper = (page.width / MM, page.height / MM)
        assert not crosses_itself(outline), "flaps overlap on the sheet"
        ends = ([_vertex(outline, point) for point in line] for line in dashed)
        self.folds = [pair for pair in ends if all(pair)]
        self.faces = [outline]
        for a, b in self.folds:
            (face,) = (face for face in self.faces if a in face and b in face)
            first, last = sorted((face.index(a), face.index(b)))
            self.faces.remove(face)
            self.faces += [face[first : last + 1], face[last:] + face[: first + 1]]
        self.root = max(self.faces, key=lambda face: (len(self._hinges(face)), area(face)))
        self.places = {self.root: lambda x, y, z=0: (x, y, z)}
        self._fold_from(self.root)
        self.letters = [
            (text, face, (e / MM, (height - f) / MM), (a, -b), (c, -d))
            for text, (a, b, c, d, e, f), height in letters
            for face in self.faces
            if contains(face, (e / MM, (height - f) / MM))
        ]

    def _hinges(self, face):
        return [(a, b) for a, b in self.folds if a in face and b in face]

    def _fold_from(self, face):
        for a, b in self._hinges(face):
            (other,) = (f for f in self.faces if f != face and a in f and b in f)
            if other not in self.places:
                self.places[other] = _folded(self.places[face], a, b, other)
                self._fold_from(other)

    def solid(self, face):
        """The least and the greatest of each of a folded face's three coordinates."""
        points = [self.places[face](*point) for point in face]
        return [(min(values), max(values)) for values in zip(*points, strict=True)]

    @property
    def size(self):
        spans = zip(*map(self.solid, self.faces), strict=True)
        return [max(high for _, high in s) - min(low for low, _ in s) for s in spans]

    @property
    def panels(self):
        """The faces with four square corners. Flaps taper."""
        return [face for face in self.faces if _is_square(face)]

    def text_on(self, face):
        return "".join(text for text, on, *_ in self.letters if on == face)

    def ups(self, face):
        """The directions in which the heads of a face's letters point, once it is folded."""
        place, ups = self.places[face], set()
        for _, on, (x, y), _, (dx, dy) in self.letters:
            if on == face:
                way = [b - a for a, b in zip(place(x, y), place(x + dx, y + dy), strict=True)]
                ups.add(tuple(round(part / math.hypot(*way)) for part in way))
        return ups

    def seams(self):
        """Each panel's four edges, as pairs of corners in space, with how many panels have it."""
        seams = []
        for face in self.panels:
            left, top, right, bottom = bounds(face)
            corners = ((left, top), (right, top), (right, bottom), (left, bottom))
            for edge in edges(tuple(self.places[face](*corner) for corner in corners)):
                same = (s for s in seams if _same(s[0], edge) or _same(s[0], edge[::-1]))
                if seam := next(same, None):
                    seam[1] += 1
                else:
                    seams.append([edge, 1])
        return seams

    def clashes(self):
        """Pairs of flaps that end up in one plane, on top of each other."""
        flaps = [self.solid(face) for face in self.faces if face not in self.panels]
        shared = (
            sorted(min(a[1], b[1]) - max(a[0], b[0]) for a, b in zip(*pair, strict=True))
            for pair in combinations(flaps, 2)
        )
        return [lengths for lengths in shared if lengths[0] > -NEAR and lengths[1] > NEAR]


def _same(one, other):
    return all(math.dist(a, b) < NEAR for a, b in zip(one, other, strict=True))


def _vertex(outline, point):
    return next((vertex for vertex in outline if math.dist(vertex, point) < NEAR), None)


def _is_square(face):
    left, top, right, bottom = bounds(face)
    return all(_vertex(face, (x, y)) for x in (left, right) for y in (top, bottom))


def _folded(parent, a, b, face):
    """Where a face's points go when it turns away from the reader about its hinge."""
    axis = 0 if abs(a[0] - b[0]) < NEAR else 1
    way = math.copysign(1, sum(point[axis] - a[axis] for point in face))

    def place(x, y, z=0):
        point = [x, y]
        out, point[axis] = way * (point[axis] - a[axis]), a[axis] - way * z
        return parent(*point, out)

    return place
