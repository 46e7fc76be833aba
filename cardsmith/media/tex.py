"""An editor's LaTeX, checked and respelt in the form that the converter reads rightly.

The converter is lenient: it prints an unknown command as it stands, passes an open brace, and takes
`2in` for a length. So it is given only commands that are known to come out right, a token apart.
"""

import re
import unicodedata
from collections.abc import Iterator

from latex2mathml import commands
from latex2mathml.symbols_parser import SYMBOLS

from cardsmith.model.errors import CardsmithError
from cardsmith.words.catalogue import sentence
from cardsmith.words.phrases import closest, suggestion

LONGEST = 1000
DEEPEST = 16
# The converter loses a table's lines, so they travel through it as these characters.
COLUMN_LINES, ROW_LINE = "\ue000", "\ue001"
DECIMAL_COMMA = "\ue002"


def _commands(names: str) -> set[str]:
    return {"\\" + name for name in names.split()}


_WORDS = _commands("text textbf textit textrm textsf texttt textnormal textup emph mbox fbox")
_FENCES = {r"\left", r"\middle", r"\right", *commands.BIG, *commands.BIG_OPEN_CLOSE}
_KNOWN = {
    *commands.FUNCTIONS,
    *commands.LIMIT,
    *commands.DIACRITICS,
    *commands.EXTENSIBLE_ARROWS,
    *commands.COMMANDS_WITH_TWO_PARAMETERS,
    *commands.GLOBAL_FONTS,
    *_FENCES,
    *_commands(
        r"""sqrt over choose atop substack boxed cancel bcancel xcancel phantom bra ket braket
        mathbb mathbf mathcal mathfrak mathit mathrm mathscr mathsf mathtt boldsymbol bm
        displaystyle textstyle limits det gcd liminf limsup argmax argmin mod bmod pmod Pr
        quad qquad enspace thinspace , : ; > ! { } | % # $ & _ \ """
    ),
}
_SPELLINGS = {
    **dict.fromkeys(("−", "–"), "-"),
    **dict.fromkeys(("’", "′"), "'"),
    **dict.fromkeys(("\xad", "\u200b", r"\nolimits", r"\nonumber", r"\notag"), ""),
    **dict.fromkeys(("~", "\\ ", "\\\n"), r"\text{ }"),
    **{f"\\{name}": rf"\operatorname{{{name}}}" for name in ("arg", "lcm", "sgn", "sen", "arccot")},
    r"\hline": rf"\text{{{ROW_LINE}}}",
    r"\sim": "∼",
    r"\lbrace": r"\{",
    r"\rbrace": r"\}",
    r"\iff": r"\; ⟺ \;",
    r"\implies": r"\; ⟹ \;",
    r"\textdegree": "°",
    r"\euro": "€",
    r"\permil": "‰",
    r"\AA": r"\text{Å}",
    "·": r"\cdot",
    "″": "' '",
}
_ENVIRONMENTS = {
    **{name: name for name in ("cases", "array", "smallmatrix", "matrix")},
    **{f"{fence}matrix": f"{fence}matrix" for fence in "pbBvV"},
    **dict.fromkeys(("aligned", "align", "align*", "split"), "split"),
    **dict.fromkeys(("gathered", "gather", "gather*", "equation", "equation*"), "matrix"),
}
_WITH_WORDS = "|".join(map(re.escape, (*_WORDS, r"\operatorname", r"\hspace")))
_TOKEN = re.compile(
    r"(?P<edge>\\begin|\\end) \s* \{ (?P<name>[^{}]*) \}"
    r"(?: (?<=\\begin\{array\}) \s* \{ (?P<columns>[lcr|\ ]+) \} )?"
    rf"| (?P<words>{_WITH_WORDS}) \s* \{{ (?P<said>(?:\\.|[^\\{{}}])*) \}}"
    r"| \\[a-zA-Z]+ | \\\\ (?:\[[\d.]+[a-z]{2}\])? | \\. | \S",
    re.VERBOSE | re.DOTALL,
)
# The comma of 3,14 or of 1,000,000 has no space after it, and those of 1,2,3 have.
_NUMBER = re.compile(r"(?<!\d)(?<!\d,)\d+(,\d+|(,\d{3})+)(?!,?\d)")
_UNBRACED = re.compile(r"(?<!\\)([_^]|\\sqrt)\s*(\d\d+|\d\.\d+|-\w[\d.]*|\([^()]*\))")


def refusal(cause: str, **values: object) -> CardsmithError:
    return CardsmithError(sentence(cause, **values))


def respelt(tex: str) -> str:
    """Raises CardsmithError with the cause and the cure."""
    if len(tex) > LONGEST:
        raise refusal("maths.too_long", most=LONGEST)
    if slip := _UNBRACED.search(_TOKEN.sub(lambda token: token["words"] or token[0], tex)):
        raise refusal("maths.needs_braces", sign=slip[1], part=slip[2].strip("()"))
    if own := sorted({COLUMN_LINES, ROW_LINE, DECIMAL_COMMA}.intersection(tex)):
        raise refusal("maths.lacks_letters", characters=own)
    tex = unicodedata.normalize("NFC", tex).replace("{,}", DECIMAL_COMMA)
    tex = _NUMBER.sub(lambda number: number[0].replace(",", DECIMAL_COMMA), tex)
    tokens = list(_TOKEN.finditer(tex.replace(r"\operatorname*", r"\operatorname")))
    _check_pairs(tokens)
    return " ".join(_respelt(tokens))


def _check_pairs(tokens: list[re.Match[str]]) -> None:
    """Everything that opens is closed, in order, and tables alone have rows and columns."""
    opened: list[str] = []
    for index, token in enumerate(tokens):
        text = f"{token['edge']}{{{token['name']}}}" if token["edge"] else token[0]
        if text == r"\(":
            raise refusal("maths.opened_twice")
        if text in ("{", r"\left") or token["edge"] == r"\begin":
            opened.append(text)
        elif text in ("}", r"\right") or token["edge"]:
            if _partner(text) not in opened:
                raise refusal("maths.unopened", closer=text, opener=_partner(text))
            if opened[-1] != _partner(text):
                break
            opened.pop()
        elif text == "&" or text.startswith("\\\\"):
            stacked = opened and any(before[0] == r"\substack" for before in tokens[:index])
            if not (stacked or (opened and opened[-1].startswith(r"\begin"))):
                raise refusal("maths.ampersand" if text == "&" else "maths.new_row")
        if len(opened) > DEEPEST:
            raise refusal("maths.too_deep")
    if opened:
        raise refusal("maths.unclosed", opener=opened[-1], closer=_partner(opened[-1]))


def _partner(token: str) -> str:
    for pair in (("{", "}"), (r"\left", r"\right"), (r"\begin", r"\end")):
        for one, other in (pair, pair[::-1]):
            if token.startswith(one):
                return other + token.removeprefix(one)
    return token


def _respelt(tokens: list[re.Match[str]]) -> Iterator[str]:
    texts = [token[0] for token in tokens]
    for token, before, after in zip(tokens, ["", *texts], [*texts[1:], ""], strict=False):
        text = token[0]
        if token["edge"]:
            yield _environment(token)
        elif token["words"]:
            yield _words(token["words"], token["said"])
        elif text == "%":
            raise refusal("maths.percent")
        elif text in _WORDS:
            raise refusal("maths.in_text", command=text, part="{")
        elif text in _FENCES and not _is_fence(after):
            raise refusal("maths.bad_fence", command=text)
        elif before in _FENCES and text in "<>":
            yield r"\langle" if text == "<" else r"\rangle"
        elif before == r"\not":
            yield unicodedata.normalize("NFC", (_symbol(text) or text) + "\u0338")
        elif text in _SPELLINGS:
            yield _SPELLINGS[text]
        elif text.startswith("\\\\"):
            yield "\\\\"
        elif text[0] != "\\" or text in _KNOWN or _symbol(text):
            yield text
        elif text != r"\not" or not after:
            raise _unknown(text)


def is_command(name: str) -> bool:
    return name in _KNOWN or name in _WORDS or bool(_symbol(name))


def _symbol(command: str) -> str:
    """The character that a command stands for, if it is one that can stand alone."""
    char = chr(int(SYMBOLS[command], 16)) if command in SYMBOLS else ""
    return "" if not char or unicodedata.category(char)[0] == "M" else char


def _is_fence(token: str) -> bool:
    char = _symbol(token) or token
    return len(char) == 1 and token not in "{}^_&" and not char.isalnum()


def _unknown(command: str) -> CardsmithError:
    if command in ("\\", r"\begin", r"\end", r"\not", r"\operatorname", r"\hspace"):
        return refusal("maths.incomplete")
    known = sorted({*_KNOWN, *_WORDS, *filter(_symbol, SYMBOLS)})
    match = closest(command, (name for name in known if abs(len(name) - len(command)) < 2))
    sure = match and len(command) > 4 and len(set(match) ^ set(command)) <= 1
    hint = sentence("maths.did_you_mean", command=match) if sure else sentence("maths.no_hint")
    return refusal("maths.unknown_command", command=command, hint=hint)


def _environment(token: re.Match[str]) -> str:
    """In braces of its own, so that its brackets grow to its height and no other's."""
    if (name := _ENVIRONMENTS.get(token["name"])) is None:
        hint = suggestion(token["name"], ("matrix", "pmatrix", "bmatrix", "cases", "aligned"))
        raise refusal("maths.unknown_environment", name=token["name"], hint=hint)
    if token["edge"] == r"\end":
        return rf"\end{{{name}}} }}"
    columns = (token["columns"] or "").replace(" ", "")
    letters = columns.replace("|", "")
    if name == "array" and not letters:
        raise refusal("maths.bad_columns")
    # A first cell that opened with a bracket or a brace would be taken for the columns.
    return rf"{{ \begin{{{name}}} {{ {' '.join(letters)} }} \text{{{COLUMN_LINES}{columns}}}"


def _words(command: str, said: str) -> str:
    if command == r"\hspace":
        if not re.fullmatch(r"-?\d\d?(\.\d+)?(em|ex|pt|mm|cm)", length := said.replace(" ", "")):
            raise refusal("maths.bad_space")
        return rf"\hspace{{{length}}}"

    def plain(escape: re.Match[str]) -> str:
        name = escape[0] if len(escape[0]) == 2 else escape[0].rstrip()
        char = " " if name[-1] in " ,;:~" else _symbol(name) or _SPELLINGS.get(name, "")
        if len(char) != 1:
            raise refusal("maths.in_text", command=command, part=name)
        return f"&#x{ord(char):x};"

    said = re.sub(r"\\[a-zA-Z]+ ?|\\.|~", plain, re.sub(r"\s+", " ", said))
    if command == r"\operatorname" and re.fullmatch("[a-zA-Z]+", said):
        return rf"\operatorname{{{said}}}"
    command = r"\text" if command == r"\operatorname" else command
    # The converter takes a text for a token like any other: a length, a comment or a command.
    return f"{command}{{\u2060{said}\u2060}}"
