"""The type families that come with Cardsmith, and a style's `[fonts]` table."""

from collections.abc import Mapping
from importlib.util import find_spec
from pathlib import Path

from cardsmith.press.type.font import Font, load_font
from cardsmith.press.type.fonts import CUTS, Cut
from cardsmith.storage.fields import Fields

# Each family's files, in the order of `CUTS`. FiraGO stands in for any cut that has no file.
FAMILIES = {
    "Barlow Semi Condensed": [
        f"BarlowSemiCondensed-{cut}" for cut in ("Regular", "SemiBold", "Italic", "SemiBoldItalic")
    ],
    "EB Garamond": [*["EBGaramond[wght]"] * 2, *["EBGaramond-Italic[wght]"] * 2],
    "Josefin Sans": [*["JosefinSans[wght]"] * 2, *["JosefinSans-Italic[wght]"] * 2],
    "FiraGO": [],
}


def read_fonts(
    table: Fields, base: Mapping[str, str], folder: Path
) -> tuple[dict[Cut, Font], Font | None]:
    """The family for text, and the display face. `base` names those that the table leaves out."""
    table.only(("family", *CUTS, "display", "fallback"))
    files = _files(table.choice("family", FAMILIES, base.get("family", "FiraGO")))
    files |= {cut: folder / table.text(key) for key, cut in CUTS.items() if key in table}
    family = {cut: load_font(path, cut[0]) for cut, path in files.items()}
    name = table.text("display", base.get("display", "FiraGO"))
    if not Path(name).suffix:
        name = table.choice("display", FAMILIES, name)
    display = _files(name).get(CUTS["bold"]) if name in FAMILIES else folder / name
    return family, load_font(display, bold=True) if display else None


def _files(family: str) -> dict[Cut, Path]:
    spec = find_spec("fontpkg_" + family.lower().replace(" ", "_")) if FAMILIES[family] else None
    folder = Path(spec.origin).with_name("files") if spec and spec.origin else Path()
    names = zip(CUTS.values(), FAMILIES[family], strict=False)
    return {cut: folder / f"{name}.ttf" for cut, name in names}
