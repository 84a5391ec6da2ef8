"""The engine client, with the real worker and with scripted ones."""

import asyncio
import gc
import subprocess
import sys
from pathlib import Path

import psutil
import pytest
import shiboken6
from PySide6.QtCore import QObject, QProcess

import ghosthouse
from ghosthouse import engine_protocol as protocol
from ghosthouse.games.closest_ghost import Move, Position, Rules
from ghosthouse.games.closest_ghost.coaching.explanation import Explanation, Replay
from ghosthouse.games.closest_ghost.coaching.review import Assessment
from ghosthouse.games.closest_ghost.evaluation import Evaluation
from ghosthouse.games.closest_ghost.game import Game, Setup
from ghosthouse.ui.closest_ghost.analysis import engine_client
from ghosthouse.ui.closest_ghost.analysis.engine_client import EngineClient, EngineError
from ghosthouse.ui.shared.worker_process import build_worker_command
from ghosthouse.worker_io import encode_message
from tests.support.closest_ghost import SAMPLE_FINAL_POSITION

pytestmark = pytest.mark.slow

OPENING = Game.start(Setup(Rules.parse("boards=13 sharing=no")))
ENDGAME = Game(Setup(), (Position.parse("....../o....o/...... d2,a1 b2,b3,e1 L"),))
ONLY_DRAW = Move.parse("d2d1/e1f1")


@pytest.fixture
def client(run_async):
    client = EngineClient()
    yield client
    client.close()


@pytest.fixture
def create_client(run_async, monkeypatch):
    """A factory of clients whose worker is the given command."""
    clients = []

    def create(command, report=None):
        monkeypatch.setattr(engine_client, "build_worker_command", lambda *_: command)
        clients.append(EngineClient(None, report))
        return clients[-1]

    yield create
    for client in clients:
        client.close()


def build_scripted_command(*replies):
    """Return the command of a worker that answers the first request with an invalid line and then `replies`."""
    output = b"hi\n" + b"".join(map(encode_message, replies))
    return [sys.executable, "-c", f"import os, sys; input(); os.write(1, {output!r}); sys.stdin.read()"]


def get_worker_process(client):
    [process] = [process for process in client.findChildren(QProcess) if process.processId()]
    return psutil.Process(process.processId())


async def request_best_move(client):
    return (await client.request_analysis(ENDGAME.position)).best_move


async def start_long_search(client):
    """Return a task whose long search request has been sent to the worker."""
    await client.request_move(OPENING, 1)
    task = asyncio.ensure_future(client.request_move(OPENING, 4))
    await asyncio.sleep(0.01)
    return task


def test_client_starts_on_first_request_then_replies_in_order(run_async, client, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "json.py").write_text("raise SystemExit(3)")
    assert not client.findChildren(QProcess)
    results = []

    async def append_result(work):
        results.append(await work)

    async def request_assessment(position):
        analysis = await client.request_analysis(position)
        return Assessment(analysis.evaluation.value, analysis.evaluation.proved, analysis.best_move)

    async def send_requests():
        finished = Position.parse(SAMPLE_FINAL_POSITION)
        requests = request_best_move(client), request_assessment(finished), request_assessment(ENDGAME.position)
        await asyncio.gather(
            *map(append_result, [*requests, client.request_move(ENDGAME, 4), client.request_move(OPENING, 2)])
        )

    run_async(send_requests())
    assert results[:4] == [ONLY_DRAW, Assessment(-1, True, None), Assessment(0, True, ONLY_DRAW), ONLY_DRAW]
    assert results[4] in OPENING.position.legal_moves()
    assert get_worker_process(client).nice() != psutil.Process().nice() or psutil.Process().nice() == 19


def test_cancelled_request_does_not_answer_next_request(run_async, client):
    async def cancel_search():
        task = await start_long_search(client)
        child = get_worker_process(client)
        task.cancel()
        assert await request_best_move(client) == ONLY_DRAW
        assert task.cancelled()
        assert get_worker_process(client) == child

    run_async(cancel_search())


def test_close_terminates_worker_and_cancels_pending_requests(run_async, client):
    async def close_during_search():
        task = await start_long_search(client)
        child = get_worker_process(client)
        client.close()
        client.close()
        assert not child.is_running()
        assert await request_best_move(client) == ONLY_DRAW
        assert task.cancelled()

    run_async(close_during_search())


def test_killed_worker_fails_request_then_restarts(run_async, client):
    async def kill_worker():
        task = await start_long_search(client)
        get_worker_process(client).kill()
        with pytest.raises(EngineError):
            await task
        assert await request_best_move(client) == ONLY_DRAW

    run_async(kill_worker())


@pytest.mark.parametrize(
    ("command", "cause"),
    [
        (["no-such-ghosthouse-engine"], "."),
        ([sys.executable, "-c", "import no_numpy_here"], "no_numpy_here"),
        ([sys.executable, "-c", "input(); raise SystemExit(7)"], "exit code 7"),
        (build_scripted_command(protocol.MoveReply(1, "@a1")), "legal"),
        (build_scripted_command(protocol.ReviewFinishedReply(1)), "Expected MoveReply"),
    ],
    ids=["missing", "broken", "silent", "illegal move", "wrong reply type"],
)
def test_failing_worker_raises_engine_error_with_cause(run_async, create_client, command, cause):
    with pytest.raises(EngineError, match=cause):
        run_async(create_client(command).request_move(ENDGAME, 4))


def test_client_on_progress_reply_calls_callback(run_async, create_client):
    progress_replies = [protocol.ProgressReply(1, 0.25), protocol.ProgressReply(1, 0.5)]
    client = create_client(build_scripted_command(*progress_replies, protocol.MoveReply(1, str(ONLY_DRAW))))
    fractions = []
    assert run_async(client.request_move(ENDGAME, 4, fractions.append)) == ONLY_DRAW
    assert fractions == [0.25, 0.5]


def test_damaged_book_is_reported_once_across_restarts(run_async, create_client):
    move_replies = [protocol.MoveReply(request_id, str(ONLY_DRAW)) for request_id in (1, 2)]
    reports = []
    command = build_scripted_command(protocol.DamagedBookReply(1, "bad checksum"), *move_replies)
    client = create_client(command, reports.append)
    for _ in range(2):
        assert run_async(client.request_move(ENDGAME, 4)) == ONLY_DRAW
        client.close()
    assert ["is damaged" in str(report) for report in reports] == [True]


ILLEGAL_EXPLANATION = Explanation(*[Replay(ENDGAME.position, (Move.parse("@a1"),))] * 2)
ILLEGAL_ANALYSIS = protocol.AnalysisPayload(Evaluation(0, True), {"@a1": Evaluation(0, True)})


@pytest.mark.parametrize(
    ("send_request", "reply"),
    [
        (lambda client: client.request_analysis(ENDGAME.position), protocol.AnalysisReply(1, ILLEGAL_ANALYSIS)),
        (
            lambda client: client.request_explanation(ENDGAME.position, ONLY_DRAW),
            protocol.ExplanationReply(1, protocol.ExplanationPayload.from_explanation(ILLEGAL_EXPLANATION)),
        ),
        (lambda client: client.request_review(ENDGAME, print), protocol.PartialAnalysisReply(1, 0, ILLEGAL_ANALYSIS)),
    ],
    ids=["analysis", "explanation", "review"],
)
def test_reply_with_illegal_move_raises_engine_error(run_async, create_client, send_request, reply):
    with pytest.raises(EngineError, match="legal"):
        run_async(send_request(create_client(build_scripted_command(reply))))


def test_move_in_finished_game_raises_engine_error(run_async, client):
    with pytest.raises(EngineError, match="over"):
        run_async(client.request_move(Game(Setup(), (Position.parse(SAMPLE_FINAL_POSITION),)), 1))


def test_worker_command_in_frozen_build_runs_own_executable(monkeypatch):
    monkeypatch.setattr(sys, "frozen", True, raising=False)
    assert build_worker_command("ghosthouse.engine_worker", "--engine-worker") == [sys.executable, "--engine-worker"]


@pytest.mark.parametrize("has_parent", [True, False])
def test_destroying_unclosed_client_terminates_worker(run_async, has_parent):
    owner = QObject()
    client = EngineClient(owner if has_parent else None)
    run_async(client.request_move(OPENING, 1))
    child = get_worker_process(client)
    del client
    shiboken6.delete(owner)
    gc.collect()
    assert not child.is_running()


@pytest.mark.parametrize("exit_statement", ["os._exit(9)", "sys.exit(9)"])
def test_worker_exits_when_application_exits(exit_statement):
    script = f"""
import asyncio, os, sys, qasync
from PySide6.QtCore import QCoreApplication, QProcess
from ghosthouse.games.closest_ghost.game import Game, Setup
from ghosthouse.ui.closest_ghost.analysis.engine_client import EngineClient
with qasync.QEventLoop(QCoreApplication([])) as loop:
    client = EngineClient()
    loop.run_until_complete(client.request_move(Game.start(Setup()), 1))
print(client.findChild(QProcess).processId(), "numpy" in sys.modules, flush=True)
input()
{exit_statement}
"""
    pipes = dict.fromkeys(["stdin", "stdout", "stderr"], subprocess.PIPE)
    root = Path(ghosthouse.__file__).parents[1]
    with subprocess.Popen([sys.executable, "-c", script], cwd=root, text=True, **pipes) as app:
        pid, numpy_loaded = app.stdout.readline().split()
        child = psutil.Process(int(pid))
        assert app.communicate("\n") == ("", "")
    assert (app.returncode, numpy_loaded) == (9, "False")
    for _ in range(600):
        if not psutil.wait_procs([child], 0.05)[1] or child.status() == psutil.STATUS_ZOMBIE:
            return
    pytest.fail("The engine is still running.")
