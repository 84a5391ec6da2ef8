"""Interactive board view. Clicks, drags, touches and keys are all emitted as `square_selected`."""

from PySide6.QtCore import QEvent, QPointF, QRect, Qt, Signal
from PySide6.QtGui import QFocusEvent, QKeyEvent, QMouseEvent, QWheelEvent
from PySide6.QtWidgets import QPushButton

from ....games.closest_ghost import Move
from ....games.closest_ghost.board import (
    FILES,
    RANKS,
    SQUARE_BY_NAME,
    SQUARE_NAMES,
    SQUARES,
    Arrow,
    Side,
    Square,
    get_file,
    get_rank,
    get_square,
)
from ...shared.input import debounce_exemptions, keys
from ...shared.text import announce, translate
from . import geometry
from .display import BoardDisplay
from .view_state import BoardViewState

_ARROW_KEYS: dict[int, tuple[int, int]] = {
    Qt.Key.Key_Left: (-1, 0),
    Qt.Key.Key_Right: (1, 0),
    Qt.Key.Key_Up: (0, 1),
    Qt.Key.Key_Down: (0, -1),
}
_DRAG_THRESHOLD = 12  # scene units
_WRAP_MARKER_SIZE = 50


class _SquareButton(QPushButton):
    """Unpainted button that provides keyboard focus and the accessible name for one square."""

    def __init__(self, view: "BoardView", square: Square) -> None:
        super().__init__(view.viewport())  # screen readers only find children of the viewport
        self.square = square
        self.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.setUpdatesEnabled(False)

    def get_control_rect(self) -> QRect:
        """Return the whole board in this button's coordinates, so that arrows enter the board only from beside it."""
        return self._get_view().viewport().rect().translated(-self.pos())

    def keyPressEvent(self, event: QKeyEvent) -> None:
        event.ignore()  # propagate to the view

    def focusInEvent(self, event: QFocusEvent) -> None:
        self._get_view().on_focus_changed(
            event.reason() in (Qt.FocusReason.TabFocusReason, Qt.FocusReason.BacktabFocusReason)
        )

    def focusOutEvent(self, event: QFocusEvent) -> None:
        self._get_view().on_focus_changed(by_keyboard=False)

    def _get_view(self) -> "BoardView":
        viewport = self.parentWidget()
        view = viewport and viewport.parentWidget()
        assert isinstance(view, BoardView)
        return view


class BoardView(BoardDisplay):
    square_selected = Signal(int)

    def __init__(self) -> None:
        super().__init__(with_name_labels=True)
        self.setAccessibleName(translate("Board", "Board"))
        self.viewport().setMouseTracking(True)
        self.square_buttons = [_SquareButton(self, square) for square in SQUARES]
        for square_button in self.square_buttons:
            square_button.clicked.connect(self._on_square_button_clicked)
        self.keyboard_square: Square = 0
        self._is_using_keyboard = False
        self._hovered_arrow: tuple[Square, Arrow] | None = None
        self._hovered_square: Square | None = None
        self._typed_file = ""
        self._drag_start: tuple[Square, QPointF] | None = None
        self._is_dragging = False
        self._move_cursor(0)
        # Connected first, so that the page handles the input with the board at rest.
        self.square_selected.connect(self.board_scene.finish_move)

    def on_pieces_moved(self, previous_state: BoardViewState | None, view_state: BoardViewState) -> None:
        super().on_pieces_moved(previous_state, view_state)
        if not previous_state or (previous_state.position, previous_state.draggable_squares) != (
            view_state.position,
            view_state.draggable_squares,
        ):
            self._hovered_square = None  # a tap leaves the pointer over the square
            self._end_drag()
            self._update_pointer_state()
            if view_state.active_side is not None:
                self._move_cursor(
                    view_state.draggable_squares[0]
                    if view_state.draggable_squares
                    else view_state.position.players[view_state.active_side]
                )
        self.flush_paint_events()
        for square_button in self.square_buttons:
            square_button.setAccessibleName(_describe_square(view_state, square_button.square))
        if view_state.hint and not (previous_state and previous_state.hint == view_state.hint):
            announce(self, _describe_hint(view_state.hint))

    def focus_cursor_square(self) -> None:
        self.square_buttons[self.keyboard_square].setFocus()

    def cancel_drag(self) -> bool:
        """Return the dragged piece to its square. Return False if no drag was in progress."""
        if not self._is_dragging:
            return False
        self._hovered_square = None
        self._end_drag()
        self._update_pointer_state()
        return True

    def on_focus_changed(self, by_keyboard: bool) -> None:
        self._is_using_keyboard |= by_keyboard
        self._update_pointer_state()

    def handle_square_key(self, event: QKeyEvent) -> bool:
        """Consume `event` if it is part of a square name, and return whether it was."""
        letter = keys.get_command_character(event)
        if not letter:
            return False  # e.g. Shift, which some layouts need for digits
        name, self._typed_file = self._typed_file + letter, letter if letter in FILES else ""
        if name in SQUARE_BY_NAME:
            self.square_selected.emit(SQUARE_BY_NAME[name])
        return name in SQUARE_BY_NAME or bool(self._typed_file)

    def fit_scene(self) -> None:
        super().fit_scene()
        for square_button in self.square_buttons:
            square_button.setGeometry(self.mapFromScene(geometry.get_square_rect(square_button.square)).boundingRect())

    def keyPressEvent(self, event: QKeyEvent) -> None:
        """Move the cursor or select its square.

        At the edge, an arrow key follows a legal wrapping walk, or else moves the focus unless it is held.
        """
        if event.key() in _ARROW_KEYS:
            file_delta, rank_delta = _ARROW_KEYS[event.key()]
            file, rank = get_file(self.keyboard_square) + file_delta, get_rank(self.keyboard_square) + rank_delta
            self._is_using_keyboard, self._hovered_square = True, None
            if 0 <= file < len(FILES) and 0 <= rank < len(RANKS):
                self._move_cursor(get_square(file, rank))
            elif (target := self._find_wrap_target((file_delta, rank_delta))) is not None:
                self._move_cursor(target)
            else:
                self._update_pointer_state()
                event.setAccepted(event.isAutoRepeat())
        elif event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter, Qt.Key.Key_Space):
            self.on_focus_changed(by_keyboard=True)
            self.square_selected.emit(self.keyboard_square)
        else:
            event.ignore()

    def mousePressEvent(self, event: QMouseEvent) -> None:
        debounce_exemptions.mark_area_consumed(self.viewport(), QRect())
        point = self.mapToScene(event.position().toPoint())
        square, view_state = self._get_pointed_square(point), self.board_scene.view_state
        if event.button() != Qt.MouseButton.LeftButton or square is None or not view_state:
            return
        self.board_scene.finish_move()
        self._is_using_keyboard = False
        self.focus_cursor_square()
        self._update_pointer_state()
        self._end_drag()
        # A press on the player's own piece starts a drag and does not select the square.
        if not (view_state.exit_arrows and square in view_state.draggable_squares):
            self.square_selected.emit(square)
        new_state = self.board_scene.view_state
        if new_state and new_state.position != view_state.position:
            debounce_exemptions.mark_area_consumed(self.viewport(), self.square_buttons[square].geometry())
        elif new_state and square in new_state.draggable_squares:
            self._drag_start = (square, point)

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        self.mousePressEvent(event)

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        point = self.mapToScene(event.position().toPoint())
        if self._drag_start:
            self._is_dragging |= (point - self._drag_start[1]).manhattanLength() > _DRAG_THRESHOLD
            if self._is_dragging:
                self.board_scene.pieces.drag(self._drag_start[0], point)
                self._hovered_square = self._get_drop_square(self._drag_start[0], point)
                self._update_pointer_state()
        elif view_state := self.board_scene.view_state:
            square = self._get_pointed_square(point)
            arrows = (
                []
                if square is None
                else [(square, square_arrow) for square_arrow in view_state.position.rules.layout.arrows[square]]
            )
            arrows_under_mouse = (
                square_arrow
                for square_arrow in arrows
                if geometry.get_centered_rect(
                    geometry.get_arrow_position(square_arrow[0], square_arrow[1].direction), 34
                ).contains(point)
            )
            self._hovered_square = square
            self._hovered_arrow = next(
                (square_arrow for square_arrow in arrows_under_mouse if square_arrow[1].wraps), None
            )
            self._update_pointer_state()
            is_clickable = square in view_state.selectable_squares or square in view_state.draggable_squares
            self.viewport().setCursor(Qt.CursorShape.PointingHandCursor if is_clickable else Qt.CursorShape.ArrowCursor)

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        if self._drag_start and self._is_dragging and event.button() == Qt.MouseButton.LeftButton:
            square = self._get_drop_square(self._drag_start[0], self.mapToScene(event.position().toPoint()))
            if square is not None and square != self._drag_start[0]:
                self.square_selected.emit(square)
        self._end_drag()

    def wheelEvent(self, event: QWheelEvent) -> None:
        event.ignore()

    def leaveEvent(self, event: QEvent) -> None:
        self._hovered_arrow = self._hovered_square = None
        self._update_pointer_state()

    def _find_wrap_target(self, offset: tuple[int, int]) -> Square | None:
        """Return the target of the legal wrapping walk along `offset`, if the cursor is on the mover's square."""
        view_state = self.board_scene.view_state
        if not view_state or self.keyboard_square != view_state.position.players[view_state.position.mover]:
            return None
        return next(
            (arrow.target for arrow in view_state.exit_arrows if arrow.wraps and arrow.direction.value == offset), None
        )

    def _get_pointed_square(self, point: QPointF) -> Square | None:
        """Return the square at `point`, or the target of the wrapping walk whose marker is at `point`."""
        square, view_state = geometry.get_square_at(point), self.board_scene.view_state
        if square is not None or not view_state:
            return square
        origin = view_state.position.players[view_state.position.mover]
        for arrow in view_state.exit_arrows:
            marker_points = geometry.get_wrap_marker_positions(origin, arrow) if arrow.wraps else ()
            if any(geometry.get_centered_rect(center, _WRAP_MARKER_SIZE).contains(point) for center in marker_points):
                return arrow.target
        return None

    def _get_drop_square(self, start: Square, point: QPointF) -> Square | None:
        """Return the square at `point`, or the target of the wrapping arrow that leads from `start` to `point`."""
        for arrow in self.board_scene.view_state.exit_arrows if self.board_scene.view_state else ():
            wrap_rect = geometry.get_square_rect(start).translated(
                geometry.get_direction_vector(arrow.direction) * geometry.SQUARE_SIZE
            )
            if arrow.wraps and wrap_rect.contains(point):
                return arrow.target
        return geometry.get_square_at(point)

    def _end_drag(self) -> None:
        self._drag_start, self._is_dragging = None, False
        self.board_scene.pieces.end_drag()

    def _move_cursor(self, square: Square) -> None:
        """Move the keyboard cursor to `square`, whose button becomes the board's only tab stop."""
        old_button, self.keyboard_square = self.square_buttons[self.keyboard_square], square
        had_focus = self.window().focusWidget() is old_button
        old_button.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.square_buttons[square].setFocusPolicy(Qt.FocusPolicy.TabFocus)
        if had_focus:
            self.focus_cursor_square()
        self._update_pointer_state()

    def _update_pointer_state(self) -> None:
        square = self._hovered_square
        if square is None and self._is_using_keyboard and self.square_buttons[self.keyboard_square].hasFocus():
            square = self.keyboard_square
        self.board_scene.set_pointer_state(self._hovered_arrow, square)

    def _on_square_button_clicked(self) -> None:
        square_button = self.sender()
        assert isinstance(square_button, _SquareButton)
        self.square_selected.emit(square_button.square)


def _describe_square(view_state: BoardViewState, square: Square) -> str:
    """Return the accessible name of `square`."""
    position = view_state.position
    parts = [SQUARE_NAMES[square]]
    parts += [view_state.names[side] for side in Side if position.players[side] == square]
    if square in position.ghosts:
        parts.append(
            translate("Spoken", "closest ghost")
            if square in view_state.closest_ghosts
            else translate("Spoken", "ghost")
        )
    if position.has_candy(square):
        parts.append(translate("Spoken", "candy"))
    if square in view_state.last_candy_squares:
        parts.append(
            #: For screen readers, of a last candy: eating it wins.
            translate("Spoken", "wins the game")
            if view_state.is_winning_candy(square)
            #: For screen readers, of a last candy: eating it loses.
            else translate("Spoken", "loses the game")
        )
    if (annotation := view_state.annotation) and square in (
        *annotation.blocked,
        *annotation.unblocked,
        *annotation.candy,
    ):
        #: Of a square that the coach's sentence is about.
        parts.append(translate("Spoken", "marked"))
    if square in view_state.selectable_squares:
        parts.append(translate("Spoken", "can be chosen"))
    if ghost_square_names := [SQUARE_NAMES[route[-1]] for route in view_state.preview_routes if route[0] == square]:
        parts.append(translate("Spoken", "wakes the ghost on {squares}").format(squares=" ".join(ghost_square_names)))
    targets = " ".join(SQUARE_NAMES[arrow.target] for arrow in position.rules.layout.arrows[square])
    return ", ".join([*parts, translate("Spoken", "arrows to {squares}").format(squares=targets)])


def _describe_hint(hint: Move) -> str:
    """Return the screen reader text for the hint's last arrow. The coach's own text names no squares."""
    if hint.ghost:
        start, end = (SQUARE_NAMES[square] for square in hint.ghost)
        return translate("Hint", "Send the ghost from {start} to {end}.").format(start=start, end=end)
    if hint.placed is not None:
        return translate("Hint", "Place the ghost on {square}.").format(square=SQUARE_NAMES[hint.placed])
    assert hint.walk
    return translate("Hint", "Walk to {square}.").format(square=SQUARE_NAMES[hint.walk[1]])
