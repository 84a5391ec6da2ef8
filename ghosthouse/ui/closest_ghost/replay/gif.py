"""Encoding of a game as an animated GIF, with the board's own animations. Pillow is imported only by this module."""

import io
from collections.abc import Generator

from PIL import GifImagePlugin, Image, ImageChops
from PySide6.QtCore import QAbstractAnimation
from PySide6.QtGui import QImage

from ....games.closest_ghost.game import Game
from ....games.messages import InputError, TranslatableMessage
from ..board.display import BoardDisplay, create_offscreen_display
from ..board.piece_sprite import NO_PERSON_PIECES, PersonPieces
from .states import create_replay_state

MAX_TURN_COUNT = 200
_SCALE = 1.0  # pixels per scene unit
_FRAME_MS = 70  # a multiple of 10, which is the resolution of GIF delays
_START_DELAY_MS, _TURN_DELAY_MS, _END_DELAY_MS = 1200, 250, 4000
_TRANSPARENT_INDEX = 255
_PALETTE_SAMPLE_STEP = 3  # pixels
_UNCHANGED_MASK_TABLE = [255] + [0] * 255


def validate_turn_count(game: Game) -> None:
    """Raise `InputError` if `game` has more than `MAX_TURN_COUNT` moves."""
    if len(game.moves) > MAX_TURN_COUNT:
        #: The game is too long to be saved as an animated picture.
        message = TranslatableMessage("Replay", "This game is too long to share. The limit is {limit} turns.")
        raise InputError(message.with_arguments(limit=MAX_TURN_COUNT))


def encode_gif(game: Game, output: io.BytesIO, people: PersonPieces = NO_PERSON_PIECES) -> Generator[float, None, None]:
    """Write `game` to `output` as a looping GIF, yielding the progress from 0 to 1 after each frame.

    Requires a `QApplication`. Closing the iterator cancels the encoding.
    """
    display = create_offscreen_display(_SCALE)
    animator, move_count = display.board_scene.animator, len(game.moves)
    try:
        animator.enabled = False
        samples = []
        for index in (move_count, move_count // 2, 0):
            display.show_state(create_replay_state(game, index, people)._replace(active_side=None))
            samples.append(_grab_frame(display))
            yield 0.0
        writer = _GifWriter(output, samples)
        for index in range(move_count + 1):
            display.show_state(create_replay_state(game, index, people))
            animator.enabled = True
            while animator.state() != QAbstractAnimation.State.Stopped:
                if animator.state() == QAbstractAnimation.State.Running:
                    animator.pause()  # the frame count, not the wall clock, sets the animation time
                animator.setCurrentTime(animator.currentTime() + _FRAME_MS)
                writer.add_frame(_grab_frame(display), _FRAME_MS)
                yield index / (move_count + 1)
            delay_ms = _END_DELAY_MS if index == move_count else _TURN_DELAY_MS if index else _START_DELAY_MS
            writer.add_frame(_grab_frame(display), delay_ms)
        writer.write_trailer()
        yield 1.0
    finally:
        animator.stop()
        display.deleteLater()


def _grab_frame(display: BoardDisplay) -> Image.Image:
    """Return the contents of `display` at one pixel per logical pixel."""
    image = display.grab().toImage()
    if image.size() != display.size():
        image = image.smoothScaled(display.width(), display.height())
    image.convertTo(QImage.Format.Format_RGBX8888)
    return Image.frombytes("RGB", (image.width(), image.height()), bytes(image.constBits()), "raw", "RGBX")


class _GifWriter:
    """Streams frames with one global palette. A frame stores only the pixels that differ from the previous one.

    `Image.save` would keep every frame in memory, and could neither report progress nor be cancelled.
    """

    def __init__(self, output: io.BytesIO, samples: list[Image.Image]) -> None:
        self._output = output
        self._palette_image = _create_palette_image(samples)
        self._previous_frame: Image.Image | None = None
        self._canvas = Image.new("L", samples[0].size, _TRANSPARENT_INDEX)  # palette indices of the displayed pixels
        self._pending_patch: tuple[Image.Image, tuple[int, int]] | None = None
        self._pending_delay_ms = 0
        header_image = Image.new("P", samples[0].size)
        header_image.putpalette(self._palette_image.getpalette() or [])
        output.writelines(GifImagePlugin.getheader(header_image, info={"loop": 0, "optimize": False})[0])

    def add_frame(self, frame: Image.Image, delay_ms: int) -> None:
        """Append `frame`. If it equals the previous frame, extend that frame's delay instead."""
        previous_frame, self._previous_frame = self._previous_frame, frame
        bounds = ImageChops.difference(frame, previous_frame).getbbox() if previous_frame else (0, 0, *frame.size)
        if bounds:
            self._write_pending_patch()
            quantized = frame.crop(bounds).quantize(palette=self._palette_image, dither=Image.Dither.NONE)
            patch = Image.frombytes("L", quantized.size, quantized.tobytes())
            unchanged_mask = ImageChops.difference(patch, self._canvas.crop(bounds)).point(_UNCHANGED_MASK_TABLE)
            self._canvas.paste(patch, bounds)
            patch.paste(_TRANSPARENT_INDEX, mask=unchanged_mask)
            self._pending_patch = patch, bounds[:2]
        self._pending_delay_ms += delay_ms

    def write_trailer(self) -> None:
        self._write_pending_patch()
        self._output.write(b";")

    def _write_pending_patch(self) -> None:
        if self._pending_patch:
            patch, offset = self._pending_patch
            self._output.writelines(
                GifImagePlugin.getdata(
                    patch, offset, duration=self._pending_delay_ms, disposal=1, transparency=_TRANSPARENT_INDEX
                )
            )
            self._pending_patch, self._pending_delay_ms = None, 0


def _create_palette_image(samples: list[Image.Image]) -> Image.Image:
    """Return an image whose palette fits `samples` and leaves `_TRANSPARENT_INDEX` unused."""
    width, height = (length // _PALETTE_SAMPLE_STEP for length in samples[0].size)
    montage = Image.new("RGB", (width, height * len(samples)))
    for index, sample in enumerate(samples):
        montage.paste(sample.resize((width, height), Image.Resampling.NEAREST), (0, height * index))
    return montage.quantize(_TRANSPARENT_INDEX, Image.Quantize.MAXCOVERAGE)
