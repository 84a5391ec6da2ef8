"""The editor's Rooms tab. A new house starts as a typed list of names; after that, one room is edited at a time."""

from functools import partial

from PySide6.QtCore import QEvent, QRectF, QSize, Qt, Signal
from PySide6.QtGui import QPainter, QPaintEvent, QTextCursor
from PySide6.QtWidgets import QPlainTextEdit, QSizePolicy, QStackedWidget, QWidget

from .....games.boo_who.house import MAX_ROOMS, MIN_ROOMS, Room
from .....games.boo_who.house.draft import Draft
from .....games.boo_who.house.furnishing import MAX_STARS, evaluate_furnishing, furnish_draft
from .....games.boo_who.house.room_list import MAX_LISTING_LENGTH, apply_listing
from .....games.boo_who.house.validation import DraftField
from .....games.boo_who.vocabulary import FEATURES, PICTURE_NAMES, FeatureSize
from .....games.names import make_comparison_key
from .....storage.boo_who.picture_words import find_feature_art, infer_room_art
from ....shared import sprites, theme
from ....shared.chips import Chip
from ....shared.input.debounce_exemptions import mark_repeatable
from ....shared.painting import get_subrect, mirror_painter
from ....shared.text import announce, translate, translate_message
from ....shared.widgets import create_button, create_column, create_label, create_row
from ...cards import faces
from .components import (
    EditorHouseView,
    EditorTab,
    PictureGallery,
    create_form,
    create_tab_button,
    create_tool_button,
    create_toolbar,
    set_button_enabled,
)
from .fields import DetailPicker, DraftLineEdit, ErrorLabel, is_undo_or_redo
from .floors_tab import get_default_floor_names
from .session import EditorPart, HouseEditSession

# Keys of the features that suit any room, in the order in which "Furnish it for me" adds them.
_PORTABLE_FEATURE_KEYS = (
    *("cat", "balloon", "teddy", "plant", "clock", "ball", "mirror", "painting"),
    *(key for key, feature in FEATURES.items() if feature.size is FeatureSize.SMALL),
)
_ROOM_FIELDS = (DraftField.ROOM, DraftField.WING, DraftField.SIDE)


class RoomsTab(EditorTab):
    def __init__(self, session: HouseEditSession) -> None:
        super().__init__(session)
        self._house_view = EditorHouseView(session.draft.to_house())
        self._house_view.picked.connect(self._on_room_picked)
        self._house_view.confirmed.connect(self.take_focus)
        self._house_view.room_dropped.connect(self._swap_selected_room)
        self._add_button = create_button(translate("BooEditor", "Add a room"), self._add_room, "", "plus")
        self._remove_button = create_button(translate("BooEditor", "Remove the room"), self._remove_room, "icon", "bin")
        self._move_buttons = {
            step: create_tool_button(name, icon, partial(self._move_room, *step))
            for step, name, icon in (
                ((-1, 0), translate("BooEditor", "Move left"), "arrow-left"),
                ((0, -1), translate("BooEditor", "Move up"), "arrow-up"),
                ((0, 1), translate("BooEditor", "Move down"), "arrow-down"),
                ((1, 0), translate("BooEditor", "Move right"), "arrow-right"),
            )
        }
        # Reversed in right-to-left layouts, to keep the left arrow on the left.
        arrow_buttons = list(self._move_buttons.values())[:: -1 if self.isRightToLeft() else 1]
        self._toolbar = create_toolbar(self._add_button, *arrow_buttons, self._remove_button)
        self._furnishing_bar = _FurnishingBar()
        self._furnishing_bar.furnish_requested.connect(self._furnish_rooms)
        self._list_panel = _RoomListPanel(session)
        self._list_panel.finished.connect(self._finish_listing)
        self._room_panel = _RoomPanel(session)
        self._room_panel.name_entered.connect(self._select_next_room)
        self._panel_stack = QStackedWidget()
        self._panel_stack.addWidget(self._list_panel)
        self._panel_stack.addWidget(self._room_panel)
        self.build_layout(self._house_view, [self._toolbar, self._furnishing_bar], self._panel_stack)

    def take_focus(self, field: DraftField | None = None) -> None:
        if self._is_listing:
            self._list_panel.take_focus()
        else:
            self._room_panel.take_focus(field)

    def refresh(self) -> None:
        draft, index, is_listing = self.session.draft, self.session.row, self._is_listing
        house = draft.to_house()
        cards = self.with_edit_state(faces.create_room_faces(house), *_ROOM_FIELDS)
        self._house_view.show_house(house, [face._replace(selected=False) for face in cards] if is_listing else cards)
        self._house_view.setCurrentIndex(self._house_view.card_model.index(index))
        self._house_view.is_draggable = not is_listing
        side_panel = self._list_panel if is_listing else self._room_panel
        self._panel_stack.setCurrentWidget(side_panel)
        side_panel.refresh()
        self._toolbar.setVisible(not is_listing)
        self._furnishing_bar.setVisible(not is_listing)
        self._furnishing_bar.show_rating(draft)
        set_button_enabled(self._add_button, len(draft.rooms) < MAX_ROOMS, self._house_view)
        set_button_enabled(self._remove_button, len(draft.rooms) > 1, self._house_view)
        for step, move_button in self._move_buttons.items():
            set_button_enabled(move_button, draft.move_room_by(index, *step) is not None, self._house_view)

    @property
    def _is_listing(self) -> bool:
        return self.session.draft.listing is not None

    def _on_room_picked(self, index: int) -> None:
        self.session.select_row(index)
        if (self.session.draft.listing or "").strip():
            self._finish_listing()
        self.take_focus()

    def _finish_listing(self) -> None:
        self.session.apply_change(self.session.draft._replace(listing=None))
        self.take_focus()

    def _select_next_room(self) -> None:
        if self.session.select_next_row():
            self.take_focus()
        else:
            self._add_button.setFocus()

    def _add_room(self) -> None:
        self.session.apply_change(self.session.draft.add_room(self.session.row), self.session.row + 1)
        self.take_focus()

    def _remove_room(self) -> None:
        self.session.apply_change(self.session.draft.remove_room(self.session.row))

    def _swap_selected_room(self, other_index: int) -> None:
        self.session.apply_change(self.session.draft.swap_rooms(self.session.row, other_index), other_index)

    def _move_room(self, column_offset: int, row_offset: int) -> None:
        if moved := self.session.draft.move_room_by(self.session.row, column_offset, row_offset):
            self.session.apply_change(*moved)

    def _furnish_rooms(self) -> None:
        self._house_view.setFocus()  # The focused button is about to be disabled.
        self.session.apply_change(
            furnish_draft(self.session.draft, list(map(_get_feature_name, _PORTABLE_FEATURE_KEYS)), _get_feature_key)
        )
        self._room_panel.show_features()
        announce(self, self._furnishing_bar.text)


def _get_feature_name(key: str) -> str:
    return translate_message(FEATURES[key].name)


def _get_feature_key(word: str) -> str:
    """Return the art key for `word`. A word without art is normalized and prefixed with "=", so it equals no art
    key.
    """
    return find_feature_art(word) or f"={make_comparison_key(word)}"


class _FeaturePicker(DetailPicker):
    PART = EditorPart.ROOMS

    def get_words_by_row(self) -> list[tuple[str, ...]]:
        return [room.features for room in self._session.draft.rooms]

    def with_words(self, words: tuple[str, ...]) -> Draft:
        draft, index = self._session.draft, self._session.row
        return draft.with_room(index, draft.rooms[index]._replace(features=words))

    def get_word_key(self, word: str) -> str:
        return _get_feature_key(word)

    def create_chip(self, word: str) -> Chip:
        return Chip(word, FEATURES[key].sprite if (key := find_feature_art(word)) else "")


class _RoomPanel(QWidget):
    """Side panel for the selected room: its name field above either the feature picker or the picture gallery."""

    name_entered = Signal()

    def __init__(self, session: HouseEditSession) -> None:
        super().__init__()
        self._session = session
        name, optional = translate("BooEditor", "Room name"), translate("BooEditor", "optional")
        self._fields = {
            DraftField.ROOM: DraftLineEdit(session, DraftField.ROOM, name, name),
            #: A part of a large house, such as the west wing.
            DraftField.WING: DraftLineEdit(session, DraftField.WING, translate("BooEditor", "Wing"), optional),
            #: Of a house: the front or the back.
            DraftField.SIDE: DraftLineEdit(session, DraftField.SIDE, translate("BooEditor", "Side"), optional),
        }
        self._fields[DraftField.ROOM].entered.connect(self.name_entered)
        self._feature_picker = _FeaturePicker(
            session, translate("BooEditor", "What is in it?"), map(_get_feature_name, FEATURES), True
        )
        tiles = [
            faces.create_room_face(Room("", art=art))._replace(title=translate_message(text))
            for art, text in PICTURE_NAMES.items()
        ]
        self._picture_gallery = PictureGallery(
            translate("Common", "Picture"), tiles, self._on_picture_selected, 96, 0.95
        )
        self._location_fields = QWidget()
        self._location_fields.setLayout(
            create_row(
                self._fields[DraftField.WING].create_container(), self._fields[DraftField.SIDE].create_container()
            )
        )
        #: Opens two fields: the wing of the house that a room is in, and its side (front or back).
        self._expand_button = create_button(
            translate("BooEditor", "Wing and side"), self._toggle_location_fields, "quiet"
        )
        self._set_location_fields_visible(False)
        self._pages = QStackedWidget()
        self._pages.addWidget(create_form(self._feature_picker, margin=0))
        self._pages.addWidget(create_form(self._picture_gallery, margin=0))
        #: What stands in a room: a cat, a clock, a fridge.
        names = (translate("BooEditor", "Things"), self._picture_gallery.accessibleName())
        self._tab_buttons = [
            create_tab_button(text, partial(self._show_page, page_index)) for page_index, text in enumerate(names)
        ]
        name_field = self._fields[DraftField.ROOM].create_container(show_title=False)
        layout = create_column(
            name_field,
            create_row(*self._tab_buttons, gap=0),
            self._pages,
            self._expand_button,
            self._location_fields,
            gap=6,
            margin=6,
        )
        layout.setStretch(2, 1)
        self.setLayout(layout)
        self._show_page(0)

    def take_focus(self, field: DraftField | None) -> None:
        if field in (DraftField.WING, DraftField.SIDE):
            self._set_location_fields_visible(True)
        self._fields.get(field or DraftField.ROOM, self._fields[DraftField.ROOM]).take_focus()

    def refresh(self) -> None:
        room = self._session.draft.rooms[self._session.row]
        for field in self._fields.values():
            field.refresh()
        self._feature_picker.refresh()
        self._picture_gallery.select_picture(list(PICTURE_NAMES).index(room.art or _get_default_picture(room.name)))
        self._picture_gallery.scroll_to_selected_picture()

    def show_features(self) -> None:
        self._feature_picker.refresh()
        self._show_page(0)

    def _show_page(self, page_index: int) -> None:
        self._pages.setCurrentIndex(page_index)
        self._picture_gallery.scroll_to_selected_picture()
        for index, tab in enumerate(self._tab_buttons):
            tab.setChecked(index == page_index)

    def _toggle_location_fields(self) -> None:
        self._set_location_fields_visible(self._location_fields.isHidden())

    def _set_location_fields_visible(self, is_visible: bool) -> None:
        self._location_fields.setVisible(is_visible)
        self._expand_button.setIcon(sprites.create_icon("minus" if is_visible else "plus"))

    def _on_picture_selected(self, picture_index: int) -> None:
        """Set the room's art. The default for the room's name is stored as "", so that it changes with the name."""
        draft, index, art = self._session.draft, self._session.row, list(PICTURE_NAMES)[picture_index]
        room = draft.rooms[index]
        self._session.apply_change(
            draft.with_room(index, room._replace(art="" if art == _get_default_picture(room.name) else art))
        )


def _get_default_picture(name: str) -> str:
    return infer_room_art(name) or "plain"


class _FurnishingBar(QWidget):
    """Star rating of how well the features distinguish the rooms, with a button that adds features automatically."""

    furnish_requested = Signal()

    def __init__(self) -> None:
        super().__init__()
        self._star_rating = _StarRating()
        self._text_label = create_label()
        #: A button: the app puts things into all the rooms of the house.
        self._furnish_button = create_button(translate("BooEditor", "Furnish it for me"), self.furnish_requested.emit)
        layout = create_row(self._star_rating, self._text_label, self._furnish_button)
        layout.setStretch(1, 1)
        self.setLayout(layout)
        # Reserve two lines, so that the house view above keeps its size.
        self.setMinimumHeight(theme.get_font_pixels(2.9))

    @property
    def text(self) -> str:
        return self._text_label.text()

    def show_rating(self, draft: Draft) -> None:
        rating = evaluate_furnishing(draft, _get_feature_key)
        stars = rating.stars if any(room.features for room in draft.rooms) else 0
        is_good = stars == MAX_STARS
        self._star_rating.set_filled_count(stars)
        if is_good:
            #: Praise for a house: so few yes-or-no questions about its things are enough to find the safe.
            self._text_label.setText(
                translate("BooEditor", "Any room is found in %n question(s).", None, rating.question_count)
            )
        else:
            self._text_label.setText(translate("BooEditor", "Put each thing in half the rooms."))
        self._furnish_button.setEnabled(not is_good and len(draft.rooms) >= MIN_ROOMS)


class _StarRating(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self._filled_count = 0
        self.setSizePolicy(QSizePolicy.Policy.Fixed, QSizePolicy.Policy.Fixed)

    def sizeHint(self) -> QSize:
        return QSize(theme.to_pixels(28) * MAX_STARS, theme.to_pixels(28))

    def set_filled_count(self, count: int) -> None:
        self._filled_count = count
        name = translate("BooEditor", "Stars: {count} of {most}").format(count=count, most=MAX_STARS)
        self.setAccessibleName(name)
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            mirror_painter(painter, QRectF(self.rect()))
            for index in range(MAX_STARS):
                star_rect = get_subrect(QRectF(self.rect()), index / MAX_STARS, 0, 1 / MAX_STARS, 1)
                if index < self._filled_count:
                    sprites.draw_sprite(painter, "boo-who/starred", star_rect)
                else:
                    sprites.draw_sprite(
                        painter, "icons/star", get_subrect(star_rect, 0.1, 0.1, 0.8, 0.8), theme.get_colors().muted
                    )


class _RoomListEdit(QPlainTextEdit):
    def __init__(self) -> None:
        super().__init__()
        if self.isRightToLeft():  # Qt aligns each line by its characters, and would left-align an empty one.
            option = self.document().defaultTextOption()
            option.setAlignment(Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignAbsolute)
            self.document().setDefaultTextOption(option)

    def event(self, event: QEvent) -> bool:
        if is_undo_or_redo(event):
            event.ignore()
            return False
        return super().event(event)


class _RoomListPanel(QWidget):
    """Side panel in which the room names of a new house are typed, one per line."""

    finished = Signal()

    def __init__(self, session: HouseEditSession) -> None:
        super().__init__()
        self._session = session
        title = translate("BooEditor", "List the rooms")
        self._text_edit = mark_repeatable(_RoomListEdit())  # A double Enter types the empty line between floors.
        self._text_edit.setAccessibleName(title)
        self._text_edit.setTabChangesFocus(True)
        self._text_edit.setUndoRedoEnabled(False)
        #: An example of a list of rooms. Keep the empty line, which divides two floors.
        self._text_edit.setPlaceholderText(translate("BooEditor", "Bedroom\nBathroom\n\nKitchen\nHall"))
        self._text_edit.textChanged.connect(self._on_text_changed)
        self._error_label = ErrorLabel(self._text_edit)
        instructions = translate("BooEditor", "One to a line, top floor first. An empty line starts a new floor.")
        self._next_button = create_button(
            translate("BooEditor", "Furnish the rooms"), self.finished.emit, "primary", "forward"
        )
        self.setLayout(
            create_column(
                create_label(title, "prompt"),
                create_label(instructions, "muted"),
                self._text_edit,
                self._error_label,
                self._next_button,
                margin=8,
            )
        )

    def take_focus(self) -> None:
        self._text_edit.setFocus()

    def refresh(self) -> None:
        text = self._session.draft.listing or ""
        if text != self._text_edit.toPlainText():
            self._set_text(text)
        self._error_label.show_error(self._session.get_error_message(0, DraftField.LISTING))
        self._next_button.setEnabled(bool(text.strip()))

    def _on_text_changed(self) -> None:
        draft, text = self._session.draft, self._text_edit.toPlainText()
        if len(text) > MAX_LISTING_LENGTH:
            self._set_text(text[:MAX_LISTING_LENGTH])
        elif draft.listing not in (None, text):  # The line count in the merge key makes each line one undo step.
            self._session.apply_change(
                apply_listing(draft, text, get_default_floor_names), merge_key=(DraftField.LISTING, text.count("\n"))
            )

    def _set_text(self, text: str) -> None:
        self._text_edit.setPlainText(text)
        self._text_edit.moveCursor(QTextCursor.MoveOperation.End)
