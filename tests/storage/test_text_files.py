import contextlib
import errno
import locale
import sys
from pathlib import Path

import pytest
from PySide6.QtCore import QSaveFile

from ghosthouse.games.messages import InputError
from ghosthouse.storage import atomic, single_instance, text_files, versioned
from ghosthouse.storage import store as store_module
from ghosthouse.storage.store import Store
from ghosthouse.storage.text_files import decode_text, read_text

RUSSIAN_HOUSE = 'name = "Дача"\n\n[[room]]\nname = "Кухня"\n\n[[room]]\nname = "Чердак"\n'


@pytest.fixture
def read_failure_counts(monkeypatch):
    """The number of remaining `Path.open` failures by file name."""
    counts = {}

    def open_or_fail(path, *args, original_open=Path.open, **kwargs):
        if counts.get(path.name):
            counts[path.name] -= 1
            raise OSError(errno.EIO, "Input/output error")
        return original_open(path, *args, **kwargs)

    monkeypatch.setattr(Path, "open", open_or_fail)
    monkeypatch.setattr(store_module, "RETRY_DELAYS_SECONDS", (0, 0))
    return counts


def test_store_load_retries_after_transient_read_error(tmp_path, read_failure_counts):
    (tmp_path / "game.ghost").write_text("good")
    read_failure_counts["game.ghost"] = 2
    assert Store(tmp_path, pytest.fail).load("game.ghost", str) == "good"


@pytest.mark.parametrize("unreadable_files", [["game.ghost"], ["game.ghost", "game-spare.ghost"]])
def test_store_leaves_unreadable_file_intact_for_next_launch(tmp_path, read_failure_counts, unreadable_files):
    (tmp_path / "game.ghost").write_text("good")
    read_failure_counts.update(dict.fromkeys(unreadable_files, 3))
    store = Store(tmp_path, (messages := []).append)
    assert store.load("game.ghost", str) is None
    store.write("game.ghost", "meanwhile")
    store.release_lock()
    assert ["left unchanged" in str(message) for message in messages] == [True]
    assert Store(tmp_path, messages.append).load("game.ghost", str) == "good"
    assert sorted(path.read_text() for path in tmp_path.glob("*.ghost")) == ["good", "meanwhile"]


def test_store_reports_leftover_fallback_file_once(tmp_path):
    (tmp_path / "game.ghost").write_text("good")
    (tmp_path / "game-spare.ghost").write_text("meanwhile")
    messages = []
    assert [Store(tmp_path, messages.append).load("game.ghost", str) for _ in range(2)] == ["good"] * 2
    assert [Path(message.arguments["kept"]).read_text() for message in messages] == ["meanwhile"]


@pytest.mark.usefixtures("unset_language")
@pytest.mark.parametrize("language", ["en_US", "ru_RU", "ja_JP", "zh_CN", "ar_EG"])
@pytest.mark.parametrize(
    "name", ["€", "Лев", "Zoë", "😀😀", "Işık", "מאיה", "太郎", "민", "A\u200bb", "!!!???***", "coding: cp1252 é"]
)
def test_decode_returns_utf_8_record_that_the_app_saved_unchanged(monkeypatch, language, name):
    monkeypatch.setenv("LANG", language)
    for body in ("", "@c2\n", "start: oooooo/o.oo.o/oooooo b2,e2 a3,f1 L\n"):
        text = f"format: 1\nrules: boards=02\nfirst: left\nleft: {name}\n\n{body}"
        assert decode_text(text.encode()) == (text, "utf_8")


@pytest.mark.usefixtures("unset_language")
def test_read_text_in_foreign_code_page_raises_error_naming_the_encoding(tmp_path):
    (path := tmp_path / "house.toml").write_bytes(RUSSIAN_HOUSE.encode("cp1251"))
    with pytest.raises(InputError, match="encoding"):
        read_text(path, pytest.fail)


@pytest.mark.usefixtures("unset_language")
def test_read_text_in_system_code_page_reports_the_encoding(tmp_path, monkeypatch):
    monkeypatch.setenv("LANG", "ru_RU")
    (path := tmp_path / "house.toml").write_bytes(RUSSIAN_HOUSE.encode("cp1251"))
    assert read_text(path, (messages := []).append) == RUSSIAN_HOUSE
    assert ["cp1251" in str(message) for message in messages] == [True]


@pytest.fixture
def unset_language(monkeypatch):
    monkeypatch.setattr(sys, "platform", "linux")
    monkeypatch.setattr(text_files, "desktop_language", "")
    for name in ("LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG"):
        monkeypatch.delenv(name, raising=False)


@pytest.mark.usefixtures("unset_language")
@pytest.mark.parametrize(
    ("language", "code_page", "name"),
    [
        ("ru_RU.UTF-8", "cp1251", "Дача"),
        ("pl", "cp1250", "Michał i Łucja"),
        ("sr_RS@latin", "cp1250", "Đorđe"),
        ("sr_RS", "cp1251", "Ђорђе"),
        ("el_GR", "cp1253", "Ελένη"),
        ("tr_TR", "cp1254", "Işıl"),
        ("he:en", "cp1255", "מאיה"),
        ("ar_EG", "cp1256", "ليلى"),
        ("lt_LT", "cp1257", "Eglė"),
        ("vi_VN", "cp1258", "Đan"),
        ("th_TH", "cp874", "บ้านผี"),
        ("ja_JP.UTF-8", "cp932", "おばけの家"),
        ("ko_KR", "cp949", "유령"),
        ("zh_CN", "cp936", "鬼屋"),
        ("zh-Hant-HK", "cp950", "鬼屋"),
        ("fil_PH", "cp1252", "Niño"),
        ("C.UTF-8", "cp1252", "Zoë"),
    ],
)
def test_decode_uses_ansi_code_page_of_system_language(monkeypatch, language, code_page, name):
    monkeypatch.setenv("LANG", language)
    record = f"format: 1\nrules: boards=02\nleft: {name}\n\n@c2\n"
    for text in (record, f"{record}\n", f'name = "{name}"\n[[room]]\nname = "{name}"\n'):
        assert [decode_text(text.encode(encoding))[0] for encoding in (code_page, "utf-8", "utf-16", "utf-16-le")] == [
            text
        ] * 4


@pytest.mark.usefixtures("unset_language")
def test_decode_without_locale_variables_uses_desktop_language(monkeypatch):
    monkeypatch.setattr(text_files, "desktop_language", "ru-RU")
    assert decode_text("Дача".encode("cp1251")) == ("Дача", "cp1251")


@pytest.mark.usefixtures("unset_language")
def test_decode_on_windows_uses_locale_encoding(monkeypatch):
    monkeypatch.setattr(sys, "platform", "win32")
    monkeypatch.setattr(locale, "getencoding", lambda: "cp936")
    assert decode_text("format: 1\nleft: 鬼屋\n\n@c2".encode("cp936")) == ("format: 1\nleft: 鬼屋\n\n@c2", "gbk")


@pytest.mark.parametrize(("failure_count", "expected_text"), [(2, "new"), (3, "old")])
def test_atomic_write_retries_failed_commit_twice(tmp_path, monkeypatch, failure_count, expected_text):
    commit_results = [False] * failure_count

    class FailingSaveFile(QSaveFile):
        def commit(self):
            return commit_results.pop() if commit_results else super().commit()

    monkeypatch.setattr(atomic, "QSaveFile", FailingSaveFile)
    monkeypatch.setattr(atomic, "RETRY_DELAYS_SECONDS", (0, 0))
    (tmp_path / "game").write_text("old")
    with pytest.raises(OSError) if expected_text == "old" else contextlib.nullcontext():
        atomic.write_text(tmp_path / "game", "new")
    assert (tmp_path / "game").read_text() == expected_text


def test_launch_request_is_received_after_transient_read_error(tmp_path, read_failure_counts, qtbot):
    (tmp_path / "inbox").mkdir()
    (tmp_path / "inbox" / "1.json").write_text(versioned.encode(1, single_instance.LaunchRequest("boo-who")))
    read_failure_counts["1.json"] = 2
    watcher = single_instance.LaunchRequestWatcher(tmp_path)
    with qtbot.waitSignal(watcher.received) as blocker:
        watcher.start()
    assert (blocker.args, list((tmp_path / "inbox").iterdir())) == ([single_instance.LaunchRequest("boo-who")], [])
