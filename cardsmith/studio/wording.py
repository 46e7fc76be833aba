"""Findings and errors as a page shows them: in words that name controls, and no flags."""

from typing import Any

from cardsmith.model.errors import CardsmithError
from cardsmith.model.findings import Finding
from cardsmith.words.catalogue import Sentence, sentence
from cardsmith.words.settings import Setting


def worded(data: Any) -> Any:
    """Values for JSON, with every sentence and finding among them put into the studio's words."""
    if isinstance(data, Sentence):
        return data.spelt(_as_controls)
    if isinstance(data, Finding):
        fixes = [fix.to_json() | {"label": worded(fix.label)} for fix in data.fixes]
        return data.to_json() | {"message": worded(data.message), "fixes": fixes}
    if isinstance(data, dict):
        return {key: worded(value) for key, value in data.items()}
    return list(map(worded, data)) if isinstance(data, list | tuple) else data


def failure(error: Exception) -> dict[str, Any]:
    if isinstance(error, CardsmithError):
        return {"error": worded(error.args[0]), "findings": worded(error.findings)}
    key = (
        "disk" if isinstance(error, OSError) else "memory" if type(error) is MemoryError else "own"
    )
    message = sentence(f"studio.fault_{key}", kind=type(error).__name__, cause=str(error))
    return {"error": worded(message), "findings": []}


def _as_controls(*settings: Setting) -> str:
    return ", ".join(sentence("controls.named", name=_label(n), value=v) for n, v in settings)


def _label(option: str) -> str:
    try:
        return sentence(f"controls.option_{option.replace('-', '_')}")
    except KeyError:
        return option.replace("-", " ").capitalize()
