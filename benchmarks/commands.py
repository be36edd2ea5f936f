"""The CPU time of each command, from starting Python to its exit, on small and large inputs."""

import os
import resource
import subprocess
import sys
import wave
from pathlib import Path
from typing import NamedTuple

from benchmarks.scaling import write_trace
from chapomagic_pi.audio import preparing
from chapomagic_pi.replay import reader
from chapomagic_pi.settings import file as settings_file
from chapomagic_pi.troubles import Trouble
from tests.install.conftest import CMDLINE, CONFIG
from tests.releases import PREVIOUS, PROJECT, check_out
from tests.storage.shelves import fill

HATS, SAVED_GAMES = 40, 100
SCREENS = {1: "480x320", 10: "1518x1012"}  # by how many times the ordinary input's pixels they have
BOOT = "boot/firmware"
SETTINGS = f"{BOOT}/chapomagic-pi.toml"
DEMO = "demo --fast --seed 1"
AUDIO = "replay --audio sound.wav game.csv"
DOCTOR = f"doctor --settings {SETTINGS} --state state"
CONFIGURE = f"configure --dry-run --boot {BOOT}"


class Run(NamedTuple):
    """One command line, the folder that it runs in, and how it ends if it has done its job."""

    line: str
    folder: Path
    says: str = ""
    status: int = 0
    tree: Path = PROJECT


def prepare(folder, scale):
    """Fill a folder with every command's input, at `scale` times the ordinary size."""
    (folder / BOOT / "chapomagic-pi-voice").mkdir(parents=True)
    (folder / BOOT / "config.txt").write_text(CONFIG * scale)
    (folder / BOOT / "cmdline.txt").write_text(CMDLINE)
    (folder / SETTINGS).write_bytes((PROJECT / "firmware/chapomagic-pi.toml").read_bytes())
    write_trace(folder / "game.csv", HATS * scale)
    fill(folder / "state", SAVED_GAMES * scale)
    return folder


def commands(folder, scale):
    """Return the run of each command that has an input, by the command's name."""
    return {
        "replay": Run("replay game.csv", folder, "Scores:"),
        "replay --json": Run("replay --json game.csv", folder, '"scores"'),
        "replay --audio": Run(AUDIO, folder, "Scores:"),
        "history": Run("history --state state", folder, "won by"),
        "history --json": Run("history --json --state state", folder, '"scores"'),
        "doctor": Run(DOCTOR, folder, f"{SAVED_GAMES * scale} saved games"),
        "configure --dry-run": Run(CONFIGURE, folder, "Would write"),
        "screenshots": Run(f"screenshots --size {SCREENS[scale]} pictures", folder, "Wrote"),
    }


def refusals(scratch):
    """Write a file past each limit, and return the runs that refuse them, by what they refuse."""
    text, large, long = (prepare(scratch / name, 1) for name in ("text", "large", "long"))
    recording = f"{BOOT}/chapomagic-pi-voice/fox.wav"
    for path, limit in (
        (text / SETTINGS, settings_file.SIZE_LIMIT),
        (text / "game.csv", reader.SIZE_LIMIT),
        (large / recording, preparing.LARGEST),
    ):
        with path.open("ab") as file:
            file.write(b"#\n" * (limit // 2 + 1))
    with wave.open(str(long / recording), "wb") as file:
        file.setparams((2, 2, 48_000, 0, "NONE", ""))
        file.writeframes(bytes(4 * 48_000 * 2 * preparing.LONGEST_SECONDS))
    return {
        "doctor refuses too large a settings file": Run(DOCTOR, text, "size limit"),
        "configure refuses too large a settings file": Run(CONFIGURE, text, "size limit", status=1),
        "replay refuses too large a trace": Run("replay game.csv", text, "size limit", status=1),
        "doctor refuses too large a recording": Run(DOCTOR, large, Trouble.LONG_RECORDING.title),
        "doctor refuses too long a recording": Run(DOCTOR, long, Trouble.LONG_RECORDING.title),
    }


def seconds(run, compiled):
    """Run a command, check how it ends, and return the CPU time that it and its children took.

    Python keeps its byte-compiled code in the folder `compiled`.
    """
    # With a settings file of the user's, `replay --audio` never looks at this machine's boot drive.
    (settings := run.folder / "config/chapomagic-pi/settings.toml").parent.mkdir(
        parents=True, exist_ok=True
    )
    settings.touch()
    environment = os.environ | {
        "PYTHONPATH": str(run.tree),
        "PYTHONPYCACHEPREFIX": str(compiled),
        "PYTHONDONTWRITEBYTECODE": "",
        "XDG_CONFIG_HOME": str(run.folder / "config"),
    }
    module = "benchmarks.stand_ins" if run.line == DOCTOR else "chapomagic_pi"
    command = [sys.executable, "-m", module, *run.line.split()]
    before = resource.getrusage(resource.RUSAGE_CHILDREN)
    done = subprocess.run(command, cwd=run.folder, env=environment, capture_output=True, text=True)
    after = resource.getrusage(resource.RUSAGE_CHILDREN)
    printed = done.stdout + done.stderr
    assert done.returncode == run.status, (run, printed)
    assert run.says in printed, (run, printed)
    return after.ru_utime + after.ru_stime - before.ru_utime - before.ru_stime


def every_command(scratch, options):
    """Return each command's best time. The commands take turns, so all meet the same load."""
    scratch = scratch / "commands"
    old = check_out(PREVIOUS, scratch / "release")
    small, large = (prepare(scratch / str(scale), scale) for scale in (1, 10))
    runs = {
        "demo": {"demo --fast": Run(DEMO, small, '"scores"')},
        "ordinary": commands(small, 1),
        "large": commands(large, 10),
        "previous": {
            size: Run(AUDIO, folder, "Scores:", tree=old)
            for size, folder in (("ordinary", small), ("large", large))
        },
        "refusals": refusals(scratch),
    }
    for group in ("demo", "ordinary", "refusals"):  # these first runs byte-compile the code
        for run in runs[group].values():
            seconds(run, scratch / "compiled")
    seconds(runs["previous"]["ordinary"], scratch / "compiled")
    best = {group: {} for group in runs}
    for _ in range(options.repeats):
        for group, found in best.items():
            for name, run in runs[group].items():
                took = seconds(run, scratch / "compiled")
                found[name] = min(took, found.get(name, took))
    return best
