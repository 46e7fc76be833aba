"""Giving each question its band or category, or saying why it has none."""

from collections import defaultdict
from collections.abc import Mapping, Sequence

from cardsmith.deck.phrases import closest, counted, listed, quoted
from cardsmith.deck.places import Location
from cardsmith.games.load import built_in
from cardsmith.games.model import Game
from cardsmith.ingest.shapes.account import Account, option
from cardsmith.ingest.shapes.fills import label_by_fills
from cardsmith.ingest.shapes.group_names import KnownNames
from cardsmith.ingest.shapes.labels import Labeller
from cardsmith.ingest.shapes.model import Block, Entry
from cardsmith.ingest.shapes.names import whole_number
from cardsmith.ingest.shapes.renames import Renames
from cardsmith.ingest.shapes.verdict import MOST_COMPARED, Judge, Name, Verdict

_COLUMNS = ("roll", "band", "colour", "category")


def find_groups(
    blocks: Sequence[Block],
    entries: Sequence[Entry],
    known: KnownNames,
    game: Game | None,
    previous: Game | None,
    categories: Mapping[str, str],
    account: Account,
) -> tuple[Game, list[Name]]:
    """Give each entry its group. Returns the game, and the names as they were typed."""
    renames = Renames(categories)
    Labeller(blocks, known, game, renames, account).label()
    judge = Judge(game, previous, renames.targets)
    verdict = judge.decide(entries)
    if game is None or game.groups:
        plain = [e for e in entries if not (verdict.game.groups and e.block.source)]
        if label_by_fills(plain, known, game, renames, account):
            verdict = judge.decide(entries)
    _give_groups(verdict, account)
    if verdict.game.groups:
        _reject_unlabelled(entries, verdict.game, account)
        _check_band_numbers(verdict.names, verdict.game, account)
    else:
        _warn_of_slips(verdict, account)
        if game is None and entries:
            _explain_quiz(entries, verdict, account)
    renames.check(account)
    return verdict.game, verdict.names


def _give_groups(verdict: Verdict, account: Account) -> None:
    """Each name's entries get its group, or an error if the game has none of that name."""
    game = verdict.game
    strays = [name for name in verdict.names if name not in verdict.keys]
    for name, key in verdict.keys.items():
        for entry in name.entries:
            entry.group = key
    for place, name in enumerate(strays):
        near = verdict.slips.get(name)
        if near is None and place < MOST_COMPARED and name.cell.text[:1].isalpha():
            near = closest(name.cell.text, (group.label for group in game.groups))
        message = name.cell.problem or _stray(name, game, near, sure=name in verdict.slips)
        kind = "broken-cell" if name.cell.problem else f"unknown-{game.group_noun}"
        account.reject(name.entries, kind, message, _places(name.entries))


def _warn_of_slips(verdict: Verdict, account: Account) -> None:
    """A quiz takes any category, so a likely slip is only a warning."""
    for name, near in verdict.slips.items():
        message = (
            f"{quoted(name.cell.text)} is printed as it stands. Did you mean {quoted(near)}? "
            f"Correct it, or give {option('category', f'{name.cell.text}={near}')}."
        )
        account.report("warning", "unknown-category", message, _places(name.entries))


def _explain_quiz(entries: Sequence[Entry], verdict: Verdict, account: Account) -> None:
    account.report("info", "quiz", _what_the_games_need(verdict))
    if not verdict.names and any(entry.block.table.sheet.has_rules for entry in entries):
        account.pass_over(
            "Colours that come from conditional formatting are not read. If they show bands, "
            "name the column that sets them, with --map band=COLUMN."
        )


def _places(entries: Sequence[Entry]) -> list[Location]:
    """The cells that hold these entries' labels; for a sheet's name, its first question."""
    cells = [
        e.block.locate(e.label.row, e.label.column) for e in entries if e.label and e.label.row
    ]
    return cells or [entries[0].locate()]


def _stray(name: Name, game: Game, near: str | None, sure: bool) -> str:
    text, block = name.cell.text, name.entries[0].block
    labels = [group.label for group in game.groups]
    subject = {"sheet": "The name ", "heading": "The heading ", "fill": "The fill colour "}
    if game.rules == "moot":
        ranges = listed((f"{g.label} ({g.roll_range})" for g in game.groups), "or")
        cause = f"is not a roll from 1 to {game.die} or a single band: {ranges}."
    else:
        cause = f"is not one of the categories: {listed(labels, 'or')}."
    rename = option("category", f"{text}={near or labels[-1]}")
    cure = f"Did you mean {quoted(near)}? Correct it, or give {rename}." if near else ""
    cure = cure or f"Change it, or say where it belongs, like {rename}."
    if block.source == "sheet":
        cure += " To leave a sheet out, name the others with --sheet."
    if not sure and game.rules != "moot":
        cure += " With --game quiz, any categories will do."
    return f"{subject.get(block.source, '')}{quoted(text)} {cause} {cure}"


def _reject_unlabelled(entries: Sequence[Entry], game: Game, account: Account) -> None:
    by_block: dict[Block, list[Entry]] = defaultdict(list)
    for entry in entries:
        if entry.label is None:
            by_block[entry.block].append(entry)
    noun = game.group_noun
    examples = listed((group.label for group in game.groups), "or")
    examples = f"a roll from 1 to {game.die}, or {examples}" if noun == "band" else examples
    for block, lacking in by_block.items():
        column = block.columns.get(block.source)
        if column is None:
            column = next((block.columns[f] for f in _COLUMNS if f in block.columns), None)
        if column is not None:
            cure = f"Write {examples}."
        elif block.source in ("fill", "heading"):
            cure = f"Give each a {'colour' if block.source == 'fill' else 'heading'} like the rest."
        else:
            cure = (
                f"Add a column headed {noun.capitalize()} with {examples}, or name the one that "
                f"has them with --map {noun}=COLUMN."
            )
        have = "has" if len(lacking) == 1 else "have"
        account.reject(
            lacking,
            f"missing-{noun}",
            f"{counted(len(lacking), 'question')} {have} no {noun}, which {game.title} needs. "
            f"{cure} For plain cards without, give --game quiz.",
            [entry.locate(column) for entry in lacking],
        )


def _check_band_numbers(names: Sequence[Name], game: Game, account: Account) -> None:
    """1 to 4 under the header Band may be rolls, or may count the four bands."""
    numbers = {whole_number(name.cell.text) or 0 for name in names}
    if len(numbers) < 3 or not numbers <= set(range(1, len(game.groups) + 1)):
        return
    block = names[0].entries[0].block
    if block.source in ("band", "colour"):
        column = block.columns[block.source]
        counting = (option("category", f"{n}={key}") for n, key in enumerate(game.by_key, 1))
        account.refuse(
            "unclear-bands",
            f"The numbers in this column could be rolls of the die, or could count the bands. "
            f"If they are rolls, give --map roll={block.table.option_name(column)}. "
            f"If they count the bands, give {' '.join(counting)}.",
            [block.table.locate(column)],
        )


def _what_the_games_need(verdict: Verdict) -> str:
    count = len(verdict.topics)
    found = counted(count, "category", "categories") if count else "no bands or categories"
    cure = " (--category OLD=NEW merges two)" if count > 6 else ""
    return (
        f"With {found}, this is a quiz: one question a card, and no board. MooT needs a Roll "
        f"column (1-{built_in('moot').die}) or a Band column (red, green, yellow or blue); "
        f"Maailmatrivia needs a Category column with exactly six categories{cure}. "
        "--map band=COLUMN or --map category=COLUMN names a column with another header."
    )
