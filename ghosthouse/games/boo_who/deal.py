"""The secret state of a round, and the two dealing methods: manual and automatic."""

from collections.abc import Collection
from dataclasses import dataclass, replace
from random import Random

from .house import CHARACTER_COUNT
from .view import PublicView

_DECADES = range(1950, 2020, 10)


@dataclass(frozen=True, repr=False)  # repr=False keeps secrets out of logs and tracebacks
class Deal:
    """The secrets of a round. Characters, rooms and ghosts are indices into the round's lists.

    The field order is part of the save format.
    """

    dimes: tuple[int, ...]  # the year of each character's dime
    year: int | None = None  # the code year
    picks: tuple[int, ...] = ()  # the picked characters, in draw order
    swapped: bool = False  # whether the last pick was replaced by the code dime
    room: int | None = None
    draw_order: tuple[int, ...] = ()  # the ghost who makes each pick; () for seat order

    def get_drawing_ghost(self, pick_index: int) -> int:
        return self.draw_order[pick_index] if self.draw_order else pick_index

    @property
    def evil_character(self) -> int:
        """The index of the evil character. Raises `ValueError` if no code is selected."""
        if self.year is None:
            raise ValueError("year is None: no code is selected")
        return self.dimes.index(self.year)

    @property
    def spirit(self) -> int:
        """The index of the ghost who plays the evil character. Raises `ValueError` if that character is unpicked."""
        if self.evil_character not in self.picks:
            raise ValueError("the evil character is not in picks")
        return self.get_drawing_ghost(self.picks.index(self.evil_character))

    def is_valid_for(self, view: PublicView) -> bool:
        """Return whether this deal is reachable in the round that `view` describes."""
        picks, ghost_count = self.picks, len(view.ghosts)
        return (
            tuple(sorted(self.dimes)) == view.years
            and (self.year in self.dimes or (self.year is None and not picks))
            and len(set(picks) & set(range(CHARACTER_COUNT))) == len(picks) <= ghost_count
            and (len(picks) < ghost_count or self.evil_character in picks)
            and sorted(self.draw_order) in ([], list(range(ghost_count)))
            and self.room in (None, *range(len(view.house.rooms)))
        )

    def with_code(self, year: int) -> "Deal":
        if self.picks or year not in self.dimes:
            raise ValueError("year must be in dimes, and picks must be empty")
        return replace(self, year=year)

    def with_pick(self, character: int, ghost_count: int, spared_ghosts: Collection[int] = ()) -> "Deal":
        """Return a copy in which the next ghost has picked `character`.

        The last ghost gets the code dime instead if nobody has picked it. One of `spared_ghosts` who picks the code
        dime gets another, exchanged while both are face down. Raise `ValueError` for an invalid pick.
        """
        if (
            self.year is None
            or len(self.picks) >= ghost_count
            or character in self.picks
            or not 0 <= character < CHARACTER_COUNT
        ):
            raise ValueError("character is invalid or already picked, or no pick is pending")
        picks = (*self.picks, character)
        if len(picks) == ghost_count and self.evil_character not in picks:
            return replace(self, picks=(*self.picks, self.evil_character), swapped=True)
        if character == self.evil_character and self.get_drawing_ghost(len(self.picks)) in spared_ghosts:
            # The dimes are shuffled, so the position of the lowest remaining year is uniformly distributed.
            other_year = min(year for index, year in enumerate(self.dimes) if index not in picks)
            exchanged_years = {self.year: other_year, other_year: self.year}
            return replace(self, picks=picks, dimes=tuple(exchanged_years.get(year, year) for year in self.dimes))
        return replace(self, picks=picks)

    def without_last_pick(self, rng: Random) -> "Deal":
        """Return a copy without the last pick. The unpicked dimes are reshuffled, because the returned one was
        revealed.
        """
        picks, dimes = self.picks[:-1], list(self.dimes)
        unpicked = [character for character in range(CHARACTER_COUNT) if character not in picks]
        for character, source in zip(unpicked, rng.sample(unpicked, len(unpicked)), strict=True):
            dimes[character] = self.dimes[source]
        return replace(self, dimes=tuple(dimes), picks=picks, swapped=False)


def draw_years(rng: Random) -> tuple[int, ...]:
    """Return five sorted random years from different decades, so that they are hard to mishear."""
    return tuple(sorted(decade + rng.randrange(10) for decade in rng.sample(_DECADES, CHARACTER_COUNT)))


def shuffle_dimes(years: tuple[int, ...], rng: Random) -> Deal:
    """Return a deal with `years` shuffled and no code or picks."""
    return Deal(tuple(rng.sample(years, CHARACTER_COUNT)))


def prepare_manual_deal(
    years: tuple[int, ...], ghost_count: int, rng: Random, spared_ghosts: Collection[int] = ()
) -> Deal:
    """Return a deal without a code or picks, in a random draw order.

    The last to draw is the spirit most often, so the order is secret, and `spared_ghosts` draw first.
    """
    draw_order = sorted(rng.sample(range(ghost_count), ghost_count), key=lambda ghost: ghost not in spared_ghosts)
    return replace(shuffle_dimes(years, rng), draw_order=tuple(draw_order))


def deal_automatically(
    years: tuple[int, ...], ghost_count: int, rng: Random, spared_ghosts: Collection[int] = ()
) -> Deal:
    """Return a deal with a random code and picks.

    The evil character and year are uniformly distributed, as is the spirit among the ghosts not in `spared_ghosts`.
    """
    dimes = shuffle_dimes(years, rng).dimes
    picks = tuple(rng.sample(range(CHARACTER_COUNT), ghost_count))
    candidates = [character for ghost, character in enumerate(picks) if ghost not in spared_ghosts] or picks
    return Deal(dimes, dimes[rng.choice(candidates)], picks)
