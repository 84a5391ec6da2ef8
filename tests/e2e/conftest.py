from tests.support.app_fixtures import display, launch_app  # noqa: F401
