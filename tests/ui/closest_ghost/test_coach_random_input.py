"""Random sequences of clicks, menu actions and engine replies on the review and puzzle pages."""

import asyncio
import random

import pytest

from ghosthouse.games.closest_ghost.board import SQUARES
from ghosthouse.ui.closest_ghost.analysis.explanation_replay import ExplanationReplay
from ghosthouse.ui.closest_ghost.puzzles.puzzle_controller import PuzzleController
from tests.support.campaign_ui import open_puzzle
from tests.support.closest_ghost_ui import is_engine_busy
from tests.support.walk.closest_ghost_coach import PLAYER_NAMES, create_endgame
from tests.support.widgets import process_pending_events, wait_until

EXIT_ACTION_TEXTS = {"Back to the game", "Play from here", "Open on the board", "Haunted house"}


@pytest.mark.slow
@pytest.mark.parametrize("page_name", ["review", "puzzles"])
async def test_coach_page_under_random_input_preserves_layout_and_live_game(
    window, monkeypatch, is_full_run, page_name
):
    monkeypatch.setattr(ExplanationReplay, "turn_interval_seconds", 0.01)
    monkeypatch.setattr(PuzzleController, "defense_delay_seconds", 0)
    game, rng, headlines = create_endgame(names=PLAYER_NAMES), random.Random(page_name), set()
    window.resize(800, 500)
    window.closest_ghost.show_game(game)
    if page_name == "review":
        window.page.menu_actions.review.trigger()
    else:
        open_puzzle(window)
    await wait_until(lambda: is_engine_busy(window.closest_ghost.get_engine()))
    await process_pending_events()
    page = window.page
    board_geometry = page.view.geometry()
    for _ in range(5000 if is_full_run else 400):
        sample, view_state = rng.random(), page.view.board_scene.view_state
        if sample < 0.45:
            page.view.square_selected.emit(rng.choice(sorted(view_state.selectable_squares) or SQUARES))
        elif sample < 0.6:
            rng.choice(
                [control for control in page.get_game_actions() if control and control.text() not in EXIT_ACTION_TEXTS]
            ).trigger()
        elif sample < 0.8 and (
            visible_buttons := [control for control in page.prompt_bar.buttons if control.isVisible()]
        ):
            if (prompt_button := rng.choice(visible_buttons)).text() not in EXIT_ACTION_TEXTS:
                prompt_button.click()
        elif sample < 0.85:
            page.turn_strip.step_selected.emit(rng.randrange(7))
        else:
            await wait_until(lambda: not is_engine_busy(window.closest_ghost.get_engine()))
        await asyncio.sleep(0)
        headlines.add(page.prompt_bar.headline.text().partition(",")[0])
        assert page.view.geometry() == board_geometry
    assert len(headlines) > 5
    assert (window.page, window.closest_ghost.controller.game) == (page, game)
