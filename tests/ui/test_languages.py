"""Language selection, catalogues and plural forms."""

from xml.etree import ElementTree

import pytest
from PySide6.QtCore import QCoreApplication
from PySide6.QtGui import QFontMetrics
from PySide6.QtWidgets import QDialogButtonBox

from ghosthouse.games.boo_who.durations import parse_duration
from ghosthouse.ui.shared import theme
from ghosthouse.ui.shared.text import translate, translate_message
from ghosthouse.ui.window import languages
from tests.support.fonts import require_font
from tests.support.widgets import find_top_dialog, process_pending_events
from translations import update

LANGUAGES = languages.list_available_codes()


def test_available_languages_match_catalogue_files():
    assert sorted(map(update.get_language_code, update.TRANSLATIONS_DIRECTORY.glob("*.ts"))) == LANGUAGES


async def test_translate_with_count_selects_plural_form(window):
    window.show_home()
    assert [translate("Recent", "%n turn(s)", None, count) for count in (1, 2)] == ["1 turn", "2 turns"]
    window.context.change_settings(language="de")
    assert [translate("Recent", "%n turn(s)", None, count) for count in (1, 2)] == ["1 Zug", "2 Züge"]


async def test_language_change_translates_standard_buttons(window):
    window.show_home()
    window.context.change_settings(language="de")
    button_box = QDialogButtonBox(QDialogButtonBox.StandardButton.Cancel)
    assert button_box.buttons()[0].text().replace("&", "") == "Abbrechen"


@pytest.mark.parametrize(
    ("preferred_languages", "expected"),
    [
        (["de-AT"], "de"),
        (["pt-PT"], "pt_BR"),
        (["fi-FI", "fr"], "fr"),
        (["C"], "en"),
        (["iw-IL"], "he"),
        (["in"], "id"),
        (["zh-Hans-SG"], "zh_CN"),
        (["zh-Hant-TW"], "zh_TW"),
    ],
)
def test_system_language_resolves_to_closest_available_language(preferred_languages, expected):
    assert (
        languages.find_best_match(preferred_languages, ["de", "en", "fr", "he", "id", "pt_BR", "zh_CN", "zh_TW"])
        == expected
    )


@pytest.mark.parametrize("language", [code for code in LANGUAGES if code != "en"])
def test_install_language_sets_layout_direction_and_qt_catalogue(qapp, language):
    require_font(language)
    languages.install_language(language)
    standard_texts = [
        QCoreApplication.translate(*key) for key in (("QPlatformTheme", "Cancel"), ("QLineEdit", "Select All"))
    ]
    is_mirrored = qapp.isRightToLeft()
    languages.install_language("en")
    assert ({"Cancel", "Select All"} & {*standard_texts}, is_mirrored) == (set(), language in ("ar", "he"))


async def test_language_dialog_applies_language_selected_by_native_name(window):
    require_font("ja")
    window.show_home()
    window.page.language_button.click()
    await process_pending_events()
    japanese_button = find_top_dialog(window).buttons_by_code["ja"]
    assert japanese_button.text() == "日本語"
    japanese_button.click()
    await process_pending_events()
    assert (window.context.settings.language, find_top_dialog(window)) == ("ja", None)
    assert window.page.language_button.accessibleName() != "Language"
    assert theme.create_font(20, display=True).family() == theme.create_font(20).family() == window.page.font().family()


async def test_language_without_font_falls_back_to_english_with_notice(window, monkeypatch):
    monkeypatch.setattr(QFontMetrics, "inFontUcs4", lambda _, letter: letter < 0x3000)
    window.show_home()
    window.context.change_settings(language="ja")
    assert [translate_message(notice).partition(".")[0] for notice in window.context.notices] == [
        "This computer has no font for Japanese"
    ]
    assert (languages.get_display_name("ja"), translate("Common", "Play")) == ("Japanese", "Play")
    window.context.change_settings(language="de")
    assert window.context.notices == []


@pytest.mark.parametrize(
    ("language", "forms", "error"),
    [
        ("ar", ["none", "one", "a pair", "%n few", "%n many", "%n"], ""),
        ("ar", ["none", "one", "a pair", "few", "%n many", "%n"], "no %n"),
        ("he", ["one", "%n"], ""),
        ("ru", ["one", "%n few", "%n many"], "no %n"),
        ("ja", ["some"], "no %n"),
    ],
)
def test_plural_form_may_omit_count_only_if_it_covers_one_number(language, forms, error):
    assert update.get_translation_error("%n turn(s)", forms, language) == error


def test_catalogue_update_copies_translation_only_for_moved_string():
    def create_catalogue(**translations):
        contexts = "".join(
            f"<context><name>{name}</name><message><source>Back</source>{translation}</message></context>"
            for name, translation in translations.items()
        )
        return update.index_messages(ElementTree.fromstring(f"<TS>{contexts}</TS>"))

    finished, new = "<translation>Hinten</translation>", '<translation type="unfinished"/>'
    moved, added = create_catalogue(Places=new), create_catalogue(Rooms=finished, Dialogs=new)
    for messages in (moved, added):
        update.restore_moved_translations(create_catalogue(Rooms=finished), messages)
    assert moved["Places", "Back", ""].findtext("translation") == "Hinten"
    assert added["Dialogs", "Back", ""].findtext("translation") == ""


@pytest.mark.parametrize(
    ("old", "new", "error"),
    [
        ("<source>Undo</source>", "<source>Take back</source>", "stale: Common: Take back"),
        ("<source>Undo</source>", "<source>Take back</source>", "missing: Common: Undo"),
        ("<translation>{name}", "<translation>{Name}", "other placeholders"),
    ],
)
def test_catalogue_check_with_invalid_entry_reports_error(tmp_path, old, new, error):
    valid_path = update.TRANSLATIONS_DIRECTORY / "ghosthouse_de.ts"
    (tmp_path / "bad.ts").write_text(valid_path.read_text(encoding="utf-8").replace(old, new), encoding="utf-8")
    assert error in "\n".join(update.iter_catalog_errors(tmp_path / "bad.ts", valid_path))


@pytest.mark.parametrize(
    "typed_text",
    [
        "1 ora 2 minuti 3 secondi",
        "1 uur 2 minuten 3 seconden",
        "1 godz. 2 min 3 sek",
        "1 tim 2 minuter 3 sekunder",
        "1 saat 2 dk 3 sn",
        "1 час 2 минуты 3 сек",
        "1 год 2 хв 3 с",
        "1 jam 2 menit 3 detik",
        "1 giờ 2 phút 3 giây",
        "1 घंटा 2 मिनट 3 सेकंड",
        "1小时2分钟3秒",
        "1小時2分鐘3秒鐘",
        "1시간 2분 3초",
        "١ ساعة ٢ دقيقة ٣ ثوان",
        "1 שעה 2 דקות 3 שניות",
    ],
)
def test_parse_duration_with_localized_units_returns_seconds(typed_text):
    assert parse_duration(typed_text) == 3723
