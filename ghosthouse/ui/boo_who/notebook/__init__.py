"""The hunter's notebook: the question editor and the list of recorded answers."""
