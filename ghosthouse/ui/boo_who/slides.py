"""The slides of the briefing, the changeover, the table set-up, the hiding countdown and the awards."""

from collections.abc import Iterable
from typing import NamedTuple

from ...games.boo_who.awards import Award, assign_awards
from ...games.boo_who.durations import format_duration
from ...games.boo_who.view import MAX_GHOSTS, Player
from ..shared.text import join_sentences, translate
from . import host_script, rules, strings
from .cards import faces
from .cards.faces import CardFace, CardShape
from .cards.house_text import get_translated_characters
from .events import Narration, SoundEffect
from .host_script import HostScript

HIDING_SECONDS = 5
AWARD_SPRITES = {
    Award.QUICKEST_HUNT: "boo-who/award-quick",
    Award.BEST_LIAR: "boo-who/evil",
    Award.BEST_HELPER: "boo-who/signal-yes",
    Award.SAFE_CRACKER: "boo-who/safe-open",
    Award.BRAVE_HUNTER: "boo-who/hunter",
    Award.SPOOKY_GHOST: "boo-who/good",
}
_EVIL, _GOOD, _HUNTER, _DIME = "boo-who/evil", "boo-who/good", "boo-who/hunter", "boo-who/dime-back"


class SlideText(NamedTuple):
    """Text displayed as one of a slide's pictures."""

    text: str
    height_fraction: float = 0.36  # Font size relative to the height of the pictures.


Picture = str | CardFace | SlideText  # A `str` is a sprite name.


class Slide(NamedTuple):
    narration: Narration
    pictures: tuple[Picture, ...]
    custom_caption: str = ""  # Displayed instead of the narration's sentences.

    @property
    def caption(self) -> str:
        return self.custom_caption or join_sentences(*self.narration.sentences)


def _create_slide(text: str, *pictures: Picture, sound_effect: SoundEffect | None = None) -> Slide:
    return Slide(Narration((text,), sound_effect), pictures)


def _create_player_faces(players: Iterable[Player]) -> tuple[CardFace, ...]:
    return tuple(
        CardFace(CardShape.PORTRAIT, strings.format_player_name(player), art=strings.get_player_avatar(player))
        for player in players
    )


def _create_portraits(script: HostScript) -> list[CardFace]:
    characters = get_translated_characters(script.view.house)
    return [faces.create_character_face(character)._replace(detail="") for character in characters]


def _create_safe_room_face(script: HostScript) -> CardFace:
    return faces.create_room_faces(script.view.house)[0]._replace(title="?", feature_text="", badge="boo-who/safe")


def create_briefing_slides(script: HostScript, duration_seconds: int) -> list[Slide]:
    """Return the welcome, and every rule that applies to the group of `script`."""
    return [*_create_goal_slides(script, duration_seconds), *_create_answer_slides(script), *_create_end_slides(script)]


def _create_goal_slides(script: HostScript, duration_seconds: int) -> list[Slide]:
    portraits, select = _create_portraits(script), script.select_by_hunter_count
    example_question = rules.format_example_question(script.view.house)
    goal = select(
        rules.get_goal_rule().text,
        translate("BooVoice", "Who is evil? Where is the safe? Which year opens it? The hunters must find out."),
    )
    question = select(
        translate("BooVoice", "The hunter asks yes-or-no questions, each to one character by name."),
        translate("BooVoice", "The hunters take turns. They ask yes-or-no questions, each to one character by name."),
    )
    if len(script.view.ghosts) == 1:
        roles = translate("BooVoice", "The ghost secretly plays one character: the evil spirit.")
        seating = translate(
            "BooVoice", "The other player is a ghost, who sits behind, knows the secret, and never speaks."
        )
    else:
        roles = translate(
            "BooVoice", "Each ghost secretly plays one character. One ghost is the spirit. The rest are good."
        )
        seating = translate(
            "BooVoice", "Everyone else is a ghost. Ghosts sit behind, know the secret, and never speak."
        )
    return [
        _create_slide(
            translate(
                "BooVoice", "Welcome to the haunted house! One room hides a safe, and one of five years opens it."
            ),
            "home/boo-who",
            sound_effect=SoundEffect.CHIME,
        ),
        _create_slide(rules.get_characters_rule().text, *portraits),
        _create_slide(goal, _EVIL, _create_safe_room_face(script), CardFace(CardShape.DIME, "?")),
        _create_slide(
            select(
                translate("BooVoice", "The hunter gets one guess at all three, before time runs out."),
                translate("BooVoice", "The hunters must agree on one guess at all three, before time runs out."),
            ),
            _HUNTER,
            SlideText(format_duration(duration_seconds), 0.28),
        ),
        _create_slide(seating, "boo-who/seating-two-screens" if script.two_screens else "boo-who/seating"),
        _create_slide(roles, _GOOD, portraits[1], _EVIL),
        Slide(
            Narration((question, example_question)),
            (_HUNTER, SlideText(example_question, 0.14), portraits[1]),
            custom_caption=question,
        ),
    ]


def _create_answer_slides(script: HostScript) -> list[Slide]:
    ghost_count = len(script.view.ghosts)
    no_signal, yes_signal, coin_signal, scratch_signal = strings.get_answer_signals()
    knock_slides = [
        _create_slide(rule.text, rule.sprite_name, SlideText(signal.meaning), sound_effect=rule.sound_effect)
        for rule, signal in zip(rules.get_knock_rules(), (no_signal, yes_signal), strict=True)
    ]
    truth = translate("BooVoice", "Good ghosts knock only when their character is asked, and always tell the truth.")
    lies = translate("BooVoice", "The evil spirit may lie. It may even knock when another character is asked!")
    unplayed = translate("BooVoice", "Some characters have no player. The spirit knocks for them, and may lie.")
    coin = translate("BooVoice", "A thrown coin means: that was a lie! Each good ghost may throw one, once a round.")
    scratch = translate("BooVoice", "A scratch means: that was a mistake, ask again.")
    if ghost_count == 1:
        trick = translate("BooVoice", "The spirit may fake a scratch, three times a round.")
    else:
        trick = translate(
            "BooVoice", "The spirit may scratch to fix a good ghost’s mistake. It may also fake three scratches."
        )
    conditional_slides = [
        (ghost_count > 1, _create_slide(truth, _GOOD, yes_signal.sprite_name)),
        (True, _create_slide(lies, _EVIL, no_signal.sprite_name, _create_portraits(script)[1])),
        (ghost_count < MAX_GHOSTS, _create_slide(unplayed, _EVIL, yes_signal.sprite_name, "boo-who/portrait-unknown")),
        (
            ghost_count > 1,
            _create_slide(
                coin, coin_signal.sprite_name, SlideText(coin_signal.meaning, 0.26), sound_effect=SoundEffect.COIN
            ),
        ),
        (
            True,
            _create_slide(
                scratch,
                scratch_signal.sprite_name,
                SlideText(scratch_signal.meaning, 0.26),
                sound_effect=SoundEffect.SCRATCH,
            ),
        ),
        (True, _create_slide(trick, _EVIL, *[scratch_signal.sprite_name] * 3)),
    ]
    return [*knock_slides, *(slide for applies, slide in conditional_slides if applies)]


def _create_end_slides(script: HostScript) -> list[Slide]:
    has_good_ghosts = len(script.view.ghosts) > 1
    win = translate("BooVoice", "If all three are right, the spirit drops its coin, and everyone else wins together!")
    loss = translate("BooVoice", "If any part is wrong, or time runs out, the spirit shouts “BOO!” and wins alone.")
    peek_rule = rules.get_signal_rules()[-1]
    peek_slide = _create_slide(peek_rule.text, peek_rule.sprite_name, sound_effect=peek_rule.sound_effect)
    return [
        *([] if script.two_screens or script.view.uses_card else [peek_slide]),
        _create_slide(win, _HUNTER, "boo-who/safe-open", *[_GOOD] * has_good_ghosts),
        _create_slide(loss, "boo-who/boo"),
    ]


def create_changeover_slides(script: HostScript) -> list[Slide]:
    equipment_slide = _create_slide(
        #: The card is the real game's printed sheet, which shows the house and the characters.
        translate("BooVoice", "You need the game’s printed card, five coins from different years, and pen and paper."),
        "boo-who/printed-card",
        *[_DIME] * MAX_GHOSTS,
    )
    return [
        *[equipment_slide] * script.needs_equipment,
        Slide(script.create_hunter_call(), (_HUNTER, *_create_player_faces(script.view.hunters))),
        Slide(script.create_ghost_call(), (_DIME, *_create_player_faces([script.remote_holder]), "boo-who/remote")),
    ]


def create_table_setup_slides(script: HostScript) -> list[Slide]:
    """Return the set-up with the real card and dimes. After the first round it is one reminder."""
    if script.round_number > 1:
        reminder = translate(
            "BooVoice", "Ghosts, choose a year and draw the dimes. The spirit shows where the safe is."
        )
        slides = [_create_slide(reminder, _DIME, _EVIL, "boo-who/safe")]
    else:
        slides = [
            _create_slide(
                translate("BooVoice", "Ghosts, point at one dime. Its year opens the safe."),
                CardFace(CardShape.DIME, "?"),
                "boo-who/safe",
            ),
            _create_slide(
                translate("BooVoice", "Mix the dimes. Lay one on each character, with its year down."),
                *[_DIME] * MAX_GHOSTS,
            ),
            _create_slide(
                translate(
                    "BooVoice",
                    "Each ghost takes a dime, and plays its character. The safe’s year makes you the evil spirit.",
                ),
                _GOOD,
                _DIME,
                _EVIL,
            ),
            _create_slide(
                translate("BooVoice", "If nobody draws it, the last ghost swaps for that dime and its character."),
                _DIME,
                _EVIL,
            ),
            _create_slide(
                translate(
                    "BooVoice", "Spirit, point at the room with the safe. Then clear the table, and keep your dimes."
                ),
                _EVIL,
                _create_safe_room_face(script),
            ),
        ]
    return [slide._replace(narration=slide.narration._replace(music_track="music-box")) for slide in slides]


def create_hiding_slides() -> list[Slide]:
    """Return the countdown between the secrets leaving the screen and the hunters looking. It is not spoken."""
    caption = translate("BooRound", "Ghosts, sit still. At zero, clap three times.")
    return [
        Slide(
            Narration((), music_track="music-box", hold_seconds=1),
            ("boo-who/look-away", SlideText(str(seconds), 0.6)),
            caption,
        )
        for seconds in range(HIDING_SECONDS, 0, -1)
    ]


def create_award_slides(players: tuple[Player, ...]) -> list[Slide]:
    """Return the opening of the finale and one slide per award, with the highest award last."""
    return [
        Slide(host_script.create_finale_opening(), ("trophies/boo-who-evening",)),
        *(
            Slide(
                host_script.create_award_narration(award, recipients),
                (AWARD_SPRITES[award], *_create_player_faces(recipients)),
            )
            for award, recipients in reversed(assign_awards(players).items())
        ),
    ]
