"""Smoke test of a built program on any platform: it runs a computer-versus-computer game and the speech workers.

python packaging/smoke.py PROGRAM
python packaging/dev.py python packaging/smoke.py --source
"""

import json
import os
import re
import subprocess
import sys
import tempfile
import threading
import time
from pathlib import Path

from product import ROOT, VERSION

# Nine candies remain, so the engine needs its evaluation network and both solvers.
_RECORD = """\
left-computer: 4
right-computer: 4
@d2 b2b1/d2c2 e2e1/f1f2 b1b3/a3a2 e1d1/c2c1 b3a3/a2a1 d1e1/f2f3 a3a2/a1b1 e1f1/f3e3
"""
_TARGET_MOVE_COUNT = 20  # two top-level players can repeat positions for a long time before a draw
_TIMEOUT_SECONDS = 90


def _capture_output(program: list[str], *arguments: str | Path) -> str:
    return subprocess.run([*program, *arguments], capture_output=True, errors="replace", timeout=60).stdout.strip()


def _has_reached_target(state: str) -> bool:
    move_count_match = re.search(r"(\d+) moves", state)
    return "has won" in state or bool(move_count_match and int(move_count_match[1]) >= _TARGET_MOVE_COUNT)


def _run_computer_game(program: list[str], home: Path) -> str:
    """Run the game until it is won or reaches `_TARGET_MOVE_COUNT`, and return the output of `check`."""
    record, log_path = home / "opening.ghost", home / "ghosthouse.log"
    record.write_text(_RECORD, encoding="utf-8")
    deadline = time.monotonic() + _TIMEOUT_SECONDS
    with subprocess.Popen([*program, record], cwd=home, env={**os.environ, "GHOSTHOUSE_HOME": str(home)}) as app:
        try:
            while not _has_reached_target(state := _capture_output(program, "check", home / "closest-ghost.ghost")):
                if log_path.exists() and " ERROR " in (log_text := log_path.read_text(encoding="utf-8")):
                    sys.exit(log_text)
                if app.poll() is not None:
                    sys.exit(f"The program ended with status {app.returncode}.")
                if time.monotonic() > deadline:
                    sys.exit(f"Timed out waiting for computer moves. Game state: {state or 'no save'}")
                time.sleep(2)
        finally:
            app.kill()
    return state


def _query_speech_worker(program: list[str], *messages: dict[str, object]) -> dict[str, object]:
    """Send `messages` to a new speech worker, and return its first reply."""
    with subprocess.Popen([*program, "--voice-worker"], stdin=subprocess.PIPE, stdout=subprocess.PIPE) as worker:
        watchdog = threading.Timer(_TIMEOUT_SECONDS, worker.kill)
        watchdog.start()
        worker.stdin.write("".join(f"{json.dumps(message)}\n" for message in messages).encode())
        worker.stdin.flush()
        reply = worker.stdout.readline()
        worker.stdin.close()
        worker.wait()
        watchdog.cancel()
    if not reply:
        sys.exit(f"The speech worker exited with status {worker.returncode} and no reply to {messages[0]['type']}.")
    return json.loads(reply)


def _check_speech(program: list[str]) -> None:
    """Fail if either speech worker cannot run. A computer without a voice or an audio device passes."""
    recording = min((ROOT / "resources" / "voice").glob("*.ogg")).stem
    line = {"type": "SpeakRequest", "line_id": 1, "volume": 0, "recordings": [recording]}
    print("Recordings:", _query_speech_worker(program, {"type": "RecordingPlayerInit"}, line))
    reply = _query_speech_worker(program, {"type": "SystemVoiceInit", "locale_name": "de_DE", "engine_name": ""})
    print("System voice:", reply)
    if reply["unavailable_reason"] == "library":
        sys.exit("The program lacks QtTextToSpeech.")


def main(program: list[str]) -> None:
    if (version := _capture_output(program, "--version")) != f"ghosthouse {VERSION}":
        sys.exit(f"--version printed {version!r}.")
    # The engine process may still hold the directory during cleanup.
    with tempfile.TemporaryDirectory(" de Zoë", ignore_cleanup_errors=True) as home:
        Path(home, "lost.ghost").write_text("@e3", encoding="utf-8")
        review = _capture_output(program, "review", Path(home, "lost.ghost"))
        if review.split("\t")[:3] != ["1", "@e3", "L"]:
            sys.exit(f"The engine's book is missing: review printed {review!r}.")
        print(_run_computer_game(program, Path(home)))
    _check_speech(program)


if __name__ == "__main__":
    match sys.argv[1:]:
        case ["--source"]:
            main([sys.executable, "-m", "ghosthouse"])
        case [executable]:
            main([str(Path(executable).absolute())])
        case _:
            sys.exit(__doc__)
