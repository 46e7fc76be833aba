"""The browser front end. Its routes are private, and may change in any release."""
