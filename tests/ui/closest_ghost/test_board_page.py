"""Tests of the behavior that all board pages share."""

import pytest
from PySide6.QtCore import QEvent, QPoint, Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from ghosthouse.games.closest_ghost import Position
from ghosthouse.games.closest_ghost.board import SQUARE_BY_NAME, Side
from ghosthouse.games.closest_ghost.game import Game, Setup
from ghosthouse.ui.closest_ghost.board import geometry
from ghosthouse.ui.closest_ghost.strings import Prompt, PromptAction
from ghosthouse.ui.shared import theme
from tests.support.closest_ghost import SAMPLE_MOVES, create_game_from_moves
from tests.support.closest_ghost_ui import play_moves
from tests.support.widgets import (
    click_named_button,
    click_squares,
    find_button,
    get_square_point,
    press_named_keys,
    process_pending_events,
    wait_until,
)


@pytest.mark.parametrize(
    ("walk", "start_name", "target_name"), [([], "b2", "b3"), (["b3"], "a3", "a2")], ids=["player", "ghost"]
)
async def test_escape_during_drag_cancels_only_the_drag(window, controller, walk, start_name, target_name):
    window.closest_ghost.show_game(create_game_from_moves(["@d2"]))
    await process_pending_events()
    await click_squares(window, *walk)
    view = window.page.view
    piece = view.board_scene.pieces.ghosts.get(SQUARE_BY_NAME[start_name]) or view.board_scene.pieces.players[Side.LEFT]
    QTest.mousePress(view.viewport(), Qt.MouseButton.LeftButton, pos=get_square_point(view, start_name))
    turn = controller.turn
    QTest.mouseMove(view.viewport(), get_square_point(view, target_name))
    assert geometry.get_square_at(piece.pos()) == SQUARE_BY_NAME[target_name]
    await press_named_keys(window, "Escape")
    QTest.mouseRelease(view.viewport(), Qt.MouseButton.LeftButton, pos=get_square_point(view, target_name))
    assert (controller.turn, geometry.get_square_at(piece.pos())) == (turn, SQUARE_BY_NAME[start_name])


async def test_prompt_bar_with_long_text_does_not_move_board(window, controller):
    window.resize(800, 500)
    await process_pending_events()
    page, prompt_bar = window.page, window.page.prompt_bar
    board_geometry = page.view.geometry()
    prompt_actions = [PromptAction(text, print) for text in ("Play Phantom", "Rematch", "Review the game")]
    prompt_bar.show_prompt(
        Side.LEFT, Prompt("Grandpa Joe, move the closest ghost", "A sentence of some length. " * 4), "", prompt_actions
    )
    await process_pending_events()
    assert page.view.geometry() == board_geometry
    prompt_bar.show_prompt(Side.LEFT, Prompt("Short", "Again."), "", [])
    await process_pending_events()
    assert page.view.geometry() == board_geometry


async def test_arrows_leave_board_at_edge_and_return_to_same_square(window, controller):
    window.closest_ghost.show_game(create_game_from_moves(SAMPLE_MOVES[:3]))
    await process_pending_events()
    page = window.page
    await press_named_keys(window, *["Right"] * 5)
    assert (page.view.isAncestorOf(window.focusWidget()), page.view.keyboard_square) == (False, SQUARE_BY_NAME["f1"])
    await press_named_keys(window, *["Down"] * 4, "Up")
    assert window.focusWidget() is page.hint_button
    await press_named_keys(window, "Left")
    assert window.focusWidget() is page.view.square_buttons[SQUARE_BY_NAME["f1"]]
    await press_named_keys(window, "Escape")
    assert window.focusWidget() is page.hint_button


async def test_down_arrow_in_sidebar_stays_in_sidebar(window, controller):
    window.closest_ghost.show_game(create_game_from_moves(SAMPLE_MOVES))
    await process_pending_events()
    await press_named_keys(window, "Right", "Down", "Down")  # from Rematch, through Home and Moves
    assert window.focusWidget() is find_button(window, "Watch")


async def test_board_in_portrait_fills_width_above_sidebar(window, controller):
    window.resize(800, 1280)
    await wait_until(theme.is_portrait)
    await process_pending_events()
    page = window.page
    board_rect = page.view.mapFromScene(page.view.sceneRect()).boundingRect()
    assert board_rect.width() > 0.95 * window.width()
    assert page.moves_button.mapTo(page, QPoint()).y() > page.view.geometry().bottom()


@pytest.mark.parametrize("size", [(800, 500), (1280, 720), (800, 1280)])
async def test_board_geometry_is_constant_throughout_game(window, controller, size):
    window.resize(*size)
    window.closest_ghost.show_game(create_game_from_moves([]))
    await wait_until(lambda: theme.is_portrait() == (size[1] > size[0]))
    geometries = set()
    for move_text in SAMPLE_MOVES:
        play_moves(controller, [move_text])
        window.page.moves_button.click()
        await process_pending_events()
        geometries.add(window.page.view.geometry().getRect())
    assert len(geometries) == 1


async def test_move_list_is_hidden_until_opened(window, controller):
    assert window.page.move_list is None
    await click_named_button(window, "Moves")
    assert window.page.move_list.isVisible()


async def test_opened_move_list_is_current_and_follows_its_button_in_tab_order(window, controller):
    window.closest_ghost.show_game(create_game_from_moves(SAMPLE_MOVES[:3]))
    await click_named_button(window, "Moves")
    page = window.page
    assert page.move_list.currentIndex().row() == 3
    page.moves_button.setFocus()
    focused_names = []
    for _ in range(3):
        await press_named_keys(window, "Tab")
        focused_names.append(window.focusWidget().accessibleName())
    assert focused_names[:2] == ["Moves", "Previous turn"]
    assert "Next turn" not in focused_names  # disabled at the end of the history


async def test_page_down_at_end_of_finished_game_starts_no_rematch(window, controller):
    window.closest_ghost.show_game(create_game_from_moves(SAMPLE_MOVES))
    await process_pending_events()
    await press_named_keys(window, "PageUp")
    assert controller.history_index is not None
    await press_named_keys(window, "PageDown", "PageDown")
    assert (controller.history_index, controller.game.is_over) == (None, True)


@pytest.mark.parametrize("marker_index", [0, 1], ids=["exit", "entry"])
async def test_click_on_wrap_marker_walks_off_the_edge(window, controller, marker_index):
    window.closest_ghost.show_game(Game.start_at(Position.parse("oo.ooo/o..o.o/oooooo c3,e2 a1,d1,f1 L"), Setup()))
    await process_pending_events()
    view = window.page.view
    [arrow] = [arrow for arrow in view.board_scene.view_state.exit_arrows if arrow.wraps]
    point = geometry.get_wrap_marker_positions(SQUARE_BY_NAME["c3"], arrow)[marker_index]
    QTest.mouseClick(view.viewport(), Qt.MouseButton.LeftButton, pos=view.mapFromScene(point))
    assert controller.turn.landing == SQUARE_BY_NAME["c1"]


async def test_held_arrow_stops_at_edge_of_board(window, controller):
    view = window.page.view
    view.focus_cursor_square()
    for _ in range(10):
        event = QKeyEvent(QEvent.Type.KeyPress, Qt.Key.Key_Right, Qt.KeyboardModifier.NoModifier, "", True)
        QApplication.sendEvent(window.focusWidget(), event)
    assert view.isAncestorOf(window.focusWidget())
    await press_named_keys(window, "Right")
    assert not view.isAncestorOf(window.focusWidget())
