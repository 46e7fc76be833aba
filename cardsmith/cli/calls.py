"""Finding the command that was called, and running it.

A plain, correct call is read here, because loading Typer adds a fifth to the time of an import.
Typer takes any other call, and words the help and the mistakes.
"""

from collections.abc import Mapping, Sequence
from importlib import import_module
from typing import Any

from cardsmith.cli.commands import BadValueError, Command, Option
from cardsmith.cli.forking import forked
from cardsmith.cli.options import DECK, JSON, READING
from cardsmith.cli.output import show_json
from cardsmith.cli.progress import progress_bar
from cardsmith.model.errors import UsageError

_MODULES = {
    "studio": "studio",
    "new": "new",
    "import": "importing",
    "audit": "audit",
    "fix": "fix",
    "simulate": "simulate",
    "print": "printing",
    "export": "export",
}


def commands(arguments: Sequence[str] = ()) -> list[Command]:
    """Where the `arguments` name a command, the others are left out, which saves their set-up."""
    names = [name for word, name in _MODULES.items() if word in arguments[:1]] or _MODULES.values()
    declared = (vars(import_module(f"cardsmith.cli.{name}")).values() for name in names)
    found = [each for module in declared for each in module if isinstance(each, Command)]
    return [each for each in found if each.name == " ".join(arguments[:2])] or found


def options_of(command: Command) -> dict[str, Option]:
    options = {option.name: option for option in (*command.options, JSON)}
    for option in READING if DECK in command.options else ():  # for a finding's fix
        options.setdefault(option.name, option._replace(help=""))
    return options


def typed_plainly(command: Command, arguments: Sequence[str]) -> dict[str, Any] | None:
    """What was typed for each option, if this calls the command with whole flags and no mistake."""
    name = command.name.split()
    if list(arguments[: len(name)]) != name:
        return None
    options = options_of(command).values()
    # An argument has no flag, and is listed under "". A switch may have two: --cmyk/--no-cmyk.
    flags = {flag: o for o in options for flag in o.flags.replace("/", " ").split() or [""]}
    typed: dict[str, Any] = {}
    words = iter(arguments[len(name) :])
    for word in words:
        if not (option := flags.get(word if word.startswith("-") else "")):
            return None
        value: str | bool | None = word
        if option.flags:
            value = next(words, None) if option.metavar else not option.flags.endswith(f"/{word}")
        if value is None or (option.name in typed and not option.repeated):
            return None
        typed[option.name] = [*typed.get(option.name, ()), value] if option.repeated else value
    defaults = command.defaults
    missing = any(defaults.get(o.name) is ... and o.name not in typed for o in options)
    return None if missing else typed


def run_command(command: Command, typed: Mapping[str, Any]) -> int:
    """Do the job, show its result, and give the exit status."""
    try:
        options = options_of(command).items()
        given = {name: _read(o, typed[name]) for name, o in options if typed.get(name) is not None}
    except BadValueError as error:
        raise wrong_call(str(error), f"cardsmith {command.name}") from None
    with progress_bar() as progress:
        result, screen = command.run(given | {"progress": progress, "alongside": forked})
    if given.get(JSON.name) and result is not None:
        show_json(result.to_json())
    else:
        screen()
    return 0 if getattr(result, "ok", True) else 1


def wrong_call(message: str, command: str) -> UsageError:
    message = " ".join(message.split())
    message += "" if message.endswith((".", "?", ")")) else "."
    return UsageError(f"{message} For help, run: {command} --help")


def _read(option: Option, text: Any) -> object:
    try:
        return option.read(text)
    except ValueError:
        message = f"{text!r} is not a valid {option.read.__name__}."
        raise BadValueError(option.flags, message) from None
