"""The campaign: its rooms, each person's progress in them, and the puzzles generated from their mistakes."""
