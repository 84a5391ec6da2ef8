"""Tests of the puzzle page and of wins against the computer."""

import pytest

from ghosthouse import paths
from ghosthouse.games.closest_ghost import Move
from ghosthouse.games.closest_ghost.board import Side, get_square_owner
from ghosthouse.games.closest_ghost.game import Ending
from ghosthouse.games.family import EVERYONE, Progress
from ghosthouse.storage.family import FamilyStore
from ghosthouse.ui.closest_ghost.analysis.explanation_replay import ExplanationReplay
from ghosthouse.ui.closest_ghost.campaign.strings import get_grade_name
from ghosthouse.ui.closest_ghost.puzzles.puzzle_controller import PuzzleController
from tests.support.campaign_ui import (
    add_active_person,
    find_two_turn_puzzle,
    get_room_puzzles,
    open_house,
    open_puzzle,
    seed_room_puzzles,
)
from tests.support.closest_ghost import REPEATABLE_MOVES, SAMPLE_MOVES, create_game_from_moves
from tests.support.closest_ghost_ui import (
    resume_local_game,
)
from tests.support.saved_data import list_archived_games, seed_progress
from tests.support.walk.closest_ghost_coach import enter_move_on_board, fetch_best_puzzle_move
from tests.support.widgets import (
    click_named_button,
    click_squares,
    get_accessible_text,
    press_named_keys,
    process_pending_events,
    wait_until,
)

pytestmark = pytest.mark.slow

HEADER, *LINES = (
    line.split("\t") for line in paths.get_resource_path("puzzles.tsv").read_text(encoding="utf-8").splitlines()
)
ROWS = {line[0]: dict(zip(HEADER, line, strict=True)) for line in LINES}


@pytest.fixture(autouse=True)
def zero_delays(monkeypatch):
    monkeypatch.setattr(PuzzleController, "defense_delay_seconds", 0)
    monkeypatch.setattr(ExplanationReplay, "turn_interval_seconds", 0.002)


async def open_puzzles(window, puzzle=None):
    """Open `puzzle`, by default the easiest puzzle that is not assigned to a room."""
    controller = open_puzzle(
        window, puzzle or window.context.saved_data.campaign.get_campaign(EVERYONE).more_puzzles[0]
    )
    await process_pending_events()
    return controller


async def submit_move(window, move):
    enter_move_on_board(window, move)
    await wait_until(lambda: not window.page.controller.job.running)


async def solve_puzzle(window):
    """Solve the open puzzle with the first move from `puzzles.tsv`, then the engine's. Return the turn count."""
    puzzler, turn_count = window.page.controller, 1
    await submit_move(window, ROWS[puzzler.puzzle.text]["moves"].split()[-1])
    while puzzler.attempt.is_solver_turn:
        await submit_move(window, await fetch_best_puzzle_move(window))
        turn_count += 1
    assert puzzler.attempt.is_solved
    return turn_count


async def test_puzzle_rejects_obvious_move_and_is_solved_in_listed_turn_count(window, is_full_run):
    puzzles = [puzzle for puzzle in window.context.saved_data.campaign.puzzles if ROWS[puzzle.text]["obvious"]]
    first_indices = {puzzle.grade: index for index, puzzle in reversed(list(enumerate(puzzles)))}
    for index in range(len(puzzles)) if is_full_run else first_indices.values():
        puzzler = await open_puzzles(window, puzzles[index])
        row = ROWS[puzzler.puzzle.text]
        await submit_move(window, row["obvious"])
        assert window.page.prompt_bar.headline.text() == "Not quite"
        await (click_named_button(window, "Try another move") if index % 2 else click_squares(window, "c2"))
        assert await solve_puzzle(window) == int(row["turns"])
        assert puzzler.get_medal(puzzler.puzzle) == "candy"


async def test_wrong_move_is_explained_only_on_request(window, context):
    puzzler = await open_puzzles(window, find_two_turn_puzzle(context))
    goal_annotation = window.page.view.board_scene.view_state.annotation
    await submit_move(window, "d2d1/b1b2")
    prompt, board = window.page.prompt_bar, window.page.view.board_scene
    assert (prompt.detail.text(), board.view_state.annotation) == ("That lets Spook win.", None)
    await click_named_button(window, "Show me why")
    await wait_until(lambda: not puzzler.replay.is_playing)
    explanation = puzzler.replay.explanation
    assert prompt.detail.text() == str(explanation.reason.consequence.value)
    assert board.view_state.annotation == explanation.played.annotation
    await click_named_button(window, "A better move")
    await wait_until(lambda: prompt.detail.text() == str(explanation.reason.alternative.value))
    assert board.view_state.position == explanation.better.positions[-1]
    await click_named_button(window, "Try another move")
    assert (puzzler.attempt.moves, board.view_state.annotation) == ((), goal_annotation)


async def test_medals_and_open_puzzle_after_restart_are_restored(open_window, context, qtmodeltester):
    window = open_window()
    puzzler = await open_puzzles(window)
    await solve_puzzle(window)
    await click_named_button(window, "Next puzzle")
    hints = []
    for _ in range(3):
        await click_named_button(window, "Hint")
        await wait_until(lambda: puzzler.hint_controller.current_sentence)
        hints.append(window.page.view.board_scene.view_state.hint)
    assert hints[:2] == [None, Move(hints[2].walk)]
    assert str(hints[2]) in ROWS[puzzler.puzzle.text]["moves"].split()
    await solve_puzzle(window)
    assert context.family.get_progress(EVERYONE).medals == {
        puzzler.puzzles[0].text: "star",
        puzzler.puzzles[1].text: "candy",
    }
    await click_named_button(window, "Start again")
    await solve_puzzle(window)
    window.shut_down()
    window = open_window()
    await open_house(window)
    await click_named_button(window, "More puzzles")
    await click_named_button(window, get_grade_name(puzzler.puzzle.grade))
    assert window.page.controller.puzzle_index == 2
    tiles = window.page.grid.tile_model
    qtmodeltester.check(tiles)
    assert [tiles.index(row).data() for row in (1, 2)] == ["Puzzle 2, solved with a star", "Puzzle 3"]
    assert list_archived_games(context.saved_data) == []


@pytest.mark.parametrize("help_kind", ["a hint", "a wrong move"])
@pytest.mark.parametrize("interruption", ["another puzzle", "a new launch"])
async def test_puzzle_solved_after_help_and_interruption_earns_candy_medal(
    open_window, context, help_kind, interruption
):
    window = open_window()
    puzzler = await open_puzzles(window)
    await (
        click_named_button(window, "Hint")
        if help_kind == "a hint"
        else submit_move(window, ROWS[puzzler.puzzle.text]["obvious"])
    )
    if interruption == "another puzzle":
        puzzler.open_puzzle(1)
        puzzler.open_puzzle(0)
    else:
        window.shut_down()
        saved_progress = FamilyStore(context.saved_data.database).get_progress(EVERYONE)
        assert saved_progress.helped_puzzles == (puzzler.puzzle.text,)
        puzzler = await open_puzzles(window := open_window())
    await solve_puzzle(window)
    assert puzzler.get_medal(puzzler.puzzles[0]) == "candy"


async def test_solved_puzzle_opens_on_board_at_viewed_position(window, context):
    puzzler = await open_puzzles(window, find_two_turn_puzzle(context))
    await solve_puzzle(window)
    positions, moves, progress = puzzler.attempt.positions, puzzler.attempt.moves, context.family.get_progress(EVERYONE)
    window.page.view.focus_cursor_square()
    indices = []
    for key in ("PageUp", "PageUp", "PageUp", "PageUp", "PageDown"):
        await press_named_keys(window, key)
        indices.append(positions.index(window.page.view.board_scene.view_state.position))
    assert indices == [2, 1, 0, 0, 1]
    next(
        action for action in window.page.get_game_actions() if action and action.text() == "Open on the board"
    ).trigger()
    game = window.closest_ghost.controller.game
    assert (game.positions, game.undone) == (positions[:2], moves[1:])
    for move in game.undone:
        enter_move_on_board(window, move)
    assert context.family.get_progress(EVERYONE) == progress


async def test_puzzle_after_viewing_solution_earns_no_star(window, context):
    puzzler = await open_puzzles(window)
    assert "Show the answer" not in get_accessible_text(window.page.prompt_bar)
    seed_progress(context.family, EVERYONE, Progress(medals={puzzler.puzzle.text: "candy"}))
    puzzler.restart_puzzle()
    await click_named_button(window, "Show the answer")
    await wait_until(lambda: puzzler.history_index == 0)
    for _ in range(2 * puzzler.puzzle.turns - 1):
        puzzler.step_history(1)
    assert window.page.view.board_scene.view_state.winner is puzzler.attempt.solver
    await click_named_button(window, "Start again")
    await solve_puzzle(window)
    assert puzzler.get_medal(puzzler.puzzle) == "candy"


async def test_puzzle_goal_for_young_child_is_spoken_and_highlighted(window, context):
    person = add_active_person(context)
    context.family.update_person(person._replace(young=True))
    attempt = (await open_puzzles(window)).attempt
    view_state = window.page.view.board_scene.view_state
    assert context.narrator.line.endswith("Eat all the candy in the rings.")
    assert len(view_state.annotation.candy) == attempt.position.count_remaining_candies(attempt.solver)
    assert {get_square_owner(square) for square in view_state.annotation.candy} == {attempt.solver}
    assert view_state.people[attempt.solver].portrait == person.portrait


async def test_puzzle_page_after_person_change_shows_house(window, context):
    await open_puzzles(window)
    add_active_person(context)
    assert window.page.star_count_label.text() == "0"


async def test_arrow_in_grid_opens_no_puzzle_until_enter(window):
    puzzler = await open_puzzles(window)
    enter_move_on_board(window, ROWS[puzzler.puzzle.text]["moves"].split()[0])
    window.page.grid.setFocus()
    await press_named_keys(window, "Right")
    assert puzzler.puzzle_index == 0
    await press_named_keys(window, "Return")
    await wait_until(lambda: not puzzler.job.running)
    assert (puzzler.puzzle_index, puzzler.attempt.moves) == (1, ())


async def test_finishing_last_puzzle_of_room_returns_to_house_page(window, context):
    puzzles = get_room_puzzles(context)
    seed_room_puzzles(context, EVERYONE, "kitchen", len(puzzles) - 1)
    await open_puzzles(window, puzzles[-1])
    await solve_puzzle(window)
    await wait_until(lambda: window.page.prompt_bar.buttons[0].text() == "Haunted house")


async def test_puzzle_after_engine_crash_can_be_retried(window):
    puzzler = await open_puzzles(window)
    enter_move_on_board(window, ROWS[puzzler.puzzle.text]["moves"].split()[0])
    await process_pending_events()
    engine = window.closest_ghost.get_engine()
    await wait_until(lambda: engine.process and engine.process.processId())
    engine.process.kill()
    await wait_until(lambda: window.page.prompt_bar.headline.text().endswith("has stopped"))
    await click_named_button(window, "Try again")
    await wait_until(lambda: puzzler.attempt.is_solver_turn)


async def test_ladder_win_counts_once_for_seated_person(window, controller, context):
    closest_ghost, (maya, leo) = window.closest_ghost, context.family.add_people("Maya, Leo")
    context.family.set_active_person(leo.id)
    closest_ghost.show_game(create_game_from_moves(SAMPLE_MOVES, levels=(3, 0), people=("", maya.id)))
    await process_pending_events()
    assert context.family.get_progress(maya.id).is_empty
    closest_ghost.show_game(
        create_game_from_moves(SAMPLE_MOVES[:-1], levels=(2, 0), names=("", "Maya"), people=("", maya.id))
    )
    for _ in range(2):
        enter_move_on_board(window, SAMPLE_MOVES[-1])
        assert context.family.get_progress(maya.id).ladder_wins == (0, 1, 0, 0)
        controller.undo()
    enter_move_on_board(window, SAMPLE_MOVES[-1])
    assert context.family.get_progress(leo.id).is_empty


async def test_winning_variation_of_lost_game_adds_no_ladder_win(window, controller, context):
    resume_local_game(window, create_game_from_moves(SAMPLE_MOVES[:-1], levels=(2, 0)))
    controller.end_game(controller.game, Ending.RIGHT_RESIGNS)
    await click_named_button(window, "Review the game")
    next(action for action in window.page.get_game_actions() if action and action.text() == "Play from here").trigger()
    enter_move_on_board(window, SAMPLE_MOVES[-1])
    assert controller.game.winner is Side.RIGHT
    assert context.family.get_progress(EVERYONE).is_empty


async def test_draw_against_banshee_earns_tower_star(window, controller):
    resume_local_game(window, create_game_from_moves(["@c2", *REPEATABLE_MOVES * 3], levels=(0, 4)))
    await click_named_button(window, "We agree")
    assert (await open_house(window)).house_view.buttons["tower"].accessibleDescription() == "Stars: 1 of 1"
