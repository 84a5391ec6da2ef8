"""Translated UI strings for players, moves, prompts and results."""

from collections.abc import Callable
from typing import NamedTuple

from ...games.closest_ghost import Move, Position, Rules
from ...games.closest_ghost.board import SQUARE_NAMES, Side
from ...games.closest_ghost.game import Ending, Game, Setup
from ...games.closest_ghost.turn import PartialTurn
from ...games.names import is_blank, make_case_insensitive_key, sanitize_name
from ..shared.text import translate

PlayerNames = tuple[str, str]
_MAX_DISPLAY_NAME_LENGTH = 30


class HintProgress(NamedTuple):
    """Number of hint steps revealed, out of the total."""

    revealed: int
    total: int


class Prompt(NamedTuple):
    headline: str
    detail: str = ""


class PromptAction(NamedTuple):
    """Text and callback of a button in the prompt bar."""

    text: str
    callback: Callable[[], object]
    hint_progress: HintProgress | None = None  # set only for a Hint button


def get_side_name(side: Side) -> str:
    #: The two pieces, and the names of players who give none. Keep them short.
    return translate("Players", "Cat", "a player's name") if side else translate("Players", "Witch", "a player's name")


def get_level_names() -> list[str]:
    return [
        #: The four computer players, weakest first, are kinds of ghost. Choose short names that need not change in a
        #: sentence.
        translate("Players", "Wisp", "computer level 1"),
        translate("Players", "Spook", "computer level 2"),
        translate("Players", "Phantom", "computer level 3"),
        translate("Players", "Banshee", "computer level 4"),
    ]


def get_full_names(setup: Setup) -> PlayerNames:
    def get_full_name(side: Side) -> str:
        name, level = sanitize_name(setup.names[side]), setup.levels[side]
        return name if not is_blank(name) else get_level_names()[level - 1] if level else get_side_name(side)

    return get_full_name(Side.LEFT), get_full_name(Side.RIGHT)


def get_display_names(setup: Setup) -> PlayerNames:
    """Return both players' names, elided to `_MAX_DISPLAY_NAME_LENGTH` characters."""
    left, right = get_full_names(setup)
    return distinguish_names((elide_name(left), elide_name(right)), setup)


def distinguish_names(names: PlayerNames, setup: Setup) -> PlayerNames:
    """Append each player's piece if two people have the same name."""
    if setup.has_computer or make_case_insensitive_key(names[0]) != make_case_insensitive_key(names[1]):
        return names
    #: Tells apart two players with the same name: "Sam (Witch)".
    template = translate("Players", "{name} ({piece})")
    left, right = (template.format(name=names[side], piece=get_side_name(side)) for side in Side)
    return left, right


def elide_name(name: str, max_length: int = _MAX_DISPLAY_NAME_LENGTH) -> str:
    return name if len(name) <= max_length else name[: max_length - 1] + "…"


def format_match_length(wins: int) -> str:
    if not wins:
        #: A match that never ends: the wins are only counted.
        return translate("NewGame", "Endless match")
    #: The match ends when a player has won so many games: 2, 3 or 5.
    return translate("NewGame", "First to {wins}").format(wins=wins)


def describe_move(move: Move, name: str) -> str:
    if move.placed is not None:
        template = translate("Moves", "{name} places a ghost on {square}.")
        return template.format(name=name, square=SQUARE_NAMES[move.placed])
    assert move.walk
    start, end = (SQUARE_NAMES[square] for square in move.walk)
    if start == end:
        walk = translate("Moves", "{name} is trapped on {square}.").format(name=name, square=start)
    else:
        walk = translate("Moves", "{name} walks from {start} to {end}.").format(name=name, start=start, end=end)
    if not move.ghost:
        return walk + " " + translate("Moves", "No ghost moves.")
    start, end = (SQUARE_NAMES[square] for square in move.ghost)
    return walk + " " + translate("Moves", "The ghost goes from {start} to {end}.").format(start=start, end=end)


def get_turn_prompt(turn: PartialTurn, names: PlayerNames) -> Prompt:
    """Return the prompt that names the player to move and the next input of `turn`."""
    position = turn.position
    if position.is_placement_phase:
        headline = translate("Prompt", "{name}, place the third ghost")
        detail = translate("Prompt", "Choose a glowing square. Then {rival} starts.")
    elif turn.landing is None:
        headline = translate("Prompt", "{name}, walk to a glowing square")
        detail = _describe_goal(position)
    elif turn.must_pass:
        #: Nothing may agree with the player's gender: if need be, say "you cannot walk".
        headline = translate("Prompt", "{name}, you are trapped")
        detail = translate("Prompt", "The closest ghost is trapped too. You must pass.")
    elif turn.target is not None:
        headline = translate("Prompt", "{name}, which ghost goes there?")
        #: The ghosts are equally close. It is not a drawn game.
        detail = translate("Prompt", "A tie! Choose a glowing ghost.")
    else:
        if turn.is_trapped:
            headline = translate("Prompt", "{name}, you are trapped: just move a ghost")
        else:
            headline = translate("Prompt", "{name}, move the closest ghost")
        closest = position.get_closest_ghosts(turn.landing)
        distance = position.rules.geometry.distances[turn.landing][closest[0]]
        if len(closest) == 1:
            #: "It" is the closest ghost.
            detail = translate("Prompt", "It is %n step(s) away. Send it to a glowing square.", None, distance)
        else:
            #: Two or three ghosts are equally close. It is not a drawn game.
            detail = translate("Prompt", "A tie at %n step(s). Send one to a glowing square.", None, distance)
    name, rival = names[position.mover], names[position.mover.opponent]
    return Prompt(headline.format(name=name), detail.format(rival=rival))


def _describe_goal(position: Position) -> str:
    mover_has_one_left, rival_has_one_left = (
        position.count_remaining_candies(side) == 1 for side in (position.mover, position.mover.opponent)
    )
    if mover_has_one_left and rival_has_one_left:
        return translate("Prompt", "You both need one more candy!")
    if mover_has_one_left:
        return translate("Prompt", "You need one more candy!")
    if rival_has_one_left:
        return translate("Prompt", "Careful: {rival} needs one more candy.")
    return translate("Prompt", "Clear your tile of candy to win.")


def list_house_rules(rules: Rules) -> list[tuple[str, bool]]:
    """Return the label of each house rule and whether `rules` enables it."""
    return [
        #: A house rule: the distance to a ghost is measured along the arrows. Keep all three short.
        (translate("NewGame", "Count steps along arrows"), rules.distance_by_arrows),
        #: A house rule: ghosts may also move diagonally.
        (translate("NewGame", "Diagonal ghosts"), rules.diagonal_ghosts),
        (translate("NewGame", "No sharing a square"), rules.no_sharing),
    ]


def describe_head_start(candies: tuple[int, int], names: PlayerNames) -> str:
    if not any(candies):
        return translate("NewGame", "No head start")
    #: A head start. "Candy(s)" is one or more pieces of candy.
    text = translate("NewGame", "{name} has %n candy(s) fewer to eat", None, max(candies))
    return text.format(name=names[bool(candies[Side.RIGHT])])


def describe_setup_options(setup: Setup) -> list[str]:
    """Return a description of the head start and of each enabled house rule. Tile rotations are omitted."""
    descriptions = [describe_head_start(setup.head_start, get_display_names(setup))] if any(setup.head_start) else []
    return descriptions + [text for text, is_enabled in list_house_rules(setup.rules) if is_enabled]


def get_result_prompt(game: Game, names: PlayerNames, counts_for_match: bool = False) -> Prompt:
    """Return the prompt for a finished game. A match champion is named only if `counts_for_match`."""
    if game.winner is None:
        return Prompt(translate("Prompt", "It is a draw"), translate("Prompt", "You agreed to share the candy."))
    if game.champion is not None and counts_for_match:
        #: Nothing may agree with the player's gender: if need be, say "wins the match".
        headline = translate("Prompt", "{name} is the champion!").format(name=names[game.champion])
        return Prompt(headline, translate("Prompt", "That game won the match."))
    headline = translate("Prompt", "{name} wins!").format(name=names[game.winner])
    if game.ending in (Ending.LEFT_RESIGNS, Ending.RIGHT_RESIGNS):
        return Prompt(headline, translate("Prompt", "{name} gives up.").format(name=names[game.winner.opponent]))
    #: Follows "{name} wins!". The winner's tile has no candy left.
    return Prompt(headline, translate("Prompt", "Their tile is clear."))


def get_moves_label() -> str:
    #: A noun: the list of the moves played.
    return translate("Moves", "Moves")


def get_watch_label() -> str:
    #: A button, and a verb: play back a stored game.
    return translate("Replay", "Watch")


def get_share_label() -> str:
    #: A button, and a verb: save a game as an animated picture to send to somebody.
    return translate("Replay", "Share")


def get_rematch_label(game: Game) -> str:
    """Return the label of the button that starts the next game."""
    #: A button: the next game of the match. Keep it short.
    return translate("Game", "Rematch") if game.champion is None else translate("Common", "Play again")
