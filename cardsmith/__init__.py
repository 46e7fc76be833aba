"""Turn a spreadsheet of questions into a checked, printable, play-tested card game."""

__version__ = "0.1.0"
