"""Mode of the live game."""

from functools import partial

from PySide6.QtCore import QObject

from ....games.closest_ghost.campaign.rooms import Room, get_game_room
from ....games.closest_ghost.game import Game, Setup
from ...shared.app_context import Page
from ...shared.tasks import TaskOwner
from ..commands import Command, NavigationTarget, OpenGame, PlayRequest, ReplayRoom, SetUpGame, StartGame
from ..import_export import GameImportExport
from ..play.advisor import GameAdvisor
from ..play.controller import BoardController
from ..play.dialogs import GameDialogs
from ..play.presenter import PromptSpeaker
from .mode import Mode, ModeContext


class PlayMode(Mode):
    def __init__(self, context: ModeContext, parent: QObject) -> None:
        super().__init__(context, parent)
        app_context, window, send_command = context.app_context, context.window, context.send_command
        self._saves = app_context.saved_data.games
        self._dialog_tasks = TaskOwner()
        self._was_entered = False
        self._prompt_speaker = PromptSpeaker(app_context.narrator)  # outlives the page, so that a rebuild is silent
        self.controller = BoardController(self._saves, context.get_engine, app_context.family, self)
        self.advisor = GameAdvisor(app_context, self.controller, context.get_engine, send_command, self)
        self.game_dialogs = GameDialogs(
            window, app_context, self.controller, self._dialog_tasks, partial(send_command, NavigationTarget.TUTORIAL)
        )
        self.import_export = GameImportExport(
            window,
            app_context,
            lambda game, notice: send_command(OpenGame(game, notice)),
            self._dialog_tasks,
        )
        app_context.family_changed.connect(self.controller.sync_player_names)
        self.controller.input_refused.connect(lambda: app_context.sounds.play("refuse"))

    def enter(self) -> None:
        self._was_entered = True
        self.controller.sync_player_names()
        self.controller.computer.set_active(True)
        self.advisor.set_active(True)

    def leave(self) -> None:
        self._dialog_tasks.cancel()
        self.controller.computer.set_active(False)
        self._prompt_speaker.reset()
        self.advisor.set_active(False)

    def close(self) -> None:
        """Cancel dialogs opened from other pages, and disconnect from the family's change signal."""
        self._dialog_tasks.cancel()
        self._app_context.disconnect(self.controller)

    def save_state(self) -> None:
        """Save a new game that was displayed but has no moves. Moves are saved as they are played."""
        if self._was_entered:
            self.controller.save()

    def send_command(self, command: Command) -> None:
        controller = self.controller
        match command:
            case OpenGame(game, notice):
                self._discard_pending_input()
                controller.replace_game(game, notice)
            case StartGame(setup, room_id):
                self._discard_pending_input()
                controller.start_game(setup, room_id)
            case ReplayRoom(room, person_id):
                self._replay_room(room, person_id)
            case SetUpGame(person_ids):
                controller.save()
                self.game_dialogs.show_new_game(person_ids)
            case PlayRequest.CONTINUE_OR_SET_UP if not self._resume_last_game():
                self.send_command(SetUpGame())
            case PlayRequest.CONTINUE_OR_START if not (controller.has_unfinished_game or self._resume_last_game()):
                self._discard_pending_input()
                if controller.match.setup == Setup():
                    controller.start_game(Setup())
                else:
                    controller.begin_outside_match(Setup())
            case PlayRequest.REMATCH:
                if (last_game := self.find_last_game()) and last_game.identity.id != controller.scored_game.identity.id:
                    controller.replace_game(last_game)
                game = controller.scored_game
                if last_room := get_game_room(game):
                    self._replay_room(last_room, game.setup.people[game.setup.human_sides[0]])
                else:
                    self.game_dialogs.start_rematch()

    def create_page(self) -> Page:
        from ..play.game_page import GamePage

        return GamePage(
            self._app_context,
            self.controller,
            self.advisor,
            self.game_dialogs,
            self.import_export,
            self._prompt_speaker,
            self._context.send_command,
        )

    def find_last_game(self) -> Game | None:
        """Return the active person's last game. A finished game is returned only if it is the last of its match."""
        game = self._saves.find_last_game(self._app_context.family.active_person_id)
        if game and game.is_over:
            scored_game = self.controller.scored_game if game is self.controller.game else game
            match = self._saves.find_match(scored_game.identity.match_id)
            return scored_game if match and match.contains_game(scored_game) else None
        return game

    def _resume_last_game(self) -> bool:
        """Open the active person's unfinished game. Return False if there is none."""
        game = self.find_last_game()
        if game is None or game.is_over:
            return False
        if game is not self.controller.game:
            self.send_command(OpenGame(game))
        return True

    def _replay_room(self, room: Room, person_id: str) -> None:
        from ..campaign.room_games import start_room_game

        window, send_command = self._context.window, self._context.send_command
        self._dialog_tasks.start(start_room_game(self._app_context, window, send_command, room, person_id))

    def _discard_pending_input(self) -> None:
        self._dialog_tasks.cancel()
        self.advisor.reset_hint()
