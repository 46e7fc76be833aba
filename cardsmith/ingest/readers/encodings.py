"""Telling how a text file is encoded."""

import codecs
import re
from collections import Counter
from contextlib import suppress
from typing import NamedTuple

from cardsmith.ingest.readers import limits
from cardsmith.ingest.readers.text_cells import WINDOWS_1252
from cardsmith.words.catalogue import sentence

_MARKS = {  # UTF-32 comes first, since one of its marks starts like UTF-16's
    "UTF-32": (codecs.BOM_UTF32_LE, codecs.BOM_UTF32_BE),
    "UTF-16": (codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE),
}
_CHARSET = rb"(?is)\s*+<.*charset=[\"']?((?:windows|iso|koi|gb|big|shift|euc)[\w-]*)"
_SAMPLE = 1 << 18
_CONTROLS = bytes([*range(0x09), *range(0x0E, 0x1A), *range(0x1B, 0x20)])
# Some Windows-1252, such as ß“, is by chance good UTF-8, but hardly ever for these characters.
_WESTERN = "[\xa0-\xff\u2010-\u20ac]"
_UNDECODED = "[\udc80-\udcff]"
# What other encodings' letters look like when they are taken for Windows-1252: a capital or a sign
# inside a word. Whole words of accented letters are another alphabet.
_SIGNS = "\x81\x8d\x8f\x90\x9d‚ƒ†‡ˆ‰˜¡¢£¤¥¦§¨¬¯±¶¸¼½¾¿"
_ODD = (
    f"[a-z][À-ÖØ-ÞŠŒŽŸ{_SIGNS}„][a-z]?|[A-Z][ŠŒŽŸ{_SIGNS}„][a-z]|[a-z][³¹¾”›][a-z]|[╔-╬│-┼░-▓▀-█]"
)
_FOREIGN = "[\x80-\uffff]{4,}"
_OLDER = (("cp1252", "Windows-1252"), ("mac_roman", "Mac Roman"), ("cp850", "MS-DOS 850"))
_OTHER_ALPHABETS = {
    **{f"cp{number}": f"Windows-{number}" for number in (1251, 1253, 1255, 1256, 874)},
    **{"gb18030": "GB 18030", "cp950": "Big5", "cp932": "Shift JIS", "cp949": "EUC-KR"},
    "koi8_r": "KOI8-R",
}
_ALPHABETS = {
    "cp1252": "äöüßé åäöéšž æøåé àâçéèêëîïôûùœ áéíóúñü àèéìòù áàâãçéêíóôõú áéíóúýðþæö éèëïö",
    "cp1250": "ąćęłńóśźż áčďéěíňóřšťúůýžäľôĺŕ áéíóöőúüű čćđšž ăâîşţ",
    "cp1254": "çğıöşüâî\u0307",
    "cp1257": "ąčęėįšųūž āčēģīķļņšūž",
}
_ENOUGH_BYTES = 150


class Decoded(NamedTuple):
    """A file's text, and the encoding that it was read in.

    `doubt` is a sentence for the editor when some letters may have been misread.
    """

    text: str
    encoding: str
    doubt: str = ""


def decode(data: bytes, file: str) -> Decoded:
    """A text file's text. Anything that is not text is refused."""
    decoded = _wide(data, file) or _narrow(data.removeprefix(codecs.BOM_UTF8), file)
    if _is_binary(decoded.text[:_SAMPLE].rstrip("\0")):
        raise limits.refusal("readers.not_text", file)
    return decoded


def _is_binary(sample: str) -> bool:
    plain = sample.encode("ascii", "ignore")
    controls = len(plain) - len(plain.translate(None, _CONTROLS)) - sample.count("\x1b[")
    return controls > len(sample) / 30


def _wide(data: bytes, file: str) -> Decoded | None:
    """With no mark, UTF-16 shows by the zero bytes beside its separators and line ends."""
    marked = [(name, name) for name, marks in _MARKS.items() if data.startswith(marks)]
    head = data[:_SAMPLE]
    even, odd = (_zeros_beside_ascii(head, side) for side in (0, 1))
    if not marked and not (max(even, odd) > max(3 * min(even, odd), len(head) / 100)):
        return None
    codec, name = marked[0] if marked else ("utf-16-be" if even > odd else "utf-16-le", "UTF-16")
    try:
        return Decoded(data.decode(codec), name)
    except UnicodeDecodeError:
        if not marked:
            raise limits.refusal("readers.not_text", file) from None
    doubt = sentence("readers.cut_off_text", file=file)
    return Decoded(data.decode(codec, "replace"), name, doubt)


def _zeros_beside_ascii(head: bytes, side: int) -> int:
    if b"\0" not in head:
        return 0
    pairs = zip(head[side::2], head[1 - side :: 2], strict=False)
    return sum(zero == 0 and 9 <= other < 127 for zero, other in pairs)


def _narrow(data: bytes, file: str) -> Decoded:
    with suppress(UnicodeDecodeError):
        return Decoded(data.decode(), "UTF-8")
    if (said := re.match(_CHARSET, data[:4096])) and (name := said[1].decode()):
        with suppress(LookupError, UnicodeDecodeError):
            return Decoded(data.decode(name), name)
    text = data.decode(errors="surrogateescape")
    start = len(data) - len(data.lstrip(bytes(range(128))))
    sample = text[start : start + _SAMPLE]
    bad = len(re.findall(_UNDECODED, sample))
    good = _beyond_ascii(sample) - bad
    if _is_binary(sample):
        raise limits.refusal("readers.not_text", file)
    if good > 3 * bad or len(re.findall(_WESTERN, sample)) > bad / 5:
        table = {0xDC00 + n: WINDOWS_1252.get(n, chr(n)) for n in range(0x80, 0x100)}
        doubt = sentence("readers.mixed_encodings", file=file)
        return Decoded(text.translate(table), "UTF-8 and Windows-1252", doubt)
    return _older(data, data[max(start - 1, 0) : start + _SAMPLE], file)


def _older(data: bytes, sample: bytes, file: str) -> Decoded:
    """Windows-1252, unless its letters make nonsense and those of Excel's other CSVs do not."""
    western = _in(sample, "cp1252")
    accented = _beyond_ascii(western)
    foreign = [run for run in re.findall(_FOREIGN, western) if len(set(run)) > 2]
    if len(foreign) > 1 and sum(map(len, foreign)) > accented / 2:
        return _other_alphabet(data, file)
    if accented > len(western) / 60 and not _reads_well(western, "cp1252"):
        for codec in (each for each in _ALPHABETS if _reads_well(_in(sample, each), each)):
            name = codec.replace("cp", "Windows-")
            doubt = sentence("readers.guessed_accents", file=file, name=name)
            return Decoded(_in(data, codec), name, doubt)
    oddness = {codec: len(re.findall(_ODD, _in(sample, codec))) for codec, _ in _OLDER}
    if oddness["cp1252"] <= accented / 20:
        return Decoded(_in(data, "cp1252"), "Windows-1252")
    plausible = [pair for pair in _OLDER if not oddness[pair[0]]] or _OLDER[:1]
    codec, name = max(plausible, key=lambda pair: _small_letters(_in(sample, pair[0])))
    if _small_letters(_in(sample, codec)) <= _small_letters(western):
        codec, name = _OLDER[0]
    doubt = sentence("readers.guessed_accents", file=file, name=name)
    return Decoded(_in(data, codec), name, doubt)


def _reads_well(text: str, codec: str) -> bool:
    """Whether nearly all the accented letters and signs inside words are of one language."""
    letters = Counter(re.findall(r"(?<=[^\W\d])[^\x00-\x7f–—‘’“”«»…\xa0]", text.lower()))
    return any(
        sum(letters[x] for x in each) > 0.95 * letters.total() for each in _ALPHABETS[codec].split()
    )


def _other_alphabet(data: bytes, file: str) -> Decoded:
    """A guess is taken only where the text then reads like some language."""
    from charset_normalizer import from_bytes

    best = from_bytes(data, cp_isolation=[*_OTHER_ALPHABETS]).best()
    if not best or len(data) < _ENOUGH_BYTES or not (best.coherence or best.multi_byte_usage):
        raise limits.refusal("readers.other_alphabet", file)
    name = _OTHER_ALPHABETS.get(best.encoding, best.encoding)
    doubt = sentence("readers.guessed_alphabet", file=file, name=name)
    return Decoded(str(best), name, doubt)


def _beyond_ascii(text: str) -> int:
    return len(text) - len(text.encode("ascii", "ignore"))


def _small_letters(text: str) -> int:
    return sum(map(text.count, "äöåüéèêàâçñáíóúßøæ’"))


def _in(data: bytes, codec: str) -> str:
    if codec == "cp1252":  # which, in Python, has five bytes undefined
        return data.decode("latin-1").translate({n: c for n, c in WINDOWS_1252.items() if c})
    return data.decode(codec, "replace")
