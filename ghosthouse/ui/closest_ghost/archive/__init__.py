"""Recent games dialog: archived games and head-to-head results."""
