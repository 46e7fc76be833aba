"""Game definitions: bands or categories, die, board and puzzle."""
