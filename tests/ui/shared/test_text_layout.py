"""Text that wraps, shrinks and elides to fit a rectangle."""

import pytest
from PySide6.QtCore import QRectF, QSizeF, Qt
from PySide6.QtGui import QFontMetricsF, QImage, QPainter

from ghosthouse.ui.shared import theme
from ghosthouse.ui.shared.fitted_label import FittedLabel
from ghosthouse.ui.shared.text_layout import draw_fitted_text, fit_text, make_items_unbreakable

pytestmark = pytest.mark.usefixtures("qapp")


def measure_width(text, pixels=20):
    return QFontMetricsF(theme.create_font(pixels)).horizontalAdvance(text)


def test_fit_text_with_sufficient_width_returns_one_line():
    assert fit_text("Old sitting room", QSizeF(400, 24), theme.create_font(20)) == (20, ("Old sitting room",), True)


def test_fit_text_with_insufficient_width_wraps_lines():
    size = QSizeF(measure_width("sitting room") + 2, 50)
    assert fit_text("Granny's sitting room", size, theme.create_font(20)) == (20, ("Granny's", "sitting room"), True)


def test_fit_text_with_insufficient_height_reduces_font_size():
    shrunk = fit_text("Old sitting room", QSizeF(measure_width("sitting room") + 2, 20), theme.create_font(20))
    assert (shrunk.pixel_size < 20, shrunk.lines, shrunk.is_complete) == (True, ("Old sitting room",), True)


def test_fit_text_with_overflow_at_min_size_elides_text():
    elided = fit_text("word " * 40, QSizeF(measure_width("sitting room") + 2, 24), theme.create_font(20))
    assert (elided.is_complete, elided.lines[-1][-1], elided.height <= 24) == (False, "…", True)


@pytest.mark.parametrize("text", ["👻👻 a 👻👻 b 👻👻", "おばあちゃんの部屋のとなり", "W" * 20, "חדר השינה של סבתא"])
def test_fit_text_when_wrapping_preserves_every_character(text):
    fitted = fit_text(text, QSizeF(70, 200), theme.create_font(20))
    assert "".join(fitted.lines).replace(" ", "") == text.replace(" ", "")
    assert len(fitted.lines) > 1
    assert all(measure_width(line, fitted.pixel_size) <= 70 for line in fitted.lines)


@pytest.mark.parametrize("name", ["Ann", "שרה"])
def test_draw_fitted_text_aligned_left_draws_at_left_in_any_script(name):
    image = QImage(400, 30, QImage.Format.Format_RGB32)
    image.fill(Qt.GlobalColor.white)
    with QPainter(image) as painter:
        draw_fitted_text(painter, QRectF(image.rect()), name, 20, "black", align=Qt.AlignmentFlag.AlignLeft)
    dark_columns = [x for x in range(400) for y in range(30) if image.pixelColor(x, y).lightness() < 128]
    assert 0 < max(dark_columns) < 100


@pytest.mark.parametrize(
    ("list_text", "fitting_prefix"), [("hat, bow tie", "hat, bow"), ("めがね、ネクタイ", "めがね、ネク")]
)
def test_fit_text_with_unbreakable_items_wraps_between_items(list_text, fitting_prefix):
    first_line, _ = fit_text(
        make_items_unbreakable(list_text), QSizeF(measure_width(fitting_prefix) + 1, 50), theme.create_font(20)
    ).lines
    assert first_line[-1] in ",、"


@pytest.mark.parametrize(
    ("text", "fitting_prefix", "first_line"),
    [("유령을 움직이세요", "유령을 움직이", "유령을"), ("となりのタイルへ", "となりのタイ", "となりの")],
)
def test_fit_text_in_korean_or_japanese_wraps_between_words(text, fitting_prefix, first_line):
    assert fit_text(text, QSizeF(measure_width(fitting_prefix) + 1, 50), theme.create_font(20)).lines[0] == first_line


@pytest.mark.parametrize("word", ["भूतिया", "الأشباح", "Tiếng"])
def test_fit_text_with_tall_script_increases_line_height(word):
    tall, latin = (
        fit_text(f"{text} {text}", QSizeF(measure_width(text) + 2, 200), theme.create_font(20))
        for text in (word, "Ghost")
    )
    assert (len(tall.lines), len(latin.lines)) == (2, 2)
    assert tall.height > latin.height * 1.1


def test_fitted_label_with_longer_text_keeps_its_size():
    label = FittedLabel("Boo", scale=1.25, lines=1.8)
    label.setFont(theme.create_font(20))
    initial_size = label.sizeHint()
    label.set_text("word " * 40)
    assert (label.sizeHint(), initial_size.height(), label.accessibleName()) == (initial_size, 60, "word " * 40)


def test_fitted_label_with_color_paints_text_in_that_color():
    label = FittedLabel()
    label.setFont(theme.create_font(20))
    label.resize(80, 50)
    label.set_text("Boo", "#ff00ff")
    image = label.grab().toImage()
    assert "#ff00ff" in {image.pixelColor(x, y).name() for x in range(80) for y in range(50)}


@pytest.mark.parametrize("requested_size", [32, 42, 46, 60])
def test_fit_text_in_full_screen_keeps_minimum_font_size_if_it_fits(qapp, monkeypatch, requested_size):
    monkeypatch.setattr(theme, "_metrics", theme.Metrics(min_font_pixels=31))
    width = QFontMetricsF(theme.create_font(31)).horizontalAdvance("Library")
    assert fit_text("Library", QSizeF(width, 80), theme.create_font(requested_size)).pixel_size == 31
