"""Boo Who? persistence: the evening, the timer, solo hunts and houses."""
