import contextlib

import pytest
from hypothesis import given
from hypothesis import strategies as st

from ghosthouse.games.boo_who.clock import Clock, SuspendDetectingTimeSource
from ghosthouse.games.boo_who.durations import MAX_DURATION_SECONDS, format_duration, parse_duration
from ghosthouse.games.messages import InputError
from tests.support.boo_who import FakeTimeSource

TEXTS_BY_SECONDS = {
    1200: ["20", "20:00", "20m", " 20 Min. ", "20 minutes", "20'", "0:20:00", "２０：００", "20分", "20 : 00", "20.0"],
    90: ["1:30", "90s", "1m30s", "1m 30", "1.5", "1,5 min", "01:30", "90 seconds", "1 min 30 sec", "1分30秒"],
    45: [":45", "0:45", "٠:٤٥", "०:४५", "๔๕s", "\u200f۰:۴۵"],
    150: ["٢٫٥", "২m ৩০"],
    5400: ["1h30m", "1:30:00", "90", "90:00", "1.5h"],
}


@pytest.mark.parametrize(
    ("text", "seconds"), [(text, key) for key, texts in TEXTS_BY_SECONDS.items() for text in texts]
)
def test_parse_duration_accepts_common_formats(text, seconds):
    assert parse_duration(text) == seconds


@pytest.mark.parametrize("text", ["soon", "-5", "1:75", "1:5", "20:", "1e3", "nan", "1,000", "2 0", "9" * 5000])
def test_parse_duration_with_malformed_text_raises_input_error(text):
    with pytest.raises(InputError, match="is not a time"):
        parse_duration(text)


@pytest.mark.parametrize("text", ["", " "])
def test_parse_duration_with_blank_text_raises_input_error(text):
    with pytest.raises(InputError, match="Type the minutes"):
        parse_duration(text)


@pytest.mark.parametrize("text", ["0", "0:00", "0.2s", "181", "4h"])
def test_parse_duration_out_of_range_reports_limits(text):
    with pytest.raises(InputError, match="between 1 second and 180 minutes"):
        parse_duration(text)


@given(st.integers(1, MAX_DURATION_SECONDS))
def test_formatted_duration_round_trips(seconds):
    assert parse_duration(format_duration(seconds)) == seconds


@given(st.text("0123456789:., hms'٣²", max_size=8))
def test_parse_duration_with_arbitrary_text_returns_valid_value_or_raises_input_error(text):
    with contextlib.suppress(InputError):
        assert 1 <= parse_duration(text) <= MAX_DURATION_SECONDS


@pytest.fixture
def fake_time():
    return FakeTimeSource()


def advance_clock(clock, fake_time, seconds):
    fake_time.awake += seconds
    clock.poll()
    return clock.remaining_seconds


def test_clock_remaining_time_is_independent_of_poll_frequency(fake_time):
    rarely_polled, often_polled = Clock(fake_time, 1200), Clock(fake_time, 1200)
    rarely_polled.start()
    often_polled.start()
    for _ in range(400):
        advance_clock(often_polled, fake_time, 1.25)
    assert advance_clock(rarely_polled, fake_time, 0) == often_polled.remaining_seconds == 700


@pytest.mark.parametrize(
    ("gap_seconds", "remaining_seconds", "running"), [(9, 1190, True), (11, 1199, False), (8 * 3600, 1199, False)]
)
def test_clock_pauses_without_losing_time_after_process_freeze(fake_time, gap_seconds, remaining_seconds, running):
    clock = Clock(SuspendDetectingTimeSource(fake_time), 1200)
    clock.start()
    advance_clock(clock, fake_time, 1)
    assert (advance_clock(clock, fake_time, gap_seconds), clock.running, clock.paused_by_suspend) == (
        remaining_seconds,
        running,
        not running,
    )
    clock.pause()
    fake_time.awake += 500
    clock.start()
    assert (advance_clock(clock, fake_time, 1), clock.running) == (remaining_seconds - 1, True)


def test_clock_deadline_accounts_for_pause_and_added_time(fake_time):
    clock = Clock(fake_time, 100)
    clock.start()
    fake_time.awake += 10.5
    clock.pause()
    assert advance_clock(clock, fake_time, 500) == 89.5
    assert (clock.displayed_seconds, clock.seconds_until_tick) == (90, 0.5)
    clock.start()
    clock.add_seconds(60)
    assert advance_clock(clock, fake_time, 9.5) == 140


def test_clock_ignores_subtraction_that_would_expire_it(fake_time):
    clock = Clock(fake_time, 60)
    clock.start()
    clock.add_seconds(-60)
    assert clock.remaining_seconds == 60


def test_expired_clock_restarts_after_time_is_added(fake_time):
    clock = Clock(fake_time, 60)
    clock.start()
    advance_clock(clock, fake_time, 61)
    clock.add_seconds(60)
    clock.start()
    assert (clock.remaining_seconds, clock.expired, clock.running) == (60, False, True)


def test_clock_subtraction_before_start_shortens_duration(fake_time):
    clock = Clock(fake_time, 1200)
    clock.add_seconds(-60)
    assert (clock.duration_seconds, clock.is_unstarted) == (1140, True)


@pytest.mark.parametrize(
    ("duration_seconds", "remaining_seconds", "expected_warning"),
    [(1200, 301, None), (1200, 300, 300), (1200, 60, 60), (300, 200, None), (45, 16, None), (45, 9, 15), (60, 20, 20)],
)
def test_clock_warning_is_last_threshold_crossed(fake_time, duration_seconds, remaining_seconds, expected_warning):
    assert Clock(fake_time, duration_seconds, remaining_seconds).warning_threshold == expected_warning
