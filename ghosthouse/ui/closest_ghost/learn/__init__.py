"""Tutorial page and rules dialog."""
