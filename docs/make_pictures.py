"""Run the app on a virtual display and save the README's images. Needs Xvfb, Openbox and xdotool.

python packaging/dev.py python docs/make_pictures.py
"""

import shutil
import tempfile
import time
from pathlib import Path

from PIL import Image, ImageGrab

from ghosthouse.storage.settings import Settings
from tests.e2e.board_driver import BoardDriver
from tests.e2e.boo_who_driver import (
    complete_deal,
    enter_declaration,
    load_saved_evening,
    reveal_verdict,
    start_first_round,
)
from tests.e2e.driver import AppProcess, VirtualDisplay
from tests.support.closest_ghost import SAMPLE_MOVES

IMAGE_DIRECTORY = Path(__file__).with_name("pictures")
FRAME_MS = 40


def save_screenshot(app: AppProcess, name: str) -> None:
    app.display.run_xdotool("mousemove", 1399, 899)
    app.take_screenshot().convert("RGB").save(IMAGE_DIRECTORY / f"{name}.webp", quality=90, method=6)


def record_animation(app: AppProcess, squares: list[str], name: str) -> None:
    """Type each of `squares`, capture 1.5 seconds after each, and save the frames as the animation `name`."""
    left, top, width, height = app.get_window_rect()
    frames = []
    for square in ["", *squares]:
        app.type_text(square)
        start_time = time.monotonic()
        for frame in range(1, 1500 // FRAME_MS):
            frames.append(ImageGrab.grab((left, top + 26, left + width - 240, top + height), xdisplay=app.display.name))
            time.sleep(max(start_time + frame * FRAME_MS / 1000 - time.monotonic(), 0))
    scaled_frames = [frame.resize((780, 520), Image.Resampling.LANCZOS) for frame in frames]
    scaled_frames[0].save(
        IMAGE_DIRECTORY / f"{name}.webp", save_all=True, append_images=scaled_frames[1:], duration=FRAME_MS, quality=85
    )


def capture_closest_ghost(display: VirtualDisplay, home: Path) -> None:
    (home / "closest-ghost.ghost").write_text("left: Maya\nright: Joe\n" + " ".join(SAMPLE_MOVES[:9]))
    app = AppProcess(display, home)
    save_screenshot(app, "home")
    app.press_keys("Return")
    board = BoardDriver(app)
    record_animation(app, ["f2", "d3"], "wrap")
    board.play_move(SAMPLE_MOVES[10])
    app.type_text("e2")
    save_screenshot(app, "board")
    app.kill()


def capture_campaign(display: VirtualDisplay, home: Path) -> None:
    shutil.copytree(Path(__file__).parents[1] / "tests/samples/homes/release-1.2.0", home)
    (home / "settings.json").write_text(Settings(theme="dark", language="en").serialize())
    app = AppProcess(display, home)
    app.press_keys("ctrl+u")
    time.sleep(2)
    save_screenshot(app, "campaign")
    app.kill()


def capture_boo_who(display: VirtualDisplay, home: Path) -> None:
    app = AppProcess(display, home, "boo-who")
    start_first_round(app)
    complete_deal(app)
    for point in ((150, 400), (330, 400), (500, 400), (670, 400), (60, 620)):  # cross off the ground floor, and Art
        app.click(*point)
    time.sleep(3)
    save_screenshot(app, "hunt")
    enter_declaration(app, load_saved_evening(home).round.get_answer().choice)
    reveal_verdict(app, "The safe opens!")
    time.sleep(1.2)
    save_screenshot(app, "verdict")
    app.kill()


if __name__ == "__main__":
    IMAGE_DIRECTORY.mkdir(exist_ok=True)
    with VirtualDisplay() as display, tempfile.TemporaryDirectory() as directory:
        Path(directory, "settings.json").write_text(Settings(theme="dark", tutorial_offered=True).serialize())
        capture_closest_ghost(display, Path(directory))
        capture_boo_who(display, Path(directory))
        capture_campaign(display, Path(directory, "campaign"))
