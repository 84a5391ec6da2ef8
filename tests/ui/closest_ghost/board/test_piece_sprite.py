"""Composition of a person's piece from its SVG layers."""

from itertools import product

from PySide6.QtCore import QByteArray
from PySide6.QtSvg import QSvgRenderer

from ghosthouse import paths
from ghosthouse.games.closest_ghost.board import Side
from ghosthouse.games.family import PORTRAITS
from ghosthouse.ui.closest_ghost.board.piece_sprite import PersonPiece


def test_person_piece_for_every_portrait_costume_side_and_mood_is_distinct_valid_svg(qapp):
    costumes = {path.stem.split("-")[1] for path in paths.get_resource_path("art", "pieces").glob("body-*.svg")}
    pieces = [PersonPiece(*fields) for fields in product(PORTRAITS, costumes, Side, (False, True))]
    documents = {piece.to_svg() for piece in pieces}
    assert len(costumes) >= 8
    assert len(documents) == len(pieces)
    assert all(QSvgRenderer(QByteArray(document)).isValid() for document in documents)
