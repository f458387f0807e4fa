"""The preferences: their model, their file and their dialog."""
