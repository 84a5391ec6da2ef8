"""Helpers that put games of The Closest Ghost into a window, and read Recent games."""

from dataclasses import replace

from ghosthouse.games.closest_ghost import Move
from ghosthouse.games.closest_ghost.game import GameIdentity
from ghosthouse.storage.ids import create_id
from ghosthouse.ui.closest_ghost.new_game.players import COMPUTER_KEYS, NEW_NAME_KEY
from tests.support.profiles import click_avatar
from tests.support.widgets import click_named_button, find_top_dialog, process_pending_events, wait_until


def archive_game(context, game):
    """Store `game` as one that was started on this computer, and return it with its id."""
    game = replace(game, identity=GameIdentity(id=create_id()))
    context.saved_data.games.archive.add_game(game)
    return game


def resume_local_game(window, game):
    """Put `game` on the board as one that was started on this computer, so that its result counts."""
    window.closest_ghost.show_game(archive_game(window.context, game))


def play_moves(controller, move_texts):
    for move_text in move_texts:
        controller.play_move(controller.turn, Move.parse(move_text))


def play_one_move_then_end(controller, ending):
    controller.play_move(controller.turn, controller.game.position.legal_moves()[-1])
    controller.end_game(controller.game, ending)


def get_item_data(model, *role):
    return [model.index(row, 0).data(*role) for row in range(model.rowCount())]


async def open_new_game_dialog(window):
    window.page.menu_actions.new_game.trigger()
    await process_pending_events()
    return find_top_dialog(window)


async def type_player_name(picker, name):
    await click_avatar(picker.avatar_list, NEW_NAME_KEY)
    assert picker.name_field.isVisible()
    picker.name_field.setText(name)


async def select_computer(picker, level):
    await click_avatar(picker.avatar_list, COMPUTER_KEYS[level])


async def open_recent_games(window):
    """Return the Recent games dialog once it has calculated the wins."""
    window.closest_ghost.show_recent_games()
    await process_pending_events()
    dialog = find_top_dialog(window)
    await wait_for_rivalries(dialog)
    return dialog


async def wait_for_rivalries(dialog):
    await wait_until(lambda: not dialog._wins_timer.isActive())


async def read_rivalries(window):
    """Return the sorted rivalry texts of the Recent games dialog."""
    dialog = await open_recent_games(window)
    texts = get_item_data(dialog.rivalry_model)
    await click_named_button(dialog, "Close")
    return sorted(texts)


async def read_recent_outcomes(window):
    """Return the outcome line of each row of Recent games, newest first."""
    dialog = await open_recent_games(window)
    outcomes = [text.splitlines()[1] for text in get_item_data(dialog.game_model)]
    await click_named_button(dialog, "Close")
    return outcomes


def get_win_counts(window):
    family = window.context.family
    return {person.name: sum(family.get_progress(person.id).wins_against.values()) for person in family.people}


def is_engine_busy(engine):
    return bool(engine._pending_requests)
