"""The main window, which shows one page at a time and switches between the home page and the games."""

import asyncio
from collections.abc import Callable
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING

from PySide6.QtCore import QByteArray, QEvent, QSize, Qt, Signal
from PySide6.QtGui import (
    QCloseEvent,
    QDragEnterEvent,
    QDropEvent,
    QGuiApplication,
    QIcon,
    QKeyEvent,
    QResizeEvent,
    QShowEvent,
)
from PySide6.QtWidgets import QLineEdit, QMainWindow, QWidget

from ...games.closest_ghost.record import parse_record
from ...games.messages import InputError, TranslatableMessage
from ...storage import settings
from ...storage.single_instance import LaunchRequest
from ...storage.text_files import is_house_file, read_text
from ..closest_ghost.entry import ClosestGhost
from ..shared import dialogs, sprites, theme
from ..shared.app_context import AppContext, NavigationCallbacks, Page
from ..shared.focus import controls, navigation
from ..shared.overflow_area import OverflowArea
from ..shared.render_budget import RenderBudget
from ..shared.tasks import TaskOwner
from ..shared.text import translate, translate_message
from ..shared.widgets import create_column, flush_layouts, update_layout_spacing
from . import languages
from .menus import MenuBarController, MenuCallbacks

if TYPE_CHECKING:
    from ..boo_who.entry import BooWho
    from .notices import NoticeOverlay

_MIN_SIZE = QSize(800, 500)
_FRAME_SIZE = QSize(0, 32)  # allowance for the title bar


class MainWindow(QMainWindow):
    closed = Signal()

    def __init__(self, context: AppContext) -> None:
        super().__init__()
        self.context = context
        self.tasks = TaskOwner()
        self.page: Page | None = None
        self._active_game: ClosestGhost | BooWho | None = None  # None on the home and progress pages.
        self._is_progress_visible = False  # The progress page replaces the home page.
        self._loaded_games: list[ClosestGhost | BooWho] = []
        self._notices: NoticeOverlay | None = None
        self._page_metrics = theme.get_metrics()  # at the time when the page was built
        self._quit_task: asyncio.Task[object] | None = None
        self._language = context.settings.language
        self._missing_font_notice: TranslatableMessage | None = None
        self._install_language()
        self.setWindowIcon(QIcon(sprites.render_pixmap("icon", QSize(128, 128))))
        self.setMinimumSize(_MIN_SIZE.boundedTo(self.screen().availableSize() - _FRAME_SIZE))
        self.setAcceptDrops(True)
        self._restore_geometry()
        self._apply_theme()
        self._stack = create_column(gap=0)
        central_widget = QWidget()
        central_widget.setLayout(self._stack)
        self.page_area = OverflowArea(central_widget)
        self.setCentralWidget(self.page_area)
        RenderBudget(self)
        self.focus_navigator = navigation.FocusNavigator(self)
        routes = MenuCallbacks(
            lambda: self.closest_ghost.show_recent_games(),
            lambda: self.closest_ghost.show_tutorial(),
            self._start_backup,
            self._start_restore,
        )
        self._menus = MenuBarController(self, context, self.tasks, routes)
        dialogs.set_app_context(context)
        dialogs.open_dialogs.changed.connect(self._update_title)
        dialogs.open_dialogs.changed.connect(self._update_narrator_hold)
        context.settings_changed.connect(self._on_settings_changed)
        context.notices_changed.connect(self._show_notices)
        context.saver.failure_changed.connect(self._show_notices)
        context.home_requested.connect(self.show_home)
        context.full_screen_requested.connect(self.toggle_full_screen)
        context.languages_requested.connect(self._show_language_dialog)
        context.open_requested.connect(self.open_file)
        QGuiApplication.styleHints().colorSchemeChanged.connect(self._on_settings_changed)

    @cached_property
    def closest_ghost(self) -> ClosestGhost:
        game = ClosestGhost(self.context, self)
        game.page_requested.connect(self._enter_closest_ghost)
        self._loaded_games.append(game)
        return game

    @cached_property
    def boo_who(self) -> "BooWho":
        from ..boo_who.entry import BooWho

        game = BooWho(self.context, self)
        self._loaded_games.append(game)
        return game

    def handle_launch_request(self, request: LaunchRequest) -> None:
        """Open the page or file that `request` names, then raise and activate the window."""
        if request.file:
            self.open_file(Path(request.file))
        elif request.game == "closest-ghost":
            self.closest_ghost.show_unfinished_or_new()
        elif request.timer:
            self.show_timer(request.timer)
        elif request.solo:
            self._enter_game(self.boo_who, self.boo_who.show_solo_hunt)
        elif request.game and not (self._active_game and self._active_game is self.boo_who):
            self.show_boo_who()
        if not self.page:
            self.show_home()
        self.setWindowState(self.windowState() & ~Qt.WindowState.WindowMinimized)
        self.show()
        self.raise_()
        self.activateWindow()

    def show_home(self) -> None:
        self._is_progress_visible = False
        self._enter_game(None)

    def show_progress(self) -> None:
        self._is_progress_visible = True
        self._enter_game(None)

    def show_boo_who(self) -> None:
        self._enter_game(self.boo_who, self.boo_who.show_game)

    def show_timer(self, seconds: int | None = None) -> None:
        self._enter_game(self.boo_who, lambda: self.boo_who.show_timer(seconds))

    def open_file(self, path: Path) -> None:
        """Open the game record or house at `path`. An invalid file shows an error dialog and changes no state."""
        try:
            text = read_text(path, self.context.notify)
            if is_house_file(path, text):
                self._enter_game(self.boo_who, lambda: self.boo_who.open_house(path))
            else:
                self.closest_ghost.show_game(parse_record(text))
        except InputError as error:
            message = translate("Window", "“{name}” cannot be opened.").format(name=path.name)
            title = translate("Window", "That file will not open")
            self.tasks.start(dialogs.show_message(self, title, f"{message}\n\n{translate_message(error.message)}"))

    def toggle_full_screen(self) -> None:
        # Toggling only this flag preserves the maximized state.
        self.setWindowState(self.windowState() ^ Qt.WindowState.WindowFullScreen)

    def take_focus(self) -> None:
        """Give the focus to the page. A panel calls this on closing if the previous focus widget is gone."""
        if self.page:
            self.page.take_focus()

    def save_state(self) -> None:
        for game in self._loaded_games:
            game.save()
        self.context.change_settings(geometry=bytes(self.saveGeometry().toBase64().data()).decode())
        self.context.saver.flush()

    def shut_down(self) -> None:
        self.save_state()
        self.tasks.cancel()
        for game in self._loaded_games:
            game.close()
        self.context.saver.flush()
        self.context.sounds.close()
        self.context.narrator.close()
        self.hide()

    def _start_backup(self) -> None:
        from .backup_dialogs import run_backup_dialog

        self.tasks.start(run_backup_dialog(self, self.context, self.save_state))

    def _start_restore(self) -> None:
        from .backup_dialogs import run_restore_dialog

        self.tasks.start(run_restore_dialog(self, self.context, self._unload_games, self.show_home))

    def _unload_games(self) -> None:
        """Save and discard both games, so that they read their files again at the next use."""
        self.show_home()
        self.save_state()
        for game in self._loaded_games:
            game.close()
            game.deleteLater()
        self._loaded_games.clear()
        for name in ("closest_ghost", "boo_who"):
            self.__dict__.pop(name, None)

    def _enter_closest_ghost(self) -> None:
        self._enter_game(self.closest_ghost)

    def _enter_game(self, game: "ClosestGhost | BooWho | None", prepare: Callable[[], None] = lambda: None) -> None:
        if self._active_game is not game:
            self.context.narrator.stop_speech()
            self.context.narrator.set_music_track("")
        prepare()
        previous_game = self._active_game
        if previous_game and previous_game is not game:
            previous_game.leave()
        self._active_game = game
        try:
            self._rebuild_page()
        except Exception:
            self._active_game, self._is_progress_visible = previous_game, False
            if previous_game and previous_game is not game:
                previous_game.resume()
                self._rebuild_page()
            raise

    def _create_page(self) -> Page:
        if self._active_game:
            return self._active_game.create_page()
        if self._is_progress_visible:
            from .family_page import FamilyPage

            return FamilyPage(self.context, self._create_destinations())
        from .home import HomePage

        return HomePage(self.context, self.closest_ghost, self._create_destinations())

    def _rebuild_page(self) -> None:
        """Replace the current page. If creating the new page raises, the old page is shown again."""
        old_page = self.page
        if old_page:
            old_page.hide()
        try:
            self.page = self._create_page()
        except Exception:
            if old_page:
                old_page.show()
                old_page.take_focus()
            raise
        if old_page:
            old_page.windowTitleChanged.disconnect(self._update_title)
            self._stack.removeWidget(old_page)
            old_page.deleteLater()
        self.page.windowTitleChanged.connect(self._update_title)
        self._stack.addWidget(self.page, 1)
        self.page.show()
        self.page_area.fit_content()
        self.page.take_focus()
        self._page_metrics = theme.get_metrics()
        self._update_title()
        self._menus.populate_menus(self.page)
        self._show_notices()

    def _create_destinations(self) -> NavigationCallbacks:
        closest_ghost = self.closest_ghost
        return NavigationCallbacks(
            progress=self.show_progress,
            new_game=closest_ghost.show_new_game,
            tutorial=closest_ghost.show_tutorial,
            campaign=closest_ghost.show_campaign,
            boo_who=self.show_boo_who,
            lesson=lambda: self._enter_game(self.boo_who, self.boo_who.show_lesson),
            solo_hunt=lambda: self._enter_game(self.boo_who, self.boo_who.show_solo_hunt),
            timer=self.show_timer,
        )

    def _update_narrator_hold(self) -> None:
        """Hold the narrator while the window is minimized or a dialog interrupts the step."""
        self.context.narrator.set_held(self, self.isMinimized() or dialogs.open_dialogs.is_interrupting())

    def _update_title(self) -> None:
        titled_widget = dialogs.open_dialogs.get_topmost_dialog() or self.page
        title = titled_widget.windowTitle() if titled_widget else ""
        # Qt treats "[*]" as the modified-marker placeholder. Doubling it escapes it.
        self.setWindowTitle(f"{title.replace('[*]', '[*][*]')} — Ghosthouse" if title else "Ghosthouse")

    def _show_notices(self) -> None:
        if (self.context.notices or self.context.saver.failure) and not self._notices:
            from .notices import NoticeOverlay

            self._notices = NoticeOverlay(self, self.context)
        if self._notices:
            self._notices.refresh()

    def _restore_geometry(self) -> None:
        """Restore the saved geometry, or use a default size. Qt repositions a window whose screen was disconnected."""
        if not self.restoreGeometry(QByteArray.fromBase64(self.context.settings.geometry.encode(errors="replace"))):
            available_size = self.screen().availableSize()
            self.resize(QSize(1280, 720).expandedTo(available_size * 0.66).boundedTo(available_size - _FRAME_SIZE))

    def _install_language(self) -> None:
        if self._missing_font_notice:
            self.context.remove_notices(self._missing_font_notice)
        self._missing_font_notice = languages.install_language(self._language)
        if self._missing_font_notice:
            self.context.notify(self._missing_font_notice)

    def _show_language_dialog(self) -> None:
        from .language_dialog import LanguageDialog

        self.tasks.start(dialogs.run_dialog(LanguageDialog(self, self.context)))

    def _apply_theme(self) -> None:
        text_scale = self.context.settings.text_size / 100
        metrics = theme.compute_metrics(self.width(), self.height(), text_scale, self.isFullScreen())
        theme.apply_theme(theme.resolve_colors(self.context.settings.theme), metrics)

    def _update_metrics(self) -> None:
        """Rebuild the page if its metrics are outdated, and carry over its focus and its typed text."""
        self._apply_theme()
        if not self.page or self._page_metrics == theme.get_metrics():
            return
        old_controls, focus_widget = controls.list_controls(self.page), self.focusWidget()
        self._rebuild_page()
        update_layout_spacing(self)
        new_controls = controls.list_controls(self.page)
        if list(map(type, old_controls)) != list(map(type, new_controls)):
            return
        for old_control, new_control in zip(old_controls, new_controls, strict=True):
            if isinstance(new_control, QLineEdit) and new_control.text() != (text := old_control.property("text")):
                new_control.selectAll()
                new_control.insert(text)  # unlike setText, this emits textEdited
            if old_control is focus_widget:
                new_control.setFocus()

    def _on_settings_changed(self) -> None:
        current_settings = self.context.settings
        if (current_settings.language, theme.resolve_colors(current_settings.theme)) != (
            self._language,
            theme.get_colors(),
        ):
            self._language = current_settings.language
            self._install_language()
            self._apply_theme()
            self._rebuild_page()
        elif current_settings.text_size / 100 != theme.get_metrics().text_scale:
            self._update_metrics()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._update_metrics()
        super().resizeEvent(event)

    def showEvent(self, event: QShowEvent) -> None:
        # On Windows the first paint precedes the posted events, and would show a page before its final layout.
        flush_layouts()
        super().showEvent(event)

    def changeEvent(self, event: QEvent) -> None:
        if event.type() == QEvent.Type.WindowStateChange:
            self.menuBar().setVisible(not self.isFullScreen())
            self._update_narrator_hold()
            self._update_metrics()
        super().changeEvent(event)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if top_dialog := dialogs.open_dialogs.get_topmost_dialog():  # the focus is on a notice above the panel
            navigation.handle_key(top_dialog, event)
        elif self.page and event.key() == Qt.Key.Key_Escape:
            if not navigation.focus_page_buttons(self.page) and self.isFullScreen():
                self.toggle_full_screen()
        elif self.page:
            is_handled = navigation.handle_key(self.page, event)
            if not is_handled and event.key() == Qt.Key.Key_Up and not event.isAutoRepeat():
                self._menus.show_popup()

    def dragEnterEvent(self, event: QDragEnterEvent) -> None:
        if not dialogs.open_dialogs.get_topmost_dialog() and any(url.isLocalFile() for url in event.mimeData().urls()):
            event.acceptProposedAction()

    def dropEvent(self, event: QDropEvent) -> None:
        event.acceptProposedAction()
        self.open_file(Path(next(url.toLocalFile() for url in event.mimeData().urls() if url.isLocalFile())))

    def closeEvent(self, event: QCloseEvent) -> None:
        self.save_state()
        # Unsaved settings alone do not need a confirmation.
        if self.context.saver.has_pending_commit or self.context.saver.pending_file_names - {settings.FILE_NAME}:
            event.ignore()
            if not self._quit_task or self._quit_task.done():
                self._quit_task = self.tasks.start(self._confirm_quit())
        else:
            self.closed.emit()

    async def _confirm_quit(self) -> None:
        from .recovery_dialogs import confirm_quit

        if await confirm_quit(self, self.context):
            self.closed.emit()
