"""Messages between the engine client and the engine worker. Imports neither Qt nor NumPy.

Requests are served in FIFO order, except that a review yields to later requests. Each receives any number of
`PartialReply` messages and then one final reply, which is an `ErrorReply` if the request cannot be served.
"""

from msgspec import Struct

from .games.closest_ghost import Move, Position
from .games.closest_ghost.campaign.own_puzzles import Mistake
from .games.closest_ghost.coaching.explanation import (
    Alternative,
    BoardAnnotation,
    Consequence,
    Explanation,
    Reason,
    Replay,
)
from .games.closest_ghost.evaluation import Evaluation, PositionAnalysis


class AnalysisPayload(Struct, frozen=True):
    evaluation: Evaluation
    move_evaluations: dict[str, Evaluation]  # keyed by move notation, the best move first

    @classmethod
    def from_analysis(cls, analysis: PositionAnalysis) -> "AnalysisPayload":
        return cls(analysis.evaluation, {str(move): evaluation for move, evaluation in analysis.moves.items()})

    def to_analysis(self) -> PositionAnalysis:
        moves = {Move.parse(notation): evaluation for notation, evaluation in self.move_evaluations.items()}
        return PositionAnalysis(self.evaluation, moves)


class _ReplayPayload(Struct, frozen=True):
    moves: list[str]
    annotation: BoardAnnotation

    @classmethod
    def from_replay(cls, replay: Replay) -> "_ReplayPayload":
        return cls([str(move) for move in replay.moves], replay.annotation)

    def to_replay(self, position: Position) -> Replay:
        return Replay(position, tuple(map(Move.parse, self.moves)), self.annotation)


class ExplanationPayload(Struct, frozen=True):
    played: _ReplayPayload
    better: _ReplayPayload
    reason_names: tuple[str, str] | None  # member names of `Consequence` and `Alternative`

    @classmethod
    def from_explanation(cls, explanation: Explanation) -> "ExplanationPayload":
        reason = explanation.reason
        return cls(
            _ReplayPayload.from_replay(explanation.played),
            _ReplayPayload.from_replay(explanation.better),
            (reason.consequence.name, reason.alternative.name) if reason else None,
        )

    def to_explanation(self, position: Position) -> Explanation:
        """Return the explanation whose replays start in `position`."""
        names = self.reason_names
        reason = Reason(Consequence[names[0]], Alternative[names[1]]) if names else None
        return Explanation(self.played.to_replay(position), self.better.to_replay(position), reason)


class PositionRequest(Struct, frozen=True, tag=True):
    """Base class of requests about a position. `positions` is the game history, ending with that position."""

    request_id: int
    rules: str
    positions: list[str]


class MoveRequest(PositionRequest, frozen=True):
    """Requests the computer's move.

    Answered by a `MoveReply`. After a move at the top level, the worker ponders until the next request.
    """

    level: int


class AnalysisRequest(PositionRequest, frozen=True):
    """Requests an analysis of the last position. Answered by an `AnalysisReply`."""


class HintRequest(PositionRequest, frozen=True):
    """Requests the analysis for a hint.

    Answered by an `AnalysisReply`, after a preliminary `PartialAnalysisReply` if the proof will be slow.
    """


class ExplanationRequest(PositionRequest, frozen=True):
    """Requests the explanation of `move`. Answered by an `ExplanationReply`."""

    move: str
    max_win_turns: int | None = None  # if set, a better move must win within this many further turns of both players


class ReviewRequest(PositionRequest, frozen=True):
    """Requests an analysis of every position.

    Answered by at least one `PartialAnalysisReply` per position, in any order, and then a `ReviewFinishedReply`.
    """


class MistakesRequest(PositionRequest, frozen=True):
    """Requests the proved mistakes of a game.

    Answered by a `MistakesReply`. Like a review, it yields to later requests.
    """

    moves: dict[int, str]  # the moves to check, keyed by their index in `positions`


class CancelRequest(Struct, frozen=True, tag=True):
    """Stops the request `request_id`, which receives no further replies."""

    request_id: int


class _Reply(Struct, frozen=True, tag=True):
    request_id: int


class PartialReply(_Reply, frozen=True):
    """Base of the replies that leave their request pending."""


class ProgressReply(PartialReply, frozen=True):
    """Progress of a request, sent a few times per second during a long search."""

    fraction: float


class DamagedBookReply(PartialReply, frozen=True):
    """Reports, once per process, that the opening book is unreadable. The engine then searches instead."""

    cause: str


class PartialAnalysisReply(PartialReply, frozen=True):
    """Analysis of `positions[position_index]`, which replaces any earlier one."""

    position_index: int
    analysis: AnalysisPayload


class MoveReply(_Reply, frozen=True):
    move: str


class AnalysisReply(_Reply, frozen=True):
    analysis: AnalysisPayload


class ExplanationReply(_Reply, frozen=True):
    explanation: ExplanationPayload


class ReviewFinishedReply(_Reply, frozen=True):
    pass


class MistakesReply(_Reply, frozen=True):
    mistakes: list[Mistake]


class ErrorReply(_Reply, frozen=True):
    """Final reply to a request that failed.

    `request_id` is `UNKNOWN_REQUEST_ID` if the request could not be decoded.
    """

    cause: str


UNKNOWN_REQUEST_ID = 0

SearchRequest = MoveRequest | AnalysisRequest | HintRequest | ExplanationRequest | ReviewRequest | MistakesRequest
EngineRequest = SearchRequest | CancelRequest
EngineReply = (
    ProgressReply
    | DamagedBookReply
    | PartialAnalysisReply
    | MoveReply
    | AnalysisReply
    | ExplanationReply
    | ReviewFinishedReply
    | MistakesReply
    | ErrorReply
)
