"""Small spreadsheets, and the deck that importing them stored."""

import csv
import json
import random
from pathlib import Path

CATEGORIES = ["History", "Culture", "Nature", "Geography", "Sports", "Miscellaneous"]
HEADER = ["Category", "Question", "Answer"]


def words(rng, count):
    return " ".join("".join(rng.choices("bdfgklmnprstvaeiou", k=7)) for _ in range(count))


def trivia(cards, seed=1):
    """Rows of nonsense, so that no two questions are alike."""
    rng = random.Random(seed)
    return [
        [category, f"Which {words(rng, rng.randint(3, 9))}?", words(rng, 1).title()]
        for category in CATEGORIES
        for _ in range(cards)
    ]


def moot(count, seed=1):
    return [[n % 12 + 1, *row[1:]] for n, row in enumerate(trivia(count, seed)[:count])]


def write(rows, header=HEADER, name="questions.csv"):
    with Path(name).open("w", newline="", encoding="utf-8") as file:
        csv.writer(file).writerows([header, *rows])
    return name


def stored(name="deck.json"):
    return json.loads(Path(name).read_text(encoding="utf-8"))


def ids(name="deck.json"):
    return {q["question"]: q["id"] for q in stored(name)["questions"]}


def cards(name="deck.json"):
    """The text of each card's questions, by card number."""
    deck = stored(name)
    text = {q["id"]: q["question"] for q in deck["questions"]}
    return {card["number"]: [text[id_] for id_ in card["questions"]] for card in deck["cards"]}


def kinds(ran):
    return {finding["kind"]: finding for finding in ran.json["findings"]}
