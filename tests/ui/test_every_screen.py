"""Checks of every screen. Each test walks the app once in one configuration, and runs all checks that apply to it.

`--walk=REGEX` selects screens by the start of their name.
"""

import re
from inspect import iscoroutine

import pytest
from PySide6.QtCore import QCoreApplication
from PySide6.QtGui import QAccessible
from PySide6.QtWidgets import QApplication, QLabel, QWidget

from ghosthouse.ui.shared.focus import controls
from ghosthouse.ui.shared.widgets import flush_layouts
from ghosthouse.ui.window import languages
from tests.support import screen_checks
from tests.support.boo_who import MINIMAL_HOUSE_TOML, PLAYER_NAMES
from tests.support.fonts import require_font
from tests.support.pseudo_locale import PseudoLocaleTranslator
from tests.support.walk.all_screens import walk_all_screens
from tests.support.widgets import find_visible_children, get_accessible_text, process_pending_events
from tests.support.word_count import collect_visible_words

pytestmark = pytest.mark.slow

MIN_SIZE, DEFAULT_SIZE, TV_SIZE, PORTRAIT_SIZE = (800, 500), (1280, 720), (1920, 1080), (800, 1280)
MAX_WORDS = 40
MAX_WORDS_BY_SCREEN = {"unsaved": 50}  # Home, and over it a notice that names the cause of the failure
# Screens that are read at leisure or from nearby, so that the limits for text in play do not apply.
REFERENCE_PAGES = {"about", "about-licences", "settings", "shortcuts", "boo-help", "boo-rules-with-clock"}
REFERENCE_PAGES |= {f"rules-{page}" for page in range(1, 7)}
EDITOR_PREFIXES = ("boo-editor", "boo-shelf", "boo-house")
DRAFT_SCREENS = {"boo-notebook-blank", "boo-notebook-question", "boo-alone-question"}  # a rebuild closes the draft
TRANSIENT_SCREENS = {"reviewing"}  # the engine's answer replaces it at any time
UNFOCUSED_SCREENS = {"boo-pointer", "boo-alone-hush"}  # Enter must have no effect on these
LANGUAGES = languages.list_available_codes()


def pytest_generate_tests(metafunc):
    if "walked_language" in metafunc.fixturenames:
        requested_language, is_full = metafunc.config.getoption("--language"), metafunc.config.getoption("--full")
        default_languages = LANGUAGES if is_full else ["de"]  # German has the longest words
        metafunc.parametrize("walked_language", [requested_language] if requested_language else default_languages)


async def ensure_window_active(window):
    """Activate `window`, and return a violation if a window other than the TV had deactivated it."""
    if window.isActiveWindow():
        return []
    has_tv = any(widget.isVisible() and widget is not window for widget in QApplication.topLevelWidgets())
    window.activateWindow()
    await process_pending_events()
    return [] if has_tv else ["a widget was shown before it had a parent, as a window of its own"]


@pytest.fixture
def check_screens(window, pytestconfig):
    """Function that walks `window` and asserts that `check(name, screen)` yields no violation on any screen."""

    async def check_screens(check):
        violation_counts = []
        await ensure_window_active(window)
        async for name, screen in walk_all_screens(window.context, window, pytestconfig.getoption("--walk")):
            window_violations = await ensure_window_active(window)
            flush_layouts()  # an engine result may have changed the page
            result = check(name, screen)
            violations = [*window_violations, *(await result if iscoroutine(result) else result)]
            violation_counts.append(len(violations))
            for violation in violations:
                print(f"{name}: {violation}")
        assert violation_counts
        assert sum(violation_counts) == 0, "see the captured output"

    return check_screens


@pytest.fixture
def set_size(window, monkeypatch):
    """Function that resizes `window`. `TV_SIZE` counts as full screen, which the offscreen display is too small for."""
    monkeypatch.setattr(window, "isFullScreen", lambda: window.size().toTuple() == TV_SIZE)

    def set_size(size):
        window.menuBar().setVisible(size != TV_SIZE)
        window.resize(*size)

    return set_size


@pytest.fixture(scope="module")
def built_snapshots():
    """Layout snapshots by window size and screen name, recorded by the walks that never resize."""
    return {MIN_SIZE: {}, TV_SIZE: {}}


def find_layout_errors(screen):
    return [
        *screen_checks.find_clipped_texts(screen, screen_checks.collect_painted_texts(screen)),
        *screen_checks.find_overflow(screen),
    ]


def find_keyboard_errors(name, screen, window):
    if screen.window() is not window:  # the TV has no keyboard
        return []
    return [
        *screen_checks.find_focus_errors(screen, name in UNFOCUSED_SCREENS),
        *screen_checks.find_arrow_errors(screen),
    ]


def find_wording_errors(name, screen):
    if len(primary_buttons := controls.list_primary_buttons(screen)) > 1:
        yield f"more than one primary button: {[button.text() for button in primary_buttons]}"
    max_words = MAX_WORDS_BY_SCREEN.get(name, MAX_WORDS)
    if name not in REFERENCE_PAGES and len(words := collect_visible_words(screen)) > max_words:
        yield f"{len(words)} words: {' '.join(words)}"


async def test_minimum_size_fits_text_limits_words_and_works_by_arrows(
    window, check_screens, set_size, built_snapshots
):
    def check(name, screen):
        built_snapshots[MIN_SIZE][name] = screen_checks.get_layout_snapshot(screen)
        yield from (
            *find_layout_errors(screen),
            *find_wording_errors(name, screen),
            *find_keyboard_errors(name, screen, window),
        )

    set_size(MIN_SIZE)
    await check_screens(check)


async def test_right_to_left_in_light_theme_fits_text_and_works_by_arrows(window, check_screens, set_size):
    def check(name, screen):
        yield from (*find_layout_errors(screen), *find_keyboard_errors(name, screen, window))

    set_size(MIN_SIZE)
    window.context.change_settings(language="ar", theme="light")
    await check_screens(check)


async def test_full_screen_fits_text_of_one_35th_of_height(window, check_screens, set_size, built_snapshots):
    def check(name, screen):
        built_snapshots[TV_SIZE][name] = screen_checks.get_layout_snapshot(screen)
        painted_texts = screen_checks.collect_painted_texts(screen)
        is_in_play = not (name in REFERENCE_PAGES or name.startswith(EDITOR_PREFIXES)) and screen.window() is window
        yield from (
            *screen_checks.find_clipped_texts(screen, painted_texts),
            *screen_checks.find_overflow(screen),
            *screen_checks.find_small_texts(screen, painted_texts, is_in_play * TV_SIZE[1] / 35),
        )

    set_size(TV_SIZE)
    await check_screens(check)


async def test_double_text_size_with_read_aloud_clips_no_text(window, check_screens, set_size):
    def check(name, screen):
        yield from screen_checks.find_clipped_texts(screen, screen_checks.collect_painted_texts(screen))

    set_size(DEFAULT_SIZE)
    window.context.change_settings(text_size=200, read_aloud=True)  # a spoken line without a recording fails the test
    await check_screens(check)


async def test_language_at_minimum_size_fits_text(window, check_screens, set_size, walked_language):
    def check(name, screen):
        yield from find_layout_errors(screen)

    assert walked_language in LANGUAGES
    require_font(walked_language)
    set_size(MIN_SIZE)
    window.context.change_settings(language=walked_language)
    await check_screens(check)


@pytest.fixture
def pseudo_locale(window):
    translator = PseudoLocaleTranslator()
    QCoreApplication.installTranslator(translator)
    yield
    QCoreApplication.removeTranslator(translator)


async def test_pseudo_locale_in_portrait_fits_text_and_translates_every_word(
    window, check_screens, set_size, pseudo_locale
):
    typed_text = [*PLAYER_NAMES, MINIMAL_HOUSE_TOML, str(window.context.store.directory), "ghost damaged boards"]
    untranslatable_text = ["Ghosthouse Ctrl Alt Home End PgUp PgDown Tab Shift zip", *QAccessible.Role.__members__]
    language_names = map(languages.get_display_name, LANGUAGES)
    known_words = set(re.findall(r"\w+", " ".join([*typed_text, *untranslatable_text, *language_names])))

    def check(name, screen):
        yield from find_layout_errors(screen)
        if name == "about-licences":  # its labels include the title of a licence
            return
        lines = [] if name == "about" else [get_accessible_text(screen)]  # licence texts are not translated
        lines += [label.text() for label in find_visible_children(screen, QLabel)]
        lines += [re.sub("<.*?>", "", widget.toolTip()) for widget in find_visible_children(screen, QWidget)]
        if words := set(re.findall(r"(?<!&)\b[A-Za-z]{3,}\b", " ".join(lines))) - known_words:
            known_words.update(words)  # each word is reported once
            yield f"untranslated words: {sorted(words)}"

    set_size(PORTRAIT_SIZE)
    await check_screens(check)


async def test_resized_page_equals_page_built_at_that_size(window, check_screens, set_size, built_snapshots):
    if not all(built_snapshots.values()):
        pytest.skip("needs the snapshots of test_minimum_size_* and test_full_screen_*")

    async def check(name, screen):
        if screen not in (window, window.page) or name in DRAFT_SCREENS | TRANSIENT_SCREENS:  # a panel is not rebuilt
            return []
        is_page, size = screen is window.page, MIN_SIZE if window.isFullScreen() else TV_SIZE
        set_size(size)
        await process_pending_events()
        flush_layouts()
        snapshot = screen_checks.get_layout_snapshot(window.page if is_page else screen)
        return screen_checks.find_layout_differences(snapshot, built_snapshots[size][name])

    set_size(MIN_SIZE)
    await check_screens(check)
