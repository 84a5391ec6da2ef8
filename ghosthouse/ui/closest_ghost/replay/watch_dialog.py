"""The Watch panel, which replays a stored game automatically and can be paused and stepped."""

from functools import partial

from PySide6.QtCore import QAbstractAnimation, QTimer
from PySide6.QtGui import QHideEvent, QShowEvent
from PySide6.QtWidgets import QBoxLayout, QDialog, QSizePolicy, QWidget

from ....games.closest_ghost.game import Game
from ...shared import dialogs, sprites, theme
from ...shared.app_context import AppContext
from ...shared.input.debounce_exemptions import mark_repeatable
from ...shared.text import announce, escape_mnemonics, translate
from ...shared.widgets import STRETCH, create_action, create_button, create_column, create_label, create_row
from .. import strings
from ..board.display import BoardDisplay
from ..board.piece_sprite import get_game_pieces
from .states import create_replay_state

_TURN_DELAY_MS = 500  # after a turn's animation
_STILL_TURN_DELAY_MS = 1500  # with reduced motion


class WatchDialog(QDialog):
    """Dialog that replays a stored game, with pause and step controls.

    Playback is suspended while the window is minimized or another dialog covers this one.
    """

    def __init__(self, parent: QWidget, context: AppContext, game: Game) -> None:
        super().__init__(parent.window())
        self.setWindowTitle(strings.get_watch_label())
        self._game, self._people = game, get_game_pieces(context.saved_data, game.setup)
        self._sounds = context.sounds
        self.move_index = 0
        self.is_playing = True
        self._is_on_screen = False
        reduced_motion = context.settings.reduced_motion
        self.turn_timer = QTimer(
            self, singleShot=True, interval=_STILL_TURN_DELAY_MS if reduced_motion else _TURN_DELAY_MS
        )
        self.turn_timer.timeout.connect(self._show_next_turn)
        self.display = BoardDisplay(with_name_labels=True)
        self.display.setAccessibleName(translate("Board", "Board"))
        self.display.board_scene.animator.enabled = not reduced_motion
        self.display.board_scene.sound_requested.connect(self._play_sound)
        self.display.board_scene.move_finished.connect(self._sync_playback)
        self.turn_label = create_label(role="heading", wrap=False)
        self.play_button = create_button("", self.toggle_playback, "primary")
        self.play_button.setMinimumWidth(theme.get_font_pixels(13))  # a new label must not move the step buttons
        self._create_layout()
        create_action(self, "", self.toggle_playback, "P")
        dialogs.open_dialogs.changed.connect(self._sync_playback)
        self._show_turn(0)
        dialogs.fill_window(self)
        self.play_button.setFocus()

    def toggle_playback(self) -> None:
        """Pause or continue. After the last turn, play again from the start."""
        self.is_playing = not self.is_playing
        self._show_turn(0 if self.is_playing and self._is_at_end else self.move_index)

    def step_turn(self, turn_delta: int) -> None:
        self.is_playing = False
        self._show_turn(max(0, min(self.move_index + turn_delta, len(self._game.moves))))

    def showEvent(self, event: QShowEvent) -> None:
        self._is_on_screen = True
        self._sync_playback()
        super().showEvent(event)

    def hideEvent(self, event: QHideEvent) -> None:
        self._is_on_screen = False  # `isVisible` stays True in a minimized window
        self._sync_playback()
        super().hideEvent(event)

    @property
    def _is_at_end(self) -> bool:
        return self.move_index == len(self._game.moves)

    def _create_layout(self) -> None:
        step_buttons = []
        for text, icon, turn_delta, shortcut in (
            (translate("Game", "Previous turn"), "previous-turn", -1, "PgUp"),
            (translate("Game", "Next turn"), "next-turn", 1, "PgDown"),
        ):
            step_buttons.append(create_button(text, partial(self.step_turn, turn_delta), "icon", icon))
            mark_repeatable(step_buttons[-1])
            create_action(self, "", partial(self.step_turn, turn_delta), shortcut)
        playback_row = create_row(step_buttons[0], self.play_button, step_buttons[1])
        if self.isRightToLeft():  # history runs left to right in every language
            playback_row.setDirection(QBoxLayout.Direction.RightToLeft)
        self.turn_label.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)
        close_row = create_row(STRETCH, create_button(translate("Dialogs", "Close"), self.reject))
        footer = create_row(self.turn_label, playback_row, close_row)
        footer.setStretch(0, 1)
        footer.setStretch(2, 1)
        layout = create_column(self.display, footer, margin=12)
        layout.setStretch(0, 1)
        self.setLayout(layout)

    def _play_sound(self, name: str) -> None:
        self._sounds.play(name)

    def _show_next_turn(self) -> None:
        self._show_turn(self.move_index + 1)

    def _show_turn(self, move_index: int) -> None:
        game, is_new_turn = self._game, move_index != self.move_index
        self.move_index = move_index
        self.is_playing &= not self._is_at_end
        self.display.show_state(create_replay_state(game, move_index, self._people))
        self.turn_label.setText(f"{move_index}/{len(game.moves)}")
        if self.is_playing:
            text, icon = translate("Common", "Pause"), "pause"
        elif self._is_at_end:
            #: A button: play back the stored game from its start.
            text, icon = translate("Replay", "Watch again"), "reset"
        else:
            text, icon = translate("Common", "Continue"), "play"
        self.play_button.setText(escape_mnemonics(text))
        self.play_button.setIcon(sprites.create_icon(icon, theme.INK))
        if is_new_turn and move_index:
            mover_name = strings.get_display_names(game.setup)[game.positions[move_index - 1].mover]
            announce(self, strings.describe_move(game.moves[move_index - 1], mover_name))
        self._sync_playback()

    def _sync_playback(self) -> None:
        """Start or stop the turn timer and the board's animation, to match the playback state and the visibility."""
        scene = self.display.board_scene
        is_watched = self._is_on_screen and dialogs.open_dialogs.stack[-1:] == [self]
        if scene.animator.state() == (
            QAbstractAnimation.State.Paused if is_watched else QAbstractAnimation.State.Running
        ):
            scene.animator.setPaused(not is_watched)
        if self.is_playing and is_watched and not scene.is_moving:
            self.turn_timer.start()
        else:
            self.turn_timer.stop()
