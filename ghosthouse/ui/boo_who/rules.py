"""Translated rule texts, shared by the briefing, the deal, the lesson, the How to play dialog and the printed card."""

from typing import NamedTuple

from ...games.boo_who.house import House
from ..shared.text import translate
from .cards.house_text import get_translated_characters
from .events import SoundEffect


class Rule(NamedTuple):
    sprite_name: str
    text: str
    sound_effect: SoundEffect | None = None


class RuleSection(NamedTuple):
    sprite_name: str
    heading: str
    paragraphs: tuple[str, ...]
    is_numbered: bool = False


def get_characters_rule() -> Rule:
    return Rule("boo-who/evil", translate("BooVoice", "Five characters haunt this house. One is the evil spirit."))


def get_goal_rule() -> Rule:
    text = translate("BooVoice", "Who is evil? Where is the safe? Which year opens it? The hunter must find out.")
    return Rule("boo-who/safe", text)


def get_seating_rule() -> Rule:
    return Rule("boo-who/seating", translate("BooVoice", "The ghosts sit behind the hunter, and never speak."))


def get_role_rule() -> Rule:
    return Rule("boo-who/good", translate("BooVoice", "Each ghost plays one character, and needs a coin."))


def get_question_rule() -> Rule:
    return Rule("boo-who/hunter", translate("BooVoice", "Pick a character. Ask a yes-or-no question."))


def format_example_question(house: House) -> str:
    if len({room.floor for room in house.rooms}) > 1:
        question = translate("BooVoice", "“{character}, is the safe upstairs?”")
    else:
        question = translate("BooVoice", "“{character}, are you evil?”")
    return question.format(character=get_translated_characters(house)[1].name)


def get_knock_rules() -> list[Rule]:
    return [
        Rule("boo-who/signal-no", translate("BooVoice", "One knock means no."), SoundEffect.NO),
        Rule("boo-who/signal-yes", translate("BooVoice", "Two knocks mean yes."), SoundEffect.YES),
    ]


def get_team_rules() -> list[Rule]:
    return [
        Rule("boo-who/good", translate("BooVoice", "Good ghosts tell the truth. They win with the hunter.")),
        Rule("boo-who/evil", translate("BooVoice", "The evil spirit lies, and wins alone.")),
    ]


def get_signal_rules() -> list[Rule]:
    claps_text = translate("BooVoice", "A ghost who forgets the secret claps three times, to get a peek.")
    return [
        Rule("boo-who/signal-coin", translate("BooVoice", "A thrown coin means: that was a lie!"), SoundEffect.COIN),
        Rule("boo-who/signal-scratch", translate("BooVoice", "A scratch means: ask again."), SoundEffect.SCRATCH),
        Rule("boo-who/signal-clap", claps_text, SoundEffect.CLAPS),
    ]


def get_good_ghost_rules() -> list[Rule]:
    return [
        #: “Your name” is the name of the character whom this ghost plays.
        Rule("boo-who/signal-no", translate("BooRules", "Hear your character’s name? Knock the truth.")),
        Rule("boo-who/signal-coin", translate("BooRules", "Hear a lie? Throw your coin, once.")),
        Rule("boo-who/signal-scratch", translate("BooRules", "Knocked wrongly? Scratch.")),
    ]


def get_spirit_rules() -> list[Rule]:
    return [
        #: The spirit may answer whichever character was asked, and may add a knock to a good ghost's.
        Rule("boo-who/signal-yes", translate("BooRules", "You may lie, and knock for anyone.")),
        Rule(
            "boo-who/signal-scratch", translate("BooRules", "Scratch to fix mistakes. You have three trick scratches.")
        ),
        Rule("boo-who/dime-back", translate("BooRules", "Keep your coin.")),
    ]


def get_unplayed_characters_rule() -> Rule:
    return Rule("boo-who/portrait-unknown", translate("BooRules", "Always knock for characters without a player."))


def get_coin_verdict_rule() -> Rule:
    return Rule("boo-who/dime-back", translate("BooVoice", "All three right? The spirit drops its coin."))


def get_shout_verdict_rule() -> Rule:
    return Rule("boo-who/boo", translate("BooVoice", "If not, it shouts “BOO!”"))


def get_good_ghosts_heading() -> str:
    return translate("BooRules", "The good ghosts")


def get_evil_spirit_heading() -> str:
    return translate("BooAnswer", "The evil spirit")


def get_rule_sections() -> list[RuleSection]:
    """Return the complete rules, for the How to play dialog and the back of the printed card."""

    def join_rule_texts(*rules: Rule) -> str:
        return " ".join(rule.text for rule in rules)

    good_team_rule, evil_team_rule = get_team_rules()
    hunter_paragraphs = (
        join_rule_texts(get_question_rule(), *get_knock_rules(), *get_signal_rules()[:2]),
        translate("BooCard", "Several hunters ask in turn, and agree on one answer."),
    )
    verdict_paragraphs = (
        translate("BooCard", "The hunter names all three, just once. If time runs out first, the spirit wins."),
        join_rule_texts(get_coin_verdict_rule(), get_shout_verdict_rule()),
    )
    secret_paragraphs = (
        join_rule_texts(get_characters_rule(), get_goal_rule()),
        join_rule_texts(get_seating_rule(), get_role_rule()),
    )
    spirit_paragraph = join_rule_texts(*get_spirit_rules(), get_unplayed_characters_rule())
    return [
        #: A heading: what the hunter must find out.
        RuleSection("safe", translate("BooCard", "The secret"), secret_paragraphs),
        RuleSection("hunter", translate("BooCard", "The hunter"), hunter_paragraphs),
        RuleSection("good", get_good_ghosts_heading(), (good_team_rule.text, join_rule_texts(*get_good_ghost_rules()))),
        RuleSection("evil", get_evil_spirit_heading(), (evil_team_rule.text, spirit_paragraph)),
        #: A heading: the end of a round, when the secret is shown.
        RuleSection("boo", translate("BooVerdict", "The truth"), verdict_paragraphs),
    ]


def get_tabletop_section() -> RuleSection:
    steps = (
        translate("BooCard", "Take five coins of different years. The hunter notes the years, and looks away."),
        translate("BooCard", "The ghosts silently agree on a year, and lay one coin on each character, year down."),
        translate(
            "BooCard",
            "Each ghost takes a coin, shows it, and plays that character. Whoever draws the agreed year is the evil "
            "spirit. If nobody does, the last to draw swaps for it.",
        ),
        translate("BooCard", "The spirit points at the room with the safe. The hunter has 20 minutes."),
    )
    return RuleSection("dime-back", translate("BooCard", "Without a computer"), steps, is_numbered=True)
