"""Puzzles and the ladder of computer players."""
