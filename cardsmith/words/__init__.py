"""What Cardsmith says to the editor. The sentences are in `templates/messages`."""
