import pytest

from cardsmith.press.cards.layout import CardLayout
from cardsmith.press.cards.sizes import POKER
from cardsmith.press.check import check_fit
from cardsmith.press.style import load_style
from tests.decks import save


def fit_findings(deck, size=POKER, style=None):
    style = load_style(style)
    return check_fit(CardLayout(deck, style, style.fonts(), size))


@pytest.fixture
def printed(cli):
    """Saves a deck as deck.json and prints it. The print must succeed."""

    def call(deck, *options):
        save(deck)
        ran = cli("print", "deck", *options)
        assert ran.status == 0, ran.text
        return ran

    return call


@pytest.fixture
def no_installed_fonts(monkeypatch):
    monkeypatch.setenv("CARDSMITH_FONT_PATH", "")
