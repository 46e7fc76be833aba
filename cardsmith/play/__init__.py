"""The games' rules, simulated players and their statistics."""
