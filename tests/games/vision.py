"""Colours as colour-blind readers and greyscale printers see them."""

import math
from itertools import combinations

# Machado, Oliveira and Fernandes (2009), at full severity, for linear RGB.
VISIONS = {
    "usual": ((1, 0, 0), (0, 1, 0), (0, 0, 1)),
    "protanopia": (
        (0.152286, 1.052583, -0.204868),
        (0.114503, 0.786281, 0.099216),
        (-0.003882, -0.048116, 1.051998),
    ),
    "deuteranopia": (
        (0.367322, 0.860646, -0.227968),
        (0.280085, 0.672501, 0.047413),
        (-0.011820, 0.042940, 0.968881),
    ),
    "tritanopia": (
        (1.255528, -0.076749, -0.178779),
        (-0.078411, 0.930809, 0.147602),
        (0.004733, 0.691367, 0.303900),
    ),
}
_TO_XYZ = ((0.4339, 0.3762, 0.1899), (0.2126, 0.7152, 0.0722), (0.0177, 0.1095, 0.8728))


def _times(matrix, vector):
    return [min(1, max(0, sum(m * v for m, v in zip(row, vector, strict=True)))) for row in matrix]


def lab(colour, vision="usual"):
    """CIELAB, under D65."""
    parts = [part / 255 for part in bytes.fromhex(colour[1:])]
    linear = [p / 12.92 if p <= 0.04045 else ((p + 0.055) / 1.055) ** 2.4 for p in parts]
    xyz = _times(_TO_XYZ, _times(VISIONS[vision], linear))
    x, y, z = (t ** (1 / 3) if t > 0.008856 else 7.787 * t + 16 / 116 for t in xyz)
    return 116 * y - 16, 500 * (x - y), 200 * (y - z)


def least_difference(colours, vision):
    return min(math.dist(lab(a, vision), lab(b, vision)) for a, b in combinations(colours, 2))


def least_grey_step(colours):
    return min(abs(lab(a)[0] - lab(b)[0]) for a, b in combinations(colours, 2))
