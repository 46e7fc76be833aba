"""Giving questions their bands or categories, and telling the game from those."""
