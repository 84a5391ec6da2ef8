"""Simulated hunters. Each receives only the public view and the parameters of the level."""

from dataclasses import replace
from itertools import combinations
from random import Random

import numpy as np

from ghosthouse.games.boo_who.commands import SelectDeclarationCard, SimpleCommand
from ghosthouse.games.boo_who.notebook.commands import AskQuestion
from ghosthouse.games.boo_who.questions import AnswerFollowUp, Question
from ghosthouse.games.boo_who.solo.hunt import SoloHunt
from ghosthouse.games.boo_who.solo.levels import LEVELS
from ghosthouse.games.boo_who.view import CardKind

_MAX_SUBSETS = 254
_BAIT_QUESTION_COUNT = 4
_ART, _CORA, _ELMER = range(3)
_IS_CORA_EVIL = Question(_ART, CardKind.CHARACTER, (_CORA,))


class TrustingHunter:
    """Bisects each card list by asking random ghosts. Accounts for coins and scratches, and believes every other
    answer.
    """

    def __init__(self, level, view, rng):
        self._rng = rng

    def choose_question(self, view):
        """Return the next question, or None when ready to declare."""
        for kind, cards in zip(CardKind, self._get_candidates(view), strict=True):
            if len(cards) > 1:
                return Question(self._rng.randrange(5), kind, tuple(cards[: len(cards) // 2]))
        return None

    def choose_declaration(self, view):
        return tuple(self._rng.choice(cards) for cards in self._get_candidates(view))

    def _get_candidates(self, view):
        candidates = [list(range(len(marks))) for marks in view.notes.marks]
        for entry in view.notes.entries:
            kind = entry.question.kind
            candidates[kind] = [
                card for card in candidates[kind] if card not in entry.get_excluded_cards(len(view.notes.marks[kind]))
            ]
        return candidates


class BaitingHunter(TrustingHunter):
    """Asks "are you evil?" four times to exhaust the cut-ins, then follows a fixed script.

    Art's answer about Cora selects a trusted ghost, whose answers are used to bisect each card list.
    """

    def choose_question(self, view):
        entries = view.notes.entries
        if len(entries) < _BAIT_QUESTION_COUNT:
            return Question(_ART, CardKind.CHARACTER, (_ART,))
        return self._choose_scripted_question(view)

    def choose_declaration(self, view):
        return super().choose_declaration(self._filter_trusted_entries(view))

    def _choose_scripted_question(self, view):
        if (trusted_ghost := self._find_trusted_ghost(view)) is None:
            return _IS_CORA_EVIL
        question = super().choose_question(self._filter_trusted_entries(view))
        return question and replace(question, asked=trusted_ghost)

    def _find_trusted_ghost(self, view):
        answers = [entry for entry in view.notes.entries if entry.question == _IS_CORA_EVIL and entry.is_informative]
        if not answers:
            return None
        return _CORA if _CORA in answers[-1].get_excluded_cards(5) else _ELMER

    def _filter_trusted_entries(self, view):
        """Return `view` with only the trusted ghost's latest answer to each question."""
        trusted_ghost = self._find_trusted_ghost(view)
        latest = {
            entry.question: entry
            for entry in view.notes.entries
            if entry.question.asked == trusted_ghost and entry.is_informative
        }
        return view._replace(notes=view.notes._replace(entries=tuple(latest.values())))


class CheckingHunter(BaitingHunter):
    """Follows the script of `BaitingHunter` without the bait questions, and repeats each question answered YES once."""

    def choose_question(self, view):
        valid_entries = [entry for entry in view.notes.entries if entry.is_informative]
        is_unconfirmed = (
            valid_entries and sum(entry.question == valid_entries[-1].question for entry in valid_entries) == 1
        )
        if is_unconfirmed and valid_entries[-1].yes and valid_entries[-1].after is AnswerFollowUp.NOTHING:
            return valid_entries[-1].question
        return self._choose_scripted_question(view)


class BayesianHunter:
    """Tracks the probability of every deal consistent with the answers, and asks the question with the most
    information.

    It uses only what a player knows: the parameters of the level, and that the spirit follows one false story. Cut-ins
    and coins are each assumed to have probability 0.5.
    """

    def __init__(self, level, view, rng):
        self._level, self._processed_entry_count, self._coin_count = level, 0, 0
        sizes = [len(marks) for marks in view.notes.marks]
        absences = list(combinations(range(5), 5 - level.ghost_count))
        # Axes: absent characters, cut-ins used, evil character, room, year.
        self._weights = np.zeros((len(absences), level.max_cut_ins + 1, *sizes))
        self._good_ghost_mask = np.zeros((5, len(absences), 1, 5, 1, 1))
        for index, absent in enumerate(absences):
            for evil in {*range(5)} - {*absent}:
                self._weights[index, 0, evil] = 1
                self._good_ghost_mask[
                    [character for character in range(5) if character != evil and character not in absent],
                    index,
                    0,
                    evil,
                ] = 1
        # Per card kind, a mask of the cards possible in the spirit's story. Axes: absent characters, evil character,
        # card.
        self._stories = [np.ones((len(absences), 5, size)) for size in sizes]
        self._subsets = [self._sample_subsets(size, rng) for size in sizes]

    def choose_question(self, view):
        if np.count_nonzero(self._compute_answer_probabilities(view)) == 1:
            return None
        weights = self._compute_posterior()
        good = self._good_ghost_mask * weights
        shares = np.stack([good[:, :, -1].sum(1), good[:, :, :-1].sum((1, 2)), (weights - good).sum((1, 2))])
        best_per_kind = []
        for kind, subsets in zip(CardKind, self._subsets, strict=True):
            safe, cuttable, spirit = shares.sum(tuple(2 + other for other in CardKind if other != kind))
            # Probability of an answer that is independent of the deal, and so carries no information.
            uninformative_probability = cuttable @ (1 - subsets.T) + spirit.sum(1, keepdims=True)
            yes_probability = np.clip((safe + cuttable) @ subsets.T + uninformative_probability / 2, 1e-12, 1 - 1e-12)
            information_bits = (
                -yes_probability * np.log2(yes_probability)
                - (1 - yes_probability) * np.log2(1 - yes_probability)
                - uninformative_probability
            )
            asked, subset = np.unravel_index(information_bits.argmax(), information_bits.shape)
            best_per_kind.append(
                (information_bits.max(), Question(int(asked), kind, tuple(np.flatnonzero(subsets[subset]).tolist())))
            )
        return max(best_per_kind, key=lambda pair: pair[0])[1]

    def choose_declaration(self, view):
        answers = self._compute_answer_probabilities(view)
        return tuple(map(int, np.unravel_index(answers.argmax(), answers.shape)))

    def _compute_answer_probabilities(self, view):
        for entry in view.notes.entries[self._processed_entry_count :]:
            if entry.is_informative:
                self._update_weights(entry)
        self._processed_entry_count = len(view.notes.entries)
        return self._compute_posterior().sum((0, 1))

    def _compute_posterior(self):
        """Return the normalized weights, scaled by the number of consistent stories that are false in all three
        parts.
        """
        character_stories, room_stories, year_stories = (
            stories.sum(2, keepdims=True) - stories for stories in self._stories
        )
        story_counts = (
            character_stories.diagonal(0, 1, 2)[:, :, None, None]
            * room_stories[:, :, :, None]
            * year_stories[:, :, None, :]
        )
        weights = self._weights * story_counts[:, None]
        return weights / weights.sum()

    def _update_weights(self, entry):
        question, weights = entry.question, self._weights
        card_mask = np.isin(np.arange(weights.shape[2 + question.kind]), question.cards)
        truth_mask = (card_mask == entry.yes).reshape([-1 if kind is question.kind else 1 for kind in CardKind])
        good, has_coin = self._good_ghost_mask[question.asked], entry.after is AnswerFollowUp.COIN
        if_false = ~truth_mask * (0.5 if self._coin_count < self._level.ghost_count - 1 else 1.0)
        if_true = truth_mask * (not has_coin)
        self._coin_count += has_coin
        honest = weights * good * if_true
        updated_weights = weights * (1 - good) * (if_true + if_false) + honest
        self._stories[question.kind] *= np.maximum(good[:, 0, :, 0], card_mask == entry.yes)
        if entry.yes:
            updated_weights[:, 1:] += (weights * good * if_false)[:, :-1] / 2
        else:
            updated_weights[:, :-1] -= honest[:, :-1] / 2  # the spirit did not cut in
        self._weights = updated_weights

    @staticmethod
    def _sample_subsets(size, rng):
        all_masks = range(1, 2**size - 1)
        masks = all_masks if len(all_masks) <= _MAX_SUBSETS else rng.sample(all_masks, _MAX_SUBSETS)
        return np.array([[mask >> card & 1 for card in range(size)] for mask in masks], dtype=float)


def simulate_hunt(hunter_type, house, level, seed):
    """Play one hunt to its verdict. Return the hunt, and whether the hunter was ready before the questions ran out."""
    ghosts_rng = Random(f"ghosts {level} {seed}")
    solo_hunt = SoloHunt.start(house, level, ghosts_rng)
    hunter = hunter_type(LEVELS[level], solo_hunt.view, Random(f"hunter {level} {seed}"))
    while (question := hunter.choose_question(solo_hunt.view)) and solo_hunt.remaining_questions:
        solo_hunt = solo_hunt.apply_command(AskQuestion(question), ghosts_rng)
    choices = [
        SelectDeclarationCard(kind, card)
        for kind, card in zip(CardKind, hunter.choose_declaration(solo_hunt.view), strict=True)
    ]
    for command in (SimpleCommand.BEGIN_DECLARING, *choices, SimpleCommand.DECLARE, SimpleCommand.REVEAL):
        solo_hunt = solo_hunt.apply_command(command, ghosts_rng)
    return solo_hunt, question is None
