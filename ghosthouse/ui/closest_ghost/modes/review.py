"""Mode that reviews a finished game."""

from functools import partial

from ...shared.app_context import Page
from ...shared.tasks import TaskOwner
from ..analysis.own_puzzle_search import analyze_game
from ..analysis.review_controller import ReviewController
from ..analysis.review_page import ReviewPage
from ..commands import Command, NavigationTarget, OpenGame, ReviewGame, create_navigation_actions
from .mode import Mode


class ReviewMode(Mode):
    """Mode that reviews a finished game.

    It requires a `ReviewGame` command before `enter`. It caches the last review, so reopening repeats no analysis.
    """

    _controller: ReviewController | None = None
    _tasks: TaskOwner
    _is_search_started = False

    def send_command(self, command: Command) -> None:
        if isinstance(command, ReviewGame) and not (self._controller and self._controller.game == command.game):
            self._controller = ReviewController(command.game, self._context.get_engine())

    def enter(self) -> None:
        assert self._controller
        self._controller.resume_tasks()
        self._tasks, self._is_search_started = TaskOwner(), False
        self._controller.results_changed.connect(self._find_own_puzzles)
        self._find_own_puzzles()

    def leave(self) -> None:
        assert self._controller
        self._controller.results_changed.disconnect(self._find_own_puzzles)
        self._controller.stop_tasks()
        self._tasks.cancel()

    def create_page(self) -> Page:
        assert self._controller
        send_command = self._context.send_command
        return ReviewPage(
            self._app_context,
            self._controller,
            lambda game: send_command(OpenGame(game)),
            partial(send_command, NavigationTarget.BOARD),
            partial(create_navigation_actions, send_command),
        )

    def _find_own_puzzles(self) -> None:
        """Start the search for own puzzles once the review is complete, when the engine has the analyses cached."""
        assert self._controller
        if self._controller.review.is_complete and not self._is_search_started:
            self._is_search_started = True
            store, game_id = self._app_context.saved_data.campaign, self._controller.game.identity.id
            self._tasks.start(analyze_game(self._context.get_engine(), store, game_id))
