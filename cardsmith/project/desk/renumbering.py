"""Sheets that would number a printed deck afresh: asking first, and keeping what is replaced."""

from collections.abc import Container, Iterable, Sequence
from dataclasses import replace
from pathlib import Path

from cardsmith.games.load import built_in_names, game_of
from cardsmith.ingest.guards import guard
from cardsmith.ingest.headers import GROUPS
from cardsmith.ingest.policy import PendingImport
from cardsmith.model.deck import Deck
from cardsmith.model.errors import CardsmithError
from cardsmith.model.findings import Finding
from cardsmith.model.fixes import ChangeSettings
from cardsmith.model.places import column_letter
from cardsmith.model.reading import Reading
from cardsmith.project.desk.shelf import free_path
from cardsmith.project.printed_deck import was_printed
from cardsmith.storage.files import read_bytes, write_bytes
from cardsmith.words.catalogue import sentence
from cardsmith.words.settings import Setting

REDEAL = "redeal"  # the renumbering that the editor asks for


def renumbering(
    pending: PendingImport, stored: Deck, deck_file: Path, agreed: Container[str]
) -> Finding | None:
    """For a printed deck, what the importer refuses. It is an error until it is `agreed` to.

    Its `replace` setting names it, so that agreeing to one change is not agreeing to the next.
    """
    before = replace(pending.matching.before, options=stored.options)  # reading afresh forgets them
    try:
        guard(
            pending._replace(matching=replace(pending.matching, before=before)),
            deck_file,
            {},
            False,
        )
    except CardsmithError as error:
        kind = error.findings[-1].kind
    else:
        return None
    matching, new = pending.matching, pending.found.game
    if not was_printed(stored, deck_file):
        return None
    name, old = f"{kind} {new.name} {matching.loses_most}", game_of(stored)
    if name in agreed:
        return Finding(kind, "info", sentence("desk.renumbering_agreed"))
    fixes = [ChangeSettings(sentence("desk.fix_renumber", new=new), (("replace", name),))]
    if kind == "other-game" and not matching.loses_most:
        message = sentence("desk.printed_other_game", old=old, new=new)
        game = stored.options.game or stored.game
        if game in built_in_names() or (deck_file.parent / game).is_file():
            settings = (("game", game), *_lost_column(stored, pending.found.readings))
            fixes.insert(0, ChangeSettings(sentence("desk.fix_keep", old=old), settings))
    else:
        message = sentence("desk.printed_removal", lost=matching.lost, had=stored.questions)
    return Finding(kind, "error", message, fixes=tuple(fixes))


def _lost_column(stored: Deck, readings: Sequence[Reading]) -> list[Setting]:
    """The column that had the bands or categories, if it has a heading but is no longer read."""
    return [
        ("map", f"{role}={column_letter(column)}")
        for was in stored.readings
        for column, role in was.roles.items()
        if role in GROUPS
        and all(column in now.region.titles for now in readings)
        and all(now.roles.get(column, "unused") == "unused" for now in readings)
    ][:1]


def keep_copies(paths: Iterable[Path]) -> None:
    """Of those that are there, never over an earlier copy."""
    for path in filter(Path.is_file, paths):
        write_bytes(free_path(path.with_name(f"{path.name}.bak")), read_bytes(path, 4000))
