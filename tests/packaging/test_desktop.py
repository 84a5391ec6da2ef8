"""Tests the desktop integrations of the Linux build that fail silently if a dependency is missing."""

import json
import subprocess
from pathlib import Path

import numpy as np
import pytest

from ghosthouse import paths
from ghosthouse.storage.settings import Settings
from ghosthouse.ui.shared.audio.audio_output import SAMPLE_RATE, decode_audio_file
from tests.e2e.audio_capture import find_sound, start_null_sink
from tests.e2e.driver import build_environment, get_program_command, wait_for

pytestmark = [pytest.mark.slow, pytest.mark.usefixtures("bundle")]


@pytest.fixture
def start_process():
    """A function that starts a process, which is terminated at teardown."""
    processes = []

    def start_process(*command, **options):
        processes.append(subprocess.Popen(command, text=True, **options))
        return processes[-1]

    yield start_process
    for process in reversed(processes):
        with process:
            process.terminate()


def read_memory_maps(process):
    return Path(f"/proc/{process.pid}/maps").read_text()


@pytest.fixture
def audio_sink(tmp_path):
    with start_null_sink(tmp_path) as sink:
        yield sink


def test_timer_at_expiry_outputs_alarm_to_sound_server(launch_app, audio_sink):
    variables, read_samples = audio_sink
    launch_app("boo-who", "--timer", "2s", **variables)
    wait_for(lambda: len(np.unique(read_samples())) > 200, "a sound")


def test_timer_at_one_minute_left_plays_warning_recording(launch_app, audio_sink):
    variables, read_samples = audio_sink
    [recording] = paths.get_resource_path("voice").glob("*one-minute*.ogg")
    expected_samples = np.array(decode_audio_file(recording), float)
    launch_app("boo-who", "--timer", "1:05", **variables)
    wait_for(lambda: find_sound(expected_samples, read_samples()).similarity > 0.8, "the line", timeout_seconds=30)


def test_muted_timer_outputs_silence(launch_app, audio_sink, data_directory):
    variables, read_samples = audio_sink
    data_directory.mkdir(exist_ok=True)
    (data_directory / "settings.json").write_text(Settings(muted=True).serialize(), encoding="utf-8")
    launch_app("boo-who", "--timer", "1:05", **variables)
    target_sample_count = len(read_samples()) + 10 * SAMPLE_RATE
    wait_for(lambda: len(read_samples()) > target_sample_count, "ten seconds of recording", timeout_seconds=30)
    assert not read_samples().any()


def test_speech_worker_with_german_line_outputs_audio(start_process, audio_sink):
    variables, read_samples = audio_sink
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE}
    worker = start_process(
        *get_program_command(), "--voice-worker", env=build_environment(variables["HOME"], **variables), **pipes
    )
    requests = [
        {"type": "SystemVoiceInit", "locale_name": "de_DE", "engine_name": ""},
        {"type": "SpeakRequest", "line_id": 1, "text": "Augen zu!", "volume": 1},
    ]
    print(*map(json.dumps, requests), sep="\n", file=worker.stdin, flush=True)
    assert [json.loads(worker.stdout.readline()) for _ in range(2)] == [
        {"type": "AvailabilityReply", "unavailable_reason": None},
        {"type": "LineEndedReply", "line_id": 1, "was_played": True},
    ]
    wait_for(lambda: len(np.unique(read_samples())) > 200, "a sound")


def test_running_timer_inhibits_screen_saver(launch_app, start_process, tmp_path):
    from jeepney import HeaderFields, MessageType, message_bus, new_method_return  # installed only on Linux
    from jeepney.io.blocking import open_dbus_connection

    (tmp_path / "bus.conf").write_text(
        f"<busconfig><listen>unix:dir={tmp_path}</listen><policy context='default'>"
        "<allow send_destination='*'/><allow receive_sender='*'/><allow own='*'/></policy></busconfig>"
    )
    bus = start_process("dbus-daemon", f"--config-file={tmp_path}/bus.conf", "--print-address", stdout=subprocess.PIPE)
    address = bus.stdout.readline().strip()
    with open_dbus_connection(address) as screen_saver:
        screen_saver.send_and_get_reply(message_bus.RequestName("org.freedesktop.ScreenSaver"))
        launch_app("boo-who", "--timer", "5:00", DBUS_SESSION_BUS_ADDRESS=address)
        while (call := screen_saver.receive(timeout=30)).header.message_type != MessageType.method_call:
            pass
        screen_saver.send(new_method_return(call, "u", (1,)))
    assert call.header.fields[HeaderFields.member] == "Inhibit"


def test_print_dialog_loads_cups_plugin(launch_app):
    app = launch_app("boo-who")
    app.press_keys("ctrl+p")
    app.wait_for_title("Print")
    assert "libcupsprintersupport.so" in read_memory_maps(app.process)


def test_dead_key_composes_accent_in_pdf_file_name(display, launch_app, tmp_path):
    # Use a layout with a real dead key: xdotool's temporary mapping can be removed before a busy app reads it.
    with display.use_keyboard_layout("us", "intl"):
        app = launch_app("boo-who", HOME=str(tmp_path))
        app.press_keys("alt+f")
        app.press_keys("Down", "Down", "Down", "Down", "Down", "Return")
        app.wait_for_title("Save the card")
        app.press_keys("ctrl+a", "z", "o", "dead_diaeresis", "e", "Return")
        wait_for((tmp_path / "zoë.pdf").exists, "the PDF")
    assert (tmp_path / "zoë.pdf").read_bytes().startswith(b"%PDF")


def test_app_renders_window_on_wayland(bundle, start_process, data_directory, tmp_path):
    variables = build_environment(data_directory, XDG_RUNTIME_DIR=str(tmp_path), WAYLAND_DISPLAY="wayland-test")
    headless = ["--backend=headless-backend.so", "--socket=wayland-test", "--no-config"]
    start_process("weston", *headless, env=variables, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL)
    wait_for((tmp_path / "wayland-test").exists, "the compositor")
    log = tmp_path / "protocol.log"
    with log.open("w") as output:
        app = start_process(bundle / "ghosthouse", env={**variables, "WAYLAND_DEBUG": "client"}, stderr=output)
    wait_for(lambda: ".attach(wl_buffer" in log.read_text(), log.read_text)
    assert 'set_app_id("ghosthouse")' in log.read_text()
    assert "wayland-decoration-client" in read_memory_maps(app)
    app.terminate()
    assert app.wait(30) == 0
    assert [line for line in log.read_text().splitlines() if not line.startswith("[")] == []
