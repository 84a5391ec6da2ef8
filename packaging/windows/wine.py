"""Build the Windows packages on Debian, and check them under Wine: upgrade over an earlier release, and play.

sudo python packaging/windows/wine.py                    build into dist/, and check
sudo python packaging/windows/wine.py --pytest ARGUMENT  run tests with the Windows Python instead

Needs debootstrap, nsis and micromamba. Wine 10 runs in a Debian 13 root, since Qt aborts under Debian 12's Wine 8.
"""

import argparse
import json
import os
import shutil
import subprocess
import sys
import tomllib
from pathlib import Path

PROJECT_ROOT = Path(__file__).resolve().parents[2]
PREVIOUS_RELEASE = "c292be9"  # 1.2.0
_CHROOT = Path(os.environ.get("XDG_CACHE_HOME") or Path.home() / ".cache", "ghosthouse-wine")
_SYSTEM_PACKAGES = "wine,wine64,xvfb,xauth,xdotool,openbox,fonts-dejavu-core,fonts-noto-core"
_WINDOWS_PYTHON = _CHROOT / "python"
_WINE_ENVIRONMENT = {
    "HOME": "/root",
    "PATH": "/usr/bin:/bin",
    "LANG": "C.UTF-8",
    "PYTHONUTF8": "1",
    # For the tests, since Wine's font directory is empty. Wine passes a QT_ variable only with this prefix.
    "WINEQT_QPA_FONTDIR": r"Z:\usr\share\fonts\truetype\noto",
    "WINEDEBUG": "-all",
    # NumPy aborts with Wine's own ucrtbase, and QTextToSpeech's constructor crashes with Wine's windows.media.speech.
    "WINEDLLOVERRIDES": "mscoree=;mshtml=;winedbg.exe=;ucrtbase=n,b;windows.media.speech=",
}
# The build finds this in place of NSIS, whose compiler is a 32-bit program. The host's compiler gets the arguments.
_MAKENSIS_STUB = """\
import json, pathlib, sys
pathlib.Path("build/makensis.json").write_text(json.dumps(sys.argv[1:]))
pathlib.Path(next(argument[9:] for argument in sys.argv if argument.startswith("-DOUTPUT="))).touch()
"""


def _run_command(*command: object, cwd: Path | None = None) -> None:
    subprocess.run([*map(str, command)], check=True, cwd=cwd)


def _run_windows_python(directory: str, *arguments: str) -> None:
    """Run the Windows Python in `directory` of the root, on a virtual display with a window manager."""
    environment = [f"{name}={value}" for name, value in _WINE_ENVIRONMENT.items()]
    environment.append(r"WINEPATH=Z:\python;Z:\python\Library\bin")
    # Wine's Python needs pipes as its standard streams.
    session = 'set -o pipefail; openbox 2>/dev/null & wine /python/python.exe "$@" </dev/null 2>&1 | cat'
    command = ["env", "-i", "-C", directory, *environment, "xvfb-run", "-a", "-s", "-noreset -screen 0 1280x800x24"]
    # The mount belongs to a private namespace, and the end of its first process ends all of Wine's.
    namespace = ["unshare", "--pid", "--fork", f"--mount-proc={_CHROOT / 'proc'}", "chroot", _CHROOT]
    _run_command(*namespace, "bash", "-c", '"$@"; exit $?', "-", *command, "bash", "-c", session, "-", *arguments)


def _set_up_root() -> None:
    if not (_CHROOT / "usr/lib/wine").exists():
        _CHROOT.parent.mkdir(parents=True, exist_ok=True)
        _run_command("debootstrap", "--variant=minbase", f"--include={_SYSTEM_PACKAGES}", "trixie", _CHROOT)
    if not _WINDOWS_PYTHON.exists():
        _run_command(
            "micromamba",
            "create",
            "-qy",
            "-p",
            _WINDOWS_PYTHON,
            "--platform=win-64",
            "-c",
            "conda-forge",
            "python=3.11",
        )
        _run_command(sys.executable, "-m", "pip", "install", "--quiet", "--target", _CHROOT / "uv", "uv")
    project = tomllib.loads((PROJECT_ROOT / "pyproject.toml").read_text(encoding="utf-8"))["project"]
    target = ["--python-platform=windows", "--python-version=3.11", f"--target={_WINDOWS_PYTHON / 'Lib/site-packages'}"]
    requirements = [*project["dependencies"], *project["optional-dependencies"]["dev"]]
    constraints = PROJECT_ROOT / "packaging/constraints.txt"
    _run_command(_CHROOT / "uv/bin/uv", "pip", "install", "--quiet", *target, "-c", constraints, *requirements)
    (_WINDOWS_PYTHON / "makensis.py").write_text(_MAKENSIS_STUB)
    (_WINDOWS_PYTHON / "makensis.bat").write_text("@Z:\\python\\python.exe Z:\\python\\makensis.py %*\r\n")


def _export_source(revision: str, name: str) -> Path:
    directory = _CHROOT / name
    shutil.rmtree(directory, ignore_errors=True)
    directory.mkdir()
    _run_command("git", "archive", "--output", _CHROOT / "source.tar", revision, cwd=PROJECT_ROOT)
    _run_command("tar", "-xf", _CHROOT / "source.tar", "-C", directory)
    return directory


def _build_packages(revision: str, name: str) -> None:
    directory = _export_source(revision, name)
    _run_windows_python(f"/{name}", "packaging/build.py", "--no-venv")
    arguments = json.loads((directory / "build/makensis.json").read_text())
    host_arguments = [argument.replace("Z:\\", f"{_CHROOT}/").replace("\\", "/") for argument in arguments]
    _run_command("makensis", "-XTarget amd64-unicode", *host_arguments)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("--pytest", nargs=argparse.REMAINDER, help="arguments for pytest")
    options = parser.parse_args()
    if missing_tools := [tool for tool in ("debootstrap", "makensis", "micromamba") if not shutil.which(tool)]:
        sys.exit(f"These programs are missing: {', '.join(missing_tools)}.")
    _set_up_root()
    if options.pytest is not None:
        _export_source("HEAD", "tests")
        _run_windows_python("/tests", "-m", "pytest", *options.pytest)
        return
    if not any(installer.stat().st_size for installer in _CHROOT.glob("previous/dist/*-setup.exe")):
        _build_packages(PREVIOUS_RELEASE, "previous")
    _build_packages("HEAD", "current")
    (PROJECT_ROOT / "dist").mkdir(exist_ok=True)
    for package in filter(Path.is_file, sorted((_CHROOT / "current/dist").iterdir())):
        shutil.copy(package, PROJECT_ROOT / "dist")
        print(f"dist/{package.name}  {package.stat().st_size / 1e6:.1f} MB")
    _run_windows_python("/current", "packaging/windows/check_upgrade.py", r"Z:\previous\dist", "dist")


if __name__ == "__main__":
    try:
        main()
    except subprocess.CalledProcessError as error:
        sys.exit(f"{error.cmd[0]} failed with status {error.returncode}; see its output above.")
