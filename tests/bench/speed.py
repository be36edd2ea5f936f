"""The loop's passes in CPU time, side by side with the first release's."""

import json
import os
import subprocess
import sys
from pathlib import Path
from tempfile import TemporaryDirectory

from tests.first_release import PROJECT, check_out

PASSES = Path(__file__).with_name("passes.py")
REPEATS = 3


def run(checkout, size, games):
    with TemporaryDirectory() as scratch:
        command = [sys.executable, "-P", PASSES, scratch, *size.split("x"), str(games)]
        quiet = {"SDL_VIDEODRIVER": "dummy", "PYGAME_HIDE_SUPPORT_PROMPT": "1"}
        environment = os.environ | quiet | {"PYTHONPATH": str(checkout)}
        return json.loads(subprocess.check_output(command, env=environment))


def best(runs):
    """The games are the same each time, so whatever differs is the host's noise."""
    return {
        "longest_ms": max(map(min, *(found["longest"] for found in runs))),
        "verdicts_ms": list(map(min, *(found["verdicts"] for found in runs))),
        "sounds_ms": [time for found in runs for time in found["sounds"]],
        # After one game, since each further one has a daemon of its own, which is never freed.
        "mib": min(found["mib"][0] for found in runs),
    }


def speed(folder, _):
    setups = {
        "first release": (check_out(folder / "first"), "800x480", 10),
        "800x480": (PROJECT, "800x480", 10),
        "1080p": (PROJECT, "1920x1080", 3),
        "4K": (PROJECT, "3840x2160", 3),
    }
    rounds = [{name: run(*setup) for name, setup in setups.items()} for _ in range(REPEATS)]
    return {name: best([found[name] for found in rounds]) for name in setups}
