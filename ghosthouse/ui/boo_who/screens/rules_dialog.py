"""How to play dialog: the complete rules, and buttons that play the five signals."""

from functools import partial

from PySide6.QtWidgets import QDialog, QLayout, QWidget

from ...shared import dialogs, theme
from ...shared.text import translate
from ...shared.widgets import STRETCH, create_button, create_column, create_label, create_row, create_scroll_area
from .. import rules, strings
from ..clock.clock_widgets import DigitDisplay
from ..clock.countdown import CountdownProtocol
from ..events import SoundEffect
from ..notebook.question_editor import create_sprite_button
from ..requests import CommandSender, PlaySound
from ..rules import RuleSection
from ..screen import InlineIcon, create_rule_row


class HowToPlayDialog(QDialog):
    def __init__(
        self, parent: QWidget, send_command: CommandSender, countdown: CountdownProtocol | None = None
    ) -> None:
        """Build the dialog.

        If `countdown` is given, show it and omit the sound buttons, whose sounds could be mistaken for a ghost's.
        """
        super().__init__(parent)
        self.setWindowTitle(strings.get_how_to_play_text())
        sections = [*rules.get_rule_sections(), rules.get_tabletop_section()]
        body = create_column(
            *map(_create_section_layout, sections[:-1]),
            create_rule_row(rules.get_signal_rules()[-1], line_count=3),
            gap=14,
        )
        body.addLayout(_create_section_layout(sections[-1]))
        body.addWidget(create_label(strings.get_credit_text(), "small"))
        body.addWidget(create_label(strings.get_additions_text(), "small"))
        scroll_area = create_scroll_area(body)
        scroll_area.setAccessibleName(self.windowTitle())
        scroll_area.setAccessibleDescription(" ".join(text for section in sections for text in section.paragraphs))
        header = create_row(create_label(self.windowTitle(), "heading", wrap=False), STRETCH)
        footer = create_row(STRETCH, create_button(translate("Dialogs", "Close"), self.accept, "primary"), gap=4)
        if countdown:
            digits = DigitDisplay(countdown)
            digits.setFixedSize(theme.to_pixels(210), theme.to_pixels(64))
            header.addWidget(digits)
        else:
            for index, ghost_signal in enumerate((*strings.get_answer_signals(), strings.get_clap_signal())):
                listen_button = create_sprite_button(
                    "",
                    ghost_signal.sprite_name,
                    partial(send_command, PlaySound(SoundEffect(ghost_signal.effect_name))),
                )
                listen_button.setAccessibleName(
                    translate("BooSounds", "Listen: {sound}").format(sound=ghost_signal.name)
                )
                listen_button.setToolTip(listen_button.accessibleName())
                footer.insertWidget(index, listen_button)
        self.setLayout(create_column(header, scroll_area, footer, margin=20))
        dialogs.fit_to_screen(self, 1000, 700)


def _create_section_layout(section: RuleSection) -> QLayout:
    text_column = create_column(
        create_label(section.heading, "strong"), *(create_label(text, "lead") for text in section.paragraphs), gap=2
    )
    layout = create_row(InlineIcon(f"boo-who/{section.sprite_name}", 3), text_column, gap=10)
    layout.setStretch(1, 1)
    return layout
