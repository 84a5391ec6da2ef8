"""The countdown, its widgets, its time source and its wake lock."""
