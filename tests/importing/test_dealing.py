import random
from collections import Counter

from tests.importing.sheets import CATEGORIES, HEADER, cards, kinds, stored, trivia, write


def test_each_card_has_one_question_of_each_category_in_order(cli):
    rows = trivia(5)
    random.Random(1).shuffle(rows)
    assert cli("import", write(rows)).status == 0
    category = {question: name for name, question, _ in rows}
    assert list(cards()) == [1, 2, 3, 4, 5]
    assert all([category[text] for text in card] == CATEGORIES for card in cards().values())
    assert len({text for card in cards().values() for text in card}) == 30


def test_leftovers_are_spares_and_the_summary_says_what_would_use_them(cli):
    rows = trivia(5)
    del rows[22:25]
    ran = cli("import", write(rows), "--verbose")
    assert "3 more Sports questions make 3 more cards" in ran.out
    assert (len(stored()["questions"]), len(cards())) == (27, 2)


def test_long_questions_are_spread_over_the_cards(cli):
    rows = trivia(6)
    for row in rows[::6]:
        row[1] = "Considering everything, " * 6 + row[1]
    cli("import", write(rows))
    assert [sum("Considering" in text for text in card) for card in cards().values()] == [1] * 6


def test_difficulty_is_spread_evenly(cli):
    rows = [[*row, ["Easy", "Medium", "Hard"][n % 30 // 10]] for n, row in enumerate(trivia(30))]
    cli("import", write(rows, [*HEADER, "Difficulty"]))
    level = {row[1]: row[3] for row in rows}
    for card in cards().values():
        counts = Counter(level[text] for text in card)
        assert counts["Easy"] == counts["Hard"]
        assert 1 <= counts["Hard"] <= 2


def test_a_question_is_kept_off_the_card_whose_answer_it_shows(cli):
    rows = trivia(8)
    cli("import", write(rows), "-o", "plain.json")
    by_text = {row[1]: row for row in rows}
    pairs = [(by_text[card[0]], by_text[card[3]]) for card in cards("plain.json").values()]
    for shows, shown in pairs:  # the same length, so that the plain deal would pair them again
        shows[1] = f"Which {shown[2]}{shows[1][13:]}"
    cli("import", write(rows))
    for shows, shown in pairs:
        assert not any(shows[1] in card and shown[1] in card for card in cards().values())


def test_a_card_column_fixes_the_cards_and_an_incomplete_one_is_withheld(cli):
    rows = [[*row, [30, 7, 12][n % 3]] for n, row in enumerate(trivia(3))][:-1]
    ran = cli("import", write(rows, [*HEADER, "Card"]), "--json")
    assert cards() == {n: [row[1] for row in rows if row[3] == n] for n in (7, 30)}
    assert "Card 12 has no Miscellaneous question" in kinds(ran)["withheld"]["message"]
