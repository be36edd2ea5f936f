"""What eight recordings cost: python -m benchmarks.recordings"""

import resource
import subprocess
import sys
import time
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

from chapomagic_pi.audio.recordings import Recordings

ANIMALS = ("fox", "owl", "frog", "bear", "lion", "penguin", "elephant", "giraffe")
NAME = Path(__file__).parents[1] / "tests/audio/files/opposite-phase.wav"  # 1.6 s, stereo, 44.1 kHz
# In a process of its own, since a child starts with its parent's peak of memory.
AS_M4A = """
import av, sys
with av.open(sys.argv[1]) as source, av.open(sys.argv[2], "w") as target:
    stream = target.add_stream("aac", 48_000, layout="stereo")
    for frame in [*source.decode(audio=0), None]:
        target.mux(stream.encode(frame))
"""


def seconds(work):
    def once():
        began = time.perf_counter()
        work()
        return time.perf_counter() - began

    return median(once() for _ in range(7))


def main():
    with TemporaryDirectory() as scratch:
        folder = Path(scratch)
        subprocess.run([sys.executable, "-c", AS_M4A, NAME, folder / "fox.m4a"], check=True)
        for animal in ANIMALS:
            (folder / f"{animal}.m4a").write_bytes((folder / "fox.m4a").read_bytes())
        sounds = Recordings(folder).wait().usable
        assert len(sounds) == len(ANIMALS)
        ready = seconds(lambda: Recordings(folder).wait())
    bare = seconds(lambda: subprocess.run([sys.executable, "-c", "import av"], check=True))
    peak = resource.getrusage(resource.RUSAGE_CHILDREN).ru_maxrss
    print(f"ready after {ready:.2f} s, or {ready / bare:.1f} times as long as importing PyAV")
    print(f"the box keeps {sum(map(len, sounds)) / 1e6:.1f} MB")
    print(f"no child took more than {peak * 1024 / 1e6:.0f} MB")


if __name__ == "__main__":
    main()
