"""A rebalancing on the terminal: each move, and the spread before and after."""

from cardsmith.audit.difficulty.balance import LevelSpread, Rebalancing
from cardsmith.cli.output import cell_names, say, width
from cardsmith.cli.tables import show_table
from cardsmith.words.phrases import quoted


def show_rebalancing(balance: Rebalancing, name_files: bool) -> None:
    rows = [("Cell", "From", "To", "Right", "")]
    for move in balance.moves:
        q, (asked, correct) = move.question, move.tally
        cell = "".join(cell_names([q.origin.locate()] if q.origin else [], name_files))
        text = "(makes room) " * move.partner + (q.question or q.answer)
        shown = quoted(text, max(width() - len(cell) - 40, 20))[1:-1]
        rows.append((cell, move.source.label, move.target.label, f"{correct:,}/{asked:,}", shown))
    if balance.moves:
        show_table(rows, "<<<><", indent=2)
        say()
    if balance.before:
        _show_spread(balance)
        say()
    say(balance.verdict, bold=True)


def _show_spread(balance: Rebalancing) -> None:
    say("Right answers" + ", before → after" * bool(balance.moves), bold=True)
    rows = [["", "Questions", "Average", "9 in 10 score", "Misbanded"]]
    for old, new in zip(balance.before, balance.after, strict=True):
        pairs = zip(_figures(old), _figures(new), strict=True)
        shown = (f"{was} → {now}" if balance.moves else was for was, now in pairs)
        rows.append([old.label, f"{old.questions:,}", *shown])
    show_table(rows, "<>>>>", indent=2)


def _figures(level: LevelSpread) -> tuple[str, str, str]:
    if level.low is None:
        return "–", "–", "–"
    return f"{level.rate:.0%}", f"{100 * level.low:.0f}–{level.high:.0%}", f"{level.misbanded:,}"
