"""Tolerant tokenizer that splits typed, mailed or pasted record text into headers and move tokens."""

import json
import re
import unicodedata
from collections.abc import Iterator
from typing import NamedTuple

from ..messages import TranslatableMessage, format_excerpt, with_line_number
from .errors import NotationError
from .game import MAX_NAME_LENGTH

HEADER_KEYS = (
    "format", "rules", "first", "start", "left", "right", "left-computer", "right-computer", "score", "ending", "undone"
)  # fmt: skip
COMMENT_REGEX = re.compile("#|//")
# Most patterns below stay strings, so that `re` compiles them on first use. Startup needs few of them.

# Soft hyphen, zero-width spaces and joiners, and directional marks.
_INVISIBLE_CHARACTERS = "".join(
    map(chr, (0xAD, 0x61C, 0xFEFF, *range(0x200B, 0x2010), *range(0x202A, 0x202F), *range(0x2060, 0x206A)))
)
_STRIP_INVISIBLE_TABLE = dict.fromkeys(map(ord, _INVISIBLE_CHARACTERS))
_HEADER = re.compile(r"([^\W\d_](?:[^\W\d]|[ \t-]){0,30}):(.*)")
_BARE_RULES = r"(?i)(?:boards|distance|ghosts|sharing)\s*="
_BARE_POSITION = r"(?i)[o.]+ ?/ ?[o.]+ ?/"
_FENCE = re.compile(r"(?:```|~~~)(?:[a-z]*$)?|```$")
_BRACKETS = r"([{}()#]|//)"
# The first release wrote names such as "b2b1" unquoted. Its exact header layout distinguishes them from moves.
_NAME = r'(?:[^"#/\n]+|"(?:[^"\\\n]|\\.)*")\n'
_LEGACY_HEADERS = re.compile(
    rf"format: 1\nrules: boards=.*\nfirst: \w+\n(?:left: {_NAME})?(?:left-computer: \d\n)?(?:right: {_NAME})?"
)

_SQUARE = "[a-f][1-3]"
_STEP = f"{_SQUARE}(?: ?(?:->|[-‐‑–—−→>]) ?)?{_SQUARE}"
_SEPARATORS = " ,;|"
_MOVE_NUMBER = rf"\d{{1,9}}(?: ?[.…]+| ?[):]|(?![^{_SEPARATORS}]))"
_MOVE = f"(@ ?{_SQUARE}|{_STEP}(?: ?/ ?{_STEP})?)[!?.]*(?![^{_SEPARATORS}])"
_TOKEN = f"{_MOVE_NUMBER}|(?:left|right) ?: ?(?=@|{_STEP})|{_MOVE}|([^{_SEPARATORS}]+)"
_SIDE_LABELED_MOVE = rf"(?i)(?:left|right) ?: ?{_MOVE}"
_CANONICAL_MOVE = f"(?:@{_SQUARE}|{_SQUARE}{_SQUARE}(?:/{_SQUARE}{_SQUARE})?)"
_CANONICAL_LINE = re.compile(f"{_CANONICAL_MOVE}(?: {_CANONICAL_MOVE})*")
_NON_MOVE_CHARACTER = re.compile("[^a-f1-3@/]")

# After a name, a comment marker needs surrounding spaces, so that "#1" can be part of the name.
_COMMENT_AFTER_NAME = r"\s(?:#|//)\s"
_COMMENT_OR_END = re.compile(r"\s*(?:#|//|$)")
# Matches a header or move inside a name, which indicates lost line breaks.
_RECORD_SYNTAX = (
    r"(?i)(?:format|rules|first|start|left|right|computer|score|ending|undone)\s*:"
    r"|boards\s*=|[o.]{6}/|@ ?[a-f]\d\b|(?<![a-z])[a-f]\d\W{0,4}[a-f]\d"
)

# A line matching one of these may be a mistyped part of the record, so it is not skipped as prose.
_POSSIBLE_MOVE = r"@ ?\w\d|^@\w?$|^[a-f]$|(?:[a-z\u0370-\u04ff]\d\W{0,4}){2}"
_POSSIBLE_SQUARE = r"[a-f]\d(?!\d)"
_POSSIBLE_HEADER = (
    r"(?:[\w-]+ ?[:=]|(?:format|rules|first|start|score|ending|\w+.computer)\b\W*) ?"
    r"(?:left|right|l|r|\d|\d+ ?[-–] ?\d+|draw|(?:left|right) resigns)\W*$"
    r"|(?:left|right) resigns\W*$|.*\b(?:(?:boards|distance|ghosts|sharing) ?=|[o.]{6} ?/)"
)
_SMILEY = r"[:;=][-']?[()]"


class HeaderLine(NamedTuple):
    line_number: int
    key: str
    value: str


def scan_lines(text: str, skip_prose: bool) -> Iterator[HeaderLine | tuple[int, str]]:
    """Yield each header and each `(line number, move text)` token. `{…}` and `(…)` comments may span lines."""
    legacy_match = _LEGACY_HEADERS.match(text)
    trusted_line_count = legacy_match[0].count("\n") if legacy_match else 0
    closing_bracket, comment_start_line = "", 0
    lines = text.splitlines()
    record_range = _find_record_range(lines) if skip_prose else range(1, len(lines) + 1)
    for line_number, raw_text in enumerate(lines, 1):
        if not closing_bracket and _CANONICAL_LINE.fullmatch(raw_text):  # fast path; such a line is never prose
            for move_text in raw_text.split():
                yield line_number, move_text
            continue
        if not (raw_text and (closing_bracket or line_number in record_range) and (line := _normalize_line(raw_text))):
            continue
        if not closing_bracket and line.startswith("#"):
            continue
        if not closing_bracket and (
            header := _parse_header(line_number, line, raw_text, line_number <= trusted_line_count)
        ):
            yield header
            continue
        uncommented_parts = []
        for part in re.split(_BRACKETS, line):
            if closing_bracket:
                closing_bracket = "" if part == closing_bracket else closing_bracket
            elif part in ("{", "("):
                closing_bracket, comment_start_line = "}" if part == "{" else ")", line_number
            elif part in ("#", "//"):
                break
            else:
                uncommented_parts.append(part)
        yield from scan_moves(line_number, " ".join(uncommented_parts))
    if closing_bracket:
        message = TranslatableMessage("Record", "A comment starts here, but no “{bracket}” ends it.").with_arguments(
            bracket=closing_bracket
        )
        raise NotationError(with_line_number(comment_start_line, message))


def scan_moves(line_number: int, line: str) -> Iterator[tuple[int, str]]:
    """Yield every token of `line` except move numbers. Invalid tokens are included, so the parser reports them."""
    for move, unknown_token in re.findall(_TOKEN, " ".join(line.lower().split())):
        if move or unknown_token:
            yield line_number, unknown_token or _NON_MOVE_CHARACTER.sub("", move)


def _find_record_range(lines: list[str]) -> range:
    """Return the 1-based line range without leading and trailing prose, or all lines if every line is prose."""
    line_numbers = range(1, len(lines) + 1)
    first = next((line_number for line_number in line_numbers if not _is_prose(lines[line_number - 1])), 1)
    last = next(
        (line_number for line_number in reversed(line_numbers) if not _is_prose(lines[line_number - 1])), len(lines)
    )
    return range(first, last + 1)


def _is_prose(raw_text: str) -> bool:
    """Return whether `raw_text` cannot be part of a record, even a mistyped one."""
    line = " ".join(_normalize_line(raw_text).lower().split())
    if not line or COMMENT_REGEX.match(line):
        return True
    if line.partition(":")[0] in HEADER_KEYS:
        return False
    line = re.sub(_SMILEY, "", line)
    has_unclosed_bracket = line.count("(") > line.count(")") or line.count("{") > line.count("}")
    if has_unclosed_bracket or re.search(_POSSIBLE_MOVE, line) or re.match(_POSSIBLE_HEADER, line):
        return False
    if re.match(_BARE_POSITION, line):
        return False
    if header := _HEADER.match(_normalize_line(raw_text).lower()):
        from difflib import get_close_matches

        if get_close_matches(header[1].strip(), HEADER_KEYS, cutoff=0.75):
            return False
    squares, tokens = re.findall(_POSSIBLE_SQUARE, line), re.findall(r"[\w/]+", line)
    # Prose may mention one square.
    return not squares or (len(squares) == 1 and squares[0] in tokens and len(tokens) > 3)


def _normalize_line(line: str) -> str:
    """Return `line` in NFKC form, without email quote markers, code fences and invisible characters."""
    if not line.isascii():
        line = unicodedata.normalize("NFKC", line.translate(_STRIP_INVISIBLE_TABLE))
    return _FENCE.sub("", line.lstrip("> \t")).strip()


def _parse_header(line_number: int, line: str, raw_text: str, is_trusted: bool) -> HeaderLine | None:
    if not (regex_match := _HEADER.match(line)):
        key = "rules" if re.match(_BARE_RULES, line) else "start" if re.match(_BARE_POSITION, line) else ""
        return HeaderLine(line_number, key, line) if key else None
    key = "-".join(regex_match[1].lower().split())
    if key not in ("left", "right"):
        return HeaderLine(line_number, key, regex_match[2])
    if not is_trusted and re.match(_SIDE_LABELED_MOVE, " ".join(line.split())):
        return None
    # Use the raw line: a name may contain joiners and full-width letters.
    name = re.split("[:：]", raw_text, maxsplit=1)[-1].strip(_INVISIBLE_CHARACTERS)
    return HeaderLine(line_number, key, _parse_name(line_number, name, is_trusted))


def format_name(name: str) -> str:
    can_omit_quotes = (
        name.isprintable() and name == name.strip() and not (re.search('["#/]', name) or _contains_record_syntax(name))
    )
    return name if can_omit_quotes else json.dumps(name, ensure_ascii=not name.isprintable())


def _parse_name(line_number: int, raw_text: str, is_trusted: bool) -> str:
    """Return the player name in `raw_text`. Unless `is_trusted`, reject unquoted record syntax in it."""
    name = _parse_quoted_name(raw_text.strip())
    if name is None:
        name = re.split(_COMMENT_AFTER_NAME, raw_text)[0].strip()
        if not is_trusted and _contains_record_syntax(name):
            syntax_message = TranslatableMessage(
                "Record",
                "“{name}” is more than a name. Put headers and moves on separate lines, or the whole name in double "
                "quotes.",
            )
            raise NotationError(with_line_number(line_number, syntax_message.with_arguments(name=format_excerpt(name))))
    if len(name) > MAX_NAME_LENGTH:
        length_message = TranslatableMessage("Record", "The name is longer than {limit} letters.")
        raise NotationError(with_line_number(line_number, length_message.with_arguments(limit=MAX_NAME_LENGTH)))
    return name


def _contains_record_syntax(name: str) -> bool:
    return bool(re.search(_RECORD_SYNTAX, unicodedata.normalize("NFKC", name)))


def _parse_quoted_name(raw_text: str) -> str | None:
    if not raw_text.startswith('"'):
        return None
    try:
        name, end = json.JSONDecoder(strict=False).raw_decode(raw_text)
    except ValueError:
        return None  # not a JSON string: the name only starts with a quote
    return str(name).encode("utf-8", errors="replace").decode() if _COMMENT_OR_END.match(raw_text, end) else None
