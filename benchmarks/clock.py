"""The guest's clock: how slow it makes the guest, and how a busy workstation is kept out of it."""

import json
import subprocess
import sys
from collections.abc import Iterator
from contextlib import contextmanager

from benchmarks.contenders import python
from tests.rig.image import PROJECT
from tests.rig.machine import Machine

# The workstation's times vary, so it has many tries. The guest's do not.
WORKSTATION_REPEATS = 50


@contextmanager
def never_asleep(pi: Machine) -> Iterator[None]:
    """Fill the guest's idle time, so that its timers are not late when the workstation is busy."""
    filler = f"{python('filler')} {pi.shift}"
    pi.shell(f"systemd-run --collect -u filler -p CPUWeight=idle {filler}")
    yield
    pi.shell("systemctl stop filler")


def slow_down(pi: Machine) -> dict[str, float]:
    """Return how many times as long the guest takes as the workstation, for each kind of work."""

    def seconds(output: str) -> dict[str, float]:
        return json.loads(output.splitlines()[-1])  # pygame prints a greeting first

    command = [sys.executable, "-m", "benchmarks.guest.workload", str(WORKSTATION_REPEATS)]
    workstation = seconds(subprocess.check_output(command, cwd=PROJECT, text=True))
    guest = seconds(pi.shell(f"{python('workload')} 2"))
    return {work: guest[work] / workstation[work] for work in guest}
