"""The figures of a game, as tiles beside the board."""
