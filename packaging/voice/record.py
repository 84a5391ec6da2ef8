"""Synthesize the English narrator from the app's strings. Only new and changed sentences are rendered.

python packaging/voice/record.py            needs npm and the packages in packaging/voice/requirements.txt
python packaging/voice/record.py --check    read-only, and needs none of them

`resources/voice/index.json` lists each string's segments in order. A segment is a sentence, or a part of a sentence
that has several enumerable placeholders. It is one of:

    {"plain": recording}
    {"by": "year", "takes": {"1950": recording, ...}, "plain": the recording for any other value}
    {"inner": "reason"}      the placeholder contains complete sentences, which have their own recordings
"""

import argparse
import ast
import hashlib
import json
import re
import shutil
import sys
import tomllib
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple
from xml.etree import ElementTree

ROOT = Path(__file__).resolve().parents[2]
RECORDING_DIRECTORY = ROOT / "resources" / "voice"

_PLACEHOLDER = re.compile(r"\{(\w+)\}")
_LABEL_FACTORIES = ("create_button", "create_action")  # strings passed directly to these are never spoken


def _read_constant(source: Path, name: str) -> object:
    """Return the literal, or frozenset argument, assigned to `name` in `source`, without importing the module."""
    for node in ast.parse(source.read_text(encoding="utf-8")).body:
        match node:
            case ast.Assign([ast.Name(assigned_name)], ast.Call(args=[value]) | value) if assigned_name == name:
                return ast.literal_eval(value)
    raise LookupError(name)


def find_spoken_strings(root: Path) -> dict[str, set[str]]:
    """Return the translation contexts of each spoken string under `root`, sorted by string."""
    contexts = _read_constant(root / "ghosthouse/ui/shared/text.py", "SPOKEN_CONTEXTS")
    strings: dict[str, set[str]] = {}
    for source in (root / "ghosthouse").rglob("*.py"):
        labels = set()
        for node in ast.walk(ast.parse(source.read_text(encoding="utf-8"))):  # breadth first, so outer calls come first
            match node:
                case ast.Call(ast.Name(function_name), arguments) if function_name in _LABEL_FACTORIES:
                    labels.update(arguments)
                case ast.Call(
                    ast.Name("translate" | "TranslatableMessage"), [ast.Constant(context), ast.Constant(text), *_]
                ):
                    if context in contexts and node not in labels:
                        strings.setdefault(text, set()).add(context)
    return dict(sorted(strings.items()))


def _split_sentences(text: str) -> list[str]:
    """Split `text` into sentences. A one-word exclamation joins the next, since it synthesizes poorly alone."""
    sentences: list[str] = []
    for sentence in re.split(r"(?<=[.!?]) +|\n+", text):
        if sentences and re.fullmatch(r"\w+!", sentences[-1]) and "{" not in sentence:
            sentences[-1] += f" {sentence}"
        else:
            sentences.append(sentence)
    return sentences


def _format_spoken_year(year: int) -> str:
    """Return `year` split for speech, such as "19 50". The synthesizer would read it as a cardinal number."""
    return str(year) if 2000 <= year < 2010 else f"{year // 100} {year % 100}"


class Reading(NamedTuple):
    """Synthesizer input. Its values are hashed into the recording's name."""

    text: str
    phonemes: dict[str, str]  # pronunciation overrides by word


class NarrationScript:
    """The segments to record, and the index that maps the app's strings to their recordings."""

    def __init__(self, root: Path = ROOT) -> None:
        self._config = tomllib.loads((root / "packaging/voice/script.toml").read_text(encoding="utf-8"))
        self.voice_settings = self._config["voice"]
        self._plurals = {
            message.findtext("source"): [form.text for form in message.iter("numerusform")]
            for message in ElementTree.parse(root / "translations/ghosthouse_en.ts").iter("message")
        }
        houses = [tomllib.loads(file.read_text(encoding="utf-8")) for file in root.glob("resources/houses/*.toml")]
        self._placeholder_values = {
            **{name: range(first, last + 1) for name, (first, last) in self._config["numbers"].items()},
            **{
                table: sorted({item["name"] for house in houses for item in house.get(table, ())})
                for table in ("character", "room")
            },
        }
        self._unused_overrides = set(self._config["instead"])
        self.texts: dict[str, str] = {}  # by recording name
        self.errors: list[str] = []
        self._contexts = find_spoken_strings(root)
        self.index = {template: list(self._generate_entries(template)) for template in self._contexts}
        self.errors += [
            f"script.toml has a sentence that the app has not: {item}" for item in sorted(self._unused_overrides)
        ]

    def format_index(self) -> str:
        rows = (f"{json.dumps(key)}: {json.dumps(value)}" for key, value in self.index.items())
        return "{\n" + ",\n".join(rows) + "\n}\n"

    def find_recording_names(self, excluded_contexts: set[str]) -> set[str]:
        """Return the names of the recordings that a context outside `excluded_contexts` uses."""
        return {
            name
            for template, entries in self.index.items()
            if self._contexts[template] - excluded_contexts
            for entry in entries
            for name in (entry.get("plain"), *entry.get("takes", {}).values())
            if name
        }

    def create_reading(self, text: str) -> Reading:
        text = re.sub("[“”]", "", text).replace("’", "'")
        # Otherwise "BOO" is spelled out.
        text = re.sub(r"\b[A-Z]{2,}\b", lambda regex_match: regex_match[0].lower(), text)
        text = re.sub(r"\b(19|20)\d\d\b", lambda regex_match: _format_spoken_year(int(regex_match[0])), text)
        character_pattern = "|".join(self._placeholder_values["character"])
        text = re.sub(rf"^({character_pattern}),", r"\1:", text)  # a colon gives a longer pause after the name
        phonemes = {
            word: sounds for word, sounds in self._config["respell"].items() if re.search(rf"(?i)\b{word}\b", text)
        }
        return Reading(text if text[-1] in ".!?," else text.rstrip("…:") + ".", phonemes)

    def _generate_entries(self, template: str) -> Iterator[dict[str, object]]:
        forms = self._plurals.get(template, [])
        if len(forms) != 2 or not all(forms):
            forms = [template.replace("(s)", ""), template.replace("(s)", "s")]
        singular_segments, plural_segments = (self._split_segments(form.replace("%n", "{n}")) for form in forms)
        for singular, segment in zip(singular_segments, plural_segments, strict=True):
            if inner := _PLACEHOLDER.fullmatch(segment):
                yield {"inner": inner[1]}
                continue
            self._unused_overrides.discard(segment)
            entry: dict[str, object] = {
                "plain": self._register_recording(self._config["instead"].get(segment, segment))
            }
            for name in _PLACEHOLDER.findall(segment):
                if name in self._placeholder_values and self._remove_player_text(segment.replace(f"{{{name}}}", "0")):
                    entry["by"] = name
                    entry["takes"] = {
                        value: self._register_recording(
                            self._insert_value(singular if (name, value) == ("n", 1) else segment, name, value)
                        )
                        for value in self._placeholder_values[name]
                    }
            yield entry

    def _split_segments(self, text: str) -> list[str]:
        """Split `text` into segments with at most one enumerable placeholder, so that value counts do not multiply.

        A sentence is cut at the first comma between two such placeholders, or else directly after the first of them.
        """
        enumerable = rf"\{{(?:{'|'.join(self._placeholder_values)})\}}"
        segments = []
        for sentence in _split_sentences(text):
            while cut := re.match(rf"(.*?{enumerable}(?:[^{{,]*(?=,)|[^ ,:;]*))[,:;]? (?=.*{enumerable})", sentence):
                segments.append(f"{cut[1]},")
                sentence = sentence[cut.end() :]
            segments.append(sentence)
        return segments

    def _insert_value(self, segment: str, name: str, value: object) -> str:
        """Return `segment` with `value` for the placeholder `name`, after an ellipsis if it is a revelation."""
        if name in self._config["revealed"]:
            segment = re.sub(rf"\b(is|was|in)(?= (the )?“?\{{{name}\}}”?[.!]$)", r"\1…", segment)
        return segment.replace(f"{{{name}}}", str(value))

    def _remove_player_text(self, sentence: str) -> str | None:
        """Return `sentence` without player-entered placeholders, or None if it needs an override in script.toml."""
        names = "|".join(self._config["people"])
        sentence = re.sub(rf"^\{{({names})\}}[,:] |, \{{({names})\}}(?=[.!?]?$)", "", sentence)
        for name, stand_in in self._config["stand-ins"].items():
            article = "(?:[Tt]he )?" if stand_in.startswith(("the ", "this ")) else ""
            sentence = re.sub(rf"{article}\{{{name}\}}", stand_in, sentence)
        return None if "{" in sentence else sentence[:1].upper() + sentence[1:]

    def _register_recording(self, sentence: str) -> str:
        text = self._remove_player_text(sentence)
        if text is None:
            self.errors.append(f"script.toml must say under [instead] what is said for: {sentence}")
        if not text:
            return ""
        digest = hashlib.sha256(json.dumps([self.create_reading(text), self.voice_settings], sort_keys=True).encode())
        name = "-".join([*re.findall(r"[a-z0-9]+", text.lower())[:5], digest.hexdigest()[:8]])
        self.texts[name] = text
        return name


def check_recordings(script: NarrationScript, directory: Path) -> list[str]:
    existing_names, index = {file.stem for file in directory.glob("*.ogg")}, directory / "index.json"
    errors = [f"not recorded: {text}" for name, text in script.texts.items() if name not in existing_names]
    errors += [f"no longer said: {name}.ogg" for name in sorted(existing_names - script.texts.keys())]
    if not index.exists() or index.read_text(encoding="utf-8") != script.format_index():
        errors.append("index.json is out of date")
    return script.errors + errors


def update_recordings(script: NarrationScript, directory: Path) -> None:
    if missing_names := [name for name in script.texts if not (directory / f"{name}.ogg").exists()]:
        from synthesizer import Synthesizer  # imported late, because --check runs without its dependencies

        synthesizer = Synthesizer(**script.voice_settings)
        for position, name in enumerate(missing_names, start=1):
            print(f"{position}/{len(missing_names)} {script.texts[name]}", flush=True)
            recording_path = synthesizer.render_cached(name, *script.create_reading(script.texts[name]))
            shutil.copyfile(recording_path, directory / f"{name}.part").replace(directory / f"{name}.ogg")
    for file in directory.glob("*.ogg"):
        if file.stem not in script.texts:
            file.unlink()
    (directory / "index.json").write_text(script.format_index(), encoding="utf-8", newline="\n")


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("--check", action="store_true", help="fail if the recordings and the strings differ")
    script, directory = NarrationScript(), RECORDING_DIRECTORY
    if not parser.parse_args().check:
        update_recordings(script, directory)
    errors = check_recordings(script, directory)
    print(*errors, f"{len(script.texts)} recordings, {len(errors)} errors", sep="\n")
    if errors:
        print("The recordings are out of date. docs/development/voice.md says how to make them again.")
    return int(bool(errors))


if __name__ == "__main__":
    sys.exit(main())
