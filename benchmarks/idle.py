"""What each program costs while nobody presses anything, with its sound on."""

from argparse import Namespace

from benchmarks.clock import never_asleep
from benchmarks.contenders import Baseline, Product, main_pid
from benchmarks.guests import DUMMY, HDMI
from benchmarks.instruments import card_is_playing
from chapomagic_pi.settings.timing import Timing
from chapomagic_pi.units import SECOND
from tests.rig.machine import Machine

# Animations end 20 s after the last press.
SETTLE_S, WATCH_S = 25, 30


def usage(pi: Machine, pid: str) -> tuple[float, float, int]:
    """Return the time, and the CPU seconds and sleeps of all of a process's threads so far."""
    spent = pi.shell(f"cut -d' ' -f1 /proc/{pid}/task/*/schedstat")
    slept = pi.shell(f"grep -h ^voluntary_ctxt /proc/{pid}/task/*/status | cut -f2")
    return pi.call("clock"), sum(map(int, spent.split())) / 1e9, sum(map(int, slept.split()))


def rest(pi: Machine, unit: str, *, card_open: bool = True) -> dict[str, float]:
    pid = main_pid(pi, unit)
    assert card_is_playing(pi) == card_open
    before = usage(pi, pid)
    pi.sleep(WATCH_S)
    seconds, cpu, wakes = (b - a for a, b in zip(before, usage(pi, pid), strict=True))
    assert card_is_playing(pi) == card_open
    return {"cpu_percent": 100 * cpu / seconds, "wakes_per_s": wakes / seconds}


def in_a_game(product: Product) -> dict[str, float]:
    product.start_as_shipped()
    product.table.wins(1)
    product.table.pi.sleep(SETTLE_S)
    return rest(product.table.pi, product.unit)


def idle(pi: Machine, _: Namespace) -> dict[str, dict[str, float]]:
    """Measure us on a plain card, open and then closed, the baselines on it, and us on HDMI."""
    product = Product(pi)
    with never_asleep(pi):
        results = {product.name: in_a_game(product)}
        pi.sleep(Timing().dim / SECOND - WATCH_S)
        results["closed"] = rest(pi, product.unit, card_open=False)
        for baseline in (Baseline(pi, "callback"), Baseline(pi, "polling")):
            baseline.start(DUMMY.name)
            results[baseline.name] = rest(pi, baseline.unit)
            pi.shell(f"systemctl stop {baseline.unit}")
        pi.shell(f"modprobe -r {DUMMY.module}")
        HDMI.plug_into(pi)
        results["HDMI"] = in_a_game(product)
    return results
