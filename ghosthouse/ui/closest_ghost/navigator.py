"""Navigator of The Closest Ghost, the only object that switches modes."""

from functools import cached_property
from typing import TYPE_CHECKING

from PySide6.QtCore import QObject, Signal
from PySide6.QtWidgets import QWidget

from ..shared.app_context import AppContext, Page
from .commands import (
    Command,
    HouseCommand,
    ModeSwitch,
    NavigationTarget,
    OpenGame,
    OpenPuzzle,
    PlayRequest,
    ReplayRoom,
    ReviewGame,
    SetUpGame,
    StartGame,
)
from .modes.mode import Mode, ModeContext
from .modes.play import PlayMode

if TYPE_CHECKING:
    from .analysis.engine_client import EngineClient


class Navigator(QObject):
    """Receives the commands of all pages, and activates the mode that handles each."""

    page_changed = Signal()

    def __init__(self, context: AppContext, window: QWidget, parent: QObject) -> None:
        super().__init__(parent)
        self._context = context
        self._engine: EngineClient | None = None
        self._mode_context = ModeContext(context, window, self.send_command, self.get_engine)
        self.play_mode = PlayMode(self._mode_context, self)
        self.mode: Mode = self.play_mode
        self._is_entered = False  # False while the window shows a page outside The Closest Ghost

    # The other modes are imported and created on first use.

    @cached_property
    def review_mode(self) -> Mode:
        from .modes.review import ReviewMode

        return self._create_mode(ReviewMode)

    @cached_property
    def tutorial_mode(self) -> Mode:
        from .modes.tutorial import TutorialMode

        return self._create_mode(TutorialMode)

    @cached_property
    def puzzle_mode(self) -> Mode:
        from .modes.puzzles import PuzzleMode

        return self._create_mode(PuzzleMode)

    @cached_property
    def campaign_mode(self) -> Mode:
        from .modes.campaign import CampaignMode

        return self._create_mode(CampaignMode)

    def get_engine(self) -> "EngineClient":
        """Return the client shared by all modes. Its process starts on the first request."""
        from .analysis.engine_client import EngineClient

        self._engine = self._engine or EngineClient(self, self._context.notify)
        return self._engine

    def send_command(self, command: Command) -> None:
        """Pass `command` to the mode that handles it. For a `ModeSwitch`, enter that mode and emit `page_changed`."""
        if isinstance(command, HouseCommand):
            self.mode.send_command(command)
            return
        mode = self._get_mode(command)
        if not (mode is self.mode is self.play_mode):  # an open dialog outlives a repeated request for the board
            self._leave_mode()
        mode.send_command(command)
        self.mode = mode
        self.resume()
        self.page_changed.emit()

    def create_page(self) -> Page:
        return self.mode.create_page()

    def resume(self) -> None:
        """Enter the current mode unless it is entered already."""
        if not self._is_entered:
            self._is_entered = True
            self.mode.enter()

    def suspend(self) -> None:
        """Leave the current mode and stop the engine's process."""
        self._leave_mode()
        if self._engine:
            self._engine.close()

    def _get_mode(self, command: ModeSwitch) -> Mode:
        match command:
            case NavigationTarget.BOARD | PlayRequest() | OpenGame() | StartGame() | ReplayRoom() | SetUpGame():
                return self.play_mode
            case ReviewGame():
                return self.review_mode
            case NavigationTarget.TUTORIAL | NavigationTarget.PORCH_TUTORIAL:
                return self.tutorial_mode
            case OpenPuzzle():
                return self.puzzle_mode
            case NavigationTarget.CAMPAIGN:
                return self.campaign_mode

    def _create_mode(self, mode_class: type[Mode]) -> Mode:
        mode = mode_class(self._mode_context, self)
        mode.page_changed.connect(self.page_changed)
        return mode

    def _leave_mode(self) -> None:
        if self._is_entered:
            self._is_entered = False
            self.mode.leave()
            self._context.narrator.stop_speech()
