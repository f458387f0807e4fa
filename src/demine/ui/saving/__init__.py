"""The autosave, the save slot, the player's own files, and the way into the history."""
