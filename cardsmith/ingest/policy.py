"""The importer's policy: which options apply, what stops an import, and the deck that it gives."""

from collections.abc import Callable, Mapping, Sequence
from contextlib import suppress
from dataclasses import replace
from pathlib import Path
from typing import NamedTuple

from cardsmith.games.load import game_of, load_game
from cardsmith.games.model import Game
from cardsmith.ingest.assemble import assemble
from cardsmith.ingest.cells import Book
from cardsmith.ingest.dealer import Clashes
from cardsmith.ingest.found import FoundQuestions
from cardsmith.ingest.leftovers import leftover_findings
from cardsmith.ingest.matching import Matching, identify
from cardsmith.ingest.moved_columns import by_letter, following_headers
from cardsmith.ingest.understand import understand
from cardsmith.model.deck import Deck, ImportOptions
from cardsmith.model.errors import CardsmithError
from cardsmith.model.findings import Finding, count_of
from cardsmith.model.fixes import ChangeSettings
from cardsmith.model.progress import Progress
from cardsmith.model.reading import Reading, ReadOptions
from cardsmith.packaged import template_names
from cardsmith.words.catalogue import sentence
from cardsmith.words.settings import Setting


class PendingImport(NamedTuple):
    """The questions that the files hold, not yet dealt, and every problem met on the way."""

    books: tuple[Book, ...]
    options: ImportOptions
    matching: Matching
    findings: tuple[Finding, ...]

    @property
    def found(self) -> FoundQuestions:
        return self.matching.found

    @property
    def failed(self) -> bool:
        return bool(count_of(self.findings, "error")) or not self.matching.questions

    @property
    def usable(self) -> bool:
        """Whether leaving out the rows with errors gives a deck."""
        return bool(self.matching.questions) and not self.found.fatal

    def refusal(self, outcome: str, findings: Sequence[Finding]) -> CardsmithError:
        """The error for an import that has failed. `outcome` says what did not happen."""
        errors, drafts = count_of(findings, "error"), self.found.drafts
        if not errors:
            key = "import.only_drafts" if drafts else "import.no_questions"
        elif any(finding.kind == "ambiguous" for finding in findings):
            key = "import.unclear"
        else:
            key = "import.errors_to_skip" if self.usable else "import.errors"
        message = sentence(
            key, files=self.options.files, outcome=outcome, errors=errors, drafts=drafts
        )
        error = CardsmithError(message, [each for each in findings if each.kind != "quiz"])
        error.several_files = len(self.books) > 1
        return error

    def dealt(
        self, clashes: Clashes, results: Sequence[Book] = (), redeal: bool = False
    ) -> tuple[Deck, list[Finding]]:
        """The finished deck, and what dealing it and counting testers' results turned up."""
        deck = assemble(self.matching, clashes, redeal)
        stated = (book.properties.get("cardsmith.title", "") for book in self.books)
        title = deck.title or next(filter(None, stated), "")
        deck = replace(deck, options=self.options, title=title)
        findings: list[Finding] = []
        if results or deck.results:
            from cardsmith.ingest.results import add_results

            deck, findings = add_results(deck, results)
        gain = 0
        if any(card.questions for card in deck.withheld):
            redealt = assemble(self.matching, lambda hand: [], redeal=True)
            gain = len(redealt.cards) - len(deck.cards)
        return deck, leftover_findings(deck, self.found.game, gain) + findings


def start_import(
    books: Sequence[Book],
    given: ReadOptions,
    old: Deck,
    folder: Path,
    progress: Progress,
    seen: Deck | None = None,
    keep_quiz: bool = True,
    pinned: Sequence[Reading] = (),
) -> PendingImport:
    """Read the books with the options `given` over those of the `old` deck in `folder`.

    The pictures of that deck, or else of one `seen` since, are not decoded again. With
    `keep_quiz`, a quiz whose topics have come to six does not turn into a game of six categories.
    Readings that are `pinned` take the place of the deck's.
    """
    recalled = old.options
    columns = following_headers(recalled.columns, old.readings, books)
    mapped = {field.casefold(): column for field, column in given.columns.items()}
    options = replace(
        recalled,
        files=tuple(book.file for book in books),
        game=_game_option(Path(given.game), folder) if given.game else recalled.game,
        sheets=tuple(given.sheets) or recalled.sheets,
        columns={**columns, **mapped},
        categories={**recalled.categories, **given.categories},
        skip_invalid=recalled.skip_invalid if given.skip_invalid is None else given.skip_invalid,
    )
    game = load_game(given.game) if given.game else _remembered_game(old, folder)
    previous = game_of(old) if old.game else None
    old = replace(old, made_from=old.mark) if old.game else old

    def read_as(game: Game | None, options: ImportOptions) -> Matching:
        stored = old.questions if recalled.files else ()
        rest = (previous, progress, given.readings, pinned or old.readings, seen or old, stored)
        return identify(understand(books, options, game, *rest), old)

    matching, notes = read_as(game, options), []
    letters = by_letter({f: c for f, c in columns.items() if f not in mapped}, old.readings)
    if letters and {*options.files} & {*recalled.files} and not matching.keeps_answers:
        rest = {f: c for f, c in options.columns.items() if f not in letters}
        if (unmapped := read_as(game, replace(options, columns=rest))).keeps_answers:
            matching, options = unmapped, replace(options, columns=rest)
            notes.append(_map_dropped(letters))
    if keep_quiz and not game and matching.outgrew_quiz:
        matching = read_as(previous, options)
    findings = (*notes, *matching.found.findings, *matching.findings)
    pending = PendingImport(tuple(books), options, matching, findings)

    def skippable(error: Finding) -> Finding:
        if options.skip_invalid:
            message = sentence("import.left_out", why=error.message)
            return replace(error, severity="warning", message=message)
        skip = ChangeSettings(sentence("import.fix_skip"), (("skip-invalid", ""),))
        return replace(error, fixes=(*error.fixes, skip))

    marked = (skippable(f) if f.severity == "error" else f for f in pending.findings)
    return pending._replace(findings=tuple(marked)) if pending.usable else pending


def _map_dropped(columns: Mapping[str, str]) -> Finding:
    settings = as_settings(ImportOptions(columns=columns))
    fix = ChangeSettings(sentence("import.fix_same_letters"), settings)
    message = sentence("import.columns_moved", settings=settings)
    return Finding("earlier-reading", "warning", message, fixes=(fix,))


def start_again(
    start: Callable[[Deck], PendingImport], names: Sequence[str], old: Deck, file: Path
) -> PendingImport:
    """Start an import of the files with these `names` over a stored deck, saying what it recalls.

    Sheets and columns describe one file's layout, and could misread another's. So for a file of
    another name they hold only where they give much the same questions, as for a copy.
    """
    pending, recalled, notes = None, old.options, []
    layout = as_settings(replace(recalled, game="", categories={}))
    if layout and not set(names) & set(recalled.files):
        with suppress(CardsmithError):
            pending = start(old)
        if not pending or not pending.matching.keeps_most:
            notes.append(sentence("import.not_recalled", settings=layout, files=recalled.files))
            pending, recalled = None, replace(recalled, sheets=(), columns={}, skip_invalid=False)
    pending = pending or start(replace(old, options=recalled))
    if as_settings(recalled) and (used := as_settings(pending.options)):
        notes.append(sentence("import.recalled", settings=used, deck=file))
    said = (Finding("earlier-deck", "info", note) for note in notes)
    return pending._replace(findings=(*said, *pending.findings))


def as_settings(options: ImportOptions) -> tuple[Setting, ...]:
    """The options as they are given to `import`."""

    def pairs(name: str, values: Mapping[str, str]) -> list[Setting]:
        return [(name, f"{left}={right}") for left, right in values.items()]

    return (
        *[("game", options.game)] * bool(options.game),
        *(("sheet", sheet) for sheet in options.sheets),
        *pairs("map", options.columns),
        *pairs("category", options.categories),
        *[("skip-invalid", "")] * options.skip_invalid,
    )


def _game_option(game: Path, folder: Path) -> str:
    """A built-in game's name, or the way from the deck to the game's file."""
    if (name := str(game).casefold()) in template_names("games"):
        return name
    path, folder = game.resolve(), folder.resolve()
    if path.is_relative_to(folder):
        return path.relative_to(folder).as_posix()
    return f"../{path.name}" if path.parent == folder.parent else path.name


def _remembered_game(old: Deck, folder: Path) -> Game | None:
    """The game that an earlier import was told to use. Its file may have stayed behind."""
    if not (name := old.options.game):
        return None
    if name in template_names("games"):
        return load_game(name)
    return load_game(folder / name) if (folder / name).is_file() else game_of(old)
