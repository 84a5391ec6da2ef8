"""Adds the campaign to the `Advice` of a room's game: the resident's remarks, the porch's guide and the next step."""

from collections.abc import Callable
from functools import partial

from ....games.closest_ghost import Move
from ....games.closest_ghost.campaign.guide import avoid_own_candy
from ....games.closest_ghost.campaign.rooms import PORCH, Room, RoomOutcome, get_room_outcome
from ....games.closest_ghost.game import Game
from ....games.closest_ghost.turn import PartialTurn
from ...shared.app_context import AppContext
from ...shared.text import join_sentences, translate, translate_message
from ..analysis.advice import Advice
from ..analysis.engine_client import EngineClient, EngineJob
from ..commands import CommandSender, NavigationTarget, ReplayRoom, get_campaign_name
from ..strings import PromptAction
from .remarks import get_remark
from .state import get_opponent_sprite

GUIDED_TURN_COUNT = 5
_GUIDE_LEVEL = 3  # the strongest level that answers at once


class RoomAdvisor:
    def __init__(
        self, context: AppContext, engine: EngineClient, send_command: CommandSender, on_changed: Callable[[], None]
    ) -> None:
        self._context, self._engine, self._send_command = context, engine, send_command
        self._guide_job = EngineJob(on_changed)
        self._guided_game: Game | None = None
        self._guide_move: Move | None = None  # for the position of `_guided_game`

    def sync_game(self, game: Game, room: Room) -> None:
        """Request the guide's move if `game` is at a guided turn."""

        async def fetch_guide_move() -> None:
            self._guide_move = avoid_own_candy(game.position, await self._engine.request_move(game, _GUIDE_LEVEL))

        if game != self._guided_game:
            self.reset()
            if self._is_guided(game, room) and _get_turn_index(game) < GUIDED_TURN_COUNT:
                self._guided_game = game
                self._guide_job.start(fetch_guide_move)

    def reset(self) -> None:
        self._guide_job.stop()
        self._guided_game = self._guide_move = None

    def extend_advice(self, advice: Advice, game: Game, room: Room, turn: PartialTurn) -> Advice:
        if game.is_over:
            advice = advice._replace(leading_actions=self._create_next_actions(game, room), offers_rematch=False)
        elif self._is_guided(game, room):
            advice = self._get_guide_advice(game, turn)
        progress = self._context.family.get_progress(_get_person_id(game))
        counters = (progress.room_passes, progress.room_head_start_passes, progress.room_losses)
        remark = get_remark(game, room, sum(sum(counter.values()) for counter in counters))
        lines = (translate_message(remark.line), *advice.remark_lines) if remark else advice.remark_lines
        if not lines or turn.has_walked:
            return advice
        speaker_sprite = get_opponent_sprite(room, remark.mood if remark else "")
        return advice._replace(text=join_sentences(*lines), remark_lines=lines, speaker_sprite=speaker_sprite)

    def _is_guided(self, game: Game, room: Room) -> bool:
        if room != PORCH or game.is_over or not game.setup.is_human(game.position.mover):
            return False
        return not self._context.saved_data.campaign.get_campaign(_get_person_id(game)).get_room(room.id).game_stars

    def _get_guide_advice(self, game: Game, turn: PartialTurn) -> Advice:
        turn_index, move = _get_turn_index(game), self._guide_move
        if turn.has_walked:
            is_following = move and move.walk == (turn.origin, turn.landing)
            return Advice(Move(ghost=move.ghost) if move and move.ghost and is_following else None)
        advice = Advice(Move(move.walk) if move and move.walk else None)
        if turn_index == 0:
            return advice._replace(remark_lines=(translate("CampaignVoice", "Follow the green arrow."),))
        if turn_index == GUIDED_TURN_COUNT:
            #: The guiding arrows end. "The light bulb" is the picture on the Hint button.
            return advice._replace(
                remark_lines=(translate("CampaignVoice", "Now you choose! The light bulb gives a hint."),)
            )
        return advice

    def _create_next_actions(self, game: Game, room: Room) -> tuple[PromptAction, ...]:
        show_house = PromptAction(get_campaign_name(), partial(self._send_command, NavigationTarget.CAMPAIGN))
        replay = PromptAction(
            translate("Common", "Play again"), partial(self._send_command, ReplayRoom(room, _get_person_id(game)))
        )
        return (replay, show_house) if get_room_outcome(game) is RoomOutcome.FAILED else (show_house, replay)


def _get_person_id(game: Game) -> str:
    return game.setup.people[game.setup.human_sides[0]]


def _get_turn_index(game: Game) -> int:
    """Return the number of turns that the mover has played, not counting the placement of the third ghost."""
    return max(len(game.moves) - 1, 0) // 2
