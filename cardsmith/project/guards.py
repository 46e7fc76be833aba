"""Refusing an import that looks like a mistake: the wrong file, another game, a file forgotten."""

from collections import Counter
from pathlib import Path

from cardsmith.games.load import game_of
from cardsmith.model.deck import Deck
from cardsmith.model.errors import CardsmithError
from cardsmith.model.findings import Finding
from cardsmith.model.fixes import ChangeSettings
from cardsmith.project.sources import remembered
from cardsmith.project.spreadsheets import Intake, as_settings
from cardsmith.words.phrases import counted, listed
from cardsmith.words.settings import as_flags


def guard(intake: Intake, target: Path, game_given: bool) -> None:
    roster, names = intake.roster, listed(intake.options.files)
    again = as_settings(intake.options)
    fixes = [ChangeSettings("Replace the deck", (("replace", ""), *again))]
    lacking = _forgotten_files(intake)
    if roster.changes_game and not (game_given and not was_printed(roster.before, target)):
        kind = "other-game"
        cause = (
            f"{target} is a {game_of(roster.before).title} deck, and {names} would make it a "
            f"{intake.reading.game.title} deck."
        )
    elif roster.loses_most:
        kind = "mass-removal"
        cause = (
            f"{roster.lost:,} of the {counted(len(roster.before.questions), 'question')} "
            f"in {target} would be lost, as they are not in {names}."
        )
    elif not lacking:
        return
    if lacking:
        kind, places = "missing-file", remembered(roster.before.options, target.parent)
        cause = (
            f"{target} was also made from {listed(lacking)}, whose "
            f"{counted(lacking.total(), 'question')} would be taken off their cards. Name every "
            'file, or run "cardsmith import" alone to read them all again.'
        )
        if all(places[name].is_file() for name in lacking):
            files = tuple(("", str(places[name])) for name in lacking)
            fixes.insert(0, ChangeSettings(f"Read {listed(lacking)} too", files))
    also = f" and, if they still apply, {as_flags(*again)}" if again else ""
    cure = f"If you mean that, add --replace{also}. To keep both decks, name the new one with -o."
    finding = Finding(kind, "error", cause, fixes=tuple(fixes))
    raise CardsmithError(f"{target} is unchanged. {cure}", [*intake.findings, finding])


def _forgotten_files(intake: Intake) -> Counter[str]:
    """The earlier files that are left out while others are given, with the questions they lose."""
    before, given = intake.roster.before, set(intake.options.files)
    had = Counter(q.origin.file for q in before.questions if q.origin)
    lost = Counter(q.origin.file for q in intake.roster.removed if q.origin)
    gone = [
        name for name in before.options.files if name not in given and 2 * lost[name] > had[name]
    ]
    return Counter({name: lost[name] for name in gone if not given.isdisjoint(had)})


def was_printed(deck: Deck, file: Path) -> bool:
    """Whether a record of printing these questions lies near the deck."""
    marks = [question.question.encode() for question in deck.questions[:20]]
    for folder in {file.parent.resolve(), Path.cwd()}:
        for record in (*folder.glob("*.printed.json"), *folder.glob("*/*.printed.json")):
            if record.is_file() and any(map(record.read_bytes().__contains__, marks)):
                return True
    return False
