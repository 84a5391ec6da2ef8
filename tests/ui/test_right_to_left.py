"""Right-to-left (RTL) layout: screens are mirrored, but the board, the house and embedded Latin text are not."""

import pytest
from PySide6.QtCore import QCoreApplication, QRect, QRectF, QSize, Qt
from PySide6.QtGui import QGuiApplication, QImage, QPainter, QTextLayout
from PySide6.QtTest import QTest

from ghosthouse.storage.boo_who.built_in import load_built_in_house
from ghosthouse.ui.boo_who.cards import faces
from ghosthouse.ui.boo_who.cards.house_text import get_translated_characters
from ghosthouse.ui.boo_who.cards.views import CardView, HouseView
from ghosthouse.ui.shared import sprites
from ghosthouse.ui.shared.painting import mirror_painter
from ghosthouse.ui.shared.text import is_right_to_left, translate
from ghosthouse.ui.shared.text_layout import draw_fitted_text
from ghosthouse.ui.shared.widgets import create_label
from tests.support.pseudo_locale import HebrewPseudoLocaleTranslator
from tests.support.text_positions import get_letter_positions

TEXT_RECT = QRectF(0, 0, 400, 40)


@pytest.fixture
def enable_right_to_left(qapp):
    translator = HebrewPseudoLocaleTranslator()

    def enable_right_to_left():
        QGuiApplication.setLayoutDirection(Qt.LayoutDirection.RightToLeft)
        QCoreApplication.installTranslator(translator)

    yield enable_right_to_left
    QCoreApplication.removeTranslator(translator)


def render_image(paint):
    image = QImage(TEXT_RECT.size().toSize(), QImage.Format.Format_RGB32)
    image.fill(Qt.GlobalColor.white)
    with QPainter(image) as painter:
        paint(painter)
    return image


@pytest.mark.parametrize("text", ["Ann", "שרה"])
def test_left_aligned_text_in_rtl_is_painted_on_right(enable_right_to_left, text):
    enable_right_to_left()
    image = render_image(
        lambda painter: draw_fitted_text(painter, TEXT_RECT, text, 20, "black", align=Qt.AlignmentFlag.AlignLeft)
    )
    assert min(x for x in range(400) for y in range(40) if image.pixelColor(x, y).lightness() < 128) > 300


def test_mirrored_row_in_rtl_moves_items_without_flipping_them(enable_right_to_left):
    def paint_row(painter, icon_x, text_x):
        sprites.draw_sprite(painter, "icons/flag", QRectF(icon_x, 0, 40, 40), "black")
        draw_fitted_text(painter, QRectF(text_x, 0, 100, 40), "Ann", 20, "black")

    def paint_mirrored_row(painter):
        mirror_painter(painter, TEXT_RECT)
        paint_row(painter, 0, 40)

    expected = render_image(lambda painter: paint_row(painter, 360, 260))
    enable_right_to_left()
    assert render_image(paint_mirrored_row) == expected


@pytest.mark.parametrize("template", ["{name} beat {rival}!", "{name} ({rival})", "Ghosthouse says: {rival}"])
def test_sentence_starting_with_latin_name_in_rtl_reads_right_to_left(enable_right_to_left, template):
    enable_right_to_left()
    sentence = translate("Tests", template).format(name="Gus", rival="Zoe")
    first, second = get_letter_positions(sentence, "GZ")
    assert first > second
    assert get_letter_positions(sentence, "u" if "{name}" in template else "h")[0] > first


@pytest.mark.parametrize(
    ("sentence", "letters"),
    [("ללמוד Boo Who? עכשיו", "BW?"), ("למשל @c2.", "@c2"), ("مثل 2-1.", "2-1"), ('כתבו name = "A" כאן', 'nA"')],
)
def test_latin_fragment_in_rtl_sentence_keeps_punctuation_order(qapp, sentence, letters):
    qapp.setLayoutDirection(Qt.LayoutDirection.RightToLeft)
    layout = QTextLayout(text := translate("Tests", sentence))
    layout.beginLayout()
    line = layout.createLine()
    layout.endLayout()
    x_positions = [line.glyphRuns(text.rindex(letter), 1)[0].positions()[0].x() for letter in letters]
    assert x_positions == sorted(x_positions)


def test_label_height_for_width_in_rtl_covers_all_painted_lines(context, enable_right_to_left):
    enable_right_to_left()
    text_label = create_label(
        'הקריינות באנגלית היא קול סינתטי: הקול "ljspeech" של Piper. הוא אומן על הקראות של Linda Johnson.'
    )
    text_label.setAlignment(text_label.alignment() & ~Qt.AlignmentFlag.AlignVCenter)
    text_label.ensurePolished()
    line_width, overflowing_widths = text_label.fontMetrics().horizontalAdvance(text_label.text()), []
    for width in range(line_width - 12, line_width + 12):
        text_label.resize(width, 120)
        pixel_row = text_label.grab(QRect(0, text_label.heightForWidth(width) + 10, width, 1)).toImage()
        overflowing_widths += [width] * (len({pixel_row.pixel(x, 0) for x in range(width)}) > 1)
    assert overflowing_widths == []


def test_text_direction_in_rtl_is_left_to_right_without_rtl_letters(enable_right_to_left):
    enable_right_to_left()
    assert [is_right_to_left(text) for text in ("a1 › b2", "20:00", "Ann שרה")] == [False, False, True]


@pytest.mark.parametrize(("name", "expected_name"), [("back", "forward"), ("arrow-left", "arrow-left")])
def test_icon_in_rtl_is_mirrored_only_if_it_shows_reading_direction(enable_right_to_left, name, expected_name):
    def get_opaque_pixels(icon):
        image = sprites.create_icon(icon, before_text=False).pixmap(QSize(96, 96)).toImage()
        return {(x, y) for x in range(96) for y in range(96) if image.pixelColor(x, y).alpha() > 128}

    expected = get_opaque_pixels(expected_name)
    enable_right_to_left()
    assert len(get_opaque_pixels(name) & expected) > len(expected) * 0.9


def test_card_row_in_rtl_is_mirrored_unlike_house_view(enable_right_to_left):
    enable_right_to_left()
    house = load_built_in_house()
    row = CardView("", [faces.create_character_face(character) for character in house.characters])
    house_view = HouseView("", faces.create_room_faces(house), house)
    for view, forward_key, sign in ((row, Qt.Key.Key_Left, -1), (house_view, Qt.Key.Key_Right, 1)):
        view.resize(600, 400)
        view.setCurrentIndex(view.card_model.index(0))
        QTest.keyClick(view, forward_key)
        assert view.currentIndex().row() == 1
        assert (view.get_cell_rects()[1].x() - view.get_cell_rects()[0].x()) * sign > 0


def test_character_names_in_rtl_are_transliterated_only_if_built_in(enable_right_to_left):
    enable_right_to_left()
    house = load_built_in_house()
    art, cora, *others = house.characters
    custom_house = house._replace(
        characters=(art, cora._replace(name="Ivan"), *others[:-1], others[-1]._replace(name="Rose"))
    )
    assert [character.name for character in get_translated_characters(custom_house)] == [
        "ארט",
        "Ivan",
        "הלמהר",
        "גשהנ",
        "Rose",
    ]
