"""Whether a deck can be printed, by the real layout."""

from collections.abc import Sequence
from dataclasses import replace

from cardsmith.model.deck import Deck
from cardsmith.model.findings import Finding
from cardsmith.model.progress import Progress, silent
from cardsmith.press.cards.layout import CardLayout
from cardsmith.press.cards.sizes import POKER
from cardsmith.press.style import load_style
from cardsmith.storage.files import StrPath


def check_fit(
    deck: Deck, progress: Progress = silent, fonts: StrPath | Sequence[StrPath] = ()
) -> list[Finding]:
    """The `unfit` and `glyph` findings of poker cards in the default style.

    A spare is tried alone on a card. It stops no print, so its findings are only warnings.
    """
    style = load_style()
    layout = CardLayout(deck, style, style.fonts(fonts), POKER)
    findings = layout.label_faults()
    task, total = "Fitting the cards", len(deck.cards) + len(deck.spares)
    for done, card in enumerate(deck.cards):
        progress(task, done, total)
        findings += layout.fit(deck.questions_on(card), f"card {card.number}").findings
    for done, spare in enumerate(deck.spares, len(deck.cards)):
        progress(task, done, total)
        findings += [replace(f, severity="warning") for f in layout.fit([spare], "a card").findings]
    return findings
