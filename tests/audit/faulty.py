"""Decks with known faults."""

from tests.decks import deck_of, question

HOSTILE = '</script><img src=x onerror="window.hacked=1"><b>$title &amp; <!--'


def faulty_deck(**fields):
    """One duplicate pair, one give-away and one misbanded question, in four bands."""
    questions = [
        question(1, "Which river flows through the city of Cairo?", "The Nile", "red"),
        question(2, "What river flows through the city of Cairo?", "Nile", "green"),
        question(3, "Which bird is the wren named after?", "Wren", "yellow"),
        question(4, "What is a baby goat called?", "A kid", "blue", asked=30, correct=30),
    ]
    return deck_of("moot", questions, **fields)


def earlier_deck():
    """Its q1 repeats the q4 of `faulty_deck`."""
    return deck_of("quiz", [question(1, "What is a young baby goat called?", "Kid")])
