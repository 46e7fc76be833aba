"""The few words that Cardsmith itself puts on a card."""

from collections.abc import Mapping

from cardsmith.deck.templates import template_toml
from cardsmith.press.style import Style


def words_for(language: str, style: Style) -> Mapping[str, str]:
    """In the deck's language, or else in English, unless the style has words of its own."""
    languages = template_toml("words.toml")
    return {**languages.get(language, languages["en"]), **style.words}
