"""Whether questions' pictures can be shown, so that none is ever left out without a word."""

from collections.abc import Iterable, Iterator
from typing import cast

from cardsmith.model.content import Picture
from cardsmith.model.deck import Question
from cardsmith.model.errors import CardsmithError
from cardsmith.model.findings import Finding, finding_about
from cardsmith.words.catalogue import sentence


def pictures_of(question: Question) -> list[tuple[str, Picture]]:
    """Each of its pictures, after the name of its field."""
    both = (("picture", question.picture), ("answer_picture", question.answer_picture))
    return [(field, picture) for field, picture in both if picture]


class PictureCheck:
    """Checks each picture once, however many questions show it."""

    def __init__(self) -> None:
        self._sound: set[str] = set()

    def faults(self, questions: Iterable[Question]) -> Iterator[Finding]:
        """An error at the cell of each picture that is missing or damaged."""
        for q in questions:
            if q.picture or q.answer_picture:
                for field, picture in pictures_of(q):
                    if fault := self.fault(picture):
                        yield finding_about([q], "picture", "error", fault, field)

    def fault(self, picture: Picture) -> str:
        """The cause and the cure; or nothing, if it can be shown."""
        from cardsmith.media.pictures import decoded
        from cardsmith.storage.picture_copies import seal_of

        if picture.digest not in self._sound:
            try:
                if not seal_of(data := picture.read()):  # a deck's copy has a checksum
                    decoded(data, picture.name, (8, 8))
            except CardsmithError as error:
                return cast(str, error.args[0])
            self._sound.add(picture.digest)
        return ""


def require_pictures(questions: Iterable[Question]) -> None:
    """Raises CardsmithError, with a finding for each, if any picture cannot be shown."""
    if faults := list(PictureCheck().faults(questions)):
        raise CardsmithError(sentence("placing.unusable", count=len(faults)), faults)


def said_once(on_import: Iterable[Finding], on_cards: Iterable[Finding]) -> list[Finding]:
    """The import's findings, less those about a picture or formula that the cards' name too."""
    named = {(f.kind, f.locations) for f in on_cards if f.kind in ("picture", "maths")}
    return [f for f in on_import if (f.kind, f.locations) not in named]
