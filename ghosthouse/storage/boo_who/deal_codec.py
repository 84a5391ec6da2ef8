"""XOR obfuscation of a saved deal. It prevents accidental reading only: the key is stored with the data."""

import base64
import os
import zlib

import msgspec

from ...games.boo_who.deal import Deal
from ...games.boo_who.view import PublicView
from ..versioned import Count

_PAYLOAD_BYTES = 96  # fixed, so that the length reveals nothing


class _Fields(msgspec.Struct, array_like=True):
    dimes: tuple[Count, ...]
    year: Count | None
    picks: tuple[Count, ...]
    swapped: bool
    room: Count | None
    draw_order: tuple[Count, ...] = ()


def encode_deal(deal: Deal) -> str:
    values = (deal.dimes, deal.year, deal.picks, deal.swapped, deal.room)
    # An empty `draw_order` is omitted, which leaves the format of a solo hunt unchanged.
    payload = msgspec.json.encode((*values, deal.draw_order) if deal.draw_order else values).ljust(_PAYLOAD_BYTES)
    key = os.urandom(_PAYLOAD_BYTES)
    return base64.b64encode(key + _apply_xor(key, payload) + _compute_checksum(key + payload)).decode()


def decode_deal(encoded: str, view: PublicView) -> Deal:
    """Return the deal in `encoded`. Raise `ValueError` if it is corrupt or invalid for `view`."""
    data = base64.b64decode(encoded, validate=True)
    key = data[:_PAYLOAD_BYTES]
    payload = _apply_xor(key, data[_PAYLOAD_BYTES : 2 * _PAYLOAD_BYTES])
    if data[2 * _PAYLOAD_BYTES :] != _compute_checksum(key + payload):
        raise ValueError("checksum mismatch in the encoded deal")
    deal = Deal(**msgspec.structs.asdict(msgspec.json.decode(payload, type=_Fields)))
    if not deal.is_valid_for(view):
        raise ValueError("the decoded deal is invalid for this round")
    return deal


def _compute_checksum(data: bytes) -> bytes:
    """Return three bytes of the CRC-32 of `data`. With three, the Base64 text needs no padding."""
    return zlib.crc32(data).to_bytes(4)[:3]


def _apply_xor(key: bytes, data: bytes) -> bytes:
    return bytes(key_byte ^ data_byte for key_byte, data_byte in zip(key, data, strict=True))
