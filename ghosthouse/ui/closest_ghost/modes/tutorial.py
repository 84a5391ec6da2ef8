"""Mode of the tutorial."""

from ....games.closest_ghost.campaign.rooms import PORCH
from ...shared.app_context import Page
from ...shared.tasks import TaskOwner
from ..campaign.room_games import start_room_game
from ..commands import Command, NavigationTarget, PlayRequest
from ..learn.tutorial import Tutorial, TutorialPage
from .mode import PersonalMode


class TutorialMode(PersonalMode):
    """Mode that runs the tutorial.

    If opened from the porch, it is followed by the game against Wisp; otherwise by a game outside the campaign.
    """

    _tutorial: Tutorial
    _tasks: TaskOwner
    _is_on_porch = False

    def send_command(self, command: Command) -> None:
        self._is_on_porch = command is NavigationTarget.PORCH_TUTORIAL

    def enter(self) -> None:
        super().enter()
        self._app_context.change_settings(tutorial_offered=True)
        self._tutorial, self._tasks = Tutorial(self._app_context.family), TaskOwner()

    def leave(self) -> None:
        super().leave()
        self._tasks.cancel()

    def create_page(self) -> Page:
        return TutorialPage(self._app_context, self._tutorial, self._start_game, self._context.send_command)

    def _start_game(self) -> None:
        context = self._context
        if self._is_on_porch:
            self._tasks.start(
                start_room_game(context.app_context, context.window, context.send_command, PORCH, self._person_id)
            )
        else:
            context.send_command(PlayRequest.CONTINUE_OR_SET_UP)
