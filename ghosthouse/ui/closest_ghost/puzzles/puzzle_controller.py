"""Controller for one person's puzzles: tracks the attempt, requests the engine's defense and records medals."""

import asyncio
from collections.abc import Sequence

from PySide6.QtCore import QObject, Signal

from ....games.closest_ghost import Move
from ....games.closest_ghost.board import Square
from ....games.closest_ghost.campaign.rooms import ROOMS_BY_ID, Room
from ....games.closest_ghost.coaching.puzzles import Puzzle, PuzzleAttempt
from ....games.closest_ghost.game import Game, Setup
from ....games.closest_ghost.turn import PartialTurn
from ....games.family import Medal, Progress
from ....games.messages import TranslatableMessage
from ....storage.closest_ghost.campaign import CampaignStore
from ....storage.family import FamilyStore
from ....storage.ids import create_id
from ..analysis.engine_client import EngineClient, EngineJob
from ..analysis.explanation_replay import ExplanationReplay
from ..analysis.hint_controller import HintController


def _list_related_puzzles(puzzle: Puzzle, store: CampaignStore, person_id: str) -> Sequence[Puzzle]:
    """Return the puzzles of the same room, the due own puzzles, or those outside the rooms with the same grade."""
    if puzzle.is_own:
        due_puzzles = store.get_due_puzzles(person_id)
        return due_puzzles if puzzle in due_puzzles else [puzzle, *due_puzzles]
    campaign = store.get_campaign(person_id)
    if puzzle.room_id:
        return campaign.get_room(puzzle.room_id).puzzles
    return [other for other in campaign.more_puzzles if other.grade == puzzle.grade]


class PuzzleController(QObject):
    changed = Signal()
    sound_requested = Signal(str)

    attempt: PuzzleAttempt
    turn: PartialTurn
    refusal: TranslatableMessage | None
    earned_medal: Medal | None  # set when this attempt succeeds; viewing the answer earns none
    history_index: int | None  # number of displayed turns while stepping through a solved puzzle
    replay: ExplanationReplay | None = None  # set while a wrong move is explained

    defense_delay_seconds = 0.7  # lets the player follow the moves

    def __init__(
        self, puzzle: Puzzle, is_door: bool, family: FamilyStore, store: CampaignStore, engine: EngineClient
    ) -> None:
        """Open `puzzle` for the active person. If `is_door`, it is today's puzzle and has no neighbors."""
        super().__init__()
        self.person_id, self.is_door = family.active_person_id, is_door
        self.puzzles = [puzzle] if is_door else _list_related_puzzles(puzzle, store, self.person_id)
        self.puzzle_index = self.puzzles.index(puzzle)
        self.job = EngineJob(self.changed.emit)
        self.hint_controller = HintController(
            engine, self.changed.emit, lambda analysis: self.attempt.apply_turn_limit(analysis)
        )
        self._family, self._store, self._engine = family, store, engine
        self._own_medals: dict[str, Medal] = {}  # own puzzles have no stored medal
        self._attempt_id = create_id()
        self._set_attempt(PuzzleAttempt.begin(puzzle))

    @property
    def puzzle(self) -> Puzzle:
        return self.puzzles[self.puzzle_index]

    @property
    def room(self) -> Room | None:
        return None if self.is_door else ROOMS_BY_ID.get(self.puzzle.room_id)

    def get_medal(self, puzzle: Puzzle) -> Medal | None:
        return (self._own_medals if puzzle.is_own else self._progress.medals).get(puzzle.text)

    def find_next_unsolved(self) -> int | None:
        """Return the index of the next other unsolved puzzle, wrapping around, or None if there is none."""
        count = len(self.puzzles)
        following_indices = ((self.puzzle_index + step) % count for step in range(1, count))
        return next((index for index in following_indices if not self.get_medal(self.puzzles[index])), None)

    @property
    def game(self) -> Game:
        """The attempt as a two-player game, rewound to the displayed turn or the start. Redo replays the solution."""
        game = Game.start_at(self.attempt.positions[0], Setup(rules=self.attempt.position.rules))
        for move in self.attempt.moves:
            game = game.play(move)
        return game.rewind(self.history_index or 0)

    def resume_tasks(self) -> None:
        """Start the defense, or prefetch the analysis on the solver's turn so that hints and the defense are fast."""
        self.job.start(self._play_defense if self.attempt.is_defender_turn else self._prefetch_analysis)
        self.changed.emit()

    def stop_tasks(self) -> None:
        self.job.stop()
        self.hint_controller.reset()
        self._stop_replay()

    def open_puzzle(self, puzzle_index: int) -> None:
        self.puzzle_index = puzzle_index
        if not (self.room or self.puzzle.is_own):
            self._family.set_open_puzzle(self.person_id, self.puzzle.text)
        self.restart_puzzle()

    def open_next_puzzle(self) -> None:
        if (puzzle_index := self.find_next_unsolved()) is not None:
            self.open_puzzle(puzzle_index)

    def restart_puzzle(self) -> None:
        self._attempt_id = create_id()
        self._show_attempt(PuzzleAttempt.begin(self.puzzle))

    def undo(self) -> bool:
        """Undo the walk, or else the last turn. Return False if there was neither."""
        if self.turn.has_walked:
            self._set_turn(PartialTurn.begin(self.attempt.position))
        elif self.attempt.moves and not self.attempt.is_solved:
            self._show_attempt(self.attempt.undo_solver_move())
        else:
            return False
        return True

    def request_hint(self) -> None:
        if self.attempt.is_solver_turn:
            self._record_help_used(True)
            self.refusal = None
            self.hint_controller.request_next_step(self.turn)

    def play_explanation(self) -> None:
        if self.attempt.failure:
            max_win_turns = None if self.puzzle.is_own else 2 * self.attempt.remaining_turns
            self.replay = self.replay or ExplanationReplay(
                self._engine, *self.attempt.last_solver_move, self.changed.emit, max_win_turns
            )
            self.replay.play()

    @property
    def can_show_answer(self) -> bool:
        return bool(self.get_medal(self.puzzle)) and not (self.puzzle.is_own or self.attempt.is_solved)

    def show_answer(self) -> None:
        """Compute and display the solution for stepping through, if the puzzle was solved before."""
        if self.can_show_answer:
            self._record_help_used(True)
            self._set_attempt(PuzzleAttempt.begin(self.puzzle))
            self.job.start(self._compute_answer)
            self.changed.emit()

    def step_history(self, turn_delta: int) -> None:
        if self.replay:
            self.show_history_position(self.replay.step + turn_delta)
        else:
            self.show_history_position(
                (len(self.attempt.moves) if self.history_index is None else self.history_index) + turn_delta
            )

    def show_history_position(self, step: int) -> None:
        """Display `step` of the active replay, or of the solved puzzle."""
        if self.replay:
            self.replay.pause_at(step)
        elif self.attempt.is_solved:
            self.history_index = max(step, 0) if step < len(self.attempt.moves) else None
            self.changed.emit()

    def select_square(self, square: Square) -> None:
        if not self.attempt.is_solver_turn:
            if self.attempt.failure:
                self.undo()  # a click after a wrong move starts another attempt
            return
        outcome = self.turn.click(square)
        if isinstance(outcome, Move):
            self._commit_attempt(self.attempt.play(outcome))
            self.resume_tasks()
        elif isinstance(outcome, TranslatableMessage):
            self.refusal = outcome
            self.sound_requested.emit("refuse")
            self.changed.emit()
        else:
            self._set_turn(outcome)

    @property
    def _progress(self) -> Progress:
        return self._family.get_progress(self.person_id)

    def _record_help_used(self, was_used: bool) -> None:
        """Save whether help was used on this puzzle. The flag persists across restarts until the puzzle is solved."""
        other_puzzles = tuple(text for text in self._progress.helped_puzzles if text != self.puzzle.text)
        self._family.set_helped_puzzles(
            self.person_id, (*other_puzzles, self.puzzle.text) if was_used else other_puzzles
        )

    def _set_turn(self, turn: PartialTurn) -> None:
        self.turn, self.refusal = turn, None
        self.hint_controller.sync_turn(turn)
        self.changed.emit()

    def _set_attempt(self, attempt: PuzzleAttempt) -> None:
        self.attempt, self.turn = attempt, PartialTurn.begin(attempt.position)
        self.refusal = self.history_index = self.earned_medal = None
        self.hint_controller.reset()
        self._stop_replay()

    def _commit_attempt(self, attempt: PuzzleAttempt) -> None:
        """Set `attempt` after a move, and record a miss or the earned medal."""
        self._set_attempt(attempt)
        if attempt.failure:
            self._record_help_used(True)
            self._store.record_attempt(self._attempt_id, self.person_id, self.puzzle, None)
        elif attempt.is_solved:
            self.earned_medal = "candy" if self.puzzle.text in self._progress.helped_puzzles else "star"
            if self.puzzle.is_own:
                self._own_medals.setdefault(self.puzzle.text, self.earned_medal)
                self.sound_requested.emit("chime")
            self._store.record_attempt(self._attempt_id, self.person_id, self.puzzle, self.earned_medal)
            self._record_help_used(False)

    def _show_attempt(self, attempt: PuzzleAttempt) -> None:
        self._set_attempt(attempt)
        self.resume_tasks()

    def _stop_replay(self) -> None:
        if self.replay:
            self.replay.stop()
        self.replay = None

    async def _prefetch_analysis(self) -> None:
        if self.attempt.is_solver_turn:
            await self._engine.request_analysis(self.attempt.position, self.job.set_progress)

    async def _play_defense(self) -> None:
        analysis, _ = await asyncio.gather(
            self._engine.request_analysis(self.attempt.position, self.job.set_progress),
            asyncio.sleep(self.defense_delay_seconds),
        )
        assert analysis.best_move
        self._commit_attempt(self.attempt.play_defense(analysis.evaluation, analysis.best_move))
        self.changed.emit()
        await self._prefetch_analysis()

    async def _compute_answer(self) -> None:
        attempt = self.attempt
        while best_move := (await self._engine.request_analysis(attempt.position, self.job.set_progress)).best_move:
            attempt = attempt.play(best_move)
        self._set_attempt(attempt)
        self.history_index = 0
