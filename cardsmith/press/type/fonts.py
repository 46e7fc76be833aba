"""A type family, and the fonts that stand in for the characters that it lacks."""

import re
import threading
import unicodedata
from collections.abc import Collection, Iterator, Mapping, Sequence
from contextlib import contextmanager, suppress
from copy import copy
from functools import cache, cached_property
from typing import Any

import pymupdf_fonts
import uharfbuzz as hb

from cardsmith.press.memo import Memo
from cardsmith.press.type.font import Font
from cardsmith.press.type.hyphens import Hyphenation
from cardsmith.press.type.installed import installed_faces
from cardsmith.press.type.outlines import contours

Cut = tuple[bool, bool]
"""Whether a font is bold, and whether it is italic."""

CUTS: Mapping[str, Cut] = {
    "regular": (False, False),
    "bold": (True, False),
    "italic": (False, True),
    "bold_italic": (True, True),
}
EVERY_CARDS_CUTS = CUTS["bold"], CUTS["regular"]
_FIRA_GO = dict(zip(CUTS.values(), ("figo", "figbo", "figit", "figbi"), strict=True))
_PACKAGED_FALLBACKS = ("notos", "math", "symbol1", "symbol2", "music")

# Spaces, controls, joiners, direction marks and variation selectors need no glyph of their own.
INVISIBLE = (
    "[\\s\x00-\x1f\x7f-\x9f\xad\u034f\u061c\u180b-\u180e\u200b-\u200f\u202a-\u202e\u2060-\u206f"
    "\ufe00-\ufe0f\ufeff\U000e0000-\U000e0fff]"
)


@cache
def _packaged(name: str) -> bytes:
    return bytes(pymupdf_fonts.myfont(name))


@contextmanager
def unpacking(cuts: Collection[Cut]) -> Iterator[None]:
    """Unpack these cuts of FiraGO meanwhile. It takes long, and needs no GIL."""
    thread = threading.Thread(target=lambda: [_packaged(_FIRA_GO[cut]) for cut in cuts])
    if cuts:
        with suppress(RuntimeError):  # with no room for a thread, each is unpacked when needed
            thread.start()
    yield
    if thread.ident:
        thread.join()


class Fonts:
    """The fonts of one style, which threads may share. Each is loaded when it is first needed.

    A character comes from the style's own `family`, else FiraGO, else the `extra` fonts, else the
    packaged Noto fonts, else an installed font.
    """

    def __init__(self, family: Mapping[Cut, Font], extra: Sequence[Font]) -> None:
        self._family = family
        self._extra = extra
        self._packaged: Memo[str, Font] = Memo(lambda name: Font(hb.Face(hb.Blob(_packaged(name)))))
        self._in_use: dict[int, Font] = {}
        self._choosing = threading.Lock()
        self.main: Memo[Cut, Font] = Memo(self._main)
        self.font_for = cache(self._choose)
        self.hyphenation: Hyphenation | None = None

    def hyphenating(self, language: str) -> "Fonts":
        """The same fonts, for text whose long words this language's rules may divide.

        With no language, only a soft hyphen divides a word, and sums and code get no special care.
        """
        fonts = copy(self)
        fonts.hyphenation = Hyphenation(language) if language else None
        return fonts

    def without_family(self) -> "Fonts":
        """FiraGO in place of the style's own family, with the same fonts to stand in."""
        fonts = Fonts({}, self._extra)
        fonts.hyphenation = self.hyphenation
        return fonts

    def missing(self, text: str) -> list[str]:
        """The characters that no font at hand has, each once."""
        regular = CUTS["regular"]
        if self.main[regular].sets_plainly(text):
            return []
        return [char for char in dict.fromkeys(text) if not self.font_for(char, regular)]

    def _main(self, cut: Cut) -> Font:
        """A family's missing cut is FiraGO's, so that emphasis always shows."""
        return self._family.get(cut) or self._packaged[_FIRA_GO[cut]]

    def _choose(self, cluster: str, cut: Cut) -> Font | None:
        """The first font that has a letter and all its marks."""
        needed = re.sub(INVISIBLE, "", cluster)
        forms = dict.fromkeys((needed, unicodedata.normalize("NFC", needed)))
        with self._choosing:
            for font in self._candidates(needed, cut):
                if any(all(map(font.has, form)) for form in forms):
                    return font
        return None

    def _candidates(self, needed: str, cut: Cut) -> Iterator[Font]:
        if any(unicodedata.category(char) == "Co" for char in needed):
            # A private-use character means what the editor's font says, and no other's.
            yield from (*self._family.values(), *self._extra)
            return
        yield self.main[cut]
        yield self._packaged[_FIRA_GO[cut]]
        yield from self._extra
        yield self.main[CUTS["regular"]]
        yield self._packaged["figo"]
        if not any(unicodedata.east_asian_width(c) in "WF" and c < "\U0001f000" for c in needed):
            yield from (self._packaged[name] for name in _PACKAGED_FALLBACKS)
        yield from list(self._in_use.values())
        for index, (face, covered) in enumerate(self._installed):
            if all(ord(char) in covered for char in needed) and index not in self._in_use:
                font = Font(face)
                # A colour font may list a character, and keep no outline for it.
                if all(contours(font.shaper, font.glyphs[char]) for char in needed):
                    self._in_use[index] = font
                    yield font
        yield from (self._packaged[name] for name in _PACKAGED_FALLBACKS)

    @cached_property
    def _installed(self) -> list[tuple[Any, Any]]:
        return [(face, face.unicodes) for face in installed_faces()]
