"""Analysis strategies for hints, explanations, game reviews and pondering."""

from collections.abc import Callable, Iterator, Sequence

from ..board import SQUARES
from ..evaluation import PositionAnalysis
from ..position import Position
from .alpha_beta import search_alpha_beta
from .analyzer import MAX_ENDGAME_CANDIES, MAX_FAST_ENDGAME_CANDIES, MAX_MIDGAME_CANDIES, PositionAnalyzer
from .budget import TimeBudget

BudgetFactory = Callable[[Position], TimeBudget]

_PRELIMINARY_SECONDS = 0.5


def analyze_preliminary(
    position: Position, analyzer: PositionAnalyzer, create_budget: BudgetFactory
) -> PositionAnalysis | None:
    """Return a quick analysis from the book and a short search, or None if `position` needs no midgame solve."""
    if not MAX_ENDGAME_CANDIES < position.candy.bit_count() <= MAX_MIDGAME_CANDIES:
        return None
    return analyzer.analyze_position(
        position, create_budget(position).with_max_seconds(_PRELIMINARY_SECONDS), exhaustive=False
    )


def review_positions(
    positions: Sequence[Position], analyzer: PositionAnalyzer, create_budget: BudgetFactory
) -> Iterator[dict[Position, PositionAnalysis]]:
    """Yield an analysis of each position, cheapest first. A cancelled analysis yields `{}` and is then retried."""
    unique_positions = list(dict.fromkeys(positions))

    def filter_by_candy_count(min_count: int, max_count: int) -> list[Position]:
        return [position for position in unique_positions if min_count <= position.candy.bit_count() <= max_count]

    def analyze_positions(
        selected: list[Position], lookup_only: bool = False
    ) -> Iterator[dict[Position, PositionAnalysis]]:
        for position in selected:
            while True:
                budget = create_budget(position)
                analysis = analyzer.analyze_position(position, budget.with_max_seconds(0) if lookup_only else budget)
                if not budget.is_cancelled():
                    break
                yield {}
            yield {position: analysis}

    # A solution covers all later positions, so each candy-count range is analyzed in game order.
    yield from analyze_positions([position for position in unique_positions if position.winner is not None])
    yield from analyze_positions(filter_by_candy_count(0, MAX_FAST_ENDGAME_CANDIES))
    yield from analyze_positions(filter_by_candy_count(MAX_MIDGAME_CANDIES + 1, len(SQUARES)))
    book_positions = [
        position
        for position in filter_by_candy_count(MAX_MIDGAME_CANDIES, MAX_MIDGAME_CANDIES)
        if analyzer.solved_positions.has_book_page(position.rules, position.candy)
    ]
    yield from analyze_positions(book_positions, lookup_only=True)
    yield from analyze_positions(filter_by_candy_count(MAX_FAST_ENDGAME_CANDIES + 1, MAX_ENDGAME_CANDIES))
    yield from analyze_positions(filter_by_candy_count(MAX_ENDGAME_CANDIES + 1, MAX_MIDGAME_CANDIES))


def prepare_reply(position: Position, analyzer: PositionAnalyzer, budget: TimeBudget) -> None:
    """Solve what the engine's next move will need, while the opponent is to move in `position`."""
    candy_count = position.candy.bit_count()
    if position.winner is not None or not analyzer.can_prove(position):
        return
    if candy_count <= MAX_ENDGAME_CANDIES:
        analyzer.score_moves(position, budget)
    elif candy_count <= MAX_MIDGAME_CANDIES:
        analyzer.solved_positions.solve_all(position, budget)
    else:  # solving every reply is too expensive, so solve the likeliest
        reply_scores = search_alpha_beta(position, budget, 1)
        analyzer.score_moves(position.play(max(reply_scores, key=reply_scores.__getitem__)), budget, exhaustive=False)
