"""Learn: the guided first game, lessons, practice, and puzzles from the player's own games."""
