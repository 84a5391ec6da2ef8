"""Tests that the intended players get roles, and that each selection is described and can be undone."""

import pytest
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest

from ghosthouse.games.boo_who.commands import SetHeadcount, SimpleCommand, TogglePerson
from ghosthouse.games.boo_who.view import CardKind, Step
from ghosthouse.ui.boo_who.cards.views import CardView, HouseView
from ghosthouse.ui.boo_who.clock.clock_widgets import DigitDisplay
from ghosthouse.ui.boo_who.requests import NavigationTarget, UiCommand
from ghosthouse.ui.boo_who.screens.choice_button import ChoiceButton
from ghosthouse.ui.shared.text import translate
from ghosthouse.ui.shared.widgets import Button
from tests.support.boo_who import PLAYER_NAMES, create_seated_players
from tests.support.walk.boo_who import click_card
from tests.support.walk.boo_who_notebook import send_declaration
from tests.support.widgets import (
    click_named_button,
    find_button,
    find_visible_children,
    get_accessible_text,
    process_pending_events,
)


async def test_player_setup_opens_without_players_and_with_count_focused(driver):
    driver.window.show_boo_who()
    await driver.press_keys("Return", "Right")
    assert (driver.screen.accessibleName(), driver.screen.player_cards) == ("Who is playing?", [])
    await driver.press_keys("Return")
    assert len(driver.screen.player_cards) == 5
    await driver.press_keys("Return")
    assert (len(driver.hosted_mode.view.hunters), len(driver.hosted_mode.view.ghosts)) == (1, 4)


async def test_player_setup_shows_seated_person_only_on_card(driver):
    await driver.set_up_players(ghost_count=2)
    seated, unseated = driver.context.family.add_people("Al, Bo")
    driver.send_command(TogglePerson(seated))
    avatar_list = driver.screen.avatar_row.avatar_list
    assert [avatar_list.find_index(person.id).isValid() for person in (seated, unseated)] == [False, True]


async def test_player_setup_presets_set_time_and_round_count(driver):
    await driver.set_up_players()
    for name in ("10:00", translate("BooGather", "%n round(s)", None, 2), "Start"):
        await click_named_button(driver.window, name)
    assert (driver.hosted_mode.countdown.clock.duration_seconds, driver.context.spoken_lines[0][:12]) == (
        600,
        "Round 1 of 2",
    )


@pytest.mark.parametrize(
    ("ghost_count", "expected_text"), [(3, "will not be the spirit"), (2, "Anyone may be the spirit")]
)
async def test_player_setup_with_young_ghost_shows_whether_spirit_role_is_excluded(driver, ghost_count, expected_text):
    *players, last_player = create_seated_players(ghost_count)
    await driver.set_up_players(players=(*players, last_player._replace(young=True)))
    assert expected_text in get_accessible_text(driver.screen)


@pytest.mark.parametrize(("button_name", "expected_ghost_count"), [("We are 5", 4), ("We are 6", 5)])
async def test_start_with_unnamed_player_asks_for_count_once(driver, button_name, expected_ghost_count):
    await driver.set_up_players(names=PLAYER_NAMES[:5])
    await click_named_button(driver.window, "Start")
    assert "Player 6" in get_accessible_text(driver.dialog)
    await click_named_button(driver.dialog, button_name)
    assert len(driver.hosted_mode.view.ghosts) == expected_ghost_count
    driver.send_command(SimpleCommand.GATHER)
    await click_named_button(driver.window, "Start")
    assert (driver.dialog, driver.hosted_mode.step) == (None, Step.DEAL)


async def test_duplicate_names_after_restart_are_numbered(driver, launch_driver):
    await driver.set_up_players(ghost_count=2)
    driver.screen.avatar_row.name_field.setText("Al, Sam, sam")
    await click_named_button(driver.window, "Start")
    relaunched = launch_driver()
    relaunched.window.show_boo_who()
    await relaunched.open_deal()
    assert all(name in get_accessible_text(relaunched.dialog) for name in ("Sam (1)", "sam (2)"))


async def test_removed_player_after_restart_is_restored_with_points(driver, launch_driver):
    await driver.set_up_players(ghost_count=3, names=PLAYER_NAMES, rounds=2)
    assert not any("One point" in button.accessibleName() for button in find_visible_children(driver.screen, Button))
    for name in ("Options", *["One point more: Zoë"] * 7):
        await click_named_button(driver.window, name)
    await click_named_button(driver.window, "Remove Zoë")
    driver.context.saver.flush()
    relaunched = launch_driver()
    relaunched.window.show_boo_who()
    relaunched.send_command(NavigationTarget.HOSTED)
    await click_named_button(relaunched.window, "Bring back Zoë")
    assert relaunched.hosted_mode.evening.players[2][:4] == (3, "Zoë", False, 7)


async def test_inactive_player_is_assigned_no_role(driver):
    await driver.set_up_players(ghost_count=3, names=PLAYER_NAMES, rounds=2)
    driver.screen.player_cards[0].sit_out_button.click()
    await click_named_button(driver.window, "Start")
    assert [player.name for player in driver.hosted_mode.view.hunters + driver.hosted_mode.view.ghosts] == [
        "Grandpa Joe",
        "Zoë",
        "Tom",
    ]


@pytest.mark.parametrize("size", [(800, 500), (1280, 720)])
async def test_player_setup_with_thirty_players_keeps_controls_visible(driver, size):
    driver.window.resize(*size)
    await driver.set_up_players()
    driver.send_command(SetHeadcount(30))
    await process_pending_events()
    await click_named_button(driver.window, "Options")
    last_role_button = driver.screen.player_cards[-1].role_button
    driver.screen.player_cards[-1].remove_button.setFocus()
    await driver.press_keys("Tab", "Tab")
    for widget in (
        last_role_button,
        *find_visible_children(driver.screen, ChoiceButton),
        find_button(driver.window, "Start"),
    ):
        assert widget.visibleRegion().boundingRect() == widget.rect()


async def test_enter_after_card_click_confirms_clicked_card(driver):
    await driver.set_up_players(ghost_count=1)
    await driver.press_keys("Return")
    await driver.open_deal()
    await driver.press_keys("Return")
    await click_card(find_visible_children(driver.dialog, HouseView)[0], 3)
    assert "The safe: Studio" in get_accessible_text(driver.dialog)
    await driver.press_keys("Return", "Return")
    await driver.wait_for_slideshow()
    await driver.press_keys("Return", "D")
    for kind in (CardKind.YEAR, CardKind.CHARACTER, CardKind.ROOM):
        await click_card(driver.screen.clue_cards.card_views[kind], 3)
    assert "Gwen, you are the evil spirit! The room is “Studio”" in get_accessible_text(driver.screen)
    await driver.press_keys("Return", "Return")
    saved_round = driver.round
    assert (saved_round.view.step, saved_round.deal.room, saved_round.view.notes.choice) == (
        Step.SUSPENSE,
        3,
        (3, 3, 3),
    )


async def test_arrow_key_and_enter_after_card_click_move_selection(driver):
    await driver.set_up_players(ghost_count=1)
    await driver.press_keys("Return")
    await driver.open_deal()
    await driver.press_keys("Return")
    await click_card(find_visible_children(driver.dialog, HouseView)[0], 5)
    await driver.press_keys("Right")
    assert "The safe: Parlour" not in get_accessible_text(driver.dialog)
    await driver.press_keys("Return")
    assert "The safe: Parlour" in get_accessible_text(driver.dialog)
    await driver.press_keys("Return", "Return")
    assert (driver.hosted_mode.step, driver.round.deal.room) == (Step.READY, 6)


async def test_manual_deal_allows_undoing_described_selections(driver):
    await driver.set_up_players(ghost_count=2, names=PLAYER_NAMES, at_table=True)
    await driver.press_keys("Return")
    await driver.open_deal()
    years = driver.hosted_mode.view.years

    async def select_and_confirm(row, expected_text):
        await click_card(find_visible_children(driver.dialog, CardView)[0], row)
        assert expected_text in get_accessible_text(driver.dialog)
        await driver.press_keys("Return")

    await select_and_confirm(0, f"{years[0]} opens the safe.")
    await select_and_confirm(1, f"{PLAYER_NAMES[1 + driver.round.deal.draw_order[0]]} takes the coin on Cora.")
    assert not any(str(year) in get_accessible_text(driver.dialog) for year in years)
    await click_named_button(driver.dialog, "Put it back")
    await click_named_button(driver.dialog, "Back")
    await select_and_confirm(4, f"{years[4]} opens the safe.")
    await select_and_confirm(2, "on Elmer.")
    deal = driver.get_uncovered_round().deal
    assert (deal.year, deal.picks) == (years[4], (2,))


async def test_verdict_with_wrong_room_marks_each_part(driver):
    await driver.start_hunt()
    character, _, year = driver.round.get_answer().choice
    send_declaration(driver.send_command, (character, 5, year))
    driver.send_command(SimpleCommand.REVEAL)
    driver.send_command(UiCommand.SKIP_SLIDESHOW)
    assert "Right!, Not Kitchen, Right!" in get_accessible_text(driver.screen)


async def test_rules_dialog_during_hunt_shows_running_countdown(driver):
    await driver.start_hunt()
    QTest.keyClick(driver.window, Qt.Key.Key_F1)
    await driver.advance_time(5)
    assert find_visible_children(driver.dialog, DigitDisplay)[0].text == "19:55"


async def test_declaration_enter_on_card_advances_focus_without_declaring(driver):
    await driver.start_hunt()
    await driver.press_keys("D")
    card_views, confirm_button = driver.screen.clue_cards.card_views, find_button(driver.window, "That is it!")
    for expected_widget in (card_views[CardKind.ROOM], card_views[CardKind.YEAR], confirm_button):
        await driver.press_keys("Return")
        assert driver.window.focusWidget() is expected_widget
    for keys in (("Return",), ("Right", "Return")):
        card_views[CardKind.ROOM].setFocus()
        await driver.press_keys(*keys)
        assert (driver.hosted_mode.step, driver.window.focusWidget()) == (Step.DECLARE, confirm_button)
    await driver.press_keys("Return")
    assert (driver.hosted_mode.step, driver.hosted_mode.view.notes.choice) == (Step.SUSPENSE, (0, 1, 0))
