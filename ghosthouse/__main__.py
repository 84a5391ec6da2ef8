"""Entry point of the `ghosthouse` command. Qt is imported only by commands that open a window."""

import sys

from . import startup

GAME_NAMES = ("closest-ghost", "boo-who")


def main() -> int:
    arguments = sys.argv[1:]
    if arguments == ["--engine-worker"]:
        from . import engine_worker

        return engine_worker.main()
    if arguments == ["--voice-worker"]:
        from .ui.shared.audio import speech_worker

        return speech_worker.main()
    # A desktop launch has no options, so skip the cost of importing argparse.
    if not arguments or (len(arguments) == 1 and arguments[0] in GAME_NAMES):
        return _launch_gui("".join(arguments))
    from .cli.parser import run_command

    return run_command(arguments, GAME_NAMES, _launch_gui)


def _launch_gui(game: str = "", file: str = "", timer_seconds: int = 0, solo: bool = False) -> int:
    try:
        finish_startup = startup.apply_startup_optimizations()
        from . import app
    except ImportError as error:
        from .missing_libraries import explain_loader_error

        print(explain_loader_error(str(error)), file=sys.stderr)
        return 1
    return app.run_application(game, file, timer_seconds, solo, finish_startup)


if __name__ == "__main__":
    sys.exit(main())
