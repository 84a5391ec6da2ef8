"""User interface of The Closest Ghost."""
