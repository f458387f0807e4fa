"""The game in progress, the window's modes, the clock, and background work."""
