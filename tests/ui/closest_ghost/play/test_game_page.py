"""Tests of playing a game on the game page."""

from random import Random

import pytest
from PySide6.QtCore import QAbstractAnimation, QPointF, Qt
from PySide6.QtGui import QInputDevice
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from ghosthouse.games.closest_ghost import Move, Position, Rules
from ghosthouse.games.closest_ghost.board import SQUARE_BY_NAME, SQUARE_NAMES, Direction, Side, get_file, get_rank
from ghosthouse.games.closest_ghost.game import Game, Setup
from ghosthouse.ui.closest_ghost.board import drawings, geometry
from ghosthouse.ui.shared.audio.speech_client import find_recordings
from tests.support.closest_ghost import (
    REPEATABLE_MOVES,
    SAMPLE_FINAL_POSITION,
    SAMPLE_MOVES,
    create_game_from_moves,
    get_click_squares,
)
from tests.support.closest_ghost_ui import type_player_name
from tests.support.profiles import click_more_menu_action
from tests.support.widgets import (
    click_named_button,
    click_squares,
    count_live_objects,
    find_button,
    find_top_dialog,
    get_accessible_text,
    get_square_point,
    press_named_keys,
    process_pending_events,
)


def show_position(window, position, rules=""):
    """Show a game that starts at `position` under `rules`, both in record notation."""
    start = Position.parse(position, Rules.parse(rules))
    window.closest_ghost.show_game(Game.start_at(start, Setup()))


def get_played_moves(controller):
    return [str(move) for move in controller.game.moves]


async def test_game_played_by_keyboard_reaches_final_position(window, controller):
    for move in SAMPLE_MOVES:
        for name in get_click_squares(controller.game.position, Move.parse(move)):
            cursor_square, target_square = window.page.view.keyboard_square, SQUARE_BY_NAME[name]
            file_delta = get_file(target_square) - get_file(cursor_square)
            rank_delta = get_rank(target_square) - get_rank(cursor_square)
            horizontal_keys = ["Right"] * file_delta + ["Left"] * -file_delta
            await press_named_keys(window, *horizontal_keys, *["Up"] * rank_delta, *["Down"] * -rank_delta, "Return")
    assert str(controller.game.position) == SAMPLE_FINAL_POSITION
    assert window.context.played_sounds[-1] == "win"
    assert window.focusWidget() is find_button(window, "Rematch")
    await press_named_keys(window, "Return")
    assert controller.game == Game.start(Setup(first=Side.RIGHT, score=(0, 1)))


async def test_board_tap_sequence_plays_expected_moves(window, controller):
    touch_device = QTest.createTouchDevice(QInputDevice.DeviceType.TouchScreen)
    view = window.page.view
    for name in ("d2", "b1", "c2"):
        point = view.viewport().mapTo(window, get_square_point(view, name))
        QTest.touchEvent(window.windowHandle(), touch_device).press(0, point).commit()
        QTest.touchEvent(window.windowHandle(), touch_device).release(0, point).commit()
        await process_pending_events()
    assert get_played_moves(controller) == SAMPLE_MOVES[:2]


async def test_piece_dragged_off_edge_wraps(window, controller):
    window.closest_ghost.show_game(create_game_from_moves(SAMPLE_MOVES[:3]))
    await process_pending_events()
    view = window.page.view
    start, off_board_point = (
        get_square_point(view, "b1"),
        view.mapFromScene(geometry.get_square_center(SQUARE_BY_NAME["b1"]) + QPointF(0, 62)),
    )
    QTest.mousePress(view.viewport(), Qt.MouseButton.LeftButton, pos=start)
    QTest.mouseMove(view.viewport(), off_board_point)
    QTest.mouseRelease(view.viewport(), Qt.MouseButton.LeftButton, pos=off_board_point)
    assert controller.turn.landing == SQUARE_BY_NAME["b3"]


async def test_walk_without_arrow_shows_refusal(window, controller):
    await click_squares(window, "c2", "a2")
    assert "No arrow points that way." in get_accessible_text(window.page.prompt_bar)


async def test_walk_origin_click_with_ghost_in_reach_moves_ghost(window, controller):
    await click_squares(window, "c2")
    await click_squares(window, "b1", "b2")  # the closest ghost, on c2, can move to the vacated square
    assert get_played_moves(controller) == ["@c2", "b2b1/c2b2"]
    await click_named_button(window, "Undo")
    assert get_played_moves(controller) == ["@c2"]


async def test_walk_origin_click_with_no_ghost_in_reach_undoes_walk(window, controller):
    await click_squares(window, "c2")
    await click_squares(window, "b3", "b2")
    assert (controller.turn.has_walked, controller.refusal) == (False, None)
    await click_squares(window, "b3")
    assert controller.turn.landing == SQUARE_BY_NAME["b3"]


async def test_click_on_farther_ghost_shows_refusal(window, controller):
    await click_squares(window, "c2", "b3", "c2")
    assert "That ghost is not the closest." in get_accessible_text(window.page.prompt_bar)


async def test_square_accessible_names_after_walk_describe_ghost_options(window, controller):
    await click_squares(window, "c2", "b3")
    assert "a3, closest ghost, candy" in get_accessible_text(window.page.view)
    assert "a2, candy, can be chosen" in get_accessible_text(window.page.view)


async def test_walk_is_undone_by_escape_or_undo(window, controller):
    await click_squares(window, "c2", "b3")
    await press_named_keys(window, "Escape")
    await click_squares(window, "b1")
    assert "It is 2 steps away." in get_accessible_text(window.page.prompt_bar)
    await click_named_button(window, "Undo")
    assert (get_played_moves(controller), controller.turn.has_walked) == (["@c2"], False)


async def test_hover_over_wrapping_arrow_outlines_target_square(window, controller):
    view = window.page.view
    QTest.mouseMove(view.viewport(), view.mapFromScene(geometry.get_arrow_position(SQUARE_BY_NAME["a2"], Direction.L)))
    outline_items = [
        item for item in view.board_scene.overlays.visible_items if item.draw_call[0] is drawings.draw_outline
    ]
    assert [SQUARE_NAMES[geometry.get_square_at(item.pos())] for item in outline_items] == ["f2"]


async def test_wrap_animation_crosses_outer_edges_then_stops(window, controller):
    window.closest_ghost.show_game(create_game_from_moves(SAMPLE_MOVES[:9]))
    window.context.change_settings(reduced_motion=False)
    board = window.page.view.board_scene
    controller.select_square(SQUARE_BY_NAME["f2"])
    x_positions = []
    for time_ms in range(10, 2000, 10):
        board.animator.setCurrentTime(time_ms)
        x_positions.append(board.pieces.players[Side.LEFT].x())
    assert min(x_positions) < geometry.get_tile_rect(Side.LEFT).left() + geometry.FRAME_WIDTH
    assert max(x_positions) > geometry.get_tile_rect(Side.RIGHT).right() - geometry.FRAME_WIDTH
    assert not [x for x in x_positions if 100 < x < 560]
    assert board.animator.state() == QAbstractAnimation.State.Stopped


async def test_eating_rivals_last_candy_requires_confirmation(window, controller):
    show_position(window, "o...../...o../...... c2,f2 a1,e3,f1 L")
    await click_squares(window, "d2")
    roles = [find_button(find_top_dialog(window), name).property("role") for name in ("Cancel", "Eat it anyway")]
    assert roles == ["primary", ""]
    await click_named_button(find_top_dialog(window), "Cancel")
    assert not controller.game.is_over
    await click_squares(window, "d2")
    await click_named_button(find_top_dialog(window), "Eat it anyway")
    assert controller.game.winner is Side.RIGHT


async def test_last_candy_warning_is_read_aloud_from_a_recording(window, controller):
    window.context.change_settings(read_aloud=True)
    show_position(window, "o...../...o../...... c2,f2 a1,e3,f1 L")
    await click_squares(window, "d2")
    warning = window.context.spoken_lines[-1]
    assert warning == "If you eat the other player’s last candy, Cat wins."
    assert len(find_recordings(warning)) == 1


async def test_trapped_player_moves_only_a_ghost(window, controller):
    show_position(window, "o.oooo/o.oo.o/oooooo b3,e2 a3,b2,c3 L")
    assert "Witch, you are trapped" in window.windowTitle()
    await click_squares(window, "b1")
    assert get_played_moves(controller) == ["b3b3/b2b1"]


async def test_trapped_player_with_trapped_ghost_can_pass(window, controller):
    show_position(window, "oooooo/..oooo/oooooo a2,b2 a3,b3,f2 L", "sharing=no")
    await click_named_button(window, "Pass")
    assert get_played_moves(controller) == ["a2a2"]


async def test_draw_offer_after_being_declined_can_be_accepted_next_turn(window, controller):
    window.closest_ghost.show_game(create_game_from_moves(["@c2", *REPEATABLE_MOVES * 3]))
    await click_named_button(window, "Continue")
    assert "Call it a draw?" not in get_accessible_text(window.page.prompt_bar)
    await click_squares(window, "b1", "c3")
    await click_named_button(window, "We agree")
    assert (controller.game.is_over, controller.game.winner) == (True, None)


async def test_undo_after_resignation_restores_game(window, controller):
    await click_squares(window, "c2")
    await click_more_menu_action(window, "Give up")
    await click_named_button(find_top_dialog(window), "Give up")
    assert controller.game.winner is Side.RIGHT
    await click_more_menu_action(window, "Undo")
    assert controller.game == create_game_from_moves(["@c2"])


async def test_move_list_click_shows_earlier_position_without_changing_game(window, controller, qtmodeltester):
    game = create_game_from_moves(SAMPLE_MOVES[:6])
    window.closest_ghost.show_game(game)
    await click_named_button(window, "Moves")
    moves = window.page.move_list
    qtmodeltester.check(moves.model())
    QTest.mouseClick(
        moves.viewport(), Qt.MouseButton.LeftButton, pos=moves.visualRect(moves.move_model.index(2)).center()
    )
    await click_squares(window, "e1")
    assert (window.page.view.board_scene.view_state.position, controller.game) == (game.positions[2], game)
    assert moves.move_model.index(2).data() == "2. Witch walks from b2 to b1. The ghost goes from d2 to c2."


async def test_play_from_here_rewinds_game_with_moves_available_to_redo(window, controller):
    game = create_game_from_moves(SAMPLE_MOVES[:6])
    window.closest_ghost.show_game(game)
    await click_named_button(window, "Moves")
    window.page.move_list.setCurrentIndex(window.page.move_list.move_model.index(2))
    await click_named_button(window, "Play from here")
    assert controller.game == game.rewind(2)
    for _ in range(4):
        await click_named_button(window, "Redo")
    assert controller.game == game


async def test_new_game_dialog_applies_all_options(window, controller):
    await click_squares(window, "c2")
    await click_more_menu_action(window, "New game")
    dialog = find_top_dialog(window)
    await type_player_name(dialog.pickers[0], " Ann ")
    await click_named_button(dialog, "Head start and rules")
    await click_named_button(dialog, "Cat")
    await click_named_button(dialog, "Turn the left tile")
    dialog.rule_options.house_rule_switches[1].click()
    rules = Rules.parse("boards=12 ghosts=diagonal")
    assert dialog.rule_options.preview.board_scene.view_state.position.ghosts == rules.layout.dots
    await click_named_button(dialog, "Start")
    assert controller.game.setup == Setup(
        rules, Side.RIGHT, ("Ann", ""), people=(window.context.family.people[0].id, "")
    )


async def test_new_game_archives_unfinished_game(window, controller, qtmodeltester):
    await click_squares(window, "c2")
    await click_more_menu_action(window, "New game")
    await click_named_button(find_top_dialog(window), "Start")
    assert not controller.game.moves
    await click_more_menu_action(window, "Recent games")
    qtmodeltester.check(find_top_dialog(window).game_list.model())
    await click_named_button(find_top_dialog(window), "Open")
    assert controller.game == create_game_from_moves(["@c2"])


async def test_new_game_random_options_produce_every_outcome(window, controller):
    await click_named_button(window, "New game")
    dialog, setups = find_top_dialog(window), []
    dialog.options.rng = Random(0)
    await click_named_button(dialog, "Head start and rules")
    await click_named_button(dialog, "Toss a coin")
    for _ in range(100):
        dialog.rule_options.shuffle_button.click()
        setups.append(dialog.create_setup())
    assert (len({setup.rules for setup in setups}), {setup.first for setup in setups}) == (16, set(Side))


async def test_tutorial_opened_from_banner_leaves_game_unchanged(window, controller):
    await click_squares(window, "c2")
    await click_named_button(window, "Learn in two minutes")
    await click_squares(window, "b3")
    window.closest_ghost.show_board()
    assert controller.game == create_game_from_moves(["@c2"])
    assert "Learn in two minutes" not in get_accessible_text(window.page)


async def test_board_in_right_to_left_layout_is_not_mirrored(window, controller):
    before = window.page.view.board_scene.view_state, [button.geometry() for button in window.page.view.square_buttons]
    QApplication.setLayoutDirection(Qt.LayoutDirection.RightToLeft)
    try:
        await process_pending_events()
        view = window.page.view
        assert view.x() > window.page.more_button.mapTo(window, window.page.more_button.rect().center()).x()
        assert (view.board_scene.view_state, [button.geometry() for button in view.square_buttons]) == before
        left, right = (view.grab().toImage().pixelColor(view.mapFromScene(x, 70)) for x in (4, 660))
        assert (left.red() > left.blue(), right.red() < right.blue()) == (True, True)
    finally:
        QApplication.setLayoutDirection(Qt.LayoutDirection.LeftToRight)


@pytest.mark.parametrize("size", [(800, 500), (1920, 1080), (3840, 2160)])
async def test_board_at_any_window_size_fills_available_width(window, controller, size):
    window.resize(*size)
    await process_pending_events()
    view = window.page.view
    board_rect = view.mapFromScene(view.sceneRect()).boundingRect()
    assert view.rect().contains(board_rect)
    assert (window.size().toTuple(), board_rect.width() > 0.66 * size[0]) == (size, True)


async def test_repeated_games_leak_no_objects(window, controller):
    counts = []
    for game_index in range(12):
        window.closest_ghost.show_game(create_game_from_moves(SAMPLE_MOVES[:-1]))
        await click_squares(window, "d3")
        window.show_home()
        await process_pending_events()
        if game_index in (2, 11):
            counts.append(count_live_objects(window))
    assert counts[0] == counts[1]
