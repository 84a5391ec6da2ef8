"""Fuzz test of the whole app: random clicks, keys, resizes and undos, with animations and the real engine."""

import asyncio
from collections import Counter
from itertools import cycle
from random import Random

import pytest
from PySide6.QtCore import QPoint, Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QAbstractButton, QApplication, QComboBox, QFileDialog, QListView, QMenu

from ghosthouse.games.boo_who.commands import HideSafe, SimpleCommand
from ghosthouse.games.boo_who.evening import Evening
from ghosthouse.games.closest_ghost.board import SQUARES
from ghosthouse.games.closest_ghost.record import parse_record
from ghosthouse.storage.single_instance import LaunchRequest
from ghosthouse.ui.boo_who.cards.views import CardView
from ghosthouse.ui.boo_who.page import BooWhoPage
from ghosthouse.ui.boo_who.requests import DialogRequest, NavigationTarget
from ghosthouse.ui.closest_ghost.board import geometry
from ghosthouse.ui.closest_ghost.board_page import BoardPage
from ghosthouse.ui.closest_ghost.play.game_page import GamePage
from tests.support.campaign_ui import open_puzzle
from tests.support.closest_ghost import SAMPLE_MOVES, create_game_from_moves
from tests.support.walk.boo_who import set_up_evening
from tests.support.walk.closest_ghost_coach import create_endgame
from tests.support.widgets import find_top_dialog, find_visible_children, get_square_point, process_pending_events

pytestmark = pytest.mark.slow

KEY_NAMES = "Tab Backtab Space Return Escape Left Right Up Down A B C D E F H 1 2 3 X S K P N T Minus Plus"
KEY_NAMES += " Home End PageUp PageDown Delete Backspace 4 5 I O"
LEFT_BUTTON = Qt.MouseButton.LeftButton


class InputFuzzer:
    def __init__(self, window, seed):
        self.window, self.rng = window, Random(seed)

    def perform_random_action(self):
        window, rng = self.window, self.rng
        top_widget = find_top_dialog(window) or rng.choice(
            [item for item in (window.page, window.boo_who.navigator.hosted_mode.tv.window) if item]
        )
        if isinstance(top_widget, QFileDialog) or top_widget.inherits("QPrintDialog"):
            return top_widget.reject()
        action_weights = {
            self.press_key: 12,
            self.click_button: 8,
            self.click_random_point: 5,
            self.select_row: 3,
            self.resize_window: 1,
            self.click_primary_button: 12,
        }
        if isinstance(top_widget, BoardPage):
            action_weights |= {
                self.click_square: 70,
                self.drag_piece: 6,
                self.undo_or_redo: 6,
                self.click_primary_button: 2,
            }
        elif find_visible_children(top_widget, CardView):
            action_weights[self.click_card] = 15
        if top_widget is window.page:
            action_weights |= {self.trigger_menu_action: 1.5, self.open_random_screen: 0.7}
        return rng.choices(list(action_weights), list(action_weights.values()))[0](top_widget)

    def press_key(self, top_widget):
        focused = top_widget.focusWidget()
        target = focused if focused and focused.isVisible() else top_widget
        QTest.keyClick(target, getattr(Qt.Key, "Key_" + self.rng.choice(KEY_NAMES.split())))
        if popup := QApplication.activePopupWidget():
            popup.close()

    def click_button(self, top_widget, roles=None):
        buttons = [
            item
            for item in find_visible_children(top_widget, QAbstractButton)
            if not roles or item.property("role") in roles
        ]
        if buttons:
            self.rng.choice(buttons).click()

    def click_primary_button(self, top_widget):
        self.click_button(top_widget, ("big", "primary"))

    def click_random_point(self, top_widget):
        point = QPoint(self.rng.randrange(top_widget.width()), self.rng.randrange(top_widget.height()))
        target = top_widget.childAt(point) or top_widget
        self.rng.choice((QTest.mouseClick, QTest.mouseDClick))(
            target, LEFT_BUTTON, pos=target.mapFrom(top_widget, point)
        )
        if popup := QApplication.activePopupWidget():
            popup.close()

    def select_row(self, top_widget):
        if selectors := find_visible_children(top_widget, QComboBox) + find_visible_children(top_widget, QListView):
            selector = self.rng.choice(selectors)
            row = self.rng.randrange(selector.model().rowCount() or 1)
            selector.setCurrentIndex(row if isinstance(selector, QComboBox) else selector.model().index(row, 0))

    def resize_window(self, _):
        """Resize the window, with a bias toward small sizes, which break layouts more often and paint faster."""
        width_fraction, height_fraction = (self.rng.random() ** 3 for _ in range(2))
        self.window.resize(800 + round(900 * width_fraction), 500 + round(500 * height_fraction))

    def _choose_square_point(self, view):
        selectable_squares = sorted(view.board_scene.view_state.selectable_squares) if self.rng.random() < 0.85 else []
        return get_square_point(view, self.rng.choice(selectable_squares or SQUARES))

    def click_square(self, page):
        QTest.mouseClick(page.view.viewport(), LEFT_BUTTON, pos=self._choose_square_point(page.view))

    def drag_piece(self, page):
        view = page.view
        start, end = (
            get_square_point(view, self.rng.choice(view.board_scene.view_state.draggable_squares or SQUARES)),
            self._choose_square_point(view),
        )
        QTest.mousePress(view.viewport(), LEFT_BUTTON, pos=start)
        QTest.mouseMove(view.viewport(), end)
        if isinstance(page, GamePage) and self.rng.random() < 0.2:
            page.menu_actions.undo.trigger()
        QTest.mouseRelease(view.viewport(), LEFT_BUTTON, pos=end)

    def undo_or_redo(self, page):
        if isinstance(page, GamePage):
            self.rng.choice((page.menu_actions.undo, page.menu_actions.undo, page.menu_actions.redo)).trigger()

    def click_card(self, top_widget):
        cards = self.rng.choice(find_visible_children(top_widget, CardView))
        QTest.mouseClick(cards.viewport(), LEFT_BUTTON, pos=self.rng.choice(cards.get_cell_rects()).center().toPoint())

    def trigger_menu_action(self, _):
        menus = self.window.menuBar().findChildren(QMenu)
        actions = [action for menu in menus for action in menu.actions() if action.isVisible()]
        self.rng.choice([item for item in actions if item.menuRole() != item.MenuRole.QuitRole]).trigger()

    def start_hunt(self):
        self.window.show_boo_who()
        navigator = self.window.boo_who.navigator
        navigator.send_command(NavigationTarget.HOSTED)
        new_evening = Evening(navigator.hosted_mode.evening.house, briefed=True, two_screens=self.rng.random() < 0.5)
        set_up_evening(navigator, **new_evening._asdict())
        for command in (SimpleCommand.DEAL, HideSafe(0), SimpleCommand.HAND_OVER, SimpleCommand.START_HUNT):
            navigator.send_command(command)

    def get_screen_openers(self):
        window = self.window

        def open_boo_who(*commands):
            window.show_boo_who()
            for command in commands:
                window.boo_who.navigator.send_command(command)

        def open_review():
            window.closest_ghost.show_game(
                self.rng.choice((create_game_from_moves(SAMPLE_MOVES), create_endgame(), create_endgame()))
            )
            window.page.menu_actions.review.trigger()

        return [
            open_boo_who,
            self.start_hunt,
            lambda: open_boo_who(NavigationTarget.LESSON),
            lambda: open_boo_who(NavigationTarget.START, DialogRequest.HOUSES),
            lambda: window.handle_launch_request(LaunchRequest("boo-who", solo=True)),
            lambda: window.show_timer(self.rng.choice((None, 2, 600))),
            window.closest_ghost.show_recent_games,
            window.closest_ghost.show_tutorial,
            window.closest_ghost.show_campaign,
            lambda: open_puzzle(window),
            open_review,
        ]

    def open_random_screen(self, _):
        if self.rng.random() < 0.55:
            return self.rng.choice(self.get_screen_openers())()
        levels = tuple(self.rng.choice((0, 0, 0, 1, 2, 4)) for _ in range(2))
        return self.window.closest_ghost.show_game(
            create_game_from_moves(SAMPLE_MOVES[: self.rng.randrange(20)], levels=levels)
        )


def assert_scene_matches_game(page, finish_animations):
    """Assert that the board shows the game's position, including the position of each piece if no animation runs."""
    controller, board = page.controller, page.view.board_scene
    position = (
        controller.turn.displayed_position
        if controller.history_index is None
        else controller.game.positions[controller.displayed_index]
    )
    assert (board.view_state.position, controller.turn.position) == (position, controller.game.position)
    if finish_animations:
        board.animator.finish_all_tweens()
    if board.animator.state() == board.animator.State.Stopped:
        visible_items = [item for item in board.items() if item.isVisible() and item.opacity() == item.scale() == 1]

        def get_occupied_squares(layer):
            return sorted(geometry.get_square_at(item.pos()) for item in visible_items if item.zValue() == layer)

        assert get_occupied_squares(20) == [square for square in SQUARES if position.has_candy(square)]
        assert get_occupied_squares(30) == list(position.ghosts)
        assert (
            tuple(geometry.get_square_at(item.pos()) for item in board.pieces.players if item in visible_items)
            == position.players
        )


@pytest.mark.parametrize("seed", [3, 4])
async def test_random_input_keeps_scene_and_save_consistent_with_game(window, is_full_run, data_directory, seed):
    window.context.change_settings(reduced_motion=False)
    window.closest_ghost.show_unfinished_or_new()
    fuzzer, state_counts = InputFuzzer(window, seed), Counter()
    screen_counts = Counter()
    # Engine timing makes the run nondeterministic, so rare screens are also opened explicitly.
    screen_openers = cycle(
        [
            lambda: window.closest_ghost.show_game(create_game_from_moves(SAMPLE_MOVES[:2], levels=(0, 4))),
            lambda: window.closest_ghost.show_game(create_game_from_moves(SAMPLE_MOVES)),
            *fuzzer.get_screen_openers(),
        ]
    )
    for step in range(50_000 if is_full_run else 1200):
        if step % 100 < 97:
            fuzzer.perform_random_action()
        elif dialog := find_top_dialog(window):
            dialog.reject()
            await process_pending_events()
        elif step % 100 == 99:
            next(screen_openers)()
        else:
            fuzzer.perform_random_action()
        await (process_pending_events() if fuzzer.rng.random() < 0.3 else asyncio.sleep(0))
        page = window.page
        screen_counts[
            type(
                find_top_dialog(window) or (page.screen_host.current_screen if isinstance(page, BooWhoPage) else page)
            ).__name__
        ] += 1
        state_counts["dialog"] += bool(find_top_dialog(window))
        state_counts["hunt"] += window.boo_who.navigator.hosted_mode.countdown.clock.running
        if isinstance(page, GamePage):
            state_counts["moving"] += (
                page.view.board_scene.animator.state() == page.view.board_scene.animator.State.Running
            )
            state_counts["thinking"] += page.controller.is_computer_turn
            state_counts["over"] += page.controller.game.is_over
            assert_scene_matches_game(page, finish_animations=fuzzer.rng.random() < 0.1)
            if fuzzer.rng.random() < 0.05:
                assert (
                    parse_record((data_directory / "closest-ghost.ghost").read_text(encoding="utf-8"))
                    == page.controller.game
                )
    print(state_counts, screen_counts)
    assert len(+state_counts) == 5
