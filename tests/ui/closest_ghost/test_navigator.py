"""Tests of mode switching in The Closest Ghost."""

from tests.support.closest_ghost import create_game_from_moves
from tests.support.closest_ghost_ui import is_engine_busy
from tests.support.widgets import process_pending_events


async def test_create_page_after_leaving_does_not_start_computer(window):
    closest_ghost = window.closest_ghost
    closest_ghost.show_game(create_game_from_moves([], levels=(0, 4)))
    await process_pending_events()
    assert is_engine_busy(closest_ghost.get_engine())
    window.show_home()
    page = closest_ghost.create_page()
    await process_pending_events()
    assert not is_engine_busy(closest_ghost.get_engine())
    page.deleteLater()


async def test_switch_to_other_mode_stops_computer(window):
    closest_ghost = window.closest_ghost
    closest_ghost.show_game(create_game_from_moves([], levels=(0, 4)))
    await process_pending_events()
    closest_ghost.show_tutorial()
    await process_pending_events()
    assert (is_engine_busy(closest_ghost.get_engine()), closest_ghost.controller.game.moves) == (False, ())
