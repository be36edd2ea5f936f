"""The real daemon on gpiozero's mock pins, with a clock that jumps instead of waiting."""

import shutil
import time
from dataclasses import astuple, dataclass
from threading import Event

import pygame
from gpiozero.pins.mock import MockFactory, MockPin

from chapomagic_pi.daemon import Daemon
from chapomagic_pi.game.entries import SEATS
from chapomagic_pi.hardware.display.displays import Displays
from chapomagic_pi.hardware.inputs.buttons import Buttons
from chapomagic_pi.hardware.inputs.controls import Controls
from chapomagic_pi.hardware.inputs.source import Source, Tap
from chapomagic_pi.hardware.lamps import Lamps
from chapomagic_pi.hardware.sound.speaker import Speaker
from chapomagic_pi.referee.equipment import Equipment
from chapomagic_pi.screen.engine.canvas import Text
from chapomagic_pi.settings.options import Options
from chapomagic_pi.settings.settings import Pins, SoundSettings
from chapomagic_pi.storage.saver import Saver
from chapomagic_pi.units import MS
from tests.players import Players

# Written out from the wiring, so that the product's own formula is tested and not repeated.
HIGH_WHEN_PRESSED = {
    ("normally-open", "up"): False,
    ("normally-open", "down"): True,
    ("normally-closed", "up"): True,
    ("normally-closed", "down"): False,
}


@dataclass(frozen=True)
class CardEdge:
    """In a script, an edge of the seat's card button."""

    at: int
    seat: int
    closed: bool


class ClockedPin(MockPin):
    def _call_when_changed(self):
        self._last_change = self.factory.ticks()
        super()._call_when_changed()

    def _change_state(self, value):
        del self.states[:-1]  # a mock pin's history would pass for a leak
        return super()._change_state(value)


class ShortedPin(ClockedPin):
    """Its wire touches ground."""

    def _get_state(self):
        return False


class ClockedFactory(MockFactory):
    def __init__(self):
        super().__init__(pin_class=ClockedPin)
        self.ns = 0

    def ticks(self):
        return self.ns

    def dispatch(self):
        """Mock pins report an edge as it is made."""


class Glass(Source):
    def __init__(self):
        self.taps = []

    def collect(self, now):
        taps, self.taps = self.taps, []
        return taps


class ScriptedButtons(Controls):
    """Sleeping moves the clock on, and drives the pins as the script says."""

    def __init__(self, pins, shorted=()):
        self._factory = ClockedFactory()
        for number in shorted:
            self._factory.pin(number, pin_class=ShortedPin)
        self._buttons, self._glass = Buttons(self._factory, pins), Glass()
        super().__init__(self._buttons, self._glass)
        self.pins = pins
        self.script = []  # the next edge is last
        self.ends = float("inf")
        self.lag = 0  # how late each wake-up is
        self.may_go_on = lambda: True
        self.glass, self.more = False, Equipment()

    @property
    def equipment(self):
        return super().equipment | Equipment(touch_screen=self.glass) | self.more

    def now(self):
        return self._factory.ns

    def close(self):
        self._buttons.close()
        super().close()

    def follow(self, edges):
        self.script = sorted([*self.script[::-1], *edges], key=lambda edge: edge.at)[::-1]

    def pin(self, seat, card=False):
        return self._factory.pin((self.pins.card_buttons if card else self.pins.buttons)[seat - 1])

    def drive(self, until):
        clock = self._factory
        while self.script and self.script[-1].at <= until:
            if isinstance(self.script[-1], Tap):
                self._glass.taps.append(self.script.pop())
                continue
            edge = self.script.pop()
            clock.ns, seat, closed = astuple(edge)
            pin = self.pin(seat, card=isinstance(edge, CardEdge))
            high = closed == HIGH_WHEN_PRESSED[self.pins.switch, self.pins.pull]
            pin.drive_high() if high else pin.drive_low()
        clock.ns = until
        self._glass.finished = until >= self.ends

    def next_edge_or(self, time):
        return min([time, *(edge.at for edge in self.script[-1:])])

    def _sleep(self, length):
        eventually(self.may_go_on)
        self.drive(self.next_edge_or(self.now() + length) + self.lag)


class Panel:
    """A display that keeps what it was shown."""

    def __init__(self, size):
        self.size, self.pixels, self.updates = size, pygame.Surface(size, 0, 32), 0

    def show(self, frame, areas):
        self.updates += 1
        for area in areas:
            self.pixels.blit(frame, area, area)

    def close(self):
        pass


class MockPi(Players):
    def __init__(
        self,
        state,
        options=None,
        pins=None,
        speaker=None,
        size=(240, 240),
        wires=ScriptedButtons,
        stated=None,
        names=(),
        boot=b"the first",
        **more,
    ):
        self.state, self.now, self.power_offs = state, 0, []
        self._last = 1  # the seat that answers a question, until another presses
        self.buttons = wires(pins or Pins())
        self.factory = self.buttons._factory
        self.lamps = Lamps(self.factory, self.buttons.pins)
        self.panel, self.plugged = Panel(size), ["panel"]
        if stated is None:  # as if the settings file set whatever differs from the defaults
            given = vars(options or Options())
            stated = [key for key, value in given.items() if value != vars(Options())[key]]
        self.saver = Saver(state, stated, boot)
        # The disk keeps up with the game, as it would in real time.
        self.buttons.may_go_on = lambda: self.saver._queue.qsize() < 100
        self.daemon = Daemon(
            options or Options(),
            self.buttons,
            Displays(self.plugged.copy, lambda name: self.panel),
            speaker or Speaker(SoundSettings(enabled=False), alsa=False),
            light=self.lamps.light,
            saver=self.saver,
            names=dict(names),
            power_off=lambda: self.power_offs.append(self.factory.ns),
            **more,
        )
        self.table = self.daemon.table

    def plan(self, edge):
        self.buttons.follow([edge])
        return self

    def wait(self, ms):
        self.now += round(ms * MS)
        while self.factory.ns < self.now:
            self.buttons.wait(min(self.daemon.step(), self.now))
        self.daemon.step()
        while self.daemon.screen and self.daemon.screen.behind and not self.table.confirming:
            self.daemon.step()
        return self

    def card_edges(self, seat, *times):
        """Closing and opening by turns, so many milliseconds from now."""
        self.buttons.follow(
            CardEdge(self.now + round(at * MS), seat, number % 2 == 0)
            for number, at in enumerate(times)
        )
        return self

    def card_button(self, seat):
        """A press that bounces both ways."""
        return self.card_edges(seat, 0, 1, 2, 120, 121, 123).wait(1_200)

    def finger_on(self, what):
        """A seat's panel or an item, where the screen has drawn it."""
        self.buttons.glass = True
        screen = self.wait(1).daemon.screen
        area = next(pygame.Rect(area) for area, target in screen._targets[::-1] if target == what)
        x, y = (at / side for at, side in zip(area.center, self.panel.size, strict=True))
        return self.plan(Tap(self.now, x, y)).wait(300)

    def run(self, edges=(), then_ms=0):
        """Let the daemon's own loop play these edges, and then stop as it does at SIGTERM."""
        self.buttons.follow(edges)
        last = max([self.factory.ns, *(edge.at for edge in self.buttons.script[:1])])
        self.buttons.ends = last + then_ms * MS
        self.daemon.run()

    def switch_off(self):
        self.daemon.finish_saving()
        self.buttons.close()
        self.lamps.close()

    def pull_the_plug(self):
        """Leave on the SD card what has been written so far, and nothing that a shutdown adds."""
        written, left = Event(), self.state.with_name("as the plug was pulled")
        self.saver._queue.put(written.set)
        eventually(written.is_set)
        shutil.copytree(self.state, left)
        self.switch_off()
        shutil.rmtree(self.state)
        left.rename(self.state)

    @property
    def lit(self):
        pins = zip(SEATS, self.buttons.pins.lamps, strict=True)
        return {seat for seat, pin in pins if self.factory.pin(pin).state}

    @property
    def words(self):
        marks = self.daemon.screen.marks
        return " ".join(mark.look.text for mark in marks if isinstance(mark.look, Text))


def eventually(condition):
    """Wait for another thread. The limit only ends a test that has failed."""
    end = time.monotonic() + 60
    while not condition():
        assert time.monotonic() < end
        time.sleep(0.002)
