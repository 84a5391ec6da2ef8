"""A wrapping list view of selectable text or picture chips."""

from collections.abc import Sequence
from typing import NamedTuple

from PySide6.QtCore import QModelIndex, QPersistentModelIndex, QRect, QRectF, QSize, Qt, QTimer, Signal
from PySide6.QtGui import QFocusEvent, QKeyEvent, QMouseEvent, QPainter, QStandardItem, QStandardItemModel
from PySide6.QtWidgets import (
    QFrame,
    QListView,
    QScrollArea,
    QSizePolicy,
    QStyledItemDelegate,
    QStyleOptionViewItem,
)

from . import sprites, theme
from .focus.cells import find_adjacent_cell
from .focus.controls import ARROW_KEYS
from .painting import draw_rounded_rect, get_subrect, mirror_painter
from .text import escape_tooltip
from .text_layout import draw_fitted_text

_SPRITE_ROLE, _SUGGESTED_ROLE = Qt.ItemDataRole.UserRole, Qt.ItemDataRole.UserRole + 1
_CHECKED_BORDER_COLOR = "#C08A1E"


class Chip(NamedTuple):
    text: str
    sprite: str = ""
    checked: bool = False
    suggested: bool = False  # outlined as the lesson's suggestion


class ChipListView(QListView):
    """List of chips that emits `picked`. The owner updates the checked state by calling `set_chips`.

    Its height fits its lines, and it scrolls beyond `max_lines`. With `tiles`, a chip with a sprite shows only the
    enlarged sprite, and its text becomes the tooltip.
    """

    picked = Signal(int)

    def __init__(self, accessible_name: str, max_lines: int | None = None, tiles: bool = False) -> None:
        super().__init__()
        self.chips: list[Chip] = []
        self._max_lines = max_lines
        self._tiles = tiles
        self._height = 0
        self._model = QStandardItemModel(self)
        self.setModel(self._model)
        self.setItemDelegate(_ChipDelegate(self, tiles))
        self.setAccessibleName(accessible_name)
        self.setProperty("role", "bare")
        self.setFrameShape(QFrame.Shape.NoFrame)
        self.setFlow(QListView.Flow.LeftToRight)
        self.setWrapping(True)
        self.setResizeMode(QListView.ResizeMode.Adjust)
        self.setSelectionMode(QListView.SelectionMode.NoSelection)
        self.setEditTriggers(QListView.EditTrigger.NoEditTriggers)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        if max_lines is None:
            self.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        vertical_policy = QSizePolicy.Policy.Maximum if max_lines else QSizePolicy.Policy.Fixed
        self.setSizePolicy(QSizePolicy.Policy.Expanding, vertical_policy)
        self.viewport().setCursor(Qt.CursorShape.PointingHandCursor)

    def set_chips(self, chips: Sequence[Chip]) -> None:
        previous_chips, self.chips = self.chips, list(chips)
        self._model.setRowCount(len(chips))
        for row, chip in enumerate(chips):
            if row >= len(previous_chips) or chip != previous_chips[row]:
                self._model.setItem(row, self._create_item(chip))
        if [chip[:2] for chip in chips] != [chip[:2] for chip in previous_chips]:
            self.doItemsLayout()

    def set_current_row(self, row: int) -> None:
        """Make `row` the current item and scroll to it."""
        self.setCurrentIndex(self._model.index(row, 0))

    def get_focus_rect(self) -> QRect:
        return self.visualRect(self.currentIndex()).translated(self.viewport().pos()) & self.rect()

    def sizeHint(self) -> QSize:
        return QSize(100, self._height)

    def minimumSizeHint(self) -> QSize:
        return QSize(100, max(self.sizeHintForRow(0), 0) + 1)

    def updateGeometries(self) -> None:
        super().updateGeometries()
        height = self.contentsSize().height() + 1
        if self._max_lines:
            height = min(height, self._max_lines * self.minimumSizeHint().height())
        if height != self._height:
            self._height = height
            self.updateGeometry()

    def mousePressEvent(self, event: QMouseEvent) -> None:
        """Ignore the press. A chip is picked on release, so that touch scrolling can start on it."""

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        """Ignore the move: dragging and selection are disabled."""

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        """Ignore the double click. Its release picks the chip, unless the input filter drops it."""

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        row = self.indexAt(event.position().toPoint()).row()
        if row >= 0 and event.button() == Qt.MouseButton.LeftButton:
            self.set_current_row(row)
            self.picked.emit(row)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        key, row = event.key(), self.currentIndex().row()
        if key in (Qt.Key.Key_Space, Qt.Key.Key_Return, Qt.Key.Key_Enter) and row >= 0:
            self.picked.emit(row)
            return
        if key in ARROW_KEYS and row >= 0:
            cells = [QRectF(self.visualRect(self._model.index(index, 0))) for index in range(len(self.chips))]
            if (new_row := find_adjacent_cell(cells, row, key)) is None:
                event.ignore()
                return
            self.set_current_row(new_row)
        elif key in (Qt.Key.Key_Home, Qt.Key.Key_End):
            super().keyPressEvent(event)
        else:
            event.ignore()  # letters may be shortcuts of the page
            return
        scroll_to_current_item(self)

    def focusInEvent(self, event: QFocusEvent) -> None:
        if not self.currentIndex().isValid():
            self.set_current_row(0)
        super().focusInEvent(event)
        if event.reason() == Qt.FocusReason.TabFocusReason:
            # Deferred, because the focus navigation then scrolls to the middle of the view.
            QTimer.singleShot(0, self, lambda: scroll_to_current_item(self))

    def _create_item(self, chip: Chip) -> QStandardItem:
        item = QStandardItem(chip.text)
        item.setEditable(False)
        item.setCheckState(Qt.CheckState.Checked if chip.checked else Qt.CheckState.Unchecked)
        item.setData(chip.sprite, _SPRITE_ROLE)
        item.setData(chip.suggested, _SUGGESTED_ROLE)
        if self._tiles and chip.sprite:
            item.setToolTip(escape_tooltip(chip.text))
        return item


def scroll_to_current_item(view: QListView) -> None:
    """Scroll the enclosing `QScrollArea` to the current item of `view`, which does not scroll itself."""
    area = view.parentWidget()
    while area and not isinstance(area, QScrollArea):
        area = area.parentWidget()
    if isinstance(area, QScrollArea) and (content := area.widget()) and view.currentIndex().isValid():
        item_rect = view.visualRect(view.currentIndex())
        center = view.viewport().mapTo(content, item_rect.center())
        area.ensureVisible(center.x(), center.y(), 0, item_rect.height() // 2)


class _ChipDelegate(QStyledItemDelegate):
    def __init__(self, parent: ChipListView, tiles: bool) -> None:
        super().__init__(parent)
        self._tiles = tiles

    def sizeHint(self, option: QStyleOptionViewItem, index: QModelIndex | QPersistentModelIndex) -> QSize:
        font_size, sprite = option.font.pixelSize(), index.data(_SPRITE_ROLE)
        height = theme.to_pixels(54) if self._tiles else round(font_size * 2.3)
        if self._tiles and sprite:
            return QSize(height, height)
        text_width = min(option.fontMetrics.size(0, index.data() or "").width(), font_size * 14)
        return QSize(round(text_width + font_size * (3.2 if sprite or self._tiles else 1.8)), height)

    def paint(
        self, painter: QPainter, option: QStyleOptionViewItem, index: QModelIndex | QPersistentModelIndex
    ) -> None:
        colors, font_size, rect = (
            theme.get_colors(),
            option.font.pixelSize(),
            QRectF(option.rect).adjusted(2, 2, -2, -2),
        )
        checked = Qt.CheckState(index.data(Qt.ItemDataRole.CheckStateRole)) is Qt.CheckState.Checked
        suggested = index.data(_SUGGESTED_ROLE)
        border_color = colors.accent if suggested else _CHECKED_BORDER_COLOR if checked else colors.line
        fill, text_color = (theme.GOLD, theme.INK) if checked else (colors.raised, colors.text)
        radius, sprite = rect.height() * (0.2 if self._tiles else 0.5), index.data(_SPRITE_ROLE)
        painter.save()
        mirror_painter(painter, rect)
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        if self._tiles and sprite and not checked:
            fill = "#CFC3F0"  # dark sprites need contrast in the dark theme
        draw_rounded_rect(painter, rect, radius, fill, border_color, 3 if suggested else 1)
        if self._tiles and sprite:
            sprites.draw_sprite(painter, sprite, get_subrect(rect, 0.1, 0.1, 0.8, 0.8))
        else:
            text_rect = rect.adjusted(font_size * 0.3, 0, -font_size * 0.3, 0)
            if sprite:
                sprite_rect = QRectF(rect.x() + font_size * 0.45, rect.y() + 2, font_size * 1.4, rect.height() - 4)
                sprites.draw_sprite(painter, sprite, sprite_rect)
                text_rect.setLeft(sprite_rect.right())
            draw_fitted_text(painter, text_rect, index.data(), font_size, text_color, bold=checked)
        if checked and self._tiles:
            side = rect.height() * 0.36
            check_rect = QRectF(rect.right() - side, rect.y(), side, side)
            draw_rounded_rect(painter, check_rect, side / 2, theme.INK, theme.GOLD)
            sprites.draw_sprite(painter, "icons/check", get_subrect(check_rect, 0.17, 0.17, 0.66, 0.66), theme.GOLD)
        painter.restore()
