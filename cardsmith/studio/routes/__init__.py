"""What each screen asks of the server: one module a screen."""
