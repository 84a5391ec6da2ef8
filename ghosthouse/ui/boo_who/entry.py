"""Interface between Boo Who? and the main window. It exists for the application's lifetime and creates the pages."""

from pathlib import Path
from random import Random, SystemRandom

from PySide6.QtCore import QObject
from PySide6.QtWidgets import QWidget

from ... import log
from ...games.boo_who.clock import TimeSource
from ...games.messages import TranslatableMessage
from ..shared.app_context import AppContext, Page
from .cards.house_text import translate_house_text
from .clock import system_time
from .navigator import Navigator
from .page import BooWhoPage
from .requests import NavigationTarget


class BooWho(QObject):
    def __init__(
        self,
        context: AppContext,
        window: QWidget,
        now: TimeSource = system_time.get_current_instant,
        random: Random | None = None,
    ) -> None:
        super().__init__(window)
        log.enable_redaction()
        self._context = context
        self.navigator = Navigator(context, window, now, random or SystemRandom())
        self.navigator.setParent(self)

    def create_page(self) -> Page:
        self.navigator.hosted_mode.tv.refresh()  # The language or the theme may have changed.
        return BooWhoPage(self._context, self.navigator)

    def show_game(self) -> None:
        """Show the unfinished hosted round, covered and paused, or the start screen if there is none."""
        self.navigator.send_command(
            NavigationTarget.HOSTED if self.navigator.hosted_mode.is_round_in_progress else NavigationTarget.START
        )

    def show_timer(self, seconds: int | None = None) -> None:
        """Switch to the timer mode. Start a countdown of `seconds`, or leave the saved timer as it is if that is
        None.
        """
        if self.navigator.current_target is not NavigationTarget.TIMER:
            self.navigator.send_command(NavigationTarget.TIMER)
        if seconds is not None:
            self.navigator.timer_mode.start_countdown(seconds)

    def show_solo_hunt(self) -> None:
        """Resume the unfinished solo hunt, or start a new one at the last played level."""
        self.navigator.solo_mode.ensure_hunt_started()
        self.navigator.send_command(NavigationTarget.SOLO)

    def show_lesson(self) -> None:
        self.navigator.send_command(NavigationTarget.LESSON)

    def open_house(self, path: Path) -> None:
        """Import the house file at `path` and select it for the next round, without interrupting the active mode.

        Raises `InputError` if the file cannot be imported.
        """
        self.navigator.houses.import_file(path)
        house = self.navigator.hosted_mode.evening.house
        notice = TranslatableMessage("BooHouse", "The next round is in “{house}”.")
        self._context.notify(notice.with_arguments(house=translate_house_text(house.name, house)))
        if self.navigator.mode is None:
            self.navigator.send_command(NavigationTarget.HOSTED)

    def leave(self) -> None:
        self.navigator.leave_mode()

    def resume(self) -> None:
        """Reactivate the game after `leave`."""
        self.show_game()

    def save(self) -> None:
        self.navigator.save_state()

    def close(self) -> None:
        self.navigator.close()
