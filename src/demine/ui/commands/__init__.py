"""The table of commands, with their actions, keys and menus."""
