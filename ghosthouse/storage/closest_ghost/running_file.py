"""The format of `closest-ghost.ghost`, which holds the running game."""

import re

from ...games.closest_ghost.game import Game
from ...games.closest_ghost.record import format_record, parse_record
from ...games.messages import InputError, TranslatableMessage

RUNNING_FILE = "closest-ghost.ghost"

_LINE_COUNT = re.compile(r"format: \d\n# lines: (\d{1,9})\n")
# A file without a line count that ends before the last mandatory header, or within a header.
_TRUNCATED_HEADERS = re.compile(r"format: \d(?:\n(?:#.*|rules:.*\n?)?|\nrules: .*\nfirst:.*(?:\n[a-z-]+:.*)*)?")


def format_running_game(game: Game) -> str:
    """Return the record with a line count, without which a file truncated after a header looks like a new game."""
    version, *lines = format_record(game).splitlines(keepends=True)
    return "".join([version, f"# lines: {len(lines) + 2}\n", *lines])


def parse_running_game(text: str) -> Game:
    """Parse the running game's file content. Raise `InputError` if `text` is invalid or truncated."""
    game, line_count = parse_record(text, skip_prose=False), _LINE_COUNT.match(text)
    if _TRUNCATED_HEADERS.fullmatch(text) or (line_count and text.count("\n") < int(line_count[1])):
        #: "It" is a file, in all of these.
        raise InputError(TranslatableMessage("Files", "Its end is missing."))
    return game


def has_line_count(text: str) -> bool:
    return bool(_LINE_COUNT.match(text))
