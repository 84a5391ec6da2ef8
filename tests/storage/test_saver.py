import pytest

from ghosthouse.storage import saver as saver_module
from ghosthouse.storage.saver import Saver
from ghosthouse.storage.store import Store


@pytest.fixture
def saver(data_directory, qapp, monkeypatch):
    monkeypatch.setattr(saver_module, "SAVE_DELAY_MS", 10)
    monkeypatch.setattr(saver_module, "RETRY_DELAY_MS", 10)
    data_directory.mkdir()
    store = Store(data_directory, pytest.fail)
    yield Saver(store)
    store.release_lock()


def test_deferred_saves_are_coalesced_into_one_write(saver, data_directory, qtbot):
    characters, serialized_texts = [], []
    save = saver.register("names", lambda: serialized_texts.append("".join(characters)) or serialized_texts[-1])
    for character in "Cora":
        characters.append(character)
        save.save_later()
    qtbot.waitUntil((data_directory / "names").exists)
    assert (serialized_texts, (data_directory / "names").read_text()) == (["Cora"], "Cora")


def test_failed_save_is_retried_with_signal_on_each_state_change(saver, data_directory, qtbot):
    failure_states = []
    saver.failure_changed.connect(lambda: failure_states.append(bool(saver.failure)))
    for name in ("settings", "game"):
        (data_directory / name).mkdir()
        save = saver.register(name, lambda: "kept")
        assert (save.save_now(), save.save_now()) == (False, False)
        (data_directory / name).rmdir()
        qtbot.waitUntil(lambda: not saver.failure)
        assert (data_directory / name).read_text() == "kept"
    assert failure_states == [True, False, True, False]


def test_registered_file_is_not_written_before_pending_one_off_file(saver, data_directory):
    game = "old"
    save = saver.register("running", lambda: game)
    assert save.save_now()
    save.save_later()
    (data_directory / "archive").touch()
    game = "new"
    assert (saver.write("archive/old", "old"), save.save_now()) == (False, False)
    assert ((data_directory / "running").read_text(), saver.pending_one_off_files) == ("old", {"archive/old": "old"})
    (data_directory / "archive").unlink()
    assert saver.flush()
    assert [(data_directory / name).read_text() for name in ("archive/old", "running")] == ["old", "new"]


def test_write_failure_does_not_block_other_registered_files(saver, data_directory):
    (data_directory / "settings").mkdir()
    assert not saver.register("settings", lambda: "1").save_now()
    assert saver.register("game", lambda: "2").save_now()
    assert saver.failure


def test_pending_contents_are_in_write_order_without_removed_files(saver, data_directory):
    (data_directory / "archive").touch()
    saver.write("archive/old", "old")
    saver.write("removed", "")
    saver.remove("removed")
    saver.register("running", lambda: "new").save_now()
    assert list(saver.get_pending_contents().items()) == [("archive/old", "old"), ("running", "new")]
