"""Small pieces of English for messages."""

from collections.abc import Iterable
from difflib import get_close_matches


def counted(number: int, noun: str, plural: str = "") -> str:
    """'1 card', '1,008 cards'."""
    return f"{number:,} {noun if number == 1 else plural or noun + 's'}"


def listed(items: Iterable[object], last: str = "and", most: int | None = None) -> str:
    """'a, b and c'; past `most` items, 'a, b and 7 more'."""
    words = [str(item) for item in items]
    if most is not None and len(words) > most + 1:
        return f"{', '.join(words[:most])} and {len(words) - most:,} more"
    return f"{', '.join(words[:-1])} {last} {words[-1]}" if len(words) > 1 else "".join(words)


def quoted(text: str, most: int = 60) -> str:
    """A user's text in quotation marks, on one line and cut to a readable length."""
    line = " ".join(text.split())
    return f'"{line if len(line) <= most else line[: most - 1].rstrip() + "…"}"'


def closest(word: str, known: Iterable[str]) -> str | None:
    """The known name that `word` is probably a slip for."""
    names = {name.casefold(): name for name in known}
    matches = get_close_matches(word.casefold()[:100], names, n=1)
    return names[matches[0]] if matches else None


def suggestion(word: str, known: Iterable[str]) -> str:
    """A sentence that offers the closest known name, or else all of them."""
    names = list(known)
    match = closest(word, names)
    return f'Did you mean "{match}"?' if match else f"Use {listed(names, 'or')}."


def number_ranges(numbers: Iterable[int]) -> str:
    """Card numbers in the form that picks cards: '1-9,14'."""
    return ",".join(number_runs(numbers))


def number_runs(numbers: Iterable[int]) -> list[str]:
    """The numbers in order, with neighbours joined: '1-9' and '14'."""
    runs: list[list[int]] = []
    for number in sorted(set(numbers)):
        if runs and runs[-1][1] == number - 1:
            runs[-1][1] = number
        else:
            runs.append([number, number])
    return [str(first) if first == last else f"{first}-{last}" for first, last in runs]
