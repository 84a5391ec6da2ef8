"""The settings dialog. Each change is applied immediately."""

import sys
from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QEvent, QLocale, QRectF, QSize, Qt
from PySide6.QtGui import QAccessible, QPainter, QPaintEvent
from PySide6.QtWidgets import QBoxLayout, QDialog, QSizePolicy, QWidget

from ...storage.settings import TEXT_SIZES, THEMES
from ..shared import dialogs, sprites, theme
from ..shared.app_context import AppContext
from ..shared.audio.speech_protocol import SpeechUnavailableReason
from ..shared.input.debounce_exemptions import mark_repeatable
from ..shared.painting import draw_rounded_rect, get_subrect, mirror_painter
from ..shared.picture_switch import PictureChoice, PictureSwitch
from ..shared.text import escape_tooltip, translate
from ..shared.widgets import STRETCH, Button, create_button, create_column, create_label, create_row
from . import languages

_MAX_VOLUME, _VOLUME_STEP = 100, 10  # percent
_SECTION_NAMES = ("language", "theme", "volume", "text_size")


def _describe_missing_voice(reason: SpeechUnavailableReason | None) -> str:
    if reason is None:
        return ""
    if reason == "library":
        #: "speech" is the name of an optional part, typed in a command: leave it in English.
        return translate("Settings", "For this voice, install Ghosthouse with its “speech” extra.")
    if reason == "service" and sys.platform == "linux":
        template = translate("Settings", "For this voice, install: {packages}")
        return template.format(packages="speech-dispatcher, speech-dispatcher-espeak-ng, libva-drm2")
    return translate("Settings", "This computer has no voice for this language.")


def _create_switch(sprite_name: str, on_clicked: Callable[[bool], None]) -> PictureSwitch:
    switch = PictureSwitch(f"settings/{sprite_name}")
    switch.clicked.connect(lambda is_checked: on_clicked(is_checked))
    return switch


class _VolumeMeter(QWidget):
    """Paints one bar for each volume step. The bars up to the volume are filled."""

    def __init__(self, context: AppContext) -> None:
        super().__init__()
        self._context = context
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Preferred)
        self.setMinimumWidth(theme.to_pixels(60))

    def sizeHint(self) -> QSize:
        return QSize(theme.to_pixels(140), theme.to_pixels(40))

    def paintEvent(self, event: QPaintEvent) -> None:
        rect, colors = get_subrect(QRectF(self.rect()), 0, 0.15, 1, 0.7), theme.get_colors()
        bar_count = _MAX_VOLUME // _VOLUME_STEP
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            mirror_painter(painter, rect)
            for index in range(bar_count):
                height = (index + 3) / (bar_count + 2)
                bar_rect = get_subrect(rect, (index + 0.15) / bar_count, 1 - height, 0.7 / bar_count, height)
                is_filled = index * _VOLUME_STEP < self._context.settings.volume
                fill, border_color = (colors.accent, "") if is_filled else (None, colors.line)
                draw_rounded_rect(painter, bar_rect, theme.to_pixels(3), fill, border_color, 1.5)


class SettingsDialog(QDialog):
    def __init__(self, parent: QWidget, context: AppContext) -> None:
        super().__init__(parent)
        self._context = context
        self._section_labels = {name: create_label(role="strong", wrap=False) for name in _SECTION_NAMES}
        self.language_button = PictureSwitch("settings/language")
        self.language_button.setCheckable(False)
        self.language_button.clicked.connect(context.languages_requested)
        self.theme_choice = PictureChoice(self, {name: PictureSwitch(f"settings/theme-{name}") for name in THEMES})
        self.theme_choice.selected.connect(lambda name: context.change_settings(theme=name))
        self.text_size_choice = PictureChoice(
            self, {size: PictureSwitch(f"settings/text-size-{size}", shows_caption=False) for size in TEXT_SIZES}
        )
        self.text_size_choice.selected.connect(lambda size: context.change_settings(text_size=size))
        self._volume_meter = _VolumeMeter(context)
        self.quieter_button, self.louder_button = map(self._create_volume_button, (-_VOLUME_STEP, _VOLUME_STEP))
        self.sound_switch = _create_switch("sound", lambda is_on: context.change_settings(muted=not is_on))
        self.voice_switch = _create_switch("voice", lambda is_on: context.change_settings(voice=is_on))
        self.music_switch = _create_switch("music", lambda is_on: context.change_settings(music=is_on))
        self.effects_switch = _create_switch("effects", lambda is_on: context.change_settings(effects=is_on))
        self.read_aloud_switch = _create_switch("read-aloud", context.set_read_aloud)
        self.animation_switch = _create_switch(
            "animation", lambda is_on: context.change_settings(reduced_motion=not is_on)
        )
        self.headphones_switch = _create_switch(
            "headphones", lambda is_on: context.change_settings(no_screen_reader=not is_on)
        )
        self.missing_voice_label = create_label(role="muted")
        # The language may change while the label is visible.
        self.missing_voice_label.setAlignment(Qt.AlignmentFlag.AlignLeading)
        self._heading = create_label(role="heading", wrap=False)
        self._close_button = create_button("", self.accept, "primary")
        self.setLayout(self._create_layout())
        dialogs.fit_to_screen(self, 780, 0)
        # Visible only if a screen reader is active or the headphones prompt has been turned off.
        self.headphones_switch.setVisible(context.settings.no_screen_reader or QAccessible.isActive())
        context.narrator.changed.connect(self._refresh)
        context.settings_changed.connect(self._refresh)
        self._update_texts()

    def changeEvent(self, event: QEvent) -> None:
        if event.type() == QEvent.Type.LanguageChange:
            self._update_texts()
        super().changeEvent(event)

    def _create_layout(self) -> QBoxLayout:
        def create_section_row(*sections: tuple[str, QBoxLayout, int]) -> QBoxLayout:
            row = create_row(gap=24)
            for name, content, stretch in sections:
                column = create_column(self._section_labels[name], content, gap=4)
                column.setStretch(1, 1)
                row.addLayout(column, stretch)
            return row

        volume_row = create_row(self.quieter_button, self._volume_meter, self.louder_button)
        audio_switches = self.sound_switch, self.voice_switch, self.music_switch, self.effects_switch
        return create_column(
            create_row(self._heading, STRETCH, self._close_button),
            create_section_row(
                ("language", create_row(self.language_button), 2), ("theme", self.theme_choice.create_layout(), 3)
            ),
            create_section_row(("volume", volume_row, 2), ("text_size", self.text_size_choice.create_layout(), 3)),
            create_row(*audio_switches, self.read_aloud_switch, self.animation_switch, self.headphones_switch, gap=6),
            self.missing_voice_label,
            gap=14,
            margin=16,
        )

    def _create_volume_button(self, step: int) -> Button:
        button = create_button("", partial(self._change_volume, step))
        button.setSizePolicy(QSizePolicy.Policy.Fixed, QSizePolicy.Policy.Preferred)
        return mark_repeatable(button)

    def _change_volume(self, step: int) -> None:
        self._context.change_settings(volume=min(max(self._context.settings.volume + step, 0), _MAX_VOLUME))
        self._context.sounds.play("candy")

    def _refresh(self) -> None:
        narrator, settings = self._context.narrator, self._context.settings
        self.theme_choice.set_value(settings.theme)
        self.text_size_choice.set_value(settings.text_size)
        self._volume_meter.update()
        for button, icon in ((self.quieter_button, "minus"), (self.louder_button, "plus")):
            button.setIcon(sprites.create_icon(icon, before_text=False))
            button.setAccessibleDescription(f"{settings.volume}%")
        for switch, is_checked, is_enabled in (
            (self.sound_switch, not settings.muted, True),
            (self.voice_switch, narrator.is_voice_enabled, not settings.muted),
            (self.music_switch, settings.music, not settings.muted),
            (self.effects_switch, settings.effects, not settings.muted),
            (self.read_aloud_switch, narrator.reads_aloud, narrator.audible),
            (self.animation_switch, not settings.reduced_motion, True),
            (self.headphones_switch, not settings.no_screen_reader, True),
        ):
            switch.setChecked(is_checked)
            switch.setEnabled(is_enabled)
        self.missing_voice_label.setText(_describe_missing_voice(narrator.speech_client.unavailable_reason))
        self.missing_voice_label.setVisible(narrator.is_voice_enabled and bool(self.missing_voice_label.text()))

    def _update_texts(self) -> None:
        self.setWindowTitle(translate("Settings", "Settings"))
        self._heading.setText(self.windowTitle())
        self._close_button.setText(translate("Dialogs", "Close"))
        labels = self._section_labels
        labels["language"].setText(translate("Settings", "Language"))
        labels["theme"].setText(translate("Settings", "Theme"))
        labels["volume"].setText(translate("Settings", "Volume"))
        labels["text_size"].setText(translate("Settings", "Text size"))
        current_code = languages.find_best_match([QLocale().name()], languages.list_available_codes())
        self.language_button.setAccessibleDescription(labels["language"].text())
        for size, switch in self.text_size_choice.switches.items():
            switch.set_caption(f"{size}%")
            switch.setAccessibleDescription(labels["text_size"].text())
        for button, name in (
            #: A button that lowers the volume.
            (self.quieter_button, translate("Settings", "Quieter")),
            #: A button that raises the volume.
            (self.louder_button, translate("Settings", "Louder")),
        ):
            button.setAccessibleName(name)
            button.setToolTip(escape_tooltip(name))
        for switch, caption in (
            (self.language_button, languages.get_display_name(current_code)),
            (self.theme_choice.switches["system"], translate("Settings", "Same as the system")),
            (self.theme_choice.switches["dark"], translate("Settings", "Dark")),
            (self.theme_choice.switches["light"], translate("Settings", "Light")),
            #: A switch for all sound. A noun.
            (self.sound_switch, translate("Settings", "Sound")),
            #: A switch for the narrator, who speaks to the players.
            (self.voice_switch, translate("Settings", "Voice")),
            (self.music_switch, translate("Settings", "Music")),
            #: A switch for sound effects, such as knocks.
            (self.effects_switch, translate("Settings", "Effects")),
            #: A switch: the narrator also says that game's prompts and hints, for a child who cannot read.
            (self.read_aloud_switch, translate("Settings", "Read aloud in The Closest Ghost")),
            #: A switch: pieces and pictures move. One short word.
            (self.animation_switch, translate("Settings", "Animation")),
            (self.headphones_switch, translate("Settings", "Ask for headphones before a secret")),
        ):
            switch.set_caption(caption)
        self._context.narrator.speech_client.probe_system_voice()
        self._refresh()
