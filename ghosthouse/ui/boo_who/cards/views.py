"""Views of a list of cards. They derive from QListView, so screen readers can reach every card."""

import math
from collections.abc import Iterable, Sequence

from PySide6.QtCore import QModelIndex, QPoint, QRect, QRectF, QSize, Qt, Signal
from PySide6.QtGui import QContextMenuEvent, QFocusEvent, QKeyEvent, QMouseEvent, QPainter, QPaintEvent
from PySide6.QtWidgets import QAbstractItemView, QFrame, QListView, QSizePolicy, QStyleOptionViewItem

from ....games.boo_who.house import House
from ....games.boo_who.view import Mark
from ...shared import theme
from ...shared.focus.cells import find_adjacent_cell
from ...shared.focus.controls import ARROW_KEYS
from ...shared.input import keys
from ...shared.painting import draw_rounded_rect, mirror_rect
from .faces import CardFace, CardFaceModel, CardShape, Index, create_room_faces
from .floor_plan import FloorPlan
from .painting import CardDelegate

_OVERHANG_RATIO = 0.15  # Of the width of a card.
_MARK_KEYS = {"x": Mark.CROSSED, "s": Mark.STARRED}


class CardView(QListView):
    """List view that draws its cards in a row that fills the viewport. Arrows move only the cursor."""

    picked = Signal(int)
    confirmed = Signal()  # Enter was pressed on the selected card.
    picked_by_enter = Signal()  # Follows `picked` if the key was Enter.
    marked = Signal(int, int)  # Arguments: row and Mark. Emitted on the X or S key, or a right click.

    def __init__(self, name: str, faces: Sequence[CardFace], pickable: bool = True) -> None:
        super().__init__()
        self.allow_wrapping = False  # Use two rows if that makes the cards larger.
        self.suggested_row: int | None = None
        self._is_cursor_hidden = False
        self._was_just_clicked = False  # Enter after a click must not pick the card again, which would deselect it.
        self.card_model = CardFaceModel(faces, self)
        self._delegate = CardDelegate(self)
        self.setModel(self.card_model)
        self.setItemDelegate(self._delegate)
        self.setAccessibleName(name)
        self.setFrameShape(QFrame.Shape.NoFrame)
        self.setSelectionMode(QAbstractItemView.SelectionMode.NoSelection)
        self.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Expanding)
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.viewport().setAutoFillBackground(False)
        if pickable:
            self.viewport().setCursor(Qt.CursorShape.PointingHandCursor)
        self.card_model.dataChanged.connect(self._update_card)
        self.card_model.modelReset.connect(self._update_viewport)
        self.selectionModel().currentChanged.connect(self._update_card)

    def set_initial_row(self, row: int) -> None:
        """Make `row` current, with the keyboard cursor hidden. The first key press only shows the cursor."""
        self._is_cursor_hidden, self._was_just_clicked = True, False
        self.setCurrentIndex(self.card_model.index(row))
        self._update_viewport()

    def set_highlighted_rows(self, rows: Iterable[int]) -> None:
        self.card_model.set_highlighted_rows(rows)

    def set_suggested_row(self, row: int | None) -> None:
        """Outline the card at `row` for a lesson, or remove the outline if `row` is None."""
        self.suggested_row = row
        self._update_viewport()

    def get_cell_rects(self) -> list[QRectF]:
        viewport_size, card_count = self.viewport().size(), len(self.card_model.faces)
        if not card_count:
            return []
        height_ratio = 1.0 if self.card_model.faces[0].shape is CardShape.DIME else 1.6

        def get_cell_height(column_count: int) -> float:
            return min(
                viewport_size.height() / math.ceil(card_count / column_count),
                viewport_size.width() / column_count * height_ratio,
            )

        column_count = (
            max((card_count, math.ceil(card_count / 2)), key=get_cell_height) if self.allow_wrapping else card_count
        )
        free_height = viewport_size.height() - get_cell_height(column_count) * math.ceil(card_count / column_count)
        return [
            cell.translated(0, free_height / 2)
            for cell in self._compute_grid(column_count, get_cell_height(column_count))
        ]

    def _compute_grid(self, column_count: int, height: float) -> list[QRectF]:
        width, gap = self.viewport().width() / column_count, theme.to_pixels(3)
        grid_positions = (divmod(index, column_count) for index in range(len(self.card_model.faces)))
        cells = (QRectF(column * width, row * height, width, height) for row, column in grid_positions)
        return [mirror_rect(cell, QRectF(self.viewport().rect())).adjusted(gap, gap, -gap, -gap) for cell in cells]

    def draw_background(self, painter: QPainter) -> bool:
        """Draw the background of the cards. Return whether room plaques must include the wing and side."""
        return False

    def sizeHint(self) -> QSize:
        return QSize(200, 60)

    def minimumSizeHint(self) -> QSize:
        return QSize(100, 48)

    def visualRect(self, index: Index) -> QRect:
        return self.get_cell_rects()[index.row()].toRect() if index.isValid() else QRect()

    def indexAt(self, point: QPoint) -> QModelIndex:
        return self.card_model.index(
            next((row for row, cell in enumerate(self.get_cell_rects()) if cell.contains(point)), -1)
        )

    def scrollContentsBy(self, dx: int, dy: int) -> None:
        """Do nothing, because all cards always fit the viewport."""

    def get_focus_rect(self) -> QRect:
        return QRect() if self._is_cursor_hidden else self.visualRect(self.currentIndex())

    def keyPressEvent(self, event: QKeyEvent) -> None:
        row, key, mark = self.currentIndex().row(), event.key(), _MARK_KEYS.get(keys.get_command_character(event))
        is_enter_key = key in (Qt.Key.Key_Return, Qt.Key.Key_Enter)
        is_cursor_key = key in (*ARROW_KEYS, Qt.Key.Key_Home, Qt.Key.Key_End)
        if is_enter_key and row >= 0 and self.card_model.faces[row].selected:
            self.confirmed.emit()
        elif not (is_cursor_key or mark or key == Qt.Key.Key_Space or (is_enter_key and not self._was_just_clicked)):
            event.ignore()
        elif self._is_cursor_hidden:
            self._show_cursor()
        elif is_cursor_key:
            event.setAccepted(self._move_cursor(key))
        elif not mark:
            self._pick_row(row)
            if is_enter_key:
                self.picked_by_enter.emit()
        elif row >= 0:
            self.marked.emit(row, mark)

    def keyReleaseEvent(self, event: QKeyEvent) -> None:
        if event.key() in (Qt.Key.Key_Tab, Qt.Key.Key_Backtab):  # The key that moved the focus to this view.
            self._show_cursor()
        event.ignore()

    def mousePressEvent(self, event: QMouseEvent) -> None:
        index = self.indexAt(event.position().toPoint())
        if event.button() == Qt.MouseButton.LeftButton and index.isValid():
            self.setCurrentIndex(index)
            self._was_just_clicked = True
            self._show_cursor()
            self._pick_row(index.row())
            # Enter must confirm this selection, not activate the previously focused widget.
            if self._has_selected_card():
                self.setFocus(Qt.FocusReason.MouseFocusReason)

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        self.mousePressEvent(event)

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        """Do nothing, to disable drag selection and dragging."""

    def contextMenuEvent(self, event: QContextMenuEvent) -> None:
        if event.reason() == QContextMenuEvent.Reason.Mouse and (row := self.indexAt(event.pos()).row()) >= 0:
            self.marked.emit(row, Mark.STARRED)

    def paintEvent(self, event: QPaintEvent) -> None:
        colors, cells = theme.get_colors(), self.get_cell_rects()
        with QPainter(self.viewport()) as painter:
            self._delegate.show_location = self.draw_background(painter)
            option = QStyleOptionViewItem()
            for row, cell in enumerate(cells):
                if cell.intersects(event.rect()):
                    option.rect = cell.toRect()
                    self._delegate.paint(painter, option, self.card_model.index(row))
            if self.suggested_row is not None:
                painter.setRenderHint(QPainter.RenderHint.Antialiasing)
                draw_rounded_rect(
                    painter, cells[self.suggested_row], theme.to_pixels(8), None, colors.accent, theme.to_pixels(4)
                )

    def focusInEvent(self, event: QFocusEvent) -> None:
        selected_rows = [row for row, face in enumerate(self.card_model.faces) if face.selected]
        is_reactivated = event.reason() == Qt.FocusReason.ActiveWindowFocusReason
        if (selected_rows and not is_reactivated) or not self.currentIndex().isValid():
            self.setCurrentIndex(self.card_model.index(selected_rows[0] if selected_rows else 0))
        if event.reason() in (Qt.FocusReason.TabFocusReason, Qt.FocusReason.BacktabFocusReason):
            self._was_just_clicked = False
        super().focusInEvent(event)

    def _move_cursor(self, key: int) -> bool:
        """Move the cursor for an arrow, Home or End. Return False at the edge of the view."""
        self._was_just_clicked = False
        row, cells = self.currentIndex().row(), self.get_cell_rects()
        if row < 0 or key == Qt.Key.Key_Home:
            new_row: int | None = 0
        else:
            new_row = len(cells) - 1 if key == Qt.Key.Key_End else find_adjacent_cell(cells, row, key)
        if new_row is None or not cells:
            return False
        self.setCurrentIndex(self.card_model.index(new_row))
        return True

    def _has_selected_card(self) -> bool:
        return any(face.selected for face in self.card_model.faces)

    def _show_cursor(self) -> None:
        self._is_cursor_hidden = False
        self._update_viewport()

    def _pick_row(self, row: int) -> None:
        if row >= 0 and self.card_model.faces[row].enabled:
            self.picked.emit(row)

    def _update_card(self, index: Index) -> None:
        """Repaint the card at `index`, with a margin for its badges, which can extend beyond its cell."""
        if 0 <= index.row() < len(cells := self.get_cell_rects()):
            margin = cells[index.row()].width() * _OVERHANG_RATIO
            self.viewport().update(cells[index.row()].adjusted(-margin, -margin, margin, margin).toAlignedRect())

    def _update_viewport(self) -> None:
        self.viewport().update()


class HouseView(CardView):
    label_picked = Signal(object)  # Argument: the PlanLabel that was clicked.

    def __init__(self, name: str, faces: Sequence[CardFace], house: House, pickable: bool = True) -> None:
        self._plan = FloorPlan(house)
        super().__init__(name, faces, pickable)
        self.labels_pickable = False
        self.setLayoutDirection(Qt.LayoutDirection.LeftToRight)  # Keeps the west wing on the left.

    def show_house(self, house: House, faces: Sequence[CardFace] | None = None) -> None:
        """Display `house`, which may have any number of rooms, with `faces` or else its default room faces."""
        if house != self._plan.house:
            self._plan = FloorPlan(house)
            self._update_viewport()
        self.card_model.set_faces(create_room_faces(house) if faces is None else faces)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        plan_label = self._plan.find_label_at(QRectF(self.viewport().rect()), event.position())
        if plan_label and self.labels_pickable and event.button() == Qt.MouseButton.LeftButton:
            self.label_picked.emit(plan_label)
        else:
            super().mousePressEvent(event)

    def get_cell_rects(self) -> list[QRectF]:
        return self._plan.get_cell_rects(QRectF(self.viewport().rect()))

    def draw_background(self, painter: QPainter) -> bool:
        self._plan.draw_structure(painter, QRectF(self.viewport().rect()), labels_as_buttons=self.labels_pickable)
        return self._plan.shows_location_on_cards


class ScoresView(CardView):
    """Card view of scores, with the column count that gives the tallest cells."""

    def get_cell_rects(self) -> list[QRectF]:
        card_count, viewport_size = len(self.card_model.faces), self.viewport().size()

        def get_cell_height(column_count: int) -> float:
            return min(
                viewport_size.height() / math.ceil(card_count / column_count),
                viewport_size.width() / column_count / 3.8,
                viewport_size.width() / 11,
            )

        column_count = max(range(1, card_count + 1), key=get_cell_height)
        return self._compute_grid(column_count, get_cell_height(column_count))
