"""The code below `cli` names its sentences, and the catalogue has their words."""

import ast
import re
import tomllib
from pathlib import Path
from string import Formatter

import pytest

from cardsmith.words import catalogue
from cardsmith.words.catalogue import sentence

ROOT = Path(__file__).parent.parent
CATALOGUE = {
    f"{path.stem}.{key}": text
    for path in ROOT.glob("templates/messages/*.toml")
    for key, text in tomllib.loads(path.read_text(encoding="utf-8")).items()
}
TREES = {
    path.relative_to(ROOT / "cardsmith"): ast.parse(path.read_text(encoding="utf-8"))
    for path in ROOT.glob("cardsmith/**/*.py")
}
PACKAGES = sorted({path.parts[0] for path in TREES if path.parts[1:]} - {"cli"})


def texts(tree):
    """The strings in a module, other than its docstrings."""
    bare = {id(node.value) for node in ast.walk(tree) if isinstance(node, ast.Expr)}
    strings = (n for n in ast.walk(tree) if isinstance(n, ast.Constant) and id(n) not in bare)
    return [node for node in strings if isinstance(node.value, str)]


def names_in(text):
    fields = [(name, spec) for _, name, spec, _ in Formatter().parse(text) if name]
    inner = (names_in(spec) for _, spec in fields)
    return {re.match(r"\w+", name)[0] for name, _ in fields}.union(*inner)


@pytest.mark.parametrize("package", PACKAGES)
def test_no_sentence_or_flag_stands_in_the_code(package):
    worded = re.compile(
        r"(?<![\w<!-])--[a-z]{2}|\b[A-Z][a-z]*(?: [a-z']+){3}|(?: [a-z]+){3}[.?]( |$)"
    )
    found = [
        f"{path}:{node.lineno}: {node.value[:50]}"
        for path, tree in TREES.items()
        if path.parts[0] == package
        for node in texts(tree)
        if worded.search(node.value)
    ]
    assert found == []


def test_each_sentence_is_given_the_values_that_it_needs():
    implied = {"sentence": set(), "limits.refusal": {"file"}}
    calls = [
        node
        for tree in TREES.values()
        for node in ast.walk(tree)
        if isinstance(node, ast.Call) and ast.unparse(node.func) in implied
    ]
    for call in (call for call in calls if isinstance(call.args[0], ast.Constant)):
        given = {keyword.arg for keyword in call.keywords} | implied[ast.unparse(call.func)]
        assert None in given or given == names_in(CATALOGUE[call.args[0].value]), call.args[0].value


def test_each_sentence_is_used():
    """A key is written out whole, or as a family: `f"audit.title_{kind}"`."""
    written = {node.value for tree in TREES.values() for node in texts(tree)}
    families = tuple(text for text in written if re.fullmatch(r"\w+\.\w+_", text))
    assert [key for key in CATALOGUE if key not in written and not key.startswith(families)] == []


@pytest.mark.parametrize(
    ("text", "values", "worded"),
    [
        ("{n:# card} {n:has|have}\n  gone.", {"n": 1}, "1 card has gone."),
        ("{n:# category|categories}", {"n": 1008}, "1,008 categories"),
        ("{names:or 2}{more:? too}", {"names": "abcd", "more": True}, "a, b and 2 more too"),
        ("{text:quoted 5}", {"text": "`{a}` and b"}, '"`{a}…"'),
        ("Give `map a={b}` or `o`.", {"b": "c d"}, 'Give --map "a=c d" or -o.'),
    ],
)
def test_wording(monkeypatch, text, values, worded):
    monkeypatch.setattr(catalogue, "_part", lambda _: {"key": text})
    assert sentence("any.key", **values) == worded


def test_another_front_end_spells_settings_its_own_way():
    inner = sentence("model.withheld", number=3)
    assert (inner.key, inner.values) == ("model.withheld", {"number": 3})
    outer = sentence("model.no_such_cards", part=inner, cards="1")
    spelt = outer.spelt(lambda setting: f"[{setting[0].title()}]")
    assert spelt.count("[Cards]") == 2 and "--" not in spelt
