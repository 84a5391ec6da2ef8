"""Main-window page of Boo Who?: the current screen, the menu actions and, with two screens, the secret panel."""

from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtGui import QAction, QKeyEvent, QKeySequence, QResizeEvent
from PySide6.QtWidgets import QBoxLayout, QWidget

from ..shared import theme
from ..shared.app_context import AppContext, Page
from ..shared.text import escape_mnemonics, translate
from ..shared.widgets import create_action, create_column
from . import strings
from .navigator import Navigator
from .notebook.panel import get_notebook_shortcuts
from .requests import Command, DialogRequest, NavigationTarget, UiCommand
from .screen import ScreenHost, destroy_widget
from .screens.top_bar import TopBar


class BooWhoPage(Page):
    def __init__(self, context: AppContext, navigator: Navigator) -> None:
        super().__init__()
        self._context = context
        self._navigator = navigator
        self.secret_panel: QWidget | None = None
        self._is_wide = False
        self.screen_host = ScreenHost()
        self._layout = create_column(self.screen_host, gap=0)
        self._layout.setStretchFactor(self.screen_host, 1)
        self.setLayout(self._layout)
        self._create_actions()
        navigator.screen_changed.connect(self._show_screen)
        navigator.title_changed.connect(self._update_window_title)
        navigator.panel_changed.connect(self._update_secret_panel)
        self.screen_host.rebuild_requested.connect(self._show_screen)
        self._show_screen()

    def _create_actions(self) -> None:
        navigator, standard_key = self._navigator, QKeySequence.StandardKey

        def create_command_action(
            command: Command, text: str, *shortcuts: str | QKeySequence.StandardKey
        ) -> tuple[Command, QAction]:
            return command, create_action(
                self, escape_mnemonics(text), partial(navigator.send_command, command), *shortcuts
            )

        self._file_actions = [
            create_action(
                self,
                escape_mnemonics(text),
                partial(navigator.dialog_runner.run_dialog, handler),
                *filter(None, [shortcut]),
            )
            for text, handler, shortcut in navigator.houses.get_file_actions()
        ]
        # Each action is visible only while the active mode enables its command.
        self._mode_actions = dict(
            [
                create_command_action(UiCommand.UNDO_MARK, translate("Common", "Undo"), standard_key.Undo),
                create_command_action(UiCommand.REDO_MARK, translate("Common", "Redo"), standard_key.Redo),
                create_command_action(DialogRequest.DEAL_AGAIN, translate("BooRound", "Deal again"), "Ctrl+D"),
                create_command_action(DialogRequest.CHANGE_PLAYERS, strings.get_change_players_text()),
                create_command_action(UiCommand.START_BRIEFING, translate("BooRound", "Explain the game")),
                create_command_action(DialogRequest.END_EVENING, strings.get_end_evening_text()),
                create_command_action(DialogRequest.NEW_EVENING, strings.get_new_evening_text(), "Ctrl+N"),
                create_command_action(UiCommand.TOGGLE_TV, strings.get_use_tv_text()),
                create_command_action(UiCommand.SHOW_TV, translate("BooScreens", "Show the hunters’ screen")),
                create_command_action(UiCommand.SWAP_SCREENS, translate("BooScreens", "Swap screens")),
                create_command_action(DialogRequest.SET_TIME, translate("BooTimer", "Set the time"), "Ctrl+T"),
                create_command_action(DialogRequest.RESET_TIMER, translate("BooTimer", "Reset"), "Ctrl+R"),
                create_command_action(UiCommand.CHOOSE_LEVEL, translate("BooAlone", "New hunt")),
            ]
        )
        self._mode_actions[UiCommand.TOGGLE_TV].setCheckable(True)
        _, self._houses_action = create_command_action(DialogRequest.HOUSES, strings.get_houses_text())
        _, self._start_screen_action = create_command_action(NavigationTarget.START, strings.get_ways_to_play_text())
        _, self._rules_action = create_command_action(DialogRequest.RULES, strings.get_how_to_play_text(), "F1")
        _, self._lesson_action = create_command_action(NavigationTarget.LESSON, strings.get_lesson_text())

    def take_focus(self) -> None:
        self.screen_host.restore_focus()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        """Beside a countdown, Escape only leaves full screen: focusing Home would let a stray Enter end the hunt."""
        mode = self._navigator.mode
        if event.key() != Qt.Key.Key_Escape or not (mode and mode.visible_countdown):
            super().keyPressEvent(event)
        elif self.window().isFullScreen():
            self._context.full_screen_requested.emit()

    def get_file_actions(self) -> list[QAction]:
        return self._file_actions

    def get_game_actions(self) -> list[QAction | None]:
        return [*self._mode_actions.values(), None, self._houses_action, self._start_screen_action]

    def get_help_actions(self) -> list[QAction]:
        return [self._rules_action, self._lesson_action]

    def get_extra_shortcuts(self) -> list[tuple[str, str]]:
        return [
            ("P", translate("Common", "Pause or continue")),
            ("+  −", translate("BooKeys", "A minute more or less")),
            ("T", translate("BooKeys", "Say the time (screen reader)")),
            ("Tab  ← ↑ → ↓", translate("BooKeys", "Go to a card")),
            #: "It" is a card, here and in "Star it" (mark it with a star).
            ("X", translate("BooKeys", "Cross it off")),
            ("S", translate("BooKeys", "Star it")),
            ("N", translate("BooHunt", "Next hunter")),
            #: A button: the ghosts look at the secret again. Keep it short.
            ("K", translate("BooHunt", "Peek…")),
            ("D", strings.get_declare_text()),
            *get_notebook_shortcuts(),
        ]

    def _show_screen(self) -> None:
        navigator = self._navigator
        if navigator.current_target is None:
            return
        enabled_commands = navigator.mode.get_enabled_commands() if navigator.mode else set()
        for command, mode_action in self._mode_actions.items():
            mode_action.setVisible(command in enabled_commands)
        self._mode_actions[UiCommand.TOGGLE_TV].setChecked(UiCommand.SHOW_TV in enabled_commands)
        overflow_actions = [*self._mode_actions.values(), self._houses_action] if enabled_commands else []
        screen = navigator.create_screen(
            TopBar(self._context, navigator.send_command, overflow_actions, has_back_button=navigator.mode is not None)
        )
        self._update_secret_panel()
        self.screen_host.show_screen(screen)
        screen.name_changed.connect(self._update_window_title)
        self._update_window_title()

    def _update_secret_panel(self) -> None:
        if self.secret_panel:
            self._layout.removeWidget(self.secret_panel)
            destroy_widget(self.secret_panel)
        mode, is_vertical = self._navigator.mode, self._is_wide
        self.secret_panel = mode.create_secret_panel(is_vertical) if mode else None
        if self.secret_panel:
            direction_enum = QBoxLayout.Direction
            self._layout.setDirection(direction_enum.LeftToRight if is_vertical else direction_enum.TopToBottom)
            self._layout.insertWidget(0, self.secret_panel)
            if is_vertical:
                self.secret_panel.setFixedWidth(max(theme.to_pixels(270), 12 * theme.get_font_pixels()))
            else:
                self.secret_panel.setFixedHeight(max(theme.to_pixels(88), 4 * theme.get_font_pixels()))
            # The layout would show it later, and meanwhile resize and restyle the screen for the whole page.
            self.secret_panel.show()

    def resizeEvent(self, event: QResizeEvent) -> None:
        if self._is_wide != (is_wide := self.width() >= theme.to_pixels(1100)):
            self._is_wide = is_wide
            self._update_secret_panel()

    def _update_window_title(self) -> None:
        mode, screen = self._navigator.mode, self.screen_host.current_screen
        subject = (mode.title if mode else "") or (screen.accessibleName() if screen else "")
        self.setWindowTitle(f"{subject} · {strings.get_game_name()}")
