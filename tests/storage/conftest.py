import pytest

from tests.support.saved_data import SavedDataLauncher


@pytest.fixture
def launch(data_directory, qapp):
    """Callable that opens the data directory as a new launch does."""
    data_directory.mkdir(exist_ok=True)
    launcher = SavedDataLauncher(data_directory)
    yield launcher
    launcher.close()
