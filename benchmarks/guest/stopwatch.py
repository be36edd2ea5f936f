"""Starts a command, and prints the seconds until it has drawn on the framebuffer."""

import os
import subprocess
import sys
import time
from pathlib import Path

from tests.rig.guest.wires import real_time


def main(command):
    screen = os.open("/dev/fb0", os.O_RDWR)
    height = int(Path("/sys/class/graphics/fb0/virtual_size").read_text().split(",")[1])
    stride = int(Path("/sys/class/graphics/fb0/stride").read_text())
    middle, black = stride * (height // 2), bytes(stride)
    os.pwrite(screen, black, middle)
    start = time.monotonic()
    with subprocess.Popen(command, stdout=subprocess.DEVNULL) as program, real_time():
        while os.pread(screen, stride, middle) == black:
            assert program.poll() is None, f"{command} ended without a frame"
            time.sleep(0.01)
        print(time.monotonic() - start)
        program.kill()


if __name__ == "__main__":
    main(sys.argv[1:])
