"""Reads the `games/` directory and the match file."""

import contextlib
import re
import zlib
from collections import defaultdict
from collections.abc import Callable, Iterator
from datetime import date, datetime
from pathlib import Path

import msgspec

from ...games.closest_ghost.game import GameIdentity, Setup
from ...games.closest_ghost.match import Match
from ...games.closest_ghost.record import GameSummary, parse_game_summary, parse_record
from ...games.messages import InputError
from .. import versioned
from ..closest_ghost.archive import MIN_IDENTIFYING_MOVE_COUNT, create_rows
from ..closest_ghost.matches import create_match_row
from ..ids import derive_id
from ..merge import Snapshot
from ..tables import GameRow
from ..text_files import read_utf8_text

GAMES_DIRECTORY = "games"
MATCH_FILE = "closest-ghost-match.json"

_REMOVED_SUFFIX = ".deleted"
# A variation names its original by a checksum of the original's file name.
_ORIGIN_IN_FILE_NAME = re.compile(r" (?:line|replay)-of-(\w+) ")
_ORIGIN_IN_RUNNING_GAME = re.compile(r"^# tried from: (\w+)$", re.MULTILINE)


class _SavedMatch(msgspec.Struct):
    setup: str  # a record without moves
    run_start: tuple[versioned.Count, versioned.Count] = msgspec.field(name="run_from")
    last_names: tuple[str, str] = msgspec.field(name="people", default=("", ""))


def read_match(text: str, snapshot: Snapshot) -> None:
    saved = versioned.decode(text, _SavedMatch, 1)
    setup = parse_record(saved.setup).setup
    match = Match(
        setup=setup,
        streak_start_score=saved.run_start,
        last_names=saved.last_names,
        id=derive_id(text),
        carried_score=setup.score,
    )
    # The later of two old files has the higher score, and any match of this release is later still.
    snapshot.matches.append(create_match_row(match, modified_at=min(sum(setup.score), 10**6)))


def read_games(data_directory: Path, snapshot: Snapshot, report_error: Callable[[str, InputError], None]) -> None:
    """Add each game to `snapshot`, with its date. `report_error` gets the name of each file that cannot be read."""
    games: dict[str, tuple[GameRow, GameSummary]] = {}
    ids_by_origin: dict[str, str] = {}
    for path in _list_games(data_directory):
        try:
            text = read_utf8_text(path)
            summary = parse_game_summary(text)
        except InputError as error:
            report_error(f"{GAMES_DIRECTORY}/{path.name}", error)
            continue
        game_id = derive_id(path.name + text) if derive_id(text) in games else derive_id(text)
        ids_by_origin[_calculate_origin(path)] = game_id
        origin = match[1] if (match := _ORIGIN_IN_FILE_NAME.search(path.name)) else ""
        played_at = _get_played_at(path)
        identity = GameIdentity(id=game_id, original_id=origin, started_at=int(played_at))
        row, players = create_rows(text, summary, identity, played_at)
        games[game_id] = row._replace(is_removed=path.name.endswith(_REMOVED_SUFFIX)), summary
        snapshot.players += players
    continuation_ids = dict(_iter_continuations(games))
    for row, _ in games.values():
        original_id = ids_by_origin.get(row.original_id, row.original_id) or continuation_ids.get(row.id, "")
        snapshot.games.append(row._replace(original_id=original_id))


def find_original_id(data_directory: Path, running_text: str) -> str:
    """Return the id of the game of which an old running game is a variation, or an empty string."""
    if not (match := _ORIGIN_IN_RUNNING_GAME.search(running_text)):
        return ""
    for path in _list_games(data_directory):
        if _calculate_origin(path) == match[1]:
            with contextlib.suppress(InputError):
                return derive_id(read_utf8_text(path))
    return derive_id(match[1])


def _iter_continuations(games: dict[str, tuple[GameRow, GameSummary]]) -> Iterator[tuple[str, str]]:
    """Yield the id of each unfinished game that was resumed and stored again, with the id of the later file.

    Both files are one game, so finishing the earlier one must not count a second time.
    """
    groups: defaultdict[tuple[Setup, tuple[str, ...]], list[tuple[GameRow, GameSummary]]] = defaultdict(list)
    for row, summary in games.values():
        if len(summary.move_texts) >= MIN_IDENTIFYING_MOVE_COUNT and not row.original_id:
            groups[summary.setup, summary.move_texts[:MIN_IDENTIFYING_MOVE_COUNT]].append((row, summary))
    for group in groups.values():
        group.sort(key=lambda game: (len(game[1].move_texts), game[1].is_over, game[0].played_at))
        for index, (row, summary) in enumerate(group):
            later_ids = (later.id for later, other in group[index + 1 :] if summary.is_prefix_of(other))
            if not summary.is_over and (later_id := next(later_ids, None)):
                yield row.id, later_id


def _list_games(data_directory: Path) -> list[Path]:
    paths = (data_directory / GAMES_DIRECTORY).glob("*.ghost*")
    return sorted(path for path in paths if path.name.removesuffix(_REMOVED_SUFFIX).endswith(".ghost"))


def _calculate_origin(path: Path) -> str:
    name = f"{GAMES_DIRECTORY}/{path.name.removesuffix(_REMOVED_SUFFIX)}"
    return f"{zlib.crc32(name.encode(errors='replace')):08x}{len(name):x}"


def _get_played_at(path: Path) -> float:
    """Return the modification time, unless a copy has moved it past the date in the file's name."""
    modified_at = max(path.stat().st_mtime, 86400)
    with contextlib.suppress(ValueError, OverflowError, OSError):
        name_date = date.fromisoformat(path.name[:10])
        if date(1970, 1, 2) < name_date < date.fromtimestamp(modified_at):
            return datetime(name_date.year, name_date.month, name_date.day, 12).timestamp()
    return modified_at
