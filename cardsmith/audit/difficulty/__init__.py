"""What playtest counts say about difficulty. Nothing here reads a question's text."""
