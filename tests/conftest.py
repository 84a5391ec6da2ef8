import os
import shutil
import sys
from pathlib import Path

import pytest
from hypothesis import settings

import ghosthouse

os.environ["QT_QPA_PLATFORM"] = "offscreen"
os.environ["QT_API"] = "pyside6"
if os.name == "nt":
    os.environ.setdefault("QT_QPA_FONTDIR", os.environ["WINDIR"] + r"\Fonts")  # the offscreen platform has no default
# Containers often disable Python's bytecode cache, which would add almost a second of compilation to every test run
# and to every subprocess that a test starts.
sys.dont_write_bytecode = False
os.environ.pop("PYTHONDONTWRITEBYTECODE", None)
settings.register_profile("seeded", derandomize=True, max_examples=40, deadline=None, database=None)
settings.load_profile("seeded")


def pytest_configure(config):
    config.addinivalue_line("markers", "slow: takes over two seconds; deselected by --quick")


def pytest_collection_modifyitems(config, items):
    if config.getoption("--quick"):
        slow_items = {item for item in items if item.get_closest_marker("slow")}
        config.hook.pytest_deselected(items=list(slow_items))
        items[:] = [item for item in items if item not in slow_items]


def pytest_addoption(parser):
    parser.addoption("--quick", action="store_true", help="deselect the tests marked slow")
    parser.addoption(
        "--full", action="store_true", help="200 kills of each kind, 100,000 random actions, every language"
    )
    parser.addoption("--walk", default="", help="regex for the start of the walked screen names, such as boo-hunt")
    parser.addoption("--language", help="check for clipped text only in this language, such as pt_BR")


@pytest.fixture
def is_full_run(request):
    return request.config.getoption("--full")


@pytest.fixture(autouse=True)
def data_directory(tmp_path, monkeypatch):
    """Temporary GHOSTHOUSE_HOME that isolates the saves and settings of each test."""
    directory = tmp_path / "Ghosthouse de Zoë"
    monkeypatch.setenv("GHOSTHOUSE_HOME", str(directory))
    return directory


@pytest.fixture(scope="session")
def damaged_copy(tmp_path_factory):
    """A directory with a copy of the package whose book.bin has one flipped bit."""
    root = tmp_path_factory.mktemp("damaged")
    shutil.copytree(Path(ghosthouse.__file__).parent, root / "ghosthouse")
    [file] = root.rglob("book.bin")
    data = bytearray(file.read_bytes())
    data[len(data) // 2] ^= 1
    file.write_bytes(data)
    return root
