"""The mode in which a game is played, and the dialogs that start one."""
