"""The real card of a question while it is being typed, and how much room is left on it."""

from collections.abc import Callable, Sequence
from contextlib import closing
from dataclasses import dataclass, replace
from io import BytesIO
from itertools import zip_longest
from threading import Lock
from typing import TYPE_CHECKING, Any

from cardsmith.mend.hunks import restyled
from cardsmith.model.deck import Deck, Question, Span
from cardsmith.model.findings import Finding
from cardsmith.project.decks import OpenDeck
from cardsmith.project.desk.entries import Form, choices_meant
from cardsmith.project.project import Project

if TYPE_CHECKING:
    from cardsmith.press.cards.face import Face
    from cardsmith.press.cards.layout import CardLayout, Fitted

_WARN_WITHIN = 40  # characters
_FILLER = " and then some more of the usual short words"
_BLANK = "…"
_SIDES = ("question", "answer")


@dataclass(frozen=True)
class Preview:
    """`faces` are the front and the back as JPEGs, or none if it cannot be drawn at all.

    `room` says, for a question or an answer that is near its limit, about how many more characters
    would fit. The fields that are `over` do not fit, and are drawn cut short.
    """

    faces: tuple[bytes, ...]
    findings: tuple[Finding, ...]
    room: dict[str, int]
    over: tuple[str, ...] = ()


class Previewer:
    """Keeps the last layout and faces, which are too slow to make for each keystroke."""

    def __init__(self) -> None:
        self._lock, self._key = Lock(), object()
        self._layout: CardLayout | None = None
        self._last: dict[int, tuple[object, bytes]] = {}

    def layout(self, project: Project, deck: Deck, looks: object) -> "CardLayout":
        """`looks` changes whenever the settings or the style may have."""
        from cardsmith.press.cards.layout import CardLayout
        from cardsmith.press.cards.sizes import parse_size

        sample = deck.questions[:: max(1, len(deck.questions) // 20)]
        script = [q.question for q in sample if not q.question.isascii()]
        key = looks, deck.definition, deck.title, deck.language, script, deck.topics
        with self._lock:
            if self._layout is None or key != self._key:
                size, _ = parse_size(project.settings.size_name)
                shown = project.for_players(OpenDeck(deck)).deck
                self._layout, self._key = CardLayout(shown, *project.style_and_fonts(), size), key
            return self._layout

    def draw(self, layout: "CardLayout", side: int, face: "Face", width: int) -> bytes:
        """A keystroke mostly changes one side only."""
        with self._lock:
            key, picture = self._last.get(side, (None, b""))
            if key != (face, width):
                self._last[side] = (face, width), (picture := _drawn(layout, face, width))
            return picture


def with_texts(q: Question | None, form: Form) -> Question:
    """The question with these texts. Letters that stay keep their emphasis, as in the cell."""
    q = q or Question("", "", "")
    texts: dict[str, Any] = {"group": form.group}
    for name in ("question", "answer", "note"):
        text = getattr(form, name)
        spans = _moved(getattr(q, f"{name}_emphasis"), getattr(q, name), text)
        texts |= {name: text, f"{name}_emphasis": spans}
    marked = dict(zip(q.choices, q.choice_emphasis, strict=False))
    pairs = zip_longest(choices_meant(form, q, q.choices), q.choices, fillvalue="")
    choices = [(new, _moved(marked.get(old, ()), old, new)) for new, old in pairs if new]
    listed, emphasis = zip(*choices, strict=True) if choices else ((), ())
    return replace(q, choices=listed, choice_emphasis=emphasis * any(emphasis), **texts)


def _moved(spans: Sequence[Span], before: str, after: str) -> tuple[Span, ...]:
    if not spans or before == after:
        return tuple(spans)
    looks: list[tuple[Any, ...]] = [()] * len(before)
    for span in spans:
        looks[span.start : span.end] = [span[2:]] * (span.end - span.start)
    moved, at = [], 0
    for text, look in restyled([*zip(before, looks, strict=False)], after, ()):
        moved += [Span(at, at + len(text), *look)] if look else []
        at += len(text)
    return tuple(moved)


def preview(
    layout: "CardLayout", deck: Deck, q: Question, width: int, draw: Callable[..., bytes]
) -> Preview:
    """`q` takes its place on its card in `deck`, or else on an empty card. `width` is in pixels."""
    game, number = layout.game, deck.card_numbers.get(q.id)
    if game.groups and q.group not in game.by_key:
        q = replace(q, group=game.groups[0].key)
    q = replace(
        q,
        question=q.question or _BLANK * (not q.picture),
        answer=q.answer or _BLANK * (not q.answer_picture),
    )
    hand = [Question("?", _BLANK, _BLANK, group.key) for group in game.categories] or [q]
    if number and deck.by_id[q.id].group == q.group:
        hand = [*deck.questions_on(next(card for card in deck.cards if card.number == number))]
    elif game.categories:
        number = None
    place = next(n for n, other in enumerate(hand) if other.group == q.group)
    hand[place] = q
    fitted = layout.fit(hand, number)
    findings = (*layout.label_faults(), *fitted.findings, *fitted.warnings)
    unfit = len(fitted.sides) < 2
    room = {} if unfit else {name: _room(layout, hand, place, name) for name in _SIDES}
    over: list[str] = []
    if fitted.findings:
        fitted = _made_to_fit(layout, hand, over)
    printable = not (fitted.findings or layout.label_faults())
    sides = layout.faces(number or len(deck.cards) + 1, fitted) if printable else ()
    faces = tuple(draw(layout, side, face, width) for side, face in enumerate(sides))
    return Preview(faces, findings, {n: x for n, x in room.items() if x < _WARN_WITHIN}, (*over,))


def _room(layout: "CardLayout", hand: Sequence[Question], place: int, name: str) -> int:
    def fits(more: int) -> bool:
        texts: dict[str, Any] = {name: getattr(hand[place], name) + _FILLER[:more].rstrip()}
        longer = [*hand[:place], replace(hand[place], **texts), *hand[place + 1 :]]
        return len(layout.fit(longer, None).sides) == 2

    return next((more for more in (_WARN_WITHIN, 30, 20, 10, 5) if fits(more)), 0)


def _made_to_fit(layout: "CardLayout", hand: list[Question], over: list[str]) -> "Fitted":
    """Without the pictures that cannot be used, and with the longest texts cut short."""
    for n, q in enumerate(hand):
        front, back = (p if p and p.width else None for p in (q.picture, q.answer_picture))
        hand[n] = replace(q, picture=front, answer_picture=back)
    for _ in range(12):
        fitted = layout.fit(hand, None)
        if not (unfit := [each for each in fitted.findings if each.kind == "unfit"]):
            break
        for finding in unfit:
            n = next(n for n, q in enumerate(hand) if q.id in finding.ids)
            name, cut = finding.values.get("field", "question"), finding.values.get("cut", 20)
            over += [name] * (name not in over)
            hand[n] = _shortened(hand[n], name, cut)
    return fitted


def _shortened(q: Question, name: str, cut: int) -> Question:
    def short(text: str, by: int) -> str:
        return text[: max(len(text) - by - 2, 0)].rstrip() + _BLANK

    if name == "choices":
        choices = tuple(short(text, cut // len(q.choices)) for text in q.choices)
        answer = choices[q.choices.index(q.answer)] if q.answer in q.choices else q.answer
        return replace(q, choices=choices, answer=answer, choice_emphasis=(), answer_emphasis=())
    name = name if name in (*_SIDES, "note") else "question"
    texts: dict[str, Any] = {name: short(getattr(q, name), cut), f"{name}_emphasis": ()}
    return replace(q, **texts)


def _drawn(layout: "CardLayout", face: "Face", width: int) -> bytes:
    from cardsmith.press.cards.face import Faces
    from cardsmith.press.cards.sheets import press_pages
    from cardsmith.press.paper import INCH
    from cardsmith.press.pdf.document import pdf_bytes
    from cardsmith.storage.pdfium import PdfPages

    dpi = width * INCH / layout.size.width
    pages = press_pages([Faces(face, face)], layout.size, 0, "fronts")
    with closing(PdfPages(pdf_bytes(pages, "", dpi=dpi))) as pdf:
        picture = pdf.render(0, pdf.pixels_at(dpi))
    picture.save(file := BytesIO(), "JPEG", quality=92, subsampling=0)
    return file.getvalue()
