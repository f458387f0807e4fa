"""The dialog with the best times, the statistics and the history."""
