"""A finished print on the terminal."""

from pathlib import Path

from cardsmith.cli.output import say, show_findings, show_json
from cardsmith.project.printed import Printed
from cardsmith.words.phrases import counted, number_runs


def show_printed(printed: Printed, as_json: bool, since: Path | None = None) -> None:
    if as_json:
        show_json(printed.to_json())
        return
    if printed.findings:
        show_findings(printed.findings)
        say()
    for part in printed.parts:
        pages = counted(part.pages, "page")
        say(f"Wrote {part.file} ({pages}): {part.description}.", "green", bold=True)
    if since and printed.cards:
        say(f"Changed or new since {since}: {_cards(printed.cards)}.", indent=2)
    elif since:
        say(f"Nothing to print: no card that was asked for has changed since {since}.", bold=True)
        say("To print a card again, name it with --cards, and leave --since out.", indent=2)
    if printed.removed:
        say(f"Take out of the box: {_cards(printed.removed)}.", "yellow", indent=2)
    if printed.skipped:
        say(f"Left out, as they cannot be set: {_cards(printed.skipped)}.", "yellow", indent=2)
    if printed.advice:
        say(printed.advice, indent=2)


def _cards(numbers: tuple[int, ...]) -> str:
    return f"{'card' if len(numbers) == 1 else 'cards'} {', '.join(number_runs(numbers))}"
