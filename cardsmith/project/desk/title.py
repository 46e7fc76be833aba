"""The title, which is kept in the deck: it belongs to one spreadsheet, and a reprint counts it."""

import os
from contextlib import suppress
from dataclasses import replace

from cardsmith.model.deck import Deck, ImportOptions
from cardsmith.model.errors import CardsmithError
from cardsmith.project.decks import read_deck_file, store_deck
from cardsmith.project.desk.choices import Choice, check_choices, choose, try_out
from cardsmith.project.desk.desk import Desk
from cardsmith.project.desk.style_file import StyleFile

TITLE = ("labels", "title")


def choose_title(desk: Desk, choice: Choice) -> None:
    """A title in the style file would hide it, so is taken out."""
    check_choices([choice])
    title = " ".join(str(choice.value or "").split())
    with desk.editing():
        project, path = desk.project(), desk.deck_file
        deck, style = project.open().deck, StyleFile(desk.folder, project.settings)
        was = style.data
        style.set(*TITLE, None)
        if title:
            titled = project.with_source(replace(deck, title=title))
            try_out(titled, project.settings, style.style())
        if style.data != was:
            with desk.restyling() as restyled:
                choose(restyled, [Choice(*TITLE)])
        if not path.is_file():
            with suppress(CardsmithError):  # unsaved edits and faulty rows are not stored
                desk.stored_project()
        with project.writing(path.name):
            dated = path.stat() if path.is_file() and path.stat().st_size else None
            files = ImportOptions(deck.options.files, folders=deck.options.folders)
            empty = Deck(deck.game, (), (), deck.definition, options=files)
            stored = read_deck_file(path) if dated else empty
            store_deck(replace(stored, title=title), path, desk.files.paths, always=False)
            if dated:  # its date says which saves and prints its questions have not seen
                with suppress(OSError):
                    os.utime(path, ns=(dated.st_atime_ns, dated.st_mtime_ns))
