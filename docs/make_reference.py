"""Writes docs/reference.md from the commands' own declarations: python docs/make_reference.py"""

from collections.abc import Iterator, Mapping, Sequence
from pathlib import Path

from cardsmith.cli.calls import commands
from cardsmith.cli.commands import Command, Option
from cardsmith.cli.options import READING

HEAD = """# Commands and options

Every command takes `--help`, which has examples, and [`--json`](python.md#scripts).
`cardsmith --version` gives the version. Lengths are millimetres unless they end in `in`.
An option marked … may be repeated.

DECK is a deck file (`deck.json` by default) or a spreadsheet. With a spreadsheet, these apply too:
{reading}.
"""
REPEATS = " May be repeated."
FEWEST_SHARED = 6  # options; a shorter list is easier to read than a pointer to it


def flags_of(options: Sequence[Option]) -> list[str]:
    shown = (option for option in options if option.help and option.flags)
    return [f"`{option.flags.split()[0].split('/')[0]}`" for option in shown]


def briefly(flags: list[str], earlier: Mapping[str, list[str]]) -> str:
    """The flags, by way of an earlier command if they include all of its own."""
    alike = (name for name, its in earlier.items() if set(its) <= set(flags))
    name = max(alike, key=lambda name: len(earlier[name]), default="")
    if len(earlier.get(name, ())) < FEWEST_SHARED:
        return " ".join(flags)
    more = [flag for flag in flags if flag not in earlier[name]]
    return " ".join([f"As `{name}`{', and' * bool(more)}", *more])


def command_lines(declared: Sequence[Command]) -> Iterator[str]:
    earlier: dict[str, list[str]] = {}
    for command in declared:
        arguments = (each.metavar for each in command.options if each.help and not each.flags)
        typed, flags = " ".join([command.name, *arguments]), flags_of(command.options)
        does = command.help.splitlines()[0]
        yield f"| `cardsmith {typed}` | {does} | {briefly(flags, earlier)} |"
        earlier[command.name] = flags


def option_lines(declared: Sequence[Command]) -> Iterator[str]:
    meanings: dict[str, dict[str, list[str]]] = {}
    for command in declared:
        for option in command.options:
            if option.help and option.flags:
                flags = option.flags.replace(" ", "/")
                typed = f"`{f'{flags} {option.metavar}'.strip()}`{'…' * option.repeated}"
                text = " ".join(option.help.replace(REPEATS, "").split())
                meanings.setdefault(typed, {}).setdefault(text, []).append(command.name)
    for typed, helps in sorted(meanings.items(), key=lambda pair: pair[0].lstrip("`-")):
        usual = max(helps, key=lambda text: len(helps[text]))
        others = (
            f"For {', '.join(f'`{name}`' for name in users)}: {text}"
            for text, users in helps.items()
            if text != usual
        )
        yield " ".join([f"- {typed}:", usual, *others])


def reference() -> str:
    declared = commands()
    lines = [
        HEAD.format(reading=" ".join(flags_of(READING))),
        "## Commands\n",
        "| Command | Does | Options |\n|---|---|---|",
        *command_lines(declared),
        "\n## Options\n",
        *option_lines(declared),
    ]
    return "\n".join(lines) + "\n"


if __name__ == "__main__":
    Path(__file__).with_name("reference.md").write_text(reference(), encoding="utf-8")
