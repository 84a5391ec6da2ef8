"""Mode in which puzzles are solved."""

from ...shared.app_context import Page
from ..commands import Command, NavigationTarget, OpenPuzzle
from ..puzzles.puzzle_controller import PuzzleController
from ..puzzles.puzzle_page import PuzzlePage
from .mode import PersonalMode


class PuzzleMode(PersonalMode):
    """Mode in which puzzles are solved. It requires an `OpenPuzzle` command before `enter`."""

    _controller: PuzzleController

    def send_command(self, command: Command) -> None:
        if isinstance(command, OpenPuzzle):
            saved_data, engine = self._app_context.saved_data, self._context.get_engine()
            self._controller = PuzzleController(
                command.puzzle, command.is_door, saved_data.family, saved_data.campaign, engine
            )

    def enter(self) -> None:
        super().enter()
        self._controller.resume_tasks()

    def leave(self) -> None:
        super().leave()
        self._controller.stop_tasks()

    def create_page(self) -> Page:
        return PuzzlePage(self._app_context, self._controller, self._context.send_command)

    def _on_person_changed(self) -> None:
        self._context.send_command(NavigationTarget.CAMPAIGN)
