import os
import re
import subprocess
import sys
from http.server import BaseHTTPRequestHandler, HTTPServer
from threading import Thread

import pytest

from cardsmith.audit.duplicates import deep
from cardsmith.audit.duplicates.find import find_duplicates
from cardsmith.model.errors import CardsmithError
from tests.duplicates.cases import PAIRS, questions_of

PARAPHRASE = (
    "Which organ pumps blood around the body? = The heart"
    " | What organ keeps the blood circulating? = Heart"
)


def needs_the_extra():
    if not os.environ.get("CARDSMITH_TEST_EVERYTHING"):
        for library in ("huggingface_hub", "numpy", "onnxruntime", "tokenizers"):
            pytest.importorskip(library, reason="the extra `deep` is not installed")


def load_elsewhere(**variables):
    """What loading the model prints in a new process with these variables."""
    program = (
        "from cardsmith.audit.duplicates.deep import *\n"
        "try: load_embedder(print)\n"
        "except CardsmithError as error: print(error)"
    )
    environment = {**os.environ, **variables}
    ran = subprocess.run([sys.executable, "-c", program], env=environment, capture_output=True)
    assert ran.returncode == 0
    return ran.stdout.decode().splitlines()


@pytest.fixture(scope="module")
def embed():
    if not os.environ.get("CARDSMITH_TEST_EVERYTHING"):
        pytest.skip("set CARDSMITH_TEST_EVERYTHING to fetch and run the sentence model")
    return deep.load_embedder(print)


def test_without_the_extra_it_says_how_to_install_it(monkeypatch):
    monkeypatch.setitem(sys.modules, "onnxruntime", None)
    with pytest.raises(CardsmithError, match=r'pip install "\.\[deep\]"'):
        deep.load_embedder(print)


def test_without_a_network_it_gives_the_cause_and_the_cure(tmp_path):
    needs_the_extra()
    notice, error = load_elsewhere(HF_HUB_CACHE=str(tmp_path), HF_HUB_OFFLINE="1")
    assert "happens once" in notice
    assert "Connect to the internet" in error


@pytest.mark.parametrize("stage", ["tokenizer.json", "model.onnx"])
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

    seen, switches = [], ("ORT_DISABLE_TELEMETRY", "HF_HUB_DISABLE_TELEMETRY")
    monkeypatch.setattr(os, "environ", {})
    monkeypatch.setattr(deep, "import_module", load)
    with pytest.raises(CardsmithError):
        deep.load_embedder(print)
    assert seen == [["1", "1"]]


def test_a_damaged_model_names_the_folder_to_delete(tmp_path, monkeypatch):
    needs_the_extra()
    snapshot = tmp_path / "model" / "snapshots" / "main"
    snapshot.mkdir(parents=True)
    files = [snapshot / "tokenizer.json", snapshot / "model.onnx"]
    for file in files:
        file.write_text("cut off")
    monkeypatch.setattr(deep, "_kept_files", lambda: files)
    with pytest.raises(CardsmithError, match="damaged") as caught:
        deep.load_embedder(print)
    assert f"{tmp_path / 'model'} and" in str(caught.value)


def test_only_english_goes_to_the_model():
    read = []

    def embed(pairs, progress):
        read.extend(text for pair in pairs for text in pair)
        return [0.0] * len(pairs)

    finnish = [line for _, line in PAIRS if line.startswith(("Mi", "Ku", "Mo"))]
    deck = [q for n, line in enumerate(finnish) for q in questions_of(line, 2 * n)]
    assert find_duplicates(deck, embed=embed) == find_duplicates(deck) != []
    assert read == []
    find_duplicates(questions_of(PARAPHRASE), embed=embed)
    assert read[0].startswith("Which organ pumps blood")


def test_the_model_finds_what_words_alone_miss(embed):
    pair = questions_of(PARAPHRASE)
    assert find_duplicates(pair) == []
    assert [f.kind for f in find_duplicates(pair, embed=embed)] == ["duplicate"]


def test_the_model_weighs_a_pair_that_the_rules_keep_apart(embed):
    pair = questions_of(
        "Which explorer led the first successful voyage around the globe? = Magellan"
        " | Which explorer led the first successful journey around the globe? = Magellan"
    )
    assert find_duplicates(pair) == []
    assert [f.kind for f in find_duplicates(pair, embed=embed)] == ["duplicate"]


def test_two_records_of_one_thing_are_two_facts(embed):
    pair = questions_of(
        "Which planet in the Solar System is the windiest? = Neptune"
        " | Which planet in the Solar System is the farthest out? = Neptune"
    )
    assert find_duplicates(pair, embed=embed) == []


def test_the_model_leaves_templates_inverses_and_conflicts_as_they_are(embed):
    def kind_of(line):
        return next((f.kind for f in find_duplicates(questions_of(line), embed=embed)), "distinct")

    assert [line for kind, line in PAIRS if kind not in ("duplicate", kind_of(line))] == []


def test_once_fetched_it_needs_no_network_and_says_nothing(embed):
    assert load_elsewhere(HF_HUB_OFFLINE="1") == []
