"""The engine worker, driven through its standard streams."""

import subprocess
import sys
import time
from contextlib import contextmanager
from pathlib import Path

import msgspec
import psutil
import pytest

import ghosthouse
from ghosthouse import engine_protocol as protocol
from ghosthouse.games.closest_ghost import Position
from ghosthouse.games.closest_ghost.coaching.explanation import Alternative
from ghosthouse.worker_io import encode_message
from tests.support.closest_ghost import SAMPLE_FINAL_POSITION
from tests.support.engine import get_preserving_moves, load_solved_positions

pytestmark = pytest.mark.slow

START = "oooooo/o.oo.o/oooooo b2,e2 a3,f1 L"


@contextmanager
def run_worker(root):
    command = [sys.executable, "-m", "ghosthouse.engine_worker"]
    pipes = dict.fromkeys(["stdin", "stdout", "stderr"], subprocess.PIPE)
    with subprocess.Popen(command, cwd=root, bufsize=0, **pipes) as process:
        try:
            yield process
        finally:
            process.kill()


@pytest.fixture
def worker():
    with run_worker(Path(ghosthouse.__file__).parents[1]) as process:
        yield process


def read_reply(worker):
    return msgspec.json.decode(worker.stdout.readline(), type=protocol.EngineReply)


def read_until_final_reply(worker, request_id):
    """Return every reply up to and including the final one for `request_id`."""
    replies = [read_reply(worker)]
    while replies[-1].request_id != request_id or isinstance(replies[-1], protocol.PartialReply):
        replies.append(read_reply(worker))
    return replies


def send_requests(worker, *requests):
    worker.stdin.write(b"".join(map(encode_message, requests)))


def create_move_request(request_id, level=1, rules="", position=START):
    return protocol.MoveRequest(request_id, rules, [str(position)], level)


def test_worker_exits_during_search_when_input_closes(worker):
    send_requests(worker, create_move_request(1), create_move_request(2, level=4, rules="boards=13"))
    assert read_reply(worker).request_id == 1
    worker.stdin.close()
    assert worker.wait(60) == 0
    assert worker.stdout.read() + worker.stderr.read() == b""


def test_cancelled_request_receives_no_reply(worker):
    send_requests(worker, create_move_request(1, level=4, rules="boards=13"), create_move_request(2, level=4))
    send_requests(worker, *map(protocol.CancelRequest, (2, 1, 9)))
    send_requests(worker, create_move_request(3))
    assert read_reply(worker).request_id == 3


def test_invalid_request_receives_error_reply_without_stopping_worker(worker):
    for line, request_id, cause in [
        (b"boo\n", protocol.UNKNOWN_REQUEST_ID, "JSON"),
        (b"[]\n", protocol.UNKNOWN_REQUEST_ID, "JSON"),
        (encode_message(create_move_request(1, level=7)), 1, "no level 7"),
        (encode_message(create_move_request(2, position=SAMPLE_FINAL_POSITION)), 2, "over"),
        (encode_message(create_move_request(3, position="boo")), 3, "not a position"),
        (b'{"type": "dance"}\n', protocol.UNKNOWN_REQUEST_ID, "dance"),
    ]:
        worker.stdin.write(line)
        reply = read_reply(worker)
        assert reply.request_id == request_id
        assert cause in reply.cause
    send_requests(worker, create_move_request(5))
    assert read_reply(worker).move.startswith("@")


def test_review_yields_to_later_request_then_completes_with_progress(worker):
    puzzles = [load_solved_positions(9)[0], load_solved_positions(2)[0], load_solved_positions(2)[0]]
    send_requests(worker, protocol.ReviewRequest(1, "", [str(position) for position, _, _ in puzzles]))
    replies = [read_reply(worker)]
    send_requests(worker, protocol.AnalysisRequest(2, "", [START]))
    replies += read_until_final_reply(worker, 1)
    [later_reply] = [reply for reply in replies if isinstance(reply, protocol.AnalysisReply)]
    assert (later_reply.request_id, len(later_reply.analysis.move_evaluations)) == (2, 14)
    analyses = {
        reply.position_index: reply.analysis.to_analysis()
        for reply in replies
        if isinstance(reply, protocol.PartialAnalysisReply)
    }
    results = [(analyses[index].evaluation.letter, get_preserving_moves(analyses[index])) for index in range(3)]
    assert results == [puzzle[1:] for puzzle in puzzles]
    assert any(isinstance(reply, protocol.ProgressReply) and 0 < reply.fraction <= 1 for reply in replies)


def test_explanation_request_for_mistake_returns_proved_reason(worker):
    position = Position.parse("....../o....o/...... b1,f1 c3,e2,e3 R")
    send_requests(worker, protocol.ExplanationRequest(1, "", [str(position)], "f1e1/e2d2"))
    explanation = read_until_final_reply(worker, 1)[-1].explanation.to_explanation(position)
    assert explanation.reason.alternative is Alternative.WIN
    assert (str(explanation.played.moves[0]), str(explanation.better.moves[0])) == ("f1e1/e2d2", "f1f2")


def test_worker_becomes_idle_after_pondering(worker):
    send_requests(worker, create_move_request(1, level=4, position=load_solved_positions(6)[0][0]))
    read_until_final_reply(worker, 1)
    process, cpu_times = psutil.Process(worker.pid), []
    while len(cpu_times) < 4 or len(set(cpu_times[-4:])) > 1:
        assert len(cpu_times) < 600
        cpu_times.append(sum(process.cpu_times()[:2]))
        time.sleep(0.2)


def test_damaged_book_is_reported_once_without_failing_requests(damaged_copy):
    with run_worker(damaged_copy) as worker:
        send_requests(worker, create_move_request(1, level=4), create_move_request(2))
        damage_reply, first_reply, second_reply = read_until_final_reply(worker, 2)
    assert "book.bin" in damage_reply.cause
    assert first_reply.move[0] == second_reply.move[0] == "@"
