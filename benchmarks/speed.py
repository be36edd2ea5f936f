"""The loop's passes in CPU time, side by side with the previous release's."""

import json
import os
import subprocess
import sys
from tempfile import TemporaryDirectory

from tests.releases import PREVIOUS, PROJECT, check_out


def python(checkout, *arguments):
    quiet = {"SDL_VIDEODRIVER": "dummy", "PYGAME_HIDE_SUPPORT_PROMPT": "1"}
    environment = os.environ | quiet | {"PYTHONPATH": str(checkout)}
    return json.loads(subprocess.check_output([sys.executable, "-P", *arguments], env=environment))


def benchmark_of(checkout):
    """Return the name of a checkout's own benchmark, which older releases kept in their tests."""
    return "benchmarks" if (checkout / "benchmarks").is_dir() else "tests.bench"


def run(checkout, size, games):
    passes = f"{benchmark_of(checkout)}.passes"
    with TemporaryDirectory() as scratch:
        return python(checkout, "-m", passes, scratch, *size.split("x"), str(games))


def least(runs, key):
    """The games are the same each time, so whatever differs is the workstation's noise."""
    return [min(times) for times in zip(*(found[key] for found in runs), strict=True)]


def best(runs):
    return {
        "longest_ms": max(least(runs, "longest")),
        "verdicts_ms": least(runs, "verdicts"),
        # After one game, since each further one has a daemon of its own, which is never freed.
        "mib": min(found["mib"][0] for found in runs),
    }


def speed(folder, options):
    released = check_out(PREVIOUS, folder / PREVIOUS)
    setups = {
        PREVIOUS: (released, "800x480", 10),
        "800x480": (PROJECT, "800x480", 10),
        "1080p": (PROJECT, "1920x1080", 3),
        "4K": (PROJECT, "3840x2160", 3),
    }
    rounds = [{name: run(*setup) for name, setup in setups.items()} for _ in range(options.repeats)]
    return {name: best([found[name] for found in rounds]) for name in setups}
