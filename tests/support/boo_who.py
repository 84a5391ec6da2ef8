"""Qt-free factories of players, rounds and houses, and a fake time source, for the tests of Boo Who?."""

from random import Random

from ghosthouse.games.boo_who.clock import Instant
from ghosthouse.games.boo_who.questions import Question
from ghosthouse.games.boo_who.round import Round
from ghosthouse.games.boo_who.view import CardKind, Player
from ghosthouse.storage.boo_who.built_in import load_built_in_house

PLAYER_NAMES = ("Maya", "Grandpa Joe", "Zoë", "Tom", "Priya", "Sam")
MINIMAL_HOUSE_TOML = """
name = "The Old Mill"
room = [
  {name = "Attic", floor = "Top", features = ["trunk", "cat"]},
  {name = "Tower room", floor = "Top", features = ["telescope"]},
  {name = "Hall", floor = "Ground", wing = "North", features = ["clock", "mirror"]},
  {name = "Dining room", floor = "Ground", wing = "North", features = ["fireplace"]},
  {name = "Conservatory", floor = "Ground", wing = "South"},
]
character = [{name = "Ada", traits = ["pipe"]}, {name = "Bo"}, {name = "Cy"}, {name = "Di"}, {name = "Ed"}]
"""


class FakeTimeSource:
    def __init__(self):
        self.awake, self.asleep = 1000.0, 0.0

    def __call__(self):
        return Instant(self.awake, self.asleep)


def create_seated_players(ghost_count=5, hunter_count=1, names=()):
    """Return `hunter_count` hunters followed by `ghost_count` ghosts. Players beyond `names` are unnamed."""
    names = [*names, *[""] * (ghost_count + hunter_count)]
    return tuple(
        Player(seat + 1, names[seat], hunting=seat < hunter_count) for seat in range(ghost_count + hunter_count)
    )


def create_round_in_hunt(seed=0, ghost_count=5, hunter_count=1, safe_room=2):
    """Return a round dealt with `seed` in the built-in house and advanced to the hunt step."""
    new_round = Round.start(
        load_built_in_house(), create_seated_players(ghost_count, hunter_count), False, Random(seed)
    )
    return new_round.hide_safe(safe_room).finish_dealing().start_hunt()


def with_declaration(round_state, choice):
    round_state = round_state.begin_declaring()
    for kind in CardKind:
        round_state = round_state.select_card(kind, choice[kind])
    return round_state.declare()


def create_house_with_rooms(room_count):
    """Return the built-in house with `room_count` rooms. For any other count than its own, rooms are repeated and
    renamed.
    """
    house = load_built_in_house()
    if room_count == len(house.rooms):
        return house
    return house._replace(
        rooms=tuple(house.rooms[index % 8]._replace(name=f"Room {index}") for index in range(room_count))
    )


def create_random_question(view, rng):
    kind = rng.choice(list(CardKind))
    card_count = len(view.notes.marks[kind])
    return Question(rng.randrange(5), kind, tuple(sorted(rng.sample(range(card_count), rng.randint(1, card_count)))))
