"""The host's lines for each step of a round. They depend only on public state, so every deal sounds the same."""

from collections.abc import Sequence
from typing import NamedTuple

from ...games.boo_who.awards import Award
from ...games.boo_who.view import Player, PublicView
from ..shared.text import translate
from . import rules, strings
from .announcer import get_event_sentences
from .events import GameEvent, Narration, SoundEffect

_MOVE_SECONDS = 4  # Time for people to change seats, or to pick up their coins.


def select_variant(round_number: int, *variants: str) -> str:
    return variants[(round_number - 1) % len(variants)]


class HostScript(NamedTuple):
    view: PublicView
    round_number: int  # From 1. It also selects the variant of a line.
    round_count: int
    two_screens: bool = False

    @property
    def remote_holder(self) -> Player:
        """The ghost who presses the buttons during the deal: the first who is not a young child, if there is one."""
        return min(self.view.ghosts, key=lambda ghost: ghost.young)

    @property
    def needs_equipment(self) -> bool:
        """Whether the group must first fetch the real card and dimes."""
        return self.view.uses_card and self.round_number == 1

    def select_by_hunter_count(self, singular: str, plural: str) -> str:
        return singular if len(self.view.hunters) == 1 else plural

    def format_round(self) -> str:
        return translate("BooVoice", "Round {round} of {round_count}.").format(
            round=self.round_number, round_count=self.round_count
        )

    def create_hunter_call(self) -> Narration:
        call = self.select_by_hunter_count(
            select_variant(
                self.round_number,
                #: Nothing may agree with the player's gender.
                translate("BooVoice", "{names}, you are the hunter. Take the chair!"),
                translate("BooVoice", "{names}, it is your turn to hunt. The chair is waiting!"),
            ),
            select_variant(
                self.round_number,
                #: Said to two or more people.
                translate("BooVoice", "{names}, you are the hunters. Take the chairs!"),
                #: Said to two or more people.
                translate("BooVoice", "{names}, it is your turn to hunt. The chairs are waiting!"),
            ),
        ).format(names=strings.format_player_names(self.view.hunters))
        return Narration((self.format_round(), call), SoundEffect.CHIME, hold_seconds=_MOVE_SECONDS)

    def create_ghost_call(self) -> Narration:
        if self.view.uses_card:
            #: The dimes are the real game's five coins, each of a different year.
            instruction = translate("BooVoice", "Write down the years of the five dimes, for everyone to see.")
        elif len(self.view.ghosts) == 1:
            #: Said to the only ghost.
            instruction = translate("BooVoice", "Ghost, pick up a coin.")
        else:
            instruction = translate("BooVoice", "Ghosts, pick up your coins.")
        #: The remote control, or the keyboard.
        holder_call = translate("BooVoice", "{player} holds the remote.").format(
            player=strings.format_player_name(self.remote_holder)
        )
        hold_seconds = _MOVE_SECONDS * (3 if self.view.uses_card else 1)
        return Narration((instruction, holder_call), hold_seconds=hold_seconds)

    def create_look_away_narration(self) -> Narration:
        silence_call = select_variant(
            self.round_number,
            #: Said to the whole room.
            translate("BooVoice", "Everyone stays seated. Not a word!"),
            translate("BooVoice", "The house is waking up. Not a word!"),
            translate("BooVoice", "Midnight is near. Not a word!"),
        )
        if self.two_screens:
            instruction = self.select_by_hunter_count(
                translate("BooVoice", "Hunter, do not turn round!"),
                translate("BooVoice", "Hunters, do not turn round!"),
            )
            return Narration((instruction, silence_call), music_track="music-box")
        instruction = self.select_by_hunter_count(
            translate("BooVoice", "Hunter, shut your eyes!"), translate("BooVoice", "Hunters, shut your eyes!")
        )
        return Narration((instruction, self._get_claps_sentence(), silence_call), music_track="music-box")

    def create_peek_offer(self) -> Narration:
        return Narration((translate("BooVoice", "Has a ghost forgotten something?"),))

    def create_look_again_narration(self) -> Narration:
        sentence = self.select_by_hunter_count(
            translate("BooVoice", "Hunter, you may look again."), translate("BooVoice", "Hunters, you may look again.")
        )
        return Narration((sentence,), SoundEffect.CLAPS)

    def create_ready_narration(self) -> Narration:
        narration = (
            Narration((translate("BooVoice", "The ghosts are ready."),))
            if self.two_screens
            else self.create_look_again_narration()
        )
        if self.round_number > 1:
            return narration
        return narration._replace(sentences=(*narration.sentences, rules.get_question_rule().text))

    def create_hunt_start(self) -> Narration:
        sentence = select_variant(
            self.round_number,
            translate("BooVoice", "Let the hunt begin!"),
            translate("BooVoice", "The candle is lit!"),
            translate("BooVoice", "The ghosts are listening!"),
        )
        return Narration((sentence,))

    def create_declaration_prompt(self) -> Narration:
        """Return the prompt for a declaration with the real card, which is only spoken."""
        instruction = self.select_by_hunter_count(
            #: Said to one hunter.
            translate("BooVoice", "Hunter, name the spirit, the room and the year."),
            translate("BooVoice", "Hunters, agree first. Then name the spirit, the room and the year."),
        )
        return Narration((translate("BooVoice", "There is only one guess."), instruction))

    def create_suspense_narration(self) -> Narration:
        cue = self.select_by_hunter_count(
            translate("BooVoice", "Evil spirit, get up and creep behind the hunter."),
            translate("BooVoice", "Evil spirit, get up and creep behind the hunters."),
        )
        if self.view.timed_out:
            #: Said to the evil spirit.
            shout = translate("BooVoice", "Then shout “BOO!”")
            return Narration((*get_event_sentences(GameEvent.TIME_UP), cue, shout), music_track="suspense")
        opening = select_variant(
            self.round_number,
            translate("BooVoice", "Hush!"),
            translate("BooVoice", "The candle flickers."),
            translate("BooVoice", "A floorboard creaks."),
        )
        #: Said to the evil spirit.
        verdict_rule = translate("BooVoice", "All three right? Drop your coin. If not, shout “BOO!”")
        return Narration((opening, cue, verdict_rule), music_track="suspense")

    def _get_claps_sentence(self) -> str:
        #: "They" are the eyes. Word it so that it suits one hunter or several.
        return translate("BooVoice", "They stay shut until three claps.")


def create_verdict_opening(round_number: int) -> Narration:
    sentence = select_variant(
        round_number,
        translate("BooVoice", "And now, the truth."),
        translate("BooVoice", "The house gives up its secret."),
        translate("BooVoice", "Let the masks fall."),
    )
    return Narration((sentence,))


def get_award_title(award: Award) -> str:
    return {
        #: This and the next five are the titles of prizes. Each must suit any person, or several.
        Award.QUICKEST_HUNT: translate("BooVoice", "The quickest hunt!"),
        Award.BEST_LIAR: translate("BooVoice", "The best lies!"),
        Award.BEST_HELPER: translate("BooVoice", "The most helpful knocks!"),
        Award.SAFE_CRACKER: translate("BooVoice", "For opening the safe!"),
        Award.BRAVE_HUNTER: translate("BooVoice", "For a brave hunt!"),
        Award.SPOOKY_GHOST: translate("BooVoice", "For spooky haunting!"),
    }[award]


def create_finale_opening() -> Narration:
    return Narration((translate("BooVoice", "The night is over. It is time for the prizes!"),), SoundEffect.CHIME)


def create_award_narration(award: Award, recipients: Sequence[Player]) -> Narration:
    #: {names} is one person or several.
    praise = translate("BooVoice", "Well done, {names}!").format(names=strings.format_player_names(recipients))
    return Narration((get_award_title(award), praise), SoundEffect.MASK_OFF, hold_seconds=2)


def create_champion_narration(champions: Sequence[Player]) -> Narration:
    names = strings.format_player_names(champions)
    if len(champions) == 1:
        sentence = translate("BooVoice", "{player} is the champion!").format(player=names)
    else:
        #: {names} is a list such as "Maria and Alexandra".
        sentence = translate("BooVoice", "{names} share the crown!").format(names=names)
    return Narration((sentence,), SoundEffect.FANFARE)
