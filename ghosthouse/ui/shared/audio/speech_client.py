"""Client of the speech workers: recordings for English, the system voice for other languages, and music.

Each worker is a process (`speech_worker.py`) that starts on first use. In the UI process, speech would stutter while a
page is built, and initializing the system voice would block for seconds.
"""

from functools import cache, partial

import msgspec
from PySide6.QtCore import QLocale, QObject, QTimer, Signal

from .... import log, paths
from ..text import SpokenLine
from ..worker_process import WorkerProcess, build_worker_command
from . import speech_protocol as protocol
from . import speech_worker

_TIMEOUT_SECONDS = 12  # added to twice a line's reading time
_SHUTDOWN_TIMEOUT_MS = 500  # the system's voice would continue speaking if its worker were killed at once

_SpeechWorker = WorkerProcess[protocol.SpeechInit | protocol.SpeechRequest, protocol.SpeechReply]

_logger = log.get_logger("speech")


class _IndexEntry(msgspec.Struct, frozen=True):
    """One sentence of a template. `packaging/voice/record.py` documents the keys."""

    nested_placeholder: str | None = msgspec.field(default=None, name="inner")
    selector_placeholder: str = msgspec.field(default="", name="by")
    recordings_by_value: dict[str, str | None] = msgspec.field(default_factory=dict, name="takes")
    default_recording: str | None = msgspec.field(default=None, name="plain")


@cache
def _load_index() -> dict[str, list[_IndexEntry]]:
    """Return the sentences of each English template, or an empty mapping if the index is unreadable."""
    try:
        data = paths.get_resource_path("voice", "index.json").read_bytes()
        return msgspec.json.decode(data, type=dict[str, list[_IndexEntry]])
    except (OSError, msgspec.DecodeError, UnicodeError) as error:
        _logger.warning("The recording index is unreadable: %s", error, extra=log.NO_SECRETS)
        return {}


def find_recordings(line: object) -> list[str]:
    """Return the recording names for an English `line`, in order. Raise `LookupError` if it has none."""
    if not isinstance(line, SpokenLine):
        raise LookupError("line is not a SpokenLine, so it has no source templates")
    names = []
    for template, values in line.sources:
        for entry in _load_index()[template]:
            if entry.nested_placeholder is not None:
                nested_line = values.get(entry.nested_placeholder)
                names += find_recordings(nested_line) if isinstance(nested_line, SpokenLine) else []
            else:
                selector = str(values.get(entry.selector_placeholder))
                if recording := entry.recordings_by_value.get(selector, entry.default_recording):
                    names.append(recording)
    return names


class SpeechClient(QObject):
    """Speaks lines in the UI language. Each line that is not stopped emits `ended` exactly once, even on failure."""

    ended = Signal(bool)  # argument: whether the line was audible
    availability_reported = Signal()

    engine = ""  # QTextToSpeech engine name; empty for the default

    def __init__(self, parent: QObject | None = None) -> None:
        super().__init__(parent)
        self._recording_worker = self._create_worker(locale_name="")
        self._system_workers: dict[str, _SpeechWorker] = {}  # holds the latest locale only
        self._unavailable_reasons: dict[str, protocol.SpeechUnavailableReason | None] = {}
        self._mix_request = protocol.MixRequest()
        self._speaking_worker: _SpeechWorker | None = None
        self._line_id = 0
        self._timeout_timer = QTimer(self, singleShot=True)
        self._timeout_timer.timeout.connect(self._on_timeout)

    @property
    def unavailable_reason(self) -> protocol.SpeechUnavailableReason | None:
        """The reason why the UI language cannot be spoken, or None if none has been reported."""
        return self._unavailable_reasons.get(QLocale().name())

    def prepare(self) -> None:
        """Start the worker for the UI language, to reduce the latency of the first line."""
        self._start_worker()

    def probe_system_voice(self) -> None:
        """Query the system voice, retrying if it was unavailable before. The reply emits `availability_reported`."""
        if not _is_english_locale():
            self._start_worker()

    def speak(self, line: str, reading_seconds: float) -> None:
        self.stop()
        self._line_id += 1
        request = self._create_speak_request(line)
        if (request.recordings or request.text) and (worker := self._start_worker()).is_running:
            self._speaking_worker = worker
            self._timeout_timer.start(round((2 * reading_seconds + _TIMEOUT_SECONDS) * 1000))
            worker.has_secrets = True  # a verdict names the deal's cards
            worker.send(request)
        else:
            self.ended.emit(False)

    def stop(self) -> None:
        self._timeout_timer.stop()
        worker, self._speaking_worker = self._speaking_worker, None
        if worker:
            worker.send(protocol.StopRequest())

    def set_levels(self, volume: float, music: protocol.MusicTrack, ducked: bool) -> None:
        request = protocol.MixRequest(volume, music, ducked)
        if request != self._mix_request:
            self._mix_request = request
            if music:
                self._start_recording_worker()
            self._recording_worker.send(request)

    def close(self) -> None:
        self.stop()
        for worker in (self._recording_worker, *self._system_workers.values()):
            worker.stop()

    def _create_speak_request(self, line: str) -> protocol.SpeakRequest:
        """Return a request with neither recordings nor text if an English `line` has no recording."""
        request = partial(protocol.SpeakRequest, self._line_id, self._mix_request.volume)
        if not _is_english_locale():
            # A typed name can hold a lone surrogate, which UTF-8 cannot encode.
            return request(text=line.encode(errors="ignore").decode())
        try:
            return request(recordings=tuple(find_recordings(line)))
        except LookupError:
            return request()

    def _create_worker(self, locale_name: str) -> _SpeechWorker:
        return WorkerProcess(
            self,
            build_worker_command(speech_worker.__name__, "--voice-worker"),
            msgspec.json.Decoder(protocol.SpeechReply),
            _logger,
            partial(self._on_reply, locale_name),
            self._on_worker_exit,
            _SHUTDOWN_TIMEOUT_MS,
        )

    def _start_recording_worker(self) -> _SpeechWorker:
        _ensure_running(self._recording_worker, protocol.RecordingPlayerInit(), self._mix_request)
        return self._recording_worker

    def _start_worker(self) -> _SpeechWorker:
        """Return the worker for the application's locale, after starting it if necessary."""
        if _is_english_locale():
            return self._start_recording_worker()
        locale_name = QLocale().name()
        if locale_name not in self._system_workers:
            for worker in self._system_workers.values():
                worker.kill()  # it may still be starting, and then would not exit promptly
                worker.stop()
                worker.deleteLater()
            self._system_workers = {locale_name: self._create_worker(locale_name)}
        worker = self._system_workers[locale_name]
        _ensure_running(worker, protocol.SystemVoiceInit(locale_name, self.engine))
        return worker

    def _on_reply(self, locale_name: str, reply: protocol.SpeechReply) -> None:
        if isinstance(reply, protocol.AvailabilityReply):
            if reply.unavailable_reason:
                _logger.info("No %s for %s", reply.unavailable_reason, locale_name, extra=log.NO_SECRETS)
            self._unavailable_reasons[locale_name] = reply.unavailable_reason
            self.availability_reported.emit()
        elif self._speaking_worker and reply.line_id == self._line_id:
            self._finish_line(reply.was_played)

    def _on_worker_exit(self, _cause: str) -> None:
        if self._speaking_worker and not self._speaking_worker.is_running:
            self._finish_line(was_played=False)

    def _finish_line(self, was_played: bool) -> None:
        self._speaking_worker = None
        self._timeout_timer.stop()
        self.ended.emit(was_played)

    def _on_timeout(self) -> None:
        if self._speaking_worker:
            _logger.warning("A line timed out; killing its worker", extra=log.NO_SECRETS)
            self._speaking_worker.kill()  # the next line starts another


def _ensure_running(worker: _SpeechWorker, *init_messages: protocol.SpeechInit | protocol.MixRequest) -> None:
    if not worker.is_running:
        worker.has_secrets = False  # until its first line, so that a failure to start is logged in full
        worker.start()
        for message in init_messages:
            worker.send(message)


def _is_english_locale() -> bool:
    return QLocale().language() in (QLocale.Language.English, QLocale.Language.C)
