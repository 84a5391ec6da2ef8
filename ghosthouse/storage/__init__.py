"""Persistence: lenient reading of user files, and atomic writing of saves."""
