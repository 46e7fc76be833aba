"""The values that every stage shares, and their storage."""
