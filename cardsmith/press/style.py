"""Styles: the colours, fonts, labels, pictures and boxes of everything that is printed."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from functools import cache
from os import PathLike
from pathlib import Path
from typing import Any, NamedTuple

from cardsmith.games.load import built_in, built_in_names, with_labels
from cardsmith.games.model import Game
from cardsmith.model.errors import CardsmithError
from cardsmith.packaged import template_names, template_toml
from cardsmith.press.cards.boxes import FaceSpec, read_faces
from cardsmith.press.pictures import Picture, load_picture
from cardsmith.press.type.font import Font, load_font
from cardsmith.press.type.fonts import CUTS, Cut, Fonts
from cardsmith.storage.fields import Fields
from cardsmith.storage.files import StrPath
from cardsmith.storage.own_files import own_file, read_toml
from cardsmith.words.catalogue import sentence
from cardsmith.words.phrases import suggestion

FORMAT = 1
DEFAULT = "colour"
_ALIASES = {"color": "colour", "default": "colour", "ink": "ink-saving", "ink-saver": "ink-saving"}
_COLOURS = ("ink", "muted", "rule", "accent")
_PICTURES = ("logo", "back_art")
_TABLES = ("colours", "labels", "fonts", "measures", "faces")
_WORDS = ("title", "question", "answer", "answers")


class Style(NamedTuple):
    """The look of everything that is printed, as a style file gives it.

    `ink` is for text, `muted` for small print, `rule` for hairlines, and `accent` for what has no
    band or category. A style that is `ink_saving` leaves large areas white. `colours` and `labels`
    are those of bands and categories, by the names that the file uses. `pictures` are the `logo`,
    the `back_art`, and the files that boxes name.
    """

    name: str
    ink: str
    muted: str
    rule: str
    accent: str
    ink_saving: bool
    colours: Mapping[str, str]
    labels: Mapping[str, str]
    words: Mapping[str, str]
    family: Mapping[Cut, Font]
    fallbacks: tuple[Font, ...]
    pictures: Mapping[str, Picture]
    faces: Mapping[str, FaceSpec]
    own_boxes: bool

    @property
    def logo(self) -> Picture | None:
        return self.pictures.get("logo")

    def fonts(self, files: StrPath | Sequence[StrPath] = ()) -> Fonts:
        """The style's fonts, then these files for the characters that they lack."""
        named = [files] if isinstance(files, str | PathLike) else files
        return Fonts(self.family, [*(load_font(Path(file)) for file in named), *self.fallbacks])

    def words_in(self, language: str) -> Mapping[str, str]:
        """What Cardsmith itself puts on cards and boards: this style's words, or a language's."""
        languages = template_toml("words.toml")
        return {**languages.get(language.split("-")[0].lower(), languages["en"]), **self.words}

    def applied_to(self, game: Game, title: str = "") -> Game:
        """The game as it is printed: in this style's colours and labels, under a deck's title."""
        labels = self._by_key(game, "labels", self.labels)
        colours = self._by_key(game, "colours", self.colours)
        game = with_labels(game, labels)
        groups = tuple(replace(g, colour=colours.get(g.key, g.colour)) for g in game.groups)
        return replace(game, groups=groups, title=self.words.get("title", title or game.title))

    def _by_key(self, game: Game, table: str, values: Mapping[str, str]) -> dict[str, str]:
        """One style may serve several games, so a built-in game's names are never wrong."""
        keys = {name.casefold(): g.key for g in game.groups for name in (g.label, g.key)}
        for name in values:
            elsewhere = (k.casefold() for other in built_in_names() for k in built_in(other).by_key)
            if name.casefold() not in keys and name.casefold() not in elsewhere:
                known = [*game.by_key, *(_COLOURS if table == "colours" else _WORDS)]
                at = {"file": self.name, "key": f"{table}.{name[:60]}", "noun": game.group_noun}
                hint = suggestion(name, known)
                raise CardsmithError(sentence("press.unknown_group", **at, hint=hint))
        return {keys[n.casefold()]: value for n, value in values.items() if n.casefold() in keys}


def load_style(name_or_file: StrPath | None = None) -> Style:
    """A built-in style by name, or a user's own from its TOML file."""
    given = DEFAULT if name_or_file is None else str(name_or_file)
    name = _ALIASES.get(given.casefold(), given.casefold())
    if name in (names := template_names("styles")):
        return _parse({"base": name}, name, Path())
    path = own_file(given, "style", names)
    return _parse(read_toml(path), str(path), path.parent)


@cache
def _built_in(name: str) -> tuple[Mapping[str, Any], ...]:
    """A built-in style's file, after those that it is based on."""
    data = template_toml(f"styles/{name}.toml")
    return (*(_built_in(data["base"]) if "base" in data else ()), data)


def _parse(data: Mapping[str, Any], name: str, folder: Path) -> Style:
    """What the file leaves out comes from its base. Its paths start from its own folder."""
    top = Fields(data, name)
    top.version(FORMAT, default=FORMAT)
    top.only(("format", "base", "ink_saving", *_PICTURES, *_TABLES))
    bases = _built_in(top.choice("base", template_names("styles"), DEFAULT))
    table = top.table("colours")
    colours = {key: value for base in bases for key, value in base["colours"].items()}
    colours |= {key: table.colour(key) for key in table.data}
    labels = top.text_table("labels")
    for key, text in labels.items():
        if len(text) > 60 or (key not in _WORDS and not text.strip()):
            top.table("labels").fail(key, sentence("press.label_length"))
    fonts = top.table("fonts")
    fonts.only((*CUTS, "fallback"))
    if (ink_saving := top.flag("ink_saving", bases[-1]["ink_saving"])) != bases[-1]["ink_saving"]:
        bases = _built_in("ink-saving" if ink_saving else DEFAULT)
    faces = read_faces([*(Fields(base, name) for base in bases), top])
    files = {box.file: box.file for face in faces.values() for box in face.boxes.values()}
    files |= {key: top.text(key, "") for key in _PICTURES}
    return Style(
        name=name,
        ink=colours["ink"],
        muted=colours["muted"],
        rule=colours["rule"],
        accent=colours["accent"],
        ink_saving=ink_saving,
        colours={key: value for key, value in colours.items() if key not in _COLOURS},
        labels={key: text for key, text in labels.items() if key not in _WORDS},
        words={key: text for key, text in labels.items() if key in _WORDS},
        family={
            cut: load_font(folder / fonts.text(k), cut[0]) for k, cut in CUTS.items() if k in fonts
        },
        fallbacks=tuple(load_font(folder / file) for file in fonts.texts("fallback")),
        pictures={key: load_picture(folder / file) for key, file in files.items() if file},
        faces=faces,
        own_boxes="faces" in top or "measures" in top,
    )
