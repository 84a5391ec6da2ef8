"""The About dialog: the version, the credits, and the licenses of bundled software."""

from functools import partial

from PySide6.QtWidgets import QDialog, QPlainTextEdit, QStackedWidget, QWidget

from ... import __version__, paths
from ..shared import dialogs, theme
from ..shared.input.debounce_exemptions import mark_repeatable
from ..shared.text import join_sentences, translate
from ..shared.widgets import (
    STRETCH,
    SpriteWidget,
    create_button,
    create_column,
    create_label,
    create_row,
    create_scroll_area,
)


def load_licenses() -> dict[str, str]:
    """Return the texts in `resources/licences`, keyed by their first lines. Legal texts are not translated."""
    files = sorted(paths.get_resource_path("licences").glob("*.txt"))
    parts = (file.read_text(encoding="utf-8").partition("\n") for file in files)
    return {title: text.strip("\n") for title, _, text in parts}


def _get_credits() -> list[tuple[str, str]]:
    return [
        (
            translate("About", "The games"),
            join_sentences(
                translate("About", "Andrew Looney designed The Closest Ghost, and Looney Labs published it."),
                translate("About", "Boo Who? is published through The Game Crafter."),
            ),
        ),
        (
            translate("About", "This edition"),
            join_sentences(
                translate("About", "This edition is unofficial, with its own art, house and sounds."),
                translate("About", "A language model made the translations."),
            ),
        ),
        (
            #: The heading of the credit for the narrator.
            translate("About", "The voice"),
            translate("About", "The English narrator is synthetic: the “Heart” voice of Kokoro, by hexgrad."),
        ),
        (
            translate("About", "Free software"),
            translate(
                "About",
                "Ghosthouse uses Python, Qt, PySide6 and other free software. Qt and PySide6 are under the GNU "
                "LGPL, version 3: they are separate files, which you may replace.",
            ),
        ),
    ]


class AboutDialog(QDialog):
    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self.setWindowTitle(translate("Menus", "About Ghosthouse"))
        self._pages = QStackedWidget()
        self._pages.addWidget(self._create_credits_page())
        self._pages.addWidget(self._create_licenses_page())
        self._toggle_button = create_button(translate("About", "Licences"), self._toggle_page)
        close_button = create_button(translate("Dialogs", "Close"), self.accept, "primary")
        self.setLayout(
            create_column(self._pages, create_row(self._toggle_button, STRETCH, close_button), gap=14, margin=24)
        )
        dialogs.fit_to_screen(self, 760, 480)
        close_button.setFocus()

    def _create_credits_page(self) -> QWidget:
        icon = SpriteWidget("icon", 80)
        icon.setFixedSize(icon.sizeHint())
        version = create_label(translate("About", "Version {version}").format(version=__version__), "muted")
        name = create_column(STRETCH, create_label("Ghosthouse", "title", wrap=False), version, STRETCH, gap=0)
        header = create_row(icon, name, gap=20)
        header.setStretch(1, 1)
        sections = [
            create_column(create_label(title, "strong"), create_label(text), gap=2) for title, text in _get_credits()
        ]
        page = create_scroll_area(create_column(header, *sections, STRETCH, gap=16))
        page.setAccessibleName(translate("About", "Credits"))
        page.setAccessibleDescription(" ".join(text for _, text in _get_credits()))
        return page

    def _create_licenses_page(self) -> QWidget:
        self._licenses, self._license_index = list(load_licenses().items()), 0
        text_view = self._license_view = QPlainTextEdit()
        text_view.setReadOnly(True)
        text_view.setTabChangesFocus(True)
        text_view.setFrameShape(QPlainTextEdit.Shape.NoFrame)
        text_view.document().setDocumentMargin(theme.to_pixels(10))
        text_view.setAccessibleName(translate("About", "Licence text"))
        self.license_title = create_label(role="strong")
        # Beside the text, so that a horizontal arrow leaves a long licence at once.
        button_column = create_column(STRETCH)
        for name, step, icon in (
            #: Buttons that show another licence text.
            (translate("About", "Previous licence"), -1, "arrow-up"),
            (translate("About", "Next licence"), 1, "arrow-down"),
        ):
            button = create_button(name, partial(self._show_adjacent_license, step), "icon", icon)
            button_column.addWidget(mark_repeatable(button))
        button_column.addStretch(1)
        heading = create_label(translate("About", "Licences"), "heading")
        page = QWidget()
        page.setLayout(create_column(heading, self.license_title, create_row(button_column, text_view), gap=10))
        self._show_adjacent_license(0)
        return page

    def _show_adjacent_license(self, step: int) -> None:
        self._license_index = (self._license_index + step) % len(self._licenses)
        title, text = self._licenses[self._license_index]
        self.license_title.setText(title)
        self._license_view.setPlainText(text)

    def _toggle_page(self) -> None:
        show_licenses = self._pages.currentIndex() == 0
        self._pages.setCurrentIndex(int(show_licenses))
        self._toggle_button.setText(translate("About", "Credits") if show_licenses else translate("About", "Licences"))
