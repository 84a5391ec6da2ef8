"""Parsing and formatting of countdown durations."""

import re
import unicodedata

from ..messages import InputError, TranslatableMessage, format_excerpt

DEFAULT_DURATION_SECONDS = 20 * 60
MAX_DURATION_SECONDS = 180 * 60
_MAX_TEXT_LENGTH = 60

# Three decimal digits are rejected, because "1,000" is ambiguous.
_NUMBER = r"(\d+(?:[.,]\d{1,2})?|[.,]\d{1,2})"
_COLON_PATTERN = re.compile(r"(?:(\d+):(?=\d\d:))?(\d*):([0-5]\d)(?: ?min)?")
# Space-separated unit patterns of all supported languages, accepted regardless of the UI language.
_HOURS = (
    "h hrs? hours? std stunden? heures? horas? or[ae] u uur godz(?:in[ay]?)? tim(?:me|mar)? sa saat jam giờ tiếng "
    "ч час(?:а|ов)? год(?:ин[аиу]?)? घंट[ाे] घण्ट[ाे] 時間 小[时時] 시간 ساع(?:ة|ات) שע(?:ה|ות)"
)
_MINUTES = (
    "m mn mins? minut(?:es?|en|os?|er|[aiyę])? minuut dk dakika menit mnt p phút м мин(?:ут[аыу]?)? хв(?:илин[аиу]?)? "
    "मिनट 分[間钟鐘]? 분 د دقيق[ةه] دقائق דק(?:ה|ות|['׳])? ['’′]"
)
_SECONDS = (
    "s secs? second(?:s|es?|en|[oi])? sek(?:und(?:e[nr]?|[ayę])?)? seg segundos? sn saniye detik dtk giây "
    "с сек(?:унд[аыиу]?)? सेकंड सेकेंड 秒[間钟鐘]? 초 ث ثاني[ةه] ثوان[يٍ]? שני(?:י?ה|ות) שנ['׳] [\"”] ′′"
)
_UNIT_PATTERN = re.compile(
    "".join(rf"(?:{_NUMBER} ?(?:{unit.replace(' ', '|')})\.? ?)?" for unit in (_HOURS, _MINUTES, _SECONDS))
)
_MINUTES_THEN_SECONDS = re.compile(r"(\d+) ?(?:m|min) ?([0-5]\d)")


def parse_duration(text: str) -> int:
    """Return the duration in `text` in seconds. A bare number is minutes, and `1:30` is 90 seconds.

    Raise `InputError` if `text` is malformed or out of range.
    """
    normalized = " ".join("".join(map(_normalize_character, unicodedata.normalize("NFKC", text).lower())).split())
    seconds = (
        _parse_seconds(normalized.replace(" :", ":").replace(": ", ":"))
        if 0 < len(normalized) <= _MAX_TEXT_LENGTH
        else None
    )
    if not normalized:
        raise InputError(TranslatableMessage("BooTime", "Type the minutes, such as 20."))
    if seconds is None:
        raise InputError(
            TranslatableMessage("BooTime", "“{text}” is not a time. Try 20, 1:30, 20m or 90s.").with_arguments(
                text=format_excerpt(text.strip(), 20)
            )
        )
    if not 1 <= seconds <= MAX_DURATION_SECONDS:
        raise InputError(
            TranslatableMessage("BooTime", "Choose between 1 second and {most} minutes.").with_arguments(
                most=MAX_DURATION_SECONDS // 60
            )
        )
    return round(seconds)


def format_duration(seconds: int) -> str:
    return f"{seconds // 60}:{seconds % 60:02}"


def _normalize_character(character: str) -> str:
    """Convert a digit of any script to ASCII, and drop format characters such as bidirectional marks."""
    if character.isdecimal():
        return str(unicodedata.decimal(character))
    return "" if unicodedata.category(character) == "Cf" else character.replace("\N{ARABIC DECIMAL SEPARATOR}", ".")


def _parse_seconds(normalized: str) -> float | None:
    parts: tuple[str | None, ...]
    if re.fullmatch(_NUMBER, normalized):
        parts = (None, normalized, None)
    elif match := _COLON_PATTERN.fullmatch(normalized) or _UNIT_PATTERN.fullmatch(normalized):
        parts = match.groups()
    elif match := _MINUTES_THEN_SECONDS.fullmatch(normalized):
        parts = (None, *match.groups())
    else:
        return None
    return sum(float(part.replace(",", ".")) * unit for part, unit in zip(parts, (3600, 60, 1), strict=True) if part)
