"""Starts each contender in the virtual Pi, and collects what it made of the presses."""

from collections import defaultdict
from collections.abc import Sequence
from difflib import SequenceMatcher

from benchmarks.report import PRODUCT
from chapomagic_pi.game.entries import SEATS
from tests.rig.image import CHECKOUT
from tests.rig.machine import Machine
from tests.rig.table import SERVICE, Table

FRAMEBUFFER = """
[display]
driver = "framebuffer"
"""
KMSDRM = """
[display]
driver = "kmsdrm"
"""
# Only the pauses are shortened, so that a round takes a tenth of a second.
QUICK_ROUNDS = """
[timing]
release_ms = 10
echo_ms = 10
rest_ms = 0
calm_ms = 0
rebound_gap_ms = 0
"""


def python(module):
    """The command for one of benchmarks/guest, with the libraries that the installer put in."""
    return (
        f"env PYTHONPATH={CHECKOUT}:/usr/share/chapomagic-pi python3 -m benchmarks.guest.{module}"
    )


def main_pid(pi: Machine, unit: str) -> str:
    return pi.shell(f"systemctl show --value -p MainPID {unit}").strip()


class Product:
    """The installed service, as it is."""

    name = PRODUCT
    unit = SERVICE

    def __init__(self, pi):
        self.table = Table(pi)

    def start(self):
        self.table.reset(FRAMEBUFFER + QUICK_ROUNDS)
        assert "ok    settings" in self.table.pi.call("shell", "chapomagic-pi doctor")[1]
        self.table.start(1, 2, 3, 4)

    def start_as_shipped(self, display: str = FRAMEBUFFER, playing: Sequence[int] = SEATS) -> None:
        """Start with the default timing and sound, and wait until the sound is on.

        The seats that are `playing` have just begun a game. With none, the box is in its lobby.
        """
        self.table.reset(display, playing)
        self.table.pi.until(lambda: self.table.pi.sleep(1) or self._has_sound(), True, seconds=120)

    def _has_sound(self) -> bool:
        return "sound is on" in self.table.journal()

    def verdicts(self, rounds):
        """For each round, who is to pay and each seat's time in ms; None if it was not judged."""
        self.table.wait_until_quiet()
        knocks = [event for event in self.table.game()["events"] if event["type"] == "knock"]
        # Entries have no time of day. The first two knockers, who are not in question, pair them
        # with the rounds even if some are missing.
        made = [tuple(knock.order[:2]) for knock in rounds]
        seen = [tuple(knock["order"][:2]) for knock in knocks]
        pairs = [(0, 0, len(made))]
        if len(made) != len(seen):
            pairs = SequenceMatcher(None, made, seen, autojunk=False).get_matching_blocks()
        verdicts = [None] * len(rounds)
        for first_made, first_seen, size in pairs:
            for index, knock in enumerate(knocks[first_seen:][:size], first_made):
                if knock["hat"]:
                    times = dict(zip(knock["order"], knock["after_ms"], strict=True))
                    verdicts[index] = (knock["at_fault"], times)
        return verdicts


class Baseline:
    unit = "baseline"

    def __init__(self, pi, name):
        self.pi, self.name = pi, name

    def start(self, card: str = "") -> None:
        """Start with our service's priority, and with sound if a sound card is named."""
        shown = f"systemctl show -p CPUWeight -p Nice -p LimitNICE {SERVICE}"
        priority = self.pi.shell(shown).split()
        self.pi.shell(
            f"systemctl stop {SERVICE}; rm -f /run/presses; systemd-run --collect -u {self.unit} "
            f"-p {' -p '.join(priority)} -p StandardOutput=file:/run/presses "
            f"{python(self.name)} {card}"
        )
        self.pi.until(lambda: self.pi.call("shell", "grep -x ready /run/presses")[0], 0)
        self.pi.sleep(1)

    def verdicts(self, rounds):
        """The presses are sorted into rounds here, so a missed one costs only its own round."""
        self.pi.sleep(1)
        lines = self.pi.shell("sed '0,/^ready$/d' /run/presses").splitlines()
        times = defaultdict(dict)
        index = 0
        for seat, at in (map(int, line.split()) for line in lines):
            while index + 1 < len(rounds) and rounds[index + 1].start_ns <= at:
                index += 1
            times[index].setdefault(seat, at / 1e6)
        return [
            ([list(times[index])[-1]], times[index]) if len(times[index]) == 4 else None
            for index in range(len(rounds))
        ]


def contenders(pi):
    """Each in turn, running alone."""
    for contender in (Product(pi), Baseline(pi, "callback"), Baseline(pi, "polling")):
        yield contender
        pi.call("shell", f"systemctl stop {contender.unit}")
