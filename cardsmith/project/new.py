"""Starting a deck: a blank workbook to write its questions in."""

from dataclasses import dataclass
from pathlib import Path
from typing import Any

from cardsmith.games.load import built_in_names, load_game
from cardsmith.model.errors import CardsmithError, UsageError
from cardsmith.storage.files import StrPath, write_bytes
from cardsmith.words.catalogue import plain_json, sentence


@dataclass(frozen=True, slots=True)
class NewWorkbook:
    """The workbook that was written, and the command that imports it once it is filled in."""

    file: Path
    game: str
    title: str
    import_command: str

    @plain_json
    def to_json(self) -> dict[str, Any]:
        return {
            "ok": True,
            "file": str(self.file),
            "game": self.game,
            "import_command": self.import_command,
        }


def new_workbook(game: StrPath, output: StrPath = "questions.xlsx") -> NewWorkbook:
    """Write a blank workbook for a built-in game or a game file. No file is ever replaced."""
    from cardsmith.export.blank import blank_workbook

    chosen = load_game(game)
    path = _free_path(Path(output))
    command = sentence("project.import_command", file=_typed(path))
    if str(game).casefold() not in built_in_names():
        command = sentence("project.import_command_with_game", file=_typed(path), game=_typed(game))
    write_bytes(path, blank_workbook(chosen, command))
    return NewWorkbook(path, chosen.name, chosen.title, command)


def _free_path(path: Path) -> Path:
    if path.is_dir():
        raise CardsmithError(sentence("project.new_is_folder", path=path))
    if not path.suffix and not path.exists():
        path = path.with_suffix(".xlsx")
    if path.exists() or path.is_symlink():
        raise CardsmithError(sentence("project.new_exists", path=path))
    if path.suffix.lower() != ".xlsx":
        better = _typed(path.with_suffix(".xlsx"))
        raise UsageError(sentence("project.new_not_xlsx", better=better))
    return path


def _typed(path: StrPath) -> str:
    """A path as it is typed in any system's terminal."""
    text = str(path)
    return text if all(char.isalnum() or char in "._-/\\:" for char in text) else f'"{text}"'
