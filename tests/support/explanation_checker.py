"""Verifies an explanation from its English sentences and marks, on the independent `ReferenceBoard`.

It imports nothing from the coach, and sees only what a player sees: the two last frames.
"""

from itertools import pairwise
from types import SimpleNamespace

from ghosthouse.games.closest_ghost.board import SQUARE_NAMES
from tests.support.reference_board import ReferenceBoard, get_exits, get_opponent, get_tile_owner

MAX_REPLAY_TURNS = 8


def has_eaten(player, frame, marks):
    """Return whether `player` stands where the marked candy was at the start."""
    return (
        marks.candy in frame.start.all_candy - frame.board.all_candy and frame.board.get_square(player) == marks.candy
    )


def has_eaten_own_candy(player, frame, marks):
    return has_eaten(player, frame, marks) and get_tile_owner(marks.candy) == player


def has_won(player, frame, marks):
    return not frame.board.get_candy(player)


def is_covered(player, frame, marks):
    return marks.candy in frame.board.get_covered_candy(player)


def is_uncovered(player, frame, marks):
    return marks.candy in frame.board.get_candy(player) - frame.board.ghosts


def is_blocked(player, frame, marks):
    board = frame.board
    return bool(marks.blocked) and marks.blocked <= board.ghosts & get_exits(board.get_square(player))


def has_passed(player, frame, marks):
    return frame.board.get_square(player) in marks.unblocked


# What each sentence states, as a predicate of the mover, a last frame and the marks on the sentence's own frame.
PREDICATES_BY_SENTENCE = {
    "You ate the other player’s last candy, so they won.": lambda mover, *view: (
        has_eaten(mover, *view) and has_won(get_opponent(mover), *view)
    ),
    "You ate the other player’s candy. That helps them!": lambda mover, frame, marks: (
        has_eaten(mover, frame, marks) and get_tile_owner(marks.candy) != mover
    ),
    "The other player eats their last candy, and wins.": lambda mover, *view: (
        has_eaten_own_candy(get_opponent(mover), *view) and has_won(get_opponent(mover), *view)
    ),
    "The other player gets this candy.": lambda mover, *view: has_eaten_own_candy(get_opponent(mover), *view),
    "The other player gets through here.": lambda mover, *view: has_passed(get_opponent(mover), *view),
    "The other player’s candy has no ghost on it.": lambda mover, *view: is_uncovered(get_opponent(mover), *view),
    "A ghost sits on your candy.": is_covered,
    "Now a ghost is in your way.": is_blocked,
    "The ghosts trap you.": lambda mover, frame, _: frame.board.is_trapped(mover),
    "You left this candy behind.": lambda mover, frame, marks: marks.candy in frame.board.get_candy(mover),
    "You could have eaten your last candy, and won.": lambda *view: has_eaten_own_candy(*view) and has_won(*view),
    "You could have eaten this candy.": has_eaten_own_candy,
    "You could have kept a way out.": lambda mover, frame, _: not frame.board.is_trapped(mover),
    "You could have got through here.": has_passed,
    "You could have kept ghosts off this candy.": is_uncovered,
    "A ghost could have sat on this candy.": lambda mover, *view: is_covered(get_opponent(mover), *view),
    "A ghost could have blocked the way.": lambda mover, *view: is_blocked(get_opponent(mover), *view),
    "You could have left this candy there.": lambda mover, frame, marks: (
        marks.candy in frame.board.get_candy(get_opponent(mover))
    ),
}


def get_square_names(squares):
    return [SQUARE_NAMES[square] for square in squares]


def check_annotation(annotation, boards):
    """Verify `annotation`, which is drawn on the last of `boards`."""
    board = boards[-1]
    assert set(get_square_names(annotation.blocked)) <= board.ghosts
    assert not set(get_square_names(annotation.unblocked)) & board.ghosts
    assert set(get_square_names(annotation.candy)) <= boards[0].all_candy
    for origin, target in map(get_square_names, annotation.blocked_walks):
        assert origin == board.get_square(board.walker)
        assert target in get_exits(origin) & board.ghosts
    if route := annotation.route:
        squares, player = get_square_names(route.squares), route.side.letter
        walks = [(before.get_square(player), after.get_square(player)) for before, after in pairwise(boards)]
        walks = [walk for walk in walks if walk[0] != walk[1]]
        assert list(pairwise(squares)) == walks[1 - len(squares) :], "the replay does not follow the route"
        assert not set(squares) & board.ghosts, "the route crosses a ghost"


def check_replay(replay):
    """Verify the moves and the marks of every frame of `replay`. Return its last frame and that frame's marks."""
    boards = [ReferenceBoard.from_position(position) for position in replay.positions]
    assert 1 <= len(replay.moves) <= MAX_REPLAY_TURNS
    for before, after in pairwise(boards):
        assert len(before.ghosts) == 2 or after in before.iter_successors()
    for step in range(len(boards)):
        check_annotation(replay.get_annotation(step), boards[: step + 1])
    annotation = replay.annotation
    assert len(annotation.candy) <= 1
    marks = SimpleNamespace(
        candy=next(iter(get_square_names(annotation.candy)), None),
        blocked=set(get_square_names(annotation.blocked)),
        unblocked=set(get_square_names(annotation.unblocked)),
    )
    return SimpleNamespace(start=boards[0], board=boards[-1]), marks


def check_explanation(explanation, position, move, sound_moves):
    """Verify the `explanation` of the mistake `move`. Return its two sentences, or None if it has no reason.

    Each sentence must be true of the last frame of its own replay, and false of the last frame of the other.
    """
    played, better, mover = explanation.played, explanation.better, position.mover.letter
    context = f"{position} {move}: {explanation}"
    assert played.start_position == better.start_position == position, context
    assert played.moves[0] == move, context
    assert better.moves[0] in sound_moves, context
    (played_frame, played_marks), (better_frame, better_marks) = check_replay(played), check_replay(better)
    if explanation.reason is None:
        assert not any([*played.annotation, *better.annotation]), context
        return None
    sentences = tuple(str(message.value) for message in explanation.reason)
    views = (played_frame, better_frame, played_marks), (better_frame, played_frame, better_marks)
    for sentence, (frame, other_frame, marks) in zip(sentences, views, strict=True):
        assert PREDICATES_BY_SENTENCE[sentence](mover, frame, marks), context
        assert not PREDICATES_BY_SENTENCE[sentence](mover, other_frame, marks), context
    assert played_marks.candy == better_marks.candy, context
    return sentences
