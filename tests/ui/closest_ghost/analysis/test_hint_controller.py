"""Tests of hints in a live game."""

import asyncio
import re
import subprocess
import sys

from ghosthouse.games.closest_ghost import Move, Position
from ghosthouse.games.closest_ghost.board import Side
from ghosthouse.games.closest_ghost.coaching.hints import with_preferred_move
from ghosthouse.games.closest_ghost.evaluation import Evaluation, PositionAnalysis
from ghosthouse.games.closest_ghost.game import Game, Setup
from tests.support.closest_ghost import SAMPLE_MOVES, create_game_from_moves
from tests.support.closest_ghost_ui import is_engine_busy
from tests.support.walk.closest_ghost_coach import BEST_MOVE_AT_TURN_5, PLAYER_NAMES, create_endgame
from tests.support.widgets import click_named_button, click_squares, process_pending_events, wait_until

SAVING_MOVE = Move.parse(BEST_MOVE_AT_TURN_5)


async def request_hint(window):
    """Click Hint, wait for the result, and return the hint text and the move drawn on the board."""
    await click_named_button(window, "Hint")
    await wait_until(lambda: window.page.prompt_bar.detail.text() != "Looking for a hint…")
    assert window.page.prompt_bar.detail.isVisible()
    return window.page.prompt_bar.detail.text(), window.page.view.board_scene.view_state.hint


async def test_hint_requested_repeatedly_gives_three_spoken_steps_without_coordinates(window, controller):
    window.context.change_settings(read_aloud=True)
    window.closest_ghost.show_game(create_endgame(4, names=PLAYER_NAMES))
    await click_squares(window, "f3")  # the hint must replace this click's refusal
    steps = [await request_hint(window) for _ in range(4)]
    assert [move for _, move in steps] == [None, Move(SAVING_MOVE.walk), SAVING_MOVE, SAVING_MOVE]
    assert [text == "Try this square." for text, _ in steps] == [False, True, True, True]
    assert not re.search("[a-f][1-3]", " ".join(text for text, _ in steps))
    assert window.context.narrator.line == steps[-1][0]
    await click_squares(window, "d1")
    assert window.page.view.board_scene.view_state.hint == Move(ghost=SAVING_MOVE.ghost)
    await wait_until(lambda: window.page.prompt_bar.detail.text().startswith("Now "))
    await click_squares(window, "f1")
    assert window.page.view.board_scene.view_state.hint is None


async def test_hint_while_displayed_uses_large_font_with_step_count_on_button(window, controller):
    window.closest_ghost.show_game(create_endgame(4, names=PLAYER_NAMES))
    await process_pending_events()
    page, board = window.page, window.page.view.board_scene

    def is_hint_font_larger():
        return page.prompt_bar.detail.scale > page.prompt_bar.headline.scale

    assert (is_hint_font_larger(), page.hint_button.hint_progress) == (False, None)
    board_geometry, overlay_counts = page.view.geometry(), []
    for revealed_count in (1, 2, 3, 3):
        await request_hint(window)
        assert (is_hint_font_larger(), page.hint_button.hint_progress, board.view_state.last_move) == (
            True,
            (revealed_count, 3),
            None,
        )
        overlay_counts.append(len(board.overlays.visible_items))
    assert (overlay_counts[2] - overlay_counts[1], page.view.geometry()) == (
        2,
        board_geometry,
    )  # step numbers of the walk and the ghost move
    await click_squares(window, "d1")
    await click_squares(window, "f1")
    assert (is_hint_font_larger(), page.hint_button.hint_progress) == (False, None)


async def test_hint_after_hinted_walk_hides_ghost_move_until_requested(window, controller):
    window.closest_ghost.show_game(create_endgame(4))
    for _ in range(2):
        await request_hint(window)
    await click_squares(window, "d1")
    assert window.page.view.board_scene.view_state.hint is None
    assert (await request_hint(window))[1] == Move(ghost=SAVING_MOVE.ghost)


async def test_hint_requests_while_pending_skip_no_step(window, controller):
    window.closest_ghost.show_game(create_endgame(4))
    advisor = window.closest_ghost.navigator.play_mode.advisor
    for _ in range(3):
        advisor.request_hint()
    await wait_until(lambda: advisor.get_advice().text != "Looking for a hint…")
    assert advisor.get_advice().move is None


async def test_hint_after_losing_walk_suggests_undo_without_changing_turn(window, controller):
    window.closest_ghost.show_game(create_endgame(4, names=PLAYER_NAMES))
    for _ in range(3):
        await request_hint(window)
    await click_squares(window, "b1")
    assert window.page.view.board_scene.view_state.hint is None
    turn, (text, move) = controller.turn, await request_hint(window)
    assert ("back" in text, move) == (True, None)
    assert controller.turn is turn


async def test_hint_during_slow_proof_shows_preliminary_move(window, controller):
    window.closest_ghost.show_game(Game.start_at(Position.parse(".ooooo/..oo.o/.o.ooo b2,e2 a3,f1,f3 L"), Setup()))
    await request_hint(window)
    text, move = await request_hint(window)
    assert move
    assert text.endswith("A first guess. Still checking…")
    assert is_engine_busy(window.closest_ghost.get_engine())


def test_preliminary_hint_move_is_replaced_only_if_proved_worse():
    best_move, equal_move, losing_move = create_endgame(4).position.legal_moves()[:3]
    draw = Evaluation(0, proved=True)
    analysis = PositionAnalysis(
        draw, {best_move: draw, equal_move: draw, losing_move: Evaluation.from_winner(Side.RIGHT)}
    )
    assert [with_preferred_move(move, analysis).best_move for move in (equal_move, losing_move)] == [
        equal_move,
        best_move,
    ]


async def test_hint_after_engine_exit_succeeds_on_retry(window, controller):
    window.closest_ghost.show_game(create_endgame(4))
    await click_named_button(window, "Hint")
    engine = window.closest_ghost.get_engine()
    await wait_until(lambda: engine.process and engine.process.processId())
    engine.process.kill()
    await wait_until(lambda: "has stopped" in window.page.prompt_bar.detail.text())
    await request_hint(window)
    assert (await request_hint(window))[1] == Move(SAVING_MOVE.walk)


async def test_prompt_bar_during_slow_computer_move_shows_progress(window, controller, monkeypatch):
    release = asyncio.Event()

    async def request_move(game, level, progress):
        progress(0.4)
        await release.wait()
        return game.position.legal_moves()[0]

    monkeypatch.setattr(window.closest_ghost.get_engine(), "request_move", request_move)
    window.closest_ghost.show_game(create_game_from_moves(SAMPLE_MOVES[:2], levels=(0, 4)))
    await process_pending_events()
    assert window.page.prompt_bar.progress == 0.4
    release.set()
    await wait_until(lambda: controller.is_human_turn)
    assert window.page.prompt_bar.progress is None


def test_game_page_import_loads_only_advice_from_coach_modules():
    script = """
import sys
import ghosthouse.ui.closest_ghost.entry, ghosthouse.ui.closest_ghost.play.game_page
parts = (".analysis.", ".puzzles.", ".coaching.")
print(*(name.split(".")[-1] for name in sys.modules if any(part in name for part in parts)))
"""
    assert subprocess.check_output([sys.executable, "-c", script], text=True).split() == ["advice"]


def test_coach_module_imports_do_not_load_numpy():
    script = """
import sys
import ghosthouse.ui.closest_ghost.entry, ghosthouse.ui.closest_ghost.play.game_page
import ghosthouse.ui.closest_ghost.analysis.hint_controller, ghosthouse.ui.closest_ghost.analysis.review_page
import ghosthouse.ui.closest_ghost.puzzles.puzzle_page, ghosthouse.ui.closest_ghost.modes.campaign
print("numpy" in sys.modules)
"""
    assert subprocess.check_output([sys.executable, "-c", script], text=True).split() == ["False"]
