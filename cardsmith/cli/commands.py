"""How a command is declared: its options by name, and a function that takes values.

A parameter of the function that has fields, such as `Project` or `Selection`, is built from the
options that bear the names of those fields. Any other parameter is the option of its own name.
Defaults are those of the fields and parameters, so an option states only how it is typed.
"""

import inspect
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import is_dataclass
from pathlib import Path
from typing import Any, NamedTuple


class Option(NamedTuple):
    """An option, or without `flags` an argument. With no `metavar` it is a switch; with no `help`,
    hidden. `read` turns the typed text into the value, and is given a list if it is `repeated`.
    """

    flags: str
    metavar: str = ""
    help: str = ""
    read: Callable[[Any], object] = lambda typed: typed
    repeated: bool = False
    field: str = ""

    @property
    def name(self) -> str:
        return self.field or self.flags.split()[-1].lstrip("-").replace("-", "_")


class BadValueError(Exception):
    """What was typed for an option cannot be read."""

    def __init__(self, flag: str, why: str) -> None:
        super().__init__(f"Invalid value for {flag!r}: {why}")


class Report(NamedTuple):
    """A job's result, whose `to_json()` is shown when that is asked for, or else its `screen`.

    The result is None if the job said all that it had to say while it ran.
    """

    result: Any
    screen: Callable[[], None]


class Command(NamedTuple):
    """One command and its help.

    `examples` are the words that follow the `name`, which is as it is typed: `print deck`.
    """

    name: str
    help: str
    options: Sequence[Option]
    examples: Sequence[str]
    function: Callable[..., Report]

    @property
    def defaults(self) -> dict[str, Any]:
        """Those that can be shown: texts, numbers and paths. `...` marks what must be given."""
        return {
            each.name: ... if each.default is each.empty else each.default
            for each in _parameters(self.function)
            if each.default is each.empty or isinstance(each.default, str | int | Path)
        }

    def run(self, given: Mapping[str, Any]) -> Report:
        report: Report = _call(self.function, given)
        return report


def command(
    name: str, *options: Option, examples: Sequence[str]
) -> Callable[[Callable[..., Report]], Command]:
    """Declares a command whose help is its function's docstring."""
    return lambda function: Command(name, function.__doc__ or "", options, examples, function)


def _parameters(function: Callable[..., Any]) -> Iterator[inspect.Parameter]:
    for each in inspect.signature(function).parameters.values():
        yield from _parameters(each.annotation) if _is_value(each) else [each]


def _call(function: Callable[..., Any], given: Mapping[str, Any]) -> Any:
    arguments = {
        name: _call(each.annotation, given) if _is_value(each) else given[name]
        for name, each in inspect.signature(function).parameters.items()
        if _is_value(each) or name in given
    }
    return function(**arguments)


def _is_value(parameter: inspect.Parameter) -> bool:
    return is_dataclass(parameter.annotation) or hasattr(parameter.annotation, "_fields")
