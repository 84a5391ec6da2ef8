"""Tests of the New game dialog's face lists and picture options."""

import pytest

from ghosthouse.games.closest_ghost import Rules
from ghosthouse.games.closest_ghost.game import HEAD_STARTS, Setup
from ghosthouse.ui.closest_ghost.new_game.players import COMPUTER_KEYS, UNNAMED_KEY
from tests.support.closest_ghost_ui import open_new_game_dialog, type_player_name
from tests.support.widgets import click_named_button, find_top_dialog, press_named_keys, process_pending_events


async def test_two_enter_presses_from_home_start_unnamed_game(window):
    window.show_home()
    await press_named_keys(window, "Return", "Return")
    assert (find_top_dialog(window), type(window.page).__name__) == (None, "GamePage")
    assert window.closest_ghost.controller.game.setup == Setup()


async def test_arrows_change_no_option_until_enter_is_pressed(window, controller):
    dialog = await open_new_game_dialog(window)
    dialog.match_length_choice.switches[0].setFocus()
    await press_named_keys(window, "Right", "Right")
    assert dialog.create_setup() == Setup()
    await press_named_keys(window, "Return", "Up", "Right", "Right")
    assert dialog.create_setup() == Setup(first_to=3)
    await press_named_keys(window, "Return")
    assert sorted(dialog.players.levels) == [0, 1]


async def test_enter_in_name_field_adds_person_and_focuses_start(window, controller, context):
    dialog = await open_new_game_dialog(window)
    await type_player_name(dialog.pickers[0], "Mia")
    await press_named_keys(window, "Return")
    assert dialog.players.people == (context.family.people[0].id, "")
    assert (dialog.start_button.hasFocus(), dialog.pickers[0].name_field.isVisible()) == (True, False)


async def test_removed_person_is_replaced_by_unnamed_piece(window, controller, context):
    (mia,) = context.family.add_people("Mia")
    dialog = await open_new_game_dialog(window)
    dialog.pickers[0].select_player(mia.id)
    context.family.remove_person(mia.id)
    assert (dialog.players, dialog.pickers[0].avatar_list.current_key) == (Setup(), UNNAMED_KEY)


@pytest.mark.parametrize("size", [(800, 500), (1280, 720), (1920, 1080)])
@pytest.mark.parametrize("names", ["", "Mia, Leo, Dad"])
async def test_new_game_dialog_with_small_family_shows_every_computer_without_scrolling(
    window, controller, context, size, names
):
    context.family.add_people(names)
    window.resize(*size)
    await process_pending_events()
    faces = (await open_new_game_dialog(window)).pickers[0].avatar_list
    assert faces.viewport().rect().contains(faces.visualRect(faces.find_index(COMPUTER_KEYS[4])))


async def test_head_start_candy_selection_sets_matching_count(window, controller):
    dialog = await open_new_game_dialog(window)
    await click_named_button(dialog, "Head start and rules")
    switches = dialog.rule_options.head_start_choice.switches
    for head_start in HEAD_STARTS:
        switches[head_start].click()
        assert dialog.create_setup().head_start == head_start
        assert [value for value, switch in switches.items() if switch.isChecked()] == [head_start]


@pytest.mark.parametrize("opens_rules_page", [False, True])
async def test_standard_game_button_resets_rules_and_head_start_only(window, controller, opens_rules_page):
    rules = Rules.parse("boards=13 distance=arrows ghosts=diagonal sharing=no")
    controller.start_game(Setup(rules, levels=(0, 1), head_start=(3, 0), first_to=5))
    dialog = await open_new_game_dialog(window)
    if opens_rules_page:
        await click_named_button(dialog, "Head start and rules")
    await click_named_button(dialog, "Standard game")
    assert dialog.create_setup() == Setup(levels=(0, 1), first_to=5)


async def test_escape_on_rules_page_returns_to_players_then_closes_dialog(window, controller):
    dialog = await open_new_game_dialog(window)
    dialog.page_toggle_button.click()
    await press_named_keys(window, "Up", "Escape")
    assert (find_top_dialog(window), dialog.picker_container.isVisible()) == (dialog, True)
    await press_named_keys(window, "Escape")
    assert find_top_dialog(window) is None
