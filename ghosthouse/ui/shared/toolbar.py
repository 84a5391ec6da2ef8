"""Home, full-screen and mute buttons, which every page provides for use without a keyboard."""

from . import sprites
from .app_context import AppContext
from .focus import controls
from .text import escape_tooltip, translate
from .widgets import Button, create_button


def create_home_button(context: AppContext) -> Button:
    #: The app's first screen, not a house.
    button = create_button(translate("Window", "Home"), context.home_requested.emit, "icon", "home")
    return controls.mark_home_button(button)


def create_full_screen_button(context: AppContext) -> Button:
    return create_button(translate("Window", "Full screen"), context.full_screen_requested.emit, "icon", "fullscreen")


class MuteButton(Button):
    def __init__(self, context: AppContext) -> None:
        super().__init__()
        self._context = context
        self.setProperty("role", "icon")
        self.clicked.connect(self._toggle_mute)
        context.settings_changed.connect(self._refresh)
        self._refresh()

    def _toggle_mute(self) -> None:
        self._context.change_settings(muted=not self._context.settings.muted)

    def _refresh(self) -> None:
        muted = self._context.settings.muted
        name = translate("Window", "Turn sound on") if muted else translate("Window", "Turn sound off")
        self.setIcon(sprites.create_icon("mute" if muted else "sound", before_text=False))
        self.setAccessibleName(name)
        self.setToolTip(escape_tooltip(name))
