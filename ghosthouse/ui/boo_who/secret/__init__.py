"""Widgets that only the ghosts may see."""
