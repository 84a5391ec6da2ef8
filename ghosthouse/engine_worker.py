"""Worker process that runs the engine, so that the UI thread never blocks. `engine_protocol` defines its messages."""

import math
import os
import queue
import signal
import sys
import threading
import time
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from random import Random

import msgspec

from . import engine_protocol as protocol
from . import worker_io
from .games.closest_ghost import Move, Position, Rules
from .games.closest_ghost.campaign.mistake_search import search_mistakes
from .games.closest_ghost.coaching.demonstration import explain_move
from .games.closest_ghost.engine import game_analysis, numpy_loader
from .games.closest_ghost.engine.analyzer import PositionAnalyzer
from .games.closest_ghost.engine.budget import TimeBudget
from .games.closest_ghost.engine.levels import BANSHEE_LEVEL, choose_level_move
from .games.closest_ghost.game import LEVELS

# Time limits for a position that can only be estimated. A proof has no limit.
_SEARCH_SECONDS = {
    protocol.MoveRequest: 1.5,
    protocol.AnalysisRequest: 1.2,
    protocol.HintRequest: 1.2,
    protocol.ReviewRequest: 0.6,
    protocol.MistakesRequest: 0.6,
    protocol.ExplanationRequest: 0.4,
}
_PROGRESS_INTERVAL_SECONDS = 0.25
_BELOW_NORMAL_PRIORITY_CLASS = 0x4000


def _send_reply(reply: protocol.EngineReply) -> None:
    try:
        worker_io.write_message(reply)
    except OSError:
        os._exit(0)  # the application has exited, and a normal exit would wait for the reader thread


@dataclass
class _Job:
    request: protocol.SearchRequest
    cancellation: threading.Event = field(default_factory=threading.Event)

    def send(self, reply: protocol.EngineReply) -> None:
        """Send `reply` unless the job is cancelled."""
        if not self.cancellation.is_set():
            _send_reply(reply)


class _JobQueue:
    def __init__(self) -> None:
        self.queued_jobs: queue.SimpleQueue[_Job] = queue.SimpleQueue()
        self.unfinished_jobs: dict[int, _Job] = {}
        self._decoder: msgspec.json.Decoder[protocol.EngineRequest] = msgspec.json.Decoder(protocol.EngineRequest)

    def has_queued_jobs(self) -> bool:
        return not self.queued_jobs.empty()

    def read_requests(self, lines: Iterable[bytes]) -> None:
        """Queue or cancel a job for each of `lines`, then exit the process. Runs in the reader thread."""
        try:
            for line in lines:
                self._handle_line(line)
        finally:
            os._exit(0)

    def _handle_line(self, line: bytes) -> None:
        try:
            request = self._decoder.decode(line)
        except (msgspec.DecodeError, UnicodeError) as error:
            _send_reply(protocol.ErrorReply(protocol.UNKNOWN_REQUEST_ID, f"Invalid JSON request: {error}"))
            return
        if not isinstance(request, protocol.CancelRequest):
            job = self.unfinished_jobs[request.request_id] = _Job(request)
            self.queued_jobs.put(job)
        elif cancelled_job := self.unfinished_jobs.get(request.request_id):
            cancelled_job.cancellation.set()


class _EngineServer:
    def __init__(self, job_queue: _JobQueue) -> None:
        self._job_queue, self._analyzer, self._rng = job_queue, PositionAnalyzer(), Random()
        self._ponder_position: Position | None = None
        self._is_damage_reported = False
        self._next_progress_time = 0.0

    def run(self) -> None:
        active_jobs: list[Iterator[None]] = []  # a stack: only a review yields to a later job
        while True:
            if not active_jobs and self._ponder_position:
                budget = TimeBudget.from_seconds(math.inf, time.perf_counter, self._job_queue.has_queued_jobs)
                game_analysis.prepare_reply(self._ponder_position, self._analyzer, budget)
            if not active_jobs or self._job_queue.has_queued_jobs():
                active_jobs.append(self._run_job(self._job_queue.queued_jobs.get()))
                self._ponder_position = None
            if next(active_jobs[-1], "finished"):
                active_jobs.pop()

    def _run_job(self, job: _Job) -> Iterator[None]:
        """Send the replies of `job`, yielding wherever a later job may run first."""
        request_id = job.request.request_id
        self._next_progress_time = time.perf_counter() + _PROGRESS_INTERVAL_SECONDS
        try:
            for reply in () if job.cancellation.is_set() else self._generate_replies(job):
                if job.cancellation.is_set():
                    break
                if self._analyzer.book_error and not self._is_damage_reported:
                    job.send(protocol.DamagedBookReply(request_id, self._analyzer.book_error))
                    self._is_damage_reported = True
                if reply is None:
                    yield
                else:
                    job.send(reply)
        except Exception as error:
            worker_io.write_traceback(error)
            job.send(protocol.ErrorReply(request_id, f"{type(error).__name__}: {error}"))
            self._analyzer = PositionAnalyzer()
        self._job_queue.unfinished_jobs.pop(request_id, None)

    def _generate_replies(self, job: _Job) -> Iterator[protocol.EngineReply | None]:
        """Yield the replies of `job`, and None wherever a later job may run first."""
        request, analyzer = job.request, self._analyzer
        request_id, search_seconds = request.request_id, _SEARCH_SECONDS[type(request)]
        rules = Rules.parse(request.rules)
        history = [Position.parse(text, rules) for text in request.positions]
        is_review = isinstance(request, protocol.ReviewRequest | protocol.MistakesRequest)
        to_payload = protocol.AnalysisPayload.from_analysis

        def should_stop() -> bool:
            return job.cancellation.is_set() or (is_review and self._job_queue.has_queued_jobs())

        def report_progress(fraction: float) -> None:
            if time.perf_counter() >= self._next_progress_time:
                job.send(protocol.ProgressReply(request_id, round(float(fraction), 3)))
                self._next_progress_time = time.perf_counter() + _PROGRESS_INTERVAL_SECONDS

        def create_budget(position: Position) -> TimeBudget:
            seconds = analyzer.get_time_limit(position, search_seconds)
            return TimeBudget(time.perf_counter, time.perf_counter() + seconds, should_stop, report_progress)

        match request:
            case protocol.AnalysisRequest() | protocol.HintRequest():
                is_hint = isinstance(request, protocol.HintRequest)
                if is_hint and (preliminary := game_analysis.analyze_preliminary(history[-1], analyzer, create_budget)):
                    yield protocol.PartialAnalysisReply(request_id, len(history) - 1, to_payload(preliminary))
                analysis = analyzer.analyze_position(history[-1], create_budget(history[-1]))
                yield protocol.AnalysisReply(request_id, to_payload(analysis))
            case protocol.ExplanationRequest():
                explanation = explain_move(
                    history[-1], Move.parse(request.move), analyzer, create_budget, request.max_win_turns
                )
                yield protocol.ExplanationReply(request_id, protocol.ExplanationPayload.from_explanation(explanation))
            case protocol.ReviewRequest():
                position_indices: dict[Position, list[int]] = {}
                for index, position in enumerate(history):
                    position_indices.setdefault(position, []).append(index)
                for analyses in game_analysis.review_positions(history, analyzer, create_budget):
                    for position, analysis in analyses.items():
                        for index in position_indices[position]:
                            yield protocol.PartialAnalysisReply(request_id, index, to_payload(analysis))
                    yield None
                yield protocol.ReviewFinishedReply(request_id)
            case protocol.MistakesRequest():
                moves, mistakes = {index: Move.parse(text) for index, text in request.moves.items()}, {}
                for batch in search_mistakes(history, moves, analyzer, create_budget):
                    mistakes.update({mistake.move_index: mistake for mistake in batch})
                    yield None
                yield protocol.MistakesReply(request_id, sorted(mistakes.values()))
            case protocol.MoveRequest(level=level):
                if level not in LEVELS:
                    raise ValueError(f"There is no level {level}.")
                if level == BANSHEE_LEVEL:
                    budget = create_budget(history[-1])
                else:
                    budget = TimeBudget.from_seconds(search_seconds, time.perf_counter, should_stop)
                move = choose_level_move(level, history, analyzer, budget, self._rng)
                if level == BANSHEE_LEVEL and not should_stop():
                    self._ponder_position = history[-1].play(move)
                yield protocol.MoveReply(request_id, str(move))


def _reduce_priority() -> None:
    """Lower the process priority below the UI's, and limit BLAS to one thread."""
    numpy_loader.limit_blas_threads()
    if sys.platform == "win32":
        import ctypes

        process_handle = ctypes.c_void_p(-1)
        ctypes.windll.kernel32.SetPriorityClass(process_handle, _BELOW_NORMAL_PRIORITY_CLASS)
    else:
        os.nice(5)


def main() -> int:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # the app handles Ctrl+C
    _reduce_priority()
    # Load before starting the reader: on Windows, loading NumPy's DLLs can deadlock while a pipe read is pending.
    numpy_loader.load_modules()
    job_queue = _JobQueue()
    threading.Thread(target=job_queue.read_requests, args=(worker_io.iter_input_lines(),), daemon=True).start()
    _EngineServer(job_queue).run()
    return 0


if __name__ == "__main__":
    sys.exit(main())
