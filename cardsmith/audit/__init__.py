"""Checks on the questions themselves, and their reports."""
