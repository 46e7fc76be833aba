"""The tree of commands."""

from collections.abc import Sequence
from typing import Annotated, Any

import typer

from cardsmith import __version__
from cardsmith.cli import audit, export, importing, new, print_box, print_cards, simulate
from cardsmith.cli.options import example
from cardsmith.cli.read_options import with_read_options


def _show_version(asked: bool) -> None:
    if asked:
        typer.echo(f"cardsmith {__version__}")
        raise typer.Exit


def _top(
    version: Annotated[
        bool,
        typer.Option("--version", help="Show the version.", callback=_show_version, is_eager=True),
    ] = False,
) -> None:
    """Turn a spreadsheet of questions into a checked, printable, play-tested card game."""


def build_app(arguments: Sequence[str] = ()) -> typer.Typer:
    """Where the `arguments` name a command, the others are left out, which saves their set-up."""
    app = typer.Typer(
        callback=_top,
        add_completion=False,
        rich_markup_mode=None,
        context_settings={"help_option_names": ["--help", "-h"], "max_content_width": 100},
        epilog=example("import questions.xlsx", "print deck", "simulate"),
    )
    printing = typer.Typer(
        help="Make PDFs of the cards and the rest of the box.",
        epilog=example("print deck", "print all questions.xlsx"),
    )
    exporting = typer.Typer(
        help="Take the deck to playtesters and other programs.",
        epilog=example("export playtest", "export anki"),
    )
    for module in (new, importing, audit, simulate):
        module.add_commands(app)
    print_cards.add_commands(printing)
    print_box.add_commands(printing)
    export.add_commands(exporting)
    groups = {(): app, ("print",): printing, ("export",): exporting}
    names = {
        id(command): (*path, command.name or getattr(command.callback, "__name__", ""))
        for path, group in groups.items()
        for command in group.registered_commands
    }
    called = [name for name in names.values() if name == tuple(arguments[: len(name)])]
    for group in groups.values():
        group.registered_commands = [
            each for each in group.registered_commands if not called or names[id(each)] in called
        ]
        for command in group.registered_commands:
            command.callback = command.callback and with_read_options(command.callback)
    app.add_typer(printing, name="print")
    app.add_typer(exporting, name="export")
    return app


def build_command(arguments: Sequence[str]) -> Any:
    command = typer.main.get_command(build_app(arguments))
    _leave_files_to_jobs(command)
    return command


def _leave_files_to_jobs(command: Any) -> None:
    """Typer would call an unreadable file a wrong call. The job gives its cause and cure."""
    for parameter in command.params:
        if hasattr(parameter.type, "readable"):
            parameter.type.readable = False
    for subcommand in getattr(command, "commands", {}).values():
        _leave_files_to_jobs(subcommand)
