"""Pages as the bytes of a PDF."""
