"""From a deck to laid-out faces, sheets and PDF."""
