"""What the programs cost in the virtual Pi: start-up time and peak memory."""

import shlex
from statistics import median

from benchmarks.contenders import FRAMEBUFFER, Product, main_pid, python
from chapomagic_pi.host.labels import Item
from tests.rig.table import MENU_MS, SERVICE, Table

STARTS = 5
SAVED_GAMES = (100, 1000)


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
    table.reset(f"cards = 19\n{FRAMEBUFFER}")
    table.start(1, 2, 3, 4)
    table.wins(1, 2)
    table.press({1: 0, 3: 20, 4: 50, 2: 90}, pause_s=5)
    table.press({3: 0}, pause_s=9)
    table.hold(3, MENU_MS)
    table.pick(3, Item.DECK_EMPTY)
    table.count({1: 4, 2: 2, 3: 1})
    assert table.ended_game()["winners"] == [1]
    assert "sound is on" in table.journal()
    assert "touch is on" in table.journal()
    product = peak_mib(pi, SERVICE)
    pi.shell(f"systemctl stop {SERVICE}; systemd-run --collect -u bare {python('bare')}")
    pi.sleep(5)
    bare = peak_mib(pi, "bare")
    pi.shell("systemctl stop bare")
    return {Product.name: product, "bare": bare}
