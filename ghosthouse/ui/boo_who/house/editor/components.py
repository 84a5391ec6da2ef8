"""Building blocks of the editor's tabs: the base class, widget factories, card views and the picture gallery."""

import math
from collections.abc import Callable, Sequence

from PySide6.QtCore import QEvent, QPointF, QRectF, Qt, QTimer, Signal
from PySide6.QtGui import QFocusEvent, QMouseEvent, QPainter, QPaintEvent, QResizeEvent
from PySide6.QtWidgets import QApplication, QBoxLayout, QLayout, QWidget

from .....games.boo_who.house import House
from .....games.boo_who.house.validation import DraftField
from .....games.boo_who.view import CardKind
from ....shared import theme
from ....shared.chips import scroll_to_current_item
from ....shared.input.debounce_exemptions import mark_repeatable
from ....shared.painting import draw_rounded_rect
from ....shared.widgets import (
    STRETCH,
    Button,
    create_button,
    create_column,
    create_panel,
    create_row,
    create_scroll_area,
)
from ...cards import faces
from ...cards.faces import CardFace
from ...cards.painting import draw_card
from ...cards.views import CardView, HouseView
from ..large_dialog import apply_orientation
from .session import HouseEditSession

ERROR_BADGE = "boo-who/needs-mending"


class EditorTab(QWidget):
    """Base class of a tab that edits one `EditorPart` of the draft in `session`."""

    _split_layout: QBoxLayout | None = None

    def __init__(self, session: HouseEditSession) -> None:
        super().__init__()
        self.session = session

    def refresh(self) -> None:
        """Update the widgets from the draft. The dialog calls this on the current tab after every change."""
        raise NotImplementedError

    def take_focus(self, field: DraftField | None = None) -> None:
        """Focus the widget for `field`, or the tab's first field if `field` is None."""
        raise NotImplementedError

    def build_layout(self, card_view: QWidget, toolbars: Sequence[QWidget], side_panel: QWidget) -> None:
        """Lay out `card_view` above `toolbars`, with `side_panel` beside them."""
        left_column = create_column(card_view, *toolbars, gap=4)
        left_column.setStretch(0, 1)
        layout = create_row(left_column, create_panel(create_column(side_panel, margin=4)), gap=12)
        layout.setStretch(0, 62)
        layout.setStretch(1, 38)
        self.setLayout(layout)
        self._split_layout = layout
        apply_orientation(layout)

    def event(self, event: QEvent) -> bool:
        if event.type() in (QEvent.Type.Resize, QEvent.Type.StyleChange) and self._split_layout:
            apply_orientation(self._split_layout)
        return super().event(event)

    def with_edit_state(self, base_faces: Sequence[CardFace], *fields: DraftField) -> list[CardFace]:
        """Return `base_faces` with the current row selected, and an error badge on rows with an error in `fields`."""
        return [
            face._replace(
                title=face.title or "…",
                selected=index == self.session.row,
                badge=ERROR_BADGE if self.session.get_error_message(index, *fields) else "",
            )
            for index, face in enumerate(base_faces)
        ]


def create_form(*items: QWidget | QLayout, margin: int = 8) -> QWidget:
    return create_scroll_area(create_column(*items, STRETCH, gap=10, margin=margin))


def create_toolbar(*items: QWidget) -> QWidget:
    toolbar = QWidget()
    toolbar.setLayout(create_row(STRETCH, *items, STRETCH, gap=4))
    return toolbar


def create_tool_button(name: str, icon: str, on_click: Callable[[], object]) -> Button:
    return mark_repeatable(create_button(name, on_click, "icon", icon))


def create_tab_button(name: str, on_click: Callable[[], object]) -> Button:
    """Return a checkable tab button. Do not add it to a QButtonGroup, where Tab reaches only one of the buttons."""
    checkable_button = create_button(name, on_click, "tab")
    checkable_button.setCheckable(True)
    return checkable_button


def set_button_enabled(button: Button, is_enabled: bool, focus_fallback: QWidget) -> None:
    """Enable or disable `button`.

    If it is disabled while focused, focus `focus_fallback`. Qt would otherwise focus the next button, which is Remove.
    """
    if button.hasFocus() and not is_enabled:
        focus_fallback.setFocus()
    button.setEnabled(is_enabled)


def _pick_without_focus(view: CardView, event: QMouseEvent) -> None:
    """Emit `picked` for the clicked card without focusing `view`, because the card's name field takes the focus."""
    if (index := view.indexAt(event.position().toPoint()).row()) >= 0 and event.button() == Qt.MouseButton.LeftButton:
        view.picked.emit(index)


class EditorPortraitView(CardView):
    def mousePressEvent(self, event: QMouseEvent) -> None:
        _pick_without_focus(self, event)


class EditorHouseView(HouseView):
    """House view in which a room can be dragged onto another while `is_draggable` is True."""

    room_dropped = Signal(int)

    def __init__(self, house: House) -> None:
        super().__init__(faces.get_kind_name(CardKind.ROOM), faces.create_room_faces(house), house)
        self.is_draggable = False
        self._drag_start: tuple[int, QPointF] | None = None
        self._drag_position: QPointF | None = None

    def mousePressEvent(self, event: QMouseEvent) -> None:
        room_index = self.indexAt(event.position().toPoint()).row()
        can_drag = self.is_draggable and room_index >= 0 and event.button() == Qt.MouseButton.LeftButton
        self._drag_start = (room_index, event.position()) if can_drag else None
        _pick_without_focus(self, event)

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        if (
            self._drag_start
            and (event.position() - self._drag_start[1]).manhattanLength() > 2 * QApplication.startDragDistance()
        ):
            self._drag_position = event.position()
            self.viewport().update()

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        drag_start, drag_position, self._drag_start, self._drag_position = (
            self._drag_start,
            self._drag_position,
            None,
            None,
        )
        room_index = self.indexAt(event.position().toPoint()).row()
        if drag_start and drag_position is not None and room_index not in (-1, drag_start[0]):
            self.room_dropped.emit(room_index)
        self.viewport().update()

    def paintEvent(self, event: QPaintEvent) -> None:
        super().paintEvent(event)
        if not self._drag_start or self._drag_position is None or self._drag_start[0] >= self.card_model.rowCount():
            return
        cells, (room_index, start) = self.get_cell_rects(), self._drag_start
        with QPainter(self.viewport()) as painter:
            painter.fillRect(cells[room_index], theme.with_opacity(theme.INK, 0.7))
            if (target := self.indexAt(self._drag_position.toPoint()).row()) >= 0:
                draw_rounded_rect(painter, cells[target], theme.to_pixels(4), None, theme.GOLD, theme.to_pixels(5))
            painter.setOpacity(0.85)
            face = self.card_model.faces[room_index]._replace(selected=False)
            draw_card(painter, cells[room_index].translated(self._drag_position - start), face, theme.get_colors())


class PictureGallery(CardView):
    """Single-selection grid of pictures whose height adapts to its content."""

    def __init__(
        self,
        name: str,
        pictures: Sequence[CardFace],
        on_select: Callable[[int], None],
        min_cell_width: int,
        height_ratio: float,
    ) -> None:
        super().__init__(name, pictures)
        self._pictures = pictures
        self._min_cell_width, self._height_ratio = min_cell_width, height_ratio
        self.picked.connect(on_select)
        self.selectionModel().currentChanged.connect(lambda: scroll_to_current_item(self))

    def select_picture(self, selected_index: int) -> None:
        self.card_model.set_faces(
            [face._replace(selected=index == selected_index) for index, face in enumerate(self._pictures)]
        )

    def scroll_to_selected_picture(self) -> None:
        selected_index = next((index for index, face in enumerate(self.card_model.faces) if face.selected), None)
        if selected_index is not None and self.isVisible():
            self.setCurrentIndex(self.card_model.index(selected_index))
            # Deferred until the layout has been applied.
            QTimer.singleShot(0, self, lambda: scroll_to_current_item(self))

    def get_cell_rects(self) -> list[QRectF]:
        column_count, gap = max(self.viewport().width() // theme.to_pixels(self._min_cell_width), 1), theme.to_pixels(2)
        width = self.viewport().width() / column_count
        height = width * self._height_ratio
        return [
            QRectF(index % column_count * width, index // column_count * height, width, height).adjusted(
                gap, gap, -gap, -gap
            )
            for index in range(len(self._pictures))
        ]

    def focusInEvent(self, event: QFocusEvent) -> None:
        super().focusInEvent(event)
        self.scroll_to_selected_picture()

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self.setFixedHeight(math.ceil(self.get_cell_rects()[-1].bottom()) + theme.to_pixels(2))
