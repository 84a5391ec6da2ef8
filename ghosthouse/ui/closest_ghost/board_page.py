"""Base class of the pages that have a prompt bar above a board view, and a sidebar."""

import math
from collections.abc import Callable
from functools import cached_property, partial

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeyEvent, QResizeEvent
from PySide6.QtWidgets import QBoxLayout, QWidget

from ..shared import theme
from ..shared.app_context import AppContext, Page
from ..shared.audio.narrator import RepeatSpeechButton
from ..shared.text import translate
from ..shared.toolbar import MuteButton, create_full_screen_button, create_home_button
from ..shared.widgets import create_button, create_column, create_row
from .board.view import BoardView
from .prompt_bar import PromptBar

_BOARD_STRETCH = 100  # in portrait, the sidebar grows only after the board has reached its maximum height
_MARGIN = 10
_SIDEBAR_WIDTH_EM = 15


class BoardPage(Page):
    def __init__(self, context: AppContext) -> None:
        super().__init__()
        self.context = context
        self.view = BoardView()
        self.prompt_bar = PromptBar(context.settings.reduced_motion, self.view.get_piece_sprite)
        self._sidebar = QWidget()
        self._last_spoken_lines: tuple[str, ...] = ()
        self._deferred_calls: dict[str, Callable[[], None]] = {}
        self.view.board_scene.sound_requested.connect(self.play_sound)
        self.view.board_scene.move_started.connect(self.prompt_bar.defer_text)
        self.view.board_scene.move_finished.connect(self._on_move_finished)
        context.settings_changed.connect(self._on_settings_changed)
        self._on_settings_changed()

    def build_layout(self, sidebar_layout: QBoxLayout, *tool_buttons: QWidget, footer: QWidget | None = None) -> None:
        settings_button = create_button(
            translate("Settings", "Settings"), self.settings_requested.emit, "icon", "settings"
        )
        toolbar = create_row(
            create_home_button(self.context),
            *tool_buttons,
            MuteButton(self.context),
            create_full_screen_button(self.context),
            settings_button,
            gap=0,
        )
        sidebar_layout.insertLayout(0, toolbar)
        self._sidebar.setLayout(sidebar_layout)
        main_column = create_column(self.view, *filter(None, [footer]), gap=2)
        main_column.setStretch(0, 1)
        layout = create_row(main_column, gap=10, margin=_MARGIN)
        layout.setStretch(0, _BOARD_STRETCH)
        self.setLayout(layout)
        # Tab order follows insertion order: board, prompt buttons, sidebar.
        main_column.insertWidget(0, self.prompt_bar)
        layout.addWidget(self._sidebar, stretch=int(theme.is_portrait()))
        if theme.is_portrait():
            layout.setDirection(QBoxLayout.Direction.TopToBottom)
        self._sidebar.setMinimumWidth(theme.get_font_pixels() * _SIDEBAR_WIDTH_EM)

    def take_focus(self) -> None:
        self.view.focus_cursor_square()

    def play_sound(self, name: str) -> None:
        self.context.sounds.play(name)

    def call_after_move(self, key: str, callback: Callable[[], None]) -> None:
        """Call `callback` when the board has finished animating a move, or immediately if it is idle.

        It replaces a waiting callback with the same `key`.
        """
        if self.view.board_scene.is_moving:
            self._deferred_calls[key] = callback
        else:
            callback()

    def speak_lines(self, *lines: str, always: bool = False) -> None:
        """Speak the non-empty `lines` after the move, unless they equal those of the previous call.

        With no such lines, stop speech.
        """
        self.call_after_move("speech", partial(self._speak_changed_lines, tuple(filter(None, lines)), always))

    def _on_move_finished(self) -> None:
        self.prompt_bar.flush_text()
        while self._deferred_calls:
            self._deferred_calls.pop(next(iter(self._deferred_calls)))()

    def _speak_changed_lines(self, lines: tuple[str, ...], always: bool) -> None:
        if lines != self._last_spoken_lines:
            self._last_spoken_lines = lines
            if lines:
                self.context.narrator.read_aloud(*lines, always=always)
            else:
                self.context.narrator.stop_speech()

    @cached_property
    def repeat_speech_button(self) -> RepeatSpeechButton:
        """Button that repeats the last spoken line, for a subclass's sidebar. Visible while Read aloud is enabled."""
        return RepeatSpeechButton(self.context.narrator, read_aloud=True)

    def handle_escape(self) -> bool:
        """Handle the Escape key. Return False to propagate the event to the window."""
        raise NotImplementedError

    def get_extra_shortcuts(self) -> list[tuple[str, str]]:
        return [
            ("a1 … f3", translate("Keys", "Choose a square by name")),
            (translate("Keys", "Arrow keys"), translate("Keys", "Move around the board")),
            #: The key, as it is labelled on your keyboard.
            (translate("Keys", "Enter"), translate("Keys", "Choose the marked square")),
            (translate("Keys", "Esc"), translate("Keys", "Undo the walk")),
        ]

    def keyPressEvent(self, event: QKeyEvent) -> None:
        escape_handled = event.key() == Qt.Key.Key_Escape and (self.view.cancel_drag() or self.handle_escape())
        if not (self.view.handle_square_key(event) or escape_handled):
            super().keyPressEvent(event)

    def resizeEvent(self, event: QResizeEvent) -> None:
        if theme.is_portrait():  # the board fills the width, and the sidebar gets the remaining height
            scene_rect, width = self.view.sceneRect(), self.width() - 2 * theme.to_pixels(_MARGIN)
            self.view.setMaximumHeight(math.ceil(width * scene_rect.height() / scene_rect.width()) + 2)
        super().resizeEvent(event)

    def _on_settings_changed(self) -> None:
        self.view.board_scene.animator.enabled = not self.context.settings.reduced_motion
