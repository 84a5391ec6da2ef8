"""Playback for "Show me why": the replay of a mistake and, on request, the replay of a better move."""

import asyncio
from collections.abc import Callable
from functools import partial

from ....games.closest_ghost import Move, Position
from ....games.closest_ghost.coaching.explanation import Explanation, Replay
from ...shared.tasks import TaskOwner
from ...shared.text import translate, translate_message
from .. import strings
from ..board import drawings
from ..board.piece_sprite import NO_PERSON_PIECES, PersonPieces, PieceSprite
from ..board.view_state import BoardViewState
from ..strings import PlayerNames, Prompt, PromptAction
from .coach_page import CoachPageState
from .engine_client import EngineClient, EngineJob


def create_frame_state(replay: Replay, step: int, is_better: bool) -> BoardViewState:
    """Return the board after `step` moves of `replay`. It has no active side, so that a win is not celebrated."""
    position, annotation = replay.positions[step], replay.get_annotation(step)
    view_state = BoardViewState(
        position, winner=position.winner, annotation=annotation, viewer_side=replay.start_position.mover
    )
    if not step:
        return (
            view_state._replace(hint=replay.moves[0]) if is_better else view_state._replace(last_move=replay.moves[0])
        )
    move, is_last_frame = replay.moves[step - 1], step == len(replay.moves)
    if is_last_frame and annotation.squares:
        is_ghost_step_marked = move.ghost and not {*annotation.blocked, *annotation.candy}.isdisjoint(move.ghost)
        last_move = Move(ghost=move.ghost) if is_ghost_step_marked else None
        if step == 1 and not annotation.route:
            last_move = move
        return view_state._replace(last_move=last_move, dim_unmarked=True)
    is_walk_on_route = annotation.route and annotation.route.side is replay.positions[step - 1].mover
    return view_state._replace(last_move=Move(ghost=move.ghost) if is_walk_on_route else move)


class ExplanationReplay:
    turn_interval_seconds = 1.0  # between the end of one move's animation and the next move

    def __init__(
        self,
        engine: EngineClient,
        start_position: Position,
        move: Move,
        on_changed: Callable[[], None],
        max_win_turns: int | None = None,
    ) -> None:
        """Create the replay of `move` in `start_position`.

        If `max_win_turns` is set, the better move wins within that many further turns of both players.
        """
        self.start_position, self.move = start_position, move
        self.explanation: Explanation | None = None
        self.step = 0  # number of moves of the current replay that are displayed
        self.is_playing = False
        self.shows_better_move = False
        self.is_answer_revealed = False  # whether the better move has been requested
        self.frame_displayed = asyncio.Event()  # the page sets it when the board has animated `step`
        self.job = EngineJob(on_changed)
        self._engine, self._on_changed, self._max_win_turns = engine, on_changed, max_win_turns
        self._playback_tasks = TaskOwner()

    @property
    def current_line(self) -> Replay | None:
        """The displayed replay, or None until the explanation has arrived."""
        if not self.explanation:
            return None
        return self.explanation.better if self.shows_better_move else self.explanation.played

    def prefetch_explanation(self) -> None:
        """Request the explanation in advance, so that `play` starts without delay."""
        if not (self.explanation or self.job.running):
            self.job.start(self._fetch_explanation)

    def play(self, shows_better_move: bool = False, step: int = 0) -> None:
        """Play the replay of the better move or of the played move, starting after `step` moves."""
        self._playback_tasks.cancel()
        self.shows_better_move, self.step, self.is_playing = shows_better_move, step, True
        self.is_answer_revealed |= shows_better_move
        self._start_playback()
        self.prefetch_explanation()
        self._on_changed()

    def toggle_last_frame(self) -> None:
        """Display the last frame of the other replay."""
        self.shows_better_move = not self.shows_better_move
        if line := self.current_line:
            self.pause_at(len(line.moves))

    def pause_at(self, step: int) -> None:
        if line := self.current_line:
            self.pause()
            self.step = min(max(step, 0), len(line.moves))
            self._on_changed()

    def pause(self) -> None:
        self._playback_tasks.cancel()
        self.is_playing = False

    def stop(self) -> None:
        self.pause()
        self.job.stop()

    def get_mover_sprites(self, levels: tuple[int, int], people: PersonPieces = NO_PERSON_PIECES) -> list[PieceSprite]:
        """Return the sprite of the mover of each turn in the current replay."""
        positions = line.positions[:-1] if (line := self.current_line) else []
        return [people[position.mover] or drawings.get_piece_sprite(position.mover, levels) for position in positions]

    def get_page_state(self, names: PlayerNames, final_actions: tuple[PromptAction, ...]) -> CoachPageState:
        """Return the page state for the current step. `final_actions`, at most two, are offered on a last frame."""
        line, step, mover = self.current_line, self.step, self.start_position.mover
        if line is None:
            view_state = BoardViewState(self.start_position, last_move=self.move)
            if self.job.failed:
                prompt = Prompt(translate("Prompt", "The computer has stopped. Your game is safe."))
                retry_action = PromptAction(
                    translate("Common", "Try again"), partial(self.play, self.shows_better_move)
                )
                return CoachPageState(view_state, None, prompt, (retry_action,))
            return CoachPageState(view_state, mover, Prompt(translate("Review", "Working out why…")))
        move_index = max(step - 1, 0)
        last_mover = line.positions[move_index].mover
        move_description = strings.describe_move(line.moves[move_index], names[last_mover])
        view_state = create_frame_state(line, step, self.shows_better_move)
        if self.shows_better_move:
            #: Heads a replay. "Move" is a noun.
            headline = translate("Review", "After a better move")
            #: A button that shows the move that the player made.
            other_text = translate("Review", "What you played")
        else:
            #: Heads a replay of the move that the player made.
            headline = translate("Review", "After your move, {name}").format(name=names[mover])
            other_text = translate("Review", "A better move")
        if step < len(line.moves):
            if self.is_playing:
                playback_action = PromptAction(translate("Common", "Pause"), self.pause_at_current_step)
            else:
                resume_playback = partial(self.play, self.shows_better_move, step)
                playback_action = PromptAction(translate("Common", "Continue"), resume_playback)
            return CoachPageState(
                view_state,
                last_mover,
                Prompt(headline),
                (playback_action,),
                move_description=move_description,
                running_replay=self if self.is_playing else None,
            )
        detail = self._get_sentence()
        switch_replay = self.toggle_last_frame if self.is_answer_revealed else partial(self.play, True)
        return CoachPageState(
            view_state,
            mover,
            Prompt(headline, detail),
            (PromptAction(other_text, switch_replay), *final_actions),
            spoken_lines=(detail,),
            move_description=move_description,
        )

    def pause_at_current_step(self) -> None:
        self.pause_at(self.step)

    def _get_sentence(self) -> str:
        """Return the sentence for the last frame of the current replay."""
        if not (self.explanation and (reason := self.explanation.reason)):
            #: Of a mistake whose effect comes only many turns later.
            return translate("Why", "This one is hard to see.")
        return translate_message((reason.alternative if self.shows_better_move else reason.consequence).value)

    async def _fetch_explanation(self) -> None:
        self.explanation = await self._engine.request_explanation(
            self.start_position, self.move, self.job.set_progress, self._max_win_turns
        )
        self._start_playback()

    def _start_playback(self) -> None:
        if self.is_playing and (line := self.current_line):
            self._playback_tasks.start(self._run_playback(len(line.moves)))

    async def _run_playback(self, move_count: int) -> None:
        while self.step < move_count:
            await self.frame_displayed.wait()
            await asyncio.sleep(self.turn_interval_seconds)
            self.frame_displayed.clear()
            self.step += 1
            self.is_playing = self.step < move_count
            self._on_changed()
