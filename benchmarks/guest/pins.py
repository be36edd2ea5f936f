"""A gpiozero pin factory for the baselines, as gpiozero's own refuse a board that is no Pi.

It is as kind to them as a factory can be. One thread reads all lines in the kernel's order.
`bounce_time` reports the first edge at once, whichever way it is labelled, and then locks the
line out, where lgpio would wait for the bouncing to end.
"""

import threading
import time

import gpiod
from gpiod.line import Bias, Direction, Edge, Value
from gpiozero import Factory, Pin
from gpiozero.pins import PinInfo

from tests.rig.guest.wires import BUTTONS


class Line(Pin):
    def __init__(self, factory, info):
        self.factory, self.line_info = factory, info
        self.offset = int(info.name)
        self.callback = None
        self.bounce_s = 0
        self.locked_until_ns = 0
        self.high = True

    def edge(self, stamp_ns, rising):
        # The level comes from where the last bounce ended. Toggling it would stay wrong for good
        # after one slip.
        was_high, self.high = self.high, rising
        if stamp_ns >= self.locked_until_ns:
            self.locked_until_ns = stamp_ns + (self.bounce_s or 0) * 1e9
            if self.callback:
                self.callback(stamp_ns / 1e9, not was_high)

    def _get_info(self):
        return self.line_info

    def _get_function(self):
        return "input"

    def _set_function(self, value):
        assert value == "input"

    def _get_pull(self):
        return "up"

    def _set_pull(self, value):
        assert value == "up"

    def _set_edges(self, value):
        assert value == "both"

    def _get_state(self):
        return self.factory.request.get_value(self.offset) == Value.ACTIVE

    def _set_bounce(self, value):
        self.bounce_s = value

    def _set_when_changed(self, value):
        self.callback = value


class Header(Factory):
    """With `edges` off it asks the kernel for no interrupts, as a polling program would not."""

    def __init__(self, edges):
        super().__init__()
        self.lines = {
            pin: Line(self, PinInfo(pin, str(pin), {pin}, "", 0, 0, {"gpio"}))
            for pin in BUTTONS.values()
        }
        settings = gpiod.LineSettings(
            direction=Direction.INPUT,
            bias=Bias.PULL_UP,
            edge_detection=Edge.BOTH if edges else Edge.NONE,
        )
        self.request = gpiod.request_lines(
            "/dev/gpiochip0", {tuple(self.lines): settings}, event_buffer_size=1024
        )
        if edges:
            threading.Thread(target=self.watch, daemon=True).start()

    def watch(self):
        while True:
            self.request.wait_edge_events()
            for event in self.request.read_edge_events():
                rising = event.event_type is gpiod.EdgeEvent.Type.RISING_EDGE
                self.lines[event.line_offset].edge(event.timestamp_ns, rising)

    def pin(self, name):
        return self.lines[name]

    def reserve_pins(self, requester, *names):
        """The kernel already holds the lines for this process."""

    def ticks(self):
        return time.monotonic()

    def ticks_diff(self, later, earlier):
        return later - earlier
