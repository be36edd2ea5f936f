"""This module gives gpiozero a pin factory over libgpiod 2, so that the kernel times each edge.

The factory has no thread. The daemon waits on the `watched` pins and calls `dispatch`, which runs
each pin's `when_changed` for the edges that the kernel has queued. What gpiozero calls ticks are
nanoseconds of CLOCK_MONOTONIC here.
"""

import glob
import select
import time
from collections.abc import Callable
from contextlib import suppress
from typing import Any

from gpiozero import Factory, Pin, PinInfo

from ...errors import PinRefused, UserError, printable
from ..boot.overlays import HEADER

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
BUFFER = 1024  # edges that are queued for each pin, which is the most that the kernel allows
_BIAS = {"up": Bias.PULL_UP, "down": Bias.PULL_DOWN, "floating": Bias.DISABLED}
# gpiod raises the last two for the kernel's EINVAL and EOPNOTSUPP.
_REFUSALS = (OSError, ValueError, NotImplementedError)


class NoChip(UserError):
    """This error is raised when the Pi's GPIO chip is missing, or we may not open it."""


def find_chip() -> str:
    """Return the device path of the chip behind the Pi's GPIO header, or raise `NoChip`."""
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
    """Return the name of whatever is using each of these GPIO pins. Free pins are left out.

    If the chip cannot be asked, the result is empty.
    """
    with suppress(*_REFUSALS), gpiod.Chip(chip_path) as chip:
        lines = [chip.get_line_info(number) for number in numbers]
        return {line.offset: line.consumer or "the kernel" for line in lines if line.used}
    return {}


def held_by_others(chip_path: str) -> dict[int, str]:
    """Return the name of whatever driver or other program is using each pin of the header."""
    users = consumers(chip_path, HEADER)
    return {pin: printable(user) for pin, user in users.items() if user != CONSUMER}


class GpiodPin(Pin):  # type: ignore[misc]
    """Gives gpiozero one GPIO pin, whose edges the kernel timestamps and queues.

    Each pin makes its own request to the kernel and so has its own buffer, which keeps a noisy wire
    from pushing out another player's press.

    The line is requested at first use, so that the pull resistor is on before any edge is watched
    for. `function`, `pull` and `edges` replace gpiozero's properties, and must be set before then.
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
        """Call `when_changed` for each queued edge, and `when_lost` wherever edges were dropped.

        A single read takes the whole queue, so the work is bounded however fast edges come. If no
        edge is queued, the read waits for an edge.
        """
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
        """Return the kernel's handle for this pin, and request it first if that is still to do.

        `initial` is the level at which a newly requested output starts. If the kernel refuses the
        request, the error from `_refusal` is raised.
        """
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
            except _REFUSALS as error:
                raise self._refusal(error) from error
            self._sequence = 0
        return self._request

    def _refusal(self, error: Exception) -> UserError:
        """Return a `PinRefused` that says why the kernel refused this pin.

        If another copy of this program has the pin, the result is a plain `UserError` instead. That
        ends this copy, which would otherwise referee the same USB buttons as the first.
        """
        holder = consumers(self._chip, (self._number,)).get(self._number)
        if holder == CONSUMER:
            return UserError(f"cannot use {self!r}: another copy is already running")
        why = f"is taken by {holder}" if holder else f"cannot be used ({error.args[-1]})"
        return PinRefused(printable(f"{self!r} {why}"))

    def _get_info(self) -> Any:
        name = repr(self)
        return PinInfo(self._number, name, frozenset([name]), "", 0, 0, frozenset(["gpio"]))

    def _get_state(self) -> int:
        return int(self._line().get_value(self._number) is Value.ACTIVE)

    def _set_state(self, value: int) -> None:
        self._line().set_value(self._number, Value(bool(value)))


class GpiodFactory(Factory):  # type: ignore[misc]
    """Makes the pins of one GPIO chip for gpiozero, and delivers their edges when asked."""

    def __init__(self, chip: str) -> None:
        super().__init__()
        self._chip = chip
        self._pins: dict[int, GpiodPin] = {}

    def pin(self, name: int) -> GpiodPin:
        return self._pins.setdefault(name, GpiodPin(self._chip, name))

    def reserve_pins(self, requester: object, *names: object) -> None:
        """Do nothing, since the kernel already refuses a second request for the same pin."""

    def release_pins(self, reserver: object, *names: object) -> None:
        pass

    def ticks(self) -> int:
        return time.monotonic_ns()

    def watched(self) -> list[GpiodPin]:
        """Return the pins that have a callback for their edges. They can be passed to `select`."""
        return [pin for pin in self._pins.values() if pin.when_changed]

    def dispatch(self) -> None:
        """Run the pins' callbacks for all the edges that the kernel has queued, without waiting."""
        for pin in select.select(self.watched(), [], [], 0)[0]:
            pin.dispatch()
