"""Screen walk of the whole app, in any language and at any window size."""

import re
from pathlib import Path
from unittest import mock

from PySide6.QtGui import QGuiApplication

from ghosthouse import paths
from ghosthouse.games.closest_ghost import Position, Rules
from ghosthouse.games.closest_ghost.board import SQUARE_BY_NAME
from ghosthouse.games.closest_ghost.game import Ending, Game, Setup
from ghosthouse.games.closest_ghost.record import parse_record
from ghosthouse.games.family import EVERYONE, HuntRecord, Progress
from ghosthouse.storage import recovery_markers
from ghosthouse.ui.closest_ghost.replay.share_dialog import ShareProgressDialog
from ghosthouse.ui.profiles.solo_person import SoloPersonDialog
from ghosthouse.ui.shared import dialogs
from ghosthouse.ui.window.about import AboutDialog
from ghosthouse.ui.window.backup_dialogs import run_backup_dialog, run_restore_dialog
from ghosthouse.ui.window.recovery_dialogs import offer_restore
from ghosthouse.ui.window.settings_dialog import SettingsDialog
from ghosthouse.ui.window.shortcuts_dialog import ShortcutsDialog
from tests.support.closest_ghost import REPEATABLE_MOVES, SAMPLE_MOVES, create_game_from_moves
from tests.support.saved_data import seed_progress
from tests.support.walk import boo_who, closest_ghost_campaign, closest_ghost_coach
from tests.support.widgets import find_top_dialog, process_pending_events, wait_until

PLAYER_NAMES = ("Maya", "Grandpa Joe")


async def walk_all_screens(context, window, name_pattern=""):
    """Yield `(name, window or dialog)` for every screen whose name starts with the regex `name_pattern`.

    A pattern that starts with "boo" walks only Boo Who?, and any other pattern only the rest.
    """
    walks = [boo_who.walk_boo_who_screens] if name_pattern.startswith("boo") else [_walk_other_screens]
    for walk in walks if name_pattern else [_walk_other_screens, boo_who.walk_boo_who_screens]:
        async for name, screen in walk(context, window):
            if re.match(name_pattern, name):
                yield name, screen


async def _walk_other_screens(context, window):
    context.change_settings(reduced_motion=True, tutorial_offered=False)
    for walk_section in (
        _walk_home,
        _visit_backup_dialogs,
        _walk_game,
        _walk_finished_games,
        closest_ghost_coach.walk_coach_screens,
        closest_ghost_campaign.walk_campaign_screens,
        closest_ghost_coach.walk_rules_and_tutorial,
        _walk_profiles,
    ):
        async for name in walk_section(context, window):
            await process_pending_events()
            yield name, find_top_dialog(window) or window
            if name not in ("rules-1", "rules-2", "rules-3", "rules-4", "rules-5") and (
                dialog := find_top_dialog(window)
            ):
                dialog.reject()
                await process_pending_events()


def _select_squares(window, *squares):
    for square in squares:
        window.page.view.square_selected.emit(SQUARE_BY_NAME[square])


async def _walk_home(context, window):
    window.show_home()
    yield "home"
    for name, create_dialog in (
        ("settings", lambda: SettingsDialog(window, context)),
        ("about", lambda: AboutDialog(window)),
    ):
        window.tasks.start(dialogs.run_dialog(create_dialog()))
        yield name
    window.tasks.start(dialogs.run_dialog(about_dialog := AboutDialog(window)))
    await process_pending_events()
    about_dialog._toggle_button.click()
    yield "about-licences"
    window.page.language_button.click()
    yield "languages"
    (context.store.directory / "12.ghost").write_text("@d2 b2a2/a3b3")
    window.open_file(context.store.directory / "12.ghost")
    yield "bad-file"
    context.store.load("12.ghost", parse_record)
    yield "notice"
    context.notices.clear()
    context.notices_changed.emit()
    (context.store.directory / "in the way").mkdir(exist_ok=True)
    context.saver.write("in the way", "")
    yield "unsaved"
    window.close()
    yield "quit-unsaved"
    window.close()
    await process_pending_events()
    (context.store.directory / "in the way").rmdir()
    context.saver.remove("in the way")
    context.saver.flush()
    yield "quit-saved-after-all"
    recovery_markers.write_marker(context.store.directory, Path("/Maya"))
    window.tasks.start(offer_restore(window, context, paths.list_recovery_markers(context.store.directory)[-1]))
    yield "rescue-copy"


async def _visit_backup_dialogs(context, window):
    def start_backup():
        return run_backup_dialog(window, context, window.save_state)

    def start_restore():
        return run_restore_dialog(window, context, window.save_state, window.show_home)

    for name, run_dialog, file_name in (
        ("backup-saved", start_backup, "12.zip"),
        ("backup-failed", start_backup, "12.ghost/12.zip"),
        ("backup-restored", start_restore, "12.zip"),
        ("restore-failed", start_restore, "12.ghost"),
    ):
        with mock.patch.object(dialogs, "choose_file", mock.AsyncMock(return_value=context.store.get_path(file_name))):
            window.tasks.start(run_dialog())
            await wait_until(lambda: find_top_dialog(window))
        yield name


async def _walk_game(context, window):
    game = window.closest_ghost
    game.show_game(create_game_from_moves([]))
    yield "place"
    game.navigator.play_mode.game_dialogs.show_new_game()
    yield "first-new-game"
    game.show_game(create_game_from_moves(SAMPLE_MOVES[:9], names=PLAYER_NAMES))
    yield "walk"
    _select_squares(window, "b3")
    yield "refused"
    _select_squares(window, "f2")
    yield "ghost"
    game.controller.handle_escape()
    game.controller.show_history_position(4)
    yield "look-back"
    game.navigator.play_mode.game_dialogs.show_new_game()
    yield "new-game"
    game.navigator.play_mode.game_dialogs.show_new_game()
    await process_pending_events()
    find_top_dialog(window).page_toggle_button.click()
    yield "new-game-unfolded"
    game.navigator.play_mode.game_dialogs.show_change_players()
    yield "players"
    game.navigator.play_mode.game_dialogs.confirm_draw()
    yield "agree-a-draw"
    QGuiApplication.clipboard().clear()
    game.import_export.paste_game()
    yield "bad-paste"
    window.tasks.start(dialogs.run_dialog(ShortcutsDialog(window, window.page.get_extra_shortcuts())))
    yield "shortcuts"
    game.navigator.play_mode.game_dialogs.confirm_resignation()
    yield "resign"
    game.show_game(create_game_from_moves(["@c2", *REPEATABLE_MOVES * 3], names=PLAYER_NAMES))
    yield "draw-offer"
    game.controller.end_game(game.controller.game, Ending.DRAW)
    yield "draw"
    game.show_game(create_game_from_moves(SAMPLE_MOVES[:-1], names=PLAYER_NAMES))
    yield "last-candy"
    game.show_game(Game.start_at(Position.parse("o...../...o../...... c2,f2 a1,e3,f1 L"), Setup(names=PLAYER_NAMES)))
    _select_squares(window, "d2")
    yield "losing-candy"
    rules = Rules.parse("distance=arrows ghosts=diagonal sharing=no")
    game.controller.start_game(Setup(rules, names=PLAYER_NAMES, head_start=(2, 0)))
    yield "house-rules"
    for _ in range(3):
        await process_pending_events()
        game.controller.start_rematch()
        await process_pending_events()
        game.controller.end_game(game.controller.game, Ending.LEFT_RESIGNS)
    await process_pending_events()
    game.navigator.play_mode.game_dialogs.start_rematch()
    yield "fairer"
    game.navigator.play_mode.game_dialogs.show_new_game()
    yield "new-game-in-a-match"
    window.show_home()
    yield "home-rematch"
    game.show_game(create_game_from_moves(SAMPLE_MOVES[:5], levels=(1, 3)))
    game.controller.computer.toggle_pause()
    yield "paused"


async def _walk_finished_games(context, window):
    game = window.closest_ghost
    won_game = create_game_from_moves(SAMPLE_MOVES, names=PLAYER_NAMES, score=(2, 1))
    game.show_game(won_game)
    yield "won"
    window.page.moves_button.click()
    yield "move-list"
    window.page.moves_button.click()
    window.page.watch_action.trigger()
    await process_pending_events()
    find_top_dialog(window).step_turn(len(won_game.moves))
    yield "watch"
    window.tasks.start(dialogs.run_dialog(ShareProgressDialog(window)))
    yield "share-progress"
    game.show_recent_games()
    yield "recent"
    game.controller.show_history_position(4)
    game.controller.resume_from_displayed_position()
    yield "played-on"
    game.show_recent_games()
    await process_pending_events()
    find_top_dialog(window).remove_button.click()
    find_top_dialog(window).removed_games_button.click()
    yield "deleted-games"


async def _walk_profiles(context, window):
    family, game = context.family, window.closest_ghost
    await process_pending_events()
    family.clear_progress(EVERYONE)
    await process_pending_events()
    window.show_progress()
    yield "progress-empty"
    medals = {"a": "star", "b": "candy", "c": "star"}
    seed_progress(family, EVERYONE, Progress(tutorial=True, ladder_wins=(2, 1, 0, 0), medals=medals))
    maya, joe = family.add_people(", ".join(PLAYER_NAMES))
    family.update_person(maya._replace(young=True))
    yield "progress-everyone"
    window.page.transfer_button.click()
    yield "give-progress"
    window.show_home()
    yield "home-with-faces"
    window.show_progress()
    family.move_shared_progress(maya.id)
    seed_progress(family, maya.id, Progress(hunts=(HuntRecord(1, 1, 12),), wins_against={joe.id: 1}))
    family.set_active_person(maya.id)
    yield "progress"
    window.page.reset_button.click()
    yield "begin-again"
    family.remove_person(joe.id)
    window.page.avatar_row.edit_button.click()
    yield "people"
    family.restore_last_removed_person()
    window.tasks.start(dialogs.run_dialog(SoloPersonDialog(window, context)))
    yield "who-is-playing"
    game.controller.start_game(Setup(names=PLAYER_NAMES, people=(maya.id, joe.id), first_to=3, score=(2, 1)))
    window.show_home()
    yield "home-continue"
    game.show_new_game()
    yield "new-game-with-faces"
    _select_squares(window, "c2")
    yield "match-point"
    game.controller.end_game(game.controller.game, Ending.RIGHT_RESIGNS)
    yield "champion"
    game.show_recent_games()
    yield "recent-with-faces"
    for person in (maya, joe):
        family.remove_person(person.id)
