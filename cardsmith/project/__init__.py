"""A folder's sources, deck, settings and print records. This is where the stages are joined."""
