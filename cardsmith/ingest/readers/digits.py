"""Writing a number into a format's placeholders: decimals, exponents and fractions."""

from collections.abc import Sequence
from decimal import ROUND_HALF_UP, Context, Decimal

from cardsmith.ingest.readers.dates import Token
from cardsmith.ingest.readers.locales import Locale

_POINT, _COMMA, _SLASH, _PERCENT = (("sign", mark) for mark in ".,/%")
_EXACT = Context(prec=1200, rounding=ROUND_HALF_UP)  # room for any float in any format
_UNUSED = {"0": "0", "?": " ", "#": ""}


def general(number: float, locale: Locale) -> str:
    """The General format: every digit that was typed, but about ten of an endless decimal."""
    size = abs(number)
    if size < 1e15 and number == int(number):
        return str(int(number))
    typed = float(f"{size:.14g}") == size
    if 1e-4 <= size < 1e15 or (size < 1 and round(size, 9) == size):
        places = 18 if typed else max(0, 10 - len(str(int(size))))
        whole, decimals = _rounded(_decimal(size), places)
        text = f"{whole or 0}.{decimals}".rstrip("0").rstrip(".")
    else:
        digits, _, exponent = f"{size:.{13 if typed else 5}E}".partition("E")
        text = f"{digits.rstrip('0').rstrip('.')}E{exponent}"
    return "-" * (number < 0) + text.replace(".", locale.decimal)


def show_digits(number: float, tokens: Sequence[Token], locale: Locale) -> str:
    kinds = [kind for kind, _ in tokens]
    if "general" in kinds:
        shown = general(abs(number), locale)
        return "-" * (number < 0) + "".join(shown if k == "general" else t for k, t in tokens)
    size = _decimal(abs(number)).scaleb(2 * (_PERCENT in tokens))
    if "exponent" in kinds:
        text = _scientific(size, tokens, kinds.index("exponent"), locale)
    elif _SLASH in tokens and "digit" in kinds[: tokens.index(_SLASH)]:
        text = _fraction(size, tokens, locale)
    else:
        text = _fixed(size, tokens, locale)
    return "-" * (number < 0 and any(digit in text for digit in "123456789")) + text


def _decimal(size: float) -> Decimal:
    """A spreadsheet keeps fifteen digits, so that 2.675 rounds up."""
    return Decimal(f"{size:.15g}")


def _rounded(size: Decimal, places: int) -> tuple[str, str]:
    """The digits before the point, with no leading zero, and those after it."""
    text = f"{size.quantize(Decimal(1).scaleb(-places), context=_EXACT):f}"
    whole, _, decimals = text.partition(".")
    return whole.lstrip("0"), decimals


def _places(tokens: Sequence[Token]) -> list[int]:
    return [index for index, (kind, _) in enumerate(tokens) if kind == "digit"]


def _split(tokens: Sequence[Token]) -> tuple[Sequence[Token], Sequence[Token]]:
    """The tokens before the decimal point, and the rest."""
    point = tokens.index(_POINT) if _POINT in tokens else len(tokens)
    return tokens[:point], tokens[point:]


def _fixed(size: Decimal, tokens: Sequence[Token], locale: Locale) -> str:
    if not (places := _places(tokens)):
        return "".join(text for _, text in tokens)
    tokens = list(tokens)
    for last in sorted({places[-1], *_places(_split(tokens)[0])[-1:]}, reverse=True):
        while tokens[last + 1 : last + 2] == [_COMMA]:  # each stands for a thousand left off
            del tokens[last + 1]
            size = size.scaleb(-3)
    before, after = _split(tokens)
    whole, decimals = _rounded(size, len(_places(after)))
    digits = iter(decimals.rstrip("0"))
    rest = [(next(digits, _UNUSED[text]) if kind == "digit" else text) for kind, text in after[1:]]
    shown = decimals.rstrip("0") or ("digit", "0") in after or (after and not decimals)
    return _whole(whole, before, locale) + (locale.decimal if shown else "") + "".join(rest)


def _whole(digits: str, tokens: Sequence[Token], locale: Locale) -> str:
    """Digits set from the right. The first placeholder takes all that are left over."""
    if not (places := _places(tokens)):
        return "".join(text for _, text in tokens) + digits
    grouped = _COMMA in tokens[places[0] : places[-1]]
    waiting = list(digits)
    written: list[str] = []
    count = 0
    for index, (kind, text) in reversed(list(enumerate(tokens))):
        if kind != "digit":
            if (kind, text) != _COMMA or not places[0] < index < places[-1]:
                written.append(text)
            continue
        for _ in range(max(len(waiting), 1) if index == places[0] else 1):
            digit = waiting.pop() if waiting else _UNUSED[text]
            if digit.isdigit():
                digit += locale.thousands if grouped and count and count % 3 == 0 else ""
                count += 1
            written.append(digit)
    return "".join(reversed(written))


def _scientific(size: Decimal, tokens: Sequence[Token], at: int, locale: Locale) -> str:
    before, after = _split(tokens[:at])
    width = max(len(_places(before)), 1)
    exponent = size.adjusted() // width * width if size else 0
    if len(_rounded(size.scaleb(-exponent), len(_places(after)))[0]) > width:
        exponent += width  # 9.99 has been rounded up to 10.0
    letter, wanted = tokens[at][1][0], tokens[at][1][1]
    sign = "-" if exponent < 0 else wanted.strip("-")
    power = _whole(str(abs(exponent)), tokens[at + 1 :], locale)
    return _fixed(size.scaleb(-exponent), tokens[:at], locale) + letter + sign + power


def _fraction(size: Decimal, tokens: Sequence[Token], locale: Locale) -> str:
    from fractions import Fraction  # slow to load, and seldom needed

    slash = tokens.index(_SLASH)
    start = _places(tokens[:slash])[-1]
    while start and tokens[start - 1][0] == "digit":
        start -= 1
    end = slash + 1
    while end < len(tokens) and (tokens[end][0] == "digit" or tokens[end][1].isdecimal()):
        end += 1
    pattern = "".join(text for _, text in tokens[slash + 1 : end])
    exact = Fraction(size)
    if pattern.isdecimal() and int(pattern):
        below = int(pattern)
        above = int(exact * below + Fraction(1, 2))
    else:
        above, below = exact.limit_denominator(10 ** max(len(pattern), 1) - 1).as_integer_ratio()
    head, tail = tokens[:start], "".join(text for _, text in tokens[end:])
    if not _places(head):
        return f"{''.join(text for _, text in head)}{above}/{below}{tail}"
    whole, above = divmod(above, below)
    if not above:
        return _whole(str(whole), head, locale).rstrip() + tail
    return f"{_whole(str(whole or ''), head, locale)}{above}/{below}{tail}"
