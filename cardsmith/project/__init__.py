"""One function for each job. This is where the stages are joined."""
