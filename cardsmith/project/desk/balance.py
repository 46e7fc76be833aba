"""Balancing an open project: its spread, its playtests, and the games that it would give."""

from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import NamedTuple

from cardsmith.audit.difficulty.balance import Rebalancing, rebalancing_of
from cardsmith.audit.difficulty.summary import Difficulty, difficulty_of
from cardsmith.audit.spread import Spread, spread_of
from cardsmith.games.load import game_of
from cardsmith.games.model import Game
from cardsmith.ingest.read import read_book
from cardsmith.ingest.results_file import is_results
from cardsmith.model.errors import CardsmithError
from cardsmith.model.findings import Finding
from cardsmith.model.progress import Progress
from cardsmith.play.result import Simulation
from cardsmith.play.rules import PLAY_RULES
from cardsmith.play.setup import HouseRules as HouseRules
from cardsmith.play.setup import PlayOptions as PlayOptions
from cardsmith.play.setup import PlayRules
from cardsmith.project.audit import card_colours, in_colours
from cardsmith.project.desk.desk import Desk
from cardsmith.project.desk.shelf import free_path, safe_name
from cardsmith.project.desk.view import DeskView
from cardsmith.project.fix_offers import edit_fixes
from cardsmith.project.options import ImportRequest
from cardsmith.project.project import Project
from cardsmith.words.catalogue import sentence


class Balance(NamedTuple):
    """A quiz has no `rules` to play by."""

    game: Game
    spread: Spread
    difficulty: Difficulty
    rules: PlayRules | None


def balance_of(desk: Desk) -> Balance | None:
    """What the audit would say of it, without waiting for the audit. None with no questions."""
    _, view, project = desk.now()
    if not (deck := view.deck).questions:
        return None
    try:
        colours = card_colours(deck, project.style_and_fonts()[0])
    except CardsmithError:  # Design says what is wrong with the style
        colours = {}
    game = in_colours(game_of(deck), colours)
    return Balance(
        game, spread_of(deck, game, colours), difficulty_of(deck, game), PLAY_RULES.get(game.rules)
    )


def proposal(view: DeskView) -> Rebalancing:
    if view.refusal or not view.deck.questions:
        return Rebalancing(sentence("balance.errors_first"))
    return rebalancing_of(view.deck, game_of(view.deck))


def rebalance(desk: Desk, fix_id: str) -> None:
    """Makes the moves as one step, provided that they are still the ones that were shown."""
    with desk.editing() as view:
        finding = proposal(view).finding
        if not (finding and (fix := edit_fixes(finding)[0]).id == fix_id):
            raise CardsmithError(sentence("review.proposal_changed"))
        label = sentence("review.step_rebalance", moves=fix.changes)
        for refused in desk.apply([(finding, fix)], label).refused:
            raise CardsmithError(refused.by_hand)


def playtest_file(desk: Desk) -> Path:
    path = desk.folder / f"{desk.files.paths[0].stem[:100]} playtest.html"
    if path.is_symlink():
        raise CardsmithError(sentence("review.is_a_link", name=path.name))
    return path


def add_results(
    project: Project, files: Sequence[tuple[str, bytes]], progress: Progress
) -> list[Finding]:
    """Counts testers' files, given by name and content, into a stored deck. No copies are kept.

    A file of any other kind is named and passed over.
    """
    paths, findings = [], []
    with TemporaryDirectory(prefix=".results-", dir=project.folder) as folder:
        for name, data in files:
            (path := free_path(Path(folder, safe_name(name)))).write_bytes(data)
            if _holds_results(path):
                paths.append(path)
            else:
                message = sentence("results.not_results", file=path.name)
                findings.append(Finding("results-unreadable", "warning", message))
        if paths:
            request = ImportRequest(results=paths)
            done = replace(project, progress=progress).import_files(str(project.source), request)
            findings += [each for each in done.findings if each.kind.startswith("results")]
    return findings


def _holds_results(path: Path) -> bool:
    try:
        return is_results(read_book(path))
    except CardsmithError:
        return False


def variants_of(simulation: Simulation) -> list[tuple[str, Simulation]]:
    """Each set of house rules that was played, with its name."""
    if not (comparison := simulation.comparison):
        rules = {"target": simulation.target or "", "penalty": simulation.penalty or ""}
        return [(sentence("play.variant", mode=simulation.mode, **rules), simulation)]
    return list(zip(comparison.names, simulation.variants, strict=True))
