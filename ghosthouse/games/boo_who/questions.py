"""Questions and their recorded answers. The field names of `Question` and `Entry` are saved keys."""

from dataclasses import dataclass
from enum import Enum

from .kinds import CardKind

MAX_ENTRIES = 300
MAX_TEXT_LENGTH = 120


class AnswerFollowUp(Enum):
    """The signal that followed the knocks of an answer."""

    NOTHING = "nothing"
    COIN = "coin"
    SCRATCH = "scratch"


@dataclass(frozen=True)
class Question:
    """A question to character `asked`: whether the solution is among `cards`. Without cards, it is free text or
    unrecorded.
    """

    asked: int
    kind: CardKind = CardKind.CHARACTER
    cards: tuple[int, ...] = ()  # sorted
    text: str = ""  # with cards: the keyword that selected them, if any

    def is_true_for(self, choice: tuple[int, ...]) -> bool:
        """Return the true answer for the solution `choice` (character, room and year indices)."""
        return choice[self.kind] in self.cards

    def with_card_toggled(self, kind: CardKind, card: int) -> "Question":
        """Return a copy with `card` toggled. If `kind` differs, the previous cards are discarded."""
        cards = {*self.cards} if kind is self.kind else set()
        return Question(self.asked, kind, tuple(sorted(cards ^ {card})))


@dataclass(frozen=True)
class Entry:
    question: Question
    yes: bool
    after: AnswerFollowUp = AnswerFollowUp.NOTHING
    crossed: tuple[int, ...] = ()  # cards crossed off by believing this entry

    @property
    def is_informative(self) -> bool:
        """Whether the entry has cards and was not scratched."""
        return bool(self.question.cards) and self.after is not AnswerFollowUp.SCRATCH

    def get_excluded_cards(self, card_count: int) -> tuple[int, ...]:
        """Return the cards in `range(card_count)` that this answer excludes. A coin inverts the answer."""
        is_among_cards = self.yes != (self.after is AnswerFollowUp.COIN)
        return tuple(
            card
            for card in range(card_count)
            if self.is_informative and (card in self.question.cards) != is_among_cards
        )


Entries = tuple[Entry, ...]


def find_conflicts(entries: Entries, card_counts: tuple[int, ...]) -> list[list[int]]:
    """Return, for each entry, the indices of the entries that contradict it. `card_counts` is indexed by card kind."""
    allowed = [
        {*range(card_counts[entry.question.kind])} - {*entry.get_excluded_cards(card_counts[entry.question.kind])}
        for entry in entries
    ]
    return [
        [
            index
            for index, other in enumerate(entries)
            if other.question.kind is entry.question.kind and cards and allowed[index] and not cards & allowed[index]
        ]
        for entry, cards in zip(entries, allowed, strict=True)
    ]


def is_valid_entry(entry: Entry, card_counts: tuple[int, ...]) -> bool:
    """Return whether `entry` is valid in a house with `card_counts` cards of each kind."""
    question, card_count = entry.question, card_counts[entry.question.kind]
    return (
        0 <= question.asked < card_counts[CardKind.CHARACTER]
        and question.cards == tuple(card for card in range(card_count) if card in question.cards)
        and len(question.text) <= MAX_TEXT_LENGTH
        and {*entry.crossed} <= {*entry.get_excluded_cards(card_count)}
    )
