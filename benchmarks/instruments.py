"""Observes a program in the virtual Pi from outside: its sounds, its frames and its underruns."""

import json
from collections.abc import Iterator
from contextlib import contextmanager

from benchmarks.contenders import python
from tests.rig.machine import Machine

Sound = tuple[int, int]  # when it starts and ends, in nanoseconds
Background = tuple[int, tuple[int, ...]]  # when it appears, in nanoseconds, and its colour
TRACING = "/sys/kernel/tracing"
XRUN = 4  # the state in which the kernel stops a stream that has run out of samples


def _start(pi: Machine, name: str, arguments: str = "") -> None:
    """Start one of benchmarks/guest as a service, and wait for its first line."""
    pi.shell(
        f"rm -f /run/{name}; systemd-run --collect -u {name} -p StandardOutput=file:/run/{name} "
        f"{python(name)} {arguments}"
    )
    pi.until(lambda: pi.call("shell", f"test -s /run/{name}")[0], 0)


def card_is_playing(pi: Machine) -> bool:
    return not pi.call("shell", "grep -q RUNNING /proc/asound/card0/pcm0p/sub0/status")[0]


@contextmanager
def listening(pi: Machine) -> Iterator[list[Sound]]:
    """Give a list, which afterwards holds the sounds that were played on the loopback card."""
    sounds: list[Sound] = []
    pi.until(lambda: card_is_playing(pi), True)
    _start(pi, "ear")
    yield sounds
    pi.shell("sleep 1; systemctl kill --kill-whom=main --signal=USR1 ear")
    pi.shell("while systemctl -q is-active ear; do sleep 1; done")
    _, *found = pi.shell("cat /run/ear").splitlines()
    assert len(found) == 1, found
    sounds += map(tuple, json.loads(found[0]))


@contextmanager
def watching(pi: Machine) -> Iterator[list[Background]]:
    """Give a list, which afterwards holds each change of the screen's background."""
    backgrounds: list[Background] = []
    _start(pi, "eye", "{} {}".format(*pi.size))
    yield backgrounds
    for line in pi.shell("systemctl stop eye && cat /run/eye").splitlines():
        at, *colour = map(int, line.split())
        backgrounds.append((at, tuple(colour)))


class Underruns:
    """Counts underruns with a probe on the kernel's function that stops a sound stream."""

    def __init__(self, pi: Machine) -> None:
        self.pi = pi
        pi.shell(
            f"mountpoint -q {TRACING} || mount -t tracefs tracefs {TRACING}; cd {TRACING} && "
            "{ test -d events/kprobes/stop || "
            "echo 'p:stop snd_pcm:snd_pcm_stop state=$arg2:s32' > kprobe_events; } && "
            f"echo 'state == {XRUN}' > events/kprobes/stop/filter && "
            "echo 1 > events/kprobes/stop/enable"
        )

    def take(self) -> int:
        """Return the number of underruns since the last call."""
        return self.pi.shell(f"cat {TRACING}/trace; : > {TRACING}/trace").count(f"state={XRUN}")

    def prove(self, unit: str) -> None:
        """Freeze this service for a moment, and fail unless that is counted as an underrun."""
        self.take()
        self.pi.shell(f"systemctl freeze {unit} && sleep 0.1 && systemctl thaw {unit} && sleep 1")
        assert self.take(), "the probe cannot see underruns"
