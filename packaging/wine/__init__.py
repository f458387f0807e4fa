"""Windows' Python and PySide6 under Debian's Wine, for check_windows.py."""
