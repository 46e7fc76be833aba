"""Showing the readings of an unclear file, and letting the editor pick one."""

import sys

from cardsmith.cli.console import echo
from cardsmith.cli.output import say, show_readings
from cardsmith.model.errors import CardsmithError
from cardsmith.model.fixes import ChangeSettings
from cardsmith.words.settings import as_flags


def picked_options(error: CardsmithError) -> list[str]:
    """The options of the reading that the editor picks; none if there is nobody to ask."""
    unclear = next((f for f in error.findings if f.kind == "ambiguous" and f.fixes), None)
    if not (unclear and sys.stdin and sys.stdin.isatty() and sys.stderr.isatty()):
        return []
    fixes = [fix for fix in unclear.fixes if isinstance(fix, ChangeSettings)]
    at = unclear.locations[0]
    where = f'{at.file}, sheet "{at.sheet}",' if at.sheet else at.file
    say(f"{where} can be read in more than one way.", "yellow", bold=True, err=True)
    show_readings(fixes, err=True, with_options=False)
    numbers = {str(number): fix for number, fix in enumerate(fixes, 1)}
    while True:
        echo(f"Which is right? Type 1 to {len(fixes)}, or press Enter for none: ", err=True, end="")
        if not (answer := sys.stdin.readline().strip(" .\r\n")):
            return []
        if answer in numbers:
            say(f"That is {as_flags(*numbers[answer].settings)}.", err=True)
            say(err=True)
            return numbers[answer].options
