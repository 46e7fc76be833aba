"""Whether settings can work, before any deck is at hand."""

from cardsmith.games.language import load_language
from cardsmith.games.puzzle import load_puzzle
from cardsmith.press.box.contents import parse_kind, parse_thickness
from cardsmith.press.cards.plan import make_plan
from cardsmith.press.settings import Settings
from cardsmith.press.style import load_style


def check_settings(settings: Settings) -> None:
    """Raises UsageError for a value that no job could use. Files are not opened."""
    make_plan(settings)
    parse_kind(settings.box)
    parse_thickness(settings.thickness)
    names = settings.without(*settings.files())
    for name, load in ((names.style, load_style), (names.puzzle, load_puzzle)):
        if name:
            load(name)
    if names.asked_language:
        load_language(names.asked_language)
