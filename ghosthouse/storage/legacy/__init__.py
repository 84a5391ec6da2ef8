"""Readers for the files that releases up to 1.2.0 wrote and the database replaces. None modifies a file."""
