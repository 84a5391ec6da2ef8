"""Puzzles generated from a person's proved mistakes, and selection of the daily (door) puzzle."""

from collections.abc import Mapping, Sequence
from random import Random
from typing import NamedTuple

from ..coaching.puzzles import Puzzle, format_puzzle_text
from ..evaluation import PositionAnalysis
from ..move import Move
from ..position import Position
from .progress import Campaign

RETURN_AFTER_DAYS = 3
MAX_VISIBLE_TURNS = 10  # of both players; a consequence beyond this is hard to see
_UNKNOWN_LENGTH_TURNS = 100  # ranks a mistake without a known game length after all others
_DOOR_POOL_SIZE = 20


class Mistake(NamedTuple):
    """A proved mistake. Moves are in notation, separated by spaces."""

    move_index: int
    puzzle_text: str  # the position before the mistake
    played_move: str
    solutions: str  # every move that keeps the result
    drawing_moves: str  # the moves that turn a win into a draw; it has any only if the position is won
    is_won: bool  # False if the result to keep is a draw
    consequence_turns: int  # until the game is lost, or would have been won

    def to_puzzle(self) -> Puzzle:
        return Puzzle(
            text=self.puzzle_text,
            turns=1,
            grade=0,
            solutions=tuple(self.solutions.split()),
            drawing_moves=tuple(self.drawing_moves.split()),
            is_won=bool(self.is_won),
            played_move=self.played_move,
        )


def create_mistake(move_index: int, position: Position, move: Move, analysis: PositionAnalysis) -> Mistake | None:
    """Return the `Mistake` for `move`, or None unless all moves in `position` are proved and it worsens the result."""
    before, after, solutions = analysis.evaluation, analysis.moves[move], analysis.sound_moves
    if not (before.proved and analysis.is_fully_proved) or move in solutions:
        return None
    lengths = [evaluation.turns for evaluation in (before, after) if evaluation.turns is not None]
    drawing_moves = (other for other, result in analysis.moves.items() if other not in solutions and not result.value)
    return Mistake(
        move_index=move_index,
        puzzle_text=format_puzzle_text(position),
        played_move=str(move),
        solutions=" ".join(map(str, solutions)),
        drawing_moves=" ".join(map(str, drawing_moves)),
        is_won=before.winner is not None,
        consequence_turns=min(lengths, default=_UNKNOWN_LENGTH_TURNS + position.candy.bit_count()),
    )


def select_due_puzzles(
    mistakes: Sequence[Mistake], solved_days: Mapping[str, int], missed_days: Mapping[str, int], today: int
) -> list[Puzzle]:
    """Return the puzzles to offer on the date ordinal `today`: missed ones that are due again, then unattempted ones.

    `solved_days` and `missed_days` map a puzzle's text to the last day on which it was solved or missed. Within each
    group, puzzles with a visible consequence come first, and the order of `mistakes` breaks ties.
    """

    def is_due(text: str) -> bool:
        if text not in missed_days:
            return text not in solved_days
        return solved_days.get(text, 0) <= missed_days[text] and abs(today - missed_days[text]) >= RETURN_AFTER_DAYS

    def get_sort_key(mistake: Mistake) -> tuple[bool, int]:
        return mistake.puzzle_text not in missed_days, max(mistake.consequence_turns, MAX_VISIBLE_TURNS)

    return [mistake.to_puzzle() for mistake in sorted(mistakes, key=get_sort_key) if is_due(mistake.puzzle_text)]


def choose_door_puzzle(due_puzzles: Sequence[Puzzle], campaign: Campaign, today: int) -> Puzzle | None:
    """Return the daily puzzle: the first of `due_puzzles`, if there is one.

    Otherwise return one of the easiest unsolved puzzles outside the rooms or, if all are solved, any of them.
    """
    if due_puzzles:
        return due_puzzles[0]
    unsolved = [puzzle for puzzle in campaign.more_puzzles if puzzle.text not in campaign.progress.medals]
    pool = unsolved[:_DOOR_POOL_SIZE] or campaign.more_puzzles
    return Random(today).choice(pool) if pool else None
