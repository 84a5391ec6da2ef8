"""Two-display support: the ghosts' window on the laptop, and the hunters' window on a TV."""
