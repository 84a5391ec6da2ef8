"""Dates in the order of the system's region, with the words and digits of the interface language."""

from PySide6.QtCore import QDateTime, QLocale


def _get_region_locale() -> QLocale:
    system_locale = QLocale.system()
    return QLocale() if system_locale.language() == QLocale.Language.C else system_locale


def get_date_pattern() -> str:
    return _get_region_locale().dateFormat(QLocale.FormatType.ShortFormat)


def format_timestamp(timestamp: float) -> str:
    """Return the local date and time of the Unix time `timestamp`."""
    pattern = _get_region_locale().dateTimeFormat(QLocale.FormatType.ShortFormat)
    return QLocale().toString(QDateTime.fromSecsSinceEpoch(int(timestamp)), pattern)
