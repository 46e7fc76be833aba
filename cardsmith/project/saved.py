"""`cardsmith.toml`: the settings that a project has saved, which later jobs start from."""

from pathlib import Path

from cardsmith.model.errors import CardsmithError, UsageError
from cardsmith.press.settings import Settings, read_settings
from cardsmith.storage.fields import Fields
from cardsmith.storage.own_files import read_toml, toml_text
from cardsmith.words.catalogue import sentence

SETTINGS_FILE = "cardsmith.toml"
FORMAT = 1


def own_settings(sheet: Path) -> Path:
    """Where this file exists, the spreadsheet goes by it, and not by the folder's."""
    return sheet.with_name(f"{sheet.stem}.{SETTINGS_FILE}")


def sheets_settings(folder: Path) -> list[Path]:
    return sorted(folder.glob(f"*.{SETTINGS_FILE}"))


def saved_settings(path: Path) -> Settings:
    """Their paths start from the file's folder. With no file, nothing is said."""
    if not path.is_file():
        return Settings()
    top = Fields(read_toml(path), str(path))
    top.version(FORMAT, default=FORMAT)
    return read_settings(top, "format")


def check_stored(settings: Settings, path: Path, folder: Path) -> None:
    """Refuses what the file at `path` says, so that the editor is not told of options never typed.

    The settings' own paths start from `folder`.
    """
    from cardsmith.press.check_settings import check_settings

    for key, names in settings.files().items():
        for name in names:
            if key != "rules_text" and not (folder / name).is_file():
                raise CardsmithError(sentence("settings.file_gone", path=path, name=name, key=key))
    try:
        check_settings(settings)
    except UsageError as error:
        raise CardsmithError(sentence("settings.unusable", path=path, why=error.args[0])) from None


def with_settings(path: Path, new: Settings) -> bytes:
    """The file with these settings laid over its own. The editor's comments stay."""
    import tomlkit

    old = saved_settings(path)
    first = f"# {sentence('settings.heading')}\nformat = {FORMAT}\n"
    document = tomlkit.parse(toml_text(path) if path.is_file() else first)
    before, after = old.table(), new.over(old).table()
    for key in before.keys() - after.keys():
        del document[key]
    document.update({key: value for key, value in after.items() if before.get(key) != value})
    return tomlkit.dumps(document).encode()
