"""Themes, fonts, artwork, and the widgets and dialogs that all features share."""
