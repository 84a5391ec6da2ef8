"""Tests of Watch, Share and the GIF encoder."""

import asyncio
import io
from unittest import mock

import pytest
from PIL import Image, ImageChops, ImageStat
from PySide6.QtCore import QAbstractAnimation

from ghosthouse.games.closest_ghost.board import Side
from ghosthouse.games.closest_ghost.game import Ending
from ghosthouse.ui.closest_ghost.board.display import create_offscreen_display
from ghosthouse.ui.closest_ghost.board.piece_sprite import NO_PERSON_PIECES
from ghosthouse.ui.closest_ghost.replay import gif, watch_dialog
from ghosthouse.ui.closest_ghost.replay.share_dialog import ShareProgressDialog
from ghosthouse.ui.closest_ghost.replay.states import create_replay_state
from ghosthouse.ui.shared import dialogs
from tests.support.closest_ghost import SAMPLE_MOVES, create_game_from_moves
from tests.support.closest_ghost_ui import archive_game, open_recent_games
from tests.support.widgets import (
    click_named_button,
    find_top_dialog,
    get_accessible_text,
    press_named_keys,
    process_pending_events,
    wait_until,
)

WON_GAME = create_game_from_moves(SAMPLE_MOVES)
RESIGNED_GAME = create_game_from_moves(SAMPLE_MOVES[:3]).end(Ending.LEFT_RESIGNS)


@pytest.fixture
def output_path(tmp_path, monkeypatch):
    """Path that the save dialog returns."""
    path = tmp_path / "shared.gif"
    monkeypatch.setattr(dialogs, "choose_file", mock.AsyncMock(return_value=path))
    return path


async def click_game_button(window, game, name):
    window.closest_ghost.show_game(game)
    await process_pending_events()
    await click_named_button(window, name)
    return find_top_dialog(window)


@pytest.mark.parametrize("reduced_motion", [True, False])
async def test_watch_without_input_plays_to_winner_then_stops(window, controller, monkeypatch, reduced_motion):
    monkeypatch.setattr(watch_dialog, "_TURN_DELAY_MS", 1)
    monkeypatch.setattr(watch_dialog, "_STILL_TURN_DELAY_MS", 1)
    window.context.change_settings(reduced_motion=reduced_motion)
    dialog = await click_game_button(window, RESIGNED_GAME, "Watch")
    scene = dialog.display.board_scene
    await wait_until(lambda: scene.celebration.banner.isVisible())
    assert (scene.view_state.position, scene.view_state.winner) == (RESIGNED_GAME.position, Side.RIGHT)
    assert (dialog.turn_timer.isActive(), controller.game) == (False, RESIGNED_GAME)
    dialog.turn_timer.setInterval(60_000)
    await click_named_button(dialog, "Watch again")
    assert (dialog.move_index, dialog.turn_timer.isActive(), scene.celebration.banner.isVisible()) == (0, True, False)


async def test_watch_step_keys_pause_playback_and_move_one_turn(window, controller):
    dialog = await click_game_button(window, WON_GAME, "Watch")
    await press_named_keys(window, "Return")
    assert not dialog.turn_timer.isActive()
    start_index = dialog.move_index
    await press_named_keys(window, "Right", "Return", "PageDown", "PageDown", "PageUp")
    assert dialog.display.board_scene.view_state.position == WON_GAME.positions[start_index + 2]
    assert not dialog.turn_timer.isActive()
    await click_named_button(dialog, "Continue")
    assert dialog.turn_timer.isActive()


async def test_watch_dialog_when_minimized_or_covered_suspends_playback(window, controller):
    window.context.change_settings(reduced_motion=False)
    dialog = await click_game_button(window, WON_GAME, "Watch")
    scene = dialog.display.board_scene
    await wait_until(lambda: scene.is_moving and dialog.move_index >= 2)
    window.showMinimized()
    await process_pending_events()
    assert (scene.animator.state(), dialog.turn_timer.isActive()) == (QAbstractAnimation.State.Paused, False)
    window.showNormal()
    await process_pending_events()
    assert scene.animator.state() == QAbstractAnimation.State.Running or dialog.turn_timer.isActive()
    window.tasks.start(dialogs.show_message(window, "Title", "Text"))
    await process_pending_events()
    assert scene.animator.state() != QAbstractAnimation.State.Running
    assert not dialog.turn_timer.isActive()
    move_index = dialog.move_index
    await click_named_button(find_top_dialog(window), "OK")
    await wait_until(lambda: dialog.move_index > move_index)


async def test_share_after_game_saves_gif_and_confirms(window, controller, output_path):
    await click_game_button(window, RESIGNED_GAME, "Share")
    await wait_until(lambda: "shared.gif" in get_accessible_text(window.page.prompt_bar))
    assert (output_path.read_bytes()[:6], find_top_dialog(window)) == (b"GIF89a", None)


async def test_share_in_recent_games_saves_selected_game(window, context, output_path):
    archive_game(context, RESIGNED_GAME)
    dialog = await open_recent_games(window)
    await click_named_button(dialog, "Share")
    await wait_until(lambda: "shared.gif" in dialog.status_label.text())
    assert (output_path.exists(), find_top_dialog(window)) == (True, dialog)


async def test_share_cancelled_during_progress_writes_nothing(window, controller, output_path):
    task_count = len(asyncio.all_tasks())
    window.closest_ghost.show_game(WON_GAME)
    window.page.share_action.trigger()
    await wait_until(
        lambda: isinstance(dialog := find_top_dialog(window), ShareProgressDialog) and dialog.progress_bar.value() > 0
    )
    await click_named_button(find_top_dialog(window), "Cancel")
    await wait_until(lambda: len(asyncio.all_tasks()) <= task_count)
    assert (output_path.exists(), find_top_dialog(window)) == (False, None)


async def test_share_over_turn_limit_reports_limit_before_asking_for_path(window, controller, output_path, monkeypatch):
    monkeypatch.setattr(gif, "MAX_TURN_COUNT", len(WON_GAME.moves) - 1)
    dialog = await click_game_button(window, WON_GAME, "Share")
    assert "The limit is 18 turns." in get_accessible_text(dialog)
    dialogs.choose_file.assert_not_called()


async def test_share_to_unwritable_path_shows_error(window, controller, output_path):
    output_path.mkdir()
    await click_game_button(window, RESIGNED_GAME, "Share")
    await wait_until(
        lambda: (dialog := find_top_dialog(window)) and "could not be saved" in get_accessible_text(dialog)
    )


async def test_encode_gif_last_frame_matches_still_rendering_of_result(context):
    output = io.BytesIO()
    fractions = list(gif.encode_gif(WON_GAME, output))
    assert (fractions, fractions[-1]) == (sorted(fractions), 1)
    display = create_offscreen_display(1)
    display.show_state(create_replay_state(WON_GAME, len(WON_GAME.moves), NO_PERSON_PIECES))
    with Image.open(output) as animation:
        animation.seek(animation.n_frames - 1)
        difference = ImageChops.difference(animation.convert("RGB"), gif._grab_frame(display)).convert("L")
    # Quantization changes each pixel slightly. A stale patch would differ by far more.
    assert ImageStat.Stat(difference).mean[0] < 6
    assert difference.reduce(10).getextrema()[1] < 20


async def test_arrow_keys_in_recent_games_focus_watch_button_for_selected_game(window, context):
    for game in (WON_GAME, RESIGNED_GAME):
        archive_game(context, game)
    window.activateWindow()
    recent_dialog = await open_recent_games(window)
    await press_named_keys(window, "Down", "Right", "Down", "Return")
    dialog = find_top_dialog(window)
    dialog.step_turn(len(WON_GAME.moves))
    assert recent_dialog.game_list.currentIndex().row() == 1
    assert dialog.display.board_scene.view_state.position == recent_dialog.get_selection().position
