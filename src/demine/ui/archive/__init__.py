"""The player's archive of files: importing games, and saving wins."""
