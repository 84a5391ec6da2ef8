"""Measures where Qt lays out the letters of bidirectional text."""

from PySide6.QtGui import QTextLayout


def get_letter_positions(text, letters):
    """Return the x coordinate of the first occurrence of each of `letters` when `text` is laid out on one line."""
    layout = QTextLayout(text)
    layout.beginLayout()
    line = layout.createLine()
    layout.endLayout()
    return [line.cursorToX(text.index(letter) + 1)[0] for letter in letters]
