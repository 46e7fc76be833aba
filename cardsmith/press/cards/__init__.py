"""Question cards: their faces, and the sheets that carry them."""
