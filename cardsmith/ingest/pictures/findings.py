"""What an import says of pictures that cannot be printed, or not sharply on any card."""

from collections.abc import Iterable, Iterator

from cardsmith.model.deck import Question
from cardsmith.model.errors import CardsmithError
from cardsmith.model.findings import Finding, finding_about
from cardsmith.model.pictures import PICTURE_FIELDS
from cardsmith.words.catalogue import sentence

_FEWEST_PIXELS = 150  # along the longer side


def picture_findings(questions: Iterable[Question]) -> Iterator[Finding]:
    for q in (q for q in questions if q.picture or q.answer_picture):
        for field, picture in zip(PICTURE_FIELDS, (q.picture, q.answer_picture), strict=True):
            if picture and not picture.width:
                try:
                    picture.read()
                except CardsmithError as error:
                    yield finding_about([q], "picture", "warning", error.args[0], field)
            elif picture and max(picture.width, picture.height) < _FEWEST_PIXELS:
                message = sentence("pictures.tiny", picture=picture)
                if "picture" not in q.allow:
                    yield finding_about([q], "picture", "warning", message, field)
