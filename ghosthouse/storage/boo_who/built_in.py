"""Loading of the houses bundled with the application."""

from functools import cache

from ... import paths
from ...games.boo_who.house import House
from ...games.boo_who.house.parser import parse_house
from ..text_files import read_utf8_text

HOLLOW_MANOR = "hollow-manor"
BUILT_IN_HOUSES = (HOLLOW_MANOR, "pumpkin-cottage", "moonlight-school")


def read_built_in_text(name: str = HOLLOW_MANOR) -> str:
    return read_utf8_text(paths.get_resource_path("houses", f"{name}.toml"))


@cache
def load_built_in_house(name: str = HOLLOW_MANOR) -> House:
    return parse_house(read_built_in_text(name))
