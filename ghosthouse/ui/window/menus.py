"""The menu bar, which combines the window's actions with those of the current page."""

import sys
from collections.abc import Callable
from typing import NamedTuple

from PySide6.QtCore import QPoint, Qt
from PySide6.QtGui import QAction, QKeySequence
from PySide6.QtWidgets import QMainWindow, QMenu

from ...storage.settings import TEXT_SIZES
from ..shared import dialogs, panel
from ..shared.app_context import AppContext, Page
from ..shared.tasks import TaskOwner
from ..shared.text import translate
from ..shared.widgets import create_action

Key = QKeySequence.StandardKey
Role = QAction.MenuRole


class MenuCallbacks(NamedTuple):
    """The window's commands that every page offers."""

    show_recent_games: Callable[[], None]
    show_tutorial: Callable[[], None]
    back_up: Callable[[], None]
    restore: Callable[[], None]


def _create_separator(page: Page) -> QAction:
    separator = QAction(page)
    separator.setSeparator(True)
    return separator


class MenuBarController:
    """Populates the menu bar. The menus and the Settings, Quit and About actions persist; the page owns the other
    actions.

    macOS moves those three actions to the application menu, and hides them permanently if they are destroyed.
    """

    def __init__(self, window: QMainWindow, context: AppContext, tasks: TaskOwner, callbacks: MenuCallbacks) -> None:
        self._window, self._context, self._tasks, self._callbacks = window, context, tasks, callbacks
        self._menus = [window.menuBar().addMenu("") for _ in range(4)]
        self._settings_action = create_action(window, "", self._open_settings, "Ctrl+,", role=Role.PreferencesRole)
        self._quit_action = create_action(window, "", window.close, "Ctrl+Q", role=Role.QuitRole)
        self._about_action = create_action(window, "", self._open_about, role=Role.AboutRole)
        self._text_size_actions = [
            create_action(window, "", lambda: self._step_text_size(1), Key.ZoomIn, "Ctrl+="),
            create_action(window, "", lambda: self._step_text_size(-1), Key.ZoomOut),
            create_action(window, "", lambda: context.change_settings(text_size=TEXT_SIZES[0]), "Ctrl+0"),
        ]
        for action in self._text_size_actions:
            action.setProperty(panel.AVAILABLE_IN_PANELS_PROPERTY, True)

    def show_popup(self) -> None:
        """Show all menus in one popup, so that arrow keys work while the menu bar is hidden or native."""
        popup = QMenu(self._window)
        popup.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        popup.addActions([menu.menuAction() for menu in self._menus])
        popup.popup(self._window.mapToGlobal(QPoint(self._window.width() * self._window.isRightToLeft(), 0)))
        popup.setActiveAction(None)  # type: ignore[arg-type]

    def populate_menus(self, page: Page) -> None:
        self._settings_action.setText(translate("Menus", "Settings…"))
        self._quit_action.setText(translate("Menus", "Quit"))
        self._about_action.setText(translate("Menus", "About Ghosthouse"))
        text_size_labels = (
            translate("Menus", "Bigger text"),
            translate("Menus", "Smaller text"),
            translate("Menus", "Normal text size"),
        )
        for action, label in zip(self._text_size_actions, text_size_labels, strict=True):
            action.setText(label)
        page.settings_requested.connect(self._open_settings)
        persistent_actions = (self._settings_action, self._quit_action, self._about_action)
        for menu, (title, entries) in zip(self._menus, self._create_entries(page).items(), strict=True):
            menu.setTitle(title)
            for old_action in menu.actions():
                if old_action not in persistent_actions:
                    menu.removeAction(old_action)
            retained_actions, next_action = menu.actions(), None
            for entry in reversed([item or _create_separator(page) for item in entries]):
                if entry not in retained_actions:
                    menu.insertAction(next_action, entry)  # type: ignore[arg-type]
                next_action = entry

    def _create_entries(self, page: Page) -> dict[str, list[QAction | None]]:
        context = self._context
        mute_key = "Ctrl+Shift+M" if sys.platform == "darwin" else "Ctrl+M"  # On macOS, ⌘M minimizes.
        return {
            translate("Menus", "&File"): [
                create_action(
                    page, translate("Menus", "Open…"), lambda: self._tasks.start(self._open_file()), Key.Open
                ),
                create_action(page, translate("Menus", "Recent games…"), self._callbacks.show_recent_games, "Ctrl+E"),
                *page.get_file_actions(),
                None,
                create_action(page, translate("Menus", "Back up…"), self._callbacks.back_up),
                #: Bring people and games back from a backup.
                create_action(page, translate("Menus", "Restore…"), self._callbacks.restore),
                None,
                self._settings_action,
                None,
                self._quit_action,
            ],
            translate("Menus", "&Game"): [
                *page.get_game_actions(),
                None,
                create_action(page, translate("Window", "Home"), context.home_requested.emit, "Alt+Home"),
            ],
            translate("Menus", "&View"): [
                create_action(
                    page, translate("Window", "Full screen"), context.full_screen_requested.emit, Key.FullScreen
                ),
                *self._text_size_actions,
                create_action(page, translate("Menus", "Sound on or off"), self._toggle_mute, mute_key),
                create_action(page, translate("Narrator", "Say it again"), context.narrator.repeat_line, "Ctrl+G"),
                *self._create_macos_entries(page),
            ],
            translate("Menus", "&Help"): [
                *page.get_help_actions(),
                create_action(page, translate("Menus", "Learn The Closest Ghost"), self._callbacks.show_tutorial),
                create_action(
                    page, translate("Menus", "Keyboard shortcuts"), lambda: self._open_shortcuts(page), "Ctrl+K"
                ),
                None,
                self._about_action,
            ],
        }

    def _create_macos_entries(self, page: Page) -> list[QAction]:
        """Return a Minimize action on macOS, where Qt provides no Window menu to handle ⌘M. Elsewhere return []."""
        if sys.platform != "darwin":
            return []
        return [create_action(page, translate("Menus", "Minimise"), self._window.showMinimized, "Ctrl+M")]

    async def _open_file(self) -> None:
        name_filter = (
            translate("Menus", "Games and houses") + " (*.ghost *.toml);;" + translate("Common", "All files") + " (*)"
        )
        if path := await dialogs.choose_file(self._window, translate("Menus", "Open a game or a house"), name_filter):
            self._context.open_requested.emit(path)

    def _open_settings(self) -> None:
        from .settings_dialog import SettingsDialog

        self._tasks.start(dialogs.run_dialog(SettingsDialog(self._window, self._context)))

    def _open_shortcuts(self, page: Page) -> None:
        from .shortcuts_dialog import ShortcutsDialog

        self._tasks.start(dialogs.run_dialog(ShortcutsDialog(self._window, page.get_extra_shortcuts())))

    def _open_about(self) -> None:
        from .about import AboutDialog

        self._tasks.start(dialogs.run_dialog(AboutDialog(self._window)))

    def _step_text_size(self, step: int) -> None:
        current_size = self._context.settings.text_size
        sizes = [size for size in TEXT_SIZES[::step] if (size - current_size) * step > 0]
        self._context.change_settings(text_size=sizes[0] if sizes else current_size)

    def _toggle_mute(self) -> None:
        self._context.change_settings(muted=not self._context.settings.muted)
