"""Runs the benchmark's parts and prints their figures as Markdown."""

import argparse
import json
import sys
import time
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory

from benchmarks import (
    commands,
    endurance,
    fairness,
    footprint,
    head_starts,
    idle,
    lively,
    notes,
    scaling,
    speed,
    start_up,
    television,
    twenty_games,
)
from benchmarks.endings.rows import endings
from benchmarks.guests import LOOPBACK, SLOW, USUAL
from benchmarks.report import report
from tests.rig import image

NATIVE = {
    "lively": lively.lively,
    "endings": endings,
    "head-starts": head_starts.head_starts,
    "twenty-games": twenty_games.twenty_games,
    "speed": speed.speed,
    "workstation-start": start_up.start_up,
    "replay": scaling.scaling,
    "commands": commands.every_command,
    "endurance": endurance.endurance,
}
VIRTUAL = {
    "slow-game": (SLOW, television.on_the_framebuffer),
    "notes": (USUAL._replace(card=LOOPBACK), partial(notes.notes, share=1 / 10)),
    "slow-notes": (SLOW._replace(card=LOOPBACK), partial(notes.notes, share=1 / 50)),
    "slow-kmsdrm": (SLOW, television.by_kmsdrm),
    "idle": (USUAL, idle.idle),
    "races-idle": (USUAL, partial(fairness.races, hogs=0)),
    "races-loaded": (USUAL, partial(fairness.races, hogs=4)),
    "ties": (USUAL, fairness.ties),
    "start": (USUAL, footprint.start),
    "memory": (USUAL, footprint.memory),
}
PARTS = [*NATIVE, *VIRTUAL]


def parse():
    parser = argparse.ArgumentParser(prog="python -m benchmarks", description=__doc__)
    parser.add_argument("parts", nargs="*", metavar="PART", help=f"{', '.join(PARTS)} (all)")
    parser.add_argument(
        "--rounds",
        type=int,
        default=2000,
        help="races for each contender (2000); the numbers of ties, notes and hats follow it",
    )
    parser.add_argument(
        "--games", type=int, default=1000, help="games, or sittings, to simulate (1000)"
    )
    parser.add_argument(
        "--repeats", type=int, default=3, help="runs of each timed game or command (3)"
    )
    parser.add_argument("--jobs", type=int, default=2, help="virtual Pis to run at once (2)")
    parser.add_argument("--json", type=Path, metavar="FILE", help="save every measurement")
    parser.add_argument("--plot", type=Path, metavar="FILE", help="plot the wrong verdicts")
    options = parser.parse_args()
    options.parts = options.parts or PARTS
    if unknown := set(options.parts) - set(PARTS):
        parser.error(f"no such part: {', '.join(sorted(unknown))}")
    if min(options.rounds, options.games, options.repeats, options.jobs) < 1:
        parser.error("--rounds, --games, --repeats and --jobs must be at least 1")
    if options.plot and not {"races-idle", "races-loaded"} <= set(options.parts):
        parser.error("--plot needs races-idle and races-loaded")
    return options


def on_a_new_pi(flashed, part, options):
    disk = flashed.disk.parent / part / "card.img"
    disk.parent.mkdir()
    guest, function = VIRTUAL[part]
    with guest.booted(flashed, disk) as pi:
        return function(pi, options)


def main():
    options, results, began = parse(), {}, time.monotonic()

    def measure(part, function, *arguments):
        results[part] = function(*arguments, options)
        print(f"{part} is done after {time.monotonic() - began:.0f} s", file=sys.stderr)
        if options.json:
            options.json.write_text(json.dumps(dict(results)))

    with TemporaryDirectory() as scratch:
        for part, function in NATIVE.items():
            if part in options.parts:
                measure(part, function, Path(scratch))
        if virtual := [part for part in VIRTUAL if part in options.parts]:
            flashed = image.build(Path(scratch, "flashed.img"))
            with ThreadPoolExecutor(options.jobs) as pool:
                list(pool.map(lambda part: measure(part, on_a_new_pi, flashed, part), virtual))
    print(report(results))
    if options.plot:
        from benchmarks.plot import plot  # only this needs matplotlib

        plot(results, options.plot)


if __name__ == "__main__":
    main()
