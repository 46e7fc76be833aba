"""`print deck --watch`."""

import time
from collections.abc import Callable, Mapping
from functools import partial
from pathlib import Path
from typing import Any

from cardsmith.cli.output import progress_bar, say, show_findings
from cardsmith.model.errors import UsageError
from cardsmith.project import watch
from cardsmith.project.printed import Printed
from cardsmith.project.reprints import read_record
from cardsmith.storage.files import LockedFileError
from cardsmith.words.phrases import counted, listed


def print_on_each_save(
    source: Path, job: Callable[..., Printed], options: Mapping[str, Any], as_json: bool
) -> None:
    """Print now, and again whenever the source, style or a font is saved, until Ctrl-C."""
    # Read once, so that each reprint holds every change since the box was printed.
    since = options["since"] and read_record(options["since"])
    job = partial(job, **{**options, "since": since})
    also = [path for path in (Path(options["style"]), *options["fonts"]) if path.is_file()]
    if as_json:
        raise UsageError("--watch never ends, so it has no one result for --json. Leave one out.")
    waiting = f"Watching {source} for the next save. Press Ctrl-C to stop."
    try:
        for each in watch.rounds(source, job, also, since.deck if since else None, progress_bar):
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
