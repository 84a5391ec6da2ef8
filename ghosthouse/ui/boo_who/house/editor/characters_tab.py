"""The editor's Characters tab: the name, traits and portrait of each of the five characters."""

from .....games.boo_who.house import Character
from .....games.boo_who.house.draft import Draft
from .....games.boo_who.house.validation import DraftField
from .....games.boo_who.view import CardKind
from .....games.boo_who.vocabulary import PORTRAITS
from .....games.names import make_comparison_key
from ....shared.chips import Chip
from ....shared.text import translate
from ....shared.widgets import create_column, create_label
from ...cards import faces
from ...cards.house_text import get_translated_characters
from ...cards.house_text import translate_house_text as translated
from .components import EditorPortraitView, EditorTab, PictureGallery, create_form
from .fields import DetailPicker, DraftLineEdit
from .session import EditorPart, HouseEditSession

_PORTRAIT_CHOICES = (*PORTRAITS, "")
_DEFAULT_TRAITS = tuple(dict.fromkeys(trait for traits in PORTRAITS.values() for trait in traits))


class CharactersTab(EditorTab):
    def __init__(self, session: HouseEditSession) -> None:
        super().__init__(session)
        self._portrait_view = EditorPortraitView(faces.get_kind_name(CardKind.CHARACTER), [])
        self._portrait_view.picked.connect(self._on_character_picked)
        self._portrait_view.confirmed.connect(self.take_focus)
        self._name_field = DraftLineEdit(session, DraftField.CHARACTER, translate("BooEditor", "Character name"))
        self._name_field.entered.connect(self._select_next_character)
        #: "They" is one character, of either gender.
        title = translate("BooEditor", "What do they wear?")
        self._trait_picker = _TraitPicker(session, title, _DEFAULT_TRAITS)
        tiles = [faces.create_character_face(Character("", PORTRAITS.get(art, ()), art)) for art in _PORTRAIT_CHOICES]
        tiles[-1] = tiles[-1]._replace(detail=translate("BooEditor", "no picture"))
        #: Of a person, a character or a room.
        self._portrait_gallery = PictureGallery(
            translate("Common", "Picture"), tiles, self._on_portrait_selected, 88, 1.3
        )
        #: The ticks mark what the character wears.
        mismatch_text = translate("BooEditor", "A picture shows only if it matches the ticks.")
        self._mismatch_label = create_label(mismatch_text, "muted")
        traits = create_column(create_label(title, "strong"), self._trait_picker, gap=4)
        portraits = create_column(
            create_label(self._portrait_gallery.accessibleName(), "strong"),
            self._mismatch_label,
            self._portrait_gallery,
            gap=4,
        )
        self.build_layout(self._portrait_view, [], create_form(self._name_field.create_container(), traits, portraits))

    def take_focus(self, field: DraftField | None = None) -> None:
        self._name_field.take_focus()

    def refresh(self) -> None:
        draft, row = self.session.draft, self.session.row
        characters = get_translated_characters(draft.to_house())
        self._portrait_view.card_model.set_faces(
            self.with_edit_state(
                [faces.create_character_face(character) for character in characters], DraftField.CHARACTER
            )
        )
        self._portrait_view.setCurrentIndex(self._portrait_view.card_model.index(row))
        self._name_field.refresh()
        self._trait_picker.refresh()
        self._portrait_gallery.select_picture(_PORTRAIT_CHOICES.index(characters[row].art))
        self._mismatch_label.setVisible(characters[row].art != draft.characters[row].art)

    def _on_character_picked(self, row: int) -> None:
        self.session.select_row(row)
        self.take_focus()

    def _select_next_character(self) -> None:
        if self.session.select_next_row():
            self.take_focus()

    def _on_portrait_selected(self, index: int) -> None:
        self.session.apply_change(self.session.draft.with_portrait(self.session.row, _PORTRAIT_CHOICES[index]))


class _TraitPicker(DetailPicker):
    """Picker of traits. Built-in traits are stored in English in every language, because portraits are matched by
    them.
    """

    PART = EditorPart.CHARACTERS

    def get_words_by_row(self) -> list[tuple[str, ...]]:
        return [character.traits for character in self._session.draft.characters]

    def with_words(self, words: tuple[str, ...]) -> Draft:
        return self._session.draft.with_traits(self._session.row, words)

    def get_word_key(self, word: str) -> str:
        return next(
            (trait for trait in _DEFAULT_TRAITS if make_comparison_key(translated(trait)) == make_comparison_key(word)),
            make_comparison_key(word),
        )

    def get_canonical_spelling(self, typed_word: str) -> str:
        return (
            key
            if (key := self.get_word_key(typed_word)) in _DEFAULT_TRAITS
            else super().get_canonical_spelling(typed_word)
        )

    def create_chip(self, word: str) -> Chip:
        return Chip(translated(word) if word in _DEFAULT_TRAITS else word)
