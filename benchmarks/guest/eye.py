"""Watches the display's video memory, and prints the time and colour of each change of background.

It sees what a monitor would be sent, whether the program draws on the framebuffer or by kmsdrm.
It reads only the first and last pixels, and counts a frame once both of them have changed.
"""

import mmap
import sys
import time
from pathlib import Path

from tests.rig.guest.wires import real_time

LOOK_S = 0.002
PIXEL = 4  # bytes: blue, green, red and one that is unused


def main(width: int, height: int) -> None:
    memory = next(Path("/sys/bus/pci/drivers").glob("bochs*/*/resource0"))
    with memory.open("rb") as file:
        pixels = mmap.mmap(file.fileno(), PIXEL * width * height, prot=mmap.PROT_READ)
    seen = None
    with real_time():
        while True:
            first = pixels[:3]
            if first != seen and first == pixels[-PIXEL:-1]:
                seen = first
                print(time.monotonic_ns(), *reversed(first), flush=True)
            time.sleep(LOOK_S)


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
