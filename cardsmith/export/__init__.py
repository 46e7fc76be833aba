"""The deck in other programs' formats."""
