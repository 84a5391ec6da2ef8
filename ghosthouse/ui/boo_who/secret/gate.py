"""Access control for a round's secrets: the checks before they are uncovered, and the events that cover them."""

from collections.abc import Callable
from random import Random

from PySide6.QtCore import QObject, QPoint, Signal
from PySide6.QtGui import QAccessible, QCursor
from PySide6.QtWidgets import QDialog, QLayout, QWidget

from ....games.boo_who.evening import Evening
from ....games.boo_who.round import Round
from ....games.boo_who.view import Step
from ....games.messages import TranslatableMessage
from ...shared import dialogs, macos
from ...shared.app_context import AppContext
from ...shared.text import translate
from ...shared.widgets import create_button, create_column, create_label
from ..events import PublicEvent
from ..host_script import HostScript
from ..requests import CommandSender
from ..tv.displays import DisplayLayout, DisplayWatcher, get_display_layout, is_on_other_display, is_wayland
from .deal_dialog import DealDialog
from .dialog import SecretDialog
from .peek import PeekDialog

_DISPLAYS_CHANGED_NOTICE = TranslatableMessage("BooScreens", "The screens changed, so the secrets were covered.")
_WINDOW_ON_TV_NOTICE = TranslatableMessage("BooScreens", "The TV might have shown the secrets, so they were covered.")
_NO_SCREEN_READER_RESULT = 2  # Result code of the third button of "Headphones first".


class SecretGate(QObject):
    """Sole access point to the deal. No command uncovers a secret; only this class's methods do, after their checks."""

    cover_changed = Signal()
    confirmation_invalidated = Signal()  # The displays changed while a safety check was open.

    def __init__(
        self,
        context: AppContext,
        window: QWidget,
        display_watcher: DisplayWatcher,
        random: Random,
        get_current_round: Callable[[], Round | None],
        uses_two_screens: Callable[[], bool],
    ) -> None:
        super().__init__()
        self.is_uncovered = False
        self._context = context
        self._window = window
        self._display_watcher = display_watcher
        self._random = random
        self._get_current_round = get_current_round
        self._uses_two_screens = uses_two_screens
        self._confirmed_layouts: set[DisplayLayout] = set()
        self._headphones_confirmed = False
        self._is_check_running = False
        display_watcher.changed.connect(self._on_displays_changed)
        display_watcher.window_exposed.connect(self._on_window_moved_to_tv)

    def get_uncovered_round(self) -> Round | None:
        return self._get_current_round() if self.is_uncovered else None

    def cover_secrets(self) -> None:
        if self.is_uncovered:
            self.is_uncovered = False
            self.cover_changed.emit()

    def lock_secrets(self) -> None:
        """Cover the secrets and reset the headphones confirmation, because other people may use the screen next."""
        self.cover_secrets()
        self._headphones_confirmed = False

    async def uncover_if_safe(self) -> bool:
        if await self._run_safety_checks():
            self._context.remove_notices(_DISPLAYS_CHANGED_NOTICE, _WINDOW_ON_TV_NOTICE)
            self._uncover_secrets()
        return self.is_uncovered

    async def show_deal(self, send_command: CommandSender, evening: Evening) -> bool:
        """Show the deal dialog and return whether it was completed.

        The secrets are covered afterwards, unless it was completed with two screens.
        """
        reduced_motion, two_screens = self._context.settings.reduced_motion, self._uses_two_screens()
        dialog = DealDialog(
            self._window,
            self.get_uncovered_round,
            send_command,
            self._context.narrator,
            self._random,
            evening,
            reduced_motion,
        )
        was_completed = await self._show_secret_dialog(dialog)
        if not (was_completed and two_screens):
            self.cover_secrets()
        await self._move_pointer_away(dialog.pointer_reveals_selection and not two_screens)
        return was_completed

    async def run_peek(self, script: HostScript, report_event: Callable[[PublicEvent], None]) -> bool:
        """Show the peek dialog and return whether the hunters were told to shut their eyes."""
        if not await self._run_safety_checks():
            return False
        dialog = PeekDialog(self._window, self.get_uncovered_round, self._context.narrator, script)
        dialog.countdown_started.connect(lambda: report_event(script.create_look_away_narration()))
        dialog.countdown_finished.connect(self._uncover_secrets)
        report_event(script.create_peek_offer())
        await self._show_secret_dialog(dialog)
        self.cover_secrets()
        return dialog.was_countdown_started

    def _uncover_secrets(self) -> None:
        current_round = self._get_current_round()
        if current_round and current_round.view.step is not Step.VERDICT and not self.is_uncovered:
            self.is_uncovered = True
            self.cover_changed.emit()

    async def _show_secret_dialog(self, dialog: SecretDialog) -> bool:
        self.cover_changed.connect(dialog.close_if_covered)
        try:
            return bool(await dialogs.run_dialog(dialog))
        except BaseException:
            self.cover_secrets()
            raise

    async def _move_pointer_away(self, reveals_selection: bool) -> None:
        """Move the pointer away from the last selected item.

        If it cannot be moved and `reveals_selection` is true, ask the ghosts to move it.
        """
        window = self._window
        neutral_position = window.mapToGlobal(QPoint(window.width() // 2, window.height() // 8))
        if not is_wayland():
            macos.move_pointer(window.screen(), neutral_position)
        if reveals_selection and (is_wayland() or (QCursor.pos() - neutral_position).manhattanLength() > 4):
            await dialogs.run_dialog(MovePointerDialog(window))

    def _on_displays_changed(self) -> None:
        was_uncovered, is_check_running = self.is_uncovered, self._is_check_running
        self.cover_secrets()
        # When a TV starts mirroring, the display layout may equal the one without a TV, so forget single-display
        # layouts.
        self._confirmed_layouts = {layout for layout in self._confirmed_layouts if layout.has_separate_display}
        if is_check_running:
            self.confirmation_invalidated.emit()
        if was_uncovered or is_check_running:
            self._context.notify(_DISPLAYS_CHANGED_NOTICE)

    def _on_window_moved_to_tv(self) -> None:
        if self._uses_two_screens() and self.is_uncovered:
            self.cover_secrets()
            self._context.notify(_WINDOW_ON_TV_NOTICE)

    async def _run_safety_checks(self) -> bool:
        """Return whether secrets can be shown without a TV displaying them or a screen reader speaking them aloud."""
        self._is_check_running = True
        try:
            return (
                not self._uses_two_screens() or await self._confirm_tv_not_mirrored()
            ) and await self._confirm_headphones()
        finally:
            self._is_check_running = False

    async def _confirm_headphones(self) -> bool:
        if self._headphones_confirmed or self._context.settings.no_screen_reader or not QAccessible.isActive():
            return True
        dialog = dialogs.MessageDialog(
            self._window,
            translate("BooSecrets", "Headphones first"),
            translate("BooSecrets", "A screen reader would read the secrets aloud."),
            translate("BooSecrets", "The hunters cannot hear"),
            translate("Dialogs", "Cancel"),
            "boo-who/look-away",
        )
        # On Windows, touch keyboards and many other programs also activate accessibility.
        dialog.add_button(translate("BooSecrets", "We have no screen reader"), _NO_SCREEN_READER_RESULT)
        dialog_result = await dialogs.run_dialog(dialog)
        if dialog_result == _NO_SCREEN_READER_RESULT:
            self._context.change_settings(no_screen_reader=True)
        self._headphones_confirmed = bool(dialog_result)
        return self._headphones_confirmed

    async def _confirm_tv_not_mirrored(self) -> bool:
        if not await self._check_window_off_tv():
            return False
        layout = get_display_layout(self._window)
        if layout not in self._confirmed_layouts and await self._ask_if_unmirrored(layout):
            self._confirmed_layouts.add(layout)
        # The window or the displays may have changed while the dialog was open.
        return await self._check_window_off_tv() and get_display_layout(self._window) in self._confirmed_layouts

    async def _check_window_off_tv(self) -> bool:
        if overlaps_tv := is_on_other_display(self._window, self._window):
            text = translate("BooScreens", "Part of this window is on the TV. Move it onto the laptop.")
            #: "It" is the secret.
            title = translate("BooScreens", "The hunters would see it")
            await dialogs.show_message(self._window, title, text, "boo-who/look-away")
        return not overlaps_tv

    async def _ask_if_unmirrored(self, layout: DisplayLayout) -> bool:
        #: "It" is this message. "Extend" is the system's setting for two screens.
        text = translate("BooScreens", "If both show it, set your displays to “Extend”.")
        if layout.has_separate_display:
            #: If only the TV shows this message.
            text += "\n\n" + translate("BooScreens", "If only the TV does, use “Swap screens”.")
        else:
            text += "\n\n" + translate("BooScreens", "Ghosthouse finds only one screen.")
        title = translate("BooScreens", "Is this message on the TV?")
        accept_text = translate("BooScreens", "No, only on the laptop")
        reject_text = translate("BooScreens", "Yes, on the TV")
        return await dialogs.confirm(self._window, title, text, accept_text, reject_text, "boo-who/look-away")


class MovePointerDialog(QDialog):
    """Asks the ghosts to move the pointer by clicking a button.

    Escape closes the dialog. Enter does not, because it would leave the pointer at its position.
    """

    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self.setWindowTitle(translate("BooSecrets", "Ghosts, one more thing"))
        text = translate("BooSecrets", "The pointer shows what you chose. Move it before the hunters look.")
        self.setAccessibleDescription(text)
        target_button = create_button(translate("BooSecrets", "Click here"), self.accept, "big")
        layout = create_column(
            create_label(self.windowTitle(), "heading"), create_label(text, "lead"), target_button, gap=16, margin=24
        )
        layout.setSizeConstraint(QLayout.SizeConstraint.SetFixedSize)
        self.setLayout(layout)
        self.setFocus()
