"""Today's board: its tries, its calendar and its streak."""
