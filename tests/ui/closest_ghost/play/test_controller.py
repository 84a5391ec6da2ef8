"""Tests of the board page: match setup, board marks, history navigation and the clipboard."""

import asyncio

import pytest
from PySide6.QtCore import QPoint, Qt
from PySide6.QtGui import QGuiApplication
from PySide6.QtTest import QTest

from ghosthouse.games.closest_ghost import Rules
from ghosthouse.games.closest_ghost.board import SQUARE_NAMES, Side
from ghosthouse.games.closest_ghost.game import Ending, Game, Setup
from ghosthouse.games.closest_ghost.record import format_record, parse_record
from ghosthouse.ui.closest_ghost.board import drawings, geometry
from ghosthouse.ui.closest_ghost.new_game.players import NEW_NAME_KEY
from tests.support.closest_ghost import SAMPLE_MOVES, create_game_from_moves
from tests.support.closest_ghost_ui import (
    resume_local_game,
    select_computer,
    type_player_name,
)
from tests.support.profiles import click_avatar, click_more_menu_action
from tests.support.widgets import (
    click_named_button,
    click_squares,
    find_top_dialog,
    focus_by_tab,
    get_accessible_text,
    get_square_point,
    press_named_keys,
    process_pending_events,
    wait_until,
)

pytestmark = pytest.mark.slow

PLAYER_NAMES = ("Maya", "Joe")


def end_game_after_one_move(controller, ending=Ending.LEFT_RESIGNS):
    controller.play_move(controller.turn, controller.game.position.legal_moves()[0])
    controller.end_game(controller.game, ending)


def is_computer_searching():
    return any(task.get_coro().__qualname__.startswith("Computer.") for task in asyncio.all_tasks())


def get_marked_squares(window, drawing):
    visible_marks = window.page.view.board_scene.overlays.visible_items
    return [SQUARE_NAMES[geometry.get_square_at(mark.pos())] for mark in visible_marks if mark.draw_call[0] is drawing]


def get_awake_ghost_squares(window):
    ghosts = window.page.view.board_scene.pieces.ghosts
    return [SQUARE_NAMES[square] for square, item in ghosts.items() if "board/ghost-awake" in item.draw_call[1]]


async def press_ctrl_key(window, key):
    QTest.keyClick(window.focusWidget(), key, Qt.KeyboardModifier.ControlModifier)
    await process_pending_events()


@pytest.mark.parametrize(
    ("names", "level", "is_switch_clicked", "score"),
    [
        (PLAYER_NAMES, 0, False, (0, 1)),
        (PLAYER_NAMES, 0, True, (0, 0)),
        (("joe", "Maya"), 0, False, (1, 0)),
        (("Maya", "Grandpa"), 0, False, (0, 0)),
        (PLAYER_NAMES, 3, False, (0, 0)),
    ],
)
async def test_new_game_offers_score_only_to_match_players(window, controller, names, level, is_switch_clicked, score):
    controller.start_game(Setup(names=PLAYER_NAMES))
    end_game_after_one_move(controller)
    await click_named_button(window, "Rematch")
    await click_named_button(window, "New game")
    dialog = find_top_dialog(window)
    assert "stays in Recent games" not in get_accessible_text(dialog)
    for seat, name in zip(dialog.pickers, names, strict=True):
        await type_player_name(seat, name)
    if level:
        await select_computer(dialog.pickers[1], level)
    assert dialog.keep_score_switch.isVisible() == (level == 0 and "Grandpa" not in names)
    if is_switch_clicked:
        dialog.keep_score_switch.click()
    await click_named_button(dialog, "Start")
    assert (controller.game.setup.first, controller.game.score) == (Side.RIGHT, score)


async def test_typed_names_after_computer_games_and_restart_are_preserved(open_window):
    controller = open_window().closest_ghost.controller
    for setup in (Setup(names=PLAYER_NAMES), Setup(levels=(1, 1)), Setup(levels=(1, 2))):
        controller.start_game(setup)
    window = open_window()
    window.closest_ghost.navigator.play_mode.game_dialogs.show_new_game()
    await process_pending_events()
    for seat in find_top_dialog(window).pickers:
        await click_avatar(seat.avatar_list, NEW_NAME_KEY)
    assert find_top_dialog(window).players.names == PLAYER_NAMES


async def test_ending_previous_game_does_not_affect_new_game_with_same_setup(window, controller):
    controller.start_game(Setup(levels=(1, 1)))
    controller.computer.toggle_pause()
    previous_game = controller.game
    controller.start_game(previous_game.setup)
    controller.end_game(previous_game, Ending.DRAW)
    assert (controller.computer.paused, controller.game.is_over) == (False, False)


async def test_board_click_after_game_end_keeps_result_text(window, controller):
    end_game_after_one_move(controller)
    await click_squares(window, "b1")
    assert "Witch gives up." in get_accessible_text(window.page.prompt_bar)


async def test_new_game_after_external_record_uses_family_setup(open_window):
    family_setup = Setup(Rules((1, 3)), names=PLAYER_NAMES, head_start=(2, 0))
    closest_ghost = open_window().closest_ghost
    closest_ghost.controller.start_game(family_setup)
    closest_ghost.show_game(create_game_from_moves(SAMPLE_MOVES, names=("Al", "Bo"), score=(3, 3)))
    closest_ghost.controller.start_rematch()
    window = open_window()
    window.closest_ghost.navigator.play_mode.game_dialogs.show_new_game()
    await process_pending_events()
    assert find_top_dialog(window).create_setup() == family_setup


async def test_players_dialog_in_mid_game_keeps_moves_but_not_name_for_computer(window, controller):
    window.closest_ghost.show_game(create_game_from_moves(SAMPLE_MOVES[:3], names=PLAYER_NAMES, score=(2, 1)))
    window.page.menu_actions.change_players.trigger()
    await process_pending_events()
    dialog = find_top_dialog(window)
    await select_computer(dialog.pickers[1], 3)
    await click_named_button(dialog, "Continue")
    assert controller.game == create_game_from_moves(
        SAMPLE_MOVES[:3],
        names=("Maya", ""),
        levels=(0, 3),
        score=(2, 1),
        people=(window.context.family.people[0].id, ""),
    )
    assert "board/computer-3" in window.page.view.board_scene.pieces.players[Side.RIGHT].draw_call[1]


@pytest.mark.parametrize(("level", "result_count"), [(1, 1), (4, 0)])
async def test_win_counts_only_if_computer_level_is_unchanged(window, controller, level, result_count):
    resume_local_game(window, create_game_from_moves(SAMPLE_MOVES[:-1], levels=(1, 0)))
    controller.set_players(Setup(names=("", "Joe"), levels=(level, 0)))
    await click_squares(window, "d3")
    assert (controller.game.winner, sum(window.context.family.get_progress("").ladder_wins)) == (
        Side.RIGHT,
        result_count,
    )


async def test_new_game_options_are_displayed_on_board_page(window, controller):
    await click_named_button(window, "New game")
    await click_named_button(find_top_dialog(window), "Head start and rules")
    find_top_dialog(window).rule_options.head_start_choice.switches[1, 0].click()
    find_top_dialog(window).rule_options.house_rule_switches[2].click()
    await click_named_button(find_top_dialog(window), "Start")
    assert (
        controller.game.position.count_remaining_candies(Side.LEFT),
        controller.game.position.count_remaining_candies(Side.RIGHT),
    ) == (7, 8)
    assert "Witch has 1 cand" in get_accessible_text(window.page)
    assert "No sharing a square" in get_accessible_text(window.page)


async def test_rematch_after_three_losses_offers_larger_head_start(window, controller):
    controller.start_game(Setup(head_start=(1, 0)))
    for _ in range(3):
        assert not find_top_dialog(window)
        end_game_after_one_move(controller)
        window.show_home()
        await click_named_button(window, "Rematch")
    await click_named_button(find_top_dialog(window), "Try that")
    assert (controller.game.setup.head_start, controller.game.score) == ((2, 0), (0, 3))


async def test_draw_between_two_people_ends_game(window, controller):
    await click_more_menu_action(window, "Call it a draw")
    await click_named_button(find_top_dialog(window), "We agree")
    assert controller.game.ending is Ending.DRAW


async def test_draw_command_against_computer_is_disabled(window):
    window.closest_ghost.show_game(create_game_from_moves(["@c2"], levels=(0, 1)))
    assert not window.page.menu_actions.draw.isEnabled()


async def test_paused_computer_game_advances_one_turn_per_step(window, controller):
    window.closest_ghost.show_game(create_game_from_moves([], levels=(1, 1)))
    await click_named_button(window, "Pause")
    assert not is_computer_searching()
    for move_count in range(len(controller.game.moves) + 1, 3):
        await click_named_button(window, "One turn")
        await wait_until(lambda: not controller.computer.stepping)
        await process_pending_events()
        assert (len(controller.game.moves), "Paused" in window.windowTitle()) == (move_count, True)
        assert not is_computer_searching()
    await click_named_button(window, "Continue")
    await wait_until(lambda: len(controller.game.moves) > 4)


@pytest.mark.parametrize("levels", [(0, 0), (0, 1)])
async def test_game_at_move_limit_accepts_no_move(window, controller, monkeypatch, levels):
    monkeypatch.setattr("ghosthouse.games.closest_ghost.game.MAX_MOVES", 2)
    window.closest_ghost.show_game(game := create_game_from_moves(SAMPLE_MOVES[:2], levels=levels))
    await click_squares(window, "e1", "f2")
    assert (controller.game, is_computer_searching()) == (game, False)
    assert "limit of 2 moves" in get_accessible_text(window.page.prompt_bar)


async def test_hovered_or_focused_square_highlights_its_ghost(window, controller):
    await click_squares(window, "c1")
    view = window.page.view
    QTest.mouseMove(view.viewport(), get_square_point(view, "b3"))
    assert (get_awake_ghost_squares(window), get_marked_squares(window, drawings.draw_badge)) == (["a3"], ["a3"])
    QTest.mouseMove(view.viewport(), QPoint(1, 1))
    assert get_awake_ghost_squares(window) == []
    await press_named_keys(window, "Down")
    assert get_awake_ghost_squares(window) == ["c1"]
    assert "b1, candy, can be chosen, wakes the ghost on c1" in get_accessible_text(view)


async def test_board_before_final_move_displays_trail_and_candy_state(window, controller):
    window.closest_ghost.show_game(create_game_from_moves(SAMPLE_MOVES[:-1]))
    await process_pending_events()
    board = window.page.view.board_scene
    assert (str(board.view_state.last_move), get_marked_squares(window, drawings.draw_sunburst)) == (
        SAMPLE_MOVES[-2],
        ["d3"],
    )
    assert "You need one more candy!" in get_accessible_text(window.page.prompt_bar)
    original_counts = [bag.draw_call[1][1] for bag in board.pieces.bags]
    await click_squares(window, "d3")
    assert (sum(original_counts), [bag.draw_call[1][1] for bag in board.pieces.bags]) == (
        11,
        [original_counts[0], original_counts[1] + 1],
    )


@pytest.mark.parametrize(("levels", "has_candy_rain"), [((0, 0), True), ((2, 0), True), ((0, 2), False)])
async def test_candy_rain_after_human_win_is_drawn_on_winner_tile(window, controller, levels, has_candy_rain):
    window.closest_ghost.show_game(create_game_from_moves(SAMPLE_MOVES[:-1], levels=levels))
    controller.play_move(controller.turn, create_game_from_moves(SAMPLE_MOVES).moves[-1])
    particles = window.page.view.board_scene.celebration.particles
    candies = [particle for particle in particles if "candy" in particle.draw_call[1][0]]
    assert (bool(candies), "win" in window.context.played_sounds) == (has_candy_rain, has_candy_rain)
    assert all(candy.x() >= geometry.get_tile_rect(Side.RIGHT).left() for candy in candies)


@pytest.mark.parametrize("focus", ["", "Moves", "More"])
async def test_history_keys_with_any_focus_change_displayed_position(window, controller, focus):
    window.closest_ghost.show_game(game := create_game_from_moves(SAMPLE_MOVES[:6]))
    await click_named_button(window, "Moves")
    if focus:
        await focus_by_tab(window, focus)
    indices = []
    for key in ("PageUp", "Home", "PageDown", "End"):
        await press_named_keys(window, key)
        indices.append(controller.displayed_index)
    assert (indices, controller.game) == ([5, 0, 1, 6], game)


async def test_turn_buttons_step_through_finished_game(window, controller):
    window.closest_ghost.show_game(game := create_game_from_moves(SAMPLE_MOVES[:6]))
    controller.end_game(game, Ending.DRAW)
    await process_pending_events()
    await click_named_button(window, "Moves")
    for name, index in (("Previous turn", 5), ("Previous turn", 4), ("Next turn", 5)):
        await click_named_button(window, name)
        assert controller.displayed_index == index


async def test_clipboard_commands_copy_and_paste_current_game(window, controller):
    clipboard, game = (
        QGuiApplication.clipboard(),
        create_game_from_moves(SAMPLE_MOVES[:3], rules=Rules(no_sharing=True), names=PLAYER_NAMES),
    )
    window.closest_ghost.show_game(game)
    await process_pending_events()
    await press_ctrl_key(window, Qt.Key.Key_C)
    assert parse_record(clipboard.text()) == game
    actions = {action.text(): action for action in window.page.get_file_actions()}
    actions["Copy a picture"].trigger()
    image = clipboard.image()
    left, right = (image.pixelColor(x, image.height() // 2) for x in (40, image.width() - 40))
    assert (left.red() > 2 * left.blue(), right.green() > 2 * right.red()) == (True, True)
    controller.show_history_position(2)
    actions["Copy the position"].trigger()
    await press_ctrl_key(window, Qt.Key.Key_V)
    assert controller.game == Game.start_at(game.positions[2], Setup())
    window.show_home()
    clipboard.setText(format_record(game))
    await press_ctrl_key(window, Qt.Key.Key_V)
    assert (controller.game, "Pasted." in get_accessible_text(window.page.prompt_bar)) == (game, True)
    clipboard.clear()


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        (" ", "It holds no text."),
        ("hello (there", "It is some other text."),
        ("@c2 hello", "is not a move"),
        ("oooooo/o.oo.o/oooooo b2,e2 a3,e2 L", "A ghost cannot share"),
        ("x" * 2_000_001, "larger than 2 MB"),
    ],
    ids=range(5),
)
async def test_invalid_paste_reports_cause_without_changing_game(window, controller, text, cause):
    await click_squares(window, "c2")
    QGuiApplication.clipboard().setText(text)
    await press_ctrl_key(window, Qt.Key.Key_V)
    QGuiApplication.clipboard().clear()
    assert (cause in get_accessible_text(find_top_dialog(window)), controller.game) == (
        True,
        create_game_from_moves(["@c2"]),
    )


@pytest.mark.parametrize(
    ("name", "displayed_name"), [("\u202eabc", "abc"), ("מאיה", "\u2068מאיה\u2069"), ("\u200b", "Witch")]
)
async def test_bidirectional_name_is_isolated_in_window_title(window, controller, name, displayed_name):
    window.closest_ghost.show_game(create_game_from_moves(["@c2"], names=(name, "")))
    assert window.windowTitle().startswith(f"{displayed_name}, walk to a glowing square")
