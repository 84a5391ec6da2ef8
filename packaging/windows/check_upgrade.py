"""Install the previous release and this one over it, then check the migration and play both games. Runs on Windows.

python packaging/windows/check_upgrade.py PREVIOUS_DIST_DIRECTORY DIST_DIRECTORY

It replaces the current user's installation and saves, so `wine.py` runs it in a Wine prefix of its own.
"""

import json
import os
import shutil
import subprocess
import sys
import time
from collections.abc import Callable
from pathlib import Path

PROJECT_ROOT = Path(__file__).resolve().parents[2]
PROGRAM_DIRECTORY = Path(os.environ["LOCALAPPDATA"], "Programs", "Ghosthouse")
DATA_DIRECTORY = Path(os.environ["LOCALAPPDATA"], "Ghosthouse")
_TIMEOUT_SECONDS = 120


def _run_installer(dist_directory: str) -> None:
    subprocess.run([next(Path(dist_directory).glob("*-setup.exe")), "/S"], check=True)
    # Windows provides this library. Wine's version lacks functions that NumPy calls.
    shutil.copy(Path(sys.prefix, "ucrtbase.dll"), PROGRAM_DIRECTORY)
    print("Installed", _run_command("--version"))


def _run_command(*arguments: object) -> str:
    command = [PROGRAM_DIRECTORY / "Ghosthouse.com", *map(str, arguments)]
    return subprocess.run(command, check=True, stdout=subprocess.PIPE, text=True).stdout.strip()


def _play_until(arguments: list[str], keys: str, is_done: Callable[[], object]) -> None:
    """Launch the app, and type `keys` into its window repeatedly until `is_done`. A line feed is the Enter key."""
    from ctypes import windll

    with subprocess.Popen([PROGRAM_DIRECTORY / "Ghosthouse.exe", *arguments]) as app:
        try:
            deadline = time.monotonic() + _TIMEOUT_SECONDS
            while not is_done():
                if time.monotonic() > deadline:
                    sys.exit(f"Timed out playing {' '.join(arguments)}.")
                time.sleep(5)
                for key in keys.upper().replace("\n", "\r"):
                    for flags in (0, 2):  # press, release
                        windll.user32.keybd_event(ord(key), 0, flags, 0)
                    time.sleep(0.4)
        finally:
            app.kill()


def _has_solo_answer() -> bool:
    path = DATA_DIRECTORY / "boo-who-alone.json"
    return path.exists() and any(hunt["round"]["entries"] for hunt in json.loads(path.read_bytes())["hunts"].values())


def main(previous_dist_directory: str, dist_directory: str) -> None:
    if "WINEDLLOVERRIDES" not in os.environ:
        sys.exit("This would replace your saves. Run packaging/windows/wine.py instead.")
    for directory in (PROGRAM_DIRECTORY, DATA_DIRECTORY):
        shutil.rmtree(directory, ignore_errors=True)
    shutil.copytree(PROJECT_ROOT / "tests/samples/homes/one-move-from-end", DATA_DIRECTORY)
    _run_installer(previous_dist_directory)
    _play_until(
        ["closest-ghost"], "d3", lambda: "has won" in _run_command("check", DATA_DIRECTORY / "closest-ghost.ghost")
    )
    _run_installer(dist_directory)
    if (stats := _run_command("stats")) != "Omar\twins_against:Ines\t1":
        sys.exit(f"After the upgrade, stats printed {stats!r}.")
    print("Migrated:", stats)
    _play_until(["boo-who", "--alone"], "1kit\n", _has_solo_answer)
    print("A ghost has answered in Boo Who?.")
    animation = DATA_DIRECTORY / "game.gif"
    _run_command("export", DATA_DIRECTORY / "closest-ghost.ghost", animation)
    print("Exported", animation.stat().st_size, "bytes.", flush=True)
    subprocess.run(
        [sys.executable, PROJECT_ROOT / "packaging/smoke.py", PROGRAM_DIRECTORY / "Ghosthouse.exe"], check=True
    )


if __name__ == "__main__":
    main(*sys.argv[1:])
