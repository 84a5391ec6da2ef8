"""Formats questions and answers as sentences. Each built-in keyword has its own translatable sentence."""

from functools import lru_cache

from ....games.boo_who.house import House
from ....games.boo_who.notebook.keywords import Keyword, KeywordTopic, collect_keywords, find_keyword
from ....games.boo_who.questions import AnswerFollowUp, Entries, Entry, Question
from ....games.boo_who.view import CardKind, PublicView
from ....games.boo_who.vocabulary import BUILT_IN_WORDS, FEATURES, Feature
from ....games.messages import TranslatableMessage
from ....storage.boo_who.picture_words import find_feature_art
from ...shared.text import translate, translate_message
from ..cards.house_text import format_list, get_translated_characters, translate_house_text
from ..strings import get_answer_signals

ROOM_QUESTIONS = {
    #: In every question, {name} is the character who is spoken to: say du, tú, tu or você. All are yes-or-no questions.
    "Bedroom": TranslatableMessage("BooQuestion", "{name}, is the safe in the bedroom?"),
    "Nursery": TranslatableMessage("BooQuestion", "{name}, is the safe in the nursery?"),
    "Library": TranslatableMessage("BooQuestion", "{name}, is the safe in the library?"),
    "Studio": TranslatableMessage("BooQuestion", "{name}, is the safe in the studio?"),
    "Parlour": TranslatableMessage("BooQuestion", "{name}, is the safe in the parlour?"),
    "Kitchen": TranslatableMessage("BooQuestion", "{name}, is the safe in the kitchen?"),
    "Workshop": TranslatableMessage("BooQuestion", "{name}, is the safe in the workshop?"),
    "Ballroom": TranslatableMessage("BooQuestion", "{name}, is the safe in the ballroom?"),
    "Playroom": TranslatableMessage("BooQuestion", "{name}, is the safe in the playroom?"),
    "Bathroom": TranslatableMessage("BooQuestion", "{name}, is the safe in the bathroom?"),
    "Garden": TranslatableMessage("BooQuestion", "{name}, is the safe in the garden?"),
    "Science lab": TranslatableMessage("BooQuestion", "{name}, is the safe in the science lab?"),
    "Music room": TranslatableMessage("BooQuestion", "{name}, is the safe in the music room?"),
    "Classroom": TranslatableMessage("BooQuestion", "{name}, is the safe in the classroom?"),
    "Office": TranslatableMessage("BooQuestion", "{name}, is the safe in the office?"),
    "Toilet": TranslatableMessage("BooQuestion", "{name}, is the safe in the toilet?"),
    "Corridor": TranslatableMessage("BooQuestion", "{name}, is the safe in the corridor?"),
    "Gym": TranslatableMessage("BooQuestion", "{name}, is the safe in the gym?"),
    "Canteen": TranslatableMessage("BooQuestion", "{name}, is the safe in the canteen?"),
    "Playground": TranslatableMessage("BooQuestion", "{name}, is the safe in the playground?"),
}
LOCATION_QUESTIONS = {
    "Upstairs": TranslatableMessage("BooQuestion", "{name}, is the safe upstairs?"),
    "Downstairs": TranslatableMessage("BooQuestion", "{name}, is the safe downstairs?"),
    "Top floor": TranslatableMessage("BooQuestion", "{name}, is the safe on the top floor?"),
    "Middle floor": TranslatableMessage("BooQuestion", "{name}, is the safe on the middle floor?"),
    "Ground floor": TranslatableMessage("BooQuestion", "{name}, is the safe on the ground floor?"),
    "West wing": TranslatableMessage("BooQuestion", "{name}, is the safe in the west wing?"),
    "East wing": TranslatableMessage("BooQuestion", "{name}, is the safe in the east wing?"),
    "Front": TranslatableMessage("BooQuestion", "{name}, is the safe at the front of the house?"),
    "Back": TranslatableMessage("BooQuestion", "{name}, is the safe at the back of the house?"),
}
TRAIT_QUESTIONS = {
    "hat": TranslatableMessage("BooQuestion", "{name}, does the evil spirit wear a hat?"),
    "bow tie": TranslatableMessage("BooQuestion", "{name}, does the evil spirit wear a bow tie?"),
    "flower": TranslatableMessage("BooQuestion", "{name}, does the evil spirit wear a flower?"),
    "spectacles": TranslatableMessage("BooQuestion", "{name}, does the evil spirit wear glasses?"),
}
#: {word} is a family's own name for a wing or a side. Keep it in quotation marks, with no article that agrees with it.
_CUSTOM_LOCATION_QUESTION = TranslatableMessage(
    "BooQuestion", "{name}, is the safe in the part of the house called “{word}”?"
)
_QUESTIONS_BY_TOPIC: dict[KeywordTopic, tuple[dict[str, TranslatableMessage], TranslatableMessage]] = {
    #: {word} is a family's own name for a floor. No article may agree with it.
    KeywordTopic.FLOOR: (
        LOCATION_QUESTIONS,
        TranslatableMessage("BooQuestion", "{name}, is the safe on the floor called “{word}”?"),
    ),
    KeywordTopic.WING: (LOCATION_QUESTIONS, _CUSTOM_LOCATION_QUESTION),
    KeywordTopic.SIDE: (LOCATION_QUESTIONS, _CUSTOM_LOCATION_QUESTION),
    #: {word} is any thing in a room, as a family typed it: piano, stairs. No article may agree with it.
    KeywordTopic.FEATURE: ({}, TranslatableMessage("BooQuestion", "{name}, is the safe in a room marked “{word}”?")),
    #: {word} is any trait of a character, as a family typed it: pipe, tall. No article may agree with it.
    KeywordTopic.TRAIT: (
        TRAIT_QUESTIONS,
        TranslatableMessage("BooQuestion", "{name}, does “{word}” describe the evil spirit?"),
    ),
}


@lru_cache(maxsize=8)
def get_house_keywords(house: House) -> tuple[Keyword, ...]:
    return collect_keywords(house, find_feature_art)


def get_keyword_sprite(keyword: Keyword) -> str:
    feature = _get_feature(keyword)
    return feature.sprite if feature else ""


def format_question(view: PublicView, question: Question) -> str:
    if not question.cards:
        message = _build_free_text_question(question.text)
    elif keyword := find_keyword(question, get_house_keywords(view.house)):
        message = _build_keyword_question(keyword, view.house)
    else:
        message = (_build_character_question, _build_room_question, _build_year_question)[question.kind](view, question)
    return translate_message(
        message.with_arguments(name=get_translated_characters(view.house)[question.asked].name, **message.arguments)
    )


def format_short_question(view: PublicView, question: Question) -> str:
    """Return a question about several rooms as a plain list of their names, or an empty string for any other
    question.
    """
    if (
        question.kind is not CardKind.ROOM
        or len(question.cards) < 2
        or find_keyword(question, get_house_keywords(view.house))
    ):
        return ""
    return format_question(view, Question(question.asked, text=format_list(_get_room_names(view, question))))


def describe_answer(entry: Entry) -> str:
    """Return the answer of `entry` and its follow-up as accessible text."""
    answer = get_answer_signals()[entry.yes].meaning
    if entry.after is AnswerFollowUp.COIN:
        #: {answer} is YES or NO, here and in the next.
        return translate("BooNotebook", "{answer}, then a coin: a lie.").format(answer=answer)
    if entry.after is AnswerFollowUp.SCRATCH:
        return translate("BooNotebook", "{answer}, then a scratch: it does not count.").format(answer=answer)
    #: {answer} is YES or NO.
    return translate("BooNotebook", "The answer was {answer}.").format(answer=answer)


def describe_conflict(entries: Entries, entry_index: int, conflicts: tuple[int, ...]) -> str:
    """Return the warning that entry `entry_index` contradicts one of the entries in `conflicts`.

    A coin inverts its answer, so two entries with the same knocks can conflict.
    """
    has_coin = entries[entry_index].after is AnswerFollowUp.COIN
    if opposite_conflicts := [
        other_index for other_index in conflicts if (entries[other_index].after is AnswerFollowUp.COIN) != has_coin
    ]:
        coin_index, other_index = (
            (entry_index, opposite_conflicts[-1]) if has_coin else (opposite_conflicts[-1], entry_index)
        )
        template = translate("BooNotebook", "≠  The coin after answer {one} shows answer {other} is false too.")
        return template.format(one=coin_index + 1, other=other_index + 1)
    template = translate("BooNotebook", "≠  Answers {one} and {other} cannot both be true.")
    first_index, other_index = sorted((entry_index, conflicts[-1]))
    return template.format(one=first_index + 1, other=other_index + 1)


def describe_rejected_belief(entries: Entries, conflicts: tuple[int, ...]) -> str:
    """Return why an entry that would cross off the last card cannot be believed.

    `conflicts` holds the indices of the entries that contradict it.
    """
    if believed_indices := [entry_index for entry_index in conflicts if entries[entry_index].crossed]:
        #: {number} is another entry of the notebook. "Doubt" is the word on the button that takes a belief back.
        template = translate("BooNotebook", "You believe answer {number}. Both cannot be true: doubt it first.")
        return template.format(number=believed_indices[-1] + 1)
    #: The hunter tried to believe an answer that rules out all the cards which are not crossed off yet.
    return translate("BooNotebook", "That would leave no card. Check your crosses.")


def _build_free_text_question(text: str) -> TranslatableMessage:
    if text:
        #: {question} is whatever the hunter typed.
        return TranslatableMessage("BooQuestion", "To {name}: {question}").with_arguments(question=text)
    #: Stands for a question that was not written down.
    return TranslatableMessage("BooQuestion", "A question to {name}")


def _get_feature(keyword: Keyword) -> Feature | None:
    return FEATURES.get(find_feature_art(keyword.text)) if keyword.topic is KeywordTopic.FEATURE else None


def _find_predefined_question(
    predefined_questions: dict[str, TranslatableMessage], displayed_text: str
) -> TranslatableMessage | None:
    """Return the predefined question whose translated keyword equals `displayed_text`, or None.

    This also matches a keyword that a user typed.
    """
    return next(
        (
            message
            for text, message in predefined_questions.items()
            if translate_message(BUILT_IN_WORDS[text]) == displayed_text
        ),
        None,
    )


def _build_keyword_question(keyword: Keyword, house: House) -> TranslatableMessage:
    if feature := _get_feature(keyword):
        return feature.question
    (predefined_questions, generic_question), displayed_text = (
        _QUESTIONS_BY_TOPIC[keyword.topic],
        translate_house_text(keyword.text, house),
    )
    return _find_predefined_question(predefined_questions, displayed_text) or generic_question.with_arguments(
        word=displayed_text
    )


def _build_character_question(view: PublicView, question: Question) -> TranslatableMessage:
    names = [get_translated_characters(view.house)[card].name for card in question.cards]
    other_names = [name for card, name in zip(question.cards, names, strict=True) if card != question.asked]
    if not other_names:
        #: Nothing may agree with the character's gender: if need be, say "are you the evil spirit?".
        return TranslatableMessage("BooQuestion", "{name}, are you evil?")
    if len(names) == 1:
        #: Nothing may agree with the gender of {other}: if need be, say "is {other} the evil spirit?".
        return TranslatableMessage("BooQuestion", "{name}, is {other} evil?").with_arguments(other=other_names[0])
    if len(other_names) == 1:
        #: It must ask for a yes or a no, not for which of the two.
        return TranslatableMessage("BooQuestion", "{name}, is either of you evil, you or {other}?").with_arguments(
            other=other_names[0]
        )
    return TranslatableMessage("BooQuestion", "{name}, is the evil spirit one of these: {names}?").with_arguments(
        names=format_list(names)
    )


def _get_room_names(view: PublicView, question: Question) -> list[str]:
    return [translate_house_text(view.house.rooms[card].name, view.house) for card in question.cards]


def _build_room_question(view: PublicView, question: Question) -> TranslatableMessage:
    names = _get_room_names(view, question)
    if len(names) > 1:
        rooms = format_list(names)
        return TranslatableMessage("BooQuestion", "{name}, is the safe in one of these rooms: {rooms}?").with_arguments(
            rooms=rooms
        )
    #: {room} is a family's own name for a room. No article may agree with it.
    generic_question = TranslatableMessage("BooQuestion", "{name}, is the safe in this room: {room}?")
    return _find_predefined_question(ROOM_QUESTIONS, names[0]) or generic_question.with_arguments(room=names[0])


def _build_year_question(view: PublicView, question: Question) -> TranslatableMessage:
    years = tuple(view.years[card] for card in question.cards)
    if len(years) == 1:
        return TranslatableMessage("BooQuestion", "{name}, is the year {year}?").with_arguments(year=years[0])
    if years == view.years[: len(years)]:
        return TranslatableMessage("BooQuestion", "{name}, is the year {year} or earlier?").with_arguments(
            year=years[-1]
        )
    if years == view.years[-len(years) :]:
        return TranslatableMessage("BooQuestion", "{name}, is the year {year} or later?").with_arguments(year=years[0])
    return TranslatableMessage("BooQuestion", "{name}, is the year one of these: {years}?").with_arguments(
        years=format_list(map(str, years))
    )
