"""Font requirements of the tests."""

import sys

import pytest

from ghosthouse.ui.window import languages


def require_font(language):
    """Assert that a font covers `language`. On Windows skip instead: the offscreen platform loads no `.ttc` font."""
    if sys.platform == "win32" and not languages.has_font(language):
        pytest.skip(f"no font for {language}")
    assert languages.has_font(language)
