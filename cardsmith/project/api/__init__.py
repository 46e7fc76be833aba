"""The public functions. Each gathers its keywords into values, and hands them to a `Project`."""
