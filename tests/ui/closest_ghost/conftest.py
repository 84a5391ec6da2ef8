import pytest

from tests.support.widgets import process_pending_events


@pytest.fixture
def controller(window, run_async):
    """Controller of a new two-player game whose page is displayed."""

    async def show_new_game():
        window.closest_ghost.show_unfinished_or_new()
        window.activateWindow()
        await process_pending_events()

    run_async(show_new_game())
    return window.closest_ghost.controller
