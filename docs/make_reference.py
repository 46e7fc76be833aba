"""Writes docs/reference.md from the commands' own declarations: python docs/make_reference.py"""

from pathlib import Path

from cardsmith.cli.app import commands

HEAD = """# Commands and options

Every command takes `--help`, and `--json` for its result as one JSON object. DECK is a deck file
(`deck.json` by default) or a spreadsheet. Lengths are millimetres unless they end in `in`.
The exit status is 0 when done, 1 for errors in the input (or warnings under `--strict`), and 2 for
a wrong call.
"""


def reference() -> str:
    lines = [HEAD, "| Command | Does | Options |", "|---|---|---|"]
    meanings: dict[str, dict[str, list[str]]] = {}
    for command in commands():
        shown = [option for option in command.options if option.help]
        arguments = "".join(f" {option.metavar}" for option in shown if not option.flags)
        flags = [option for option in shown if option.flags]
        names = " ".join(f"`{option.flags.split()[0].split('/')[0]}`" for option in flags)
        lines.append(f"| `cardsmith {command.name}{arguments}` | {command.help} | {names} |")
        for option in flags:
            typed = f"{option.flags.replace(' ', ', ').replace('/', ', ')} {option.metavar}"
            users = meanings.setdefault(typed.strip(), {}).setdefault(option.help, [])
            users.append(command.name)
    lines += ["", "| Option | Meaning |", "|---|---|"]
    for typed, helps in sorted(meanings.items(), key=lambda pair: pair[0].lstrip("-")):
        usual = max(helps, key=lambda text: len(helps[text]))
        others = [f"For `{users[0]}`: {text}" for text, users in helps.items() if text != usual]
        meaning = " ".join(" ".join([usual, *others]).split())
        lines.append(f"| `{typed.replace('|', chr(92) + '|')}` | {meaning} |")
    return "\n".join(lines) + "\n"


if __name__ == "__main__":
    Path(__file__).with_name("reference.md").write_text(reference(), encoding="utf-8")
