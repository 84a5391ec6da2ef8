import pytest
from PySide6.QtWidgets import QLabel, QPlainTextEdit, QPushButton, QWidget

from ghosthouse import __version__, paths
from ghosthouse.ui.window.about import AboutDialog


@pytest.fixture
def about_dialog(context, qtbot):
    window = QWidget()
    qtbot.addWidget(window)
    dialog = AboutDialog(window)
    dialog.show()
    yield dialog
    dialog.close()


def get_visible_label_text(dialog):
    return " ".join(label.text() for label in dialog.findChildren(QLabel) if label.isVisible())


def click_button(dialog, text):
    next(
        button for button in dialog.findChildren(QPushButton) if text in (button.text(), button.accessibleName())
    ).click()


def test_about_dialog_initially_shows_version_with_credits(about_dialog):
    for expected_text in (__version__, "Andrew Looney", "Looney Labs", "The Game Crafter", "unofficial", "LGPL"):
        assert expected_text in get_visible_label_text(about_dialog)


def test_about_dialog_displays_full_text_of_each_licence(about_dialog):
    click_button(about_dialog, "Licences")
    licence_view = about_dialog.findChild(QPlainTextEdit)
    assert licence_view.isVisible()
    assert "GNU LESSER GENERAL PUBLIC LICENSE" in licence_view.toPlainText()
    for licence_path in sorted(paths.get_resource_path("licences").iterdir()):
        assert (
            f"{about_dialog.license_title.text()}\n\n{licence_view.toPlainText()}".split()
            == licence_path.read_text(encoding="utf-8").split()
        )
        click_button(about_dialog, "Next licence")


def test_about_dialog_credits_button_returns_from_licences(about_dialog):
    click_button(about_dialog, "Licences")
    click_button(about_dialog, "Credits")
    assert "Andrew Looney" in get_visible_label_text(about_dialog)
