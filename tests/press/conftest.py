import pytest

from tests.decks import save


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
