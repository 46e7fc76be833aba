"""What a print would give, as counts and pictures. Nothing is written, so nothing is recorded."""

from collections.abc import Collection, Container, Iterable, Iterator, Sequence
from contextlib import closing
from functools import cached_property
from io import BytesIO
from typing import Any

from cardsmith.model.deck import Card
from cardsmith.model.errors import CardsmithError, UsageError
from cardsmith.model.findings import Finding
from cardsmith.model.selection import select_cards
from cardsmith.press.cards.layout import CardLayout
from cardsmith.press.cards.plan import make_plan
from cardsmith.press.cards.sizes import parse_size
from cardsmith.press.check import with_size_fix
from cardsmith.press.colour import Inks
from cardsmith.press.pdf.document import pdf_bytes
from cardsmith.press.preview import face_png
from cardsmith.press.shapes import Page
from cardsmith.project.desk.style_file import StyleFile
from cardsmith.project.matching_box import like_the_box
from cardsmith.project.options import Selection, many
from cardsmith.project.reprints import plan_reprint, read_record
from cardsmith.project.workspace import Workspace
from cardsmith.storage.pdfium import PdfPages
from cardsmith.words.catalogue import sentence
from cardsmith.words.phrases import number_runs

_LONGER_SIDE = 1100  # pixels


def face_in_look(project: Workspace, look: str | None, number: int, side: str, dpi: int) -> bytes:
    """A card as it is, or as it would be in another look with the editor's other choices."""
    file, settings = StyleFile(project.path("."), project.settings), project.settings
    if look and look != file.look:
        file.set_look(look)
    deck, style = project.for_players(project.open()).deck, file.style()
    fonts = style.fonts([project.path(name) for name in many(settings.fonts)])
    layout = CardLayout(deck, style, fonts, parse_size(settings.size_name)[0])
    return face_png(layout, select_cards(deck, number)[0], side, dpi)


def replaced_and_added(numbers: Sequence[int], in_box: Container[int]) -> dict[str, str]:
    """The cards that take the place of one in the box, and the new ones, as in "1-9, 14"."""
    return {
        key: ", ".join(number_runs([number for number in numbers if (number in in_box) == there]))
        for key, there in (("replaced", True), ("added", False))
    }


class Forecast:
    """A print of some cards, `without` those that are known not to fit."""

    def __init__(
        self, project: Workspace, selection: Selection, without: Collection[int] = ()
    ) -> None:
        stored, self.notes, self.removed = project.open(), list[Finding](), tuple[int, ...]()
        self.in_box: Container[int] = ()
        if selection.since is None:
            cards = select_cards(stored.deck, selection.cards)
        else:
            since = read_record(project, selection.since)
            project, self.notes = like_the_box(project, since, selection.since)
            reprint = plan_reprint(stored.deck, selection.cards, since)
            cards, self.removed, self.in_box = reprint.cards, reprint.removed, since.marks
        self.project, self.deck = project, project.for_players(stored).deck
        self.plan = make_plan(project.settings)
        self.cards: Sequence[Card] = [card for card in cards if card.number not in without]

    @cached_property
    def _layout(self) -> CardLayout:
        return CardLayout(self.deck, *self.project.style_and_fonts(), self.plan.size)

    def counts(self) -> dict[str, Any]:
        plan, count = self.plan, len(self.cards)
        plan.check_count(count)
        both = plan._replace(sides="both") if plan.sides == "fronts" else plan  # the backs follow
        return {
            "cards": count,
            **replaced_and_added([card.number for card in self.cards], self.in_box),
            "removed": ", ".join(number_runs(self.removed)),
            "sheets": plan.sheets_for(count),
            "layout": plan.layout,
            "backs_first": plan.backs_first,
            "description": both.describe(count),
            "findings": [*self.notes, *plan.notes],
        }

    def faults(self) -> tuple[list[int], list[Finding]]:
        """The numbers of the cards that cannot be printed, and why."""
        layout, numbers, task = self._layout, [], sentence("press.task_fitting")
        faults = layout.label_faults()
        for done, card in enumerate(self.cards):
            self.project.progress(task, done, len(self.cards))
            if found := layout.fit(self.deck.questions_on(card), card.number).findings:
                numbers.append(card.number)
                faults += found
        return numbers, with_size_fix(faults, layout)

    def sheet(self, index: int) -> list[bytes]:
        """Each side of one sheet, counted from 0. A card that cannot be printed is left off."""
        if not 0 <= index < self.plan.sheets_for(len(self.cards)):
            raise UsageError(sentence("design.no_sheet"))
        layout, plan = self._layout, self.plan._replace(copies=1, sides="both")
        cards = (self.cards[at] for at in self.plan.on_sheet(len(self.cards), index))
        fitted = ((c.number, layout.fit(self.deck.questions_on(c), c.number)) for c in cards)
        faces = [layout.faces(number, each) for number, each in fitted if not each.findings]
        return _pictures(list(plan.pages(faces)), plan.inks)


def other_parts(project: Workspace, most_pages: int) -> Iterator[dict[str, Any]]:
    """Each PDF of the box but the cards', with pictures of its first pages; or else its `fault`."""
    from cardsmith.project.other_parts import box_parts
    from cardsmith.project.print_box import chosen_puzzle, deck_theme
    from cardsmith.project.rules_file import with_rules

    deck, plan = project.for_players(project.open()).deck, make_plan(project.settings)
    theme = deck_theme(project, deck, *project.style_and_fonts())
    theme = with_rules(project, theme, may_write=False)[0]
    for name, make in box_parts(theme, plan, chosen_puzzle(project)).items():
        try:
            part = make()
            shown = _pictures(part.pages[:most_pages], plan.inks)
        except CardsmithError as error:
            yield {"file": name, "fault": error.args[0], "findings": error.findings}
        else:
            pages = len(part.pages) * plan.copies
            sheets = pages if part.duplex == "none" else pages // 2
            said = {"file": name, "title": part.title, "description": part.description}
            yield said | {"pages": pages, "sheets": sheets, "pictures": shown}


def _pictures(pages: Sequence[Page], inks: Inks) -> list[bytes]:
    def drawn(pdf: PdfPages, sizes: Iterable[Page]) -> Iterator[bytes]:
        for index, page in enumerate(sizes):
            scale = _LONGER_SIDE / max(page.width, page.height)
            picture = pdf.render(index, (round(page.width * scale), round(page.height * scale)))
            picture.save(jpeg := BytesIO(), "JPEG", quality=88, subsampling=0)
            yield jpeg.getvalue()

    if not pages:
        return []
    with closing(PdfPages(pdf_bytes(pages, "Preview", inks=inks, dpi=150))) as pdf:
        return list(drawn(pdf, pages))
