"""`import_deck`."""

from collections.abc import Mapping, Sequence

from cardsmith.model.progress import Progress, silent
from cardsmith.model.reading import ReadOptions
from cardsmith.press.settings import Files
from cardsmith.project.decks import DECK_FILE
from cardsmith.project.importing import Imported
from cardsmith.project.options import ImportRequest, many
from cardsmith.project.project import Project
from cardsmith.storage.files import StrPath


def import_deck(
    files: Files = (),
    output: StrPath = DECK_FILE,
    *,
    game: StrPath | None = None,
    title: str | None = None,
    sheets: str | Sequence[str] = (),
    columns: Mapping[str, str] | None = None,
    categories: Mapping[str, str] | None = None,
    readings: str | Sequence[str] = (),
    results: Files = (),
    redeal: bool = False,
    replace: bool = False,
    skip_invalid: bool | None = None,
    strict: bool = False,
    progress: Progress = silent,
) -> Imported:
    """Check spreadsheets and store them as a deck, keeping the ids and cards of the one there.

    `columns` names the column of each field. Files and options that are not given come from the
    earlier import.
    """
    names = [str(name) for name in many(sheets)]
    mapped, renamed = (
        {str(key): str(value) for key, value in (given or {}).items()}
        for given in (columns, categories)
    )
    reading = ReadOptions(game, names, mapped, renamed, many(readings), skip_invalid)
    request = ImportRequest(files, title, results, redeal, replace, strict)
    return Project(progress=progress, reading=reading).import_files(output, request)
