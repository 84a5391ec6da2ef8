"""Solo mode: a hunt against computer-controlled ghosts."""
