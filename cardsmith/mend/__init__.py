"""Writing edits back into an editor's own file, and changing nothing else."""
