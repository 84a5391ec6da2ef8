"""Controller and page of the live game."""
