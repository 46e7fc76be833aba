"""Lets `python -m cardsmith` stand in for the `cardsmith` command."""

from cardsmith.cli.main import main

if __name__ == "__main__":  # the process of a studio's job loads this module too
    main()
