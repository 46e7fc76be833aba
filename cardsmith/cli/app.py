"""The tree of commands, handed to Typer."""

import inspect
import re
from collections.abc import Sequence
from typing import Annotated, Any

import typer
from typer.core import TyperCommand

from cardsmith import __version__
from cardsmith.cli.calls import commands, options_of, run_command, wrong_call
from cardsmith.cli.commands import Command, Option

_GROUPS = {
    "print": ("Make PDFs of the cards and the rest of the box.", "deck", "all questions.xlsx"),
    "export": ("Take the deck to playtesters and other programs.", "playtest", "anki"),
}
_CONTEXT = {
    "help_option_names": ["--help", "-h"],
    "max_content_width": 100,
    "default_map": {"help": False},  # for None, Typer would load pydantic: see `_TextCommand`
}


def run_in_typer(arguments: Sequence[str]) -> int:
    command = typer.main.get_command(build_app(arguments))
    try:
        with command.make_context("cardsmith", list(arguments) or ["--help"]) as context:
            command.invoke(context)
    except typer.Exit as stop:
        return stop.exit_code
    except typer.TyperException as error:
        where = getattr(getattr(error, "ctx", None), "command_path", "cardsmith")
        raise wrong_call(error.format_message(), where) from None
    return 0


def build_app(arguments: Sequence[str] = ()) -> typer.Typer:
    app = typer.Typer(
        callback=_top,
        add_completion=False,
        rich_markup_mode=None,
        context_settings=_CONTEXT,
        epilog=_epilog("", ["import questions.xlsx", "print deck", "simulate"]),
    )
    groups = {"": app}
    for name, (help_, *examples) in _GROUPS.items():
        groups[name] = typer.Typer(
            help=help_, context_settings=_CONTEXT, epilog=_epilog(name, examples)
        )
        app.add_typer(groups[name], name=name)
    for each in commands(arguments):
        group, _, name = each.name.rpartition(" ")
        epilog = _epilog(each.name, each.examples)
        groups[group].command(name, cls=_TextCommand, help=each.help, epilog=epilog)(_runner(each))
    return app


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


def _epilog(name: str, examples: Sequence[str]) -> str:
    """The end of a command's help: lines to type, kept as they are."""
    lines = (" ".join(filter(None, ("  cardsmith", name, words))) for words in examples)
    return "\n".join(["\b", "Examples:", *lines])


class _TextCommand(TyperCommand):
    """Hands on the parser's texts as they are, because each `Option` reads its own.

    Typer's conversion would load pydantic, which adds a sixth to the time of printing a box.
    Help and wrong calls still take Typer's usual way.
    """

    def parse_args(self, ctx: Any, args: list[str]) -> list[str]:
        typed, rest, _ = self.make_parser(ctx).parse_args(args=list(args))
        missing = any(each.required and typed.get(each.name or "") is None for each in self.params)
        if rest or missing or typed.keys() - {each.name for each in self.params}:
            return super().parse_args(ctx, args)
        ctx.params.update(typed)
        return []

    def get_help(self, ctx: Any) -> str:
        """Without the Python types that Typer puts after the arguments."""
        return re.sub(r"<str>|<list\[str]>", lambda kind: " " * len(kind[0]), super().get_help(ctx))


def _runner(command: Command) -> Any:
    """A function with the signature from which Typer learns the command's options."""
    options = options_of(command)

    def run(**typed: Any) -> None:
        raise typer.Exit(run_command(command, typed))

    defaults = command.defaults
    parameters = [_parameter(option, defaults.get(name)) for name, option in options.items()]
    run.__annotations__ = {each.name: each.annotation for each in parameters}
    run.__dict__["__signature__"] = inspect.Signature(parameters)
    return run


def _parameter(option: Option, default: Any) -> inspect.Parameter:
    """To Typer every default is None, so that what was typed can be told from what was not."""
    required = default is ...
    help_ = f"{option.help}  [default: {default}]" if default and not required else option.help
    shown: dict[str, Any] = {"metavar": option.metavar or None, "hidden": not option.help}
    declare: Any = typer.Option if option.flags else typer.Argument
    kind: Any = list[str] if option.repeated else str if option.metavar else bool
    info = declare(*option.flags.split(), help=help_, show_default=False, **shown)
    return inspect.Parameter(
        option.name,
        inspect.Parameter.KEYWORD_ONLY,
        default=inspect.Parameter.empty if required else None,
        annotation=Annotated[kind | None, info],
    )
