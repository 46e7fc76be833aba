"""The shapes in which editors keep questions: tables, headers, choices, bands and categories."""
