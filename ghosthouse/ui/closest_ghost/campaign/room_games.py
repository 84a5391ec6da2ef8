"""Starts the game against a room's resident."""

from PySide6.QtWidgets import QWidget

from ....games.closest_ghost.campaign.rooms import Room, create_room_setup, get_game_room
from ....games.closest_ghost.game import Game
from ...shared.app_context import AppContext
from ..commands import Command, CommandSender, OpenGame, StartGame
from ..strings import get_display_names


def find_unfinished_games(context: AppContext, person_id: str) -> dict[Room, Game]:
    """Return the person's game in progress for each room that has one, newest first."""
    saves = context.saved_data.games
    rows = saves.archive.query_unfinished_room_rows(person_id)
    archived_games = (saves.archive.load_game(row.id) for row in rows if row.id != saves.game.identity.id)
    games_by_room: dict[Room, Game] = {}
    for game in (saves.game, *archived_games):
        if game is None or game.is_over or game.identity.original_id or not (room := get_game_room(game)):
            continue
        if game.setup.people[game.setup.human_sides[0]] == person_id:
            games_by_room.setdefault(room, game)
    return games_by_room


async def start_room_game(
    context: AppContext, window: QWidget, send_command: CommandSender, room: Room, person_id: str
) -> None:
    """Continue the person's game in `room`, or start one. After repeated losses, first offer a head start."""

    def create_command(head_start: int) -> StartGame:
        return StartGame(create_room_setup(room, person_id, person.name if person else "", head_start), room.id)

    person, entry = (
        context.family.get_person(person_id),
        context.saved_data.campaign.get_campaign(person_id).get_room(room.id),
    )
    command: Command | None
    if game := find_unfinished_games(context, person_id).get(room):
        command = OpenGame(game)
    elif entry.head_start_offer:
        from .panels import HeadStartPanel

        panel = HeadStartPanel(window, entry, get_display_names(create_command(0).setup), create_command)
        context.narrator.read_aloud(panel.offer, always=context.family.is_young(person_id))
        command = await panel.ask_command()
    else:
        command = create_command(0)
    if command:
        send_command(command)
