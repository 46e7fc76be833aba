"""Slips in spelling and punctuation, each with its repair."""
