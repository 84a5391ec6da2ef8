"""Fixtures that run the real program, for the end-to-end and packaging tests."""

import pytest

from tests.e2e.driver import REQUIRED_TOOLS, AppProcess, VirtualDisplay, require_tools


@pytest.fixture(scope="session")
def display():
    """Virtual display of this pytest-xdist worker, so that parallel tests do not share a pointer or keyboard."""
    require_tools(*REQUIRED_TOOLS)
    with VirtualDisplay() as display:
        yield display


@pytest.fixture
def launch_app(display, data_directory):
    """Function that starts the real program. Any warning or error that the program prints fails the test."""
    apps = []

    def launch_app(*arguments, **options):
        apps.append(AppProcess(display, data_directory, *arguments, **options))
        return apps[-1]

    yield launch_app
    for app in apps:
        app.kill()
    assert [line for app in apps for line in app.get_error_output()] == []
