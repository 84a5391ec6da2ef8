"""Lists the available languages and installs their translators."""

from PySide6.QtCore import QCoreApplication, QLibraryInfo, QLocale, QTranslator
from PySide6.QtGui import QFontMetrics, QGuiApplication

from ... import paths
from ...games.messages import TranslatableMessage
from ...storage import text_files

_CATALOG_PREFIX = "ghosthouse_"
_LEGACY_CODES = {"iw": "he", "in": "id"}
# Qt's native names for these codes include a country.
_NATIVE_NAME_OVERRIDES = {
    "en": "English",
    "es": "Español",
    "id": "Bahasa Indonesia",
    "zh_CN": "简体中文",
    "zh_TW": "繁體中文",
}
_installed_translators: list[QTranslator] = []


def list_available_codes() -> list[str]:
    """Return the code of each compiled translation, such as `de` or `pt_BR`."""
    files = (path for path in paths.get_translations_directory().iterdir() if path.suffix == ".qm")
    return sorted(path.stem.removeprefix(_CATALOG_PREFIX) for path in files if path.name.startswith(_CATALOG_PREFIX))


def list_sorted_codes() -> list[str]:
    """Return the available codes sorted by native name, which groups them by script."""
    return sorted(list_available_codes(), key=_get_native_name)


def get_display_name(code: str) -> str:
    """Return the native name of the language `code`, or its English name if no installed font covers it."""
    return _get_native_name(code) if has_font(code) else _get_english_name(code)


def _get_native_name(code: str) -> str:
    if code in _NATIVE_NAME_OVERRIDES:
        return _NATIVE_NAME_OVERRIDES[code]
    name = QLocale(code).nativeLanguageName()
    name = name[:1].upper() + name[1:]
    return f"{name} ({QLocale(code).nativeTerritoryName()})" if "_" in code else name


def _get_english_name(code: str) -> str:
    return QLocale.languageToString(QLocale(code).language())


def has_font(code: str) -> bool:
    code_point = ord(max(_get_native_name(code)))
    return code_point < 0x100 or QFontMetrics(QGuiApplication.font()).inFontUcs4(code_point)


def find_best_match(preferred_codes: list[str], available_codes: list[str]) -> str:
    """Return the first of `preferred_codes` that is available, allowing another territory's variant, or else "en"."""
    for code in (candidate.replace("-", "_") for candidate in preferred_codes):
        language = code.split("_")[0]
        if language == "zh":  # the script decides, not the territory
            is_traditional = QLocale(code).script() == QLocale.Script.TraditionalHanScript
            code = "zh_TW" if is_traditional else "zh_CN"
        same_language = [
            candidate
            for candidate in available_codes
            if candidate.split("_")[0] == _LEGACY_CODES.get(language, language)
        ]
        if same_language:
            return code if code in same_language else same_language[0]
    return "en"


def _select_locale(code: str) -> QLocale:
    """Return the system's variant of the language `code` if it has ASCII digits, as the clock and the board do."""
    locale, system_locale = QLocale("ar_AE" if code == "ar" else code), QLocale.system()
    is_same_language = (system_locale.language(), system_locale.script()) == (locale.language(), locale.script())
    return system_locale if is_same_language and system_locale.zeroDigit() == "0" else locale


def install_language(requested_code: str) -> TranslatableMessage | None:
    """Install the language `requested_code`, or the system's if it is empty. English also has a catalog, for plurals.

    If no font covers the language, install the next best match and return a notice to show. Otherwise return None.
    """
    system_languages = QLocale.system().uiLanguages()
    text_files.desktop_language = "".join(system_languages[:1])
    preferred_codes, available_codes = (
        [requested_code] * bool(requested_code) + system_languages,
        list_available_codes(),
    )
    code = first_choice = find_best_match(preferred_codes, available_codes)
    while not has_font(code):
        available_codes.remove(code)
        code = find_best_match(preferred_codes, available_codes)
    while _installed_translators:
        QCoreApplication.removeTranslator(_installed_translators.pop())
    locale = _select_locale(code)
    QLocale.setDefault(locale)
    QGuiApplication.setLayoutDirection(locale.textDirection())
    qt_directory = QLibraryInfo.path(QLibraryInfo.LibraryPath.TranslationsPath)
    for name, directory in (
        (f"qtbase_{code}", qt_directory),
        (_CATALOG_PREFIX + code, str(paths.get_translations_directory())),
    ):
        translator = QTranslator()
        if translator.load(name, directory) and QCoreApplication.installTranslator(translator):
            _installed_translators.append(translator)
    if code == first_choice:
        return None
    #: {language} is a name in English, such as Hindi. Noto is the name of a family of fonts.
    notice = TranslatableMessage(
        "Settings", "This computer has no font for {language}. Install one, such as Noto, and start again."
    )
    return notice.with_arguments(language=_get_english_name(first_choice))
