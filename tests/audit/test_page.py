from dataclasses import replace

import pytest

from cardsmith import audit_deck
from cardsmith.model.deck import ImportOptions, Result, Span
from tests.audit.faulty import HOSTILE, earlier_deck, faulty_deck
from tests.decks import COLUMNS, deck_of, plain_deck, question, save


@pytest.fixture
def show(browser, tmp_path):
    """Opens a deck's page, which must load nothing else and raise no error."""
    page = browser.new_page()
    trouble = []
    page.on("pageerror", lambda error: trouble.append(error))
    page.on("console", lambda message: trouble.append(message.text))
    page.on("request", lambda asked: asked.is_navigation_request() or trouble.append(asked.url))

    def open_(deck, width=1200, **options):
        audit_deck(deck, html=tmp_path / "audit.html", lenient=True, **options)
        page.set_viewport_size({"width": width, "height": 900})
        page.goto((tmp_path / "audit.html").as_uri())
        return page

    yield open_
    page.close()
    assert not trouble


def test_the_page_has_the_verdict_and_charts_drawn_to_scale(show):
    page = show(deck_of("moot", [*faulty_deck().questions, question(9, group="red")]))
    assert page.inner_text("#verdict h2") == "3 warnings to look at"
    red, green, *_ = (bar.bounding_box()["width"] for bar in page.locator("#spread .bar").all())
    assert red == pytest.approx(2 * green, abs=1)
    assert page.locator("#difficulty .interval").count() == 1
    assert "minutes" in page.inner_text("#play p >> nth=0")
    heights = [bar.bounding_box()["height"] for bar in page.locator("#play .stack i").all()]
    assert len(heights) > 3 and max(heights) > 100


def test_duplicates_stand_side_by_side_with_their_differences_marked(show, tmp_path):
    page = show(faulty_deck(), against=[save(earlier_deck(), tmp_path / "base.json")])
    own, across = page.locator("#kind-duplicate article").all()
    left, right = (face.bounding_box() for face in own.locator(".face").all())
    assert left["y"] == right["y"] and left["x"] + left["width"] < right["x"]
    assert own.locator("mark").all_inner_texts() == ["Which", "The", "What"]
    earlier = across.locator(".face.earlier")
    assert "base.json" in earlier.inner_text() and "Cairo" not in across.inner_text()
    assert earlier.locator("mark").all_inner_texts() == ["young"]


def test_a_full_box_is_searched_filtered_and_sorted_a_page_at_a_time(show):
    deck = plain_deck("maailmatrivia", 400)
    odd = question(2400, "Where is Hämeenlinna Castle?", "Hämeenlinna", "Miscellaneous")
    page = show(replace(deck, questions=(*deck.questions[:-1], odd)))
    rows = page.locator("#table tbody tr")
    assert rows.count() == 50 and "2,400 questions" in page.inner_text("#shown")
    page.fill("#search", "castle HAMEEN")
    assert rows.count() == 1 and "Sheet1!B2401" in rows.inner_text()
    page.fill("#search", "")
    page.select_option("#kind", "giveaway")
    assert rows.count() == 1
    page.select_option("#kind", "")
    page.select_option("#group", label="Sports")
    page.click("#more")
    assert rows.count() == 400 and page.is_hidden("#more")
    page.click("th[data-sort=card]", click_count=2)
    assert rows.first.locator(".card").inner_text() == "400"


def found(page, words):
    page.fill("#search", words)
    return page.locator("#table td.answer").all_inner_texts()


def test_search_reads_the_questions_own_words_however_they_are_typed(show):
    questions = [
        question(1, "Who won in 1066?", "William", "History"),
        question(1066, "What’s north of Tromsø?", "Svalbard", "Nature", difficulty="tricky"),
        question(3, "Is “Straße” used in Łódź—or Ærø?", "No", "History"),
        question(4, "What is H₂O in nature?", "Water", "History"),
    ]
    page = show(deck_of("maailmatrivia", questions))
    searches = {
        "William": ["1066"],
        "Svalbard": ["what's", "tromso", "TROMSØ", "B1067", "sheet1!b1067"],
        "No": ['"strasse"', "lodz-or", "aero"],
        "Water": ["nature", "h2o"],
    }
    for answer, each in searches.items():
        assert {words: found(page, words) for words in each} == {words: [answer] for words in each}
    assert found(page, "sheet") == found(page, "tricky") == []


def test_back_leaves_the_filters_and_the_table_in_step(show, tmp_path):
    page = show(plain_deck("moot", 8))
    (tmp_path / "other.html").write_text("<link rel=icon href=data:,>")

    def in_step():
        page.wait_for_timeout(200)  # a browser puts a form's values back after loading
        return page.locator("#table tbody tr").count() == (2 if page.input_value("#group") else 8)

    page.click("nav >> text=Questions")
    page.select_option("#group", index=1)
    page.go_back()
    assert in_step()
    page.select_option("#group", index=2)
    page.goto((tmp_path / "other.html").as_uri())
    page.go_back()
    assert in_step()


def test_untested_questions_sort_last_either_way(show):
    counts = [(0, 0), (4, 3), (0, 0), (4, 0), (4, 4)]
    questions = [question(n, asked=a, correct=c) for n, (a, c) in enumerate(counts, 1)]
    page = show(deck_of("quiz", questions))
    measured = ["0 of 4", "3 of 4", "4 of 4"]
    for order in (measured, measured[::-1]):
        page.click("th[data-sort=rate]")
        assert page.locator("td.rate").all_inner_texts() == [*order, "", ""]


def test_hostile_text_stays_text_and_fits_a_phone(show):
    twin = question(1, f"{HOSTILE} {'W' * 60}?", HOSTILE, HOSTILE, difficulty=HOSTILE, asked=9)
    flag = Result(HOSTILE, "q1", twin.question, twin.answer, "", "unclear", HOSTILE)
    questions = [twin, replace(twin, id=HOSTILE, note=HOSTILE)]
    page = show(deck_of("quiz", questions, title=HOSTILE, results=(flag,)), width=360)
    assert page.locator("img").count() == 0 and page.evaluate("window.hacked") is None
    for place in ("h1", "#spread", "#kind-duplicate", "#kind-flagged .message", "#table tbody"):
        assert HOSTILE in page.inner_text(place)
    assert page.evaluate("document.documentElement.scrollWidth") <= 360


@pytest.mark.parametrize(
    ("deck", "reason"),
    [
        (plain_deck("quiz", 3), "quiz"),
        (plain_deck("moot", 3), "blue"),
        (plain_deck("moot", 0), "red"),
    ],
)
def test_a_deck_that_cannot_be_played_still_gets_its_page(show, deck, reason):
    page = show(deck)
    assert reason in page.inner_text("#play").lower()
    assert page.locator("#table tbody tr").count() == len(deck.questions)


def test_styles_show_in_the_findings_and_the_table(show):
    styles = (Span(8, 11, italic=True), Span(13, 14, script="subscript"))
    first = question(1, "What is ice H₂O called when it melts?", "Water", question_emphasis=styles)
    second = replace(first, id="q2", question="What is dry H₂O called when it melts?")
    third = replace(first, id="q3", question="What is ice H₂O called, when it melts?")
    page = show(deck_of("quiz", [first, second, third]))
    for place in (".face .question", "#table td.question"):
        shown = page.locator(place).first
        assert shown.locator("i").inner_text() == "ice" and shown.locator("sub").inner_text() == "2"


def test_broken_rows_come_first_as_errors(show, tmp_path):
    sheet = tmp_path / "broken.csv"
    rows = ["Question,Answer", "Who wrote Emma?,", *["What is a baby goat called?,A kid"] * 2]
    sheet.write_text("\n".join(rows), encoding="utf-8")
    page = show(sheet)
    assert page.locator("#verdict.stops .pill").all_inner_texts() == [
        "Missing answers\n1\nerror",
        "Duplicates\n1",
    ]
    assert page.locator("#findings .count").all_inner_texts() == ["1 error", "1"]


def test_a_fault_is_shown_at_its_own_cell_and_file(show):
    def from_file(q, file):
        return replace(q, origin=replace(q.origin, file=file, columns=COLUMNS | {"note": "F"}))

    faulty = [question(1, answer="cafÃ©"), question(2, note="A cafÃ© in town")]
    deck = deck_of("quiz", list(map(from_file, faulty, ("a.xlsx", "b.xlsx"))))
    page = show(replace(deck, options=ImportOptions(files=("a.xlsx", "b.xlsx"))))
    answer, note = page.locator("#kind-garbled .face").all_inner_texts()
    assert "a.xlsx · Sheet1!C2" in answer and "b.xlsx · Sheet1!F3" in note and "in town" in note
    page.fill("#search", "b3")
    assert page.locator("#table td.place").all_inner_texts() == ["b.xlsx · Sheet1!B3"]


def test_a_large_group_of_duplicates_is_whole_and_shows_its_choices(show):
    same = {"text": "Which river runs through Cairo?", "answer": "Nile"}
    page = show(
        deck_of("quiz", [question(n, **same, choices=("Nile", "Po")) for n in range(1, 31)])
    )
    page.click("#kind-duplicate summary")
    assert page.locator("#kind-duplicate .choices:visible").all_inner_texts() == ["Nile · Po"] * 30


@pytest.mark.parametrize(("last", "ready"), [(2, False), (30, True)])
def test_a_deck_with_a_nearly_empty_band_is_not_called_ready(show, last, ready):
    counts = {"red": 36, "green": 30, "yellow": 20 if last == 2 else 30, "blue": last}
    bands = [band for band, count in counts.items() for _ in range(count)]
    page = show(deck_of("moot", [question(n, group=band) for n, band in enumerate(bands, 1)]))
    verdict = page.inner_text("#verdict")
    assert ("Ready to print" in verdict, "Blue will run out" in verdict) == (ready, not ready)


def test_nor_is_one_whose_short_category_leaves_most_questions_off_the_cards(show):
    full = plain_deck("maailmatrivia", 10).questions
    page = show(deck_of("maailmatrivia", [q for n, q in enumerate(full) if n < 12 or n % 6]))
    assert page.inner_text("#verdict h2") == "It will print, but the categories are uneven"


def test_the_page_has_a_dark_theme_and_sorts_on_a_phone(show):
    page = show(plain_deck("quiz", 3), width=340)
    page.emulate_media(color_scheme="dark")
    for name in ("body", "#verdict", "#search"):
        style = page.locator(name).evaluate("(e) => ({ ...getComputedStyle(e) })")
        ink, ground = (int(style[key][4:].split(",")[0]) for key in ("color", "backgroundColor"))
        assert ground < 60 and ink > 200
    for _ in range(2):
        page.click("th[data-sort=answer] button", timeout=2000)
    assert page.locator("td.answer").first.inner_text() == "Item 1003"
    assert page.evaluate("document.documentElement.scrollWidth") == 340


@pytest.mark.parametrize(("game", "group"), [("quiz", "Birds"), ("moot", "red")])
def test_chips_and_bars_have_the_colours_of_the_cards(show, tmp_path, game, group):
    style = tmp_path / "own.toml"
    style.write_text(f'[colours]\n{group} = "#102030"\n')
    others = ("Fish", "Trees") if game == "quiz" else ("green", "blue")
    names = enumerate((group, *others), 1)
    deck = deck_of(game, [question(n, group=name, asked=9, correct=5) for n, name in names])

    def colours(page, selector):
        return page.locator(selector).evaluate_all("all => all.map(e => e.style.background)")

    assert len(set(colours(show(deck), ".chip"))) == 3
    page = show(deck, style=style)
    for selector in (".chip", "#spread .bar", ".stripe i"):
        assert colours(page, selector)[0] == "rgb(16, 32, 48)"
    assert "--colour:#102030" in page.locator(".interval").first.get_attribute("style")
