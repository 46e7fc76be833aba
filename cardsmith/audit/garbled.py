"""Text that was damaged on its way into the spreadsheet, and its likely repair."""

import html
import re
import unicodedata
from collections.abc import Iterable, Iterator
from contextlib import suppress

from cardsmith.model.deck import Question
from cardsmith.model.findings import Finding, finding_about
from cardsmith.words.catalogue import sentence

# The byte that each character was, if UTF-8 was misread as Windows-1252 or as Latin-1.
_BYTES = {chr(byte): byte for byte in range(0x80, 0x100)} | {
    bytes([byte]).decode("cp1252", "ignore") or chr(byte): byte for byte in range(0x80, 0xA0)
}
_NEXT = "[" + "".join(char for char, byte in _BYTES.items() if byte < 0xC0) + "]"
_MISREAD = re.compile(f"(?:[Â-ß]{_NEXT}|[à-ï]{_NEXT}{{2}}|ð{_NEXT}{{3}})+")
_MISREAD_ON_A_MAC = re.compile(r"(?<=[^\W\d])√[§•∂©®†°≠≥∫º±ßü¥™]|‚Ä[ôòúùìî¶]")
_CUT_QUOTE = re.compile("â€[?\ufffd]")  # its last byte is one that Windows-1252 lacks
_ENTITY = re.compile(r"&(?:#\d{2,6}|#x[0-9a-fA-F]{2,5}|[a-zA-Z]{2,8});")
_LOST = re.compile(r"[\ufffd\x80-\x9f]|â€|[ÃÏÐÑ]\?\w|(?<=[a-z])Ã(?![A-Z])")
_WORD = re.compile(r"[^ \n]+")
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
        if not lone or unicodedata.category(text) in ("So", "Cf"):  # "PÄŠ" is no Syriac letter
            return text
    return run


def _unescape(match: re.Match[str]) -> str:
    text = html.unescape(match[0])
    return text if len(text) == 1 else match[0]


def find_garbled(questions: Iterable[Question]) -> Iterator[Finding]:
    for q in questions:
        texts = {"question": q.question, "answer": q.answer, "note": q.note}
        texts["choices"] = " ".join(choice for choice in q.choices if choice != q.answer)
        for field, text in texts.items():
            if (not text.isascii() or "&" in text) and (message := _damage(text)):
                if text.isascii() and "HTML" in q.question:
                    continue  # a question about entities
                yield finding_about([q], "garbled", "warning", message, field)


def _damage(text: str) -> str:
    if repair(text) == text and not _LOST.search(text):
        return ""
    repairs, lost = [], []
    for word in dict.fromkeys(_WORD.findall(text)):
        if _LOST.search(right := repair(word)):
            lost.append(sentence("audit.lost_character", word=word))
        elif right != word:
            repairs.append(sentence("audit.garbled_word", word=word, right=right))
    return sentence("audit.garbled", faults=repairs + lost)
