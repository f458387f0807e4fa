"""Start-up, the main window, and unexpected errors."""
