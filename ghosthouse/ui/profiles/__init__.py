"""Widgets that select and edit people and display their progress, shared by both games."""
