"""Records the far end of the loopback card, and finds when each sound begins.

It prints "ready" once it is recording. When it is told to stop, it prints a line of JSON with the
start and end of every sound, in nanoseconds of the guest's clock.
"""

import json
import re
import signal
import subprocess
import time
from collections.abc import Iterator
from pathlib import Path

from tests.rig.guest.wires import real_time

CARD = Path("/proc/asound/Loopback")
RECORDING = Path("/dev/shm/heard.raw")
SAMPLE = 2  # bytes
SILENCE_S = 0.02  # A sound has ended when every sample has been zero for this long.
LOOKS, LOOK_S = 200, 0.0003
MOST_DRIFT_NS = 1_000_000


def facts(path: Path) -> dict[str, str]:
    return dict(re.findall(r"(?m)^(\w+) *: (\S+)", path.read_text()))


def first_frame_ns(rate: int) -> int:
    """Return the time at which the card was at the recording's first frame.

    The card's position moves only at the kernel's ticks, which are 4 ms apart. Each look therefore
    gives a time that is up to 4 ms too late, and the earliest of many looks is the right one.
    """
    times = []
    with real_time():
        for _ in range(LOOKS):
            frames = int(facts(CARD / "pcm1c/sub0/status")["hw_ptr"])
            times.append(time.monotonic_ns() - frames * 10**9 // rate)
            time.sleep(LOOK_S)
    return min(times)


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
        began = first_frame_ns(rate)
        signal.pthread_sigmask(signal.SIG_BLOCK, [signal.SIGUSR1])
        print("ready", flush=True)
        signal.sigwait([signal.SIGUSR1])
        drift = first_frame_ns(rate) - began
        recorder.terminate()
    assert abs(drift) < MOST_DRIFT_NS, f"the card's clock has drifted by {drift} ns"
    found = sounds(RECORDING.read_bytes(), frame * round(rate * SILENCE_S))
    print(json.dumps([[began + at // frame * 10**9 // rate for at in sound] for sound in found]))
    RECORDING.unlink()


if __name__ == "__main__":
    main()
