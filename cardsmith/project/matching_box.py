"""Making a reprint match the box that it goes into: its size, look, layout and number of sets."""

from dataclasses import replace
from pathlib import Path

from cardsmith.model.findings import Finding
from cardsmith.model.fixes import ChangeSettings
from cardsmith.press.cards.record import PrintRecord
from cardsmith.press.settings import Settings
from cardsmith.press.style import CLASSIC, DEFAULT, renamed_since_first
from cardsmith.project.saved import check_stored
from cardsmith.project.workspace import Workspace
from cardsmith.words.catalogue import sentence

_LOOK = ("size", "style", "language")
_RECALLED = (*_LOOK, "fonts", "layout", "paper", "bleed", "cmyk", "pdfx", "preset", "copies")


def box_settings(settings: Settings) -> Settings:
    """What a record keeps of a print's settings. The defaults are spelt out, as they may change."""
    kept = settings.without(*settings.table().keys() - _RECALLED)
    usual = Settings(size="poker", style=DEFAULT, language="auto", layout=settings.card_layout)
    return kept.over(usual)


def like_the_box(
    project: Workspace, record: PrintRecord, name: object
) -> tuple[Workspace, list[Finding]]:
    """The project with the record's settings under the chosen ones, and a note that says so."""
    chosen = project.chosen
    if record.settings is None:
        style = renamed_since_first(chosen.style) if chosen.style else CLASSIC
        if style is None:
            return project, []
        message = sentence("settings.old_look", options=[("style", style)])
        recalled = Settings(style=style)
        project = replace(project, chosen=chosen.without("style"), recalled=recalled)
        return project, [Finding("settings", "info", message)]
    used = record.settings.under(chosen)
    check_stored(used, Path(str(name)), project.path("."))
    anyway = box_settings(project.settings).table()
    news = used.without(*(key for key, value in used.table().items() if anyway.get(key) == value))
    message = sentence("settings.from_record", path=name, options=news.as_options())
    notes = [Finding("settings", "info", message)] if news.table() else []
    if left := _left_behind(record.settings, record.deck.language, chosen).as_options():
        message = sentence("settings.rest_of_box", path=name, options=left)
        notes.append(Finding("settings", "info", message))
    return replace(project, recalled=used), notes


def _left_behind(was: Settings, language: str, chosen: Settings) -> Settings:
    """The box's size, style and language, where others are chosen now."""
    was = was if was.asked_language else replace(was, language=language or "en")
    now = replace(chosen, language=chosen.asked_language or None).table()
    same = [key for key, value in was.table().items() if now.get(key, value) == value]
    return was.without(*same, *was.table().keys() - _LOOK)


def unlike_the_box(project: Workspace, box: PrintRecord, path: Path) -> list[Finding]:
    """For a print of a few cards, which differs from the rest in what was not chosen just now."""
    was, now = box.settings or Settings(style=CLASSIC), box_settings(project.settings).table()
    same = [key for key, value in was.table().items() if key not in _LOOK or now[key] == value]
    other = was.without(*same, *project.chosen.table())
    if not other.table():
        return []
    options = other.as_options()
    fix = ChangeSettings(sentence("settings.match_box"), (*options,))
    message = sentence("settings.unlike_box", path=path, options=options)
    return [Finding("settings", "info", message, fixes=(fix,))]
