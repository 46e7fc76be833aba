"""What a question, answer, note or choice holds, in the form that is laid out and exported."""

from collections.abc import Callable
from dataclasses import dataclass, field
from functools import partial
from typing import NamedTuple
from unicodedata import normalize

_FORMS = {
    "superscript": "⁰¹²³⁴⁵⁶⁷⁸⁹⁺⁻⁼⁽⁾ᵃᵇᶜᵈᵉᶠᵍʰⁱʲᵏˡᵐⁿᵒᵖʳˢᵗᵘᵛʷˣʸᶻᴬᴮᴰᴱᴳᴴᴵᴶᴷᴸᴹᴺᴼᴾᴿᵀᵁⱽᵂᵝᵞᵟᶿᵠᵡ",
    "subscript": "₀₁₂₃₄₅₆₇₈₉₊₋₌₍₎ₐₑₕᵢⱼₖₗₘₙₒₚᵣₛₜᵤᵥₓᵦᵧᵨᵩᵪ",
}
SCRIPTS = tuple(_FORMS)
_TO_ORDINARY = {s: str.maketrans(f, normalize("NFKC", f)) for s, f in _FORMS.items()}
_TO_SCRIPT = {s: str.maketrans(normalize("NFKC", f), f) for s, f in _FORMS.items()}


class Text(NamedTuple):
    """A run of text in one style.

    `script` is 'superscript', 'subscript' or nothing. With a script, `text` has ordinary letters,
    which are to be drawn small and raised or lowered.
    """

    text: str
    bold: bool = False
    italic: bool = False
    underline: bool = False
    script: str = ""

    @property
    def tags(self) -> list[str]:
        """The HTML elements that give this style."""
        marks = ["b"] * self.bold + ["i"] * self.italic + ["u"] * self.underline
        return [*marks, self.script[:3]] if self.script else marks


@dataclass(frozen=True, slots=True)
class Maths:
    """A formula in LaTeX, which the editor typed between \\( and \\)."""

    tex: str

    @property
    def text(self) -> str:
        """As it was typed."""
        return f"\\({self.tex}\\)"


@dataclass(frozen=True, slots=True)
class Picture:
    """A picture that belongs to a question. It takes no place among the letters.

    `digest` stands for the editor's own file, so it changes when the picture does. `width` and
    `height` are that file's pixels, upright. `read` gives the bytes of an image file, which may be
    a smaller copy; it raises CardsmithError if they are no longer there.
    """

    name: str
    digest: str
    width: int
    height: int
    read: Callable[[], bytes] = field(compare=False, repr=False)

    @property
    def text(self) -> str:
        return ""

    def __reduce__(self) -> tuple[object, ...]:
        """`read` may hold an open file, so what is pickled is its outcome: bytes, or the error."""
        outcome: bytes | Exception
        try:
            outcome = self.read()
        except Exception as error:
            outcome = error
        return Picture, (self.name, self.digest, self.width, self.height, partial(_again, outcome))


def _again(outcome: bytes | Exception) -> bytes:
    if isinstance(outcome, Exception):
        raise outcome.with_traceback(None)
    return outcome


Content = tuple[Text | Maths | Picture, ...]
"""Runs in reading order. A field that is empty has none."""


def as_text(content: Content) -> tuple[Text, ...]:
    """For a place that holds only text: formulas as their source, and no pictures."""
    return tuple(run if isinstance(run, Text) else Text(run.text) for run in content if run.text)


def words_of(content: Content) -> Content:
    """The content without its picture."""
    return content[:-1] if content and type(content[-1]) is Picture else content


def letters_of(content: Content) -> str:
    """The characters that are drawn, without their styles."""
    return "".join([run.text for run in content])


def unstyled(content: Content) -> str | None:
    """The text, if that is all there is to the content: the usual case, and quick to set."""
    whole = ""
    for run in content:
        if type(run) is not Text or run[1:] != (False, False, False, ""):
            return None
        whole += run.text
    return whole


def content_between(content: Content, start: int, end: int | None = None) -> Content:
    """A slice of the content, by the places of its characters. A formula goes with its first."""
    runs: list[Text | Maths | Picture] = []
    at = 0
    for run in content:
        if text := run.text[max(start - at, 0) : None if end is None else max(end - at, 0)]:
            runs += [run._replace(text=text)] if isinstance(run, Text) else [run] * (start <= at)
        at += len(run.text)
    return tuple(runs)


def in_script(text: str, script: str) -> str:
    """Raised or lowered text as plain text: in Unicode's own forms, where it has them.

    So eˣ is still told from ex. One character stands for one, and offsets hold for both.
    """
    return text.replace("-", "−").translate(_TO_SCRIPT[script])


def ordinary(text: str, script: str) -> str:
    """The ordinary letters behind the forms that `in_script` gives."""
    return text.translate(_TO_ORDINARY[script]) if script else text
