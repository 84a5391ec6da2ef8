"""Tests of the campaign's house, its panels and the games of its rooms."""

import asyncio

import pytest
from PySide6.QtCore import QEvent, QPointF
from PySide6.QtGui import QEnterEvent
from PySide6.QtWidgets import QApplication

from ghosthouse.games.closest_ghost import Move
from ghosthouse.games.closest_ghost.board import Side
from ghosthouse.games.closest_ghost.campaign.rooms import LOSSES_BEFORE_HEAD_START, PORCH, ROOMS, get_game_room
from ghosthouse.games.family import EVERYONE, Progress
from ghosthouse.storage.legacy.family import BOARD_PROGRESS_FILE
from ghosthouse.ui.closest_ghost.campaign import house_view
from ghosthouse.ui.closest_ghost.campaign.house_page import HousePage
from ghosthouse.ui.closest_ghost.campaign.room_advisor import GUIDED_TURN_COUNT
from ghosthouse.ui.closest_ghost.modes.campaign import CampaignMode
from ghosthouse.ui.closest_ghost.play.computer import ComputerPlayer
from tests.support.campaign_ui import (
    add_active_person,
    finish_room_game,
    get_room_puzzles,
    open_house,
    seed_room_puzzles,
    start_room_game,
)
from tests.support.closest_ghost import SAMPLE_MOVES, create_game_from_moves
from tests.support.closest_ghost_ui import is_engine_busy, resume_local_game
from tests.support.saved_data import SAMPLES_DIRECTORY, seed_progress
from tests.support.walk.closest_ghost_coach import enter_move_on_board
from tests.support.widgets import (
    click_named_button,
    find_button,
    find_top_dialog,
    get_accessible_text,
    press_named_keys,
    process_pending_events,
    wait_until,
)


@pytest.fixture(autouse=True)
def zero_delays(monkeypatch, context):
    monkeypatch.setattr(ComputerPlayer, "min_move_delay_seconds", 0)
    monkeypatch.setattr(CampaignMode, "analysis_delay_seconds", 0)
    context.change_settings(reduced_motion=True)


def seed_lit_porch(context, person_id):
    seed_progress(context.family, person_id, Progress(tutorial=True, ladder_wins=(1, 0, 0, 0)))


async def finish_sample_game(window, person):
    game = create_game_from_moves(SAMPLE_MOVES[:-1], names=(person.name, ""), people=(person.id, ""))
    resume_local_game(window, game)
    enter_move_on_board(window, SAMPLE_MOVES[-1])
    await process_pending_events()


@pytest.mark.parametrize("shortcut", ["Ctrl+U", "Ctrl+L"])
async def test_shortcut_on_board_opens_house(window, controller, shortcut):
    (action,) = (
        action for action in window.page.actions() if shortcut in [key.toString() for key in action.shortcuts()]
    )
    action.trigger()
    assert isinstance(window.page, HousePage)


async def test_primary_button_for_new_person_opens_tutorial_then_porch_game(window, context):
    person = add_active_person(context)
    await open_house(window)
    await press_named_keys(window, "Return")
    assert window.page.view.board_scene.view_state.people[Side.LEFT].portrait == person.portrait
    await click_named_button(window, "Skip to the game")
    game = window.closest_ghost.controller.game
    assert (get_game_room(game), game.setup.people) == (PORCH, (person.id, ""))


async def test_porch_game_draws_guide_arrows_for_first_turns_only(window):
    start_room_game(window, "porch")
    controller, scene = window.closest_ghost.controller, window.page.view.board_scene
    for _ in range(GUIDED_TURN_COUNT):
        await wait_until(lambda: controller.is_human_turn and scene.view_state.hint)
        move_count = len(controller.game.moves)
        controller.select_square(scene.view_state.hint.walk[1])
        if len(controller.game.moves) == move_count:
            assert scene.view_state.hint == Move(ghost=scene.view_state.hint.ghost)
            for square in scene.view_state.hint.ghost:
                controller.select_square(square)
        assert len(controller.game.moves) == move_count + 1
    await wait_until(lambda: controller.is_human_turn)
    assert (scene.view_state.hint, "Now you choose!" in window.page.prompt_bar.detail.text()) == (None, True)


async def test_room_game_outside_porch_speaks_greeting_and_leaves_engine_idle(window, context):
    start_room_game(window, "kitchen")
    await wait_until(lambda: window.closest_ghost.controller.is_human_turn)
    assert context.narrator.line == window.page.prompt_bar.detail.text() == "Hello! I am only little. Let’s play!"
    assert not is_engine_busy(window.closest_ghost.get_engine())


async def test_resident_remark_is_not_repeated_after_return_to_board(window, context):
    finish_room_game(window, "kitchen", is_won=False)
    await process_pending_events()
    assert context.narrator.line == window.page.prompt_bar.detail.text()
    await open_house(window)
    window.closest_ghost.show_game(window.closest_ghost.controller.game)
    await process_pending_events()
    assert context.narrator.line != window.page.prompt_bar.detail.text()


async def test_primary_button_with_unfinished_room_game_resumes_it(window, context):
    start_room_game(window, "library")
    game_id = window.closest_ghost.controller.game.identity.id
    assert (await open_house(window)).next_button.text() == "Continue"
    await press_named_keys(window, "Return")
    assert (window.page.controller.game.identity.id, get_game_room(window.page.controller.game).id) == (
        game_id,
        "library",
    )


async def test_finished_room_announces_costume_once(window, context):
    person = add_active_person(context)
    seed_room_puzzles(context, person.id, "kitchen")
    finish_room_game(window, "kitchen", is_won=True)
    await click_named_button(window, "Haunted house")
    assert (window.page.heading.text(), window.page.next_button.text()) == ("Kitchen", "Try it on")
    assert window.page.house_view.state.campaign.current_room.id == "mirrors"
    assert (await open_house(window)).next_button.text() == "Next puzzle"


@pytest.mark.parametrize("has_name", [True, False])
async def test_new_costume_is_worn_on_board_after_one_press(window, context, has_name):
    person_id = add_active_person(context).id if has_name else EVERYONE
    seed_lit_porch(context, person_id)
    await open_house(window)
    await press_named_keys(window, "Return")
    assert window.page.house_view.state.piece_sprite.costume == PORCH.costume
    assert window.page.next_button.text() == "Next puzzle"
    window.closest_ghost.show_game(create_game_from_moves([], levels=(0, 1), people=(person_id, "")))
    assert window.page.view.get_piece_sprite(Side.LEFT).costume == PORCH.costume
    start_room_game(window, "kitchen")
    person_piece, opponent_piece = window.page.view.board_scene.view_state.people
    assert (person_piece.costume, opponent_piece) == (PORCH.costume, None)


async def test_unearned_costume_shows_requirement(window, context):
    await open_house(window)
    await click_named_button(window, "Costumes")
    await click_named_button(find_top_dialog(window), "Chef")
    assert "Light up this room: Kitchen" in get_accessible_text(find_top_dialog(window))
    assert context.saved_data.campaign.get_costume(EVERYONE) == "plain"


@pytest.mark.parametrize("room", ROOMS, ids=lambda room: room.id)
async def test_room_panel_for_new_person_starts_game_in_any_room(window, room):
    (await open_house(window)).house_view.buttons[room.id].click()
    await process_pending_events()
    await click_named_button(find_top_dialog(window), ["Wisp", "Spook", "Phantom", "Banshee"][room.level - 1])
    assert get_game_room(window.page.controller.game) == room


async def test_room_panel_on_puzzle_selection_opens_that_puzzle(window, context):
    await open_house(window)
    await click_named_button(window, "Attic")
    await click_named_button(find_top_dialog(window), "Puzzle 3")
    assert window.page.controller.puzzle == get_room_puzzles(context, "attic")[2]


async def test_more_puzzles_panel_on_grade_selection_opens_puzzles_of_that_grade(window):
    await open_house(window)
    await click_named_button(window, "More puzzles")
    await click_named_button(find_top_dialog(window), "Tricky")
    assert {(puzzle.grade, puzzle.room_id) for puzzle in window.page.controller.puzzles} == {(2, "")}


@pytest.mark.parametrize(("button_name", "head_start"), [("fewer to eat", (1, 0)), ("No head start", (0, 0))])
async def test_play_again_after_repeated_losses_offers_head_start(window, button_name, head_start):
    finish_room_game(window, "kitchen", is_won=False)
    controller = window.closest_ghost.controller
    for _ in range(LOSSES_BEFORE_HEAD_START - 1):
        await click_named_button(window, "Play again")
        assert not (find_top_dialog(window) or controller.game.is_over)
        finish_room_game(window, "kitchen", is_won=False)
    await click_named_button(window, "Play again")
    names = [button.accessibleName() for button in find_top_dialog(window).children() if button.isWidgetType()]
    await click_named_button(find_top_dialog(window), next(name for name in names if button_name in name))
    assert (controller.game.setup.head_start, get_game_room(controller.game).id) == (head_start, "kitchen")


async def test_rematch_from_home_after_room_game_uses_same_room(window):
    finish_room_game(window, "library", is_won=False)
    window.show_home()
    window.closest_ghost.show_rematch()
    await process_pending_events()
    game = window.closest_ghost.controller.game
    assert (game.is_over, get_game_room(game).id) == (False, "library")


async def test_house_page_on_active_person_change_updates_stars_and_portrait(window, context):
    mia, leo = context.family.add_people("Mia, Leo")
    seed_room_puzzles(context, mia.id, "kitchen", 3)
    context.family.set_active_person(mia.id)
    assert (await open_house(window)).star_count_label.text() == "3"
    context.family.set_active_person(leo.id)
    assert (window.page.star_count_label.text(), window.page.house_view.state.piece_sprite.portrait) == (
        "0",
        leo.portrait,
    )


async def test_house_with_legacy_progress_shows_ladder_wins(launch, data_directory):
    data_directory.mkdir(exist_ok=True)
    legacy_directory = data_directory / "legacy"
    legacy_directory.mkdir()
    (legacy_directory / BOARD_PROGRESS_FILE).write_bytes(
        (SAMPLES_DIRECTORY / "closest-ghost-progress-v1.json").read_bytes()
    )
    page = await open_house(launch(legacy_directory))
    assert page.house_view.buttons["porch"].accessibleDescription() == "Stars: 1 of 1"
    assert page.house_view.buttons["tower"].accessibleDescription() == "Stars: 0 of 1"


async def test_arrow_keys_on_house_page_can_focus_every_house_view_button(window):
    page = await open_house(window)
    pending, reached = [page.next_button], {page.next_button}
    for origin in pending:
        for key in ("Left", "Right", "Up", "Down") if origin.parent() is page.house_view else ("Up",):
            origin.setFocus()
            await press_named_keys(window, key)
            if (target := window.focusWidget()) not in reached:
                reached.add(target)
                pending += [target] if target.parent() is page.house_view else []
    assert reached >= set(page.house_view.buttons.values())


async def test_house_page_with_unanalyzed_game_creates_own_puzzles_then_leaves_engine_idle(window, context):
    person, store = add_active_person(context), context.saved_data.campaign
    await finish_sample_game(window, person)
    idle_tasks = asyncio.all_tasks()
    await open_house(window)
    await wait_until(lambda: not store.find_unanalyzed_game(person.id), timeout_seconds=120)
    await process_pending_events()
    assert (is_engine_busy(window.closest_ghost.get_engine()), asyncio.all_tasks() - idle_tasks) == (False, set())
    await click_named_button(window, "Today’s door")
    puzzle = window.page.controller.puzzle
    assert puzzle.is_own
    enter_move_on_board(window, puzzle.solutions[0])
    view_state = window.page.view.board_scene.view_state
    assert (view_state.winner, str(view_state.starred_move)) == (view_state.position.winner, puzzle.solutions[0])
    await click_named_button(window.page.prompt_bar, "Haunted house")
    assert find_button(window, "Today’s door").accessibleDescription() == "Solved!"


async def test_review_on_completion_creates_own_puzzles(window, context):
    person = add_active_person(context)
    await finish_sample_game(window, person)
    await click_named_button(window, "Review the game")
    await wait_until(lambda: context.saved_data.campaign.count_own_puzzles(person.id), timeout_seconds=120)


async def test_house_without_puzzle_file_shows_notice(window, context):
    context.saved_data.campaign.puzzles = []
    await open_house(window)
    await click_named_button(window, "Today’s door")
    assert isinstance(window.page, HousePage)
    assert [str(notice) for notice in context.notices] == ["The puzzles cannot be read. Install Ghosthouse again."]


@pytest.mark.parametrize("has_person", [False, True])
async def test_room_with_archived_unfinished_game_offers_continue(window, context, has_person):
    if has_person:
        add_active_person(context)
    start_room_game(window, "library")
    controller = window.closest_ghost.controller
    controller.play_move(controller.turn, controller.game.position.legal_moves()[0])
    game_id = controller.game.identity.id
    finish_room_game(window, "kitchen", is_won=False)
    page = await open_house(window)
    assert (page.heading.text(), page.next_button.text()) == ("Library", "Continue")
    page.house_view.buttons["library"].click()
    await process_pending_events()
    await click_named_button(find_top_dialog(window), "Continue")
    await wait_until(lambda: controller.game.identity.id == game_id)
    finish_room_game(window, "library", is_won=False)  # supersedes the unfinished game
    assert (await open_house(window)).next_button.text() != "Continue"


async def test_house_draws_name_of_focused_or_hovered_part(window, monkeypatch):
    def get_drawn_names():
        names.clear()
        view.grab()
        return names

    names = []
    monkeypatch.setattr(house_view, "draw_fitted_text", lambda painter, rect, text, *_: names.append(text))
    window.activateWindow()
    view = (await open_house(window)).house_view
    view.buttons["attic"].setFocus()
    assert get_drawn_names() == ["Attic"]
    QApplication.sendEvent(view.buttons["today"], QEnterEvent(QPointF(), QPointF(), QPointF()))
    assert get_drawn_names() == [view.buttons["today"].accessibleName()]
    QApplication.sendEvent(view.buttons["today"], QEvent(QEvent.Type.Leave))
    assert get_drawn_names() == ["Attic"]
    window.page.next_button.setFocus()
    assert get_drawn_names() == []
