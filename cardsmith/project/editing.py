"""Edits that a front end makes itself, written by the same code as fixes are."""

from collections.abc import Iterable, Iterator, Mapping
from pathlib import Path

from cardsmith.mend.editing import Patched, grid_at, refusing_damage
from cardsmith.model.findings import Finding
from cardsmith.model.fixes import Edit
from cardsmith.model.places import Location, column_index
from cardsmith.project.fix_sources import sources_of
from cardsmith.project.fixed import Fixed
from cardsmith.project.source_files import SourceFiles
from cardsmith.project.workspace import Workspace
from cardsmith.words.catalogue import sentence


def cell_texts(project: Workspace, cells: Iterable[Location]) -> list[str]:
    files, texts = SourceFiles(sources_of(project).editable), []
    for at in cells:
        with refusing_damage(at.file):
            grid = grid_at(files.editable(at.file), at)
            texts.append(grid.held(at.row, column_index(at.column)).text)
    return texts


def patched(project: Workspace, edits: Iterable[Edit]) -> dict[Path, bytes]:
    files = SourceFiles(sources_of(project).editable)
    return {files.paths[name]: new.data for name, new in files.patched(edits).items()}


def save_edits(project: Workspace, edits: Iterable[Edit]) -> Fixed:
    sources = sources_of(project).editable
    files = SourceFiles(sources)
    new = files.patched(edits)
    places = {name: files.paths[name] for name in new}
    notes = tuple(notes_on(new, places))
    backups = tuple(files.save(project, new, places))
    return Fixed(notes, sources, files=tuple(places.values()), backups=backups)


def notes_on(new: Mapping[str, Patched], places: Mapping[str, Path]) -> Iterator[Finding]:
    for name, place in places.items():
        if new[name].feeds_formulas:
            yield Finding("formulas", "info", sentence("mend.old_results", file=place))
        if place.is_file() and place.stat().st_nlink > 1:
            yield Finding("linked", "info", sentence("mend.other_names", file=place))
