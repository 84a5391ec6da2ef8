"""Storage for The Closest Ghost: the running game, the archive of games, and matches."""
