"""Each scenario is played with single input, then with doubled or held input. Every step must reach the same state."""

from functools import partial
from random import Random

import pytest
from PySide6.QtCore import QPoint, Qt
from PySide6.QtGui import QCursor
from PySide6.QtWidgets import QApplication

from ghosthouse.games.boo_who.view import CardKind, Step
from ghosthouse.games.closest_ghost import Move
from ghosthouse.ui.boo_who import entry
from ghosthouse.ui.boo_who.cards.views import CardView
from ghosthouse.ui.boo_who.secret import dialog as secret_dialog
from tests.support.boo_who import FakeTimeSource
from tests.support.closest_ghost import SAMPLE_MOVES, get_click_squares
from tests.support.input_simulator import CLICK_REPEAT_PATTERNS, KEY_REPEAT_PATTERNS, InputSimulator
from tests.support.walk.boo_who import load_saved_round
from tests.support.widgets import (
    find_button,
    find_top_dialog,
    find_visible_children,
    get_accessible_text,
    get_square_point,
    process_pending_events,
)

pytestmark = pytest.mark.slow


class SimulatedPlayer:
    """Performs the steps of a scenario, and compares each result with `expected_steps` if that is given."""

    def __init__(self, window, simulator, time_source, choose_pattern, expected_steps):
        self.window, self.simulator, self.time_source = window, simulator, time_source
        self.rng = Random(1)  # for the scenario's choices, independent of the repeat pattern
        self.steps = []
        self._choose_pattern, self._expected_steps = choose_pattern, expected_steps
        self._is_reveal_intended = self._is_secret_visible = False
        simulator.after_event = self._assert_no_unintended_reveal

    @property
    def top_window(self):
        return find_top_dialog(self.window) or self.window

    @property
    def hosted_mode(self):
        return self.window.boo_who.navigator.hosted_mode

    async def press_keys(self, *names, is_reveal_button=False):
        for name in names:
            is_navigation_key = name in ("Tab", "Left", "Right", "Up", "Down")  # repeats of these are accepted
            await self._run_step(
                name,
                self.simulator.press_key(name, "" if is_navigation_key else self._choose_pattern(KEY_REPEAT_PATTERNS)),
                is_reveal_button,
            )

    async def click_button(self, name, is_reveal_button=False):
        target = find_button(self.top_window, name)
        points = [QPoint(target.width() * fifths // 5, target.height() // 2) for fifths in (1, 4)]
        # A button that reveals a secret ignores a click unless the pointer has moved to it.
        farthest = max(points, key=lambda point: (target.mapToGlobal(point) - QCursor.pos()).manhattanLength())
        await self.click(name, target, farthest if is_reveal_button else None, is_reveal_button)

    async def click_card(self, cards, row, button=Qt.MouseButton.LeftButton):
        await self.click(f"card {row}", cards.viewport(), cards.get_cell_rects()[row].center().toPoint(), button=button)

    async def click(self, name, widget, point, is_reveal_button=False, **options):
        await self._run_step(
            name,
            self.simulator.click(widget, point, self._choose_pattern(CLICK_REPEAT_PATTERNS), **options),
            is_reveal_button,
        )

    async def activate_button(self, name):
        """Activate the button `name` by a click, Return or Space, chosen at random."""
        await self.rng.choice(
            (partial(self.click_button, name), partial(self.press_keys, "Return"), partial(self.press_keys, "Space"))
        )()

    async def reveal_secret(self, name):
        await self.press_keys("Return")  # an accidental press, which must reveal nothing
        if self.rng.random() < 0.5:
            await self.click_button(name, is_reveal_button=True)
        else:
            await self.press_keys("Tab", "Return", is_reveal_button=True)

    async def _run_step(self, name, gesture, is_reveal_button):
        self._is_reveal_intended = is_reveal_button
        await gesture
        await process_pending_events()
        self._assert_no_unintended_reveal()
        self._is_reveal_intended = False
        focus = QApplication.focusWidget()
        screen_state = (
            self.top_window.windowTitle(),
            focus and get_accessible_text(focus).partition("\n")[0],
            *get_accessible_text(self.top_window).splitlines(),
        )
        self.steps.append((name, screen_state, list(self.window.context.played_sounds)))
        if self._expected_steps:
            step = self._expected_steps[len(self.steps) - 1]
            assert self.steps[-1] == step, f"step {len(self.steps)}, {name}: {set(screen_state) ^ set(step[1])}"

    def _assert_no_unintended_reveal(self):
        was_visible, self._is_secret_visible = (
            self._is_secret_visible,
            self.hosted_mode.secret_gate.is_uncovered or self.hosted_mode.get_verdict() is not None,
        )
        assert self._is_reveal_intended or was_visible or not self._is_secret_visible, (
            "a secret became visible without a reveal gesture"
        )


async def finish_hiding(player):
    player.hosted_mode.slideshow.skip_to_end()
    await process_pending_events()


async def _play_deal(player, at_table):
    await player.press_keys("Return", "Return")  # hurries the changeover
    await player.reveal_secret("Nobody is peeking")

    async def choose_card(button_name):
        cards = find_visible_children(player.top_window, CardView)[-1]
        taken_rows = (
            player.hosted_mode.secret_gate.get_uncovered_round().deal.picks if button_name == "Turn it over" else ()
        )
        free_rows = [row for row in range(len(cards.card_model.faces)) if row not in taken_rows]
        await player.click_card(cards, player.rng.choice(free_rows))
        await player.rng.choice((partial(player.click_button, button_name), partial(player.press_keys, "Return")))()

    if at_table:
        await choose_card("Next")
        for _ in player.hosted_mode.view.ghosts:
            await choose_card("Turn it over")
    await player.activate_button("Next")
    await choose_card("Next")
    await player.activate_button("Hide the secrets")
    await finish_hiding(player)
    assert player.hosted_mode.step is Step.READY
    await player.activate_button("Start the clock")


async def _play_hunt(player):
    house = player.window.page.screen_host.current_screen.clue_cards.card_views[CardKind.ROOM]
    await player.click_card(house, 1)
    await player.click_card(house, 2, Qt.MouseButton.RightButton)
    await player.press_keys("P", "P", "F1", "Escape", "D", "Escape", "K")
    await player.press_keys("Up", "Return", is_reveal_button=True)
    await player.press_keys("Escape")
    await finish_hiding(player)
    await player.click_button("I know!")
    clues = player.window.page.screen_host.current_screen.clue_cards
    for kind, row in zip(CardKind, load_saved_round(player.window.context).get_answer().choice, strict=True):
        await player.click_card(clues.card_views[kind], row)
    await player.press_keys("Return")
    assert player.hosted_mode.step is Step.DECLARE
    await player.press_keys("Return")
    await player.reveal_secret("Show the truth")
    assert player.hosted_mode.get_verdict().won
    await player.click("hurry", player.window.page.screen_host.current_screen.outcome_animation, None)
    await player.press_keys("Return", "Space", "Return", "Return")


async def play_hosted_evening(player):
    """Play one round dealt by the app and one dealt with physical coins."""
    player.window.show_boo_who()
    await process_pending_events()
    await player.activate_button("Play together")
    await player.click_button("4 players")
    await player.click_button("Add a player")
    await player.click_button("Start")
    await player.press_keys("Return")
    await player.click("next picture", player.window.page.screen_host.current_screen.caption_label, None)
    await player.click_button("We know the game")
    await _play_deal(player, at_table=False)
    await _play_hunt(player)
    await player.click_button("Players")
    await player.click_button("Options")
    await player.click("coins", find_button(player.top_window, "We draw the coins ourselves"), QPoint(15, 15))
    await player.click_button("Start")
    await _play_deal(player, at_table=True)
    await _play_hunt(player)
    await player.activate_button("Next round")
    assert (player.hosted_mode.evening.rounds, player.hosted_mode.step) == (2, Step.DEAL)


async def play_closest_ghost_game(player):
    player.window.show_home()
    await process_pending_events()
    await player.press_keys("Return", "Return")
    game = player.window.closest_ghost
    for move in SAMPLE_MOVES:
        view = player.window.page.view
        for square in get_click_squares(game.controller.game.position, Move.parse(move)):
            if player.rng.random() < 0.6:
                await player.click(square, view.viewport(), get_square_point(view, square))
            else:
                await player.press_keys(*square.upper())
    assert [str(move) for move in game.controller.game.moves] == SAMPLE_MOVES
    await player.click_button("Rematch")
    await player.press_keys("F1", "Escape", "Ctrl+N", "Escape")
    assert not game.controller.game.moves


async def play_card_round(player):
    player.window.show_boo_who()
    await process_pending_events()
    for name in ("With the real card", "3 players", "Start", "We know the game", "Next", "Next", "Next"):
        await player.click_button(name)
    await player.reveal_secret("Nobody is peeking")
    for _ in range(5):
        await player.activate_button("Next")
    await finish_hiding(player)
    for name in ("Start the clock", "I know!", "That is it!", "Who won?", "The evil spirit", "Player 2"):
        await player.click_button(name)
    await player.activate_button("That is it!")
    assert [participant.points for participant in player.hosted_mode.evening.players] == [0, 3, 0]


SCENARIOS = [play_hosted_evening, play_card_round, play_closest_ghost_game]


@pytest.fixture
def run_scenario(launch, tmp_path_factory, monkeypatch):
    """Function that runs a scenario in a new window, with no saves and a fixed seed, and returns its steps."""
    monkeypatch.setattr(secret_dialog, "TICK_INTERVAL_MS", 10**6)
    real_entry = entry.BooWho

    async def run_scenario(scenario, choose_pattern=lambda patterns: "", expected_steps=None, with_filter=True):
        time_source = FakeTimeSource()
        monkeypatch.setattr(entry, "BooWho", partial(real_entry, now=time_source, random=Random(7)))
        QCursor.setPos(0, 0)
        window = launch(tmp_path_factory.mktemp("scenario"))
        context = window.context
        context.change_settings(tutorial_offered=True)
        context.played_sounds = []
        context.sounds.play = lambda name, times=1: context.played_sounds.append(name)
        context.speech.block_completion()
        simulator = InputSimulator(window, with_filter)
        player = SimulatedPlayer(window, simulator, time_source, choose_pattern, expected_steps)
        try:
            await scenario(player)
        finally:
            simulator.close()
        return player.steps

    return run_scenario


@pytest.mark.parametrize("scenario", SCENARIOS)
async def test_scenario_with_repeated_input_matches_single_input_at_each_step(run_scenario, scenario, is_full_run):
    reference_steps = await run_scenario(scenario)
    choose_double, choose_held = (lambda patterns: "double"), (lambda patterns: patterns[-1])
    for choose_pattern in (
        choose_double,
        choose_held,
        *(Random(seed).choice for seed in range(20 if is_full_run else 0)),
    ):
        assert await run_scenario(scenario, choose_pattern, reference_steps) == reference_steps
    with pytest.raises(AssertionError, match=r"step \d"):
        await run_scenario(scenario, choose_double, reference_steps, with_filter=False)
