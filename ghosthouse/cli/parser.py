"""The argument parser. Each command's module is imported only when it runs."""

import argparse
import io
import sys
from collections.abc import Callable, Collection
from pathlib import Path

from .. import __version__

_USAGE = """\
ghosthouse                        open the home screen
       ghosthouse closest-ghost          go to the board: the unfinished game, or a new one
       ghosthouse boo-who                go to Boo Who?
       ghosthouse boo-who --timer TIME   run only the timer
       ghosthouse boo-who --alone        hunt against the computer's ghosts
       ghosthouse FILE                   open a game record or a house

These need no display:
       ghosthouse check FILE             check a game record or a house
       ghosthouse review FILE            print the result of perfect play after each move
       ghosthouse export FILE OUT.gif    save a game record as an animated GIF
       ghosthouse stats                  print each person's totals
       ghosthouse backup FILE            write a backup of all people, games and houses
       ghosthouse restore FILE           merge a backup into the saves"""


def _create_parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(
        prog="ghosthouse",
        usage=_USAGE,
        description="Two small ghost games: The Closest Ghost and Boo Who?",
        epilog="GHOSTHOUSE_HOME, when set, is the directory for all settings and saves.",
        allow_abbrev=False,
    )
    parser.add_argument("operands", nargs="*", help=argparse.SUPPRESS)
    modes = parser.add_mutually_exclusive_group()
    modes.add_argument("--timer", metavar="TIME", help="with boo-who: a time such as 20, 20:00, 20m or 90s")
    modes.add_argument("--alone", action="store_true", help="with boo-who: the unfinished hunt, or a new one")
    parser.add_argument("--version", action="version", version=f"ghosthouse {__version__}")
    return parser


def run_command(arguments: list[str], game_names: Collection[str], launch: Callable[[str, str, int, bool], int]) -> int:
    """Run the command in `arguments` and return its exit status.

    `launch` opens the window. It takes the game name, the file, the timer duration in seconds and the solo flag.
    """
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="backslashreplace")  # a console's encoding may lack the letters of a name
    parser = _create_parser()
    options = parser.parse_intermixed_args(arguments)
    if options.alone or options.timer is not None:
        if options.operands != ["boo-who"]:
            parser.error(f"{'--alone' if options.alone else '--timer'} goes with boo-who")
        return launch("boo-who", "", 0 if options.alone else _parse_seconds(parser, options.timer), options.alone)
    match options.operands:
        case ["check", file]:
            from .check import check_file

            return check_file(Path(file))
        case ["review", file]:
            from .review import review_file

            return review_file(Path(file))
        case ["export", file, output_file]:
            from .export import export_file

            return export_file(Path(file), Path(output_file))
        case ["stats"]:
            from .stats import run_stats

            return run_stats()
        case ["backup", file]:
            from .backup import run_backup

            return run_backup(Path(file))
        case ["restore", file]:
            from .restore import run_restore

            return run_restore(Path(file))
        case ["check" | "review" | "backup" | "restore" as command, *_]:
            parser.error(f"{command} takes one file")
        case ["export", *_]:
            parser.error("export takes a game record and an output file")
        case ["stats", *_]:
            parser.error("stats takes no argument")
        case [game] if game in game_names:
            return launch(game, "", 0, False)
        case [file]:
            return launch("", str(Path(file).absolute()), 0, False)
    parser.error("give one game or one file")


def _parse_seconds(parser: argparse.ArgumentParser, text: str) -> int:
    from ..games.boo_who.durations import parse_duration
    from ..games.messages import InputError

    try:
        return parse_duration(text)
    except InputError as error:
        parser.error(str(error))
