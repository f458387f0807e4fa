"""The language, and numbers, names and errors in its words."""
