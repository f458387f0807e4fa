"""The dialog with the leaderboards, the statistics and the history."""
