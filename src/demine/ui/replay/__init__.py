"""Watching and reviewing a game. It is imported only when needed, to keep the start quick."""
