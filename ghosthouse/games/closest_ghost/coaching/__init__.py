"""Coaching logic: move explanations, hints, reviews, puzzles and the ladder. Callers pass in engine analyses."""
