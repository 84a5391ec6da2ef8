"""Game engine. `best_move` is its only public name."""

import threading
import time
import warnings

from ..move import Move
from ..position import Position
from .analyzer import PositionAnalyzer
from .budget import TimeBudget

__all__ = ["best_move"]

_TIMEOUT_MARGIN_SECONDS = 0.03  # lets the step in progress finish before the deadline
_thread_state = threading.local()


def best_move(position: Position, seconds: float = 2.0) -> Move:
    """Return the strongest move found in about `seconds`. Raise `ValueError` if the game is over.

    Solutions are cached per thread, so later calls for the same game can return immediately.
    """
    budget = TimeBudget.from_seconds(seconds - min(_TIMEOUT_MARGIN_SECONDS, seconds / 4), time.perf_counter)
    analyzer: PositionAnalyzer = vars(_thread_state).setdefault("analyzer", PositionAnalyzer())
    move = analyzer.choose_move([position], budget)
    if analyzer.book_error:
        warnings.warn(f"The table of openings is damaged: {analyzer.book_error}.", RuntimeWarning, stacklevel=2)
    return move
