"""Rules of both games, with no dependency on Qt or the file system."""
