"""The audit as files: a page to read, and a work list to tick off."""
