"""A project that stays open while it is edited: what the studio's screens see and do."""
