"""Lets `python -m cardsmith` stand in for the `cardsmith` command."""

from cardsmith.cli.main import main

main()
