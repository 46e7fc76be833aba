"""Whether an edit left a question asking the same thing, so that its playtest results still apply.

Doubt counts as a change: results set aside are reported and can come back, while results that are
wrongly kept mislead in silence.
"""

import re
import unicodedata
from collections import Counter

_WORD = re.compile(
    r"(?<![\w)])[-−]?\d+(?:[.,:]\d+)*|[\u2e80-\u9fff]|[^\W_\u2e80-\u9fff]+"
    r"|[+×÷=<>%#♯♭£$€^√]|(?<=[\d ])[-−*/](?= ?\d)"
)
_ROMAN = re.compile(r"[IVXLC]+")
_ASIDE = re.compile(r"\([^()]*\)")
_FILLERS = frozenset(
    """a an the is are was were do does did has have had of in on at to for by it its s that this
    what which called named known as name der die das ein eine le la les l un une el los las una
    en ett on oli mika""".split()  # noqa: SIM905
)
_TURNING = frozenset(
    """not no never none neither nor cannot except without false untrue incorrect least first second
    third last before after new old north south east west northern southern eastern western and or
    opposite half twice former ei eika eivat ole paitsi ilman koskaan inte icke aldrig ingen inget
    utom utan nicht kein keine keiner keinen niemals nie ausser ohne pas jamais aucun aucune sauf
    sans nunca ningun ninguna excepto sin""".split()  # noqa: SIM905
)
_KEYBOARD = ("qwertyuiop", "asdfghjkl", "zxcvbnm")
_SOUND_ALIKE = ("aeiouy", "csz", "ckq", "vw", "dt")
_MOST_EDITS = 12


def same_meaning(question: str, answer: str, new_question: str, new_answer: str) -> bool:
    if (question, answer) == (new_question, new_answer):
        return True
    return _same_answer(answer, new_answer) and _same_question(question, new_question)


def _same_answer(old: str, new: str) -> bool:
    """A respelling, a remark in brackets, or a fuller name: Nelson and Horatio Nelson."""
    if bool(_ASIDE.search(old)) != bool(_ASIDE.search(new)):
        old, new = _ASIDE.sub("", old), _ASIDE.sub("", new)
    before, after = _words(old), _words(new)
    if not (before and after):
        return old.strip() == new.strip()
    lost, gained = _difference(before, after, strict=True)
    if lost or gained:
        fuller = not (lost and gained) and _slip(before[-1], after[-1], strict=True)
        return fuller and all(w.istitle() and _minor(w) for w in lost + gained)
    if _joined(before) == _joined(after):
        return True
    before, after = _telling(before), _telling(after)  # in an answer, their order matters
    pairs = zip(before, after, strict=False)
    return 0 < len(before) == len(after) and all(_slip(a, b, strict=True) for a, b in pairs)


def _same_question(old: str, new: str) -> bool:
    """Slips mended, small words changed, or a plain word or two put in or taken out."""
    before, after = _words(old), _words(new)
    if not (before and after):
        return old.strip() == new.strip()
    lost, gained = _difference(before, after, strict=False)
    changed = lost + gained
    return (
        not (lost and gained)
        and len(changed) <= 2
        and all(
            _minor(word) and (word.islower() or word in (before[0], after[0])) for word in changed
        )
    )


def _words(text: str) -> list[str]:
    text = re.sub(
        r"n['’]t\b", " not", re.sub(r"(?<=\d),(?=\d{3}\b)", "", text.replace("&", " and "))
    )
    plain = "".join(c for c in unicodedata.normalize("NFKD", text) if not unicodedata.combining(c))
    return _WORD.findall(plain)


def _joined(words: list[str]) -> str:
    return "".join(words).casefold()


def _difference(before: list[str], after: list[str], strict: bool) -> tuple[list[str], list[str]]:
    """The telling words that only one side has, once slips are paired off."""
    lost, gained = _missing(before, after), _missing(after, before)
    if _joined(lost) == _joined(gained):  # a space put in or taken out
        return [], []
    if len(lost) + len(gained) <= _MOST_EDITS:
        for word in list(lost):
            if match := next((other for other in gained if _slip(word, other, strict)), None):
                lost.remove(word)
                gained.remove(match)
    return _telling(lost), _telling(gained)


def _telling(words: list[str]) -> list[str]:
    return [word for word in words if word.casefold() not in _FILLERS]


def _missing(words: list[str], others: list[str]) -> list[str]:
    left = Counter(word.casefold() for word in others)
    missing = []
    for word in words:
        left[word.casefold()] -= 1
        if left[word.casefold()] < 0:
            missing.append(word)
    return missing


def _minor(word: str) -> bool:
    """Short words are not trusted: in a language not listed here, one may be the negation."""
    return len(word) > 3 and _spelt(word) and word.casefold() not in _TURNING


def _spelt(word: str) -> bool:
    return word.isalpha() and not _ROMAN.fullmatch(word)


def _slip(first: str, second: str, strict: bool) -> bool:
    """Whether two words are one word mistyped. Names and answers are held to a stricter test."""
    a, b = sorted((first.casefold(), second.casefold()), key=len)
    if a == b:
        return True
    if not (_spelt(first) and _spelt(second)) or len(b) < 3 or {a, b} <= _TURNING:
        return False
    if _undoubled(a) == _undoubled(b):
        return True
    start = next(
        (n for n, pair in enumerate(zip(a, b, strict=False)) if len(set(pair)) > 1), len(a)
    )
    x, y = a[start:], b[start:]
    while x and y and x[-1] == y[-1]:
        x, y = x[:-1], y[:-1]
    if len(x) == 2 and x == y[::-1]:
        return True
    if {a, b} & _TURNING and len(a) < 4:
        return False
    if not x and len(y) == 1:
        return b in _FILLERS or (start > 0 and len(b) > 3)
    if len(x) == len(y) == 1 and start > 0:
        if not strict and first.islower() and len(a) > 4:
            return True
        near = any(x + y in row or y + x in row for row in _KEYBOARD)
        alike = any(x in sounds and y in sounds for sounds in _SOUND_ALIKE)
        return (near or alike) and (len(a) > 4 or bool({a, b} & _FILLERS))
    return False


def _undoubled(word: str) -> str:
    return re.sub(r"(.)\1+", r"\1", word)
