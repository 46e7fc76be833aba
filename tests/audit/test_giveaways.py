import pytest
from hypothesis import given
from hypothesis import strategies as st

from cardsmith.audit.clashes import card_clashes
from cardsmith.audit.giveaways import find_giveaways, shows_own_answer
from cardsmith.audit.mentions import fold, mentions, probe
from cardsmith.games.load import built_in
from tests.decks import deck_of, question


@pytest.mark.parametrize(
    ("text", "answer"),
    [
        ("Which river gives the Nile Delta its name?", "The Nile"),
        ("What are OTTERS, when there is one?", "otter"),
        ("Who wrote Austen's last novel?", "Austen (Jane)"),
        ("Perth, Australia, lies in which country?", "Australia"),
        ("Which of Shakespeare's plays has Hamlet in it?", "Hamlet"),
        ("The 1966 World Cup was played in which year?", "1966"),
        ("True or false questions apart, what does a baker bake but bread?", "Bread"),
        ("Which land is also called Holland?", "The Netherlands / Holland"),
        ("Which cafe\u0301 is the oldest?", "Café"),
        ("Which fruit goes into apple pie?", "Apples"),
        ("Which river waters the Amazon rainforest?", "The Amazon River"),
        ("Who founded the Ford Motor Company?", "Henry Ford"),
        ("How many dwarfs are in Snow White and the Seven Dwarfs?", "Seven"),
        ("東京タワーはどの都市にありますか", "東京"),
    ],
)
def test_an_answer_in_its_own_question_is_found(text, answer):
    assert shows_own_answer(question(1, text, answer))


@pytest.mark.parametrize(
    ("text", "answer"),
    [
        ("Which is longer, the Nile or the Rhine?", "The Nile"),
        ("Which is longer, the Rhine or the Nile?", "Nile"),
        ("Is a tomato a vegetable, or is it a fruit?", "A fruit"),
        ("Which is a metal: neon, tin, argon?", "Tin"),
        ("Of neon, tin and argon, what is a metal?", "Tin"),
        ("Between Mars and Venus, which is nearer the Sun?", "Venus"),
        ("Pick the metal. a) neon b) tin c) argon", "Tin"),
        ("Oslo and Bergen are ports. Which of them is the capital?", "Oslo"),
        ("Find the verb in this sentence: dogs bark.", "bark"),
        ("True or false: bats are blind.", "False"),
        ("Which party animal starts with a snarl?", "Art"),
        ("What do you call a female lion?", "Lioness"),
        ("What is a young lioness's father?", "Lion"),
        ("What is 4 divided by 2?", "2"),
        ("What is half of 1,200?", "200"),
        ("Which language came after C++?", "C#"),
        ("Who shared a prize with Marie Curie?", "Pierre Curie"),
        ("Who was Mozart's father?", "Leopold Mozart"),
        ("Which river runs through Rome?", "The Tiber River"),
        ("How many eyes has one cyclops?", "One"),
        ("Who sang My Generation?", "The Who"),
    ],
)
def test_options_verdicts_and_parts_of_words_are_not_give_aways(text, answer):
    assert not shows_own_answer(question(1, text, answer))


def test_choices_give_nothing_away_unless_the_question_names_the_right_one_alone():
    choices = ("Mars", "Venus")
    assert not shows_own_answer(question(1, "Which planet is red?", "Mars", choices=choices))
    assert not shows_own_answer(question(1, "Mars v. Venus: the red one?", "Mars", choices=choices))
    assert shows_own_answer(question(1, "Where do Mars rovers roam?", "Mars", choices=choices))


@pytest.mark.parametrize(
    ("text", "answer", "shown"),
    [
        ("Missä kaupungissa on Helsingin tuomiokirkko?", "Helsinki", True),
        ("Missä kaupungissa on Turun linna?", "Turku", True),
        ("Kuka asuu Oulussa?", "Oulu", True),
        ("Kuka sävelsi Sibeliuksen viulukonserton?", "Sibelius", True),
        ("Kuka sävelsi Sibeliuksen viulukonserton?", "Jean Sibelius", True),
        ("Kuka oli Kekkosen jälkeen kuuluisin?", "Kekkonen", True),
        ("Kumpi on suurempi, Turku vai Oulu?", "Oulu", False),
        ("Mikä on kalastajan väline?", "Kala", False),
    ],
)
def test_finnish_endings(text, answer, shown):
    assert shows_own_answer(question(1, text, answer), "fi") == shown


def test_a_clash_names_the_question_that_shows_and_then_the_one_it_spoils():
    hand = [
        question(1, "What is the capital of Peru?", "Lima"),
        question(2, "Is it true that two wrongs make a right?", "No"),
        question(3, "Which ocean lies beside Lima?", "The Pacific"),
        question(4, "How many eyes has a cat?", "Two"),
        question(5, "Which climate has no summer?", "True"),
    ]
    assert card_clashes(hand) == [(2, 0)]


@pytest.mark.parametrize("allowing", [0, 1])
def test_either_row_can_accept_a_clash(allowing):
    texts = [("Capital of Peru?", "Lima"), ("Which ocean lies beside Lima?", "Pacific")]
    hand = [question(n, *texts[n], allow=("giveaway",) * (n == allowing)) for n in (0, 1)]
    assert card_clashes(hand) == []


def test_only_questions_on_one_card_clash():
    keys = list(built_in("maailmatrivia").by_key)
    questions = [question(n + 1, group=keys[n % 6]) for n in range(12)]
    questions[0] = question(1, "Capital of Peru?", "Lima", keys[0])
    questions[3] = question(4, "Which ocean lies beside Lima?", "Pacific", keys[3])
    questions[9] = question(10, "Which river runs through Lima?", "Rímac", keys[3])
    [finding] = find_giveaways(deck_of("maailmatrivia", questions))
    assert (finding.ids, finding.cells) == (("q4", "q1"), ("Sheet1!B5", "Sheet1!B2"))
    assert "card 1" in finding.message


WORDS = st.sampled_from(
    [
        "the",
        "los",
        "a",
        "Lahti",
        "Lahden",
        "Kurkku",
        "kurkun",
        "1,200",
        "(x)",
        "/",
        "É",
        "ox",
        "C++",
    ]
)
TEXTS = st.lists(WORDS, min_size=1, max_size=4).map(" ".join)


@given(TEXTS, TEXTS, st.sampled_from(["en", "fi"]))
def test_the_quick_test_never_hides_a_mention(answer, other, language):
    for text in (other, f"{other} {answer}"):
        assert probe(answer) in fold(text) or not any(mentions(answer, text, language))
