from functools import partial
from random import Random

import pytest

from ghosthouse.games.boo_who.commands import HideSafe, SimpleCommand
from ghosthouse.ui.boo_who import entry, slideshow
from ghosthouse.ui.boo_who.cards.views import HouseView
from ghosthouse.ui.boo_who.requests import NavigationTarget
from ghosthouse.ui.boo_who.secret import dialog as secret_dialog
from ghosthouse.ui.boo_who.tv import window as tv_window
from tests.support.boo_who import FakeTimeSource, create_seated_players
from tests.support.walk.boo_who import click_card, load_saved_round, set_up_evening
from tests.support.widgets import (
    click_named_button,
    find_top_dialog,
    find_visible_children,
    press_named_keys,
    process_pending_events,
)


class BooWhoDriver:
    """Drives Boo Who? in a main window, with a seeded random generator and a manually advanced time source."""

    def __init__(self, window, time, random):
        self.window, self.context, self.time, self.random = window, window.context, time, random
        self.game = self.window.boo_who
        self.navigator = self.game.navigator
        self.hosted_mode, self.send_command = self.navigator.hosted_mode, self.navigator.send_command

    @property
    def timer_mode(self):
        return self.navigator.timer_mode

    @property
    def screen(self):
        return self.window.page.screen_host.current_screen

    @property
    def dialog(self):
        return find_top_dialog(self.window)

    @property
    def round(self):
        """The saved round, including its deal."""
        return load_saved_round(self.context)

    def get_uncovered_round(self):
        return self.hosted_mode.secret_gate.get_uncovered_round()

    async def set_up_players(self, ghost_count=5, hunter_count=1, names=(), **options):
        """Enter the hosted mode and set its players. The briefing is marked as done unless `options` override it."""
        self.window.show_boo_who()
        self.send_command(NavigationTarget.HOSTED)
        set_up_evening(
            self.navigator,
            **{"players": create_seated_players(ghost_count, hunter_count, names), "counted": True, "briefed": True}
            | options,
        )
        self.window.activateWindow()
        await process_pending_events()

    async def start_hunt(self, **options):
        await self.set_up_players(**options)
        for command in (SimpleCommand.DEAL, HideSafe(2), SimpleCommand.HAND_OVER, SimpleCommand.START_HUNT):
            self.send_command(command)
        await process_pending_events()
        self.context.played_sounds.clear()
        self.context.spoken_lines.clear()

    async def click_through_roles(self):
        while not find_visible_children(self.dialog, HouseView):
            await click_named_button(self.dialog, "Next")
        await click_card(find_visible_children(self.dialog, HouseView)[0], 2)
        if self.hosted_mode.uses_two_screens:
            await click_named_button(self.dialog, "We are ready")
        else:
            await click_named_button(self.dialog, "Next")
            await click_named_button(self.dialog, "Hide the secrets")
        await self.wait_for_slideshow()

    async def open_deal(self):
        """Wait for the changeover, then confirm that no hunter is looking."""
        await self.wait_for_slideshow()
        await click_named_button(self.window, "Nobody is peeking")

    async def wait_for_slideshow(self):
        """Wait until the slideshow of the slides or the verdict has ended."""
        while self.navigator.mode.slideshow.step_index is not None:
            await process_pending_events()
        await process_pending_events()

    async def press_keys(self, *key_names):
        await press_named_keys(self.window, *key_names)

    async def advance_time(self, seconds):
        self.time.awake += seconds
        self.hosted_mode.countdown.poll_clock()
        self.timer_mode.countdown.poll_clock()
        await process_pending_events()


@pytest.fixture
def launch_driver(open_window, monkeypatch):
    """Return a factory that simulates a new launch with the same save files on each call."""
    time, random = FakeTimeSource(), Random(7)
    monkeypatch.setattr(secret_dialog, "TICK_INTERVAL_MS", 10**6)
    monkeypatch.setattr(tv_window, "REFRESH_DELAY_MS", 0)
    monkeypatch.setattr(slideshow, "HOLD_TIME_SCALE", 0)
    monkeypatch.setattr(entry, "BooWho", partial(entry.BooWho, now=time, random=random))
    return lambda: BooWhoDriver(open_window(), time, random)


@pytest.fixture
def driver(launch_driver):
    return launch_driver()
