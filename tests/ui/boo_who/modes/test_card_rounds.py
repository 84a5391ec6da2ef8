"""Tests of hosting with the real card and dimes."""

from ghosthouse.games.boo_who.commands import SimpleCommand
from ghosthouse.games.boo_who.view import Step
from ghosthouse.ui.boo_who.modes.hosted_state import SlideSequence
from ghosthouse.ui.boo_who.requests import NavigationTarget
from tests.support.boo_who import PLAYER_NAMES
from tests.support.widgets import click_named_button, find_button, get_accessible_text, process_pending_events


async def start_card_hunt(driver, **options):
    await driver.set_up_players(names=PLAYER_NAMES, uses_card=True, **options)
    await click_named_button(driver.window, "Start")
    for expected_text in ("printed card", "Take the chair", "Write down the years"):
        for _ in range(3):
            await process_pending_events()  # each slide waits for Next
        assert expected_text in driver.context.spoken_lines[-1]
        await click_named_button(driver.window, "Next")
    await driver.open_deal()
    while driver.hosted_mode.slide_sequence is SlideSequence.TABLE_SETUP:
        assert driver.context.narrator.music_track
        await click_named_button(driver.window, "Next")
    await driver.wait_for_slideshow()
    await click_named_button(driver.window, "Start the clock")


async def test_card_evening_is_hosted_from_table_setup_to_champion(driver):
    await start_card_hunt(driver, ghost_count=3, hunter_count=2, selected_round_count=1)
    narration = " ".join(driver.context.spoken_lines)
    for expected_text in (
        "years of the five dimes",
        "point at one dime",
        "year down",
        "last ghost swaps",
        "point at the room",
    ):
        assert expected_text in narration
    await click_named_button(driver.window, "Next hunter")
    assert "Grandpa Joe asks" in get_accessible_text(driver.screen)
    for name in ("I know!", "That is it!"):
        await click_named_button(driver.window, name)
    assert "get up and creep behind the hunters" in driver.context.spoken_lines[-1]
    await click_named_button(driver.window, "Who won?")
    await click_named_button(driver.dialog, "The evil spirit")
    assert not find_button(driver.dialog, "That is it!").isEnabled()
    for name in ("Zoë", "Tom"):
        await click_named_button(driver.dialog, name)
    assert "Tom was the evil spirit." in get_accessible_text(driver.dialog)
    await click_named_button(driver.dialog, "That is it!")
    await driver.wait_for_slideshow()
    assert [player.points for player in driver.hosted_mode.evening.players] == [0, 0, 0, 3, 0]
    await click_named_button(driver.window, "The prizes")
    await driver.wait_for_slideshow()
    assert driver.screen.accessibleName() == "Tom is the champion!"


async def test_card_round_after_timeout_prompts_shout_and_asks_only_for_spirit(driver):
    await start_card_hunt(driver, ghost_count=2)
    await driver.advance_time(1200)
    assert driver.context.spoken_lines[-1].endswith("Then shout “BOO!”")
    await click_named_button(driver.window, "Who was the evil spirit?")
    assert "Who won?" not in get_accessible_text(driver.window)
    await driver.press_keys("Return", "Return")
    assert [player.points for player in driver.hosted_mode.evening.players] == [0, 3, 0]


async def test_card_round_after_restart_resumes_paused(driver, launch_driver):
    await start_card_hunt(driver)
    await driver.advance_time(100)
    relaunched = launch_driver()
    relaunched.window.show_boo_who()
    assert (relaunched.screen.digits.text, relaunched.hosted_mode.countdown.clock.running) == ("18:20", False)
    assert relaunched.hosted_mode.view.uses_card


async def test_switch_to_card_during_hunt_requires_confirmation(driver):
    await driver.start_hunt()
    for answer, expected_step in (("Cancel", Step.HUNT), ("With the real card", None)):
        driver.send_command(NavigationTarget.CARD)
        await process_pending_events()
        await click_named_button(driver.dialog, answer)
        assert driver.hosted_mode.step is expected_step
    driver.send_command(SimpleCommand.DEAL)
    assert driver.hosted_mode.view.uses_card
