"""Prints a line for each start of an ALSA stream, given its status file.

SDL starts it again after every underrun. Several between two looks count as one.
"""

import re
import sys
import time
from pathlib import Path

LOOK_S = 0.05


def main(status):
    last = None
    while True:
        running = re.search(r"(?s)state: RUNNING.*trigger_time: (\S+)", status.read_text())
        if running and running[1] != last:
            last = running[1]
            print(last, flush=True)
        time.sleep(LOOK_S)


if __name__ == "__main__":
    main(Path(sys.argv[1]))
