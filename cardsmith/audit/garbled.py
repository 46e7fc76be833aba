"""Text that was damaged on its way into the spreadsheet, and its likely repair."""

import html
import re
import unicodedata
from collections.abc import Iterable, Iterator, Mapping
from contextlib import suppress

from cardsmith.audit.fields import Field, fields_of
from cardsmith.model.changes import fix_of
from cardsmith.model.deck import FORMULA, Question
from cardsmith.model.entities import is_code
from cardsmith.model.findings import Finding
from cardsmith.model.fixes import EditCells
from cardsmith.words.catalogue import sentence

# The byte that each character was, if UTF-8 was misread as Windows-1252 or as Latin-1.
_BYTES = {chr(byte): byte for byte in range(0x80, 0x100)} | {
    bytes([byte]).decode("cp1252", "ignore") or chr(byte): byte for byte in range(0x80, 0xA0)
}
_NEXT = "[" + "".join(char for char, byte in _BYTES.items() if byte < 0xC0) + "]"
_MISREAD = re.compile(f"(?:[Â-ß]{_NEXT}|[à-ï]{_NEXT}{{2}}|ð{_NEXT}{{3}})+")
_MISREAD_ON_A_MAC = re.compile(r"(?<=[^\W\d])√[§•∂©®†°≠≥∫º±ßü¥™]|‚Ä[ôòúùìî¶]")
# The last byte of a closing quotation mark is one that Windows-1252 lacks.
_CUT_QUOTE = re.compile(f"â€(?:[?\ufffd]|(?!\\w|{_NEXT}))")
_ENTITY = re.compile(r"&(?:#\d{2,6}|#x[0-9a-fA-F]{2,5}|[a-zA-Z]{2,8});")
_LOST = re.compile(r"[\ufffd\x80-\x9f]|â€|[ÃÏÐÑ]\?\w|(?<=[a-z])[ÃÌ](?![A-Z])|Ã[a-z]|(?<=[a-z\d])Â$")
# A letter whose last byte cannot be seen has lost it to the importer. What it may be, by its place.
_HALF_LETTERS = {
    re.compile(r"(?<=\w)Ã(?=[a-z]|[^\w\ufffd]+$)"): ("í", "í"),
    re.compile("Ã(?=[a-z])"): ("Á", "í"),
    re.compile("(?<=qu)Ã$"): ("í", "à"),
    re.compile("(?<![A-Z])Ã$"): ("à", "í"),
    re.compile(r"(?<=[a-z\d])Â$"): ("", ""),
}
_FORMULA_OR_WORD = re.compile(rf"{FORMULA.pattern}|(?:[^ \n\\]|\\(?!\())+", re.S)
_ABOUT_CODES = re.compile(r"(?i)\b(?:x?html|xml|entit(?:y|ies)|utf|unicode|encod\w+|mojibake)\b")
_NAMES_JOINED = re.compile(r"(?<!\S)([A-Z]\S{0,30}) &amp; ?(?=[A-Z])")
_MARKS = ".,:;?!\"'“”‘’()"
# What rightly follows an accented letter: NESCAFÉ®, „Spaß“, ”HYVÄ”, CAFÉ’S.
_AFTER_A_WORD = frozenset("’‘”“»«›‹…–—®™°²³\xa0\xad")


def repair(text: str) -> str:
    """The text as it was probably written. Sound text comes back unchanged."""
    for _ in range(3):  # text may have been misread more than once
        mended = _MISREAD.sub(_reread, text)
        mended = _MISREAD_ON_A_MAC.sub(lambda match: match[0].encode("mac-roman").decode(), mended)
        mended = _CUT_QUOTE.sub("”", mended)
        mended = _ENTITY.sub(_unescape, mended)
        if mended == text:
            break
        text = mended
    return text


def _reread(match: re.Match[str]) -> str:
    run = match[0]
    if run[0] not in "ÂÃâ" and len(run) <= 3 and _AFTER_A_WORD.issuperset(run[1:]):
        return run
    with suppress(UnicodeDecodeError):
        text = bytes(_BYTES[char] for char in run).decode()
        lone = len(text) == 1 and text > "\u03ff" and not "\u1e00" <= text <= "\u2bff"
        if unicodedata.combining(text[0]):  # an accent must suit the letter before it
            letter = match.string[match.start() - 1 : match.start()]
            return text if len(unicodedata.normalize("NFC", letter + text[0])) == 1 else run
        if not lone or unicodedata.category(text) in ("So", "Cf"):  # "PÄŠ" is no Syriac letter
            return text
    return run


def _unescape(match: re.Match[str]) -> str:
    text = html.unescape(match[0])
    return text if len(text) == 1 and not is_code(match) else match[0]


def find_garbled(questions: Iterable[Question]) -> Iterator[Finding]:
    for q in questions:
        for field in fields_of(q):
            text = field.text
            if text.isascii() and ("&" not in text or "HTML" in q.question):
                continue  # sound, or a question about entities
            if repair(text) != text or _LOST.search(text) or "Â " in text:
                yield from _damage(field)


def _damage(field: Field) -> Iterator[Finding]:
    """Formulas are let be: & means something else there."""
    words = dict.fromkeys(m[0] for m in _FORMULA_OR_WORD.finditer(field.text) if m[1] is None)
    repairs = {w: right for w in words if (right := repair(w)) != w and not _LOST.search(right)}
    if field.text == field.question.question and (last := [*words][-1:]):
        # A question's last mark is its own, and does not stand for a lost byte.
        repairs |= {w: f"{repairs[w]}?" for w in last if w in repairs and w.endswith("â€?")}
    lost = [word for word in words if _LOST.search(repair(word))]
    if not lost and not repairs:
        return
    lost += ["Ã"] * ("Ã" in words)  # by itself, in sound text, it is a letter that is asked about
    faults = [sentence("audit.garbled_word", word=w, right=right) for w, right in repairs.items()]
    faults += [sentence("audit.lost_character", word=word) for word in lost]
    ways = [repairs | _guesses(lost, rank) for rank in (0, 1)] + [repairs]
    safe = not _may_be_the_subject(field.question, repairs)
    fixes = (
        fix
        for rank, way in enumerate(ways)
        if way not in ways[:rank]
        for fix in _mending(field, way, safe and way == repairs)
    )
    yield field.warning("garbled", sentence("audit.garbled", faults=faults), tuple(fixes))


def _may_be_the_subject(q: Question, repairs: Mapping[str, str]) -> bool:
    """An entity may be meant, unless it is in a word or joins names. So may damage by its cure."""
    texts = [field.text for field in fields_of(q)]
    words = [word for text in texts for word in _NAMES_JOINED.sub(r"\1 ", text).split()]
    alone = any(_ENTITY.search(x) and not re.search(r"\w\w", _ENTITY.sub(" ", x)) for x in words)
    said = {word.strip(_MARKS) for word in words}
    beside = any(right.strip(_MARKS) in said for right in repairs.values())
    return alone or beside or bool(_ABOUT_CODES.search(q.question))


def _guesses(lost: Iterable[str], rank: int) -> dict[str, str]:
    """The likeliest repair of each word that has one, or the next likeliest."""
    guesses = {word: repair(word) for word in lost}
    for half, letters in _HALF_LETTERS.items():
        guesses = {word: half.sub(letters[rank], guess) for word, guess in guesses.items()}
    return {word: guess for word, guess in guesses.items() if not _LOST.search(guess)}


def _mending(field: Field, repairs: Mapping[str, str], safe: bool) -> tuple[EditCells, ...]:
    changes = [sentence("audit.garbled_change", word=w, right=r) for w, r in repairs.items()]
    mended = _FORMULA_OR_WORD.sub(lambda found: repairs.get(found[0], found[0]), field.text)
    return fix_of(sentence("audit.fix_garbled", changes=changes), field.reworded(mended), safe=safe)
