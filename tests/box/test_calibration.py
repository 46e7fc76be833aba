"""A printer that drifts, and a person who reads its calibration sheet against the light."""

import pytest

from tests.box.reading import sheets
from tests.decks import plain_deck, save


def seen_from_behind(x, y, sheet, flip, drift):
    """Where a point on the front shows among the things on the back page.

    Turning the sheet over mirrors the point. The printer has moved the back's things by `drift`.
    """
    x, y = (sheet.width - x, y) if flip == "long" else (x, sheet.height - y)
    return x - drift[0], y - drift[1]


def read(flip, drift):
    """The numbers beside the bars that lie on the front's lines, or None if there are none."""
    front, back = sheets("calibration.pdf")
    upright, level = sorted(front.lines, key=lambda line: line.width)
    x, _ = seen_from_behind(upright.x, upright.y, front, flip, drift)
    _, y = seen_from_behind(level.x, level.y, front, flip, drift)
    across = [b for b in back.lines if round(b.height, 1) == 4 and abs(b.x - x) < 0.25]
    down = [b for b in back.lines if round(b.width, 1) == 5 and abs(b.y - y) < 0.25]
    if not across or not down:
        return None
    numbers = [word for word in back.words if word.text.lstrip("-").replace(".", "").isdigit()]
    (right,) = (n for n in numbers if abs(n.y - across[0].y) < 2 and 0 < x - n.x < 25)
    (below,) = (n for n in numbers if abs(n.x - down[0].x) < 2 and 0 < y - n.y < 25)
    return f"{right.text},{below.text}"


@pytest.mark.parametrize("flip", ["long", "short"])
@pytest.mark.parametrize(("paper", "drift"), [("a4", (2, -1.5)), ("letter", (-3.1, 0.9))])
def test_the_reading_puts_each_back_behind_its_front(cli, flip, paper, drift):
    options = ("--paper", paper, "--flip", flip)
    cli("print", "calibration", *options)
    reading = read(flip, drift)

    save(plain_deck("moot", 1))
    cli("print", "deck", *options, "-o", "true.pdf")
    cli("print", "deck", *options, "--back-offset", reading)
    wanted, printed = sheets("true.pdf")[1].chars[0], sheets("deck.pdf")[1].chars[0]
    landed = printed.x + drift[0], printed.y + drift[1]
    assert landed == pytest.approx((wanted.x, wanted.y), abs=0.25)

    cli("print", "calibration", *options, "--back-offset", reading)
    assert read(flip, drift) == "0,0"


@pytest.mark.parametrize(("asked", "done"), [("long", "short"), ("short", "long")])
def test_a_flip_on_the_wrong_edge_gives_no_reading(cli, asked, done):
    cli("print", "calibration", "--flip", asked)
    assert read(asked, (0, 0)) == "0,0"
    assert read(done, (0, 0)) is None
