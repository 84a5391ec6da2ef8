"""Parser and serializer for game records (`.ghost` files)."""

import re
from collections.abc import Iterator, Mapping
from dataclasses import replace
from functools import cache
from typing import NamedTuple, TypeVar

from ..messages import InputError, NewerVersionError, TranslatableMessage, format_excerpt, with_line_number
from ..person_ids import ID_PATTERN
from ..rich_text import reject_rich_text
from .board import SQUARE_BY_NAME, Side
from .errors import IllegalMoveError, NotationError
from .game import LEVELS, MATCH_LENGTHS, MAX_MOVES, Ending, Game, GameIdentity, Setup
from .move import Move
from .position import Position
from .record_tokenizer import COMMENT_REGEX, HEADER_KEYS, HeaderLine, format_name, scan_lines, scan_moves
from .rules import Rules

MoveTokens = list[tuple[int, str]]  # (line number, move text) pairs
T = TypeVar("T")
FORMAT_VERSION = 2  # written only for a custom start position, so older releases can open other records

_FORMAT_HEADER_REGEX = re.compile(r"^[ \t>]*format[ \t]*:[ \t]*(\d{1,9})", re.IGNORECASE | re.MULTILINE)
_METADATA_COMMENT_REGEX = re.compile(
    rf"^[ \t>]*# (left-id|right-id|first-to|game-id|variation-of|match-id|started|counts|room): "
    rf"({ID_PATTERN})[ \t\r]*$",
    re.MULTILINE,
)
_SIDES = {"left": Side.LEFT, "right": Side.RIGHT, "l": Side.LEFT, "r": Side.RIGHT}
_LEVELS = {str(level): level for level in LEVELS}


class _Header(NamedTuple):
    line_number: int
    value: str


class GameSummary(NamedTuple):
    """The fields of a game that archive search and statistics need."""

    setup: Setup
    is_over: bool
    winner: Side | None
    start_position: Position
    move_texts: tuple[str, ...]  # including the undone moves

    def is_prefix_of(self, other: "GameSummary") -> bool:
        """Return whether `other` has the same start and begins with this game's moves."""
        has_same_moves = self.move_texts == other.move_texts[: len(self.move_texts)]
        return self.start_position == other.start_position and has_same_moves


_format_move = cache(str)  # the record is rewritten on every turn, and distinct moves are few


def format_record(game: Game) -> str:
    moves = list(map(_format_move, game.moves))
    lines = (" ".join(moves[start : start + 8]) for start in range(0, len(moves), 8))
    return "\n".join([*_format_headers(game), "", *lines]).rstrip() + "\n"


def format_position(position: Position) -> str:
    """Return the shortest record that starts at `position`."""
    return str(position) if position.rules == Rules() else f"{position.rules}\n{position}"


def parse_record(text: str, skip_prose: bool = True) -> Game:
    """Parse a record, replaying and validating every move. Raise `InputError` with the line number if it is invalid.

    If `skip_prose`, ignore prose before and after the record. Pass False for save files, where it means corruption.
    """
    headers, move_tokens, undone = _split_record(text, skip_prose)
    game = _parse_initial_game(headers, text)
    positions, moves = _replay_moves(game.position, move_tokens, 0)
    undone_moves = tuple(_replay_moves(positions[-1], undone, len(moves))[1])
    game = replace(
        game, positions=tuple(positions), moves=tuple(moves), undone=undone_moves, identity=_read_identity(text)
    )
    return _apply_ending(game, headers)


def parse_game_summary(text: str) -> GameSummary:
    """Return a record's setup and result. Faster than `parse_record`: it tracks only candy and validates no move."""
    headers, move_tokens, undone = _split_record(text, skip_prose=False)
    game = _parse_initial_game(headers, text)
    start_position, candy = game.position, game.position.candy
    for landing in {move[2:4] for _, move in move_tokens} & SQUARE_BY_NAME.keys():
        candy &= ~(1 << SQUARE_BY_NAME[landing])
    game = _apply_ending(Game(game.setup, (replace(game.position, candy=candy),)), headers)
    return GameSummary(
        game.setup, game.is_over, game.winner, start_position, tuple(move for _, move in move_tokens + undone)
    )


def _split_record(text: str, skip_prose: bool) -> tuple[dict[str, _Header], MoveTokens, MoveTokens]:
    """Return the headers, move tokens and undone move tokens. Enforces `MAX_MOVES` before the slow replay."""
    reject_rich_text(text)
    _check_version(text)
    header_lines, move_tokens = list[HeaderLine](), MoveTokens()
    for item in scan_lines(text, skip_prose):
        if isinstance(item, HeaderLine):
            header_lines.append(item)
        elif len(move_tokens) < MAX_MOVES:
            move_tokens.append(item)
        else:
            raise _create_move_limit_error(item[0])
    headers = _parse_headers(header_lines)
    if not move_tokens and not headers:
        raise NotationError(TranslatableMessage("Record", "It holds no moves."))
    undone = list(scan_moves(*headers["undone"])) if "undone" in headers else []
    if len(move_tokens) + len(undone) > MAX_MOVES:
        raise _create_move_limit_error(headers["undone"].line_number)
    return headers, move_tokens, undone


def _create_move_limit_error(line_number: int) -> NotationError:
    message = TranslatableMessage("Record", "The game is longer than {limit} moves.").with_arguments(limit=MAX_MOVES)
    return NotationError(with_line_number(line_number, message))


def _apply_ending(game: Game, headers: dict[str, _Header]) -> Game:
    if "ending" not in headers:
        return game
    ending = _parse_ending(headers["ending"])
    try:
        return game.end(ending)
    except IllegalMoveError as error:
        raise IllegalMoveError(with_line_number(headers["ending"].line_number, error.message)) from None


def _replay_moves(
    start: Position, move_tokens: MoveTokens, previous_move_count: int
) -> tuple[list[Position], list[Move]]:
    positions, moves = [start], list[Move]()
    for move_number, (line, text) in enumerate(move_tokens, previous_move_count + 1):
        try:
            moves.append(Move.parse(text))
            positions.append(positions[-1].play(moves[-1]))
        except InputError as error:
            message = TranslatableMessage("Record", "Line {line}, move {number} ({move}): {cause}")
            raise type(error)(
                message.with_arguments(line=line, number=move_number, move=format_excerpt(text), cause=error.message)
            ) from None
    return positions, moves


def _check_version(text: str) -> None:
    """Raise `NewerVersionError` for a newer format. Runs first, so that one is not reported as a syntax error."""
    if (regex_match := _FORMAT_HEADER_REGEX.search(text)) and int(regex_match[1]) > FORMAT_VERSION:
        raise NewerVersionError(int(regex_match[1]), FORMAT_VERSION)


def _format_headers(game: Game) -> Iterator[str]:
    setup = game.setup
    yield f"format: {1 if game.has_default_start else FORMAT_VERSION}"
    yield f"rules: {setup.rules}"
    yield f"first: {game.positions[0].walker.name.lower()}"
    if not game.has_default_start:
        yield f"start: {game.positions[0]}"
    for side in Side:
        if name := setup.names[side]:
            yield f"{side.name.lower()}: {format_name(name)}"
        if level := setup.levels[side]:
            yield f"{side.name.lower()}-computer: {level}"
    if any(setup.score):
        yield f"score: {setup.score[0]}-{setup.score[1]}"
    # Written as comments, so that older releases can still open the record.
    yield from (f"# {side.name.lower()}-id: {setup.people[side]}" for side in Side if setup.people[side])
    if setup.first_to:
        yield f"# first-to: {setup.first_to}"
    yield from _format_identity(game.identity)
    if game.ending:
        yield f"ending: {game.ending.value}"
    if game.undone:
        yield "undone: " + " ".join(map(str, game.undone))


def _format_identity(identity: GameIdentity) -> Iterator[str]:
    values = {
        "game-id": identity.id,
        "variation-of": identity.original_id,
        "match-id": identity.match_id,
        "started": identity.started_at,
        "counts": "" if identity.is_counted else "no",
        "room": identity.room_id,
    }
    return (f"# {key}: {value}" for key, value in values.items() if value)


def _read_identity(text: str) -> GameIdentity:
    values = dict(_METADATA_COMMENT_REGEX.findall(text))
    return GameIdentity(
        id=values.get("game-id", ""),
        original_id=values.get("variation-of", ""),
        match_id=values.get("match-id", ""),
        started_at=int(values["started"]) if values.get("started", "").isdecimal() else 0,
        is_counted=values.get("counts") != "no",
        room_id=values.get("room", ""),
    )


def _parse_headers(lines: list[HeaderLine]) -> dict[str, _Header]:
    headers: dict[str, _Header] = {}
    for line_number, key, raw_value in lines:
        if key not in HEADER_KEYS:
            unknown_key_message = TranslatableMessage(
                "Record", "“{key}” is not a header. The headers are: {known}. A comment starts with #."
            )
            raise NotationError(
                with_line_number(
                    line_number,
                    unknown_key_message.with_arguments(key=format_excerpt(key), known=", ".join(HEADER_KEYS)),
                )
            )
        value = raw_value if key in _SIDES else " ".join(COMMENT_REGEX.split(raw_value)[0].lower().split())
        if key in headers and headers[key].value != value:
            duplicate_key_message = TranslatableMessage("Record", "“{key}” was given another value on line {line}.")
            raise NotationError(
                with_line_number(
                    line_number, duplicate_key_message.with_arguments(key=key, line=headers[key].line_number)
                )
            )
        if value:
            headers[key] = _Header(line_number, value)
    return headers


def _parse_initial_game(headers: Mapping[str, _Header], text: str) -> Game:
    """Return the game before its first move. `text` is the complete record."""
    setup = _apply_metadata_comments(_parse_setup(headers), text)
    if "start" not in headers:
        return Game.start(setup)
    line, position = headers["start"]
    try:
        start = Position.parse(position, setup.rules)
    except NotationError as error:
        raise NotationError(with_line_number(line, error.message)) from None
    if "first" in headers and start.walker is not setup.first:
        conflict_message = TranslatableMessage(
            "Record", "The position ends in {letter}, but line {line} puts the other player first."
        )
        raise NotationError(
            with_line_number(
                line, conflict_message.with_arguments(letter=start.walker.letter, line=headers["first"].line_number)
            )
        )
    return Game.start_at(start, setup)


def _apply_metadata_comments(setup: Setup, text: str) -> Setup:
    """Return `setup` with the `# left-id`, `# right-id` and `# first-to` comments of `text` applied. Invalid values are
    ignored.
    """
    metadata = dict(_METADATA_COMMENT_REGEX.findall(text))
    left, right = (metadata.get(f"{side.name.lower()}-id", "") if setup.is_human(side) else "" for side in Side)
    first_to = next((wins for wins in MATCH_LENGTHS if str(wins) == metadata.get("first-to")), 0)
    return replace(setup, people=(left, right), first_to=first_to)


def _parse_setup(headers: Mapping[str, _Header]) -> Setup:
    def parse_choice_header(key: str, choices: Mapping[str, T], default: T) -> T:
        return _parse_choice(headers[key], choices) if key in headers else default

    parse_choice_header("format", {str(version): version for version in range(1, FORMAT_VERSION + 1)}, FORMAT_VERSION)
    left, right = (headers[key].value if key in headers else "" for key in ("left", "right"))
    return Setup(
        rules=_parse_rules(headers["rules"]) if "rules" in headers else Rules(),
        first=parse_choice_header("first", _SIDES, Side.LEFT),
        names=(left, right),
        levels=(parse_choice_header("left-computer", _LEVELS, 0), parse_choice_header("right-computer", _LEVELS, 0)),
        score=_parse_score(headers["score"]) if "score" in headers else (0, 0),
    )


def _parse_ending(header: _Header) -> Ending:
    return _parse_choice(header, {ending.value: ending for ending in Ending})


def _parse_choice(header: _Header, choices: Mapping[str, T]) -> T:
    if header.value not in choices:
        message = TranslatableMessage("Files", "“{value}” does not fit here. Use one of: {known}.")
        raise NotationError(
            with_line_number(
                header.line_number, message.with_arguments(value=format_excerpt(header.value), known=", ".join(choices))
            )
        )
    return choices[header.value]


def _parse_rules(header: _Header) -> Rules:
    try:
        return Rules.parse(header.value)
    except NotationError as error:
        raise NotationError(with_line_number(header.line_number, error.message)) from None


def _parse_score(header: _Header) -> tuple[int, int]:
    if regex_match := re.fullmatch("([0-9]{1,9}) ?[-–:,] ?([0-9]{1,9})", header.value):
        return int(regex_match[1]), int(regex_match[2])
    message = TranslatableMessage("Record", "“{value}” is not a score such as 2-1.").with_arguments(
        value=format_excerpt(header.value)
    )
    raise NotationError(with_line_number(header.line_number, message))
