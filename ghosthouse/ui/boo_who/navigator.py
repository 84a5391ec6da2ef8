"""Navigator of Boo Who?, the only object that switches modes."""

from collections.abc import Callable
from functools import cached_property
from random import Random
from typing import TYPE_CHECKING

from PySide6.QtCore import QObject, Signal
from PySide6.QtWidgets import QWidget

from ...games.boo_who.clock import TimeSource
from ...games.boo_who.commands import SetHouse
from ...games.boo_who.house import House
from ..shared import dialogs
from ..shared.app_context import AppContext
from .announcer import Announcer
from .events import GameEvent
from .house.controller import HouseController
from .modes.hosted import HostedMode
from .modes.mode import DialogRunner, Mode, ModeContext
from .requests import Command, DialogRequest, NavigationTarget, PlaySound
from .screen import Screen
from .screens.rules_dialog import HowToPlayDialog
from .screens.start import create_start_screen
from .screens.top_bar import TopBar

if TYPE_CHECKING:
    from .modes.lesson import LessonMode
    from .modes.solo import SoloMode
    from .modes.timer import TimerMode


class Navigator(QObject):
    """Receives the commands of all screens. Handles navigation itself and forwards other commands to the active
    mode.
    """

    screen_changed = Signal()
    title_changed = Signal()
    panel_changed = Signal()

    def __init__(self, context: AppContext, window: QWidget, now: TimeSource, random: Random) -> None:
        super().__init__(window)
        self.current_target: NavigationTarget | None = None  # None while the window shows a page outside Boo Who?.
        self.mode: Mode | None = None
        self.dialog_runner = DialogRunner()
        self._announcer = Announcer(context)
        self._mode_context = ModeContext(
            context, window, self.send_command, self.dialog_runner, self._get_selected_house, now, random
        )
        self._loaded_modes: list[Mode] = []
        self.hosted_mode = HostedMode(self._mode_context)
        self._register_mode(self.hosted_mode)
        self.houses = HouseController(
            context, window, self._get_selected_house, self._select_house, self._get_house_in_play
        )

    # The other modes are imported and created on first use.

    @cached_property
    def timer_mode(self) -> "TimerMode":
        from .modes.timer import TimerMode

        self._register_mode(mode := TimerMode(self._mode_context))
        return mode

    @cached_property
    def solo_mode(self) -> "SoloMode":
        from .modes.solo import SoloMode

        self._register_mode(mode := SoloMode(self._mode_context))
        return mode

    @cached_property
    def lesson_mode(self) -> "LessonMode":
        from .modes.lesson import LessonMode

        self._register_mode(mode := LessonMode(self._mode_context))
        return mode

    def send_command(self, command: Command) -> None:
        match command:
            case NavigationTarget.CARD:
                self._switch_mode(NavigationTarget.HOSTED)
                self.dialog_runner.run_dialog(self._select_card_play)
            case NavigationTarget.HOSTED:
                self.leave_mode()  # Otherwise a change of the dealing would build the screen twice.
                self.hosted_mode.select_screen_play()
                self._switch_mode(command)
            case NavigationTarget():
                self._switch_mode(command)
            case PlaySound(sound_effect):
                self._announcer.announce_event(sound_effect)
            case SetHouse(house):
                self._select_house(house)
            case DialogRequest.HOUSES:
                self.dialog_runner.run_dialog(self.houses.show_repository_dialog)
            case DialogRequest.RULES:
                self.dialog_runner.run_dialog(self._show_rules_dialog)
            case _ if self.mode:
                self.mode.send_command(command)

    def create_screen(self, top_bar: TopBar) -> Screen:
        if self.mode:
            return self.mode.create_screen(top_bar)
        return create_start_screen(
            self.hosted_mode.is_round_in_progress, self._get_selected_house(), self.send_command, top_bar
        )

    def leave_mode(self) -> None:
        self.dialog_runner.cancel_dialog()
        previous_mode, self.mode, self.current_target = self.mode, None, None
        if previous_mode:
            previous_mode.leave()
        self._announcer.announce_event(GameEvent.SILENCE)

    def close(self) -> None:
        """Leave the mode, and disconnect all modes from the family so that they cannot overwrite restored files."""
        self.leave_mode()
        for mode in self._loaded_modes:
            self._mode_context.app_context.family.disconnect(mode)

    def save_state(self) -> None:
        for mode in self._loaded_modes:
            mode.save_state()

    def _switch_mode(self, target: NavigationTarget) -> None:
        self.leave_mode()
        mode_getters: dict[NavigationTarget, Callable[[], Mode | None]] = {
            NavigationTarget.START: lambda: None,
            NavigationTarget.HOSTED: lambda: self.hosted_mode,
            NavigationTarget.TIMER: lambda: self.timer_mode,
            NavigationTarget.SOLO: lambda: self.solo_mode,
            NavigationTarget.LESSON: lambda: self.lesson_mode,
        }
        mode = mode_getters[target]()
        if mode:
            mode.enter()
        self.current_target, self.mode = target, mode
        self.screen_changed.emit()

    def _register_mode(self, mode: Mode) -> None:
        def wrap_if_active(emit: Callable[[], None]) -> Callable[[], None]:
            return lambda: emit() if mode is self.mode else None

        mode.setParent(self)
        self._loaded_modes.append(mode)
        mode.event_occurred.connect(self._announcer.announce_event)
        mode.screen_changed.connect(wrap_if_active(self.screen_changed.emit))
        mode.title_changed.connect(wrap_if_active(self.title_changed.emit))
        mode.panel_changed.connect(wrap_if_active(self.panel_changed.emit))

    def _get_selected_house(self) -> House:
        """Return the house of the next round in any mode. The selection is saved with the hosted evening."""
        return self.hosted_mode.evening.house

    def _get_house_in_play(self) -> House | None:
        return (self.mode or self.hosted_mode).house_in_play

    def _select_house(self, house: House) -> None:
        for mode in self._loaded_modes:
            mode.send_command(SetHouse(house))
        if self.current_target is NavigationTarget.START:
            self.screen_changed.emit()

    async def _select_card_play(self) -> None:
        await self.hosted_mode.select_card_play(self.timer_mode.card_evening, self.timer_mode.clear_card_evening)

    async def _show_rules_dialog(self) -> None:
        countdown = self.mode.visible_countdown if self.mode else None
        await dialogs.run_dialog(HowToPlayDialog(self._mode_context.window, self.send_command, countdown))
