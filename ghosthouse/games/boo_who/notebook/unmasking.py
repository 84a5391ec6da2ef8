"""Comparison of the notebook with the solution, after the verdict."""

from collections.abc import Sequence
from enum import Enum, auto
from typing import NamedTuple

from ..questions import AnswerFollowUp, Entries, Entry
from ..view import CardKind, Player


class AnswerMark(Enum):
    TRUE = auto()
    FALSE = auto()
    VOID = auto()  # scratched
    UNKNOWN = auto()  # the question has no cards


class Unmasking(NamedTuple):
    entries: Entries
    choice: tuple[int, ...]  # the correct declaration
    cast: tuple[Player | None, ...]  # the player of each character
    spirit_story: tuple[int, ...] = ()  # the computer spirit's false solution

    @property
    def by_computer(self) -> bool:
        """Whether the ghosts were computer-controlled, in which case the source of each answer is known."""
        return bool(self.spirit_story)

    @property
    def evil_character(self) -> int:
        return self.choice[CardKind.CHARACTER]

    def is_good(self, character: int) -> bool:
        return character != self.evil_character and self.cast[character] is not None

    def is_false_answer(self, entry: Entry) -> bool:
        return bool(entry.question.cards) and entry.yes != entry.question.is_true_for(self.choice)

    def classify_answer(self, entry: Entry) -> AnswerMark:
        if entry.after is AnswerFollowUp.SCRATCH:
            return AnswerMark.VOID
        if not entry.question.cards:
            return AnswerMark.UNKNOWN
        return AnswerMark.FALSE if self.is_false_answer(entry) else AnswerMark.TRUE

    def get_false_answers(self) -> Entries:
        return tuple(entry for entry in self.entries if self.classify_answer(entry) is AnswerMark.FALSE)

    def find_misleading_entry(self, declared: Sequence[int | None]) -> Entry | None:
        """Return the false answer that explains a wrong card in `declared`, or None.

        An entry that crossed off the true card takes precedence over one that is only consistent with `declared`.
        """
        lies = [
            entry
            for entry in self.get_false_answers()
            if entry.after is AnswerFollowUp.NOTHING
            and declared[entry.question.kind] not in (None, self.choice[entry.question.kind])
        ]
        believed = [entry for entry in lies if self.choice[entry.question.kind] in entry.crossed]
        followed = [entry for entry in lies if (declared[entry.question.kind] in entry.question.cards) == entry.yes]
        return next(iter(believed + followed), None)

    def find_overlooked_entry(self, declared: Sequence[int | None]) -> Entry | None:
        """Return a true answer, or a lie exposed by a coin, that excluded a card in `declared`; otherwise None.

        Answers of good ghosts take precedence.
        """
        clues = [
            entry
            for entry in self.entries
            if entry.is_informative
            and self.is_false_answer(entry) == (entry.after is AnswerFollowUp.COIN)
            and (card := declared[entry.question.kind]) is not None
            and (card in entry.question.cards) != entry.question.is_true_for(self.choice)
        ]
        return min(clues, key=lambda entry: not self.is_good(entry.question.asked), default=None)
