"""Graphics scene that renders a `BoardViewState`."""

from collections.abc import Callable

from PySide6.QtCore import QObject, Signal
from PySide6.QtWidgets import QGraphicsScene

from ....games.closest_ghost import Move
from ....games.closest_ghost.board import Arrow, Side, Square, get_square_owner
from ...shared.text import translate
from . import drawings, geometry, transition
from .animator import BoardAnimator
from .cached_item import CachedPixmapItem
from .celebration import CelebrationLayer
from .overlays import OverlayLayer
from .pieces import PieceLayer, PieceTiming
from .view_state import BoardViewState, Celebration

_CLOSEST_GHOST_MS = 650  # how long the route to the closest ghost is displayed before that ghost moves
_VICTORY_HOP_COUNTS = {Celebration.LESSON: 1, Celebration.GAME: 3, Celebration.MATCH: 6}


class _ItemFactory:
    """Creates the scene's `CachedPixmapItem` objects and updates their pixel density."""

    def __init__(self, scene: QGraphicsScene) -> None:
        self._scene = scene
        self._items: list[CachedPixmapItem] = []
        self._density = 0.0

    def create_item(self, layer: int, width: float, height: float | None = None) -> CachedPixmapItem:
        item = CachedPixmapItem(layer, width, height)
        item.set_density(self._density)
        self._scene.addItem(item)
        self._items.append(item)
        return item

    def set_density(self, pixels_per_unit: float) -> None:
        if pixels_per_unit != self._density:
            self._density = pixels_per_unit
            for item in self._items:
                item.set_density(pixels_per_unit)


class BoardScene(QGraphicsScene):
    """Plays a turn in three phases: the walk, the route to the closest ghost, and the ghost's step.

    Overlays, faces, name labels and the banner change when the move's animation ends.
    """

    sound_requested = Signal(str)
    move_started = Signal()
    move_finished = Signal()

    def __init__(self, parent: QObject, with_name_labels: bool) -> None:
        super().__init__(geometry.TILES_AND_LABELS_RECT if with_name_labels else geometry.TILES_RECT, parent)
        self.setItemIndexMethod(QGraphicsScene.ItemIndexMethod.NoIndex)
        self.view_state: BoardViewState | None = None
        self.is_moving = False  # True between `move_started` and `move_finished`
        self.animator = BoardAnimator(self)
        self.item_factory = _ItemFactory(self)
        self.pieces = PieceLayer(self.item_factory.create_item, self.animator, with_name_labels)
        self.overlays = OverlayLayer(self, self.item_factory.create_item)
        self.celebration = CelebrationLayer(self.item_factory.create_item, self.animator)
        self._name_labels = {
            side: self.item_factory.create_item(0, geometry.NAME_LABEL_WIDTH, geometry.NAME_LABEL_HEIGHT)
            for side in Side
            if with_name_labels
        }
        self._overlay_state: BoardViewState | None = None  # an intermediate state while `is_moving`
        self._ghost_step: tuple[Square, Square] | None = None  # of the move that is being animated
        self._is_celebration_pending = False
        self._hovered_arrow: tuple[Square, Arrow] | None = None
        self._hovered_square: Square | None = None

    def show_state(self, view_state: BoardViewState, on_pieces_moved: Callable[[], None]) -> None:
        """Display `view_state`. `on_pieces_moved` is called before the slow name labels and banner are rendered."""
        if self.view_state and self.view_state.position != view_state.position:
            self.finish_move()
        previous_state, self.view_state = self.view_state, view_state
        if previous_state and previous_state.position.rules != view_state.position.rules:
            self._hovered_arrow = None
        move = transition.find_displayed_move(previous_state, view_state) if previous_state else None
        # Celebrate only a win that was just played, not one reached through the history or by opening a game.
        if previous_state and previous_state.active_side is not None:
            self._is_celebration_pending = bool(move) or previous_state.position == view_state.position
        if self.is_moving:
            on_pieces_moved()
        elif previous_state and move and self.animator.enabled:
            self._start_move(previous_state, view_state, move)
            on_pieces_moved()
        else:
            sound = self.pieces.show_position(view_state).sound
            self._show_outcome(view_state, sound, on_pieces_moved)

    def finish_move(self) -> None:
        """Skip to the end of the move that is being animated, if any."""
        if self.is_moving:
            self._ghost_step = None  # suppresses its sound
            self.animator.finish_all_tweens()

    def _start_move(self, previous_state: BoardViewState, view_state: BoardViewState, move: Move) -> None:
        ghost_state = transition.create_closest_ghost_state(previous_state, view_state, move)
        timing = self.pieces.show_position(view_state, _CLOSEST_GHOST_MS if ghost_state else 0)
        self.is_moving, self._ghost_step = True, move.ghost
        self._show_overlays(transition.create_walk_state(previous_state, move))
        if ghost_state:
            self._schedule_ghost_phases(ghost_state, timing)
        self.animator.call_later("end", timing.end_ms, self._end_move)
        if timing.sound and not (ghost_state and timing.sound == "ghost"):
            self.sound_requested.emit(timing.sound)
        self.move_started.emit()

    def _schedule_ghost_phases(self, ghost_state: BoardViewState, timing: PieceTiming) -> None:
        def play_ghost_sound() -> None:
            if self._ghost_step:
                self.sound_requested.emit("ghost")

        self.animator.call_later("closest ghost", timing.walk_end_ms, lambda: self._show_overlays(ghost_state))
        self.animator.call_later("ghost step", timing.ghost_start_ms, play_ghost_sound)

    def _end_move(self) -> None:
        assert self.view_state
        self.is_moving, self._ghost_step = False, None
        self.pieces.show_position(self.view_state)  # applies any state that arrived during the move
        self._show_outcome(self.view_state)
        self.move_finished.emit()

    def _show_outcome(
        self, view_state: BoardViewState, sound: str = "", on_pieces_moved: Callable[[], None] | None = None
    ) -> None:
        """Display the faces, overlays, name labels and result of `view_state`, and request `sound`."""
        self.pieces.show_faces(view_state)
        self._show_overlays(view_state)
        if view_state.winner is None:
            self.celebration.show_state(view_state)
        if on_pieces_moved:
            on_pieces_moved()
        self._show_name_labels(view_state)
        if (winner := view_state.winner) is not None and self._name_labels:
            self.celebration.show_state(view_state)
            if self._is_celebration_pending:
                self.pieces.animate_victory(winner, _VICTORY_HOP_COUNTS[view_state.celebration])
                if not view_state.person_lost_to_computer:
                    self.celebration.start_animation(view_state, winner)
                    sound = "win"
        self._is_celebration_pending = False
        if sound:
            self.sound_requested.emit(sound)

    def _show_name_labels(self, view_state: BoardViewState) -> None:
        for side, name_label in self._name_labels.items():
            #: On a name plate: so many candies are left. Keep it very short.
            candy_text = translate(
                "Board", "%n to go", "candy left on a tile", view_state.position.count_remaining_candies(side)
            )
            if is_last_candy := side in map(get_square_owner, view_state.last_candy_squares):
                #: On a name plate: one candy is left. Keep it very short.
                candy_text = translate("Board", "Last one!", "candy left on a tile")
            wins = view_state.score[side] if any(view_state.score) else None
            is_active = side in (view_state.active_side, view_state.winner)
            name_label.set_drawing(
                drawings.draw_name_label, side, view_state.names[side], candy_text, is_last_candy, wins, is_active
            )
            name_label.setPos(geometry.get_name_label_center(side))

    def set_pointer_state(self, hovered_arrow: tuple[Square, Arrow] | None, hovered_square: Square | None) -> None:
        """Set the wrapping arrow under the mouse, and the square under the mouse or the keyboard cursor."""
        if self._overlay_state and (hovered_arrow, hovered_square) != (self._hovered_arrow, self._hovered_square):
            self._hovered_arrow, self._hovered_square = hovered_arrow, hovered_square
            self._show_overlays(self._overlay_state)

    def _show_overlays(self, view_state: BoardViewState) -> None:
        self._overlay_state = view_state
        displayed_state = view_state.with_hovered_square(self._hovered_square)
        # A moving ghost is already registered on its target square.
        origin, target = self._ghost_step or (None, None)
        self.pieces.highlight_ghosts(
            [target if square == origin and target is not None else square for square in displayed_state.closest_ghosts]
        )
        self.overlays.show_state(displayed_state, self._hovered_arrow)
