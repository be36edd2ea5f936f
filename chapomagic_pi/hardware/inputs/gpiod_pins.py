"""A gpiozero pin factory over libgpiod 2, for the kernel's own interrupt timestamps.

It has no thread. The daemon waits on the `watched` pins and calls `dispatch`, which runs each pin's
`when_changed` for the edges that the kernel has queued. Ticks are CLOCK_MONOTONIC nanoseconds.
"""

import errno
import glob
import select
import time
from collections.abc import Callable
from typing import Any

from gpiozero import Factory, Pin, PinInfo

from ...errors import UserError

try:
    import gpiod
    from gpiod.line import Bias, Clock, Direction, Edge, Value
except ImportError as error:
    raise UserError(
        "the buttons need Linux and version 2 of the gpiod package; "
        "without them, try `chapomagic-pi play`"
    ) from error

# The chip's number differs between models and kernels; its label does not.
LABELS = ("pinctrl-rp1", "pinctrl-bcm2711", "pinctrl-bcm2835")
CONSUMER = "chapomagic-pi"
BUFFER = 1024  # the most the kernel allows
_BIAS = {"up": Bias.PULL_UP, "down": Bias.PULL_DOWN, "floating": Bias.DISABLED}


class NoChip(UserError):
    pass


def find_chip() -> str:
    """The path of the header's GPIO chip."""
    refused = None
    for path in sorted(glob.glob("/dev/gpiochip*")):
        try:
            with gpiod.Chip(path) as chip:
                if chip.get_info().label in LABELS:
                    return path
        except PermissionError:
            refused = path
        except OSError:
            continue
    if refused:
        raise NoChip(f"no permission to open {refused}; add this user to the gpio group")
    raise NoChip(
        "no Raspberry Pi GPIO chip was found; to play on this computer, use `chapomagic-pi play`"
    )


def consumers(chip_path: str, numbers: tuple[int, ...]) -> dict[int, str]:
    """Who has each of these lines, for those that are in use."""
    with gpiod.Chip(chip_path) as chip:
        lines = [chip.get_line_info(number) for number in numbers]
    return {line.offset: line.consumer or "the kernel" for line in lines if line.used}


class GpiodPin(Pin):  # type: ignore[misc]
    """Each has its own request, and so its own buffer: a noisy wire evicts nobody's press.

    The line is requested at first use, so that the pull is on before any edge is watched for.
    The attributes below replace gpiozero's properties, and must be set before then.
    """

    function, pull, edges = "input", "floating", "none"
    when_changed: Callable[[int, int], None] | None = None
    when_lost: Callable[[int], None] | None = None  # gets the first surviving edge's ticks

    def __init__(self, chip: str, number: int) -> None:
        self._chip, self._number = chip, number
        self._request: gpiod.LineRequest | None = None
        self._sequence = 0

    def __repr__(self) -> str:
        return f"GPIO{self._number}"

    def close(self) -> None:
        if self._request:
            self._request.release()
        self._request = None

    def fileno(self) -> int:
        return self._line().fd

    def dispatch(self) -> None:
        """One read takes all that was queued, and is bounded however fast edges come."""
        for event in self._line().read_edge_events(BUFFER):
            if event.line_seqno != (self._sequence + 1) % 2**32 and self.when_lost:
                self.when_lost(event.timestamp_ns)
            self._sequence = event.line_seqno
            if self.when_changed:
                high = event.event_type is gpiod.EdgeEvent.Type.RISING_EDGE
                self.when_changed(event.timestamp_ns, high)

    def output_with_state(self, state: int) -> None:
        self.function = "output"
        self._line(initial=state)

    def _line(self, initial: int = 0) -> "gpiod.LineRequest":
        if self._request is None:
            if self.function == "output":
                value = Value(bool(initial))
                settings = gpiod.LineSettings(direction=Direction.OUTPUT, output_value=value)
            else:
                settings = gpiod.LineSettings(
                    direction=Direction.INPUT,
                    bias=_BIAS[self.pull],
                    edge_detection=Edge.BOTH if self.edges == "both" else Edge.NONE,
                    event_clock=Clock.MONOTONIC,
                )
            try:
                self._request = gpiod.request_lines(
                    self._chip, {self._number: settings}, CONSUMER, BUFFER
                )
            except OSError as error:
                why = "another program has it" if error.errno == errno.EBUSY else error.strerror
                raise UserError(
                    f"cannot use {self!r}: {why}; `chapomagic-pi doctor` says more"
                ) from error
            self._sequence = 0
        return self._request

    def _get_info(self) -> Any:
        name = repr(self)
        return PinInfo(self._number, name, frozenset([name]), "", 0, 0, frozenset(["gpio"]))

    def _get_state(self) -> int:
        return int(self._line().get_value(self._number) is Value.ACTIVE)

    def _set_state(self, value: int) -> None:
        self._line().set_value(self._number, Value(bool(value)))


class GpiodFactory(Factory):  # type: ignore[misc]
    def __init__(self, chip: str) -> None:
        super().__init__()
        self._chip = chip
        self._pins: dict[int, GpiodPin] = {}

    def pin(self, name: int) -> GpiodPin:
        return self._pins.setdefault(name, GpiodPin(self._chip, name))

    def reserve_pins(self, requester: object, *names: object) -> None:
        """The kernel does this: it refuses a second request for a line."""

    def release_pins(self, reserver: object, *names: object) -> None:
        pass

    def ticks(self) -> int:
        return time.monotonic_ns()

    def watched(self) -> list[GpiodPin]:
        return [pin for pin in self._pins.values() if pin.when_changed]

    def dispatch(self) -> None:
        for pin in select.select(self.watched(), [], [], 0)[0]:
            pin.dispatch()
