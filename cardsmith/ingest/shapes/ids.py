"""The ids that the editor's files give."""

from collections import defaultdict
from collections.abc import Sequence
from itertools import pairwise

from cardsmith.deck.phrases import quoted
from cardsmith.ingest.shapes.account import Account
from cardsmith.ingest.shapes.model import Block
from cardsmith.ingest.shapes.names import whole_number


def read_ids(blocks: Sequence[Block], account: Account) -> None:
    """Ids come from an ID column, unless it turns out to be a running number."""
    own = [b for b in blocks if "id" in b.columns and b.columns["id"] not in b.shared]
    entries = [entry for block in own for entry in block.entries]
    texts = [entry.cell(entry.block.columns["id"]).text for entry in entries]
    if _restarts(texts) and not any(b.headers[b.columns["id"]].forced for b in own):
        account.report(
            "warning",
            "running-number",
            "The numbers in the ID column start again from 1, so they are not used as ids. "
            'Give each question an ID of its own, or head the column "No."',
            [own[0].table.locate(own[0].columns["id"])],
        )
        return
    for block in own:
        block.used["id"] = block.columns["id"]
    by_id = defaultdict(list)
    for entry, text in zip(entries, texts, strict=True):
        entry.id = text
        by_id[text].append(entry)
    for text, same in by_id.items():
        if text and len(same) > 1:
            account.reject(
                same[1:],
                "repeated-id",
                f"The ID {quoted(text)} is given to {len(same):,} questions. Give each its own, "
                "or empty the later cells. If this column holds no ids, give --map id=none.",
                [entry.locate(entry.block.columns["id"]) for entry in same],
            )


def _restarts(texts: Sequence[str]) -> bool:
    """Whether these are 1, 2, 3, 1, 2, 3 and so on."""
    if texts.count("1") < 2 or texts[0] != "1":
        return False
    numbers = [whole_number(text) or 0 for text in texts]
    return texts.count("2") > 1 and all(b > a or b == 1 for a, b in pairwise(numbers))
