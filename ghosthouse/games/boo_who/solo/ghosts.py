"""Answer policy of the computer ghosts. It is stateless: used cut-ins, tricks and coins are counted from the
notebook.
"""

from dataclasses import dataclass
from random import Random

from ..kinds import CardKind
from ..questions import AnswerFollowUp, Entries, Entry, Question
from ..view import Notes
from .levels import Level

_COIN_PROBABILITY = 0.5
_CUT_IN_PROBABILITY = 0.9  # when a YES is consistent with the spirit's story
_BLUFF_PROBABILITY = 0.5  # when it is not; nonzero so that a cut-in does not reveal the story
_TRICK_PROBABILITY = 0.15


@dataclass(frozen=True, repr=False)  # repr=False keeps secrets out of logs and tracebacks
class ComputerGhosts:
    truth: tuple[int, ...]  # character, room and year indices
    story: tuple[int, ...]  # the spirit's false solution; differs from `truth` in all three
    absent: tuple[int, ...]  # characters without a player

    def is_good(self, character: int) -> bool:
        return character != self.truth[CardKind.CHARACTER] and character not in self.absent

    def generate_answer(self, question: Question, level: Level, notes: Notes, rng: Random) -> Entry:
        previous_entries = notes.entries
        true_answer, is_good_ghost = question.is_true_for(self.truth), self.is_good(question.asked)
        if is_good_ghost and level.slips_one_in and not rng.randrange(level.slips_one_in):
            return Entry(question, not true_answer, AnswerFollowUp.SCRATCH)
        yes = true_answer if is_good_ghost else question.is_true_for(self.story)
        may_scratch = self._count_tricks(previous_entries) < level.max_tricks and _should_scratch(question, notes)
        if may_scratch and rng.random() < _TRICK_PROBABILITY:
            return Entry(question, yes, AnswerFollowUp.SCRATCH)
        if (
            is_good_ghost
            and not true_answer
            and self._count_cut_ins(previous_entries) < level.max_cut_ins
            and self._should_cut_in(question, notes)
        ):
            yes = rng.random() < (_CUT_IN_PROBABILITY if question.is_true_for(self.story) else _BLUFF_PROBABILITY)
        coin_count = sum(entry.after is AnswerFollowUp.COIN for entry in previous_entries)
        throws_coin = yes != true_answer and coin_count < level.ghost_count - 1 and rng.random() < _COIN_PROBABILITY
        return Entry(question, yes, AnswerFollowUp.COIN if throws_coin else AnswerFollowUp.NOTHING)

    def _should_cut_in(self, question: Question, notes: Notes) -> bool:
        """Return whether a false YES to `question` would mislead a hunter who trusts the asked ghost."""
        if sum(entry.is_informative and _has_same_cards(entry.question, question) for entry in notes.entries) >= 2:
            return False  # one repetition is a check; further ones only provoke cut-ins
        remaining_cards = _get_remaining_cards(question, notes)
        if question.kind is CardKind.CHARACTER:
            remaining_cards.discard(question.asked)  # the spirit never confesses, so this YES is not credible
        if remaining_cards.isdisjoint(question.cards):
            return False  # a YES is not credible
        excludes_true_card = self.truth[question.kind] in remaining_cards
        supports_previous_lie = remaining_cards.issubset(question.cards)
        return excludes_true_card or supports_previous_lie

    def _is_false_good_answer(self, entry: Entry) -> bool:
        """Return whether a good ghost's answer in `entry` was false: a slip if scratched, otherwise a cut-in."""
        return self.is_good(entry.question.asked) and entry.yes != entry.question.is_true_for(self.truth)

    def _count_cut_ins(self, entries: Entries) -> int:
        return sum(entry.after is not AnswerFollowUp.SCRATCH and self._is_false_good_answer(entry) for entry in entries)

    def _count_tricks(self, entries: Entries) -> int:
        return sum(entry.after is AnswerFollowUp.SCRATCH and not self._is_false_good_answer(entry) for entry in entries)


def _should_scratch(question: Question, notes: Notes) -> bool:
    """Return whether `question` is new and splits the remaining cards.

    This uses no secret, because otherwise a scratch would reveal which ghosts are good.
    """
    remaining_cards = _get_remaining_cards(question, notes)
    is_new = not any(_has_same_cards(entry.question, question) for entry in notes.entries)
    return is_new and 0 < len(remaining_cards.intersection(question.cards)) < len(remaining_cards)


def _get_remaining_cards(question: Question, notes: Notes) -> set[int]:
    """Return the cards of the question's kind that neither a coin nor the asked character has excluded."""
    card_count = len(notes.marks[question.kind])
    remaining_cards = set(range(card_count))
    for entry in notes.entries:
        is_trusted = entry.question.asked == question.asked or entry.after is AnswerFollowUp.COIN
        if is_trusted and entry.question.kind is question.kind:
            remaining_cards.difference_update(entry.get_excluded_cards(card_count))
    return remaining_cards


def _has_same_cards(first: Question, second: Question) -> bool:
    return (first.kind, first.cards) == (second.kind, second.cards)
