"""Questions that ask the same thing: duplicates, inverses and conflicts."""
