"""Ids for people, games, matches, evenings and results: 16 hexadecimal digits."""

import os
import zlib


def create_id() -> str:
    """Return a random id, so that ids from different computers do not collide."""
    return os.urandom(8).hex()


def derive_id(text: str) -> str:
    """Return an id that depends only on `text`, and is therefore the same on every computer."""
    data = text.encode(errors="replace")
    # hashlib would load OpenSSL at launch. Two checksums in opposite directions give the 64 bits.
    return f"{zlib.crc32(data):08x}{zlib.crc32(data[::-1]):08x}"
