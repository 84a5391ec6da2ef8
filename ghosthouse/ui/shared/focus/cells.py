"""Moves the cursor of a view between its cells, by their geometry."""

from collections.abc import Sequence

from PySide6.QtCore import QRectF, Qt


def find_adjacent_cell(cells: Sequence[QRectF], index: int, key: int) -> int | None:
    """Return the index of the cell nearest to `cells[index]` in the direction of the arrow `key`, or None at the edge.

    Left and Right stay in the row.
    """
    sign = 1 if key in (Qt.Key.Key_Right, Qt.Key.Key_Down) else -1
    is_vertical = key in (Qt.Key.Key_Up, Qt.Key.Key_Down)
    candidates = []
    for other_index, cell in enumerate(cells):
        offset = cell.center() - cells[index].center()
        row_offset = round(offset.y() / max(cell.height(), 1))
        if row_offset * sign > 0 if is_vertical else row_offset == 0 and offset.x() * sign > 0:
            candidates.append((abs(row_offset), round(abs(offset.x())), other_index))
    return min(candidates)[-1] if candidates else None
