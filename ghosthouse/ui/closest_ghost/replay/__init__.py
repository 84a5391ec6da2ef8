"""Playback of a stored game, on screen and as an animated GIF."""
