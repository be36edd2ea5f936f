"""The workstation's CPU time from starting Python to the first picture, and until play is ready."""

import os
import subprocess
import sys

from benchmarks.speed import benchmark_of
from tests.releases import PREVIOUS, PROJECT, check_out
from tests.storage.shelves import fill

WIDTH, HEIGHT = 480, 320
SAVED_GAMES = 100
STARTS = 10  # for each of --repeats
PREPARE = "import sys, pathlib, {}.start_up as s; s.prepare(pathlib.Path(sys.argv[1]))"


def prepare(folder):
    (sysfs := folder / "sys/fb0").mkdir(parents=True)
    facts = {"virtual_size": f"{WIDTH},{HEIGHT}", "bits_per_pixel": 32, "stride": 4 * WIDTH}
    for name, value in facts.items():
        (sysfs / name).write_text(str(value))
    (folder / "fb0").touch()
    (folder / "settings.toml").touch()
    fill(folder / "state", SAVED_GAMES)


def python(tree, folder, *arguments):
    # The first start of each program byte-compiles all that it imports, libraries included.
    environment = os.environ | {
        "PYTHONPATH": str(tree),
        "PYTHONPYCACHEPREFIX": str(folder.parent / "compiled"),
        "PYTHONDONTWRITEBYTECODE": "",
        "PYGAME_HIDE_SUPPORT_PROMPT": "1",
    }
    command = [sys.executable, *arguments, folder]
    done = subprocess.run(command, cwd=tree, env=environment, capture_output=True, text=True)
    assert done.returncode == 0, done.stderr
    return done.stdout


def start_up(scratch, options):
    """The previous release runs its own copy of this benchmark."""
    old = check_out(PREVIOUS, scratch / "start-up/release")
    folders = {PROJECT: scratch / "start-up/ours", old: scratch / "start-up/old"}
    prepare(folders[PROJECT])
    python(old, folders[old], "-c", PREPARE.format(benchmark_of(old)))
    programs = (
        (PROJECT, "bare", ["bare"]),
        (PROJECT, "ours", ["picture", "ready"]),
        (old, "ours", ["previous picture", "previous ready"]),
    )
    times = {}
    for _ in range(STARTS * options.repeats):
        for tree, program, names in programs:
            printed = python(
                tree, folders[tree], "-m", f"{benchmark_of(tree)}.first_frame", program
            )
            for name, seconds in zip(names, printed.split(), strict=True):
                times.setdefault(name, []).append(float(seconds))
    return {name: min(found) for name, found in times.items()}
