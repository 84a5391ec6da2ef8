"""Translated names of the campaign's rooms, costumes and puzzles."""

from ....games.closest_ghost.campaign.rooms import Room
from ....games.family import Medal
from ...shared.text import translate
from ..strings import get_level_names


def get_room_name(room: Room) -> str:
    return {
        #: The rooms of the haunted house, from the entrance to the top. Keep them short.
        "porch": translate("Campaign", "Porch"),
        "kitchen": translate("Campaign", "Kitchen"),
        "mirrors": translate("Campaign", "Hall of mirrors"),
        "library": translate("Campaign", "Library"),
        "dining": translate("Campaign", "Dining room"),
        "playroom": translate("Campaign", "Playroom"),
        "attic": translate("Campaign", "Attic"),
        "tower": translate("Campaign", "Tower"),
    }[room.id]


def get_room_idea(room: Room) -> str:
    return {
        "porch": translate("CampaignVoice", "Come in, and learn the game!"),
        "kitchen": translate("CampaignVoice", "Find the quickest way to your candy."),
        #: The edge of the board.
        "mirrors": translate("CampaignVoice", "Walk off the edge for a short cut."),
        "library": translate("CampaignVoice", "Put a ghost in the other player’s way."),
        "dining": translate("CampaignVoice", "A ghost on a candy keeps it from being eaten."),
        "playroom": translate("CampaignVoice", "Think which candy to eat first."),
        "attic": translate("CampaignVoice", "Your walk chooses which ghost moves."),
        #: "A draw" is a game that nobody wins.
        "tower": translate("CampaignVoice", "Banshee is very strong. A draw is enough!"),
    }[room.id]


def get_opponent_name(room: Room) -> str:
    return get_level_names()[room.level - 1]


def get_play_text(room: Room) -> str:
    #: A button: play against this computer player.
    return translate("Ladder", "Play {name}").format(name=get_opponent_name(room))


def get_door_name() -> str:
    #: A door of the haunted house, behind which there is one puzzle a day.
    return translate("Campaign", "Today’s door")


def get_cellar_name() -> str:
    return translate("Campaign", "More puzzles")


def get_own_puzzles_name() -> str:
    #: Puzzles made from the player's own games.
    return translate("Campaign", "From your games")


def get_grade_name(grade: int) -> str:
    return (
        #: The five difficulties of puzzles. Keep them short.
        translate("Campaign", "Easy"),
        translate("Campaign", "Tricky"),
        translate("Campaign", "Hard"),
        translate("Campaign", "Very hard"),
        translate("Campaign", "Hardest"),
    )[grade - 1]


def get_costume_name(costume: str) -> str:
    return {
        #: Costumes for a player's piece. This one is ordinary clothes.
        "plain": translate("Costumes", "No costume"),
        "witch": translate("Costumes", "Witch"),
        "chef": translate("Costumes", "Chef"),
        "magician": translate("Costumes", "Magician"),
        #: The monster in bandages.
        "mummy": translate("Costumes", "Mummy"),
        "vampire": translate("Costumes", "Vampire"),
        "jester": translate("Costumes", "Jester"),
        #: The animal.
        "bat": translate("Costumes", "Bat"),
        "royal": translate("Costumes", "Crown"),
        "skeleton": translate("Costumes", "Skeleton"),
        "candles": translate("Costumes", "Candles"),
    }[costume]


def describe_puzzle(number: int, medal: Medal | None) -> str:
    if medal == "star":
        template = translate("PuzzleMenu", "Puzzle {number}, solved with a star")
    elif medal:
        template = translate("PuzzleMenu", "Puzzle {number}, solved")
    else:
        template = translate("PuzzleMenu", "Puzzle {number}")
    return template.format(number=number)


def describe_solved_count(solved_count: int, count: int) -> str:
    return translate("PuzzleMenu", "Solved: {solved} of {count}").format(solved=solved_count, count=count)
