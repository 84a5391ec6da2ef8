"""Tests of family members in The Closest Ghost: seat selection, matches, scores and narration."""

from dataclasses import replace

import pytest
from PySide6.QtWidgets import QAbstractButton

from ghosthouse.games.closest_ghost import Move
from ghosthouse.games.closest_ghost.board import SQUARES, Side
from ghosthouse.games.closest_ghost.game import Ending, Game, Setup
from ghosthouse.games.closest_ghost.record import format_record, parse_record
from ghosthouse.games.family import EVERYONE, GUEST, MAX_PEOPLE, Progress
from ghosthouse.ui.closest_ghost.board import geometry
from ghosthouse.ui.closest_ghost.board.overlays import create_move_path
from ghosthouse.ui.closest_ghost.board.piece_sprite import get_person_pieces
from ghosthouse.ui.closest_ghost.new_game.players import UNNAMED_KEY
from ghosthouse.ui.shared import sprites, text_layout
from tests.support.closest_ghost import SAMPLE_MOVES, create_game_from_moves, get_click_squares
from tests.support.closest_ghost_ui import (
    archive_game,
    open_new_game_dialog,
    play_moves,
    play_one_move_then_end,
    read_rivalries,
    select_computer,
    type_player_name,
)
from tests.support.profiles import click_avatar, click_more_menu_action, get_checked_names
from tests.support.saved_data import seed_progress
from tests.support.widgets import (
    click_named_button,
    click_squares,
    find_top_dialog,
    find_visible_children,
    get_accessible_text,
    press_named_keys,
    process_pending_events,
)

pytestmark = pytest.mark.slow


@pytest.fixture
def family_setup(context):
    mia, leo = context.family.add_people("Mia, Leo")
    return Setup(names=("Mia", "Leo"), people=(mia.id, leo.id))


async def test_new_game_without_names_adds_no_people(window, controller, context):
    await click_named_button(await open_new_game_dialog(window), "Start")
    assert (context.family.people, controller.game.setup) == ((), Setup())


async def test_new_game_typed_names_become_selectable_people(window, controller, context):
    dialog = await open_new_game_dialog(window)
    await type_player_name(dialog.pickers[0], "Tom, Richard, Harry")
    await click_named_button(dialog, "Start")
    tom, _, harry = context.family.people
    assert (controller.game.setup.names, controller.game.setup.people) == (("Tom", ""), (tom.id, ""))
    dialog = await open_new_game_dialog(window)
    await click_avatar(dialog.pickers[1].avatar_list, harry.id)
    assert [get_checked_names(seat.avatar_list) for seat in dialog.pickers] == [["Tom"], ["Harry"]]
    await click_named_button(dialog, "Start")
    assert (controller.game.setup.people, len(context.family.people)) == ((tom.id, harry.id), 3)


async def test_new_game_avatar_click_moves_person_from_other_side(window, controller, family_setup):
    mia = family_setup.people[0]
    controller.start_game(replace(family_setup, names=("Mia", ""), people=(mia, ""), levels=(0, 1)))
    dialog = await open_new_game_dialog(window)
    await click_avatar(dialog.pickers[1].avatar_list, mia)
    assert dialog.players == Setup(names=("", "Mia"), people=("", mia))
    await click_avatar(dialog.pickers[1].avatar_list, UNNAMED_KEY)
    assert dialog.players == Setup()


async def test_people_with_same_name_have_separate_wins(window, controller, context):
    dialog = await open_new_game_dialog(window)
    for seat in dialog.pickers:
        await type_player_name(seat, "Sam")
    await click_named_button(dialog, "Start")
    first_id, second_id = (person.id for person in context.family.people)
    play_one_move_then_end(controller, Ending.LEFT_RESIGNS)
    dialog = await open_new_game_dialog(window)
    await click_avatar(dialog.pickers[0].avatar_list, second_id)
    await click_avatar(dialog.pickers[1].avatar_list, first_id)
    await click_named_button(dialog, "Start")
    play_one_move_then_end(controller, Ending.RIGHT_RESIGNS)
    assert (controller.match.setup.score, await read_rivalries(window)) == ((2, 0), ["Sam\t2\nSam\t0"])
    assert context.family.get_progress(second_id).wins_against == {first_id: 2}


async def test_named_guest_adds_no_person_or_result(window, controller, context, family_setup):
    controller.start_game(family_setup)
    dialog = await open_new_game_dialog(window)
    await click_avatar(dialog.pickers[1].avatar_list, GUEST)
    dialog.pickers[1].name_field.setText("Zed")
    await click_named_button(dialog, "Start")
    play_one_move_then_end(controller, Ending.RIGHT_RESIGNS)
    assert (controller.game.setup.names, len(context.family.people)) == (("Mia", "Zed"), 2)
    assert (await read_rivalries(window), context.family.get_progress(family_setup.people[0]).is_empty) == ([], True)


async def test_new_game_name_beyond_limit_keeps_dialog_open(window, controller, context):
    context.family.add_people("Tom," * MAX_PEOPLE)
    dialog = await open_new_game_dialog(window)
    await type_player_name(dialog.pickers[0], "One more")
    await click_named_button(dialog, "Start")
    assert (dialog.isVisible(), "200 people at most" in get_accessible_text(find_top_dialog(window))) == (True, True)


async def test_rivalries_after_rename_or_removal_are_preserved(window, controller, context, family_setup):
    archive_game(context, create_game_from_moves(SAMPLE_MOVES, names=("Leo", "mia")))
    controller.start_game(family_setup)
    play_one_move_then_end(controller, Ending.RIGHT_RESIGNS)
    await click_named_button(window, "Rematch")
    dialog = await open_new_game_dialog(window)
    await click_named_button(dialog, "Change names and pictures")
    find_top_dialog(dialog).name_field.setText("Maria")
    await click_named_button(find_top_dialog(dialog), "Done")
    assert (dialog.players.people, dialog.keep_score_switch.isChecked()) == (family_setup.people, True)
    await click_named_button(dialog, "Cancel")
    assert controller.game.setup.names == ("Maria", "Leo")
    play_one_move_then_end(controller, Ending.LEFT_RESIGNS)
    assert (controller.match.setup.score, await read_rivalries(window)) == ((1, 1), ["Maria\t2\nLeo\t1"])
    context.family.remove_person(family_setup.people[1])
    assert await read_rivalries(window) == ["Maria\t2\nLeo\t1"]


async def test_external_game_keeps_its_names_without_family_result(window, controller, context, family_setup):
    external_game = create_game_from_moves(SAMPLE_MOVES[:-1], names=("Mia", "Bo"), people=("abc", "def"), first_to=3)
    window.closest_ghost.show_game(parse_record(format_record(external_game)))
    assert controller.game == external_game
    await click_squares(window, "d3")
    assert await read_rivalries(window) == ["Bo\t1\nMia\t0"]
    assert all(context.family.get_progress(person_id).is_empty for person_id in family_setup.people)


@pytest.mark.parametrize("win_count", [2, 3, 5])
async def test_won_match_announces_champion_then_resets_score(open_window, family_setup, win_count):
    window = open_window()
    controller = window.closest_ghost.controller
    controller.start_game(family_setup)
    window.closest_ghost.show_board()
    dialog = await open_new_game_dialog(window)
    await click_named_button(dialog, f"First to {win_count}")
    await click_named_button(dialog, "Start")
    for _ in range(win_count - 1):
        for ending in (Ending.LEFT_RESIGNS, Ending.RIGHT_RESIGNS):
            play_one_move_then_end(controller, ending)
            assert "champion" not in window.windowTitle()
            await click_named_button(window, "Rematch")
    window = open_window()
    controller = window.closest_ghost.controller
    window.closest_ghost.show_board()
    play_one_move_then_end(controller, Ending.LEFT_RESIGNS)
    assert "Leo is the champion!" in window.windowTitle()
    dialog = await open_new_game_dialog(window)
    assert dialog.create_setup().score == (0, 0)
    await click_named_button(dialog, "Cancel")
    await click_named_button(window, "Play again")
    assert (controller.game.setup.first_to, controller.game.score, controller.is_in_match) == (win_count, (0, 0), True)


@pytest.mark.parametrize("entry_point", ["play on", "undo", "review", "archive"])
async def test_variation_of_finished_game_changes_no_score(open_window, context, family_setup, entry_point):
    window = open_window()
    closest_ghost, controller = window.closest_ghost, window.closest_ghost.controller
    controller.start_game(replace(family_setup, first_to=2))
    closest_ghost.show_board()
    play_moves(controller, SAMPLE_MOVES)
    finished_game = controller.game
    if entry_point == "archive":
        controller.start_rematch()
        closest_ghost.show_game(parse_record(format_record(finished_game)))
    if entry_point == "undo":
        controller.undo()
    elif entry_point == "review":
        closest_ghost.show_game(finished_game.rewind(14).play(finished_game.positions[14].legal_moves()[0]))
    else:
        controller.show_history_position(15)
        await click_named_button(window, "Play from here")
    assert "The score stays." in get_accessible_text(window.page.prompt_bar)
    window = open_window()
    controller = window.closest_ghost.controller
    window.closest_ghost.show_board()
    controller.end_game(controller.game, Ending.RIGHT_RESIGNS)
    assert controller.game.winner is Side.LEFT
    assert (window.page.view.board_scene.view_state.score, controller.match.setup.score) == ((0, 1), (0, 1))
    assert await read_rivalries(window) == ["Leo\t1\nMia\t0"]
    assert [dict(context.family.get_progress(person_id).wins_against) for person_id in family_setup.people] == [
        {},
        {family_setup.people[0]: 1},
    ]
    await click_named_button(window, "Rematch")
    assert controller.game.score == (0, 1)


async def test_game_from_custom_position_changes_no_score(window, controller):
    window.closest_ghost.show_game(Game.start_at(create_game_from_moves(SAMPLE_MOVES[:-1]).position, Setup()))
    await click_squares(window, "d3")
    assert (controller.game.is_over, controller.match.setup.score, await read_rivalries(window)) == (True, (0, 0), [])


async def test_new_game_with_young_child_offers_head_start(window, controller, context, family_setup):
    controller.start_game(family_setup)
    dialog = await open_new_game_dialog(window)
    assert not dialog.head_start_switch.isVisible()
    context.family.update_person(context.family.people[1]._replace(young=True))
    await process_pending_events()
    assert dialog.head_start_switch.accessibleName() == "Head start for Leo"
    dialog.head_start_switch.click()
    await click_named_button(dialog, "Start")
    assert controller.game.setup.head_start == (0, 2)


@pytest.mark.parametrize("has_shared_progress", [False, True])
async def test_computer_opponent_activates_person_unless_shared_progress_exists(
    window, controller, context, family_setup, has_shared_progress
):
    seed_progress(context.family, EVERYONE, Progress(lesson=has_shared_progress))
    controller.start_game(family_setup)
    dialog = await open_new_game_dialog(window)
    await select_computer(dialog.pickers[0], 1)
    await click_named_button(dialog, "Start")
    assert context.family.active_person_id == (EVERYONE if has_shared_progress else family_setup.people[1])


async def test_narrator_reads_only_first_turns_of_young_child(window, controller, context, family_setup):
    spoken_lines = []
    context.narrator.line_started.connect(spoken_lines.append)
    context.family.update_person(context.family.people[0]._replace(young=True))
    controller.start_game(family_setup)
    for move in SAMPLE_MOVES[:10]:
        await click_squares(window, *get_click_squares(controller.game.position, Move.parse(move)))
    assert [line.split()[:2] for line in spoken_lines] == [["Mia,", "walk"], ["Mia,", "move"]] * 2
    spoken_lines.clear()
    play_moves(controller, SAMPLE_MOVES[10:11])
    assert spoken_lines == []
    await click_named_button(window, "Say it again")
    assert spoken_lines.pop() == "Mia, walk to a glowing square"
    await click_squares(window, "a1")
    play_moves(controller, SAMPLE_MOVES[11:])
    assert spoken_lines[0].startswith("Too far.")
    assert spoken_lines[-1] == "Leo wins!"
    assert not [line for line in spoken_lines if line.startswith("Leo,")]


async def test_read_aloud_setting_reads_turns_of_both_players(window, controller, context):
    spoken_lines = []
    context.narrator.line_started.connect(spoken_lines.append)
    play_moves(controller, SAMPLE_MOVES[:1])
    assert spoken_lines == []
    context.change_settings(read_aloud=True)
    play_moves(controller, SAMPLE_MOVES[1:3])
    assert [line.split()[:2] for line in spoken_lines] == [["Cat,", "walk"], ["Witch,", "walk"]]


async def test_first_new_game_dialog_offers_tutorial_once(window):
    window.show_home()
    await press_named_keys(window, "Return")
    assert "Learn in two minutes" not in [
        button.text() for button in find_visible_children(window.page, QAbstractButton)
    ]
    await click_named_button(find_top_dialog(window), "Learn in two minutes")
    assert type(window.page).__name__ == "TutorialPage"
    window.closest_ghost.show_board()
    await process_pending_events()
    assert "Learn in two minutes" not in [
        button.text() for button in find_visible_children(find_top_dialog(window), QAbstractButton)
    ]


async def test_board_size_is_constant_when_prompt_buttons_change(window, controller, family_setup):
    def get_button_texts():
        return [button.text() for button in find_visible_children(window.page, QAbstractButton) if button.text()]

    controller.start_game(family_setup)
    await process_pending_events()
    size = window.page.view.size()
    play_moves(controller, SAMPLE_MOVES[:4])
    await process_pending_events()
    assert (get_button_texts(), window.page.view.size()) == (["Hint", "Moves", "Undo", "More"], size)
    await click_more_menu_action(window, "Give up")
    await click_named_button(find_top_dialog(window), "Give up")
    assert ("New game" in get_button_texts(), window.page.view.size()) == (True, size)


async def test_page_keys_step_through_finished_game(window, controller):
    play_moves(controller, SAMPLE_MOVES)
    states = []
    for key in ("PageUp", "PageUp", "PageDown", "PageDown"):
        await press_named_keys(window, key)
        states.append((controller.displayed_index, window.page.view.board_scene.view_state.score))
    assert states == [(index, (0, 1)) for index in (18, 17, 18, 19)]
    assert "Cat wins!" in window.windowTitle()


async def test_new_game_dialog_during_write_failure_omits_archive_note(window, controller, context, data_directory):
    play_moves(controller, SAMPLE_MOVES[:2])
    dialog = await open_new_game_dialog(window)
    assert "stays in Recent games" in get_accessible_text(dialog)
    await click_named_button(dialog, "Cancel")
    (data_directory / "blocking-directory").mkdir()
    context.saver.write("blocking-directory", "")
    assert "stays in Recent games" not in get_accessible_text(await open_new_game_dialog(window))
    (data_directory / "blocking-directory").rmdir()


async def test_save_copy_writes_record_with_confirmation(window, controller, tmp_path, monkeypatch):
    async def choose_file(*_):
        return tmp_path / "Sunday.ghost"

    monkeypatch.setattr("ghosthouse.ui.shared.dialogs.choose_file", choose_file)
    await click_more_menu_action(window, "Save a copy")
    assert "Saved as “Sunday.ghost”." in get_accessible_text(window.page.prompt_bar)
    assert parse_record((tmp_path / "Sunday.ghost").read_text()) == controller.game


async def test_score_card_draws_each_player_on_own_side(window, controller, context, family_setup, monkeypatch):
    window.closest_ghost.show_game(Game.start(family_setup))
    await process_pending_events()
    card, contents_by_side = window.page.score_card, (set(), set())

    def record_drawing(content, rect):
        contents_by_side[rect.center().x() > card.width() / 2].add(content)

    monkeypatch.setattr(sprites, "draw_sprite", lambda painter, name, rect, *_: record_drawing(name, rect))
    monkeypatch.setattr(
        text_layout, "draw_fitted_text", lambda painter, rect, text, *_, **__: record_drawing(text, rect)
    )
    card.grab()
    left_piece, right_piece = get_person_pieces(context.saved_data, family_setup.people)
    assert [contents - {"0–0"} for contents in contents_by_side] == [{left_piece}, {right_piece}]


def test_ghost_placement_mark_stays_within_square():
    position = Game.start(Setup()).position
    for square in SQUARES:
        mark = create_move_path(position, Move(placed=square), 7).boundingRect()
        assert not mark.isEmpty()
        assert geometry.get_square_rect(square).contains(mark)
