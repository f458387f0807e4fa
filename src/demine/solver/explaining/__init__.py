"""Hints, and the few clues that prove each."""
