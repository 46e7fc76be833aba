"""`cardsmith studio`."""

import sys
from contextlib import suppress
from pathlib import Path

import typer

from cardsmith.cli.commands import Option, Report, command
from cardsmith.cli.output import say


@command(
    "studio",
    Option(
        "", "PATH", "A spreadsheet or deck to open, or a folder for projects.", Path, field="path"
    ),
    Option("--no-browser", help="Only print the address."),
    Option("--port", "N", "The port to listen on; 0 picks a free one.", int),
    examples=("", "questions.xlsx"),
)
def studio(
    path: Path | None = None,
    no_browser: bool = False,
    port: int | None = None,
    as_json: bool = False,
) -> Report:
    """Do the whole job in your browser: open, check, mend, design and print."""
    import json
    import webbrowser
    from threading import Thread

    from cardsmith.project.shelf import Shelf, project_at, usual_shelf
    from cardsmith.studio.calls import Studio
    from cardsmith.studio.server import Server

    first = project_at(path) if path else None
    shelf = Shelf(path if path and path.is_dir() else usual_shelf())
    server = Server(Studio(shelf, shelf.remember(first).id if first else None), port)
    line = json.dumps({"ok": True, "address": server.address}) if as_json else server.address
    sys.stdout.write(f"{line}\n")  # never wrapped
    sys.stdout.flush()
    say("The studio is open at that address. Leave this window open; Ctrl-C stops it.", err=True)
    if not no_browser:
        Thread(target=webbrowser.open, args=(server.address,), daemon=True).start()
    with suppress(KeyboardInterrupt):
        server.serve()
    raise typer.Exit
