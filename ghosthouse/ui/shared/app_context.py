"""The application-wide services available to the games, and the base class of their pages."""

from collections.abc import Callable
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING, Any, NamedTuple

from msgspec.structs import replace
from PySide6.QtCore import QObject, Signal
from PySide6.QtGui import QAction, QPainter, QPaintEvent
from PySide6.QtWidgets import QWidget

from ...games.messages import TranslatableMessage
from ...storage import settings
from ...storage.saver import Saver
from ...storage.store import Store
from .audio.narrator import Narrator
from .audio.sound import SoundPlayer
from .focus import controls
from .wallpaper import draw_wallpaper

if TYPE_CHECKING:
    from ...storage.family import FamilyStore
    from ...storage.saved_data import SavedData


class AppContext(QObject):
    """Holds the services that outlive pages, and the signals by which a page sends requests to the window."""

    settings_changed = Signal()
    family_changed = Signal()
    notices_changed = Signal()
    home_requested = Signal()
    languages_requested = Signal()
    full_screen_requested = Signal()  # requests a toggle
    open_requested = Signal(object)  # argument: Path

    def __init__(self, data_directory: Path) -> None:
        super().__init__()
        self.notices: list[TranslatableMessage] = []
        self.store = Store(data_directory, self.notify)
        self.saver = Saver(self.store)
        self.sounds = SoundPlayer()
        self.narrator = Narrator(self.sounds)
        self.settings = settings.Settings()
        self._settings_save_handle = self.saver.register(settings.FILE_NAME, lambda: self.settings.serialize())
        self.family_changed.connect(self._sync_narrator)

    @cached_property
    def saved_data(self) -> "SavedData":
        """The data directory's `SavedData`.

        Opened at first use, so that a second launch, which only forwards its request, does not touch it.
        """
        from ...storage.saved_data import SavedData

        saved_data = SavedData(self.store, self.saver)
        saved_data.family.changed.connect(self.family_changed)
        return saved_data

    @property
    def family(self) -> "FamilyStore":
        return self.saved_data.family

    def set_read_aloud(self, is_enabled: bool) -> None:
        """Change the setting of the active person or, if there is none, the default."""
        if self.family.get_person(self.family.active_person_id):
            self.family.set_read_aloud(self.family.active_person_id, is_enabled)
        else:
            self.change_settings(read_aloud=is_enabled)

    def load_settings(self) -> None:
        self._apply_settings(self.store.load(settings.FILE_NAME, settings.Settings.parse) or settings.Settings())

    def change_settings(self, **changes: Any) -> None:
        new_settings = replace(self.settings, **changes)
        if new_settings != self.settings:
            self._apply_settings(new_settings)
            self._settings_save_handle.save_now()

    def notify(self, message: TranslatableMessage) -> None:
        """Show `message` as a non-modal notice above the page until it is dismissed."""
        if message not in self.notices:
            self.notices.append(message)
            self.notices_changed.emit()

    def remove_notices(self, *messages: TranslatableMessage) -> None:
        """Remove `messages` from the displayed notices."""
        self.notices[:] = [notice for notice in self.notices if notice not in messages]
        self.notices_changed.emit()

    def _apply_settings(self, new_settings: settings.Settings) -> None:
        self.settings = new_settings
        self.sounds.volume = new_settings.volume / 100 if new_settings.effects and not new_settings.muted else 0.0
        self._sync_narrator()
        self.settings_changed.emit()

    def _sync_narrator(self) -> None:
        read_aloud = self.family.get_read_aloud(self.family.active_person_id)
        self.narrator.apply_settings(
            self.settings if read_aloud is None else replace(self.settings, read_aloud=read_aloud)
        )


class NavigationCallbacks(NamedTuple):
    """Navigation targets of the home and profile pages. A game is imported only when one of its callbacks is called."""

    progress: Callable[[], None]
    new_game: Callable[[tuple[str, str] | None], None]  # The Closest Ghost; optional pair of person ids
    tutorial: Callable[[], None]
    campaign: Callable[[], None]
    boo_who: Callable[[], None]
    lesson: Callable[[], None]
    solo_hunt: Callable[[], None]
    timer: Callable[[], None]


class Page(QWidget):
    """Base class of the window's central widget. Its `windowTitle` becomes the window's title.

    A page must not own persistent state: it is destroyed on navigation and when the language, the theme or the
    `theme.Metrics` change.
    """

    settings_requested = Signal()

    def take_focus(self) -> None:
        """Set the initial focus. Called after the page is added to the window, because Qt discards focus set
        earlier.
        """
        controls.focus_default(self)

    def get_file_actions(self) -> list[QAction]:
        return []

    def get_game_actions(self) -> list[QAction | None]:
        """Return the actions of the Game menu, with None for a separator."""
        return []

    def get_help_actions(self) -> list[QAction]:
        return []

    def get_extra_shortcuts(self) -> list[tuple[str, str]]:
        """Return (keys, description) pairs of the shortcuts that are in no menu, for the shortcut list."""
        return []

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            draw_wallpaper(painter, event.rect())
