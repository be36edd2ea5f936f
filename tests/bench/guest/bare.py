"""Baseline: the least that any such program does. It imports both libraries and shows a frame."""

import signal

import gpiozero  # noqa: F401

from tests.bench.guest.panel import Panel

if __name__ == "__main__":
    Panel().show({})
    signal.pause()
