"""What is printed on each panel of a box. Each is drawn upright, from its top left corner."""

from collections.abc import Callable, Mapping
from itertools import product
from typing import Any, NamedTuple

from cardsmith.games.model import Group
from cardsmith.press.box.decor import chips, crest, frame, key, logo, notice, patterned, radiant
from cardsmith.press.box.facts import ICONS, at_a_glance
from cardsmith.press.box.miniature import miniature
from cardsmith.press.box.nets import NOTCH, TAB
from cardsmith.press.box.stacks import lid_depth
from cardsmith.press.box.theme import SMALLEST, Theme
from cardsmith.press.icons import icon
from cardsmith.press.ornament import burst, divider, plaque
from cardsmith.press.paper import MM, Size
from cardsmith.press.shapes import Box, Layer, Rect, Shape, around
from cardsmith.press.type.text import Paragraph, PlacedText, centred_on

_DEEP_WALL = 25 * MM
_SHADOWED_FROM = 18  # points
_KEY = 3  # how much the key is wanted on the back; its names outlast the rows below that


class BoxName(NamedTuple):
    """What tells one box of a set from the others: its `number` in words, and its cards.

    `left_out` collects what its panels have no room for.
    """

    number: str
    cards: Mapping[str, int]
    left_out: set[str]


def front(theme: Theme, size: Size, label: BoxName) -> list[Shape]:
    """The crest or logo and the chips rise over the title; players, age and time lie under it."""
    unit = min(size.width / 66, size.height / 84)
    box = Box(0, 0, *size).inset(max(2.5 * MM, 3 * unit))
    x, high = box.centre[0], box.height
    lying = size.width > 1.3 * size.height
    most = (17 if lying else 14) * unit
    needed = theme.figures(theme.game.title, 0, 0, most, theme.deep).width + 16 * unit
    wide = min(box.width - 7 * unit, max(78 * unit, needed))
    plate = Box(
        x - wide / 2, box.y + (0.49 - 0.06 * lying) * high, wide, (0.29 + 0.06 * lying) * high
    )
    inner = Box(plate.x + 3 * unit, plate.y + 2 * unit, wide - 6 * unit, plate.height - 4 * unit)
    name = inner._replace(height=0.74 * inner.height)
    title = theme.if_it_fits(theme.game.title, name, most, theme.deep, display=True)
    if not title:  # it needs the whole panel
        label.left_out.update(("tagline", "facts"))
        return [
            *frame(theme, box, 3 * unit, theme.paper),
            theme.title(box.inset(MM), 14, theme.deep),
        ]
    level, radius = box.y + (0.235 if lying else 0.305) * high, (0.175 if lying else 0.15) * high
    groups, chip = theme.game.groups, 4.3 * unit * min(1, 6.5 / max(1, len(theme.game.groups)))
    shapes: list[Shape] = [radiant(theme, box, x, level, 3 * unit, 9 * unit)]
    reach = min(0.36 * box.width, 26 * unit)  # of the arc of chips, to each side
    radius *= 1 if groups or lying else 1.15
    radius = min(radius, reach - 1.2 * chip if groups else 0.42 * box.width)
    spot = Box(x - 1.1 * radius, level - 0.75 * radius, 2.2 * radius, 1.5 * radius)
    shapes += logo(theme, spot) or crest(theme, x, level, radius)
    if groups and lying:
        shapes += _beside(theme, x, level, radius + 3 * unit, box.width / 2 - 6 * unit, 1.5 * chip)
    elif chip >= 1.8 * MM:
        for index, group in enumerate(groups):
            turns = (index - (len(groups) - 1) / 2) * min(0.115, 0.5 / max(1, len(groups) - 1))
            across, down = around(0, 0, 1, turns)
            at = x + across * reach, level + down * 0.215 * high
            shapes += theme.chip(group, *at, chip)
    below = Box(inner.x, name.bottom, inner.width, inner.height - name.height)
    tagline = theme.if_it_fits(_tagline(theme), below, 3 * unit, theme.accent, bold=False)
    foot = Box(plate.x, plate.bottom + 2.5 * unit, wide, box.bottom - plate.bottom - 5.5 * unit)
    shapes += [*frame(theme, plate, 2.4 * unit, theme.paper), *filter(None, [tagline])]
    facts = _glance(theme, foot, unit)
    label.left_out.update(["tagline"] * (not tagline), ["facts"] * (not facts))
    return shapes + _wordmark(theme, title, name) + facts


def _wordmark(theme: Theme, title: PlacedText, box: Box) -> list[Shape]:
    """A title of one line grows to fill its box, and in the look with rays it casts a shadow.

    Shaped scripts stay as they were fitted, since their marks reach far above and below.
    """
    if not title.width or any(run.glyphs for line in title.lines for run in line.runs):
        return [title]
    if len(title.lines) == 1:
        accented = not all(run.text.isascii() for run in title.lines[0].runs)
        tallest = (0.76 if accented else 0.9) * box.height
        size = min(0.95 * title.size * box.width / title.width, tallest)
        title = centred_on(title._replace(size=max(size, title.size)), box.centre[1])
    if not theme.radiant or title.size < _SHADOWED_FROM:
        return [title]
    drop = title.size / 26
    return [miniature([title._replace(colour=theme.trim)], drop, drop, 1), title]


def _beside(theme: Theme, x: float, y: float, near: float, far: float, most: float) -> list[Shape]:
    """The chips in a row, half of them on each side of the crest."""
    groups = theme.game.groups
    half = (len(groups) + 1) // 2
    radius = min(most, (far - near) / half / 2.4)
    places = [near + (2.4 * n + 1.2) * radius for n in range(half)]
    spots = zip(groups, [*(-at for at in places[::-1]), *places], strict=False)
    return [shape for group, at in spots for shape in theme.chip(group, x + at, y, radius)]


def _tagline(theme: Theme) -> str:
    game = theme.game
    own = "bands" if game.has_bands else "categories"
    return theme.say(f"box.tagline_{game.rules if theme.is_original or not game.groups else own}")


def _glance(theme: Theme, box: Box, unit: float) -> list[Shape]:
    """Players, age and time, each under its icon. A quiz has the number of its questions."""
    facts = [(n, t) for n, t in zip(ICONS, at_a_glance(theme), strict=True) if t]
    if len(facts) < 3:
        facts.append(("layers", _count(theme, "questions", theme.contents.total)))
    step = min(box.width / len(facts), 22 * unit)
    band = Box(box.centre[0] - step * len(facts) / 2, box.y, step * len(facts), box.height)
    shapes: list[Shape] = []
    if not theme.solid:
        shapes.append(plaque(theme.style.motif, band, 1.5 * unit, theme.paper, theme.trim, 0.4))
    ink = theme.trim if theme.dark and theme.solid else theme.deep
    words, tall = theme.bright if theme.solid else theme.deep, min(0.38 * box.height, 0.5 * step)
    for index, (name, text) in enumerate(facts):
        room = Box(
            band.x + index * step + unit,
            box.y + 0.56 * box.height,
            step - 2 * unit,
            0.38 * box.height,
        )
        if not (line := theme.if_it_fits(text, room, 2.9 * unit, words)):
            return []
        shapes += [
            icon(name, room.centre[0], box.y + 0.33 * box.height, tall, ink),
            line,
        ]
    return shapes


def _count(theme: Theme, what: str, cards: int) -> str:
    each = theme.game.questions_per_card if what == "questions" else 1
    return theme.say(f"contents.{what}", count=cards * each)


def back(theme: Theme, size: Size, label: BoxName, notch: float = 0) -> list[Shape]:
    """How the game goes and what the box holds, as far as there is room, over the small print."""
    unit = min(size.width / 66, size.height / 84)
    whole = Box(0, 0, *size).inset(max(2.5 * MM, 3 * unit))
    wide = min(whole.width, 110 * unit)
    top = max(whole.y, notch + 1.5 * MM)
    plate = Box(whole.centre[0] - wide / 2, top, wide, whole.bottom - top)
    room = plate.inset(3 * unit)
    shapes = frame(theme, plate, 3 * unit, theme.paper)
    if wide < whole.width - 20 * unit:
        shapes = [*patterned(theme, whole, 16 * unit, plate), *shapes]
    if text := theme.style.copyright:
        high = Paragraph(theme.fonts, text).wrap(room.width, SMALLEST, 1.15).height + 1
        shapes += notice(
            theme, room._replace(y=room.bottom - high, height=high), theme.style.muted, 6
        )
        room = room._replace(height=room.height - high - unit)
    if theme.style.logo:
        shapes += logo(theme, room._replace(y=room.bottom - 9 * unit, height=9 * unit))
        room = room._replace(height=room.height - 10 * unit)
    # The least wanted rows give way until the rest are all legible.
    tries = [*product(range(1, _KEY + 1), ("columns", "list")), *product(range(1, 7), ("chips",))]
    for least, form in product(range(1, 7), ("any",)) if theme.style.classic else tries:
        lost = set[str]()
        rows = _rows(theme, label._replace(left_out=lost), unit, form)
        kept = [row for row in rows if row[0] >= least]
        y, drawn = room.y, []
        share = min(1.35 * unit, room.height / sum(high for _, high, _, _ in kept))
        y += (room.height - share * sum(high for _, high, _, _ in kept)) / 2
        for _, high, draw, _ in kept:
            drawn.append(draw(Box(room.x, y, room.width, high * share)))
            y += high * share
        if None not in drawn:
            label.left_out.update(lost, (name for rank, _, _, name in rows if rank < least))
            return shapes + [shape for row in drawn for shape in row or ()]
    label.left_out.update(name for _, _, _, name in rows)
    return shapes


_Row = tuple[int, float, Callable[[Box], list[Shape] | None], str]
"""How much a row is wanted, its share of the height, what draws it, and what to call it."""


def _rows(theme: Theme, label: BoxName, unit: float, form: str) -> list[_Row]:
    """`form` is that of the key: names in `columns` or in one `list`, only `chips`, or `any`."""
    game, cards = theme.game, sum(label.cards.values())

    def words(
        text: str, size: float, colour: str = "", **how: Any
    ) -> Callable[[Box], list[Shape] | None]:
        options: dict[str, Any] = {"bold": False} | how
        return lambda box: (
            (t := theme.if_it_fits(text, box, size * unit, colour, **options)) and [t]
        )

    def rule(box: Box) -> list[Shape]:
        x, y = box.centre
        return [divider(theme.style.motif, x - 20 * unit, x + 20 * unit, y, 2.6 * unit, theme.trim)]

    def heading(box: Box) -> list[Shape] | None:
        line = theme.caption(
            label.number or theme.say("contents.heading"), box, 3 * unit, theme.accent
        )
        return line and [line]

    def keyed(box: Box) -> list[Shape] | None:
        counts = label.cards if game.has_bands else None
        if form in ("columns", "list"):
            return key(theme, box, max(SMALLEST, 3 * unit), counts, 1 if form == "list" else 0)
        if form == "any" and (named := key(theme, box, 3 * unit, counts)):
            return named
        label.left_out.add("key")
        return chips(theme, box, 4 * unit) or ([] if form == "any" else None)

    held = [_count(theme, "cards", cards)]
    held += [_count(theme, "questions", cards)] * (game.questions_per_card > 1)
    rows: list[_Row] = [
        (4, 9, words(game.title, 6.5, theme.deep, bold=True, display=True), ""),
        (2, 16, words(theme.say(f"box.blurb_{game.rules}"), 3.1), "blurb"),
        (2, 5, rule, ""),
        (5, 5, heading, "number" if label.number else ""),
        (6, 5, words(" · ".join(held), 3.4, bold=True), "count"),
    ]
    if game.groups:
        needs = theme.say(f"box.played_with_{game.rules}", die=game.die)
        rows += [
            (_KEY, (6 if form == "list" else 3) * len(game.groups) + 3, keyed, "key"),
            (1, 8, words(needs, 2.6, theme.style.muted), "needs"),
        ]
    else:
        rows.insert(0, (1, 24, lambda box: crest(theme, *box.centre, 0.45 * box.height), ""))
    return rows


def strip(theme: Theme, size: Size, text: str, note: str = "", title: bool = True) -> list[Shape]:
    """A low panel: words in a frame, with a `note` under them, or chips at their sides."""
    box = Box(0, 0, *size).inset(min(2.5 * MM, size.height / 7))
    corner, shapes = min(2.5 * MM, box.height / 6), list[Shape]()
    if size.height >= 12 * MM:
        if theme.radiant and size.height >= _DEEP_WALL:
            shapes.append(radiant(theme, box, *box.centre, corner, 0))
        else:
            shapes += frame(theme, box, corner, None if theme.solid else theme.paper)
        box = box.inset(0.7 * corner)
    ink = theme.bright if theme.solid else theme.deep
    if box.height >= 18 * MM or (note and box.height >= 9 * MM):
        high = min(0.32 * box.height, 11 * MM)
        under = Box(box.x + corner, box.centre[1] + 0.55 * high, box.width - 2 * corner, high * 0.9)
        extra = (
            [*filter(None, [theme.caption(note, under, 9, ink)])]
            if note
            else chips(theme, under, 4 * MM)
        )
        shapes += extra
        if extra:
            box = Box(box.x, under.y - 2.05 * high, box.width, 2 * high)
    room = Box(box.x + corner, box.y, box.width - 2 * corner, box.height)
    most = min(0.62 * box.height, 44 if title else 11)
    if not (line := theme.if_it_fits(text, room, most, ink, display=True)):
        return shapes
    (x, y), mark = box.centre, min(3.2 * MM, box.height / 3)
    near, far = line.width / 2 + 3 * MM, room.width / 2 - 1.5 * MM
    if far - near > 3 * mark:
        for left, right in ((x - far, x - near), (x + near, x + far)):
            shapes.append(divider(theme.style.motif, left, right, y, mark, theme.trim))
    return [*shapes, line]


def tray_wall(theme: Theme, size: Size, text: str) -> list[Shape]:
    """Patterned, with a plate in the part that shows below the lid: for words, or the chips."""
    box = Box(0, 0, *size).inset(min(2.5 * MM, size.height / 7))
    shapes = patterned(theme, box, 18 * MM)
    shapes += [Rect(*box, None, theme.trim, 0.8)] * (not theme.style.ink_saving)
    shown = size.height - lid_depth(size.height) or size.height
    wide, high = min(box.width - 8 * MM, 76 * MM), min(17 * MM, 0.55 * shown)
    plate = Box(box.centre[0] - wide / 2, size.height - (shown + high) / 2, wide, high)
    room = plate.inset(high / 6)
    words = theme.if_it_fits(text, room, 12, theme.deep, display=True) if text else None
    drawn = [words] if words else chips(theme, room, 5 * MM)
    return [*shapes, *frame(theme, plate, high / 7, theme.paper), *drawn] if drawn else shapes


def panel(theme: Theme, role: str, size: Size, label: BoxName) -> list[Shape]:
    """The artwork of a leaf of a net, to go over the ground."""
    title, cards = theme.game.title, _count(theme, "cards", sum(label.cards.values()))
    match role:
        case "front" | "lid":
            return front(theme, size, label)
        case "back" | "tray":
            return back(theme, size, label, NOTCH * (role == "back"))
        case "side":  # read downwards, like a book's spine
            return [Layer(strip(theme, size.turned, title), size.width, 0, 90)]
        case "top":
            return strip(theme, size, title, label.number)
        case "lid-wall":
            return strip(theme, size, title)
        case "lid-end":
            return strip(theme, size._replace(height=size.height - NOTCH + MM), title, label.number)
        case "bottom":
            return strip(theme, size, cards, title=False)
        case "tray-wall":
            return tray_wall(theme, size, "" if theme.game.groups else title)
        case "tray-end":
            bands = [theme.game.by_key[band].label for band in label.cards if band]
            return tray_wall(theme, size, " · ".join(bands) if label.number and bands else cards)
    return []


def divider_face(theme: Theme, band: Group, size: Size, start: float, end: float) -> list[Shape]:
    """To go over the band's colour. The tab lies between these shares of the width."""
    tab, ink = Box(start * size.width, 0, (end - start) * size.width, TAB), theme.on(band.colour)
    x, y = tab.centre
    rolls = theme.mark(band.roll_range, x + 2.4 * MM, y, 10, ink, tab.width - 8.4 * MM)
    both = rolls.size >= SMALLEST
    shapes = theme.chip(band, x - both * (rolls.width / 2 + 0.4 * MM), y, 2.2 * MM, on_panel=True)
    unit = min(size.width, size.height - TAB) / 64
    box = Box(0, TAB, size.width, size.height - TAB).inset(4 * unit)
    x, y = box.centre
    name = Box(box.x + 3 * unit, y + 4 * unit, box.width - 6 * unit, 11 * unit)
    return [
        *shapes,
        *[rolls] * both,
        *frame(theme, box, 3 * unit, theme.paper),
        burst(theme.style.motif, x, y - 11 * unit, 9.5 * unit, 14 * unit, theme.trim),
        *theme.chip(band, x, y - 11 * unit, 8.5 * unit),
        *filter(None, [theme.caption(band.label, name, 7 * unit, theme.style.ink)]),
        theme.mark(band.roll_range, x, y + 19.5 * unit, max(SMALLEST, 7 * unit), theme.style.ink),
    ]
