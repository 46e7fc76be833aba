"""The manual and the product name the same things."""

import inspect
import re
import runpy
import shlex
import tomllib
from pathlib import Path
from typing import get_args

import pytest
import typer

import cardsmith
from cardsmith.cli.app import build_app
from cardsmith.cli.calls import commands as declared

ROOT = Path(__file__).parent.parent
PAGES = {
    path: path.read_text(encoding="utf-8") for path in [ROOT / "README.md", *ROOT.glob("docs/*.md")]
}


def commands(command, path=()):
    yield " ".join(path), command
    for name, child in getattr(command, "commands", {}).items():
        yield from commands(child, (*path, name))


COMMANDS = dict(commands(typer.main.get_command(build_app())))


def options(command):
    shown = (each for each in command.params if not getattr(each, "hidden", False))
    names = (name for each in shown for name in (*each.opts, *each.secondary_opts))
    return {name for name in names if name.startswith("-")}


def mentions(text, word):
    return re.search(rf"(?<![\w-]){re.escape(word)}(?![\w-])", text)


def test_the_reference_is_what_its_script_gives():
    written = runpy.run_path(str(ROOT / "docs" / "make_reference.py"))["reference"]()
    assert PAGES[ROOT / "docs" / "reference.md"] == written, "run python docs/make_reference.py"
    for name, command in COMMANDS.items():
        assert mentions(written, f"cardsmith {name}".strip())
        assert [option for option in options(command) if not mentions(written, option)] == []


@pytest.mark.parametrize("name", COMMANDS)
def test_each_help_has_an_example(cli, name):
    ran = cli(*name.split(), "--help")
    assert ran.status == 0
    assert f"cardsmith {name}" in ran.out.partition("Example")[2]


def test_every_command_line_shown_uses_real_commands_and_options():
    texts = [*PAGES.values(), *(command.epilog for command in COMMANDS.values())]
    lines = [m[1] for text in texts for m in re.finditer(r"(?m)^[ $]*cardsmith ([a-z].*)$", text)]
    assert len(lines) > 50
    for line in lines:
        words = shlex.split(line, comments=True)
        name = next(name for size in (2, 1) if (name := " ".join(words[:size])) in COMMANDS)
        used = {word.partition("=")[0] for word in words if re.match("--?[a-z]", word)}
        assert used <= options(COMMANDS[name]) | {"--help"}, line


def anchors(page):
    headings = re.findall(r"(?m)^#+ (.*)", page.read_text(encoding="utf-8"))
    return [re.sub(r"[^\w -]", "", heading).lower().replace(" ", "-") for heading in headings]


def test_links_and_pictures_are_there():
    for page, text in PAGES.items():
        for target, anchor in re.findall(r"\]\((?!https?:)([^)#]*)#?([^)]*)", text):
            linked = (page.parent / target).resolve() if target else page
            assert linked.exists(), f"{page.name}: {target}"
            assert not anchor or anchor in anchors(linked), f"{page.name}: {target}#{anchor}"


def test_each_control_that_the_manual_names_is_in_the_studio():
    files = (*ROOT.glob("templates/studio/**/*.js"), *ROOT.glob("templates/messages/*.toml"))
    front = "".join(path.read_text(encoding="utf-8") for path in files)
    front = re.sub(r'"aria-label": "[^"]*"', "", front).lower()  # nobody sees those
    pages = [text for path, text in PAGES.items() if path.name != "architecture.md"]
    bold = {" ".join(name.split()) for text in pages for name in re.findall(r"\*\*(.+?)\*\*", text)}
    names = {name for name in bold if re.fullmatch(r"[A-Z][\w ]*", name)}
    terms = {"Windows", "Mac", "The cards to add"}
    assert len(names) > 20
    assert [name for name in names - terms if name.lower() not in front] == []


def test_the_readme_gives_the_licence_of_every_dependency():
    project = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))["project"]
    credit = re.sub(r"[- ]", "", PAGES[ROOT / "README.md"].partition("## Credit")[2].lower())
    for required in (*project["dependencies"], *project["optional-dependencies"]["deep"]):
        name = re.sub(r"^fontpkg-|-semi-condensed|[<>=].*", "", required)
        assert name.replace("-", "") in credit
    assert re.search(r"lgpl\|pythonbidi", credit) and "noto" in credit


def test_the_readme_lists_every_page():
    assert [p.name for p in ROOT.glob("docs/*.md") if p.name not in PAGES[ROOT / "README.md"]] == []


@pytest.mark.parametrize("name", cardsmith.__all__)
def test_each_public_name_loads_and_is_documented(name):
    assert inspect.getdoc(getattr(cardsmith, name))
    assert mentions(PAGES[ROOT / "docs" / "python.md"], name)


JOBS = {
    "new": "new_workbook",
    "import": "import_deck",
    "audit": "audit_deck",
    "simulate": "simulate",
}
JOBS |= {name: name.replace(" ", "_") for name in COMMANDS if " " in name}
PLURALS = {"sheet": "sheets", "map": "columns", "category": "categories", "font": "fonts"}
PLURALS |= {"reading": "readings", "source": "deck"}


def keywords(function):
    """Each keyword's default; `...` for those that `**options` gathers."""
    found = {}
    for name, parameter in inspect.signature(function).parameters.items():
        if parameter.kind is parameter.VAR_KEYWORD:
            found |= dict.fromkeys(get_args(parameter.annotation)[0].__annotations__, ...)
        else:
            found[name] = None if parameter.default is parameter.empty else parameter.default
    return found


@pytest.mark.parametrize("name", JOBS)
def test_each_function_has_the_names_and_defaults_of_its_command(name):
    typed, defaults = {}, next(each for each in declared() if each.name == name).defaults
    for parameter in COMMANDS[name].params:
        word = max(parameter.opts, key=len).lstrip("-").replace("-", "_").lower()
        if word not in ("json", "all", "watch", "verbose") and not parameter.hidden:
            typed[PLURALS.get(word, word)] = (
                None if parameter.required else defaults.get(parameter.name)
            )
    given = keywords(getattr(cardsmith, JOBS[name]))
    assert given.keys() - {"progress", "notify", "lenient"} == typed.keys()
    for word, default in typed.items():
        if given[word] is not ...:
            assert str(given[word] or "") == str(default or ""), word


def test_the_python_example_runs(cli):
    Path("questions.xlsx").write_bytes((ROOT / "samples" / "moot.xlsx").read_bytes())
    exec(re.search(r"```python\n(.*?)```", PAGES[ROOT / "docs" / "python.md"], re.S)[1], {})
    assert Path("deck.pdf").read_bytes().startswith(b"%PDF")
