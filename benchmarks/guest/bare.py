"""Baseline: the least that any such program does. It imports both libraries and shows a frame."""

import signal
import sys

# pygame imports these if it can. The product stops it, so the baseline may too.
sys.modules.update(numpy=None, pkg_resources=None)

import gpiozero  # noqa: E402, F401

from benchmarks.guest.panel import Panel  # noqa: E402

if __name__ == "__main__":
    Panel().show({})
    signal.pause()
