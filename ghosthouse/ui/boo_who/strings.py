"""Translated strings that several screens share."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from ...games.boo_who.evening import Evening
from ...games.boo_who.verdict import Answer
from ...games.boo_who.view import Player, PublicView
from ...games.family import PORTRAITS
from ..shared.text import join_sentences, translate
from .cards.house_text import format_list, get_translated_characters, translate_house_text


class GhostSignal(NamedTuple):
    sprite_name: str
    effect_name: str
    name: str
    meaning: str


def get_answer_signals() -> tuple[GhostSignal, GhostSignal, GhostSignal, GhostSignal]:
    return (
        GhostSignal("boo-who/signal-no", "knock", translate("BooSounds", "One knock"), translate("BooSounds", "NO")),
        GhostSignal(
            "boo-who/signal-yes", "knock-twice", translate("BooSounds", "Two knocks"), translate("BooSounds", "YES")
        ),
        GhostSignal(
            "boo-who/signal-coin", "dime", translate("BooSounds", "Thrown coin"), translate("BooSounds", "A lie!")
        ),
        GhostSignal(
            "boo-who/signal-scratch",
            "scratch",
            #: A noun: the sound of fingernails on the table. Keep it short.
            translate("BooNotebook", "Scratch"),
            #: What a scratch tells the hunter. Keep it very short.
            translate("BooSounds", "Ask again"),
        ),
    )


def get_clap_signal() -> GhostSignal:
    """Return the three-claps signal, which this edition adds. It tells the hunters to look away, and then to look
    again.
    """
    #: What the ghosts' three claps tell the hunters. Keep it very short.
    meaning = translate("BooSounds", "Eyes shut!")
    return GhostSignal("boo-who/signal-clap", "claps", translate("BooSounds", "Three claps"), meaning)


def get_game_name() -> str:
    #: The game's name. Leave it in English.
    return translate("Common", "Boo Who?")


def get_ways_to_play_text() -> str:
    return translate("BooStart", "Ways to play")


def get_play_together_text() -> str:
    return translate("BooStart", "Play together")


def get_real_card_text() -> str:
    #: A way to play: with the published game's printed card and real coins. Keep it short.
    return translate("BooStart", "With the real card")


def get_houses_text() -> str:
    return translate("BooStart", "Houses and cards")


def get_how_to_play_text() -> str:
    return translate("BooHelp", "How to play")


def get_lesson_text() -> str:
    return translate("Common", "Learn in two minutes")


def get_change_players_text() -> str:
    return translate("Common", "Change players")


def get_use_tv_text() -> str:
    #: A switch: the hunters watch a TV, and the ghosts keep the laptop.
    return translate("BooScreens", "Use the TV")


def get_declare_text() -> str:
    #: The hunter is ready to name the evil spirit, the room and the year.
    return translate("BooHunt", "I know!")


def get_end_evening_text() -> str:
    #: An evening is a series of rounds, with points.
    return translate("BooRound", "End the evening")


def get_finale_text() -> str:
    #: The end of an evening, where the prizes are given out. Keep it short.
    return translate("BooRound", "The prizes")


def get_new_evening_text() -> str:
    return translate("BooRound", "New evening")


def format_player_name(player: Player) -> str:
    if player.namesake:
        #: Tells apart two players with the same name: "Sam (2)".
        return translate("BooWho", "{name} ({number})").format(name=player.name, number=player.namesake)
    return player.name or translate("BooWho", "Player {number}").format(number=player.number)


def get_player_avatar(player: Player) -> str:
    """Return the sprite name of the avatar of `player`.

    A player without one gets a default derived from the player number, which identifies the player in the cast.
    """
    return player.portrait or f"family/{PORTRAITS[-1 - (player.number - 1) % len(PORTRAITS)]}"


def format_player_names(players: Iterable[Player]) -> str:
    """Return the names as a list with the language's conjunction, such as "Ann, Bo and Cy"."""
    *names, last_name = [*map(format_player_name, players)] or [""]
    #: Ends a list of people: "Ann, Bo and Cy".
    return (
        translate("BooWho", "{list} and {item}").format(list=format_list(names), item=last_name) if names else last_name
    )


def format_team_score(evening: Evening) -> str:
    #: A score. Both placeholders are numbers.
    template = translate("BooTimer", "Hunters {hunters} : {spirit} Spirit")
    return template.format(hunters=evening.hunter_wins, spirit=evening.spirit_wins)


def format_spirit_player(player: Player) -> str:
    #: Nothing may agree with the player's gender: use the present tense if need be.
    return translate("BooTimer", "{player} was the evil spirit.").format(player=format_player_name(player))


def format_hiding_delay(seconds: int) -> str:
    #: The secrets leave the screen by themselves.
    return translate("BooPeek", "Hidden in %n second(s).", None, seconds)


def format_declaration(view: PublicView, choice: Sequence[int | None]) -> str:
    template = translate("BooWho", "The evil spirit is {character}, the room is “{room}”, and the year is {year}.")
    return template.format(**_get_choice_arguments(view, choice))


def format_accusation(view: PublicView) -> str:
    """Return the declared choice of `view`, addressed to the accused character as the hunter says it aloud."""
    #: Said aloud to the accused character.
    template = translate(
        "BooWho", "{character}, you are the evil spirit! The room is “{room}”, and the year is {year}."
    )
    return template.format(**_get_choice_arguments(view, view.notes.choice))


def _get_choice_arguments(view: PublicView, choice: Sequence[int | None]) -> dict[str, object]:
    character, room, year = choice
    assert character is not None and room is not None and year is not None
    house = view.house
    return {
        "character": get_translated_characters(house)[character].name,
        "room": translate_house_text(house.rooms[room].name, house),
        "year": view.years[year],
    }


def format_cast(view: PublicView, answer: Answer) -> str:
    pair_template = translate("BooWho", "{character}: {player}")
    pairs = (
        pair_template.format(character=character.name, player=format_optional_player(player))
        for character, player in zip(get_translated_characters(view.house), answer.cast, strict=True)
    )
    return "  ·  ".join(
        pair_text.replace(" ", "\N{NO-BREAK SPACE}", -1 if len(pair_text) < 22 else 1) for pair_text in pairs
    )


def format_optional_player(player: Player | None) -> str:
    #: Of a character whom nobody plays.
    return format_player_name(player) if player else translate("BooWho", "no player")


def get_credit_text() -> str:
    return join_sentences(
        translate("About", "Boo Who? is published through The Game Crafter."),
        translate("About", "This edition is unofficial, with its own art, house and sounds."),
    )


def get_additions_text() -> str:
    return translate("BooWho", "This edition adds the notebook, the unmasking and the computer’s ghosts.")
