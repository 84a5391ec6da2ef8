"""Worker process that plays recordings and music, or speaks with the system's voice. Only the latter loads Qt.

`speech_protocol` defines its messages.
"""

import os
import signal
import sys
import threading
from collections.abc import Callable, Iterator
from contextlib import suppress
from functools import partial
from queue import Empty, SimpleQueue
from typing import TYPE_CHECKING
from weakref import ref

import msgspec

from .... import paths, worker_io
from . import speech_protocol as protocol

if TYPE_CHECKING:
    from PySide6.QtTextToSpeech import QTextToSpeech

# Bidirectional and word-joiner characters, which only affect display.
_FORMAT_CHARACTERS = dict.fromkeys([0x200F, 0x2060, 0x2068, 0x2069])

_POLL_INTERVAL_SECONDS = 0.03


def _send_reply(reply: protocol.SpeechReply) -> None:
    with suppress(OSError):  # the application has exited, and the end of the input follows
        worker_io.write_message(reply)


def _start_reader(
    requests: Iterator[protocol.SpeechRequest], on_request: Callable[[protocol.SpeechRequest | None], object]
) -> None:
    """Call `on_request` from a new thread with each of `requests`, and with None after the last."""

    def forward_requests() -> None:
        try:
            for request in requests:
                on_request(request)
        finally:
            on_request(None)

    threading.Thread(target=forward_requests, daemon=True).start()


class RecordingPlayer:
    """Plays recordings and music. The audio device is open only during playback."""

    def __init__(self, send_reply: Callable[[protocol.SpeechReply], None] = _send_reply) -> None:
        from . import audio_output

        self.requests: SimpleQueue[protocol.SpeechRequest | None] = SimpleQueue()
        self._audio_output, self._send_reply = audio_output, send_reply
        self._mixer = audio_output.SpeechMixer()
        self._line_id: int | None = None

    def run(self) -> None:
        while (request := self.requests.get()) is not None:
            self._handle_request(request)
            if self._mixer.is_active:
                with suppress(self._audio_output.AudioDeviceError), self._audio_output.open_audio_device(self._mixer):
                    if not self._play_until_idle():
                        return
                # If the device is missing or lost, abandon the line. The next request retries.
                self._end_line(heard=False)
                self._mixer.speak([])

    def _play_until_idle(self) -> bool:
        """Handle requests until the mixer is finished. Return False if the input ended first."""
        while not self._mixer.finished:
            with suppress(Empty):
                if (request := self.requests.get(timeout=_POLL_INTERVAL_SECONDS)) is None:
                    return False
                self._handle_request(request)
            if not self._mixer.speaking:
                self._end_line(heard=True)
        return True

    def _handle_request(self, request: protocol.SpeechRequest) -> None:
        mixer = self._mixer
        match request:
            case protocol.MixRequest():
                mixer.volume, mixer.music_ducked = request.volume, request.is_music_ducked
                mixer.set_music_track(request.music_track)
            case protocol.StopRequest():
                self._line_id = None
                mixer.speak([])
            case protocol.SpeakRequest():
                self._line_id, mixer.volume = request.line_id, request.volume
                files = [paths.get_resource_path("voice", f"{name}.ogg") for name in request.recordings]
                try:
                    mixer.speak([self._audio_output.decode_audio_file(file) for file in files])
                except (OSError, self._audio_output.AudioDecodeError) as error:
                    worker_io.write_traceback(error)
                    mixer.speak([])
                    self._end_line(heard=False)

    def _end_line(self, heard: bool) -> None:
        if self._line_id is not None:
            self._send_reply(protocol.LineEndedReply(self._line_id, heard))
            self._line_id = None


class SystemVoicePlayer:
    """Starts a line only after the previous one has stopped, since a state change does not identify its line."""

    def __init__(
        self,
        speech: "QTextToSpeech",
        send_reply: Callable[[protocol.SpeechReply], None] = _send_reply,
        reopen_engine: Callable[[], "QTextToSpeech | None"] | None = None,
    ) -> None:
        """`reopen_engine` returns a new engine for each line, or None if there is no audio device."""
        self._send_reply, self._reopen_engine = send_reply, reopen_engine
        self._line_id: int | None = None
        self._pending_request: protocol.SpeechRequest | None = None
        self._set_engine(speech)

    def _set_engine(self, speech: "QTextToSpeech") -> None:
        from PySide6.QtCore import Qt

        self._speech = speech
        # The winrt engine emits from inside its audio sink, which `stop` or `say` in a direct slot would free.
        speech.stateChanged.connect(partial(self._on_state_changed, ref(speech)), Qt.ConnectionType.QueuedConnection)

    def handle_request(self, request: protocol.SpeechRequest) -> None:
        self._pending_request = request
        self._advance()

    def _on_state_changed(self, sender: "ref[QTextToSpeech]", state: "QTextToSpeech.State") -> None:
        if sender() is not self._speech:
            return
        # The signal is queued, so `state` may be older than the engine's current state.
        if state != self._speech.State.Speaking and self._line_id is not None:
            self._send_reply(protocol.LineEndedReply(self._line_id, state == self._speech.State.Ready))
            self._line_id = None
        self._advance()

    def _advance(self) -> None:
        """Interrupt the current line if a request is pending, and serve that request once the line has ended."""
        speech, request = self._speech, self._pending_request
        if request is None:
            return
        if speech.state() == speech.State.Speaking:
            speech.stop(speech.BoundaryHint.Immediate)
        elif self._line_id is None:
            self._pending_request = None
            if isinstance(request, protocol.SpeakRequest):
                self._speak(request)

    def _speak(self, request: protocol.SpeakRequest) -> None:
        if self._reopen_engine:
            if not (speech := self._reopen_engine()):
                self._send_reply(protocol.LineEndedReply(request.line_id, was_played=False))
                return
            self._set_engine(speech)
        self._line_id = request.line_id
        self._speech.setVolume(request.volume**2)  # the same curve as the mixers
        self._speech.say(request.text.translate(_FORMAT_CHARACTERS))


def _run_system_voice(
    init_message: protocol.SystemVoiceInit, requests: Iterator[protocol.SpeechRequest]
) -> protocol.SpeechUnavailableReason | None:
    """Serve `requests` until they end and return None, or return at once why the system cannot speak."""
    os.environ["QT_EVENT_DISPATCHER_CORE_FOUNDATION"] = "1"  # macOS reports the end of speech through its run loop
    try:
        from PySide6.QtCore import QCoreApplication, QLocale, QObject, Qt, Signal
        from PySide6.QtTextToSpeech import QTextToSpeech
    except ModuleNotFoundError:
        return "library"
    except ImportError as error:
        worker_io.write_traceback(error)
        return "service"  # a system library is missing

    class RequestDispatcher(QObject):
        request_received = Signal(object)

        def dispatch(self, request: protocol.SpeechRequest | None) -> None:
            if request is None:
                player.handle_request(protocol.StopRequest())
                application.quit()
            else:
                player.handle_request(request)

    application = QCoreApplication(["Ghosthouse"])
    speech = create_speech_engine(QTextToSpeech, init_message)
    if speech.state() == QTextToSpeech.State.Error or not speech.availableLocales():
        return "service"
    requested = QLocale(init_message.locale_name)
    matching_locales = [locale for locale in speech.availableLocales() if locale.language() == requested.language()]
    if matching_locales:
        speech.setLocale(max(matching_locales, key=lambda locale: locale.territory() == requested.territory()))
    elif requested.language() == QLocale.Language.Chinese and QLocale.c() in speech.availableLocales():
        speech.setLocale(QLocale.c())  # Qt does not know the code of eSpeak's Mandarin, and lists it under "C"
        if not (mandarin_voices := [voice for voice in speech.availableVoices() if "Mandarin" in voice.name()]):
            return "language"
        speech.setVoice(min(mandarin_voices, key=lambda voice: len(voice.name())))
    else:
        return "language"
    _send_reply(protocol.AvailabilityReply(None))

    def reopen_engine() -> QTextToSpeech | None:
        from .audio_output import has_audio_device

        if not has_audio_device():
            return None
        engine = QTextToSpeech(speech.engine())
        engine.setVoice(speech.voice())
        return engine

    # The winrt engine takes the default audio output once, at construction, and reports no error if there is none.
    player = SystemVoicePlayer(speech, reopen_engine=reopen_engine if speech.engine() == "winrt" else None)
    dispatcher = RequestDispatcher()
    dispatcher.request_received.connect(dispatcher.dispatch, Qt.ConnectionType.QueuedConnection)
    _start_reader(requests, dispatcher.request_received.emit)
    application.exec()
    return None


def create_speech_engine(
    engine_factory: Callable[[str], "QTextToSpeech"], init_message: protocol.SystemVoiceInit
) -> "QTextToSpeech":
    """Return an engine, constructed under the first default locale with which it starts. Changes the default locale.

    The speechd and darwin engines start in the Error state if the default locale has no voice. The fallbacks let the
    caller find a voice of another territory, and distinguish a missing language from a missing service.
    """
    from PySide6.QtCore import QLocale

    for locale in (QLocale(init_message.locale_name), QLocale.system(), QLocale("en_US")):
        QLocale.setDefault(locale)
        speech = engine_factory(init_message.engine_name)
        if speech.state() != speech.State.Error:
            break
    return speech


def main() -> int:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # the application handles Ctrl+C in a terminal
    lines = worker_io.iter_input_lines()
    if (first_line := next(lines, None)) is None:
        return 0
    init_message = msgspec.json.Decoder(protocol.SpeechInit).decode(first_line)
    requests = map(msgspec.json.Decoder(protocol.SpeechRequest).decode, lines)
    if isinstance(init_message, protocol.SystemVoiceInit):
        if unavailable_reason := _run_system_voice(init_message, requests):
            _send_reply(protocol.AvailabilityReply(unavailable_reason))
    else:
        player = RecordingPlayer()
        _start_reader(requests, player.requests.put)
        player.run()
    return 0


if __name__ == "__main__":
    sys.exit(main())
