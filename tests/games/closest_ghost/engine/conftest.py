import pytest

from ghosthouse.games.closest_ghost.engine import numpy_loader


@pytest.fixture(scope="session", autouse=True)
def loaded_engine_modules():
    numpy_loader.load_modules()
