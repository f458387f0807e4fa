"""The chance of a mine on each square: counted exactly, or else estimated."""
