"""From a name or a picture in the sheet to a question's picture."""
