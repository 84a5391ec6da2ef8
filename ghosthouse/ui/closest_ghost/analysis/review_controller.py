"""Controller for the review of one game. It outlives its page and never modifies the game."""

from dataclasses import dataclass
from typing import NamedTuple

from PySide6.QtCore import QObject, QTimer, Signal

from ....games.closest_ghost import Move, Position
from ....games.closest_ghost.board import Square
from ....games.closest_ghost.coaching.hints import get_wrong_attempt_feedback
from ....games.closest_ghost.coaching.review import Mistake, is_result_preserved
from ....games.closest_ghost.evaluation import Evaluation, PositionAnalysis
from ....games.closest_ghost.game import Game
from ....games.closest_ghost.turn import PartialTurn
from ....games.messages import TranslatableMessage
from .engine_client import EngineClient, EngineJob
from .explanation_replay import ExplanationReplay
from .hint_controller import HintController
from .review import GameReview


@dataclass(frozen=True, slots=True)
class ViewingState:
    """Stage that displays the selected turn as it was played."""


class AttemptInputState(NamedTuple):
    """Stage in which the player enters an alternative to a mistake."""

    turn: PartialTurn
    refusal: TranslatableMessage | None = None


class AttemptResultState(NamedTuple):
    move: Move
    evaluation: Evaluation | None = None  # None while the engine evaluates the move
    feedback: TranslatableMessage | None = None  # set if the move is wrong

    @property
    def is_correct(self) -> bool:
        return bool(self.evaluation and not self.feedback)


ReviewStage = ViewingState | AttemptInputState | AttemptResultState | ExplanationReplay


class ReviewController(QObject):
    changed = Signal()
    results_changed = Signal()  # the review was updated, or the player found a better move
    sound_requested = Signal(str)

    def __init__(self, game: Game, engine: EngineClient) -> None:
        super().__init__()
        self.game, self.review = game, GameReview(game)
        self.turn_number = len(game.moves)  # selected turn; 0 is the start
        self.stage: ReviewStage = ViewingState()
        self.found_moves: dict[int, Move] = {}  # better moves that the player found, by turn number
        self.is_turn_list_visible = False
        self.review_job = EngineJob(self._schedule_update)
        self.attempt_job = EngineJob(self.changed.emit)
        self.hint_controller = HintController(engine, self.changed.emit)
        self._engine = engine
        self._replays: dict[tuple[Position, Move], ExplanationReplay] = {}
        self._has_user_navigated = False  # disables automatic selection of the turning point
        # Batch updates: analyses arrive in bursts, and each update scans the whole game.
        self._update_timer = QTimer(self, singleShot=True, interval=30 + len(game.moves) // 10)
        self._update_timer.timeout.connect(self._update_results)

    def resume_tasks(self) -> None:
        """Restart any unfinished or failed engine work."""
        if not (self.review.is_complete or self.review_job.running):
            self.review_job.start(self._run_review)
        self._enter_stage(self.stage)

    def stop_tasks(self) -> None:
        self.review_job.stop()
        self.attempt_job.stop()
        self.hint_controller.reset()
        self._update_timer.stop()
        for replay in self._replays.values():
            replay.stop()
        self.stage = ViewingState()

    @property
    def mistake(self) -> Mistake | None:
        return self.review.mistakes.get(self.turn_number)

    @property
    def displayed_index(self) -> int:
        """Index of the displayed position. For a mistake, this is the position before the move."""
        return self.turn_number - bool(self.mistake)

    @property
    def position_before_turn(self) -> Position:
        return self.game.positions[self.turn_number - 1]

    @property
    def current_replay(self) -> ExplanationReplay | None:
        """Replay of the selected mistake or of the player's wrong attempt, created on demand. None without a
        mistake.
        """
        stage = self.stage
        if isinstance(stage, ExplanationReplay):
            return stage
        if not self.mistake:
            return None
        key = (
            self.position_before_turn,
            stage.move
            if isinstance(stage, AttemptResultState) and stage.feedback
            else self.game.moves[self.turn_number - 1],
        )
        if key not in self._replays:
            self._replays[key] = ExplanationReplay(self._engine, *key, self.changed.emit)
        return self._replays[key]

    @property
    def game_from_here(self) -> Game:
        """The game up to the displayed position, followed by the better move if the player found one."""
        game = self.game.rewind(self.displayed_index)
        return (
            game.play(self.found_moves[self.turn_number])
            if self.mistake and self.turn_number in self.found_moves
            else game
        )

    # Navigation

    def select_turn(self, turn_number: int) -> None:
        self.turn_number, self._has_user_navigated = min(max(turn_number, 0), len(self.game.moves)), True
        self.hint_controller.reset()
        self._enter_stage(ViewingState())

    def step_history(self, turn_delta: int) -> None:
        """Move by `turn_delta` turns through the active replay, or through the game if there is none."""
        if isinstance(self.stage, ExplanationReplay):
            self.stage.pause_at(self.stage.step + turn_delta)
        else:
            self.select_turn(self.turn_number + turn_delta)

    def seek_mistake(self, direction: int = 1) -> None:
        """Select the nearest mistake in `direction` (1 or -1), wrapping around."""
        if mistake_turns := self.review.mistake_turns:
            start, length = self.turn_number + direction, len(self.game.positions)
            self.select_turn(min(mistake_turns, key=lambda turn_number: (turn_number - start) * direction % length))

    # Attempts and explanations

    def play_explanation(self, shows_better_move: bool = False) -> None:
        if current_replay := self.current_replay:
            current_replay.play(shows_better_move)
            self._enter_stage(current_replay)

    def begin_attempt(self) -> None:
        if self.mistake:
            self._enter_stage(AttemptInputState(PartialTurn.begin(self.position_before_turn)))

    def request_hint(self) -> None:
        if self.mistake:
            turn = (
                self.stage.turn
                if isinstance(self.stage, AttemptInputState)
                else PartialTurn.begin(self.position_before_turn)
            )
            self._enter_stage(AttemptInputState(turn))
            self.hint_controller.request_next_step(turn)

    def select_square(self, square: Square) -> None:
        """Apply a click to the attempt, starting one on a mistake. After a wrong attempt, the click only resets it."""
        stage = self.stage
        if isinstance(stage, AttemptResultState) and stage.feedback:
            self.begin_attempt()
        elif self.mistake and isinstance(stage, ViewingState | AttemptInputState):
            turn = stage.turn if isinstance(stage, AttemptInputState) else PartialTurn.begin(self.position_before_turn)
            outcome = turn.click(square)
            if isinstance(outcome, Move):
                self._enter_stage(AttemptResultState(outcome))
            elif isinstance(outcome, TranslatableMessage):
                self.sound_requested.emit("refuse")
                self._enter_stage(AttemptInputState(turn, outcome))
            else:
                self._enter_stage(AttemptInputState(outcome))

    def handle_escape(self) -> bool:
        """Undo the walk or return to `ViewingState`. Return False if there was nothing to leave."""
        if self.stage == ViewingState():
            return False
        walked = isinstance(self.stage, AttemptInputState) and self.stage.turn.has_walked
        self._enter_stage(AttemptInputState(PartialTurn.begin(self.position_before_turn)) if walked else ViewingState())
        return True

    def _enter_stage(self, stage: ReviewStage) -> None:
        self.stage = stage
        current_replay = self.current_replay
        for replay in self._replays.values():
            if replay is not current_replay:
                replay.stop()
            elif replay is not stage:
                replay.pause()
        if isinstance(stage, AttemptInputState):
            self.hint_controller.sync_turn(stage.turn)
        if isinstance(stage, AttemptResultState) and not stage.evaluation:
            self.attempt_job.start(lambda: self._evaluate_attempt(stage.move))
        else:
            self.attempt_job.stop()
        # An unproved mistake has no reason, so its line is computed only on demand.
        if current_replay and isinstance(stage, ViewingState) and self.mistake and self.mistake.proved:
            current_replay.prefetch_explanation()
        self.changed.emit()

    async def _evaluate_attempt(self, move: Move) -> None:
        position_before_turn, assessment = self.position_before_turn, self.review.assessments[self.turn_number - 1]
        analysis = self.review.analyses[position_before_turn]
        if assessment.proved and not analysis.is_fully_proved:  # the review can prove a position before its moves
            analysis = await self._engine.request_analysis(position_before_turn, self.attempt_job.set_progress)
        evaluation = analysis.moves[move]
        if assessment.proved and not evaluation.proved:
            evaluation = (
                await self._engine.request_analysis(position_before_turn.play(move), self.attempt_job.set_progress)
            ).evaluation
        if move != self.game.moves[self.turn_number - 1] and is_result_preserved(
            assessment, evaluation, position_before_turn.mover
        ):
            self.stage, self.found_moves[self.turn_number] = AttemptResultState(move, evaluation), move
            self.results_changed.emit()
        else:
            self.stage = AttemptResultState(
                move, evaluation, get_wrong_attempt_feedback(position_before_turn, analysis, move)
            )
        self.sound_requested.emit("win" if self.stage.is_correct else "refuse")

    async def _run_review(self) -> None:
        def add_analysis(position: Position, analysis: PositionAnalysis) -> None:
            self.review.add_analysis(position, analysis)
            self.review_job.set_progress(0)

        await self._engine.request_review(self.game, add_analysis, self.review_job.set_progress)
        self.review.is_complete = True
        self._update_results()

    def _schedule_update(self) -> None:
        if not self._update_timer.isActive():
            self._update_timer.start()

    def _update_results(self) -> None:
        review, was_mistake = self.review, bool(self.mistake)
        review.update_results()
        review.update_progress(self.review_job.progress or 0)
        self.results_changed.emit()
        if review.initial_turn and not self._has_user_navigated:
            self.select_turn(review.initial_turn)
        elif was_mistake != bool(self.mistake):
            self._enter_stage(ViewingState())
        else:
            self.changed.emit()
