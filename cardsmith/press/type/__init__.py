"""Type: fonts, shaping, and breaking text into lines."""
