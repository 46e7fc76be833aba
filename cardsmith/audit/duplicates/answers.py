"""Whether two answers are the same answer, and whether a question holds an answer."""

import re
from collections.abc import Collection, Sequence
from enum import Enum
from functools import lru_cache

from rapidfuzz.distance import OSA

from cardsmith.audit.duplicates.language import NUMBER, Role, Word, WordLists
from cardsmith.audit.duplicates.wording import Wording

_SOUND_ALIKE = [set(pair) for pair in ("iy", "ck", "sz", "vw", "ij")]
_ONE_SOUND = str.maketrans("yczw", "iksv")
_DOUBLED = re.compile(r"(.)\1")
_VOWELS = re.compile(r"(?<=.)[aeiou]")
_FORMULA = re.compile(r"(?:[A-Z][a-z]?[\d₀-₉]*)+")
_MOST_WORDS = 30
_MOST_VARIANTS = 2


class Agreement(Enum):
    NONE = "none"
    PART = "part"  # "Kivi" and "Aleksis Kivi"
    FULL = "full"


def misspelt(a: str, b: str) -> bool:
    """Whether one term is a slip for the other. Iran and Iraq, or Gambia and Zambia, are not."""
    if a[:1] != b[:1] or abs(len(a) - len(b)) > 1 or min(len(a), len(b)) < 5:
        return False
    if not (a.isalpha() and b.isalpha()):
        return False
    distance = OSA.distance(a, b, score_cutoff=2)
    if distance > 1:
        return distance == 2 and sorted(a) == sorted(b)
    if len(a) != len(b):
        return a[-1] == b[-1]
    changed = {letter for pair in zip(a, b, strict=True) if pair[0] != pair[1] for letter in pair}
    return len(a) >= 8 or changed in _SOUND_ALIKE or sorted(a) == sorted(b)


def agreement(a: Wording, b: Wording) -> Agreement:
    if a.answer_sums != b.answer_sums and (
        a.answer != b.answer or (a.answer_sums and b.answer_sums)
    ):
        return Agreement.NONE
    if a.answer == b.answer:
        return Agreement.FULL
    if a.verdict or b.verdict:
        return Agreement.FULL if a.answer_terms == b.answer_terms else Agreement.NONE
    if _letters(a) == _letters(b) != "":  # Mix-a-Lot, Mix Alot
        return Agreement.FULL
    short, long = sorted([a.answer, b.answer], key=len)
    if len(short) == len(long) and _length(long, a.language) < _length(short, a.language):
        short, long = long, short
    lacking, extra = _unmatched(short, long), _unmatched(long, short)
    if not lacking and not extra:
        return Agreement.FULL if _numbers(short) == _numbers(long) else Agreement.NONE
    if _run_together(short) == _run_together(long) or _abbreviates(short, long):
        return Agreement.FULL
    if all(_FORMULA.fullmatch(w.question.answer) for w in (a, b)):  # CO is no part of CO2
        return Agreement.NONE
    if _numbers(lacking) or any(word.term in a.language.qualifiers for word in extra):
        return Agreement.NONE
    if 0 < len(lacking) <= _MOST_VARIANTS:
        forms = {w: _variant(w, extra, a.language, len(short) > 1) for w in lacking}
        extra = [word for word in extra if word not in forms.values()]
        titles = a.language.titles if len(lacking) < len(short) else ()
        lacking = [w for w in lacking if not forms[w] and w.form not in titles]
    if lacking:  # long answers may differ in a word or two
        close = len(lacking) <= len(short) // 4 and all(w.role != Role.NAME for w in lacking)
        return Agreement.PART if close else Agreement.NONE
    if _numbers(short) and _numbers(extra) and not any(len(n) == 4 for n in _numbers(short)):
        return Agreement.NONE  # "7" is not "24/7", though "1977" is in "13 January 1977"
    if len(extra) > 2 and all(word.role <= Role.KIND for word in short):
        return Agreement.NONE  # a small word is in many a long answer
    said = all(word.term in a.roles or word.term in b.roles for word in extra)
    return Agreement.FULL if said and not is_list(a) and not is_list(b) else Agreement.PART


def is_list(wording: Wording) -> bool:
    """Whether the answer names several things, as "Hindi and English" does."""
    answer = wording.question.answer
    return answer.count(",") > 1 or wording.language.matches("list", answer.casefold())


def share_shown(answer: Sequence[Word], terms: Collection[str]) -> float:
    """How much of an answer stands among a question's terms, from 0 to 1."""
    telling: Sequence[Word] = [word for word in answer if word.role > Role.FILLER]
    if len(telling) < 2:  # the small words make the title: Your Song
        telling = [word for word in answer if word.role] or answer
    return sum(word.term in terms for word in telling) / len(telling)


def _unmatched(words: Sequence[Word], others: Sequence[Word]) -> list[Word]:
    terms = {word.term for word in others}
    left = [word for word in words if word.term not in terms]
    if len(left) > _MOST_WORDS or len(others) > _MOST_WORDS:
        return left
    slips = [x for x in left for y in others if x.form[:1] == y.form[:1] and _slip(x, y)]
    return [word for word in left if word not in slips] if slips else left


def _slip(a: Word, b: Word) -> bool:
    return misspelt(a.term, b.term) or misspelt(a.form, b.form)


def _length(words: Sequence[Word], language: WordLists) -> tuple[int, int]:
    """Of two that have as many words, one with a title or a short form has less to tell."""
    titles = sum(word.form in language.titles for word in words)
    return -titles, sum(len(word.form) for word in words)


def _letters(wording: Wording) -> str:
    """An answer of words alone, without its spaces and hyphens."""
    letters = wording.question.answer.lower().replace(" ", "").replace("-", "")
    return letters if letters.isalpha() else ""


def _numbers(words: Sequence[Word]) -> list[str]:
    return [word.term for word in words if word.term[-1:].isdigit()]


def _run_together(words: Sequence[Word]) -> str:
    """'Da Vinci' as 'davinci'. Numbers keep their bounds."""
    return "".join([f" {word.term} " if word.role == NUMBER else word.form for word in words])


def _abbreviates(short: Sequence[Word], long: Sequence[Word]) -> bool:
    return len(short) == 1 < len(long) and short[0].form == "".join(w.form[:1] for w in long)


def _variant(word: Word, others: Sequence[Word], language: WordLists, in_name: bool) -> Word | None:
    """Its other form among them, if any. Beside a shared word, less is needed."""
    form, first_names = word.form, language.first_names.get(word.form, frozenset())
    for other in others:
        if word.role == Role.NAME and _sounds_like(form, other.form):
            return other
        alike = other.form in first_names or _respelt(form) == _respelt(other.form)
        if in_name and word.role != Role.NUMBER and (alike or _shortens(form, other.form)):
            return other
    return None


def _shortens(short: str, long: str) -> bool:
    """J. for Jean, and TX for Texas."""
    initial = short.isalpha() and long[:1] == short[0] and len(long) > len(short) + 1
    return initial and (len(short) == 1 or (len(short) == 2 and short[1] in long[1:]))


def _sounds_like(a: str, b: str) -> bool:
    """Rudolph and Rudolf, or Ramses and Ramesses; not Niger and Nigeria, nor Mali and Malé."""
    if min(len(a), len(b)) < 4 or not (a.isalpha() and b.isalpha()):
        return False
    x, y = _respelt(a), _respelt(b)
    close = min(len(x), len(y)) > 4 and x[-1] == y[-1] and OSA.distance(x, y, score_cutoff=1) <= 1
    return x == y or (close and _VOWELS.sub("", x) == _VOWELS.sub("", y))


@lru_cache(maxsize=20_000)
def _respelt(form: str) -> str:
    return _DOUBLED.sub(r"\1", form.replace("ph", "f").translate(_ONE_SOUND))
