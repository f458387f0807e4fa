"""Odds and hints for a position that is not being played. It is imported only when needed."""
