"""Text-level TOML utilities: locating comments and headers, and repairing typed or pasted text.

No repair adds or removes a newline, except to replace another kind of line break, so errors keep their line numbers.
"""

import re

SOFT_BREAK = re.compile("[\x0b\x0c\x85\u2028\u2029]")
_ALIASES = {"rooms": "room", "characters": "character", "feature": "features", "trait": "traits"}
_LONG_STRING = r'''"""(?:\\[\s\S]|[^\\])*?"{3,5}|''' + r"""'''[\s\S]*?'{3,5}"""
_STRING = r""""(?:\\.|[^"\\\n])*"|""" + r"'[^'\n]*'"
_TOKEN = re.compile(rf"(?P<comment>#.*)|{_LONG_STRING}|{_STRING}")
_HEADER = re.compile(r"""[ \t]*\[\[[ \t]*["']?(\w+)["']?[ \t]*\]\]""")

_FENCE = re.compile(r"\s*(`{3,}|~{3,})[ \w]*")
_STATEMENT = re.compile(r"\s*(\[\[|\w+\s*=|#)")
_MAIL_QUOTES = re.compile(r"^(?:[ \t]*>)+ ?", re.MULTILINE)
_INVISIBLE = "\u200b-\u200f\u202a-\u202e\u2060\u2066-\u2069\ufeff\xad"
_VALUE_END = rf"(?=[\s{_INVISIBLE}]*?(?:[,，、\]}}#=\n]|$))"
_NEXT_ITEM = r'["“”„«»」](?:\s*[,，、]\s*["“”„«»「]|\s*["“„«「])'
# Valid strings and comments match first, so that their content is not modified.
_MISTYPED = re.compile(
    rf"(?P<valid>#.*|{_LONG_STRING}|(?:{_STRING}){_VALUE_END})"
    rf"""|["“”„«»「](?P<double>(?:(?!{_NEXT_ITEM}).){{0,100}}?)["“”«»」]{_VALUE_END}"""
    rf"|['‘’‚](?P<single>(?:(?!['’][\s,]*['‘‚]).){{0,100}}?)['‘’]{_VALUE_END}"
    rf"|(?P<space>[^\S\n\t ])|(?P<comma>[，、])|[{_INVISIBLE}]"
)

_LEGACY_REPLACEMENTS = str.maketrans(
    dict.fromkeys("“”„«»", '"') | dict.fromkeys("\xa0\u202f\u3000", " ") | {"\u200b": None}
)
_LEGACY_SINGLE_QUOTES = re.compile(r"(?<=[=\[,])(\s*)[‘’‚](.*?)[‘’](?=\s*(?:[,\]#]|$))")


def normalize_key(key: str) -> str:
    return _ALIASES.get(key.lower(), key.lower())


def find_comments(text: str) -> list[str]:
    return [token["comment"].rstrip() for token in _TOKEN.finditer(text) if token["comment"]]


def find_headers(text: str) -> dict[int, str]:
    """Return the key of each `[[header]]` by line index, ignoring those inside strings."""
    masked = _TOKEN.sub(lambda token: re.sub(".", "_", token[0]), text)
    return {
        index: normalize_key(header[1])
        for index, (line, masked_line) in enumerate(zip(text.split("\n"), masked.split("\n"), strict=True))
        if "[[" in masked_line and (header := _HEADER.match(line))
    }


def normalize_headers(text: str) -> str:
    """Return `text` with canonical header keys. Otherwise `[[Room]]` and `[[room]]` would be separate arrays, losing
    their order.
    """
    lines = text.split("\n")
    for index, key in find_headers(text).items():
        lines[index] = _HEADER.sub(f"[[{key}]]", lines[index], count=1)
    return "\n".join(lines)


def strip_message_markup(text: str) -> str:
    """Return `text` without email quote prefixes, code fences and the prose outside the fences."""
    lines = _MAIL_QUOTES.sub("", SOFT_BREAK.sub("\n", text)).split("\n")
    inside = sum(bool(_FENCE.fullmatch(line)) for line in lines) < 2  # a single fence does not delimit a block
    fenced = not inside
    for index, line in enumerate(lines):
        if _FENCE.fullmatch(line):
            inside, lines[index] = not (fenced and inside), ""
        elif not inside and not _STATEMENT.match(line):
            lines[index] = ""
    return "\n".join(lines)


def repair_punctuation(text: str) -> str:
    """Return `text` with typographic quotes, spaces and commas replaced by their ASCII forms."""

    def repair_token(token: re.Match[str]) -> str:
        if token.lastgroup in ("double", "single"):
            return '"' + re.sub(r'(?<!\\)"', r'\\"', token[token.lastgroup]) + '"'
        return {"valid": token[0], "space": " ", "comma": ","}.get(token.lastgroup or "", "")

    return _MISTYPED.sub(repair_token, text)


def repair_legacy_line(line: str) -> str:
    """Apply release 1.0's repair to an invalid `line`. Saved evenings contain houses that depend on it."""
    if line.lstrip().startswith('"'):
        return line
    return _LEGACY_SINGLE_QUOTES.sub(r'\1"\2"', line.translate(_LEGACY_REPLACEMENTS))
