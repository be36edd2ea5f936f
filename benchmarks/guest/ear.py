"""Records the far end of the loopback card, and finds when each sound begins.

It prints "ready" once it is recording. When it is told to stop, it prints a line of JSON with the
start and end of every sound, in nanoseconds of the guest's clock.
"""

import json
import re
import signal
import subprocess
import time
from bisect import bisect
from collections.abc import Iterator
from pathlib import Path
from random import Random

from tests.rig.guest.wires import real_time

CARD = Path("/proc/asound/Loopback")
RECORDING = Path("/dev/shm/heard.raw")
SAMPLE = 2  # bytes
SILENCE_S = 0.02  # A sound has ended when every sample has been zero for this long.
LONGEST_NAP_S = 0.08  # The naps between looks are random, so that they never keep step with ticks.
NEAREST_LOOKS = 50  # This many looks before a frame, and as many after it, give the frame its time.
Look = tuple[int, int]  # the card's position in frames, and the time in nanoseconds


def facts(path: Path) -> dict[str, str]:
    return dict(re.findall(r"(?m)^(\w+) *: (\S+)", path.read_text()))


def look_until_stopped() -> list[Look]:
    """Read the card's position again and again, until the signal SIGUSR1 comes."""
    looks, random = [], Random(0)
    with (CARD / "pcm1c/sub0/status").open("rb", buffering=0) as file, real_time():
        while not signal.sigtimedwait([signal.SIGUSR1], random.uniform(0, LONGEST_NAP_S)):
            file.seek(0)
            status, now = file.read(1_000), time.monotonic_ns()
            looks.append((int(re.search(rb"hw_ptr *: (\d+)", status)[1]), now))
    return looks


def time_of(frame: int, looks: list[Look], rate: int) -> int:
    """Return the time at which the card was at this frame of the recording.

    The card's position moves only at the kernel's ticks, which are 4 ms apart. Each look therefore
    gives a time that is up to 4 ms too late, and the earliest of many is the right one. Only nearby
    looks count, because the card's clock drifts by about a millisecond in a minute.
    """
    index = bisect(looks, (frame,))
    near = looks[max(index - NEAREST_LOOKS, 0) : index + NEAREST_LOOKS]
    return min(now + (frame - position) * 10**9 // rate for position, now in near)


def sounds(samples: bytes, silence: int) -> Iterator[tuple[int, int]]:
    """Yield the offsets at which each sound starts and ends. `silence` zero bytes end a sound."""
    end, quiet = 0, re.compile(rb"\0*")
    while (start := quiet.match(samples, end).end()) < len(samples):
        end = samples.find(bytes(silence), start)
        if end < 0:
            end = len(samples)
        yield start, end


def main() -> None:
    played = facts(CARD / "pcm0p/sub0/hw_params")
    assert played["format"] == "S16_LE", played
    rate, frame = int(played["rate"]), SAMPLE * int(played["channels"])
    command = f"arecord -q -D hw:Loopback,1,0 -t raw -f S16_LE -r {rate} -c {played['channels']}"
    command += f" --fatal-errors --buffer-time 2000000 --period-time 250000 {RECORDING}"
    with subprocess.Popen(command.split()) as recorder:
        while facts(CARD / "pcm1c/sub0/status").get("state") != "RUNNING":
            assert recorder.poll() is None, "the recording did not start"
            time.sleep(0.05)
        signal.pthread_sigmask(signal.SIG_BLOCK, [signal.SIGUSR1])
        print("ready", flush=True)
        looks = look_until_stopped()
        recorder.terminate()
    found = sounds(RECORDING.read_bytes(), frame * round(rate * SILENCE_S))
    print(json.dumps([[time_of(at // frame, looks, rate) for at in sound] for sound in found]))
    RECORDING.unlink()


if __name__ == "__main__":
    main()
