"""Interface between The Closest Ghost and the main window. It translates the window's calls into commands."""

from typing import TYPE_CHECKING

from PySide6.QtCore import QObject, Signal
from PySide6.QtWidgets import QWidget

from ...games.closest_ghost.game import Game
from ...games.messages import TranslatableMessage
from ..shared.app_context import AppContext, Page
from .commands import NavigationTarget, OpenGame, PlayRequest, SetUpGame
from .navigator import Navigator

if TYPE_CHECKING:
    from .analysis.engine_client import EngineClient


class ClosestGhost(QObject):
    page_requested = Signal()

    def __init__(self, context: AppContext, window: QWidget) -> None:
        super().__init__(window)
        self.context = context
        self.navigator = Navigator(context, window, self)
        self.navigator.page_changed.connect(self.page_requested)
        self._play_mode = self.navigator.play_mode
        self.controller, self.import_export = self._play_mode.controller, self._play_mode.import_export

    def find_last_game(self) -> Game | None:
        """Return the active person's game to continue or, if it is over, to rematch."""
        return self._play_mode.find_last_game()

    def get_engine(self) -> "EngineClient":
        return self.navigator.get_engine()

    def create_page(self) -> Page:
        return self.navigator.create_page()

    def save(self) -> None:
        self._play_mode.save_state()

    def leave(self) -> None:
        self.navigator.suspend()

    def resume(self) -> None:
        """Reactivate the game after `leave`."""
        self.navigator.resume()

    def close(self) -> None:
        self.leave()
        self._play_mode.close()

    def show_game(self, game: Game, notice: TranslatableMessage | None = None) -> None:
        self.navigator.send_command(OpenGame(game, notice))

    def show_unfinished_or_new(self) -> None:
        self.navigator.send_command(PlayRequest.CONTINUE_OR_START)

    def show_board(self) -> None:
        """Continue the active person's game, or else ask who is playing."""
        self.navigator.send_command(PlayRequest.CONTINUE_OR_SET_UP)

    def show_new_game(self, person_ids: tuple[str, str] | None = None) -> None:
        self.navigator.send_command(SetUpGame(person_ids))

    def show_rematch(self) -> None:
        self.navigator.send_command(PlayRequest.REMATCH)

    def show_tutorial(self) -> None:
        self.navigator.send_command(NavigationTarget.TUTORIAL)

    def show_campaign(self) -> None:
        self.navigator.send_command(NavigationTarget.CAMPAIGN)

    def show_recent_games(self) -> None:
        self.import_export.show_recent_games()
