import os
from pathlib import Path

import pytest

from tests.support.app_fixtures import display, launch_app  # noqa: F401


@pytest.fixture(scope="session")
def bundle():
    """The directory of the built program named by GHOSTHOUSE_PROGRAM."""
    if not (executable := os.environ.get("GHOSTHOUSE_PROGRAM")):
        pytest.skip("GHOSTHOUSE_PROGRAM names no build")
    return Path(executable).resolve().parent
