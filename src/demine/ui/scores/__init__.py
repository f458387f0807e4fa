"""The dialog with the best times, the progress and the list of games."""
