"""The page's data, and the page itself in Chromium."""

import csv
import json
import re
import subprocess
from collections import Counter
from copy import copy
from dataclasses import replace
from pathlib import Path

import pytest

from cardsmith.ingest.read import read_book
from cardsmith.ingest.results import add_results
from cardsmith.model.deck import Span
from tests.conftest import program
from tests.decks import deck_of, plain_deck, question, save
from tests.storage.styled import STYLED

PHONE = {"width": 320, "height": 568}


def page_data():
    text = Path("playtest.html").read_text(encoding="utf-8")
    return json.loads(re.search(r'type="application/json">(.*?)</script>', text)[1])


class Device:
    """One browser profile, on which any script error or use of the network fails the test."""

    def __init__(self, browser, script=""):
        self.context = browser.new_context(viewport=PHONE)
        self.context.set_default_timeout(10_000)
        self.context.add_init_script(script)
        self.trouble, self.page = [], None

    def open(self, name=None, script=""):
        if self.page:
            self.page.close()
        self.page = self.context.new_page()
        self.page.add_init_script(script)
        self.page.on("pageerror", lambda error: self.trouble.append(error))
        self.page.on("request", lambda r: r.url.startswith("http") and self.trouble.append(r.url))
        self.page.goto(Path("playtest.html").resolve().as_uri())
        if name:
            self.sign_in(name)
        return self

    def sign_in(self, name):
        self.page.fill("#name", name)
        self.page.keyboard.press("Enter")

    def carry_on(self):
        self.page.click("text=Carry on as")
        return self

    def warns_on_closing(self):
        closing = "new Event('beforeunload', {cancelable: true})"
        return not self.page.evaluate(f"dispatchEvent({closing})")

    def second_tab(self, script=""):
        tab = copy(self)
        tab.page = None
        return tab.open(script=script).carry_on()

    def wait_for_storage_of(self, other):
        """What one tab stores reaches another a moment later."""
        stored = "JSON.stringify(Object.entries(localStorage).sort())"
        for _ in range(500):
            if self.page.evaluate(stored) == other.page.evaluate(stored):
                return
            self.page.wait_for_timeout(20)
        pytest.fail("The tabs do not share their storage")

    def text(self, id_):
        return self.page.text_content(f"#{id_}")

    def answer(self, keys):
        """Marks a question with each key, and gives the questions."""
        seen = []
        for key in keys:
            seen.append(self.text("question"))
            self.page.keyboard.type(f" {key}")
        return seen

    def save(self, name=None):
        with self.page.expect_download() as download:
            self.page.keyboard.press("s")
        path = Path(name or download.value.suggested_filename)
        download.value.save_as(path)
        return path


@pytest.fixture
def device(browser, cli):
    devices = []

    def new(script=""):
        devices.append(Device(browser, script))
        return devices[-1]

    yield new
    for each in devices:
        each.context.close()
    assert not [trouble for each in devices for trouble in each.trouble]


def counted_in(deck, *files):
    return add_results(deck, [read_book(file) for file in files])[0]


def test_the_page_holds_no_band_and_is_the_same_each_time(cli):
    save(plain_deck("moot", 12))
    assert cli("export", "playtest", "--json").json["questions"] == 12
    first = Path("playtest.html").read_bytes()
    assert not re.search(r"\b(red|green|yellow|blue|band)\b", first.decode(), re.IGNORECASE)
    assert [q["id"] for q in page_data()["questions"]] != [f"q{n}" for n in range(1, 13)]
    cli("export", "playtest")
    assert Path("playtest.html").read_bytes() == first


def test_cards_and_sample_narrow_it(cli):
    deck = plain_deck("moot", 40)
    tested = [replace(q, asked=3) for q in deck.questions[:20]]
    save(replace(deck, questions=(*tested, *deck.questions[20:])))
    cli("export", "playtest", "--sample", 8)
    chosen = [deck.by_id[q["id"]] for q in page_data()["questions"]]
    assert set(chosen) <= set(deck.questions[20:])
    assert list(Counter(q.group for q in chosen).values()) == [2, 2, 2, 2]
    cli("export", "playtest", "--cards", "19-22", "--sample", 2)
    assert {q["id"] for q in page_data()["questions"]} == {"q21", "q22"}
    assert cli("export", "playtest", "--sample", 0).status == 2


def test_from_answers_to_the_audits_misbanded_finding(cli, device):
    bands = ["red", "green", "yellow", "blue"]
    rows = [
        [bands[n % 4], f"What is kept in drawer {n}?", f"Item {n + 1000}", 40, 34 - 7 * (n % 4)]
        for n in range(1, 25)
    ]
    rows[2][3:] = rows[3][3:] = "", ""  # a blue and a red that nobody has tried
    with Path("questions.csv").open("w", newline="") as file:
        csv.writer(file).writerows([["Band", "Question", "Answer", "Asked", "Correct"], *rows])
    cli("import", "questions.csv")
    assert "misbanded" not in [f["kind"] for f in cli("audit", "--json").json["findings"]]
    cli("export", "playtest", "--sample", 2)

    phone, files = device().open(), []
    for friend in range(12):
        phone.sign_in(f"Friend {friend}")
        for _ in range(2):
            phone.answer("w" if phone.text("question") == rows[3][1] else "rww"[friend % 3])
        files.append(phone.save())
        phone.page.click("#switch")
        phone.page.wait_for_timeout(50)  # Chromium allows ten downloads a second

    assert cli("import", "questions.csv", "--results", *files, files[0]).status == 0
    findings = cli("audit", "--json").json["findings"]
    assert [f["ids"] for f in findings if f["kind"] == "misbanded"] == [["q4"]]
    assert len(json.loads(Path("deck.json").read_text(encoding="utf-8"))["results"]) == 24


def test_buttons_flags_undo_and_coming_back(cli, device):
    deck = plain_deck("moot", 4)
    save(deck)
    cli("export", "playtest")
    ids = {q.question: q.id for q in deck.questions}
    phone = device().open("Anna")
    first = phone.text("question")
    phone.page.keyboard.press("r")  # nothing can be marked unseen
    assert (phone.text("answer"), phone.text("count")) == ("", "0 of 4 done")
    phone.page.dblclick("#reveal", position={"x": 30, "y": 20})  # Wrong appears there
    assert phone.text("answer") == deck.by_id[ids[first]].answer
    phone.page.click("#right")
    second = phone.text("question")
    phone.page.click("#flag")
    phone.page.check("[value=mistaken]")
    phone.page.type("#comment", "sure? wrong, surely")
    phone.page.click("#send-flag")
    [third] = phone.answer("w")
    early = phone.save("early.csv")

    phone.open().carry_on()
    assert phone.text("count") == "3 of 4 done"
    phone.page.click("#undo")
    assert (phone.text("question"), phone.text("count")) == (third, "2 of 4 done")
    late = phone.save("late.csv")
    assert counted_in(deck, early).tallies == {ids[first]: (1, 1), ids[third]: (1, 0)}
    both = counted_in(deck, late, early)
    assert both.tallies == {ids[first]: (1, 1)}
    flags = [(r.id, r.flag, r.comment) for r in both.results if r.flag]
    assert flags == [(ids[second], "mistaken", "sure? wrong, surely")]
    phone.answer("rw")
    assert phone.text("score") == "You knew 2 of 3, and flagged 1."


def test_all_that_is_typed_after_f_is_the_comment(cli, device):
    deck = plain_deck("moot", 3)
    save(deck)
    cli("export", "playtest")
    phone = device().open("Anna")
    phone.page.keyboard.type("ftwo answers\nwere")
    phone.page.keyboard.press("Shift+Enter")
    phone.page.keyboard.type("right ")
    phone.page.check("[value=mistaken]")
    phone.page.keyboard.type("for\nus")
    assert phone.text("count") == "0 of 3 done"
    phone.page.keyboard.press("Control+Enter")
    [result] = counted_in(deck, phone.save()).results
    assert (result.flag, result.comment) == ("mistaken", "two answers were right for us")


def test_a_comment_outlasts_cancel_and_undo(cli, device):
    save(plain_deck("moot", 3))
    cli("export", "playtest")
    page = device().open("Anna").page
    page.click("#flag")
    page.fill("#comment", "Which year?")
    page.check("[value=mistaken]")
    page.keyboard.press("Escape")
    for _ in range(2):
        page.keyboard.press("f")
        assert page.input_value("#comment") == "Which year?"
        assert page.is_checked("[value=mistaken]")
        page.click("#send-flag")
        page.keyboard.press("u")
        assert page.is_hidden("#back")  # it was flagged unseen, so it can still be tried
    page.keyboard.type(" rf")
    assert page.input_value("#comment") == ""


def test_undo_stops_at_the_start_of_the_round(cli, device):
    deck = plain_deck("moot", 3)
    save(deck)
    cli("export", "playtest", "--cards", "1")
    phone = device().open("Anna")
    phone.page.click("#flag")
    phone.page.click("#send-flag")
    cli("export", "playtest")
    phone.open().carry_on()
    phone.answer("r")
    phone.page.keyboard.type("uuu")
    assert phone.text("count") == "1 of 3 done" and phone.page.is_disabled("#undo")
    assert [r.flag for r in counted_in(deck, phone.save()).results] == ["unclear"]


def test_marks_stored_in_the_first_format_still_count(cli, device):
    deck = plain_deck("moot", 3)
    save(deck)
    cli("export", "playtest")
    one, two, _ = page_data()["questions"]
    marks = {
        f"{one['wording']} {one['id']}": {"result": "right", "time": 5, "saved": 5},
        f"{two['wording']} {two['id']}": {"flag": "unclear", "comment": "Eh?", "time": 6},
    }
    phone = device().open()
    for key, value in {"testers": [{"name": "Anna", "code": "abc"}], "marks:abc": marks}.items():
        entry = [f"cardsmith-playtest-1:{key}", json.dumps(value)]
        phone.page.evaluate("entry => localStorage.setItem(...entry)", entry)
    phone.open().carry_on()
    phone.answer("w")
    results = counted_in(deck, phone.save()).results
    assert {r.outcome or r.comment for r in results} == {"right", "wrong", "Eh?"}


ASLEEP = "addEventListener('storage', event => event.stopImmediatePropagation())"


def test_a_second_tab_follows_the_first(cli, device):
    save(plain_deck("moot", 3))
    cli("export", "playtest")
    phone = device().open("Anna")
    other = phone.second_tab()
    phone.answer("rr")
    other.page.wait_for_selector("text=2 of 3 done")
    assert other.text("question") == phone.text("question")


@pytest.mark.parametrize("keys", ["w", "u"])
def test_a_tab_that_slept_changes_no_newer_answer(cli, device, keys):
    deck = plain_deck("moot", 4)
    save(deck)
    cli("export", "playtest")
    phone = device().open("Anna")
    phone.answer("r")
    stale = phone.second_tab(ASLEEP)
    stale.page.keyboard.press(" ")
    phone.answer("rr")
    stale.wait_for_storage_of(phone)
    stale.page.keyboard.type(keys)
    assert "another tab" in stale.text("status")
    assert [r.outcome for r in counted_in(deck, stale.save()).results] == ["right"] * 3


def test_a_comment_being_written_outlasts_an_answer_in_another_tab(cli, device):
    deck = plain_deck("moot", 2)
    save(deck)
    cli("export", "playtest")
    phone = device().open("Anna")
    other = phone.second_tab()
    other.page.keyboard.type("fWhich year?")
    [answered] = phone.answer("r")
    other.wait_for_storage_of(phone)
    other.page.click("#send-flag")
    assert other.page.is_visible("#overtaken") and phone.text("count") == "1 of 2 done"
    other.page.click("#send-flag")
    [result] = counted_in(deck, other.save()).results
    assert (result.question, result.comment) == (answered, "Which year?")


def test_a_shared_device_asks_who_is_there(cli, device):
    save(plain_deck("moot", 3))
    cli("export", "playtest")
    phone = device().open("Anna")
    phone.answer("r")
    phone.open().page.keyboard.type("Drew R\n")
    assert "Drew R" in phone.text("switch") and phone.text("count") == "0 of 3 done"
    assert "1 done · not saved" in " ".join(phone.open().text("testers").split())


def test_closing_warns_of_any_testers_results_that_would_be_lost(cli, device):
    save(plain_deck("moot", 3))
    cli("export", "playtest")
    phone = device("Storage.prototype.setItem = () => { throw new Error('full') }").open("Anna")
    phone.answer("r")
    phone.page.click("#switch")
    assert phone.warns_on_closing()
    phone.sign_in("Ben")
    phone.answer("w")
    phone.save()
    assert phone.warns_on_closing()
    phone.page.click("#switch")
    phone.page.click("#testers :text('Anna')")
    phone.save()
    assert not phone.warns_on_closing()


def test_each_round_saves_under_its_own_name(cli, device):
    save(plain_deck("moot", 4))
    cli("export", "playtest", "--cards", "1-2")
    phone = device().open("Anna")
    phone.answer("r")
    first = phone.save()
    cli("export", "playtest", "--cards", "3-4")
    phone.open().carry_on().answer("r")
    assert phone.save() != first


def test_namesakes_have_their_own_orders_with_the_least_tested_first(cli, device):
    deck = plain_deck("moot", 14)
    deck = replace(deck, questions=(replace(deck.questions[0], asked=1), *deck.questions[1:]))
    save(deck)
    cli("export", "playtest")
    phone = device().open("Anna")
    one, first = phone.answer("r" * 14), phone.save()
    phone.page.click("#switch")
    phone.sign_in("Anna")
    phone.page.click("text=I am a different")
    other, second = phone.answer("w" * 14), phone.save()
    assert one != other
    assert one[-1] == other[-1] == deck.questions[0].question
    assert counted_in(deck, first, second).tallies["q2"] == (2, 1)


def test_a_second_page_adds_to_the_first(cli, device):
    deck = plain_deck("moot", 4)
    save(deck)
    cli("export", "playtest", "--cards", "1-2")
    phone = device().open("Anna")
    phone.answer("rr")
    first = phone.save("first.csv")
    cli("export", "playtest", "--cards", "3-4")
    phone.open().page.click("text=Carry on as")
    phone.answer("ww")
    results = counted_in(deck, first, phone.save("second.csv")).results
    assert (len(results), len({result.tester for result in results})) == (4, 1)


def test_without_storage_it_says_so_and_still_saves(cli, device):
    deck = plain_deck("moot", 2)
    save(deck)
    cli("export", "playtest")
    assert not device().open().page.is_visible("#no-storage")
    refusing = "Object.defineProperty(window, 'localStorage', {get() { throw new Error('no') }})"
    phone = device(refusing).open("Anna")
    assert phone.page.is_visible("#no-storage")
    phone.answer("rw")
    assert len(counted_in(deck, phone.save()).tallies) == 2


def test_choices_emphasis_and_right_to_left_text(cli, device):
    hebrew = question(1, "מה פירוש 🙂 שלום?", "ב", choices=("א", "ב"), note="x" * 300)
    save(deck_of("quiz", [replace(hebrew, question_emphasis=(Span(11, 15, italic=True),))]))
    cli("export", "playtest")
    page = device().open("Anna").page
    assert page.text_content("#question i") == "שלום"
    assert page.locator("#choices:dir(rtl) li").all_text_contents() == ["א", "ב"]
    assert not page.locator(".key").count()
    page.keyboard.press("Enter")
    assert page.text_content(".key") == "ב"
    assert page.evaluate("document.documentElement.scrollWidth") == PHONE["width"]


def test_every_style_shows_and_the_results_keep_raised_letters(cli, device):
    deck = deck_of("quiz", [STYLED])
    save(deck)
    cli("export", "playtest")
    phone = device().open("Anna")
    assert phone.page.inner_html("#question") == "Which is <u>not linear</u> in x<sub>k</sub>?"
    phone.page.keyboard.press("Enter")
    assert phone.page.inner_html(".key bdi") == phone.page.inner_html("#answer") == "2<sup>x</sup>"
    phone.page.keyboard.type("r")
    [result] = counted_in(deck, phone.save()).results
    assert (result.question, result.answer, result.set_aside) == (STYLED.question, "2ˣ", False)


AWKWARD = [
    "</script><!--<img src=x onerror=alert(1)> {{script}} &amp;",
    "=1+1",
    "+44, -3; =2+2;@x;'y",
    "'quoted' \"twice\"",
    "007",
    "1/4",
    "May 5",
    "true",
]


@pytest.fixture
def awkward(cli, device):
    """A deck of awkward text, and the file of a tester who flagged each with the same text."""
    questions = [replace(question(1, text, text), id=text) for text in AWKWARD]
    deck = deck_of("quiz", questions, title=AWKWARD[0])
    save(deck)
    cli("export", "playtest")
    phone = device().open("=Zoë")
    for _ in AWKWARD:
        phone.page.keyboard.press("f")
        phone.page.fill("#comment", phone.text("question"))
        phone.page.keyboard.press("Control+Enter")
    assert (phone.page.title(), phone.page.locator("img").count()) == (f"Playtest: {deck.title}", 0)
    return deck, phone.save("results.csv")


def test_awkward_text_stays_text_and_reads_back_exactly(awkward):
    deck, file = awkward
    results = counted_in(deck, file).results
    assert [(r.id, r.question, r.comment) for r in results] == [(t, t, t) for t in sorted(AWKWARD)]
    assert results[0].tester.startswith("=Zoë (")
    for separator in ",;":
        rows = csv.reader(file.read_text(encoding="utf-8-sig").splitlines(), delimiter=separator)
        assert not [cell for row in rows for cell in row if cell.strip().startswith(tuple("=+-@"))]


def test_it_reads_back_after_a_trip_through_a_spreadsheet_program(awkward, tmp_path):
    deck, file = awkward
    office = [program("soffice"), f"-env:UserInstallation={(tmp_path / 'profile').as_uri()}"]
    reading = "--infilter=CSV:44,34,76,1,,1033,false,true"  # UTF-8, and detect dates and numbers
    subprocess.run([*office, "--headless", reading, "--convert-to", "xlsx", file], check=True)
    assert counted_in(deck, file.with_suffix(".xlsx")) == counted_in(deck, file)


def test_a_quizs_topics_are_shown(cli):
    rows = (
        "Topic,Question,Answer\nBig cats,What roars?,A lion\nRivers,What floods Egypt?,The Nile\n"
    )
    Path("q.csv").write_text(rows)
    cli("export", "playtest", "q.csv")
    assert {each["category"] for each in page_data()["questions"]} == {"Big cats", "Rivers"}


@pytest.mark.parametrize(("asked", "shown"), [("Kaç yılında?", "Tarih"), ("When?", "TARIH")])
def test_a_turkish_topic_keeps_the_dot_of_its_i(cli, device, asked, shown):
    save(deck_of("quiz", [question(1, asked, group="Tarih")]))
    assert cli("export", "playtest").status == 0
    assert device().open("Ada").page.inner_text("#category") == shown
