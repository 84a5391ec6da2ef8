"""Screens of the lesson: the rule pages and the guided hunt."""

from collections.abc import Sequence
from functools import partial
from typing import NamedTuple

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QWidget

from ....games.boo_who.solo import lesson_steps
from ....games.boo_who.solo.lesson_steps import LessonStep
from ....games.boo_who.view import PublicView
from ...shared import sprites, theme
from ...shared.animated import AnimatedWidget
from ...shared.fitted_label import FittedLabel
from ...shared.painting import draw_rounded_rect, get_subrect, mirror_painter
from ...shared.text import announce, join_sentences, translate
from ...shared.text_layout import draw_fitted_text
from ...shared.widgets import STRETCH, SpriteWidget, create_button, create_column, create_panel, create_row
from .. import rules, strings
from ..requests import CommandSender, NavigationTarget, UiCommand
from ..rules import Rule
from ..screen import Screen, create_equal_width_row
from .hunt import HuntOptions, HuntScreen
from .top_bar import TopBar


class LessonPage(NamedTuple):
    heading: str
    rules: Sequence[Rule]

    @property
    def narration(self) -> str:
        return join_sentences(*(rule.text for rule in self.rules))


def get_intro_pages() -> list[LessonPage]:
    return [
        LessonPage(translate("BooCard", "The secret"), [rules.get_characters_rule(), rules.get_goal_rule()]),
        LessonPage(translate("BooCard", "The hunter"), [rules.get_question_rule(), *rules.get_team_rules()]),
    ]


def get_ghost_pages() -> list[LessonPage]:
    """Return the pages about playing a ghost, which follow the hunt."""
    return [
        LessonPage(rules.get_good_ghosts_heading(), [rules.get_seating_rule(), *rules.get_good_ghost_rules()]),
        LessonPage(rules.get_evil_spirit_heading(), [*rules.get_spirit_rules(), rules.get_unplayed_characters_rule()]),
    ]


def create_page_screen(page: LessonPage, is_last_page: bool, send_command: CommandSender, top_bar: TopBar) -> Screen:
    screen = Screen(page.heading)
    screen.setAccessibleDescription(page.narration)
    if is_last_page:
        secondary_buttons = [
            create_button(strings.get_play_together_text(), partial(send_command, NavigationTarget.HOSTED))
        ]
        screen.initial_focus_widget = create_button(
            translate("BooStart", "Hunt alone"), partial(send_command, NavigationTarget.SOLO), "big", "play"
        )
    else:
        secondary_buttons = []
        screen.initial_focus_widget = create_button(
            translate("Common", "Next"), partial(send_command, UiCommand.CONTINUE), "big", "forward"
        )
    top_bar.add_repeat_speech_button().add_expanding_widget(FittedLabel(page.heading, scale=2.4, lines=1, heading=True))
    rule_cards = create_equal_width_row(*map(_create_rule_card, page.rules))
    layout = create_column(
        top_bar, rule_cards, create_row(STRETCH, *secondary_buttons, screen.initial_focus_widget), margin=12
    )
    layout.setStretch(1, 1)
    screen.setLayout(layout)
    return screen


def _create_rule_card(rule: Rule) -> QWidget:
    layout = create_column(SpriteWidget(rule.sprite_name, 80), FittedLabel(rule.text, scale=1.7, lines=4), margin=12)
    layout.setStretch(0, 1)
    return create_panel(layout)


class Guidance(NamedTuple):
    sprite_name: str
    feedback: str
    instruction: str

    @property
    def narration(self) -> str:
        return join_sentences(self.feedback, self.instruction)


def get_guidance(step: LessonStep, is_wrong_question: bool = False) -> Guidance:
    no_rule, yes_rule = rules.get_knock_rules()
    coin_rule = rules.get_signal_rules()[0]
    #: The lesson is spoken to a child. Art, Cora, Elmer and Gwen are names: spell them as in BooNames.
    intro_text = translate("BooLearn", "You are the hunter. Three years are crossed off already.")
    guidance = {
        LessonStep.ASK: Guidance(
            "boo-who/hunter", intro_text, translate("BooLearn", "Ask Gwen: is the safe upstairs?")
        ),
        LessonStep.ASK_ANOTHER: Guidance(
            yes_rule.sprite_name,
            join_sentences(yes_rule.text, translate("BooLearn", "But is it true?")),
            translate("BooLearn", "Ask Elmer the same question."),
        ),
        LessonStep.FIND_A_FRIEND: Guidance(
            no_rule.sprite_name,
            join_sentences(no_rule.text, translate("BooLearn", "So one of them lies!")),
            translate("BooLearn", "Ask Art: is Cora evil?"),
        ),
        LessonStep.CORNER_THE_LIAR: Guidance(
            "boo-who/good",
            translate("BooLearn", "If Cora were evil, Art would be good, and say yes. Trust Cora!"),
            translate("BooLearn", "Ask Elmer: are you evil?"),
        ),
        LessonStep.BELIEVE_THE_COIN: Guidance(
            coin_rule.sprite_name,
            join_sentences(coin_rule.text, translate("BooLearn", "So Elmer is the spirit.")),
            translate("BooLearn", "Believe the coin."),
        ),
        LessonStep.BELIEVE_A_GHOST: Guidance(
            "boo-who/good",
            translate("BooLearn", "Only one is evil. So Gwen is good, and tells the truth."),
            translate("BooLearn", "Believe her answer."),
        ),
        LessonStep.FIND_THE_ROOM: Guidance(
            "boo-who/safe",
            translate("BooLearn", "Now find the room."),
            #: A wing of the house: west or east.
            translate("BooLearn", "Ask Cora about the cat, then a wing. Believe each answer."),
        ),
        LessonStep.FIND_THE_YEAR: Guidance(
            "boo-who/dime-back",
            translate("BooLearn", "You have the room!"),
            translate("BooLearn", "Ask Cora about a year, and believe her."),
        ),
        LessonStep.DECLARE: Guidance(
            "boo-who/safe",
            translate("BooLearn", "Time to name all three. You have only one try."),
            #: “I know!” is the button that ends the hunt.
            translate("BooLearn", "Press “I know!”"),
        ),
    }[step]
    return (
        guidance._replace(feedback=translate("BooLearn", "Save that question for later."))
        if is_wrong_question
        else guidance
    )


class GuidancePanel(AnimatedWidget):
    """Shows feedback on the last action and the next instruction, at the position of the countdown or the candle."""

    def __init__(self, reduced_motion: bool) -> None:
        super().__init__(reduced_motion)
        self._guidance = Guidance("boo-who/hunter", "", "")

    def show_guidance(self, guidance: Guidance) -> None:
        if guidance != self._guidance:
            self._guidance = guidance
            self.setAccessibleName(guidance.narration)
            if self.isVisible():
                announce(self, guidance.narration)
                self.start_animation()
            self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        colors, rect, font_size = (
            theme.get_colors(),
            QRectF(self.rect()).adjusted(1, 1, -1, -1),
            self.font().pixelSize(),
        )
        icon_size, align_left = min(rect.height() * 0.8, rect.width() * 0.18), Qt.AlignmentFlag.AlignLeft
        text_rect = rect.adjusted(icon_size + font_size, font_size * 0.3, -font_size / 2, -font_size * 0.3)
        with QPainter(self) as painter:
            mirror_painter(painter, rect)
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            draw_rounded_rect(painter, rect, theme.to_pixels(14), colors.raised, colors.accent, 2)
            painter.setOpacity(self.progress)
            sprites.draw_sprite(
                painter,
                self._guidance.sprite_name,
                QRectF(rect.x() + font_size / 2, rect.y(), icon_size, rect.height()),
            )
            draw_fitted_text(
                painter,
                get_subrect(text_rect, 0, 0, 1, 0.55),
                self._guidance.feedback,
                font_size * 1.35,
                colors.text,
                False,
                align=align_left,
            )
            draw_fitted_text(
                painter,
                get_subrect(text_rect, 0, 0.55, 1, 0.45),
                self._guidance.instruction,
                font_size * 1.45,
                colors.accent,
                align=align_left,
            )


class LessonScreen(HuntScreen):
    """Guided hunt. The next control to click is outlined or styled as primary, and has the focus so that Enter
    activates it.
    """

    def __init__(self, view: PublicView, send_command: CommandSender, top_bar: TopBar, reduced_motion: bool) -> None:
        self.guidance_panel = GuidancePanel(reduced_motion)
        self.step: LessonStep | None = None
        self._next_control: QWidget | None = None
        options = HuntOptions(question_limit=lesson_steps.get_question_limit(view))
        super().__init__(view, send_command, top_bar.add_repeat_speech_button(), self.guidance_panel, options)
        # Children who are told to ask a character click its large portrait, so that also starts a question.
        self.clue_cards.on_portrait_clicked = self.notebook.question_editor.select_addressee
        self.notebook.question_editor.question_changed.connect(self._highlight_suggested_card)
        self.setAccessibleName(strings.get_lesson_text())
        self.setAccessibleDescription(self.guidance_panel.accessibleName())

    def show_view(self, view: PublicView) -> None:
        super().show_view(view)
        if (step := lesson_steps.get_lesson_step(view)) is not self.step:
            self.step = step
            self.guidance_panel.show_guidance(get_guidance(step))
        self._suggested_question = lesson_steps.get_suggested_question(view)
        self.finish_button.setEnabled(step is LessonStep.DECLARE)
        entry_index = lesson_steps.find_entry_to_believe(view)
        self.notebook.set_suggestion(self._suggested_question, entry_index)
        if self._suggested_question:
            next_control: QWidget = self.notebook.question_editor.character_buttons[self._suggested_question.asked]
        else:
            next_control = self.finish_button if entry_index is None else self.notebook.entry_toolbar.believe_button
        if next_control is not self._next_control and not self.notebook.question_editor.question:
            self._next_control = self.initial_focus_widget = next_control
            next_control.setFocus()

    def show_wrong_question(self) -> None:
        if self.step is not None:
            self.guidance_panel.show_guidance(get_guidance(self.step, is_wrong_question=True))

    def _highlight_suggested_card(self) -> None:
        """Highlight the card of a suggested single-card question, from when its character is addressed until it is
        selected.
        """
        suggested_question, question = self._suggested_question, self.notebook.question_editor.question
        should_highlight = (
            suggested_question
            and question
            and len(suggested_question.cards) == 1
            and question.asked == suggested_question.asked
            and question != suggested_question
        )
        for kind, card_view in self.clue_cards.card_views.items():
            card_view.set_suggested_row(
                suggested_question.cards[0]
                if suggested_question and should_highlight and kind is suggested_question.kind
                else None
            )
