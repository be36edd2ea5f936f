"""The `history` command, which lists the saved games."""

import json
from argparse import Namespace
from contextlib import closing

from .. import paths
from ..errors import printable
from ..storage.games.archive import Archive
from ..words.report import Outcome, as_json, standings
from .console import warn


def main(arguments: Namespace) -> int:
    """Print a line for each saved game. Return 1 if damage has lost any play, and otherwise 0."""
    folder, listed = arguments.state or paths.family_state(), False
    with closing(Archive(folder)) as archive:
        for id, started, game, *_ in archive.games():
            listed = True
            if arguments.json:
                outcome = as_json(Outcome(game, tuple(game.standing.scores)))
                print(json.dumps({"id": id, "started": started, **outcome}))
            else:
                date = started[:16].replace("T", " ")
                print(f"{id:4}  {date}  {standings(game, game.standing.cast)}")
    if archive.trouble:
        warn(f"{archive.trouble}; {archive.outcome}")
    elif not listed and not arguments.json:
        print(f"No games are saved in {printable(folder)}.")
    return 1 if archive.losses else 0
