"""Times two pieces of the product's own work, and prints their CPU seconds: `workload REPEATS`.

The guest and the workstation both run this, to find how much slower the guest is.
"""

import json
import sys
import time
from collections.abc import Callable

from chapomagic_pi.demo.hands import Hands
from chapomagic_pi.screen.screen import Screen
from chapomagic_pi.screen.status import Status
from chapomagic_pi.settings.options import Options


def play() -> Hands:
    """Start a game and play it as far as a verdict. This is pure Python."""
    hands = Hands(Options()).start(1, 2, 3, 4).wins(1, 2, 3, 4)
    for seat in (1, 3, 4, 2):
        hands.slam(seat).wait(30)
    return hands


def best(work: Callable[[], object], repeats: int) -> float:
    """Return the least CPU time that the work takes, after one run that fills the caches."""
    seconds = []
    for _ in range(1 + repeats):
        began = time.process_time()
        work()
        seconds.append(time.process_time() - began)
    return min(seconds[1:])


def main(repeats: int) -> None:
    hands = play()
    view, now = hands.view, hands.now

    def draw() -> None:
        Screen((1280, 720)).draw(view, Status(), now)

    print(json.dumps({"Python": best(play, repeats), "drawing": best(draw, repeats)}))


if __name__ == "__main__":
    main(int(sys.argv[1]))
