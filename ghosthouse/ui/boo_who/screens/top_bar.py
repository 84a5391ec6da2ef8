"""Toolbar at the top of every screen."""

from collections.abc import Sequence
from functools import partial

from PySide6.QtGui import QAction
from PySide6.QtWidgets import QMenu, QWidget

from ...shared import theme
from ...shared.app_context import AppContext
from ...shared.audio.narrator import RepeatSpeechButton
from ...shared.text import escape_tooltip, translate
from ...shared.toolbar import MuteButton, create_full_screen_button, create_home_button
from ...shared.widgets import STRETCH, create_button, create_row
from .. import strings
from ..requests import CommandSender, DialogRequest, NavigationTarget


class TopBar(QWidget):
    def __init__(
        self,
        context: AppContext,
        send_command: CommandSender,
        overflow_actions: Sequence[QAction],
        has_back_button: bool,
    ) -> None:
        """Build the toolbar.

        `overflow_actions` are placed in a popup menu, because the menu bar is hidden in full screen.
        """
        super().__init__()
        self._context = context
        self._left_layout, self._center_layout, self._right_layout = (
            create_row(create_home_button(context), gap=2),
            create_row(),
            create_row(gap=2),
        )
        if has_back_button:
            self._left_layout.addWidget(
                create_button(
                    strings.get_ways_to_play_text(), partial(send_command, NavigationTarget.START), "icon", "back"
                )
            )
        if overflow_actions:
            self._menu = QMenu(self)
            self._menu.addActions(overflow_actions)
            self._overflow_button = create_button(translate("Common", "More"), self._show_menu, "icon", "more")
            self._right_layout.addWidget(self._overflow_button)
        rules_button = create_button(
            strings.get_how_to_play_text(), partial(send_command, DialogRequest.RULES), "icon", "help"
        )
        trailing_items = (self._right_layout, rules_button, MuteButton(context), create_full_screen_button(context))
        self._main_layout = create_row(self._left_layout, STRETCH, self._center_layout, STRETCH, *trailing_items, gap=2)
        self.setLayout(self._main_layout)

    def add_widgets(self, *leading_widgets: QWidget, center_widget: QWidget | None = None) -> "TopBar":
        """Add screen-specific widgets on the left and in the center, and return this bar."""
        for widget in leading_widgets:
            self._left_layout.addWidget(widget)
        if center_widget:
            self._center_layout.addWidget(center_widget)
        return self

    def add_repeat_speech_button(self) -> "TopBar":
        repeat_button = RepeatSpeechButton(self._context.narrator)
        if theme.get_metrics().text_scale > 1:  # With enlarged text, only the icon fits.
            repeat_button.setAccessibleName(repeat_button.text())
            repeat_button.setToolTip(escape_tooltip(repeat_button.text()))
            repeat_button.setText("")
        self._right_layout.insertWidget(0, repeat_button)
        return self

    def add_expanding_widget(self, widget: QWidget) -> None:
        """Add `widget` in the center and give it all the width between the buttons."""
        self._center_layout.addWidget(widget)
        self._main_layout.setStretchFactor(self._center_layout, 100)

    def _show_menu(self) -> None:
        self._menu.popup(self._overflow_button.mapToGlobal(self._overflow_button.rect().bottomLeft()))
