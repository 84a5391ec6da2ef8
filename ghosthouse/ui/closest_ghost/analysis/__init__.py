"""Hints, reviews and the engine client. This package never modifies a game."""
