"""The options for reading a spreadsheet, which every command that takes one has."""

import inspect
from collections.abc import Callable
from functools import wraps
from typing import Annotated, Any

import typer

from cardsmith.model.errors import UsageError
from cardsmith.words.phrases import quoted

_HIDDEN = {
    "game": Annotated[str | None, typer.Option("--game", hidden=True)],
    "sheet": Annotated[list[str] | None, typer.Option("--sheet", hidden=True)],
    "columns": Annotated[list[str] | None, typer.Option("--map", hidden=True)],
    "category": Annotated[list[str] | None, typer.Option("--category", hidden=True)],
    "reading": Annotated[list[str] | None, typer.Option("--reading", hidden=True)],
    "skip_invalid": Annotated[bool | None, typer.Option("--skip-invalid", hidden=True)],
}


def with_read_options(command: Callable[..., None]) -> Callable[..., None]:
    """A command that takes a deck, with the options by which a finding's fix reads a file."""
    signature = inspect.signature(command)
    if "deck" not in signature.parameters:
        return command
    added = {name: kind for name, kind in _HIDDEN.items() if name not in signature.parameters}

    @wraps(command)
    def run(**arguments: Any) -> None:
        given = {name: arguments.pop(name) for name in added}
        if any(given.values()) and arguments["deck"]:
            from cardsmith.model.reading import ReadOptions
            from cardsmith.project.sources import Spreadsheet

            options = ReadOptions(
                given.get("game"),
                given["sheet"] or (),
                pairs(given["columns"], "--map", "question=B"),
                pairs(given["category"], "--category", "Science=Nature"),
                given["reading"] or (),
                given["skip_invalid"] or None,
            )
            arguments["deck"] = Spreadsheet(arguments["deck"], options)
        command(**arguments)

    keyword = inspect.Parameter.KEYWORD_ONLY
    more = [inspect.Parameter(n, keyword, default=None, annotation=a) for n, a in added.items()]
    run.__annotations__ = {**command.__annotations__, **added}
    run.__dict__["__signature__"] = signature.replace(
        parameters=[*signature.parameters.values(), *more]
    )
    return run


def pairs(values: list[str] | None, option: str, sample: str) -> dict[str, str]:
    found = {}
    for value in values or ():
        left, equals, right = (part.strip() for part in value.partition("="))
        if not left or not equals:
            raise UsageError(
                f"{option} cannot be {quoted(value)}. Write it like {option} {sample}."
            )
        found[left] = right
    return found
