"""Dialogs that set up a game."""
