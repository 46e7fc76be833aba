"""Turning a table into questions by its reading."""
