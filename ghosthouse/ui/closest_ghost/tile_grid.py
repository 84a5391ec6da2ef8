"""Grid of numbered tiles, used for puzzles and tutorial steps. A completed tile displays a sprite."""

from typing import NamedTuple

from PySide6.QtCore import (
    QAbstractListModel,
    QModelIndex,
    QObject,
    QPersistentModelIndex,
    QRect,
    QRectF,
    QSize,
    Qt,
    Signal,
)
from PySide6.QtGui import QKeyEvent, QPainter, QResizeEvent
from PySide6.QtWidgets import QListView, QStyledItemDelegate, QStyleOptionViewItem

from ..shared import sprites, text_layout, theme
from ..shared.input import keys
from .board import drawings

Index = QModelIndex | QPersistentModelIndex
NUMBER_ROLE, SPRITE_ROLE = Qt.ItemDataRole.UserRole + 0, Qt.ItemDataRole.UserRole + 1
_ROOT_INDEX = QModelIndex()


class Tile(NamedTuple):
    number: int
    name: str  # tooltip and accessible name
    sprite: str = ""  # replaces the number if set


class TileModel(QAbstractListModel):
    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self._tiles: list[Tile] = []

    def show_tiles(self, tiles: list[Tile]) -> None:
        if [tile.number for tile in tiles] != [tile.number for tile in self._tiles]:
            self.beginResetModel()
            self._tiles = tiles
            self.endResetModel()
        elif tiles != self._tiles:
            self._tiles = tiles
            self.dataChanged.emit(self.index(0), self.index(len(tiles) - 1))

    def rowCount(self, parent: Index = _ROOT_INDEX) -> int:
        return 0 if parent.isValid() else len(self._tiles)

    def data(self, index: Index, role: int = Qt.ItemDataRole.DisplayRole) -> object:
        if not index.isValid():
            return None
        tile = self._tiles[index.row()]
        if role in (Qt.ItemDataRole.DisplayRole, Qt.ItemDataRole.ToolTipRole):
            return str(tile.name)
        return {NUMBER_ROLE: tile.number, SPRITE_ROLE: tile.sprite}.get(role)


class _TileDelegate(QStyledItemDelegate):
    tile_size = QSize(40, 40)
    current_row = -1

    def sizeHint(self, option: QStyleOptionViewItem, index: Index) -> QSize:
        return self.tile_size

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: Index) -> None:
        colors, rect = theme.get_colors(), QRectF(option.rect).adjusted(2, 2, -2, -2)
        border_pen = drawings.create_pen(colors.accent, 2.5) if index.row() == self.current_row else None
        painter.save()
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        drawings.draw_rounded_rect(
            painter, rect, theme.to_pixels(8), colors.hover if border_pen else colors.raised, border_pen
        )
        content_rect = rect.adjusted(theme.to_pixels(4), theme.to_pixels(4), -theme.to_pixels(4), -theme.to_pixels(4))
        if sprite := index.data(SPRITE_ROLE):
            sprites.draw_sprite(painter, sprite, content_rect)
        else:
            font_size = max(theme.get_font_pixels(0.9), rect.height() * 0.38)
            text_layout.draw_fitted_text(
                painter, content_rect, str(index.data(NUMBER_ROLE)), font_size, colors.text, bold=bool(border_pen)
            )
        painter.restore()


class TileGrid(QListView):
    tile_selected = Signal(int)  # zero-based tile index; emitted by a click or Enter, never by an arrow

    def __init__(self, accessible_name: str, column_count: int) -> None:
        """Create a scrolling grid of `column_count` columns that fills the remaining height of its layout."""
        super().__init__()
        self.tile_model, self._delegate = TileModel(self), _TileDelegate(self)
        self._column_count = column_count
        self.setModel(self.tile_model)
        self.setItemDelegate(self._delegate)
        self.setFlow(QListView.Flow.LeftToRight)
        self.setWrapping(True)
        self.setResizeMode(QListView.ResizeMode.Adjust)
        self.setProperty("role", "bare")
        self.setFrameShape(QListView.Shape.NoFrame)
        self.setAccessibleName(accessible_name)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setSelectionMode(QListView.SelectionMode.NoSelection)
        self.clicked.connect(self._select_tile)

    def show_tiles(self, tiles: list[Tile], current_row: int) -> None:
        """Display `tiles` with `current_row` outlined. The keyboard cursor moves only if that row has changed."""
        self.tile_model.show_tiles(tiles)
        if current_row != self._delegate.current_row or not self.currentIndex().isValid():
            self._delegate.current_row = current_row
            self.setCurrentIndex(self.tile_model.index(current_row))
            self.viewport().update()

    def get_focus_rect(self) -> QRect:
        return self.visualRect(self.currentIndex()).translated(self.viewport().pos()).adjusted(4, 4, -4, -4)

    def sizeHint(self) -> QSize:
        return QSize(theme.get_font_pixels() * 15, theme.to_pixels(60))

    def minimumSizeHint(self) -> QSize:
        return self.sizeHint()

    def resizeEvent(self, event: QResizeEvent) -> None:
        # Reserve the scroll bar's width.
        tile_width = max((self.width() - theme.to_pixels(30) - 2) // self._column_count, 1)
        self._delegate.tile_size = QSize(tile_width, tile_width)
        self.setGridSize(self._delegate.tile_size)
        super().resizeEvent(event)
        self.scrollTo(self.currentIndex())

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if keys.get_command_character(event).isalnum():
            event.ignore()  # propagate square names to the board
        elif event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter, Qt.Key.Key_Space):
            self._select_tile(self.currentIndex())
        else:
            super().keyPressEvent(event)

    def _select_tile(self, index: QModelIndex) -> None:
        if index.isValid():
            self.tile_selected.emit(index.row())
