"""The `ghosthouse check FILE` command. Prints English only, and imports no Qt."""

import sys
from pathlib import Path

from ..games.boo_who.house.parser import describe_house, parse_house
from ..games.closest_ghost.game import Game
from ..games.closest_ghost.record import parse_record
from ..games.messages import InputError
from ..storage.text_files import is_house_file, read_text


def check_file(path: Path) -> int:
    try:
        text = read_text(path, lambda message: print(message, file=sys.stderr))
        print(describe_house(parse_house(text)) if is_house_file(path, text) else _describe_game(parse_record(text)))
    except InputError as error:
        print(f"{path}: {error}", file=sys.stderr)
        return 1
    return 0


def _describe_game(game: Game) -> str:
    if game.winner is not None:
        state = f"{game.winner.name.title()} has won" + (" by resignation" if game.ending else "")
    else:
        state = "drawn by agreement" if game.is_over else f"{game.position.mover.name.title()} to play"
    moves = "1 move" if len(game.moves) == 1 else f"{len(game.moves)} moves"
    return f"The Closest Ghost, {game.setup.rules}: {moves}, {state}.\n{game.position}"
