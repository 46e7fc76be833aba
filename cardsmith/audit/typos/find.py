"""Runs the rules over a deck, and words each slip as a finding with its fixes."""

import re
from collections.abc import Iterable, Iterator, Sequence
from itertools import chain

from cardsmith.audit.typos.apostrophes import Apostrophes
from cardsmith.audit.typos.habits import rows_using, usual_apostrophe
from cardsmith.audit.typos.marks import mark_slips
from cardsmith.audit.typos.on_purpose import may_be_meant, tells_choices_apart
from cardsmith.audit.typos.pairs import pair_slips
from cardsmith.audit.typos.passages import FieldText, passages_of, usual_language
from cardsmith.audit.typos.sentences import Sentences
from cardsmith.audit.typos.slips import Repair, Slip
from cardsmith.audit.typos.spelling import Spelling
from cardsmith.audit.typos.vocabulary import Vocabulary
from cardsmith.audit.typos.words import doubled_words, misplaced_words
from cardsmith.model.changes import fix_of
from cardsmith.model.deck import Question
from cardsmith.model.findings import Finding
from cardsmith.model.fixes import EditCells
from cardsmith.words.catalogue import sentence

TYPO = "typo"

_MOST = 12  # slips reported in one cell
_WORDS_BEFORE = re.compile(r"(?:\S{1,20} )?\S{0,20}$")
_WORDS_AFTER = re.compile(r"\S{0,20}(?: \S{1,20})?")


def find_typos(questions: Sequence[Question]) -> Iterator[Finding]:
    """One warning for each slip, at its own cell."""
    language = usual_language(questions)
    rows = [passages_of(question, language) for question in questions]
    passages = list(chain.from_iterable(rows))
    vocabulary, mark = Vocabulary(rows_using(rows)), usual_apostrophe(passages)
    sentences, spelling = Sentences(passages), Spelling(vocabulary)
    apostrophes = Apostrophes(passages, vocabulary, mark)
    for passage in passages:
        slips = [
            *doubled_words(passage, vocabulary),
            *mark_slips(passage, sentences.spaces_marks(passage)),
            *pair_slips(passage),
        ]
        if passage.in_english:
            slips += misplaced_words(passage, vocabulary, mark)
            slips += apostrophes.slips(passage)
            slips += spelling.slips(passage)
        slips += sentences.slips(passage)
        for slip in _apart(slips):
            if not tells_choices_apart(passage.field, _mended(passage, slip.repairs[0])):
                yield _finding(passage, slip)


def _apart(slips: Iterable[Slip]) -> list[Slip]:
    """In reading order. Where two rules would mend the same letters, the earlier rule has them."""
    kept: list[Slip] = []
    for slip in slips:
        start, end, _ = slip.repairs[0]
        if len(kept) < _MOST and not any(
            start < other.repairs[0].end and other.repairs[0].start < end for other in kept
        ):
            kept.append(slip)
    return sorted(kept, key=lambda slip: slip.repairs[0])


def _mended(passage: FieldText, repair: Repair) -> str:
    start, end = passage.in_field(repair.start), passage.in_field(repair.end)
    return passage.field.text[:start] + repair.text + passage.field.text[end:]


def _finding(passage: FieldText, slip: Slip) -> Finding:
    field, fixes = passage.field, list[EditCells]()
    safe = slip.safe and not may_be_meant(field, passage.text, slip.repairs[0])
    for number, repair in enumerate(slip.repairs):
        wrong, right = _excerpts(passage.text, repair)
        changes = field.reworded(_mended(passage, repair))
        label = sentence("typos.change", wrong=wrong, right=right)
        fixes += fix_of(label, changes, safe=safe and not number)
    wrong, right = _excerpts(passage.text, slip.repairs[0])
    fault = sentence(f"typos.fault_{slip.rule}")
    message = sentence("typos.found", fault=fault, wrong=wrong, right=right, sure=safe)
    return field.warning(TYPO, message, tuple(fixes))


def _excerpts(text: str, repair: Repair) -> tuple[str, str]:
    """The slip among its neighbours, as it is and as it should be."""
    start, end, right = repair
    before = _WORDS_BEFORE.search(text, max(0, start - 41), start)
    after = _WORDS_AFTER.match(text, end)
    head, tail = before[0] if before else "", after[0] if after else ""
    return head + text[start:end] + tail, head + right + tail
