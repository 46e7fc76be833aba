"""Findings and errors as a page shows them: in words that name controls, and no flags."""

from functools import cache
from typing import Any

from cardsmith.mend.placing import NoCellError
from cardsmith.model.errors import CardsmithError
from cardsmith.model.findings import Finding
from cardsmith.model.fixes import ChangeSettings, EditCells
from cardsmith.packaged import template_toml
from cardsmith.words.catalogue import Sentence, sentence
from cardsmith.words.settings import Setting


def worded(data: Any) -> Any:
    """Values for JSON, with every sentence and finding among them put into the studio's words."""
    if isinstance(data, Sentence):
        return _reworded(data).spelt(_as_controls)
    if isinstance(data, Finding):
        return data.to_json() | {"message": worded(data.message), "fixes": worded(data.fixes)}
    if isinstance(data, ChangeSettings | EditCells):
        return worded(data.to_json())
    if isinstance(data, dict):
        return {key: worded(value) for key, value in data.items()}
    return list(map(worded, data)) if isinstance(data, list | tuple) else data


def failure(error: Exception) -> dict[str, Any]:
    if isinstance(error, CardsmithError):
        said = {"error": worded(error.args[0]), "findings": worded(error.findings)}
        stuck = any(finding.kind == "not-changed" for finding in error.findings)
        return said | {"no_cell": stuck or isinstance(error, NoCellError)}
    key = (
        "disk" if isinstance(error, OSError) else "memory" if type(error) is MemoryError else "own"
    )
    message = sentence(f"studio.fault_{key}", kind=type(error).__name__, cause=str(error))
    return {"error": worded(message), "findings": []}


def _reworded(said: Sentence) -> Sentence:
    """The studio has its own words for sentences that would send the editor to a terminal."""
    values = {n: _reworded(v) if isinstance(v, Sentence) else v for n, v in said.values.items()}
    own = Sentence(said)
    own.key, own.values = _own_keys().get(said.key.replace(".", "_"), said.key), values
    return own


@cache
def _own_keys() -> dict[str, str]:
    """`of_mend_open` in one of these files stands for `mend.open`."""
    families = ("reworded_editing.of_", "reworded_checking.of_", "reworded_printing.of_")
    return {
        key.removeprefix("of_"): family + key.removeprefix("of_")
        for family in families
        for key in template_toml(f"messages/{family.partition('.')[0]}.toml")
    }


def _as_controls(*settings: Setting) -> str:
    return ", ".join(sentence("controls.named", name=_label(n), value=v) for n, v in settings)


def _label(option: str) -> str:
    try:
        return sentence(f"controls.option_{option.replace('-', '_')}")
    except KeyError:
        return option.replace("-", " ").capitalize()
