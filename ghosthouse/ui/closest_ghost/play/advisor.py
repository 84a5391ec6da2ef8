"""Computes the `Advice` of the live game: hints while it runs, and follow-up actions once it is over."""

from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING

from PySide6.QtCore import QObject, Signal

from ....games.closest_ghost.campaign.rooms import Room, get_game_room
from ...shared.app_context import AppContext
from ...shared.text import translate
from ..analysis.advice import Advice
from ..commands import CommandSender, ReviewGame
from ..strings import PromptAction
from .controller import BoardController

if TYPE_CHECKING:
    from ..analysis.engine_client import EngineClient
    from ..analysis.hint_controller import HintController
    from ..campaign.room_advisor import RoomAdvisor


class GameAdvisor(QObject):
    """Reads the live game and never changes it. The code for hints and for rooms is imported on first use."""

    advice_changed = Signal()

    def __init__(
        self,
        context: AppContext,
        controller: BoardController,
        get_engine: Callable[[], "EngineClient"],
        send_command: CommandSender,
        parent: QObject,
    ) -> None:
        super().__init__(parent)
        self._context, self._controller = context, controller
        self._get_engine, self._send_command = get_engine, send_command
        self._hint_controller: HintController | None = None
        self._last_spoken_hint = ""
        self._room_advisor: RoomAdvisor | None = None
        self._is_active = False
        controller.changed.connect(self._sync_game)

    def request_hint(self) -> None:
        """Request a hint. Each call reveals one more step."""
        from ..analysis.hint_controller import HintController

        self._hint_controller = self._hint_controller or HintController(self._get_engine(), self._on_hint_changed)
        self._last_spoken_hint = ""
        self._hint_controller.request_next_step(self._controller.turn)

    def set_active(self, is_active: bool) -> None:
        """Enable or disable the engine requests of a guided game. Disabling also cancels the hint."""
        self._is_active = is_active
        if is_active:
            self._sync_game()
        else:
            self.reset_hint()
            if self._room_advisor:
                self._room_advisor.reset()

    def reset_hint(self) -> None:
        if self._hint_controller:
            self._hint_controller.reset()

    def get_advice(self) -> Advice:
        controller, game = self._controller, self._controller.game
        advice = self._hint_controller.get_advice() if self._hint_controller else Advice()
        if game.is_over:
            start_review = partial(self._send_command, ReviewGame(game))
            advice = Advice(trailing_actions=(PromptAction(translate("Game", "Review the game"), start_review),))
        if self._room_advisor and not advice.text and (room := self._find_room()):
            return self._room_advisor.extend_advice(advice, game, room, controller.turn)
        return advice

    def _find_room(self) -> Room | None:
        """Return the room of the live game, unless that is a variation."""
        return None if self._controller.game.identity.original_id else get_game_room(self._controller.game)

    def _sync_game(self) -> None:
        if self._controller.game.is_over:
            self.reset_hint()
        elif self._hint_controller:
            self._hint_controller.sync_turn(self._controller.turn)
        if self._is_active and (room := self._find_room()):
            from ..campaign.room_advisor import RoomAdvisor

            self._room_advisor = self._room_advisor or RoomAdvisor(
                self._context, self._get_engine(), self._send_command, self.advice_changed.emit
            )
            self._room_advisor.sync_game(self._controller.game, room)
        elif self._room_advisor:
            self._room_advisor.reset()

    def _on_hint_changed(self) -> None:
        self.advice_changed.emit()
        sentence = self._hint_controller.current_sentence if self._hint_controller else ""
        if sentence and sentence != self._last_spoken_hint:
            self._last_spoken_hint = sentence
            game = self._controller.game
            is_young_player = self._context.family.is_young(game.setup.people[game.position.mover])
            self._context.narrator.read_aloud(sentence, always=is_young_player)
