"""One picture for each face, at the size that a print shop asks for."""

import re
from collections.abc import Iterator, Sequence

from cardsmith.export.faces import FacePages, as_png
from cardsmith.model.deck import Card
from cardsmith.model.errors import UsageError
from cardsmith.model.progress import Progress
from cardsmith.words.catalogue import sentence
from cardsmith.words.phrases import suggestion

# Each preset's bleed and spellings. Poker cards come to 825 x 1125, 822 x 1122 and 750 x 1050.
PRESETS = {
    "game-crafter": ("0.125in", "gamecrafter", "thegamecrafter", "tgc"),
    "makeplayingcards": ("0.12in", "makeplayingcards", "mpc"),
    "drivethrucards": ("0.125in", "drivethrucards", "drivethru", "dtc"),
    "no-bleed": ("0", "nobleed", "trim"),
}


def preset_bleed(preset: str) -> str:
    letters = re.sub(r"[\W_]", "", preset.casefold())
    for bleed, *spellings in PRESETS.values():
        if letters in spellings:
            return bleed
    hint = suggestion(preset, PRESETS)
    raise UsageError(sentence("export.bad_preset", preset=preset, suggestion=hint))


def face_files(
    faces: FacePages, cards: Sequence[Card], highest_number: int, progress: Progress
) -> Iterator[tuple[str, bytes]]:
    """Names and contents. Fronts sort together, and backs in the same order, for uploading."""
    digits = max(3, len(str(highest_number)))
    places = [(index, back) for index in range(len(cards)) for back in (False, True)]
    pictures = as_png((faces.picture(*place, faces.pixels) for place in places), workers=4)
    for done, ((index, back), data) in enumerate(zip(places, pictures, strict=True)):
        progress(sentence("export.drawing_pictures"), done, len(places))
        yield f"{'back' if back else 'front'}-{cards[index].number:0{digits}}.png", data
