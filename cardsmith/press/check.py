"""Whether a deck can be printed, by the real layout."""

from dataclasses import replace

from cardsmith.model.deck import Deck
from cardsmith.model.findings import Finding
from cardsmith.model.progress import Progress, silent
from cardsmith.press.cards.layout import CardLayout
from cardsmith.press.paper import Size
from cardsmith.press.style import Style
from cardsmith.press.type.fonts import Fonts
from cardsmith.words.catalogue import sentence


def check_fit(
    deck: Deck, style: Style, fonts: Fonts, size: Size, progress: Progress = silent
) -> list[Finding]:
    """The `unfit` and `glyph` findings of cards in this style and size.

    A spare is tried alone on a card. It stops no print, so its findings are only warnings.
    """
    layout = CardLayout(deck, style, fonts, size)
    findings = layout.label_faults()
    task, total = sentence("press.task_fitting"), len(deck.cards) + len(deck.spares)
    for done, card in enumerate(deck.cards):
        progress(task, done, total)
        findings += layout.fit(deck.questions_on(card), card.number).findings
    for done, spare in enumerate(deck.spares, len(deck.cards)):
        progress(task, done, total)
        findings += [replace(f, severity="warning") for f in layout.fit([spare], None).findings]
    return findings
