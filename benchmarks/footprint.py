"""What the programs cost in the virtual Pi: idle CPU, start-up time and peak memory."""

import re
import shlex
from statistics import median

from benchmarks.contenders import FRAMEBUFFER, SILENT, Product, contenders, python
from tests.rig.table import MENU_MS, SERVICE, WON_MS, Table

# Animations end 20 s after the last press.
SETTLE_S, WATCH_S = 25, 30
STARTS = 5
SAVED_GAMES = (100, 1000)
STREAM = "/proc/asound/card0/pcm0p/sub0"
CLIPS = "/usr/share/chapomagic-pi/chapomagic_pi/audio/clips.py"


def main_pid(pi, unit):
    return pi.shell(f"systemctl show --value -p MainPID {unit}").strip()


def usage(pi, pid):
    """The time, and the CPU seconds and sleeps of all of a process's threads so far."""
    spent = pi.shell(f"cut -d' ' -f1 /proc/{pid}/task/*/schedstat")
    slept = pi.shell(f"grep -h ^voluntary_ctxt /proc/{pid}/task/*/status | cut -f2")
    return pi.call("clock"), sum(map(int, spent.split())) / 1e9, sum(map(int, slept.split()))


def rest(pi, unit):
    pid = main_pid(pi, unit)
    before = usage(pi, pid)
    pi.sleep(WATCH_S)
    seconds, cpu, wakes = (b - a for a, b in zip(before, usage(pi, pid), strict=True))
    return {"cpu_percent": 100 * cpu / seconds, "wakes_per_s": wakes / seconds}


def idle(pi, _):
    results = {}
    for contender in contenders(pi):
        if isinstance(contender, Product):
            contender.start(SILENT)  # as the baselines are
            pi.sleep(SETTLE_S)
        else:
            contender.start()
            pi.sleep(2)
        results[contender.name] = rest(pi, contender.unit)
    return results


def dimmed(pi, _):
    """With a sound card: before the table dims, and after. Then a press wakes it."""
    table, playing = Table(pi), "grep -q RUNNING /proc/asound/card0/pcm0p/sub*/status"
    table.reset(f"{FRAMEBUFFER}[timing]\ndim_ms = {(SETTLE_S + WATCH_S + 10) * 1000}")
    table.start(1, 2)
    pi.sleep(SETTLE_S)
    results = {"awake": rest(pi, SERVICE)}
    pi.sleep(SETTLE_S)
    results["dimmed"] = rest(pi, SERVICE)
    table.tap(1)
    pi.shell(playing)
    return results


def underruns(pi, _):
    """In the same play, as installed and then with release 1.2's buffer."""
    ours = underruns_in_play(pi)
    pi.shell(f"sed -i 's/^BUFFER = .*/BUFFER = 512  # as in 1.2/' {CLIPS}")
    return {"Ours": ours, "With 1.2's buffer": underruns_in_play(pi)}


def underruns_in_play(pi):
    table = Table(pi)
    table.reset(FRAMEBUFFER)
    table.start(1, 2, 3, 4)
    pi.until(lambda: pi.call("shell", f"grep -q ^period_size {STREAM}/hw_params")[0], 0)
    stream = dict(re.findall(r"(?m)^(\w+): (\d+)", pi.shell(f"cat {STREAM}/hw_params")))
    pi.shell(
        "rm -f /run/starts; systemd-run --collect -u starts -p StandardOutput=file:/run/starts "
        f"{python('starts')} {STREAM}/status"
    )
    pi.until(lambda: pi.call("shell", "test -s /run/starts")[0], 0)
    began = pi.call("clock")
    for seat in (1, 2, 3, 4):
        table.wins(seat)
        table.press({1: 0, 3: 20, 4: 50, 2: 90}, pause_s=9)
    seconds = pi.call("clock") - began
    starts = int(pi.shell("systemctl stop starts; wc -l < /run/starts"))
    period_ms = 1000 * int(stream["period_size"]) / int(stream["rate"])
    return {"count": starts - 1, "seconds": seconds, "period_ms": period_ms}


def start(pi, _):
    pi.shell(f"systemctl stop {SERVICE}; echo {shlex.quote(FRAMEBUFFER)} > /root/settings.toml")
    commands = {"bare": python("bare")}
    for count in SAVED_GAMES:
        pi.shell(f"{python('archive')} /root/{count} {count}")
        commands[f"{count:,} saved games"] = (
            f"chapomagic-pi run --settings /root/settings.toml --state /root/{count}"
        )
    seconds = {name: [] for name in commands}
    for _ in range(1 + STARTS):
        for name, command in commands.items():
            seconds[name].append(float(pi.shell(f"{python('stopwatch')} {command}")))
    # The first start of each only fills the caches.
    return {name: median(times[1:]) for name, times in seconds.items()}


def peak_mib(pi, unit):
    return int(pi.shell(f"grep VmHWM /proc/{main_pid(pi, unit)}/status").split()[1]) / 1024


def memory(pi, _):
    """The product's peak is over a whole short game, since its screens are drawn as they come."""
    table = Table(pi)
    table.reset(f"cards = 15\n{FRAMEBUFFER}")
    table.start(1, 2, 3, 4)
    table.wins(1, 2)
    table.press({1: 0, 3: 20, 4: 50, 2: 90}, pause_s=5)
    table.press({3: 0}, pause_s=9)
    table.hold(3, MENU_MS)
    table.hold(3, WON_MS)
    table.wins(3, 1)
    table.count({1: 2, 3: 1})
    assert table.ended_game()["winners"] == [1]
    assert "sound is on" in table.journal()
    assert "touch is on" in table.journal()
    product = peak_mib(pi, SERVICE)
    pi.shell(f"systemctl stop {SERVICE}; systemd-run --collect -u bare {python('bare')}")
    pi.sleep(5)
    bare = peak_mib(pi, "bare")
    pi.shell("systemctl stop bare")
    return {Product.name: product, "bare": bare}
