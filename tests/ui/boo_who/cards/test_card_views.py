"""Tests of the card views and of card painting."""

from itertools import combinations

import pytest
from PySide6.QtCore import QEvent, QRectF, Qt
from PySide6.QtGui import QImage, QKeyEvent, QPainter
from PySide6.QtTest import QTest

from ghosthouse.games.boo_who.view import Mark
from ghosthouse.storage.boo_who.built_in import load_built_in_house
from ghosthouse.ui.boo_who import answer_cards
from ghosthouse.ui.boo_who.cards import faces, painting
from ghosthouse.ui.boo_who.cards.floor_plan import FloorPlan, PlanLabel
from ghosthouse.ui.boo_who.cards.painting import draw_card
from ghosthouse.ui.boo_who.cards.views import HouseView
from ghosthouse.ui.shared import theme

pytestmark = pytest.mark.usefixtures("qapp")


@pytest.fixture
def view(qtbot):
    """A shown `HouseView` whose `emitted` list records its signals."""
    house = load_built_in_house()
    view = HouseView("Rooms", faces.create_room_faces(house), house)
    qtbot.addWidget(view)
    view.emitted = emitted = []
    view.picked.connect(emitted.append)
    view.label_picked.connect(emitted.append)
    view.confirmed.connect(lambda: emitted.append("confirmed"))
    view.resize(800, 500)
    with qtbot.waitActive(view):
        view.show()
    view.setFocus()
    return view


def click_rect(view, rect):
    QTest.mouseClick(view.viewport(), Qt.MouseButton.LeftButton, pos=rect.center().toPoint())


def press_keys(view, *names):
    for name in names:
        QTest.keyClick(view, getattr(Qt.Key, f"Key_{name}"))


def select_row(view, row):
    view.card_model.set_faces(
        [face._replace(selected=index == row) for index, face in enumerate(view.card_model.faces)]
    )


def test_arrow_keeps_selection_and_enter_confirms_only_selected_card(view):
    click_rect(view, view.get_cell_rects()[3])
    select_row(view, 3)
    press_keys(view, "Return", "Left", "Down")
    assert view.emitted == [3, "confirmed"]
    press_keys(view, "Enter")
    assert view.emitted == [3, "confirmed", 6]


@pytest.mark.parametrize("direction", [Qt.LayoutDirection.LeftToRight, Qt.LayoutDirection.RightToLeft])
@pytest.mark.parametrize(
    ("row", "key_name", "expected_row"),
    [(0, "Left", 0), (3, "Right", 3), (4, "Left", 4), (2, "Up", 2), (5, "Down", 5), (1, "PageDown", 1), (1, "Down", 5)],
)
def test_house_view_ignores_key_only_at_edge(view, qapp, direction, row, key_name, expected_row):
    view.setCurrentIndex(view.card_model.index(row))
    event = QKeyEvent(QEvent.Type.KeyPress, getattr(Qt.Key, f"Key_{key_name}"), Qt.KeyboardModifier.NoModifier)
    qapp.setLayoutDirection(direction)
    view.keyPressEvent(event)
    qapp.setLayoutDirection(Qt.LayoutDirection.LeftToRight)
    assert (view.currentIndex().row(), event.isAccepted()) == (expected_row, expected_row != row)


def test_enter_after_click_does_not_pick_card_again(view):
    click_rect(view, view.get_cell_rects()[3])
    press_keys(view, "Return", "Left", "Return")
    assert view.emitted == [3, 2]


@pytest.mark.parametrize("first_key", ["Right", "Space", "Return"])
def test_first_key_with_hidden_cursor_only_shows_cursor(view, first_key):
    view.set_initial_row(1)
    hidden_cursor_image = view.grab().toImage()
    view.set_initial_row(6)
    assert view.grab().toImage() == hidden_cursor_image
    assert view.get_focus_rect().isEmpty()
    press_keys(view, first_key)
    assert view.get_focus_rect() == view.get_cell_rects()[6].toRect()
    press_keys(view, "Space")
    assert view.emitted == [6]


def test_clicking_pickable_label_emits_its_rooms(view):
    labels = FloorPlan(load_built_in_house()).get_labels(QRectF(view.viewport().rect()))
    click_rect(view, labels[0][0])
    view.labels_pickable = True
    for rect, _ in labels:
        click_rect(view, rect)
    front, back = PlanLabel("side", "Front", (0, 3, 4, 7)), PlanLabel("side", "Back", (1, 2, 5, 6))
    assert view.emitted == [
        PlanLabel("floor", "Upstairs", (0, 1, 2, 3)),
        PlanLabel("floor", "Downstairs", (4, 5, 6, 7)),
        PlanLabel("wing", "West wing", (0, 1, 4, 5)),
        PlanLabel("wing", "East wing", (2, 3, 6, 7)),
        *(front, back, back, front),
    ]


def test_highlighted_rows_persist_until_cleared(view):
    view.set_highlighted_rows([1, 2])
    view.card_model.set_faces(faces.create_room_faces(load_built_in_house()))
    assert [
        row for row, face in enumerate(view.card_model.faces) if "in the question" in face.get_accessible_text()
    ] == [1, 2]
    view.set_highlighted_rows(())
    assert not any(face.highlighted for face in view.card_model.faces)


def test_house_view_accepts_any_room_count(view, qtmodeltester):
    house = load_built_in_house()
    qtmodeltester.check(view.card_model)
    for room_count in (3, 0, 1, 8):
        view.show_house(house._replace(rooms=house.rooms[:room_count]))
        press_keys(view, "End", "Down", "Right")
        view.grab()
        assert len(view.get_cell_rects()) == view.card_model.rowCount() == room_count


def render_lightness(face):
    image = QImage(120, 120, QImage.Format.Format_RGB32)
    image.fill(theme.DARK.ground)
    with QPainter(image) as painter:
        draw_card(painter, QRectF(image.rect()), face, theme.DARK)
    return [[image.pixelColor(x, y).lightness() for x in range(120)] for y in range(120)]


YEARS = (1993, 1965, 2001, 1972, 1984)


def count_differing_pixels(first_face, second_face, rows=range(120), columns=range(120)):
    first_image, second_image = render_lightness(first_face), render_lightness(second_face)
    return sum(first_image[y][x] != second_image[y][x] for y in rows for x in columns)


@pytest.mark.parametrize(("years", "band"), [((), slice(45, 75)), (YEARS, slice(59, 87))])
def test_crossed_year_card_leaves_year_text_uncovered(years, band):
    crossed = faces.create_year_face(1984, years)._replace(mark=Mark.CROSSED)
    assert len({shade for row in render_lightness(crossed._replace(title=""))[band] for shade in row[15:105]}) == 1
    assert max(map(max, render_lightness(crossed)[band])) > 200


def test_year_emblem_depends_on_rank_among_years():
    accessible_texts = [faces.create_year_face(year, YEARS).get_accessible_text() for year in sorted(YEARS)]
    assert accessible_texts == ["1965, sun", "1972, moon", "1984, heart", "1993, crown", "2001, leaf"]
    for first_face, second_face in combinations(
        [faces.create_year_face(year, YEARS)._replace(title="") for year in YEARS], 2
    ):
        assert count_differing_pixels(first_face, second_face) > 600


def test_cross_on_character_covers_center_but_not_hat(monkeypatch):
    face = faces.create_character_face(load_built_in_house().characters[0])._replace(mark=Mark.CROSSED)
    crossed = render_lightness(face)
    monkeypatch.setattr(painting, "CROSS_COLOR", "#000000")
    recolored = render_lightness(face)
    covered_rows = [index for index, row in enumerate(crossed) if row[60] != recolored[index][60]]
    assert covered_rows
    assert set(covered_rows) <= set(range(24, 42))


@pytest.mark.parametrize("name", ["Ann", "Grandma-Josephine", "Bartholomewsdottir"])
@pytest.mark.parametrize("size", [(1240, 190), (760, 120), (700, 300)])
def test_cast_cards_with_long_name_keep_words_unbroken(qtbot, monkeypatch, name, size):
    layouts, draw_text = {}, answer_cards.draw_fitted_text

    def record_layout(painter, rect, text, *args, **kwargs):
        layouts[text] = draw_text(painter, rect, text, *args, **kwargs)

    monkeypatch.setattr(answer_cards, "draw_fitted_text", record_layout)
    face = faces.create_character_face(load_built_in_house().characters[0])._replace(detail=name)
    cast_cards = answer_cards.CastCards([face] * 5)
    qtbot.addWidget(cast_cards)
    cast_cards.resize(*size)
    cast_cards.grab()
    assert layouts[name].lines in ((name,), ("Grandma-", "Josephine"))


def test_character_card_draws_player_avatar():
    face = faces.create_character_face(load_built_in_house().characters[0])
    assert (
        count_differing_pixels(face, face._replace(player_avatar="boo-who/hunter"), range(30, 65), range(25, 60)) > 150
    )


@pytest.mark.parametrize("state", ["selected", "highlighted"])
def test_starred_card_differs_from_other_states_in_grayscale(state):
    house = load_built_in_house()
    for face in (
        faces.create_year_face(1984),
        faces.create_room_face(house.rooms[0]),
        faces.create_character_face(house.characters[0]),
    ):
        other_face = face._replace(selected=state == "selected", highlighted=state == "highlighted")
        rows = zip(render_lightness(face._replace(mark=Mark.STARRED)), render_lightness(other_face), strict=True)
        assert sum(abs(a - b) > 50 for pair in rows for a, b in zip(*pair, strict=True)) > 600
