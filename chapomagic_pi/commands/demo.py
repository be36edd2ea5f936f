"""`demo`: a simulated family plays, in a window or in words."""

import json
from argparse import Namespace

from ..demo.family import simulate
from ..replay.formats import CURRENT
from ..replay.playback import replay
from ..replay.stretch import Stretch, Tape
from ..storage.traces import HEADER, input_line
from ..words.report import account, as_json
from .outputs import check_trace


def main(arguments: Namespace) -> int:
    edges = simulate(arguments.seed).edges
    tape = Tape(edges)
    if arguments.trace:
        check_trace(arguments.trace)
        arguments.trace.write_text(HEADER + "".join(input_line(cue, 0) for cue in tape))
    if not arguments.fast:
        from ..hardware.display.sdl import NoDisplay
        from . import launch

        try:
            launch.demo(edges)
            return 0
        except NoDisplay:
            print("There is no display to open a window on, so here is the game in words.\n")
    outcome = replay([Stretch(CURRENT.number, CURRENT.options({}), heard=tape)])
    print(json.dumps(as_json(outcome)) if arguments.fast else account(outcome))
    return 0
