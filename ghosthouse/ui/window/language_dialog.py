"""Language selection dialog. Each language has its native name, for users who cannot read the current one."""

from functools import partial

from PySide6.QtCore import QLocale
from PySide6.QtWidgets import QDialog, QGridLayout, QWidget

from ..shared import theme
from ..shared.app_context import AppContext
from ..shared.text import translate
from ..shared.widgets import STRETCH, Button, create_button, create_column, create_label, create_row
from . import languages

_COLUMN_COUNT, _LARGE_TEXT_COLUMN_COUNT = 4, 3


class LanguageDialog(QDialog):
    def __init__(self, parent: QWidget, context: AppContext) -> None:
        super().__init__(parent)
        self._context = context
        self.setWindowTitle(translate("Settings", "Language"))
        self.buttons_by_code: dict[str, Button] = {}
        current_code = languages.find_best_match([QLocale().name()], languages.list_available_codes())
        column_count = _LARGE_TEXT_COLUMN_COUNT if theme.get_metrics().text_scale > 1 else _COLUMN_COUNT
        grid = QGridLayout()
        grid.setSpacing(theme.to_pixels(theme.GAP))
        for index, code in enumerate(languages.list_sorted_codes()):
            role = "primary" if code == current_code else ""
            self.buttons_by_code[code] = create_button(
                languages.get_display_name(code), partial(self._select_language, code), role
            )
            grid.addWidget(self.buttons_by_code[code], *divmod(index, column_count))
        self.system_button = create_button(
            translate("Settings", "Same as the system"), partial(self._select_language, ""), "quiet", "globe"
        )
        close_button = create_button(translate("Dialogs", "Close"), self.reject, "icon", "cross")
        layout = create_column(
            create_row(
                create_label(self.windowTitle(), "heading", wrap=False), STRETCH, self.system_button, close_button
            ),
            grid,
            gap=14,
            margin=24,
        )
        self.setLayout(layout)
        self.buttons_by_code[current_code].setFocus()

    def _select_language(self, code: str) -> None:
        self.accept()
        self._context.change_settings(language=code)
