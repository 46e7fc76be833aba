"""One face as a picture, and the fit of cards at the size that will be printed."""

import sys
from concurrent.futures import ThreadPoolExecutor
from io import BytesIO

import pytest
from PIL import Image, ImageChops

from cardsmith.model.errors import CardsmithError
from cardsmith.press.cards.layout import CardLayout
from cardsmith.press.cards.sizes import POKER, SIZES
from cardsmith.press.preview import face_png
from cardsmith.press.style import load_style
from tests.decks import deck_of, plain_deck, question
from tests.pictures import open_pdf
from tests.press.conftest import fit_findings

LONG = deck_of("quiz", [question(1, "Which river town built a bridge? " * 55)])


def drawn(deck, side="front", dpi=72):
    style = load_style()
    return face_png(CardLayout(deck, style, style.fonts(), POKER), deck.cards[-1], side, dpi)


def test_fit_depends_on_the_size():
    assert [finding.kind for finding in fit_findings(LONG)] == ["unfit"]
    assert fit_findings(LONG, SIZES["tarot"]) == []


@pytest.mark.parametrize(("side", "page"), [("front", -2), ("back", -1)])
def test_a_face_is_what_would_be_printed(printed, side, page):
    printed(deck := plain_deck("moot", 4), "--layout", "press", "--bleed", "0")
    pages = list(open_pdf("deck.pdf"))
    on_paper = pages[page].render(2, draw_annots=False).to_pil().convert("RGB")
    assert not ImageChops.difference(
        Image.open(BytesIO(drawn(deck, side, 144))), on_paper
    ).getbbox()


def test_what_cannot_be_drawn_is_refused():
    with pytest.raises(CardsmithError, match="Card 1 has text") as refusal:
        drawn(LONG)
    assert [finding.kind for finding in refusal.value.findings] == ["unfit"]
    with pytest.raises(CardsmithError, match="a front and a back"):
        drawn(LONG, "edge")
    for dpi in (0, 9, 1e6, float("nan")):
        with pytest.raises(CardsmithError, match="from 10 to 2,285 dots"):
            drawn(LONG, dpi=dpi)


def test_threads_may_share_a_style_and_its_fonts():
    texts = ["Plain?", "Что это?", "מה זה?", "ما هذا؟", "यह क्या है?", "Is ∑ ♞ 𝄞 odd?"]
    deck = deck_of("quiz", [question(n, text) for n, text in enumerate(texts, 1)])
    style = load_style()
    faces = [(card, side) for card in deck.cards for side in ("front", "back")]
    alone = [face_png(CardLayout(deck, style, style.fonts(), POKER), *f, 72) for f in faces]
    fonts, interval = style.fonts(), sys.getswitchinterval()
    sys.setswitchinterval(1e-5)
    try:
        with ThreadPoolExecutor(8) as pool:
            together = pool.map(
                lambda f: face_png(CardLayout(deck, style, fonts, POKER), *f, 72), faces * 5
            )
            assert list(together) == alone * 5
    finally:
        sys.setswitchinterval(interval)
