"""Ghosthouse: The Closest Ghost and Boo Who? on the family computer."""

__version__ = "1.3.0"
