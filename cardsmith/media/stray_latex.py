"""LaTeX that lacks the marks of a formula, told from prices and paths."""

import re

from cardsmith.model.deck import FORMULA

# A price's dollar touches a letter or a figure on its outer side, as in US$5 and "$5 or $6".
_MARKED = re.compile(
    rf"{FORMULA.pattern}|\\\[(?P<display>.+?)\\\]"
    r"|(?<![\w\\$])(?P<dollars>\$\$?)(?P<inner>(?:(?!\\\()[^$])+)(?<!\\)(?P=dollars)(?![\w$])",
    re.S,
)
_SCRIPT = re.compile(r"[\w)}]\^[\w{(\\-]|\w_\{")
_COMMAND = re.compile(r"\\[a-zA-Z]{2,}")
_WITH_BRACES = re.compile(r"(\\[a-zA-Z]{2,})(?:\{[^{}]*\}?)+")


def stray_latex(text: str) -> str:
    """The first part of a text that is plainly LaTeX and would print as it was typed, if any."""
    if marked := next(filter(_is_latex, _MARKED.finditer(text)), None):
        return marked[0]
    bare = _WITH_BRACES.finditer(FORMULA.sub(" ", text))
    return next((found[0] for found in bare if _is_known(found[1])), "")


def as_formulas(text: str) -> str:
    """With the marks of a formula. Beside plain LaTeX, $x$ is taken for a formula too."""

    def marked(found: re.Match[str]) -> str:
        tex = found["display"] or found["inner"]
        meant = tex and (_is_latex(found) or tex == tex.strip())
        return f"\\({tex.strip()}\\)" if meant else found[0]

    return _MARKED.sub(marked, text)


def _is_latex(found: re.Match[str]) -> bool:
    if not (tex := found["inner"]):
        return bool(found["display"])
    is_equation = found["dollars"] == "$$" and "=" in tex and tex == tex.strip()
    return is_equation or bool(_SCRIPT.search(tex)) or any(map(_is_known, _COMMAND.findall(tex)))


def _is_known(command: str) -> bool:
    from cardsmith.media.tex import is_command  # loads the converter's tables

    return is_command(command)
