"""Client of the engine, which runs in a subprocess."""

import asyncio
import itertools
from collections.abc import Awaitable, Callable, Sequence
from functools import partial
from random import Random
from typing import TypeVar

import msgspec
from PySide6.QtCore import QObject, QProcess

from ghosthouse import engine_protocol as protocol
from ghosthouse import log
from ghosthouse.games.closest_ghost import Move, Position
from ghosthouse.games.closest_ghost.campaign.own_puzzles import Mistake
from ghosthouse.games.closest_ghost.campaign.rooms import choose_move_level
from ghosthouse.games.closest_ghost.coaching.explanation import Explanation
from ghosthouse.games.closest_ghost.evaluation import PositionAnalysis
from ghosthouse.games.closest_ghost.game import Game
from ghosthouse.games.messages import TranslatableMessage
from ghosthouse.ui.shared.tasks import TaskOwner
from ghosthouse.ui.shared.worker_process import WorkerProcess, build_worker_command

_MAX_HISTORY_POSITIONS = 200  # enough to detect repetition; bounds the request size
_DAMAGED_BOOK_MESSAGE = TranslatableMessage(
    "Engine",
    "The computer’s table of openings is damaged, so its play is slower and less sure. Install Ghosthouse again.",
)

ProgressCallback = Callable[[float], None] | None  # receives the progress of a slow search, from 0 to 1
_ReplyQueue = asyncio.Queue[protocol.EngineReply | BaseException]
_ReplyT = TypeVar("_ReplyT", bound=protocol.EngineReply)

_logger = log.get_logger("engine")


class EngineError(Exception):
    """The engine failed to start, exited or returned an error. The message is not translated."""


def _validate_move(move: Move, position: Position) -> Move:
    """Return `move`. Raises `EngineError` if it is illegal in `position`."""
    if move not in position.legal_moves():
        raise _log_error(f"The engine's move {move} is not legal in {position}.")
    return move


def _decode_analysis(payload: protocol.AnalysisPayload, position: Position) -> PositionAnalysis:
    """Return the analysis in `payload`. Raise `EngineError` unless it has exactly the legal moves of `position`."""
    analysis = payload.to_analysis()
    if set(analysis.moves) != set(position.legal_moves()):
        raise _log_error(f"The engine's moves are not the legal ones in {position}.")
    return analysis


def _log_error(cause: str) -> EngineError:
    """Log `cause`, and return the exception to raise for it."""
    _logger.warning("Request failed: %s", cause, extra=log.NO_SECRETS)
    return EngineError(cause)


class EngineClient(QObject):
    """Async client of the engine subprocess.

    Requests are answered in FIFO order, except that a review yields to later requests. Cancelling the awaiting task
    cancels its request.
    """

    def __init__(
        self, parent: QObject | None = None, report_warning: Callable[[TranslatableMessage], None] | None = None
    ) -> None:
        """Create the client. `report_warning` is called at most once, if the opening book is damaged."""
        super().__init__(parent)
        self._report_warning = report_warning
        self._pending_requests: dict[int, _ReplyQueue] = {}
        self._request_ids = itertools.count(protocol.UNKNOWN_REQUEST_ID + 1)
        self._worker: WorkerProcess[protocol.EngineRequest, protocol.EngineReply] = WorkerProcess(
            self,
            build_worker_command("ghosthouse.engine_worker", "--engine-worker"),
            msgspec.json.Decoder(protocol.EngineReply),
            _logger,
            self._on_reply,
            self._on_worker_exit,
        )
        self._worker.has_secrets = False

    @property
    def process(self) -> QProcess | None:
        return self._worker.process

    async def request_move(self, game: Game, level: int, on_progress: ProgressCallback = None) -> Move:
        history = game.positions[-_MAX_HISTORY_POSITIONS:]
        request_factory = partial(protocol.MoveRequest, level=choose_move_level(game, level, Random()))
        reply = await self._send_request(request_factory, history, protocol.MoveReply, on_progress)
        return _validate_move(Move.parse(reply.move), game.position)

    async def request_analysis(self, position: Position, on_progress: ProgressCallback = None) -> PositionAnalysis:
        reply = await self._send_request(protocol.AnalysisRequest, [position], protocol.AnalysisReply, on_progress)
        return _decode_analysis(reply.analysis, position)

    async def request_hint(
        self,
        position: Position,
        on_preliminary: Callable[[PositionAnalysis], None],
        on_progress: ProgressCallback = None,
    ) -> PositionAnalysis:
        """Like `request_analysis`, but pass a preliminary analysis to `on_preliminary` if the proof is slow."""
        reply = await self._send_request(
            protocol.HintRequest,
            [position],
            protocol.AnalysisReply,
            on_progress,
            lambda _, analysis: on_preliminary(analysis),
        )
        return _decode_analysis(reply.analysis, position)

    async def request_explanation(
        self, position: Position, move: Move, on_progress: ProgressCallback = None, max_win_turns: int | None = None
    ) -> Explanation:
        """Return replays of `move` and of a better move. `max_win_turns` is as in `ExplanationRequest`."""
        request_factory = partial(protocol.ExplanationRequest, move=str(move), max_win_turns=max_win_turns)
        reply = await self._send_request(request_factory, [position], protocol.ExplanationReply, on_progress)
        explanation = reply.explanation.to_explanation(position)
        for replay in explanation.played, explanation.better:
            line_position = position
            for line_move in replay.moves:
                line_position = line_position.play(_validate_move(line_move, line_position))
        return explanation

    async def request_review(
        self,
        game: Game,
        on_analysis: Callable[[Position, PositionAnalysis], None],
        on_progress: ProgressCallback = None,
    ) -> None:
        """Call `on_analysis` for each position of `game`, in any order. A repeated position has a refined analysis."""
        positions = list(dict.fromkeys(game.positions))
        await self._send_request(
            protocol.ReviewRequest, positions, protocol.ReviewFinishedReply, on_progress, on_analysis
        )

    async def request_mistakes(self, game: Game) -> list[Mistake]:
        """Return the proved mistakes of the human players of `game`."""
        levels = game.setup.levels
        moves = {index: str(move) for index, move in enumerate(game.moves) if not levels[game.positions[index].mover]}
        request_factory = partial(protocol.MistakesRequest, moves=moves)
        return (await self._send_request(request_factory, game.positions, protocol.MistakesReply, None)).mistakes

    def close(self) -> None:
        """Kill the process and cancel all pending requests. A later request starts a new process."""
        self._worker.stop()
        self._fail_pending_requests(asyncio.CancelledError)

    async def _send_request(
        self,
        request_factory: Callable[[int, str, list[str]], protocol.SearchRequest],
        history: Sequence[Position],
        reply_type: type[_ReplyT],
        on_progress: ProgressCallback,
        on_analysis: Callable[[Position, PositionAnalysis], None] | None = None,
    ) -> _ReplyT:
        """Return the final reply, after passing partial ones to the callbacks. Raises `EngineError` on failure."""
        request_id = next(self._request_ids)
        reply_queue = self._pending_requests[request_id] = _ReplyQueue()
        try:
            self._worker.start()
            self._worker.send(request_factory(request_id, str(history[-1].rules), list(map(str, history))))
            while not isinstance(reply := await reply_queue.get(), reply_type):
                match reply:
                    case BaseException():
                        raise reply
                    case protocol.ProgressReply():
                        if on_progress:
                            on_progress(reply.fraction)
                    case protocol.PartialAnalysisReply():
                        if on_analysis:
                            position = history[reply.position_index]
                            on_analysis(position, _decode_analysis(reply.analysis, position))
                    case protocol.ErrorReply():
                        raise _log_error(reply.cause)
                    case _:
                        raise _log_error(f"Expected {reply_type.__name__}, received {type(reply).__name__}.")
            return reply
        finally:
            if self._pending_requests.pop(request_id, None):
                self._worker.send(protocol.CancelRequest(request_id))

    def _on_reply(self, reply: protocol.EngineReply) -> None:
        if isinstance(reply, protocol.DamagedBookReply):
            _logger.warning("The opening book is damaged: %s", reply.cause, extra=log.NO_SECRETS)
            report_warning, self._report_warning = self._report_warning, None
            if report_warning:
                report_warning(_DAMAGED_BOOK_MESSAGE)
        elif reply_queue := self._pending_requests.get(reply.request_id):
            reply_queue.put_nowait(reply)
            if not isinstance(reply, protocol.PartialReply):
                del self._pending_requests[reply.request_id]

    def _on_worker_exit(self, cause: str) -> None:
        self._fail_pending_requests(partial(EngineError, cause))

    def _fail_pending_requests(self, create_error: Callable[[], BaseException]) -> None:
        pending_requests, self._pending_requests = self._pending_requests, {}
        for reply_queue in pending_requests.values():
            reply_queue.put_nowait(create_error())


class EngineJob:
    """Runs one engine task at a time and tracks its state and progress."""

    def __init__(self, on_changed: Callable[[], None]) -> None:
        self._on_changed = on_changed
        self._tasks = TaskOwner()
        self.running = False
        self.failed = False
        self.progress: float | None = None  # set only during a slow search

    def start(self, work: Callable[[], Awaitable[None]]) -> None:
        """Cancel any running task and start `work`. `on_changed` is called when it succeeds or fails."""
        self.stop()
        self.running = True
        self._tasks.start(self._run(work))

    def stop(self) -> None:
        self._tasks.cancel()
        self.running, self.failed, self.progress = False, False, None

    def set_progress(self, progress: float) -> None:
        self.progress = progress
        self._on_changed()

    async def _run(self, work: Callable[[], Awaitable[None]]) -> None:
        try:
            await work()
        except EngineError:
            self.failed = True
        self.running, self.progress = False, None
        self._on_changed()
