"""A question with every style of text, in every field."""

from cardsmith.model.deck import Span
from tests.decks import question

UP, DOWN = "superscript", "subscript"
STYLED = question(
    1,
    "Which is not linear in xₖ?",
    "2ˣ",
    choices=("2x", "2ˣ", "x or Vb"),
    note="The 2nd grows fastest.",
    question_emphasis=(Span(9, 19, underline=True), Span(24, 25, script=DOWN)),
    answer_emphasis=(Span(1, 2, script=UP),),
    note_emphasis=(Span(5, 7, italic=True, script=UP),),
    choice_emphasis=(
        (),
        (Span(1, 2, script=UP),),
        (Span(2, 4, bold=True, underline=True), Span(6, 7, script=DOWN)),
    ),
)
