"""Computer player: requests a move from the engine whenever it is a computer's turn."""

import asyncio
import time
from collections.abc import Callable
from typing import TYPE_CHECKING

from PySide6.QtCore import QObject, Signal

from ....games.closest_ghost.game import Game
from ...shared.tasks import TaskOwner

if TYPE_CHECKING:
    from ..analysis.engine_client import EngineClient


class ComputerPlayer(QObject):
    changed = Signal()
    move_chosen = Signal(object)  # a move for the game last passed to `sync_game`

    min_move_delay_seconds = 0.5  # after the previous move's animation, so that a human can follow

    def __init__(self, game: Game, get_engine: Callable[[], "EngineClient"], parent: QObject) -> None:
        super().__init__(parent)
        self._game = game
        self._get_engine = get_engine
        self._search_tasks = TaskOwner()
        self._is_active = False
        self._released_event = asyncio.Event()
        self._released_event.set()
        self._release_time = 0.0
        self.progress: float | None = None  # from 0 to 1, during a slow search
        self.failed = False
        self.paused = False  # only in a game between two computers
        self.stepping = False

    def sync_game(self, game: Game) -> None:
        """Cancel the current search, and start one for `game` if it is a computer's turn."""
        self.paused &= game.setup.has_only_computers and game.is_version_of(self._game)
        self._game, self.stepping = game, False
        self._restart_search()

    def set_active(self, is_active: bool) -> None:
        """Enable or disable moves. The computer is active only while the board is visible."""
        self._is_active = is_active
        self._restart_search()

    def set_held(self, is_held: bool) -> None:
        """Withhold the computer's move while `is_held`. The search continues."""
        if is_held:
            self._released_event.clear()
        else:
            self._release_time = time.monotonic()
            self._released_event.set()

    def retry_search(self) -> None:
        self._restart_search()
        self.changed.emit()

    def toggle_pause(self) -> None:
        self.paused, self.stepping = not self.paused, False
        self.retry_search()

    def play_single_turn(self) -> None:
        if self.paused and not self.stepping:
            self.stepping = True
            self.retry_search()

    def _restart_search(self) -> None:
        self._search_tasks.cancel()
        self.failed, self.progress = False, None
        setup, mover = self._game.setup, self._game.position.mover
        is_computer_turn = not (setup.is_human(mover) or self._game.move_block_reason)
        if self._is_active and is_computer_turn and (self.stepping or not self.paused):
            self._search_tasks.start(self._search_move(setup.levels[mover]))

    async def _search_move(self, level: int) -> None:
        from ..analysis.engine_client import EngineError

        start_time = time.monotonic()
        try:
            move = await self._get_engine().request_move(self._game, level, self._set_progress)
        except EngineError:
            self.failed = True
            self._set_progress(None)
            return
        if not self.stepping:
            await self._released_event.wait()
            await asyncio.sleep(max(start_time, self._release_time) + self.min_move_delay_seconds - time.monotonic())
        self.move_chosen.emit(move)

    def _set_progress(self, fraction: float | None) -> None:
        self.progress = fraction
        self.changed.emit()
