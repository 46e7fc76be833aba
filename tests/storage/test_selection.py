import pytest

from cardsmith.model.errors import UsageError
from cardsmith.model.selection import select_cards
from cardsmith.words.phrases import number_ranges
from tests.decks import plain_deck

DECK = plain_deck("quiz", 20)


def test_cards_are_chosen_by_numbers_and_ranges():
    numbers = [card.number for card in select_cards(DECK, "14, 1 - 3,2 20")]
    assert numbers == [1, 2, 3, 14, 20]
    assert number_ranges(numbers) == "1-3,14,20"


@pytest.mark.parametrize("wanted", ["", "x", "9-1", "0", "21", "1-999999999", "1-"])
def test_a_wrong_choice_is_refused(wanted):
    with pytest.raises(UsageError, match="--cards"):
        select_cards(DECK, wanted)
