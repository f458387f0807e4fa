"""Importing files and folders of replays into the history."""
