"""`cardsmith studio`."""

import json
from contextlib import ExitStack, suppress
from pathlib import Path
from types import SimpleNamespace

from cardsmith.cli.commands import Option, Report, command
from cardsmith.cli.console import echo
from cardsmith.cli.output import say
from cardsmith.model.errors import UsageError
from cardsmith.words.catalogue import sentence

_NO_MORE_TO_SAY = Report(None, lambda: None)


@command(
    "studio",
    Option(
        "", "PATH", "A spreadsheet or deck to open, or a folder for projects.", Path, field="path"
    ),
    Option("--no-browser", help="Only print the address."),
    Option("--port", "N", "The port to listen on; 0 picks a free one.", int),
    Option("--shortcut", help="Put a launcher on the desktop, and stop."),
    examples=("", "questions.xlsx", "--shortcut"),
)
def studio(
    path: Path | None = None,
    no_browser: bool = False,
    port: int | None = None,
    shortcut: bool = False,
    as_json: bool = False,
) -> Report:
    """Do the whole job in your browser: open, check, mend, design and print."""
    import webbrowser
    from threading import Thread

    from cardsmith.project.desk.shelf import Shelf, project_at, usual_shelf
    from cardsmith.studio.running import AlreadyRunningError, only_studio

    first, usual = project_at(path) if path else None, not no_browser and port is None
    if shortcut:
        if not usual:
            raise UsageError(sentence("launcher.alone"))
        return _launcher(path)
    shelf = Shelf(path if path and path.is_dir() else usual_shelf())
    first_id = shelf.remember(first).id if first else None
    with ExitStack() as held, suppress(KeyboardInterrupt):
        try:
            announce = held.enter_context(only_studio(shelf.root)) if usual else lambda _: None
        except AlreadyRunningError as other:
            address = other.address + (f"#/questions/{first_id}" if first_id else "")
            _show(address, as_json, sentence("launcher.already"))
            webbrowser.open(address)
            return _NO_MORE_TO_SAY
        from cardsmith.studio.calls import Studio
        from cardsmith.studio.server import Server

        server = Server(running := Studio(shelf, first_id), port)
        announce(server.address)
        _show(server.address, as_json, sentence("launcher.running"))
        if not no_browser:
            Thread(target=webbrowser.open, args=(server.address,), daemon=True).start()
        running.pacer.start()
        server.serve()
    return _NO_MORE_TO_SAY


def _show(address: str, as_json: bool, advice: str) -> None:
    line = json.dumps({"ok": True, "address": address}) if as_json else address
    echo(line)  # never wrapped
    say(advice, err=True)


def _launcher(path: Path | None) -> Report:
    from cardsmith.studio.launcher import put_launcher

    file = put_launcher(path)
    result = SimpleNamespace(to_json=lambda: {"ok": True, "files": [str(file)]})
    return Report(result, lambda: say(sentence("launcher.made", file=file), "green"))
