"""What Scores and the replay ask of the history: lists, best times, trends and rivals."""
