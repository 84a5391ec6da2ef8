"""Create `.venv` with the pinned packages, then run one command in it. Requires only Python 3.11 or later.

python packaging/dev.py run [ARGUMENTS]      start Ghosthouse
python packaging/dev.py test [ARGUMENTS]     run the tests in parallel; arguments go to pytest
python packaging/dev.py test --quick         run the tests that are not marked slow
python packaging/dev.py lint                 run ruff, mypy, import-linter, and check translations and recordings
python packaging/dev.py python [ARGUMENTS]   run any other script in the same environment
"""

import os
import subprocess
import sys
import venv
from pathlib import Path

ROOT = Path(__file__).resolve().parents[1]
VENV = ROOT / ".venv"
SCRIPTS = VENV / ("Scripts" if os.name == "nt" else "bin")
PYTHON = str(SCRIPTS / "python")
CONSTRAINTS = Path("packaging", "constraints.txt")


def set_up_venv(include_dev_tools: bool) -> None:
    """Install the requirements, unless `.venv/installed.txt` shows that they are already installed."""
    import tomllib

    project = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))["project"]
    requirements = project["dependencies"] + project["optional-dependencies"]["dev"] * include_dev_tools
    pins = (ROOT / CONSTRAINTS).read_text(encoding="utf-8").splitlines()
    marker_file = VENV / "installed.txt"
    if marker_file.exists() and {*requirements, *pins} <= set(marker_file.read_text(encoding="utf-8").splitlines()):
        return
    print("Setting up .venv; this happens once.", flush=True)
    venv.create(VENV, with_pip=True, symlinks=os.name != "nt")
    pip_arguments = ["-m", "pip", "install", "--quiet", "--disable-pip-version-check", "-c", str(CONSTRAINTS)]
    if subprocess.call([PYTHON, *pip_arguments, *requirements], cwd=ROOT):
        sys.exit("pip could not install the packages; see its output above.")
    marker_file.write_text("\n".join([*requirements, *pins]), encoding="utf-8")


def run_python(*arguments: str, cwd: Path | None = ROOT) -> int:
    path = os.pathsep.join([str(SCRIPTS), os.environ.get("PATH", "")])
    return subprocess.call([PYTHON, *arguments], cwd=cwd, env={**os.environ, "PYTHONPATH": str(ROOT), "PATH": path})


def run_tests(*arguments: str) -> int:
    if "--full" not in arguments:  # the --full tests run their own worker pools
        arguments = ("--numprocesses=logical", "--maxprocesses=8", "--dist=worksteal", *arguments)
    qt_probe = subprocess.run([PYTHON, "-c", "import PySide6.QtWidgets"], capture_output=True, text=True)
    if qt_probe.returncode == 0 or os.environ.get("CI"):
        return run_python("-m", "pytest", *arguments)
    print(f"Qt cannot load here ({qt_probe.stderr.splitlines()[-1]}), so ONLY THE RULES AND THE ENGINE ARE TESTED.")
    print(".ci/run installs the system packages that the other tests need.", flush=True)
    without_qt = ["-p", "no:pytest-qt", "-W", "ignore::pytest.PytestConfigWarning"]
    return run_python("-m", "pytest", *without_qt, "-o", "testpaths=tests/games", *arguments)


def run_linters() -> int:
    checks = (
        ("-m", "ruff", "check"),
        ("-m", "ruff", "format", "--check"),
        ("-m", "mypy"),
        ("-c", "from importlinter.cli import lint_imports_command; lint_imports_command()"),
        ("translations/update.py", "--check"),
        ("packaging/voice/record.py", "--check"),
    )
    return max(run_python(*check) != 0 for check in checks)


def main(command: str = "", *arguments: str) -> int:
    if sys.version_info < (3, 11):  # noqa: UP036
        sys.exit("Ghosthouse needs Python 3.11 or later.")
    if command not in ("run", "test", "lint", "python"):
        sys.exit(__doc__)
    set_up_venv(include_dev_tools=command != "run")
    if command == "run":
        return run_python("-m", "ghosthouse", *arguments, cwd=None)
    if command == "lint":
        return int(run_linters())
    return run_tests(*arguments) if command == "test" else run_python(*arguments)


if __name__ == "__main__":
    try:
        sys.exit(main(*sys.argv[1:]))
    except KeyboardInterrupt:
        sys.exit(130)
