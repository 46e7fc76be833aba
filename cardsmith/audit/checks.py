"""Running the checks that need nothing but the deck."""

from collections.abc import Iterable, Iterator

from cardsmith.audit.common_answers import find_common_answers
from cardsmith.audit.difficulty.summary import Difficulty, difficulty_findings
from cardsmith.audit.flags import find_flagged
from cardsmith.audit.garbled import find_garbled
from cardsmith.audit.giveaways import find_giveaways
from cardsmith.audit.missing_choices import find_missing_choices
from cardsmith.audit.missing_pictures import find_missing_pictures
from cardsmith.audit.spread import Spread, spread_findings
from cardsmith.audit.typos.find import find_typos
from cardsmith.media.unreadable import unmarked_formulas
from cardsmith.model.deck import Deck
from cardsmith.model.findings import Finding
from cardsmith.model.progress import Progress
from cardsmith.words.catalogue import sentence


def check_deck_itself(
    deck: Deck, spread: Spread, difficulty: Difficulty, progress: Progress
) -> Iterator[Finding]:
    checks = (
        find_giveaways(deck),
        find_missing_choices(deck.questions),
        find_missing_pictures(deck.questions),
        find_garbled(deck.questions),
        unmarked_formulas(deck.questions),
        find_typos(deck.questions),
        find_common_answers(deck.questions),
        find_flagged(deck),
        difficulty_findings(difficulty),
        spread_findings(deck, spread),
    )
    for done, check in enumerate(checks):
        progress(sentence("audit.checking"), done, len(checks))
        yield from check


def not_allowed(deck: Deck, findings: Iterable[Finding]) -> Iterator[Finding]:
    """Leave out each finding whose questions all accept its kind in their Allow column."""
    for finding in findings:
        named = [deck.by_id[id_] for id_ in finding.ids if id_ in deck.by_id]
        if not named or not all(finding.kind in question.allow for question in named):
            yield finding
