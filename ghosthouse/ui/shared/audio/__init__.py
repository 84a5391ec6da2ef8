"""Sound effects, music and speech."""
