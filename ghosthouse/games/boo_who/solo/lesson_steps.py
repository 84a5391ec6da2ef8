"""The current step of the guided hunt and its suggested question, derived from the public view only."""

from enum import IntEnum, auto

from ..questions import AnswerFollowUp, Entry, Question
from ..view import CardKind, Mark, PublicView
from .levels import LEVELS

# Character and room indices in Hollow Manor.
_ART, _CORA, ELMER, _GWEN = range(4)
_UPSTAIRS, _DOWNSTAIRS = (0, 1, 2, 3), (4, 5, 6, 7)
SCRIPT = (
    Entry(Question(_GWEN, CardKind.ROOM, _UPSTAIRS, "Upstairs"), yes=True),
    Entry(Question(ELMER, CardKind.ROOM, _UPSTAIRS, "Upstairs"), yes=False),
    Entry(Question(_ART, CardKind.CHARACTER, (_CORA,)), yes=False),
    Entry(Question(ELMER, CardKind.CHARACTER, (ELMER,)), yes=False, after=AnswerFollowUp.COIN),
)
_CAT_QUESTION = Question(_CORA, CardKind.ROOM, (1, 2, 5, 7), "cat")
_WING_QUESTION = Question(_CORA, CardKind.ROOM, (0, 1, 4, 5), "West wing")


class LessonStep(IntEnum):
    """Steps of the lesson. The first four values are indices into `SCRIPT`."""

    ASK = 0
    ASK_ANOTHER = auto()
    FIND_A_FRIEND = auto()
    CORNER_THE_LIAR = auto()
    BELIEVE_THE_COIN = auto()
    BELIEVE_A_GHOST = auto()
    FIND_THE_ROOM = auto()
    FIND_THE_YEAR = auto()
    DECLARE = auto()


def get_question_limit(view: PublicView) -> int:
    return LEVELS[0].get_question_limit(len(view.house.rooms))


def get_scripted_question(view: PublicView) -> Question | None:
    """Return the next question of `SCRIPT`, or None if the script is finished."""
    asked_count = len(view.notes.entries)
    return SCRIPT[asked_count].question if asked_count < len(SCRIPT) else None


def get_lesson_step(view: PublicView) -> LessonStep:
    entries = view.notes.entries
    if get_scripted_question(view):
        return LessonStep(len(entries))
    if entries[len(SCRIPT) - 1].after is not AnswerFollowUp.COIN:  # the coin has not been played yet
        return LessonStep.CORNER_THE_LIAR
    if len(entries) >= get_question_limit(view):
        return LessonStep.DECLARE
    characters, rooms, years = (_get_uncrossed_cards(view, kind) for kind in CardKind)
    if characters - {ELMER}:
        return LessonStep.BELIEVE_THE_COIN
    if rooms.intersection(_DOWNSTAIRS):
        return LessonStep.BELIEVE_A_GHOST
    if len(rooms) > 1:
        return LessonStep.FIND_THE_ROOM
    return LessonStep.FIND_THE_YEAR if len(years) > 1 else LessonStep.DECLARE


def find_entry_to_believe(view: PublicView) -> int | None:
    """Return the index of the entry that the hunter should believe next, or None."""
    step, entries = get_lesson_step(view), view.notes.entries
    if step is LessonStep.BELIEVE_THE_COIN:
        return len(SCRIPT) - 1
    if step is LessonStep.BELIEVE_A_GHOST:
        return 0
    if step not in (LessonStep.FIND_THE_ROOM, LessonStep.FIND_THE_YEAR):
        return None
    indices_newest_first = reversed(range(len(SCRIPT), len(entries)))
    return next((index for index in indices_newest_first if _should_believe(view, entries[index])), None)


def _should_believe(view: PublicView, entry: Entry) -> bool:
    kind = entry.question.kind
    newly_excluded = _get_uncrossed_cards(view, kind).intersection(
        entry.get_excluded_cards(len(view.notes.marks[kind]))
    )
    return bool(newly_excluded) and not entry.crossed and entry.question.asked != ELMER


def get_suggested_question(view: PublicView) -> Question | None:
    """Return the question to highlight, or None. After the script it is only a suggestion."""
    step = get_lesson_step(view)
    if find_entry_to_believe(view) is not None:
        return None
    if step is LessonStep.FIND_THE_ROOM:
        remaining_rooms = _get_uncrossed_cards(view, CardKind.ROOM)
        splits_rooms = 0 < len(remaining_rooms.intersection(_CAT_QUESTION.cards)) < len(remaining_rooms)
        return _CAT_QUESTION if splits_rooms else _WING_QUESTION
    if step is LessonStep.FIND_THE_YEAR:
        return Question(_CORA, CardKind.YEAR, (min(_get_uncrossed_cards(view, CardKind.YEAR)),))
    return get_scripted_question(view)


def _get_uncrossed_cards(view: PublicView, kind: CardKind) -> set[int]:
    return {card for card, mark in enumerate(view.notes.marks[kind]) if mark is not Mark.CROSSED}
