"""Words in which a letter of another alphabet stands for one that looks the same."""

import re
import unicodedata
from collections import Counter

# Each three are one shape in Latin, Cyrillic and Greek; _ where an alphabet lacks it. Greek's other
# small letters are left out: beside Latin ones, they are symbols.
_SHAPES = """
A\u0410\u0391 B\u0412\u0392 C\u0421_ E\u0415\u0395 H\u041d\u0397 I\u0406\u0399 J\u0408_
K\u041a\u039a M\u041c\u039c N_\u039d O\u041e\u039f P\u0420\u03a1 S\u0405_ T\u0422\u03a4
X\u0425\u03a7 Y\u0423\u03a5 Z_\u0396 a\u0430_ c\u0441_ e\u0435_ i\u0456_ j\u0458_
o\u043e\u03bf p\u0440_ s\u0455_ x\u0445_ y\u0443_
"""
_INTO = {
    script: {ord(c): s[at] for s in _SHAPES.split() for c in s if "_" not in (c, s[at])}
    for at, script in enumerate(("LATIN", "CYRILLIC", "GREEK"))
}
_GREEK_OR_CYRILLIC = re.compile("[\u0370-\u04ff]")
_LATIN = re.compile("[a-zA-Z]")
_WORD = re.compile(r"[^\W\d_]+")


def in_one_script(text: str) -> str:
    """Each word that mixes alphabets, in the one that can spell it: the text's own, if several can.

    A word that is all in one alphabet stays, as it may be asked about.
    """
    if not (_GREEK_OR_CYRILLIC.search(text) and _LATIN.search(text)):
        return text
    scripts = [script for script, _ in _scripts(text).most_common() if script in _INTO]

    def respelt(found: re.Match[str]) -> str:
        ways = (found[0].translate(_INTO[script]) for script in scripts)
        mixed = len(_scripts(found[0])) > 1
        return next((way for way in ways if mixed and len(_scripts(way)) == 1), found[0])

    return _WORD.sub(respelt, text)


def _scripts(text: str) -> Counter[str]:
    return Counter(unicodedata.name(c, "").partition(" ")[0] for c in text if c.isalpha())
