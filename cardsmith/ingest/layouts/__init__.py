"""Ways to rearrange a sheet so that it has one question a row."""
