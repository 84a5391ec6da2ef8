"""The `Mode` interface and the dependencies that each mode receives."""

import asyncio
from collections.abc import Callable, Coroutine
from random import Random
from typing import Any, NamedTuple

from PySide6.QtCore import QObject, Signal
from PySide6.QtWidgets import QWidget

from ....games.boo_who.clock import TimeSource
from ....games.boo_who.commands import RoundCommand
from ....games.boo_who.house import House
from ....games.boo_who.marking import NotesHistory
from ....games.boo_who.view import Notes
from ...shared.app_context import AppContext
from ...shared.tasks import TaskOwner
from ..clock.countdown import CountdownProtocol
from ..events import PublicEvent, SoundEffect
from ..notebook.draft import QuestionDraft
from ..requests import Command, CommandSender, UiCommand
from ..screen import Screen
from ..screens.top_bar import TopBar
from ..slideshow import Slideshow
from ..unmasking.playback import UnmaskingPlayback


class DialogRunner:
    """Runs coroutines that open dialogs, one at a time across all windows. Requests made meanwhile are ignored."""

    def __init__(self) -> None:
        self._tasks = TaskOwner()
        self._active_task: asyncio.Task[object] | None = None

    def run_dialog(self, create_coroutine: Callable[[], Coroutine[Any, Any, object]]) -> None:
        if self._active_task is None or self._active_task.done():
            self._active_task = self._tasks.start(create_coroutine())

    def cancel_dialog(self) -> None:
        self._tasks.cancel()
        self._active_task = None


class ModeContext(NamedTuple):
    app_context: AppContext
    window: QWidget
    send_command: CommandSender  # Sends to the navigator; passed to the mode's screens.
    dialog_runner: DialogRunner
    get_selected_house: Callable[[], House]  # Returns the house of the next round.
    now: TimeSource
    random: Random


class Mode(QObject):
    """Base class of the game modes. Only the mode changes its game state and emits its signals.

    A mode plays no audio itself; it emits `event_occurred`.
    """

    screen_changed = Signal()  # The screen must be recreated.
    view_changed = Signal(object)  # Argument: the new PublicView for the current screen.
    title_changed = Signal()
    panel_changed = Signal()
    event_occurred = Signal(object)  # Argument: a PublicEvent.

    def __init__(self, context: ModeContext) -> None:
        super().__init__()
        self._context = context
        self._question_draft = QuestionDraft()
        self._app_context = context.app_context
        self._history = NotesHistory()
        self.slideshow = Slideshow(context.app_context.narrator, self._report_event)
        self.playback = UnmaskingPlayback(context.app_context)
        self.playback.active_changed.connect(self.screen_changed)
        self.playback.sound_requested.connect(lambda effect_name: self._report_event(SoundEffect(effect_name)))

    def enter(self) -> None:
        raise NotImplementedError

    def leave(self) -> None:
        """Cover the secrets, pause the countdown and stop automatic playback."""
        self.slideshow.stop()
        self.playback.clear_unmasking()

    def send_command(self, command: Command) -> None:
        """Handle the commands common to all modes. Subclasses handle their own commands and delegate the others
        here.
        """
        match command:
            case UiCommand.NEXT_SLIDE:
                self.slideshow.show_next_step()
            case UiCommand.PREVIOUS_SLIDE:
                self.slideshow.show_previous_step()
            case UiCommand.TOGGLE_SLIDESHOW_PAUSE:
                self.slideshow.toggle_pause()
            case UiCommand.SKIP_SLIDESHOW:
                self.slideshow.skip_to_end()
            case UiCommand.UNDO_MARK | UiCommand.REDO_MARK if self._get_editable_notes():
                for history_command in self._history.undo() if command is UiCommand.UNDO_MARK else self._history.redo():
                    self._apply_command(history_command)
            case RoundCommand():
                previous_notes = self._get_editable_notes()
                self._apply_command(command)
                if previous_notes and previous_notes != self._get_editable_notes():
                    self._history.record(previous_notes, command)

    def create_screen(self, top_bar: TopBar) -> Screen:
        raise NotImplementedError

    def get_enabled_commands(self) -> set[Command]:
        """Return the commands to show in the menus. The result is valid until `screen_changed` is emitted."""
        return {UiCommand.UNDO_MARK, UiCommand.REDO_MARK} if self._get_editable_notes() else set()

    def save_state(self) -> None:
        """Save state that is not written on each change, such as the remaining time of a running countdown.

        The default does nothing.
        """

    def create_secret_panel(self, is_vertical: bool) -> QWidget | None:
        return None

    @property
    def title(self) -> str:
        """Window title that overrides the screen's name, or an empty string."""
        return ""

    @property
    def visible_countdown(self) -> CountdownProtocol | None:
        return None

    @property
    def house_in_play(self) -> House | None:
        """House of the round in progress, or None."""
        return None

    def _get_editable_notes(self) -> Notes | None:
        """Return the notes if they are currently editable, otherwise None."""
        raise NotImplementedError

    def _apply_command(self, command: RoundCommand) -> None:
        raise NotImplementedError

    def _report_event(self, event: PublicEvent) -> None:
        self.event_occurred.emit(event)
