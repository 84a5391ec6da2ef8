"""Tests of the computer player in a live game."""

import asyncio
from dataclasses import replace

import psutil

from ghosthouse.games.closest_ghost.board import Side
from ghosthouse.games.closest_ghost.evaluation import Evaluation, PositionAnalysis
from ghosthouse.ui.closest_ghost.analysis import engine_client
from tests.support.closest_ghost import SAMPLE_MOVES, create_game_from_moves
from tests.support.widgets import (
    click_named_button,
    click_squares,
    get_accessible_text,
    process_pending_events,
    wait_until,
)


class BlockingEngineClient(engine_client.EngineClient):
    """Client without a process. Each request waits for `release`, then returns a fixed legal result."""

    def __init__(self):
        super().__init__()
        self.release = asyncio.Event()

    async def request_move(self, game, level=0, on_progress=None):
        await self.release.wait()
        return game.position.legal_moves()[0]

    async def request_hint(self, position, on_preliminary, on_progress=None):
        await self.release.wait()
        return PositionAnalysis(Evaluation(0, False), dict.fromkeys(position.legal_moves(), Evaluation(0, False)))


async def test_undo_redo_against_computer_stop_at_human_turn(window, controller):
    window.closest_ghost.show_game(create_game_from_moves([], levels=(0, 1)))
    await wait_until(lambda: controller.is_human_turn)
    game_before_move = controller.game
    controller.play_move(controller.turn, game_before_move.position.legal_moves()[0])
    await wait_until(lambda: len(controller.game.moves) == 3)
    await click_named_button(window, "Undo")
    assert replace(controller.game, undone=()) == game_before_move
    await click_named_button(window, "Redo")
    assert (len(controller.game.moves), controller.is_human_turn) == (3, True)


async def test_computer_move_after_interruption_is_discarded(window, controller, monkeypatch):
    engine = BlockingEngineClient()
    monkeypatch.setattr(engine_client, "EngineClient", lambda *_: engine)
    for interrupt in (controller.undo, lambda: controller.replace_game(create_game_from_moves([])), window.show_home):
        window.closest_ghost.show_game(create_game_from_moves(SAMPLE_MOVES[:2], levels=(0, 4)))
        await click_squares(window, "e1")
        assert "It is the computer’s turn." in get_accessible_text(window.page.prompt_bar)
        interrupt()
        game = controller.game
        engine.release.set()
        await process_pending_events()
        engine.release.clear()
        assert controller.game is game


async def test_hint_for_previous_position_is_discarded(window, controller, monkeypatch):
    engine = BlockingEngineClient()
    monkeypatch.setattr(engine_client, "EngineClient", lambda *_: engine)
    window.closest_ghost.show_game(create_game_from_moves([]))
    await click_named_button(window, "Hint")
    await click_squares(window, "c2")
    engine.release.set()
    await process_pending_events()
    assert window.closest_ghost.navigator.play_mode.advisor.get_advice()[:2] == (None, "")


async def test_engine_in_two_human_game_starts_on_first_hint(window, controller):
    existing_processes = set(psutil.Process().children())
    window.closest_ghost.show_game(create_game_from_moves(SAMPLE_MOVES[:-1]))
    await process_pending_events()
    assert set(psutil.Process().children()) == existing_processes
    for _ in range(2):
        await click_named_button(window, "Hint")
        await wait_until(lambda: "Looking for a hint" not in get_accessible_text(window.page.prompt_bar))
    await wait_until(lambda: window.closest_ghost.navigator.play_mode.advisor.get_advice().move)
    assert str(window.page.view.board_scene.view_state.hint) == SAMPLE_MOVES[-1]


async def test_computer_after_engine_exit_moves_on_retry(window, controller):
    existing_processes = set(psutil.Process().children())
    window.closest_ghost.show_game(create_game_from_moves([], levels=(0, 2)))
    await wait_until(lambda: set(psutil.Process().children()) - existing_processes)
    assert "is thinking" in window.windowTitle()
    (engine,) = set(psutil.Process().children()) - existing_processes
    engine.kill()
    await wait_until(lambda: controller.computer.failed)
    assert window.page.prompt_bar.headline.text() == "Spook has stopped"
    assert "thinking" not in window.windowTitle() + get_accessible_text(window.page.prompt_bar)
    await click_named_button(window, "Try again")
    await wait_until(lambda: controller.game.moves)
    assert controller.game.position.mover is Side.LEFT
