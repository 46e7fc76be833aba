"""Scores the checks for typos and for missing choices on labelled questions.

    python bench/typos.py CORPUS MARKS... [--misses]

CORPUS is a CSV file, perhaps gzipped, with the columns id, question and answer. Each MARKS file has
id, kinds and note. `kinds` lists any of apostrophe, punctuation, spelling and needs-choices. A row
counts as found when any finding names it. A row whose only slip is a double space counts neither
way, as a card shows one space.
"""

import argparse
from collections.abc import Callable, Iterable, Sequence
from pathlib import Path

from pairs import rows_of

from cardsmith.audit.missing_choices import find_missing_choices
from cardsmith.audit.typos.find import find_typos
from cardsmith.model.deck import Question
from cardsmith.model.findings import Finding

Check = Callable[[Sequence[Question]], Iterable[Finding]]
CHECKS: dict[str, tuple[Check, set[str]]] = {
    "typo": (find_typos, {"apostrophe", "punctuation", "spelling"}),
    "no-choices": (find_missing_choices, {"needs-choices"}),
}


def as_imported(row: dict[str, str]) -> Question:
    question, answer = (
        "\n".join(" ".join(line.split()) for line in row[field].strip().splitlines())
        for field in ("question", "answer")
    )
    return Question(row["id"], question, answer)


def only_spaces(mark: dict[str, str]) -> bool:
    notes = [note for note in mark["note"].split(";") if "double space" not in note]
    kinds = mark["kinds"].split()
    slips = set(kinds) - {"needs-choices"} == {"punctuation"} and "double space" in mark["note"]
    return slips and len(notes) <= ("needs-choices" in kinds)


def report(marks: list[dict[str, str]], wanted: set[str], found: dict[str, str]) -> str:
    kinds = {m["id"]: wanted & set(m["kinds"].split()) for m in marks}
    flagged, marked = kinds.keys() & found.keys(), {id_ for id_ in kinds if kinds[id_]}
    right = len(flagged & marked)
    shares = [
        f"{kind} {sum(kind in kinds[i] for i in flagged)}/{sum(kind in kinds[i] for i in marked)}"
        for kind in sorted(wanted)
    ]
    return (
        f"precision {right / max(len(flagged), 1):.3f} ({right}/{len(flagged)})  "
        f"recall {right / max(len(marked), 1):.3f} ({right}/{len(marked)})  {', '.join(shares)}"
    )


def main() -> None:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument("corpus", type=Path)
    parser.add_argument("marks", type=Path, nargs="+")
    parser.add_argument("--misses", action="store_true", help="list the rows judged wrongly")
    arguments = parser.parse_args()

    corpus = {row["id"]: as_imported(row) for row in rows_of(arguments.corpus)}
    for name, (check, wanted) in CHECKS.items():
        whole = {f.ids[0]: f.message for f in check(list(corpus.values()))}
        for path in arguments.marks:
            marks = rows_of(path)
            own = {f.ids[0]: f.message for f in check([corpus[mark["id"]] for mark in marks])}
            marks = [mark for mark in marks if name != "typo" or not only_spaces(mark)]
            print(f"{path.name}, {name}: {len(marks)} rows")
            print(f"  as a deck of their own  {report(marks, wanted, own)}")
            print(f"  in the whole corpus     {report(marks, wanted, whole)}")
            for mark in marks if arguments.misses else ():
                asked = corpus[mark["id"]]
                if (asked.id in own) == wanted.isdisjoint(mark["kinds"].split()):
                    said = own.get(asked.id, f"missed: {mark['note']}")
                    print(f"    {asked.question!r} = {asked.answer!r}\n      {said}")


if __name__ == "__main__":
    main()
