"""Modes of The Closest Ghost. Each owns the state behind one page."""
