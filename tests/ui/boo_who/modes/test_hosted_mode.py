"""Tests of the hosted mode: the briefing, the deal, the verdict and the champion."""

import shutil
from pathlib import Path

import pytest
from PySide6.QtCore import QPoint, Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QAbstractButton

import tests
from ghosthouse.games.boo_who.commands import HideSafe, SimpleCommand
from ghosthouse.games.boo_who.notebook.commands import AddEntry
from ghosthouse.games.boo_who.view import CardKind, Mark, Step
from ghosthouse.storage.boo_who.evening import EVENING_FILE
from ghosthouse.ui.boo_who.answer_cards import CastCards
from ghosthouse.ui.boo_who.clock.candle import CandleView
from ghosthouse.ui.boo_who.notebook.panel import NotebookPanel
from ghosthouse.ui.boo_who.requests import DialogRequest, NavigationTarget, UiCommand
from ghosthouse.ui.boo_who.secret.deal_dialog import ANSWER_SECONDS
from tests.support.profiles import click_avatar
from tests.support.walk.boo_who import click_card, reveal_answer_on_laptop
from tests.support.walk.boo_who_notebook import NOTEBOOK_ENTRIES, send_declaration
from tests.support.widgets import (
    click_named_button,
    find_button,
    find_visible_children,
    get_accessible_text,
    process_pending_events,
)


async def finish_speech(driver):
    driver.context.speech.end_line()
    await process_pending_events()


async def test_hosted_round_requires_eight_key_presses_excluding_card_selection(driver):
    await driver.start_hunt()
    await driver.advance_time(1200)
    await click_named_button(driver.window, "Show the truth")
    presses = (
        "Next round",
        "Nobody is peeking",
        "Next",
        "Next",
        "Start the clock",
        "I know!",
        "That is it!",
        "Show the truth",
    )
    for name in presses:
        await driver.wait_for_slideshow()
        if name == "Start the clock":
            assert "A photo of this lets you check" in get_accessible_text(driver.dialog)
            for _ in range(ANSWER_SECONDS):
                driver.dialog.advance_countdown()
            await process_pending_events()
            await driver.wait_for_slideshow()
        if name == "That is it!":
            for kind in CardKind:
                await click_card(driver.screen.clue_cards.card_views[kind], 0)
        await click_named_button(driver.dialog or driver.window, name)
    assert (driver.hosted_mode.step, driver.hosted_mode.evening.rounds) == (Step.VERDICT, 2)


async def test_changeover_announces_hunter_and_remote_holder_before_hiding(driver):
    await driver.set_up_players(3, names=("Al", "Bo", "Cy", "Di"))
    await click_named_button(driver.window, "Start")
    await driver.wait_for_slideshow()
    assert driver.context.spoken_lines == [
        "Round 1 of 4. Al, you are the hunter. Take the chair!",
        "Ghosts, pick up your coins. Bo holds the remote.",
        "Hunter, shut your eyes! They stay shut until three claps. Everyone stays seated. Not a word!",
    ]


async def test_hiding_countdown_plays_music_and_ignores_skip_keys(driver):
    await driver.set_up_players()
    driver.context.speech.block_completion()
    for command in (SimpleCommand.DEAL, HideSafe(0), SimpleCommand.HAND_OVER):
        driver.send_command(command)
    await driver.press_keys("End", "PageDown")
    for step_index in range(5):
        assert (driver.hosted_mode.slideshow.step_index, driver.context.narrator.music_track) == (
            step_index,
            "music-box",
        )
        while driver.hosted_mode.slideshow.step_index == step_index:
            await finish_speech(driver)
    assert (driver.screen.accessibleName(), driver.context.played_sounds[-1]) == (
        "Hunter, you may look again.",
        "claps",
    )
    assert "Time left: 20:00" in get_accessible_text(driver.screen)
    assert not driver.hosted_mode.countdown.clock.running


async def test_hunt_rings_bell_at_half_time_and_counts_last_ten_seconds(driver):
    await driver.start_hunt()
    await driver.advance_time(599)
    assert driver.context.played_sounds == []
    await driver.advance_time(1)
    assert (driver.context.played_sounds, driver.screen.findChild(CandleView).remaining_fraction) == (["bell"], 0.5)
    await driver.advance_time(589)
    for _ in range(10):
        await driver.advance_time(1)
    assert driver.context.spoken_lines[-10:] == [f"{seconds}!" for seconds in range(10, 0, -1)]


@pytest.mark.parametrize("obstruction", ["dialog", "minimised", "pause"])
async def test_briefing_while_obstructed_does_not_advance(driver, monkeypatch, obstruction):
    monkeypatch.delattr(driver.context.narrator, "wait_until_finished")  # restores the real method
    await driver.set_up_players(briefed=False)
    driver.send_command(SimpleCommand.DEAL)
    if obstruction == "minimised":
        driver.window.showMinimized()
    else:
        driver.send_command(DialogRequest.RULES if obstruction == "dialog" else UiCommand.TOGGLE_SLIDESHOW_PAUSE)
    for _ in range(20):
        await process_pending_events()
    assert (driver.hosted_mode.slideshow.step_index, driver.context.narrator.is_held) == (0, True)
    if obstruction == "pause":
        driver.send_command(UiCommand.TOGGLE_SLIDESHOW_PAUSE)
    else:
        driver.dialog.reject() if obstruction == "dialog" else driver.window.showNormal()
    await driver.wait_for_slideshow()
    assert driver.hosted_mode.evening.briefed


async def test_finishing_last_round_shows_awards_and_champion_without_confirmation(driver):
    await driver.start_hunt(ghost_count=1, names=("Al", "Bo"), selected_round_count=1)
    await driver.advance_time(1200)
    await click_named_button(driver.window, "Show the truth")
    await driver.wait_for_slideshow()
    await driver.press_keys("Return")
    await driver.wait_for_slideshow()
    assert driver.context.spoken_lines[-3:] == [
        "For a brave hunt! Well done, Al!",
        "The best lies! Well done, Bo!",
        "Bo is the champion!",
    ]


async def test_tv_command_with_one_display_is_not_offered(driver):
    await driver.set_up_players()
    assert UiCommand.TOGGLE_TV not in driver.hosted_mode.get_enabled_commands()
    assert "Use the TV" not in get_accessible_text(driver.screen)


async def test_each_deal_creates_unique_round_id(driver):
    await driver.start_hunt()
    first_id = driver.round.id
    driver.send_command(SimpleCommand.DEAL)
    assert driver.round.id not in ("", first_id)


@pytest.mark.parametrize("two_screens", [False, True])
async def test_briefing_narrates_each_displayed_slide_once_per_evening(driver, two_screens):
    driver.context.speech.block_completion()
    await driver.set_up_players(briefed=False, two_screens=two_screens)
    await click_named_button(driver.window, "Start")
    hunters_window = driver.hosted_mode.tv.window if two_screens else driver.window
    while driver.screen.accessibleName() == "How to play":
        assert driver.context.spoken_lines[-1].startswith(
            hunters_window.findChild(type(driver.screen)).caption_label.text()
        )
        assert driver.get_uncovered_round() is None
        await finish_speech(driver)
    assert driver.context.played_sounds[:5] == ["chime", "knock", "knock-twice", "dime", "scratch"]
    driver.send_command(SimpleCommand.DEAL)
    assert driver.screen.accessibleName() == "Round 1 of 6."


async def test_briefing_controls_change_slideshow_step(driver):
    driver.context.speech.block_completion()
    await driver.set_up_players(briefed=False)
    await click_named_button(driver.window, "Start")
    await driver.press_keys("Return")
    QTest.mouseClick(driver.screen, Qt.MouseButton.LeftButton)
    assert driver.hosted_mode.slideshow.step_index == 2
    await click_named_button(driver.window, "Back")
    await finish_speech(driver)
    assert driver.hosted_mode.slideshow.step_index == 1
    await click_named_button(driver.window, "Continue")
    await finish_speech(driver)
    await click_named_button(driver.window, "Pause")
    await finish_speech(driver)
    assert driver.hosted_mode.slideshow.step_index == 2
    await click_named_button(driver.window, "We know the game")
    driver.send_command(UiCommand.SKIP_SLIDESHOW)
    assert (driver.screen.accessibleName(), driver.context.narrator.music_track) == (
        "Hunter, shut your eyes!",
        "music-box",
    )
    driver.send_command(UiCommand.START_BRIEFING)
    assert (driver.hosted_mode.slideshow.step_index, driver.context.narrator.music_track) == (0, "")
    driver.window.show_home()
    await finish_speech(driver)
    assert (driver.hosted_mode.slideshow.step_index, driver.context.narrator.line) == (None, "")


async def test_cast_cards_flip_in_sequence_with_spirit_last(driver):
    await driver.set_up_players(ghost_count=3)
    driver.context.change_settings(reduced_motion=False)
    driver.send_command(SimpleCommand.DEAL)
    await driver.open_deal()
    cast, deal = driver.dialog.findChild(CastCards), driver.get_uncovered_round().deal
    assert (set(cast.face_down_characters), cast.face_down_characters[-1]) == (set(deal.picks), deal.evil_character)
    assert not any(str(year) in get_accessible_text(driver.dialog) for year in driver.hosted_mode.view.years)
    cast.flip_next_card()
    assert len(cast.face_down_characters) == 2


@pytest.mark.parametrize("won", [True, False])
async def test_verdict_reveals_cards_then_result_then_buttons(driver, won):
    await driver.start_hunt()
    driver.context.speech.block_completion()
    view, (spirit, room, year) = driver.hosted_mode.view, driver.round.get_answer().choice
    send_declaration(driver.send_command, (spirit, room if won else 0, year))
    driver.context.spoken_lines.clear()
    await click_named_button(driver.window, "Show the truth")
    expected_title = "The safe opens!" if won else "BOO!"
    parts, observed_states = (view.house.characters[spirit].name, "Library", str(view.years[year])), []
    for _ in range(6):
        cards_text, buttons = (
            driver.screen.answer_cards.accessibleName(),
            find_visible_children(driver.screen, QAbstractButton),
        )
        has_next_round = any(button.text() == "Next round" for button in buttons)
        observed_states.append(
            (sum(part in cards_text for part in parts), expected_title in driver.window.windowTitle(), has_next_round)
        )
        assert driver.context.spoken_lines[-1] in get_accessible_text(driver.screen)
        await finish_speech(driver)
    assert observed_states == [*((count, False, False) for count in range(4)), (3, True, False), (3, True, True)]
    assert driver.context.spoken_lines[1] == f"The evil spirit is {parts[0]}."
    assert driver.context.spoken_lines[2] == "The safe is in the Library."
    assert driver.context.played_sounds == ["hop"] * 3 + ["dime" if won else "boo"]


async def test_unmasking_without_notes_lists_all_ghost_players(driver):
    await driver.start_hunt(names=("Al", "Bo", "Cy", "Di", "Ed", "Flo"))
    await driver.advance_time(1200)
    await click_named_button(driver.window, "Show the truth")
    await driver.wait_for_slideshow()
    await click_named_button(driver.window, "Who was who?")
    driver.hosted_mode.playback.skip_to_end()
    assert all(name in get_accessible_text(driver.screen) for name in ("Bo", "Cy", "Di", "Ed", "Flo"))


@pytest.mark.parametrize("input_method", ["click", "key"])
async def test_extra_minute_after_timeout_resumes_hunt(driver, input_method):
    await driver.start_hunt()
    await driver.advance_time(1200)
    await (
        click_named_button(driver.window, "One minute more") if input_method == "click" else driver.press_keys("Plus")
    )
    await driver.advance_time(10)
    assert (driver.hosted_mode.step, driver.screen.digits.text) == (Step.HUNT, "0:50")
    assert not (driver.hosted_mode.countdown.ringing or driver.context.narrator.music_track)
    send_declaration(driver.send_command, driver.round.get_answer().choice)
    driver.send_command(SimpleCommand.REVEAL)
    assert driver.hosted_mode.get_verdict().won


async def test_timer_extra_minute_after_timeout_keeps_shortened_length(driver):
    driver.window.show_timer()
    await click_named_button(driver.window, "One minute less")
    assert "Paused" not in get_accessible_text(driver.screen)
    await click_named_button(driver.window, "Start")
    await driver.advance_time(1140)
    await driver.press_keys("Plus")
    await driver.advance_time(5)
    assert driver.screen.digits.text == "0:55"
    await click_named_button(driver.window, "Reset")
    await click_named_button(driver.dialog, "Reset")
    assert driver.screen.digits.text == "19:00"


async def test_timer_with_short_duration_warns_before_expiry(driver):
    driver.window.show_timer(45)
    await driver.advance_time(31)
    assert (driver.context.played_sounds[-1], driver.context.spoken_lines[-1]) == ("warning", "Time is nearly up!")


@pytest.mark.parametrize("uses_card", [False, True])
async def test_undo_shortcuts_change_card_marks(driver, uses_card):
    await driver.start_hunt(uses_card=uses_card)
    if uses_card:
        await click_named_button(driver.window, "Notebook")
    rooms, marks = driver.screen.clue_cards.card_views[CardKind.ROOM], []
    for room in (1, 3):
        await click_card(rooms, room)
    for key in (Qt.Key.Key_Z, Qt.Key.Key_Z, Qt.Key.Key_Y):
        QTest.keyClick(driver.screen, key, Qt.KeyboardModifier.ControlModifier)
        await process_pending_events()
        marks.append([row for row, face in enumerate(rooms.card_model.faces) if face.mark is Mark.CROSSED])
    assert marks == [[1], [], [1]]


@pytest.mark.parametrize("two_screens", [False, True])
@pytest.mark.parametrize("size", [(800, 500), (1280, 720)])
async def test_house_geometry_is_constant_from_hunt_to_declaration(driver, size, two_screens):
    driver.window.resize(*size)
    await driver.start_hunt(hunter_count=2, two_screens=two_screens)
    geometries = set()

    async def record_geometry():
        await process_pending_events()
        house = driver.screen.clue_cards.house_view
        geometries.add((house.mapTo(driver.window, QPoint()).toTuple(), house.size().toTuple()))

    await record_geometry()
    if two_screens:
        await reveal_answer_on_laptop(driver.window)
    for command in (UiCommand.OPEN_NOTEBOOK, *map(AddEntry, NOTEBOOK_ENTRIES)):
        driver.send_command(command)
        await record_geometry()
    await driver.advance_time(1150)
    await record_geometry()
    driver.send_command(SimpleCommand.BEGIN_DECLARING)
    await record_geometry()
    assert len(geometries) == 1
    assert all(
        expected_text in get_accessible_text(driver.screen)
        for expected_text in ("The clock has stopped", "Who is evil?", "are you evil?")
    )
    assert "…" not in driver.screen.sentence_label.text()


async def test_notebook_once_opened_stays_open_across_restart(driver, launch_driver):
    await driver.start_hunt()
    await driver.press_keys("2")
    assert not driver.screen.findChild(NotebookPanel)
    await click_named_button(driver.window, "Notebook")
    for command in (SimpleCommand.DEAL, HideSafe(0), SimpleCommand.HAND_OVER, SimpleCommand.START_HUNT):
        driver.send_command(command)
    relaunched = launch_driver()
    relaunched.window.show_boo_who()
    assert relaunched.screen.notebook.isVisible()


async def test_discarding_unseen_deal_needs_no_confirmation(driver):
    await driver.set_up_players()
    driver.send_command(SimpleCommand.DEAL)
    driver.send_command(DialogRequest.CHANGE_PLAYERS)
    await process_pending_events()
    assert driver.hosted_mode.view is None


@pytest.mark.parametrize(
    "dialog_request", [DialogRequest.CHANGE_PLAYERS, DialogRequest.DEAL_AGAIN, DialogRequest.NEW_EVENING]
)
async def test_discarding_seen_deal_requires_confirmation(driver, dialog_request):
    await driver.set_up_players()
    driver.send_command(SimpleCommand.DEAL)
    await driver.open_deal()
    await driver.click_through_roles()
    await click_named_button(driver.window, "Show the roles again")
    deal = driver.round.deal
    driver.send_command(dialog_request)
    await process_pending_events()
    await driver.press_keys("Return")
    assert (driver.dialog, driver.round.deal) == (None, deal)


async def test_declare_screen_has_back_button_at_finish_button_position(driver):
    await driver.start_hunt()
    finish_button = find_button(driver.window, "I know!")
    click_position = finish_button.mapTo(driver.window, finish_button.rect().center())
    await click_named_button(driver.window, "I know!")
    assert driver.window.childAt(click_position).text() == "Back to the hunt"


async def test_end_evening_records_champion_once(driver, launch_driver):
    family = driver.context.family
    people = family.add_people("Al, Bo, Cy")
    driver.window.show_boo_who()
    await click_named_button(driver.window, "Play together")
    for person in people:
        await click_avatar(driver.screen.avatar_row.avatar_list, person.id)
    await click_named_button(driver.window, "Start")
    for command in (UiCommand.SKIP_SLIDESHOW, HideSafe(0), SimpleCommand.HAND_OVER, SimpleCommand.START_HUNT):
        driver.send_command(command)
    await driver.advance_time(1200)
    await click_named_button(driver.window, "Show the truth")
    await driver.wait_for_slideshow()
    spirit_index = 1 + driver.round.deal.spirit
    family.update_person(family.get_person(people[spirit_index].id)._replace(name="Bob"))
    await click_named_button(driver.window, "End the evening")
    await click_named_button(driver.dialog, "Crown the champion")
    await driver.wait_for_slideshow()
    assert driver.screen.accessibleName() == driver.context.spoken_lines[-1] == "Bob is the champion!"
    relaunched = launch_driver()
    relaunched.window.show_boo_who()
    relaunched.send_command(NavigationTarget.HOSTED)
    evening = relaunched.hosted_mode.evening
    assert ([(player.name, player.points) for player in evening.players], evening.briefed) == (
        [("Bob" if index == spirit_index else person.name, 0) for index, person in enumerate(people)],
        False,
    )
    assert [family.get_progress(person.id).evenings_won for person in people] == [
        index == spirit_index for index in range(3)
    ]


async def test_name_entered_for_unnamed_seat_is_assigned_to_it(driver):
    await driver.set_up_players(ghost_count=2)
    await click_named_button(driver.window, "Name of player 3")
    QTest.keyClicks(driver.window.focusWidget(), "Cy")
    await driver.press_keys("Return", "A", "Return")
    assert [player.name for player in driver.hosted_mode.evening.players] == ["a", "", "Cy"]


async def test_unfinished_round_resumes_paused_after_visiting_other_mode(driver):
    await driver.start_hunt()
    driver.window.show_home()
    driver.window.show_boo_who()
    await process_pending_events()
    await click_named_button(driver.window, "Ways to play")
    await click_named_button(driver.window, "Timer only")
    await click_named_button(driver.window, "Ways to play")
    await click_named_button(driver.window, "Continue")
    assert (driver.hosted_mode.step, driver.hosted_mode.countdown.clock.running) == (Step.HUNT, False)


@pytest.mark.parametrize(
    ("version", "expected_time", "is_notebook_open"), [(1, "12:35", False), (2, "10:01", True), (3, "10:01", True)]
)
async def test_unfinished_round_of_earlier_release_resumes(
    launch_driver, data_directory, version, expected_time, is_notebook_open
):
    shutil.copy(Path(tests.__path__[0]) / "samples" / f"boo-who-v{version}.json", data_directory / EVENING_FILE)
    driver = launch_driver()
    driver.window.show_boo_who()
    assert (driver.screen.digits.text, bool(driver.screen.findChild(NotebookPanel)), driver.context.notices) == (
        expected_time,
        is_notebook_open,
        [],
    )
    assert driver.hosted_mode.evening.briefed
