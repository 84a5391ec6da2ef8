"""Texts of the unmasking. With human ghosts, the app knows that an answer was false but not who gave it."""

from ....games.boo_who.house import House
from ....games.boo_who.notebook.unmasking import AnswerMark, Unmasking
from ....games.boo_who.questions import AnswerFollowUp, Entry
from ....games.boo_who.view import CardKind, PublicView
from ...shared.text import translate
from ..cards import faces
from ..cards.house_text import get_translated_characters
from ..notebook.sentences import describe_answer, format_question
from ..strings import format_optional_player, format_player_name, get_answer_signals


def describe_identity(unmasking: Unmasking, character: int) -> str:
    if not unmasking.by_computer or unmasking.cast[character] is None:
        return format_optional_player(unmasking.cast[character])
    return (
        translate("BooUnmask", "good ghost") if unmasking.is_good(character) else translate("BooUnmask", "evil spirit")
    )


def describe_character(unmasking: Unmasking, house: House, character: int) -> str:
    name, player = get_translated_characters(house)[character].name, unmasking.cast[character]
    if player is None:
        return translate("BooUnmask", "Nobody played {name}, so the spirit knocked.").format(name=name)
    if unmasking.by_computer:
        good_template, evil_template = (
            #: {name} is a character. Nothing may agree with its gender.
            translate("BooUnmask", "{name} was a good ghost."),
            translate("BooUnmask", "{name} was the spirit!"),
        )
        return (good_template if unmasking.is_good(character) else evil_template).format(name=name)
    #: {name} is a character. Nothing may agree with a gender: use the present tense if need be.
    good_template = translate("BooUnmask", "{player} played {name}, a good ghost.")
    evil_template = translate("BooUnmask", "{player} played {name}, the evil spirit!")
    return (good_template if unmasking.is_good(character) else evil_template).format(
        name=name, player=format_player_name(player)
    )


def get_mark_text(mark: AnswerMark) -> str:
    return {
        #: Stamped on an answer, as are FALSE and SCRATCHED. Keep them short.
        AnswerMark.TRUE: translate("BooUnmask", "TRUE"),
        AnswerMark.FALSE: translate("BooUnmask", "FALSE"),
        #: The answer was scratched, and does not count.
        AnswerMark.VOID: translate("BooUnmask", "SCRATCHED"),
        AnswerMark.UNKNOWN: "?",
    }[mark]


def describe_entry(unmasking: Unmasking, entry: Entry) -> str:
    mark, is_good = unmasking.classify_answer(entry), unmasking.is_good(entry.question.asked)
    if mark is AnswerMark.UNKNOWN:
        return translate("BooUnmask", "Only the ghosts know if that was true.")
    if mark is AnswerMark.TRUE:
        if unmasking.by_computer and not is_good:
            return translate("BooUnmask", "The spirit told the truth.")
        return translate("BooUnmask", "That was true.")
    if mark is AnswerMark.VOID:
        if not unmasking.by_computer:
            return translate("BooUnmask", "Scratched, so it did not count.")
        if is_good and unmasking.is_false_answer(entry):
            return translate("BooUnmask", "A good ghost knocked wrongly, and scratched.")
        return translate("BooUnmask", "The spirit scratched as a trick.")
    if unmasking.by_computer:
        if is_good:
            return translate("BooUnmask", "The spirit added a knock: NO became YES.")
        return translate("BooUnmask", "The spirit lied.")
    if entry.after is AnswerFollowUp.COIN:
        return translate("BooUnmask", "A coin caught that lie.")
    return translate("BooUnmask", "That was false. Who knocked it?")


def summarize_false_answers(unmasking: Unmasking, view: PublicView) -> tuple[str, str]:
    false_answers = unmasking.get_false_answers()
    if not false_answers:
        return translate("BooUnmask", "No false answers found."), ""
    unchallenged_count = sum(entry.after is not AnswerFollowUp.COIN for entry in false_answers)
    if unmasking.by_computer:
        character_title, room_title, year_title = (
            faces.create_unmarked_faces(view, kind)[unmasking.spirit_story[kind]].title for kind in CardKind
        )
        #: The character, the room and the year that the spirit wanted the hunter to name.
        details = translate("BooUnmask", "The spirit’s false story: {character}, {room}, {year}.")
        details = details.format(character=character_title, room=room_title, year=year_title)
        if added_knock_count := sum(unmasking.is_good(entry.question.asked) for entry in false_answers):
            #: Follows the spirit's false story. "It" is the spirit.
            details += "\n" + translate("BooUnmask", "It added a knock %n time(s).", None, added_knock_count)
    elif unchallenged_count:
        #: Follows "3 false answers": no ghost threw a coin at these.
        details = translate("BooUnmask", "%n lie(s) got past the coins.", None, unchallenged_count)
    else:
        details = translate("BooUnmask", "No lie got past the coins.")
    return translate("BooUnmask", "%n false answer(s)", None, len(false_answers)), details


def describe_loss(view: PublicView, unmasking: Unmasking, questions_left: int) -> str:
    """Return the reason why a solo hunt was lost, or an empty string if it was won."""
    declared_choice = view.notes.choice
    if declared_choice == unmasking.choice:
        return ""
    if entry := unmasking.find_misleading_entry(declared_choice):
        return _describe_misleading_entry(view, entry)
    if entry := unmasking.find_overlooked_entry(declared_choice):
        #: An answer that ruled out what the hunter named. {question} is a whole question, and {answer} is YES or NO.
        template = translate("BooUnmask", "You missed this clue: “{question}” {answer}")
        return template.format(question=format_question(view, entry.question), answer=describe_answer(entry))
    if questions_left:
        return translate("BooUnmask", "You guessed too soon. Ask more questions!")
    return translate("BooAlone", "The candle is out")


def _describe_misleading_entry(view: PublicView, entry: Entry) -> str:
    #: {question} is a whole question, and {answer} is YES or NO.
    template = translate("BooUnmask", "This answer fooled you: “{question}” {answer}")
    return template.format(
        question=format_question(view, entry.question), answer=get_answer_signals()[entry.yes].meaning
    )
