"""A deck's cards as faces, or the reasons why a card cannot be printed."""

from collections.abc import Sequence
from typing import NamedTuple

from cardsmith.games.load import game_of
from cardsmith.model.deck import Deck, Question
from cardsmith.model.errors import UsageError
from cardsmith.model.findings import Finding
from cardsmith.press.cards.entries import FLOOR, Answered, Asked, Setting
from cardsmith.press.cards.face import Faces
from cardsmith.press.cards.fitting import Room, fit_entries, what_to_cut
from cardsmith.press.cards.kit import Kit
from cardsmith.press.cards.rows import RowsDesign
from cardsmith.press.cards.single import SingleDesign
from cardsmith.press.glyphs import glyph_findings, label_findings, topic_findings
from cardsmith.press.paper import Size
from cardsmith.press.style import Style
from cardsmith.press.type.fonts import Fonts
from cardsmith.words.phrases import counted, quoted


class Fitted(NamedTuple):
    """A card's text, in lines. With any `findings` it cannot be printed."""

    questions: Sequence[Question]
    front: Sequence[Setting]
    back: Sequence[Setting]
    back_room: Room
    findings: list[Finding]


class CardLayout:
    """The cards of one deck, in one style and size."""

    def __init__(self, deck: Deck, style: Style, fonts: Fonts, size: Size) -> None:
        self.game = game = style.dress(game_of(deck), deck.title)
        self._kit = kit = Kit(game, style, fonts, style.words_in(deck.language), size)
        self._design = design = RowsDesign(kit) if game.ring else SingleDesign(kit)
        count = game.questions_per_card
        for room in (design.front_room, design.back_rooms[-1]):
            if room.left_for(count, FLOOR) < count * FLOOR * room.leading or room.width < 5 * FLOOR:
                raise UsageError(
                    f"A card of {size} is too small for {counted(count, 'question')}"
                    f"{' in this style' if style.back_art or style.logo else ''}. "
                    "Give a larger --size."
                )

    def label_faults(self) -> list[Finding]:
        """Characters that no font has, in what every card shows."""
        return list(label_findings(self._kit.fonts, self.game, self._kit.words.values()))

    def shortened_labels(self) -> list[Finding]:
        """Of the faces that have been made so far."""
        return [
            Finding(
                "long-label",
                "warning",
                f"The title or label {quoted(text)} is too long for the cards, so it ends in "
                '"…" there. Shorten it, or print a larger --size.',
            )
            for text in self._kit.shortened
        ]

    def fit(self, questions: Sequence[Question], where: str) -> Fitted:
        """`where` names the card in a finding."""
        fonts, design = self._kit.fonts, self._design
        findings = list(glyph_findings(fonts, questions))
        if not self.game.groups:
            findings += topic_findings(fonts, questions[0])
        asked = [Asked(fonts, question, design.compact) for question in questions]
        if (front := fit_entries(asked, design.front_room)) is None:
            findings += what_to_cut(asked, design.front_room, where)
        answered = [Answered(fonts, question, design.compact) for question in questions]
        for room in design.back_rooms:
            if back := fit_entries(answered, room):
                break
        else:
            findings += what_to_cut(answered, room, where)
        return Fitted(questions, front or (), back or (), room, findings)

    def faces(self, number: int, fitted: Fitted) -> Faces:
        return Faces(
            self._design.front(number, fitted.questions, fitted.front),
            self._design.back(number, fitted.questions, fitted.back, fitted.back_room),
        )
