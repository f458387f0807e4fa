"""Other programs' replays and boards."""
