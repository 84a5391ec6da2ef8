"""Finds the proved mistakes of a game. It runs in the engine's process."""

from collections.abc import Iterator, Mapping, Sequence

from ..engine.analyzer import MAX_ENDGAME_CANDIES, PositionAnalyzer
from ..engine.game_analysis import BudgetFactory, review_positions
from ..move import Move
from ..position import Position
from .own_puzzles import Mistake, create_mistake


def search_mistakes(
    positions: Sequence[Position], moves: Mapping[int, Move], analyzer: PositionAnalyzer, create_budget: BudgetFactory
) -> Iterator[list[Mistake]]:
    """Yield the mistakes among `moves`, which are keyed by their index in `positions`.

    Each step yields a list, often an empty one, so that the caller can interrupt. A mistake may be yielded again.
    """
    move_indices: dict[Position, list[int]] = {}
    for index in moves:
        position = positions[index]
        if position.candy.bit_count() <= MAX_ENDGAME_CANDIES or analyzer.can_prove(position):
            move_indices.setdefault(position, []).append(index)
    for analyses in review_positions(list(move_indices), analyzer, create_budget):
        yield [
            mistake
            for position, analysis in analyses.items()
            for index in move_indices[position]
            if (mistake := create_mistake(index, position, moves[index], analysis))
        ]
