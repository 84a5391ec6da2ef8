import os
import subprocess
import sys
import tarfile
import zipfile
from pathlib import Path

import pytest

from tests.e2e.driver import PROJECT_ROOT

pytestmark = pytest.mark.slow

_PROBE_SCRIPT = """
import pkgutil
from ghosthouse import paths
assert pkgutil.get_data("ghosthouse.games.closest_ghost.engine", "weights.npz")
assert pkgutil.get_data("ghosthouse.games.closest_ghost.engine", "book.bin")
print(paths.get_resource_path(), paths.get_translations_directory(), sep="\\n")
"""


def _build_distribution(kind, source, output_directory):
    subprocess.run(
        [sys.executable, "-m", "hatchling", "build", "-t", kind, "-d", output_directory], cwd=source, check=True
    )
    [file] = output_directory.iterdir()
    return file


def _read_files(directory):
    paths = (path for path in directory.rglob("*") if path.is_file() and path.suffix != ".pyc")
    return {path.relative_to(directory): path.read_bytes() for path in paths}


def test_wheel_built_from_sdist_locates_bundled_data(tmp_path):
    with tarfile.open(_build_distribution("sdist", PROJECT_ROOT, tmp_path / "sdist")) as sdist:
        sdist.extraction_filter = getattr(tarfile, "data_filter", None)  # new in Python 3.11.4
        sdist.extractall(tmp_path / "source")
    [source] = (tmp_path / "source").iterdir()
    site = tmp_path / "site"
    with zipfile.ZipFile(_build_distribution("wheel", source, tmp_path / "wheel")) as wheel:
        wheel.extractall(site)  # equivalent to installing a pure wheel, except for the console script

    variables = {**os.environ, "PYTHONPATH": str(site)}
    output = subprocess.check_output([sys.executable, "-c", _PROBE_SCRIPT], cwd=site, env=variables, text=True)
    for installed_directory, original in zip(
        map(Path, output.splitlines()), ("resources", "translations/compiled"), strict=True
    ):
        assert installed_directory.is_relative_to(site)
        assert _read_files(installed_directory) == _read_files(PROJECT_ROOT / original)
