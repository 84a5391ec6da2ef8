import threading
from pathlib import Path

import pytest

from ghosthouse.games.messages import InputError, NewerVersionError
from ghosthouse.storage import single_instance
from ghosthouse.storage.saver import Saver
from ghosthouse.storage.settings import Settings
from ghosthouse.storage.store import Store
from ghosthouse.storage.text_files import MAX_FILE_BYTES, read_text

pytestmark = pytest.mark.usefixtures("qapp")


@pytest.fixture
def notices():
    return []


@pytest.fixture
def store(data_directory, notices):
    data_directory.mkdir()
    store = Store(data_directory, lambda phrase: notices.append(str(phrase)))
    yield store
    store.release_lock()


def write_file(store, name, text):
    return Saver(store).write(name, text)


def test_uncreatable_directory_signals_failure_once(tmp_path, notices):
    (tmp_path / "file").touch()
    store = Store(tmp_path / "file" / "home", notices.append)
    assert store.try_acquire_lock()
    saver = Saver(store)
    saver.failure_changed.connect(lambda: notices.append(saver.failure))
    assert (saver.write("a", "1"), saver.write("b", "2"), store.load("a", str), len(notices)) == (False, False, None, 1)


def test_second_instance_cannot_write(store):
    assert write_file(store, "game", "first")
    second = Store(store.directory, lambda _: None)
    assert not second.try_acquire_lock()
    assert not write_file(second, "game", "second")
    assert (store.directory / "game").read_text() == "first"


@pytest.mark.parametrize("lock_text", ["", "1\nghosthouse\nanother-computer\n"])
def test_launch_with_stale_lock_acquires_it(store, lock_text):
    (store.directory / "running.lock").write_text(lock_text)
    assert store.try_acquire_lock()
    assert write_file(store, "game", "mine")


def test_launch_during_exit_of_other_instance_acquires_lock(store):
    assert store.try_acquire_lock()
    second = Store(store.directory, lambda _: None)
    release_timer = threading.Timer(0.3, store.release_lock)
    release_timer.start()
    assert not single_instance.forward_to_running_instance(second, single_instance.LaunchRequest())
    release_timer.join()
    assert (write_file(second, "game", "mine"), list(store.directory.glob("inbox/*"))) == (True, [])
    second.release_lock()


def test_settings_parse_reads_only_valid_version_1_sample():
    text = (Path(__file__).parents[1] / "samples" / "settings-v1.json").read_text()
    assert Settings.parse(text) == Settings("light", "de", 35, True, True, True, "")
    with pytest.raises(NewerVersionError):
        Settings.parse(text.replace('"version": 1', '"version": 99'))
    with pytest.raises(InputError):
        Settings.parse(text.replace("35", '"loud"'))


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-be", "utf-16-le", "utf-32", "cp1252"])
@pytest.mark.parametrize("newline", ["\n", "\r\n", "\r"])
def test_read_text_accepts_any_encoding_or_newline(store, encoding, newline):
    (store.directory / "é a").write_text("left: Zoë’s\n@c2\n", encoding=encoding, newline=newline)
    assert read_text(store.directory / "é a", print) == "left: Zoë’s\n@c2\n"


@pytest.mark.parametrize(
    ("data", "cause"),
    [(b" " * (MAX_FILE_BYTES + 1), "larger than 2 MB"), (b"\x89PNG\0\0\0\0\1", "it is not text")],
    ids=[0, 1],
)
def test_read_text_rejects_large_or_binary_file(tmp_path, data, cause):
    (tmp_path / "file").write_bytes(data)
    with pytest.raises(InputError, match=cause):
        read_text(tmp_path / "file", print)
