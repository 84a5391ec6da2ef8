"""Tests of a hosted evening across screens, saves and restarts."""

from unittest import mock

import pytest
from PySide6.QtCore import QRectF, QSize, Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QAbstractButton, QApplication, QLabel, QLineEdit

from ghosthouse.games.boo_who.commands import HideSafe, SimpleCommand
from ghosthouse.games.boo_who.house.parser import parse_house
from ghosthouse.games.boo_who.view import CardKind, Mark, Step
from ghosthouse.games.messages import InputError
from ghosthouse.storage.boo_who.evening import EVENING_FILE
from ghosthouse.ui.boo_who.cards.floor_plan import FloorPlan
from ghosthouse.ui.boo_who.cards.views import CardView
from ghosthouse.ui.boo_who.house import reference_card
from ghosthouse.ui.boo_who.requests import DialogRequest, NavigationTarget, UiCommand
from ghosthouse.ui.boo_who.screens.verdict import OutcomeAnimation
from ghosthouse.ui.shared import dialogs
from tests.support.boo_who import MINIMAL_HOUSE_TOML
from tests.support.walk.boo_who import click_card, walk_boo_who_screens
from tests.support.widgets import (
    click_named_button,
    count_live_objects,
    find_button,
    find_visible_children,
    focus_by_tab,
    get_accessible_text,
    process_pending_events,
)

pytestmark = pytest.mark.slow

NAMES_WITH_MARKUP = ["<b>Ann & Bo</b>", "%1 %n", "{0} {player}", "\"Jo\" 'D' 👻"]


async def test_full_round_by_keyboard_scores_winners(driver):
    driver.window.show_boo_who()
    await driver.press_keys("Return", "6")
    await focus_by_tab(driver.window, "Add a name")
    await driver.press_keys("A", "L", "Return", "B", "Return")
    await focus_by_tab(driver.window, "Options")
    await driver.press_keys("Space")
    await focus_by_tab(driver.window, "We draw the coins ourselves")
    await driver.press_keys("Space")
    await focus_by_tab(driver.window, "Start")
    await driver.press_keys("Return")
    await focus_by_tab(driver.window, "We are 6")
    await driver.press_keys("Return")
    await driver.wait_for_slideshow()
    await driver.press_keys("Tab", "Return", "Right", "Home", "Right", "Space", "Return")
    for ghost_index in range(5):
        await driver.press_keys("Right", "Home", *["Right"] * ghost_index, "Space", "Return")
    await driver.press_keys("Return", "Home", "Down", "Space", "Tab", "Return", "Return")
    await driver.wait_for_slideshow()
    await driver.press_keys("Return")
    assert (driver.hosted_mode.step, driver.hosted_mode.countdown.clock.running) == (Step.HUNT, True)
    character, room, year = driver.round.get_answer().choice
    assert (room, year) == (4, 1)
    await focus_by_tab(driver.window, "Rooms")
    await driver.press_keys("X", "Down", "S")
    assert driver.hosted_mode.view.notes.marks[CardKind.ROOM][::4] == (Mark.CROSSED, Mark.STARRED)
    await click_named_button(driver.window, "Notebook")
    await focus_by_tab(driver.window, "One coin more")
    await driver.press_keys("Space", "D", *["Right"] * character, "Return", "Right", "Return", "Return")
    assert driver.hosted_mode.step is Step.SUSPENSE
    await driver.press_keys("Tab", "Return")
    await driver.wait_for_slideshow()
    assert (driver.screen.accessibleName(), driver.context.played_sounds[-1]) == ("The safe opens!", "dime")
    assert driver.hosted_mode.view.notes.coins == 1
    await driver.press_keys("Return")
    assert [player.name for player in driver.hosted_mode.view.hunters] == ["b"]
    assert sorted(player.points for player in driver.hosted_mode.evening.players) == [0, 1, 1, 1, 1, 2]


async def test_card_marks_with_two_screens_update_accessible_text_of_both(driver, qtmodeltester):
    await driver.start_hunt(two_screens=True)
    tv_window = driver.hosted_mode.tv.window
    rooms, accessible_lines = driver.screen.clue_cards.card_views[CardKind.ROOM], []
    qtmodeltester.check(rooms.model())
    for _ in range(3):
        await click_card(rooms, 5)
        accessible_lines += [line for line in get_accessible_text(tv_window).splitlines() if "Kitchen" in line]
    details = "Downstairs, West wing, Back, fireplace, cat"
    assert accessible_lines == [f"ListItem Kitchen, {state}{details}" for state in ("crossed off, ", "starred, ", "")]
    await click_card(tv_window.host.current_screen.clue_cards.card_views[CardKind.CHARACTER], 1)
    assert "Cora, crossed off" in get_accessible_text(driver.window)


async def test_player_setup_edits_determine_dealt_roles(driver):
    await driver.set_up_players(ghost_count=3)
    driver.screen.avatar_row.name_field.setFocus()
    QTest.keyClicks(QApplication.focusWidget(), "Di Lee")
    await driver.press_keys("Return")
    await click_named_button(driver.window, "Role: Di Lee")
    assert "Somebody must hunt" in get_accessible_text(driver.screen)
    assert not find_button(driver.window, "Start").isEnabled()
    await click_named_button(driver.window, "Add a player")
    await click_named_button(driver.window, "Role: Player 5")
    for number in (2, 3, 4):
        await click_named_button(driver.window, f"Remove Player {number}")
    assert "More ghosts are more fun" in get_accessible_text(driver.screen)
    await click_named_button(driver.window, "Start")
    view = driver.hosted_mode.view
    assert ([player.number for player in view.hunters], [player.name for player in view.ghosts]) == ([5], ["Di Lee"])


async def test_deal_again_during_hunt_restarts_round_without_score(driver):
    await driver.start_hunt()
    deal = driver.round.deal
    await driver.advance_time(100)
    driver.send_command(DialogRequest.DEAL_AGAIN)
    await process_pending_events()
    await click_named_button(driver.dialog, "Deal again")
    assert (
        driver.hosted_mode.step,
        driver.hosted_mode.evening.rounds,
        driver.hosted_mode.countdown.clock.remaining_seconds,
    ) == (
        Step.DEAL,
        0,
        1200,
    )
    assert driver.round.deal != deal


async def test_verdict_repeated_after_restart_scores_once(driver, launch_driver):
    await driver.start_hunt()
    await driver.advance_time(1200)
    await click_named_button(driver.window, "Show the truth")
    relaunched = launch_driver()
    relaunched.window.show_boo_who()
    relaunched.send_command(NavigationTarget.HOSTED)
    relaunched.send_command(SimpleCommand.REVEAL)
    assert relaunched.screen.accessibleName() == "BOO!"
    assert sum(player.points for player in relaunched.hosted_mode.evening.players) == 3


async def test_round_after_house_import_theme_change_or_timer_use_is_unchanged(driver, tmp_path):
    await driver.start_hunt()
    saved_round, path = driver.round, tmp_path / "Moulin à café.toml"
    path.write_text(MINIMAL_HOUSE_TOML, encoding="utf-16")
    driver.window.open_file(path)
    driver.context.change_settings(theme="light")
    await driver.advance_time(10)
    assert driver.screen.digits.text == "19:50"
    path.write_text("name = Mill")
    with pytest.raises(InputError):
        driver.game.open_house(path)
    driver.window.show_timer(60)
    await driver.advance_time(30)
    driver.window.show_boo_who()
    assert (driver.round, driver.screen.digits.text) == (saved_round, "19:50")
    driver.send_command(SimpleCommand.DEAL)
    assert driver.hosted_mode.view.house.name == "The Old Mill"


async def test_damaged_evening_save_is_renamed_to_backup(launch_driver, data_directory):
    (data_directory / EVENING_FILE).write_text('{"version": 1, "players": 3}')
    driver = launch_driver()
    await driver.start_hunt()
    assert "was damaged" in str(driver.context.notices[0])
    assert (data_directory / f"{EVENING_FILE}.damaged-1").read_text() == '{"version": 1, "players": 3}'


async def test_names_with_markup_are_displayed_as_plain_text(driver):
    house = parse_house(MINIMAL_HOUSE_TOML.replace("Attic", "<i>{room}</i>").replace("The Old Mill", "A & <b>B"))
    await driver.set_up_players(3, names=NAMES_WITH_MARKUP, house=house)
    assert find_button(driver.window, "House: A & <b>B").text() == "A && <b>B"
    assert "&lt;b&gt;Ann &amp; Bo" in find_button(driver.window, f"Remove {NAMES_WITH_MARKUP[0]}").toolTip()
    await driver.start_hunt(ghost_count=3, names=NAMES_WITH_MARKUP)
    tooltip = driver.screen.clue_cards.card_views[CardKind.ROOM].model().index(0).data(Qt.ItemDataRole.ToolTipRole)
    assert "&lt;i&gt;{room}" in tooltip
    await driver.advance_time(1200)
    await click_named_button(driver.window, "Show the truth")
    await driver.wait_for_slideshow()
    assert all(name in get_accessible_text(driver.screen) for name in NAMES_WITH_MARKUP)


async def test_every_screen_at_minimum_window_size_has_accessible_unclipped_controls(driver):
    driver.window.resize(800, 500)
    names = []
    async for name, widget in walk_boo_who_screens(driver.context, driver.window):
        names.append(name)
        assert not widget.grab().isNull()
        assert all(label.textFormat() == Qt.TextFormat.PlainText for label in find_visible_children(widget, QLabel)), (
            name
        )
        assert all(
            control.text() or control.accessibleName() for control in find_visible_children(widget, QAbstractButton)
        ), name
        assert all(
            control.accessibleName()
            for widget_type in (QLineEdit, CardView)
            for control in find_visible_children(widget, widget_type)
        ), name
        assert all(
            control.width() >= control.minimumSizeHint().width()
            for control in find_visible_children(widget, QAbstractButton)
        ), name
        assert driver.window.size() == QSize(800, 500)
    assert len(set(names)) == len(names) > 30


async def test_save_card_writes_two_page_pdf(driver, tmp_path, monkeypatch):
    await driver.set_up_players(house=parse_house(MINIMAL_HOUSE_TOML.replace("Attic", "<b>A & B</b>")))
    monkeypatch.setattr(dialogs, "choose_file", mock.AsyncMock(return_value=tmp_path / "a.pdf"))
    card_titles, original_paint_card = [], reference_card.draw_card
    monkeypatch.setattr(
        reference_card, "draw_card", lambda *args: (card_titles.append(args[2].title), original_paint_card(*args))
    )
    await driver.navigator.houses.save_card()
    pdf = (tmp_path / "a.pdf").read_bytes()
    assert (pdf[:5], pdf.count(b"/Type /Page\n"), pdf.rstrip()[-5:]) == (b"%PDF-", 2, b"%%EOF")
    assert (card_titles[0], len(card_titles)) == ("<b>A & B</b>", 10)


async def test_save_copy_writes_equal_house(driver, tmp_path, monkeypatch):
    await driver.set_up_players(house=parse_house(MINIMAL_HOUSE_TOML.replace("Attic", "<b>A & B</b>")))
    monkeypatch.setattr(dialogs, "choose_file", mock.AsyncMock(return_value=tmp_path / "é.toml"))
    await driver.navigator.houses.export_next_house()
    assert parse_house((tmp_path / "é.toml").read_text(encoding="utf-8")) == driver.hosted_mode.evening.house


async def test_save_card_to_directory_path_shows_error_dialog(driver, tmp_path, monkeypatch):
    await driver.set_up_players()
    monkeypatch.setattr(dialogs, "choose_file", mock.AsyncMock(return_value=tmp_path))
    driver.navigator.dialog_runner.run_dialog(driver.navigator.houses.save_card)
    await process_pending_events()
    assert driver.dialog.windowTitle() == "That file was not saved"


@pytest.mark.parametrize(("room_count", "floor_count"), [(2, 1), (7, 1), (9, 2), (24, 1), (24, 6), (6, 6)])
def test_floor_plan_cells_fit_bounds_without_overlap(room_count, floor_count):
    text = 'name = "x"\n' + "".join(
        f"[[room]]\nname = {index}\nfloor = {index % floor_count}\n" for index in range(room_count)
    )
    bounds = QRectF(0, 0, 800, 500)
    cells = FloorPlan(parse_house(text)).get_cell_rects(bounds)
    assert all(bounds.contains(cell) and sum(map(cell.intersects, cells)) == 1 for cell in cells)


@pytest.mark.parametrize("reduced_motion", [True, False])
async def test_verdict_animation_is_skipped_only_with_reduced_motion(driver, reduced_motion):
    await driver.start_hunt()
    driver.context.change_settings(reduced_motion=reduced_motion)
    await driver.advance_time(1200)
    driver.send_command(SimpleCommand.REVEAL)
    driver.send_command(UiCommand.SKIP_SLIDESHOW)
    assert driver.screen.findChild(OutcomeAnimation).progress == (1 if reduced_motion else 0)


async def test_fifty_rounds_do_not_leak_objects(driver):
    await driver.set_up_players(ghost_count=1)
    driver.window.resize(800, 500)
    object_counts = []
    for round_index in range(50):
        driver.send_command(SimpleCommand.DEAL)
        if round_index % 10 == 0:
            await driver.open_deal()
            await driver.click_through_roles()
        for command in (HideSafe(0), SimpleCommand.HAND_OVER, SimpleCommand.START_HUNT):
            driver.send_command(command)
        await driver.advance_time(1200)
        driver.send_command(SimpleCommand.REVEAL)
        await driver.wait_for_slideshow()
        if round_index in (4, 49):
            driver.context.spoken_lines.clear()
            object_counts.append(count_live_objects(driver.window))
    assert object_counts[0] == object_counts[1]
