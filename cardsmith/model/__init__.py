"""Frozen values that every stage shares: content, questions, decks, findings and fixes."""
