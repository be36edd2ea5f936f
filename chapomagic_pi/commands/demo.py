"""The `demo` command, in which a simulated family plays a game."""

import json
from argparse import Namespace

from ..audio.lengths import speech_length
from ..demo.family import simulate
from ..host.next_mode import next_mode
from ..host.table import Table
from ..settings.options import Options
from ..storage.traces import transcript
from ..words.report import Outcome, account, as_json
from .outputs import check_trace


def main(arguments: Namespace) -> int:
    """Simulate a game and show it in a window. With `--fast` or no display, print it instead."""
    edges = simulate(arguments.seed).edges
    table = Table(next_mode, Options(), speech_length=speech_length)
    for edge in edges:
        table.feed(edge)
    table.settle()
    if arguments.trace:
        check_trace(arguments.trace)
        arguments.trace.write_text(transcript(table.take_cues()))
    if not arguments.fast:
        from ..hardware.display.sdl import NoDisplay
        from . import launch

        try:
            launch.demo(edges)
            return 0
        except NoDisplay:
            print("There is no display to open a window on, so here is the game in words.\n")
    outcome = Outcome(table.game, table.players)
    print(json.dumps(as_json(outcome)) if arguments.fast else account(outcome))
    return 0
