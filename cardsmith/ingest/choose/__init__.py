"""Finding the tables in a sheet, and the reading that best explains each."""
