"""The `cardsmith` command: runs one job, and turns every failure into a message and a status.

The rest of Cardsmith is loaded inside the functions, where an early Ctrl-C is caught too.
"""

import gc
import os
import signal
import sys
import warnings
from collections.abc import Sequence
from contextlib import suppress
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from cardsmith.model.errors import CardsmithError

INTERRUPTED = 130


def main() -> None:
    gc.set_threshold(1_000_000, 50, 100)  # a job makes many objects and hardly any cycles
    warnings.filterwarnings("ignore", module="PIL")  # an odd picture is used, or refused in words
    os.environ.setdefault("HF_HUB_VERBOSITY", "critical")  # its hints would bury our one line
    stopped_by = _stop_like_ctrl_c()
    try:
        from cardsmith.cli.console import prepare_streams

        prepare_streams()
        status = run(sys.argv[1:])
        sys.stdout.flush()
    except KeyboardInterrupt:
        status = INTERRUPTED
    except OSError as error:  # the output itself failed: a closed pipe, or a full disk behind it
        if not isinstance(error, BrokenPipeError):
            with suppress(OSError):
                sys.stderr.write(
                    f"The result could not be shown ({error.strerror}). Send it somewhere else.\n"
                )
        for stream in (sys.stdout, sys.stderr):
            os.dup2(os.open(os.devnull, os.O_WRONLY), stream.fileno())
        status = 1
    _spare_the_clearing_up()
    sys.exit(128 + stopped_by[0] if stopped_by else status)


def _spare_the_clearing_up() -> None:
    """Python frees each module's values as it ends, which takes time and does no good.

    A list that holds them, and itself, is never freed once it is frozen.
    """
    kept = gc.get_referents(*gc.get_referents(*sys.modules.values()))
    kept.append(kept)
    gc.freeze()


def _stop_like_ctrl_c() -> list[int]:
    """Tidy up when told to end, or when the terminal closes. The list gets the signal's number."""
    received: list[int] = []

    def stop(number: int, _: object) -> None:
        received.append(number)
        if len(received) == 1:  # a second must not cut the tidying short
            raise KeyboardInterrupt

    for name in ("SIGTERM", "SIGHUP"):
        if (number := getattr(signal, name, 0)) and signal.getsignal(number) == signal.SIG_DFL:
            signal.signal(number, stop)
    return received


def run(arguments: Sequence[str]) -> int:
    """Run one command line and give its exit status."""
    from cardsmith.model.errors import CardsmithError
    from cardsmith.storage.files import DISK_FULL

    try:
        return _invoke(list(arguments))
    except CardsmithError as error:
        return _fail(error, arguments)
    except KeyboardInterrupt:
        _fail(
            CardsmithError("Stopped. No file is half-written; run it again to finish."), arguments
        )
        return INTERRUPTED
    except BrokenPipeError:
        raise
    except MemoryError:
        message = "The computer ran out of memory. Close other programs, or split the deck."
        return _fail(CardsmithError(message), arguments)
    except OSError as error:
        subject = f"{error.filename}: " if error.filename else ""
        message = f"{subject}{error.strerror or error}. Check the file and its disk, and try again."
        if error.errno in DISK_FULL:  # under the output, or under a library's temporary file
            message = "The disk is full. Free some space and try again."
        return _fail(CardsmithError(message), arguments)
    except Exception as error:
        if os.environ.get("CARDSMITH_DEBUG"):
            raise
        message = (
            f"Cardsmith met a fault of its own ({type(error).__name__}: {error}). "
            "Please report it, with the file that caused it."
        )
        return _fail(CardsmithError(message), arguments)


def _invoke(arguments: list[str]) -> int:
    """Where a file is unclear and the editor picks a reading, the command is run again with it."""
    from cardsmith.cli.asking import picked_options
    from cardsmith.cli.calls import commands, run_command, typed_plainly
    from cardsmith.model.errors import CardsmithError

    try:
        for command in commands(arguments):
            if (typed := typed_plainly(command, arguments)) is not None:
                return run_command(command, typed)
        from cardsmith.cli.app import run_in_typer

        return run_in_typer(arguments)
    except CardsmithError as error:
        if "--json" in arguments or not (options := picked_options(error)):
            raise
        end = arguments.index("--") if "--" in arguments else len(arguments)
        return _invoke([*arguments[:end], *options, *arguments[end:]])


def _fail(error: "CardsmithError", arguments: Sequence[str]) -> int:
    from cardsmith.cli.output import say, show_findings, show_json
    from cardsmith.model.errors import UsageError
    from cardsmith.model.findings import Finding, count_of

    wrong_call = isinstance(error, UsageError)
    if "--json" in arguments:
        findings = list(error.findings)
        if not count_of(findings, "error") and not count_of(findings, "warning"):
            findings.append(Finding("usage" if wrong_call else "failed", "error", str(error)))
        show_json({"ok": False, "error": str(error), "findings": [f.to_json() for f in findings]})
    else:
        most = None if "--verbose" in arguments else 5
        flag = "--verbose" if "import" in arguments[:1] else "--json"
        show_findings(error.findings, True, error.several_files, most, flag, str(error))
        say(str(error), "red", bold=True, err=True)
    return 2 if wrong_call else 1
