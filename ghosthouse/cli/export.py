"""The `ghosthouse export RECORD OUTPUT.gif` command. Prints English only, and needs no display."""

import io
import os
import sys
from pathlib import Path

from ..games.closest_ghost.game import Game
from ..games.closest_ghost.record import parse_record
from ..games.messages import InputError
from ..storage.text_files import describe_os_error, is_house_file, read_text


def export_file(record_path: Path, output_path: Path) -> int:
    """Write the game in `record_path` to `output_path` as an animated GIF. Return the exit status."""
    try:
        text = read_text(record_path, lambda message: print(message, file=sys.stderr))
        if is_house_file(record_path, text):
            return _report_error(record_path, "This is a house for Boo Who?, and only a game record can be exported.")
        game = parse_record(text)
        if output_path.suffix.lower() != ".gif":  # also prevents overwriting a record
            return _report_error(output_path, "The output file name must end in .gif.")
        _write_gif(game, output_path)
    except InputError as error:
        return _report_error(record_path, error)
    except OSError as error:
        return _report_error(output_path, InputError(describe_os_error(error)))
    except ImportError as error:
        from ..missing_libraries import explain_loader_error

        print(explain_loader_error(str(error)), file=sys.stderr)
        return 1
    except KeyboardInterrupt:
        return 130
    return 0


def _write_gif(game: Game, output_path: Path) -> None:
    from PySide6.QtWidgets import QApplication

    from ..storage.atomic import write_bytes
    from ..ui.closest_ghost.replay.gif import encode_gif, validate_turn_count
    from ..ui.window.languages import install_language

    validate_turn_count(game)
    os.environ.pop("QT_QPA_PLATFORMTHEME", None)  # the GTK theme aborts without a display
    # On Windows, the offscreen platform has no fonts, and the native one needs no display.
    platform_name = "windows" if sys.platform == "win32" else "offscreen"
    if not QApplication.instance():
        QApplication(["ghosthouse", "-platform", platform_name])
    install_language("en")
    output = io.BytesIO()
    for _ in encode_gif(game, output):
        pass
    write_bytes(output_path, output.getvalue())


def _report_error(path: Path, error: InputError | str) -> int:
    print(f"{path}: {error}", file=sys.stderr)
    return 1
