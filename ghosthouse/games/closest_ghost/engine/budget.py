"""Time limit, cancellation and progress reporting for searches and proofs."""

from collections.abc import Callable
from dataclasses import dataclass, replace


class SearchTimeoutError(Exception):
    """Raised to abort a search whose budget is exhausted or cancelled."""


@dataclass(frozen=True, slots=True)
class TimeBudget:
    clock: Callable[[], float]
    deadline: float
    is_cancelled: Callable[[], bool]
    report_progress: Callable[[float], None] = lambda progress: None  # receives the completed fraction, 0 to 1

    @classmethod
    def from_seconds(
        cls, seconds: float, clock: Callable[[], float], is_cancelled: Callable[[], bool] = lambda: False
    ) -> "TimeBudget":
        return cls(clock, clock() + seconds, is_cancelled)

    def get_remaining_seconds(self) -> float:
        return 0.0 if self.is_cancelled() else max(0.0, self.deadline - self.clock())

    def is_exhausted(self) -> bool:
        return self.get_remaining_seconds() == 0

    def raise_if_exhausted(self) -> None:
        if self.is_exhausted():
            raise SearchTimeoutError

    def with_max_seconds(self, seconds: float) -> "TimeBudget":
        return replace(self, deadline=min(self.deadline, self.clock() + seconds))

    def with_fraction(self, fraction: float) -> "TimeBudget":
        """Return a budget limited to `fraction` of the remaining time."""
        return replace(self, deadline=self.clock() + fraction * self.get_remaining_seconds())
