"""Tests of the tutorial page and its positions."""

import re

from ghosthouse.games.closest_ghost import Move, Position
from ghosthouse.games.closest_ghost.board import SQUARE_BY_NAME
from ghosthouse.games.family import EVERYONE
from ghosthouse.ui.closest_ghost.learn.tutorial import STEPS
from ghosthouse.ui.closest_ghost.tile_grid import SPRITE_ROLE
from tests.support.closest_ghost import create_game_from_moves
from tests.support.walk.closest_ghost_coach import TUTORIAL_CLICKS
from tests.support.widgets import click_named_button, click_squares, press_named_keys, process_pending_events

STEPS_BY_NAME = {step.name: step for step in STEPS}


async def open_tutorial(window, name=None):
    window.closest_ghost.show_tutorial()
    await process_pending_events()
    if name:
        window.page.step_grid.tile_selected.emit(STEPS.index(STEPS_BY_NAME[name]))
    return window.page.tutorial


def get_completion_marks(window):
    tiles = window.page.step_grid.tile_model
    return [tiles.index(row).data(SPRITE_ROLE) == "board/tick" for row in range(len(STEPS))]


async def test_tutorial_played_through_completes_each_spoken_step_without_changing_game(
    window, controller, context, qtmodeltester
):
    await click_squares(window, "c2")
    await open_tutorial(window)
    qtmodeltester.check(window.page.step_grid.tile_model)
    for completed_count, squares in enumerate(TUTORIAL_CLICKS, 1):
        assert not context.family.get_progress(EVERYONE).tutorial
        for square in squares.split():
            assert context.narrator.line == window.page.prompt_bar.detail.text()
            assert not re.search("[a-f][1-3]", context.narrator.line)
            await click_squares(window, square)
        assert context.narrator.line == str(STEPS[completed_count - 1].praise)
        assert get_completion_marks(window) == [index < completed_count for index in range(len(STEPS))]
        await click_named_button(window, "Next" if completed_count < len(STEPS) else "Play")
    assert context.family.get_progress(EVERYONE).tutorial
    assert controller.game == create_game_from_moves(["@c2"])


async def test_tutorial_step_with_unexpected_move_rejects_it(window, context):
    tutorial = await open_tutorial(window, "block")
    board, prompt = window.page.view.board_scene, window.page.prompt_bar
    walk, ghost = Move.parse("b2c2"), Move(ghost=(SQUARE_BY_NAME["c1"], SQUARE_BY_NAME["d1"]))
    await click_squares(window, "b1")
    assert ("green arrow" in prompt.refusal.text(), board.view_state.hint) == (True, walk)
    assert context.narrator.line == prompt.refusal.text()
    await click_squares(window, "c2", "b1")
    assert (tutorial.solved_position, board.view_state.hint) == (None, ghost)


async def test_tutorial_walk_is_undone_by_origin_click_or_escape(window):
    await open_tutorial(window, "block")
    board, walk = window.page.view.board_scene, Move.parse("b2c2")
    await click_squares(window, "c2")
    assert board.view_state.hint != walk
    await click_squares(window, "b2")
    assert board.view_state.hint == walk
    await click_squares(window, "c2")
    await press_named_keys(window, "Escape")
    assert (board.view_state.hint, any(get_completion_marks(window))) == (walk, False)


async def test_tutorial_reopened_resumes_at_current_persons_first_uncompleted_step(window, context):
    mia, leo = context.family.add_people("Mia, Leo")
    context.family.set_active_person(mia.id)
    await open_tutorial(window)
    await click_squares(window, "b3")
    assert (await open_tutorial(window)).index == 1
    context.family.set_active_person(leo.id)
    await process_pending_events()
    assert (window.page.tutorial.index, any(get_completion_marks(window))) == (0, False)


def test_closest_step_position_has_one_closest_ghost_per_walk():
    closest = Position.parse(STEPS_BY_NAME["closest"].position)
    assert [len({ghost for ghost, _ in closest.get_ghost_steps(square)}) for square in closest.get_walk_targets()] == [
        1,
        1,
        1,
    ]


def test_floating_step_ghost_move_follows_no_arrow():
    floating, (start, end) = (
        Position.parse(STEPS_BY_NAME["floating"].position),
        Move.parse(STEPS_BY_NAME["floating"].move).ghost,
    )
    assert end not in [arrow.target for arrow in floating.rules.layout.arrows[start]]


def test_sharing_step_walk_ends_on_rivals_square():
    assert Move.parse(STEPS_BY_NAME["sharing"].move).walk == Position.parse(STEPS_BY_NAME["sharing"].position).players


async def test_arrow_key_along_wrapping_walk_moves_cursor_to_its_target(window):
    window.activateWindow()
    await open_tutorial(window, "edge")
    view = window.page.view
    view.focus_cursor_square()
    await press_named_keys(window, "Up")
    assert window.focusWidget() is view.square_buttons[SQUARE_BY_NAME["c1"]]
    await press_named_keys(window, "Up", "Up", "Left", "Up")  # b3 is not the mover's square
    assert (view.isAncestorOf(window.focusWidget()), view.keyboard_square) == (False, SQUARE_BY_NAME["b3"])
    view.focus_cursor_square()
    await press_named_keys(window, "Right", "Up")
    await press_named_keys(window, "Return")
    assert SQUARE_BY_NAME["c1"] in view.board_scene.view_state.position.players
