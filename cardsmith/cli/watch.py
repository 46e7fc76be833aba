"""`print deck --watch`."""

import time
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import TYPE_CHECKING

from cardsmith.cli.output import progress_bar, say, show_findings
from cardsmith.deck.errors import UsageError
from cardsmith.deck.files import LockedFileError
from cardsmith.deck.model import Deck
from cardsmith.deck.phrases import counted, listed

if TYPE_CHECKING:
    from cardsmith.api.print_cards import Printed


def watch(
    source: Path,
    job: Callable[..., "Printed"],
    as_json: bool,
    also: Sequence[Path] = (),
    printed: Deck | None = None,
) -> None:
    """Print now, and again whenever the source or a file in `also` is saved, until Ctrl-C."""
    from cardsmith.api.watch import rounds

    if as_json:
        raise UsageError("--watch never ends, so it has no one result for --json. Leave one out.")
    waiting = f"Watching {source} for the next save. Press Ctrl-C to stop."
    try:
        for each in rounds(source, job, also, printed, progress_bar):
            clock = time.strftime("%H:%M:%S")
            if each.error:
                show_findings(f for f in each.error.findings if f.severity != "info")
                say(f"{clock} Not printed. {each.error}", "red", bold=True)
            if each.outcome:
                show_findings(each.new)
                mended = f" {counted(each.mended, 'warning')} mended." if each.mended else ""
                files = listed(path for path in each.outcome.files if path.suffix != ".json")
                done = f"Wrote {files}." if files else "Nothing to print."
                say(f"{clock} {done}{mended}", "green", bold=True)
            locked = isinstance(each.error, LockedFileError)
            say("It will be printed as soon as the file is free." if locked else waiting)
    except KeyboardInterrupt:
        say("Stopped watching.")
