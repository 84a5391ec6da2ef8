from datetime import datetime

import pytest
from PySide6.QtCore import QLocale

from ghosthouse.games.names import make_search_key
from ghosthouse.ui.shared.dates import format_timestamp
from ghosthouse.ui.window import languages

TIMESTAMP = datetime(2027, 1, 9, 15, 11).timestamp()


@pytest.fixture
def install_language(qapp, monkeypatch):
    def install(system_locale_name, code):
        monkeypatch.setattr(QLocale, "system", lambda: QLocale(system_locale_name))
        languages.install_language(code)

    yield install
    languages.install_language("en")


@pytest.mark.parametrize(
    ("system_locale_name", "code", "expected"),
    [("fi_FI", "", "9.1.2027 15.11"), ("de_DE", "en", "09.01.27 15:11"), ("en_GB", "en", "09/01/2027 15:11")],
)
def test_timestamp_in_any_language_uses_system_region_format(install_language, system_locale_name, code, expected):
    install_language(system_locale_name, code)
    assert format_timestamp(TIMESTAMP) == expected


def test_timestamp_in_egyptian_arabic_has_only_ascii_digits(install_language):
    install_language("ar_EG", "")
    assert "".join(filter(str.isdigit, format_timestamp(TIMESTAMP))) == "912027311"


def test_search_key_converts_arabic_indic_digits():
    assert make_search_key("٢٠٢٧") == "2027"


@pytest.mark.parametrize(
    ("preferred_code", "expected"),
    [
        ("zh-TW", "zh_TW"),
        ("zh-HK", "zh_TW"),
        ("zh-Hant", "zh_TW"),
        ("zh-Hans-HK", "zh_CN"),
        ("zh-SG", "zh_CN"),
        ("zh", "zh_CN"),
    ],
)
def test_chinese_catalog_is_selected_by_script(preferred_code, expected):
    assert languages.find_best_match([preferred_code], ["en", "zh_CN", "zh_TW"]) == expected
