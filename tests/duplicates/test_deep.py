import os
import re
import subprocess
import sys
from http.server import BaseHTTPRequestHandler, HTTPServer
from threading import Thread

import pytest

from cardsmith.audit.duplicates import deep
from cardsmith.audit.duplicates.find import find_duplicates
from cardsmith.audit.duplicates.rating import Rating
from cardsmith.model.errors import CardsmithError
from tests.duplicates.cases import PAIRS, questions_of

PARAPHRASE = (
    "Which organ pumps blood around the body? = The heart"
    " | What organ keeps the blood circulating? = Heart"
)


def needs_the_extra():
    if not os.environ.get("CARDSMITH_TEST_EVERYTHING"):
        for library in ("huggingface_hub", "numpy", "tokenizers"):
            pytest.importorskip(library, reason="the extra `deep` is not installed")


def load_elsewhere(**variables):
    """What loading the model prints in a new process with these variables."""
    program = (
        "from cardsmith.audit.duplicates.deep import *\n"
        "try: load_rater(print)\n"
        "except CardsmithError as error: print(error)"
    )
    environment = {**os.environ, **variables}
    ran = subprocess.run([sys.executable, "-c", program], env=environment, capture_output=True)
    assert ran.returncode == 0
    return ran.stdout.decode().splitlines()


@pytest.fixture(scope="module")
def rater():
    if not os.environ.get("CARDSMITH_TEST_EVERYTHING"):
        pytest.skip("set CARDSMITH_TEST_EVERYTHING to fetch and run the sentence model")
    return deep.load_rater(print)


def test_without_the_extra_it_says_how_to_install_it(monkeypatch):
    monkeypatch.setitem(sys.modules, "tokenizers", None)
    with pytest.raises(CardsmithError, match=r'pip install "\.\[deep\]"'):
        deep.load_rater(print)


def test_without_a_network_it_gives_the_cause_and_the_cure(tmp_path):
    needs_the_extra()
    notice, error = load_elsewhere(HF_HUB_CACHE=str(tmp_path), HF_HUB_OFFLINE="1")
    assert "happens once" in notice
    assert "Connect to the internet" in error


@pytest.mark.parametrize("stage", ["tokenizer.json", "model.safetensors"])
@pytest.mark.parametrize(
    ("status", "words"), [(403, "was refused"), (404, "no longer has"), (500, "was refused")]
)
def test_a_hub_that_says_no_is_not_a_missing_network(tmp_path, stage, status, words):
    needs_the_extra()
    asked = []

    class Hub(BaseHTTPRequestHandler):
        def do_HEAD(self):
            asked.append(self.path)
            self.send_response(status if self.path.endswith(stage) else 200)
            for name, value in {
                "X-Repo-Commit": "0" * 40,
                "ETag": "a",
                "Content-Length": 1,
            }.items():
                self.send_header(name, value)
            self.end_headers()

        def do_GET(self):
            self.do_HEAD()
            self.wfile.write(b"x")

    with HTTPServer(("127.0.0.1", 0), Hub) as hub:
        Thread(target=hub.serve_forever, daemon=True).start()
        address = f"http://127.0.0.1:{hub.server_port}"
        *_, error = load_elsewhere(HF_HUB_CACHE=str(tmp_path), HF_ENDPOINT=address)
        hub.shutdown()
    assert words in error and str(status) in error and "internet" not in error
    files = [path for path in asked if "/resolve/" in path]
    assert files and all(re.search("/resolve/[0-9a-f]{40}/", path) for path in files)


def test_telemetry_is_off_before_any_library_loads(monkeypatch):
    def load(library):
        seen.append([os.environ.get(name) for name in switches])
        raise ImportError

    seen, switches = [], ["HF_HUB_DISABLE_TELEMETRY"]
    monkeypatch.setattr(os, "environ", {})
    monkeypatch.setattr(deep, "import_module", load)
    with pytest.raises(CardsmithError):
        deep.load_rater(print)
    assert seen == [["1"]]


def test_a_damaged_model_names_the_folder_to_delete(tmp_path, monkeypatch):
    needs_the_extra()
    snapshot = tmp_path / "model" / "snapshots" / "main"
    snapshot.mkdir(parents=True)
    files = [snapshot / "tokenizer.json", snapshot / "model.safetensors"]
    for file in files:
        file.write_text("cut off")
    monkeypatch.setattr(deep, "_kept_files", lambda: files)
    with pytest.raises(CardsmithError, match="damaged") as caught:
        deep.load_rater(print)
    assert f"{tmp_path / 'model'} and" in str(caught.value)


def test_a_model_of_the_right_length_with_other_numbers_is_damaged(rater, tmp_path, monkeypatch):
    """As a crash leaves it. It would load, and then find nothing."""
    vocabulary, weights = deep._kept_files()
    blanked = tmp_path / weights.name
    blanked.write_bytes(weights.read_bytes()[:-5_000_000] + bytes(5_000_000))
    monkeypatch.setattr(deep, "_kept_files", lambda: [vocabulary, blanked])
    with pytest.raises(CardsmithError, match="damaged"):
        deep.load_rater(print)


@pytest.mark.parametrize(
    ("line", "found"),
    [
        ("What is 2 + 6? = 8 | What is the perimeter of a square with sides of 2 cm? = 8 cm", 0),
        ("What is the square root of 9? = 3 | What is 9 minus 6? = 3", 0),
        ("What is the square root of 36? = 6 | What is 36 divided by 6? = 6", 0),
        ("How many seconds are in a minute? = 60 | How many minutes are in an hour? = 60", 0),
        ("How many minutes are in an hour? = 60 | An hour lasts how many minutes? = 60", 1),
        ("What is 3 × 4? = 12 | What is the product of three and four? = 12", 1),
        (
            "Some months have 30 days or 31. How many have 28? = 12"
            " | How many months have 28 days? = 12",
            1,
        ),
    ],
)
def test_a_sum_is_repeated_only_with_all_its_numbers_and_units(line, found):
    def rater(pairs, progress):
        return [Rating(100, [0] * 768)] * len(pairs)

    assert len(find_duplicates(questions_of(line), rater=rater)) == found


def test_only_english_goes_to_the_model():
    read = []

    def rater(pairs, progress):
        read.extend(text for pair in pairs for text in pair)
        return [Rating(-11, [0] * 768)] * len(pairs)

    finnish = [line for _, line in PAIRS if line.startswith(("Mi", "Ku", "Mo"))]
    deck = [q for n, line in enumerate(finnish) for q in questions_of(line, 2 * n)]
    assert find_duplicates(deck, rater=rater) == find_duplicates(deck) != []
    assert read == []
    find_duplicates(questions_of(PARAPHRASE), rater=rater)
    assert read[0].startswith("Which organ pumps blood")


def test_the_model_finds_what_words_alone_miss(rater):
    pair = questions_of(PARAPHRASE)
    assert find_duplicates(pair) == []
    assert [f.kind for f in find_duplicates(pair, rater=rater)] == ["duplicate"]


def test_the_model_weighs_a_pair_that_the_rules_keep_apart(rater):
    pair = questions_of(
        "Which explorer led the first successful voyage around the globe? = Magellan"
        " | Which explorer led the first successful journey around the globe? = Magellan"
    )
    assert find_duplicates(pair) == []
    assert [f.kind for f in find_duplicates(pair, rater=rater)] == ["duplicate"]


def test_two_records_of_one_thing_are_two_facts(rater):
    pair = questions_of(
        "Which planet in the Solar System is the windiest? = Neptune"
        " | Which planet in the Solar System is the farthest out? = Neptune"
    )
    assert find_duplicates(pair, rater=rater) == []


def test_the_model_leaves_templates_inverses_and_conflicts_as_they_are(rater):
    def kind_of(line):
        return next((f.kind for f in find_duplicates(questions_of(line), rater=rater)), "distinct")

    assert [line for kind, line in PAIRS if kind not in ("duplicate", kind_of(line))] == []


def test_once_fetched_it_needs_no_network_and_says_nothing(rater):
    assert load_elsewhere(HF_HUB_OFFLINE="1") == []


@pytest.mark.parametrize(
    "line",
    [
        "In Toscana il vino rosso nasce dal sangiovese? = Chianti"
        " | In Toscana quale vino rosso porta il gallo nero? = Chianti",
        "Is een snelheidsbegrenzer verplicht voor zware vrachtwagens? = Altijd"
        " | Is een tachograaf verplicht voor zware bussen? = Altijd",
    ],
)
def test_a_small_word_shared_with_english_does_not_send_a_question_to_the_model(line):
    def rater(pairs, progress):
        raise AssertionError(pairs)

    assert find_duplicates(questions_of(line), rater=rater) == find_duplicates(questions_of(line))


def test_the_model_gives_the_ratings_of_its_makers_program(rater):
    """The figures are PyTorch's. Pairs of one length share a batch, and must not mix."""
    pairs = [
        ("Where do penguins live?", "Most penguins live in Antarctica."),
        ("Where do penguins live?", "Most violins have four strings."),
        ("Who wrote Emma?", "Jane Austen wrote Emma in 1815."),
    ]
    scores = [rating.score for rating in rater(pairs, lambda *_: None)]
    assert scores == pytest.approx([9.0, -11.22, 10.04], abs=0.02)


def test_an_endless_question_is_read_in_part(rater):
    [rating] = rater([("la " * 5000 + "what is it?", "語" * 5000)], lambda *_: None)
    assert -15 < rating.score < 15
