"""This module reads USB buttons, which are Buzz! quiz sets and arcade encoders.

A button's role says which seat it belongs to, and whether it is for knocking or for cards. A Buzz!
set's roles are fixed, while the family teaches the box an encoder's roles. Devices may be plugged
in and pulled out at any time. Presses carry the kernel's timestamps, in nanoseconds.
"""

import fcntl
import logging
import struct
import time
from collections.abc import Iterator, Mapping
from functools import reduce
from operator import or_
from typing import Any

from ...game.entries import SEATS, Seat
from ...host.inputs import EncoderPress
from ...host.usb_roles import Role, read_roles
from ...referee.equipment import Equipment
from ...referee.inputs import CardPress, Edge, Input, Loss, Stuck, Unplugged
from ...troubles import Found, Trouble
from ...units import MS, SECOND
from ..display.console import Console, own_console
from .plugged import EV_ABS, EV_KEY, EV_MSC, EV_REL, EV_SYN, SYN_DROPPED, Plugged
from .usb_models import BUZZ_COLOURS, BUZZ_ROLES, Model, lasting_name, usb_models

log = logging.getLogger(__name__)
EVIOCSCLOCKID, EVIOCSMASK = 0x400445A0, 0x40104593  # from linux/input.h; evdev has neither
REBOUND = 120 * MS  # a button that goes down again so soon has only bounced
# For this long after a small button goes down, a press of its neighbours counts as the same thumb.
THUMB = 2 * SECOND
JAMMED = 10 * SECOND  # a card button that is down for this long is reported as stuck
REPEAT = 2  # the value of the events that a held key repeats


def usb_buttons() -> list[str]:
    """Return the product names of the connected Buzz! sets and encoders, except keyboards."""
    return [model.title for model in usb_models().values() if not model.keyboard]


def usb_keyboards() -> list[str]:
    """Return the product names of the connected USB keyboards, any of which may be an encoder."""
    return [model.title for model in usb_models().values() if model.keyboard]


class Pad:
    """Turns the button events of one USB device into inputs for the seats."""

    def __init__(self, device: Any, model: Model) -> None:
        fcntl.ioctl(device, EVIOCSCLOCKID, struct.pack("i", time.CLOCK_MONOTONIC))
        for unwanted in (EV_ABS, EV_REL, EV_MSC):  # an axis that is not wired never stops trembling
            fcntl.ioctl(device, EVIOCSMASK, struct.pack("IIQ", unwanted, 0, 0))
        self._device, self.model, self.name = device, model, model.name
        self._roles: Mapping[int, Role] = BUZZ_ROLES if model.buzz else {}
        self.in_use: set[Seat] = set()  # the seats that have knocked on this device
        self._down: dict[
            int, int
        ] = {}  # the time at which each pressed button went down, by its code
        self._untaught: dict[int, str] = {}  # the names of buttons pressed while untaught
        self._grabbed = False
        self.elsewhere = False  # this device is a keyboard that is typing on another console
        self._knocking: dict[int, Seat] = {}  # a role can change while its button is down
        self._released: dict[int, int] = {}  # the time at which each button last came up
        self._read_at: int | None = None

    def take_roles(self, roles: Mapping[str, Role]) -> None:
        """Adopt the taught roles that belong to this device. A Buzz! set keeps its fixed roles.

        Each key of `roles` is a device's name, a slash and a button's code.
        """
        if not self.model.buzz:
            self._roles = {
                int(code): role
                for button, role in roles.items()
                if (code := button.removeprefix(f"{self.name}/")).isdecimal()
            }
            self.in_use &= self.seats

    def grab_if_taught(self) -> None:
        """Take sole use of this keyboard if its keys have been taught as buttons, or else let go.

        This keeps the players' presses from being typed on our console. The keyboard is let go
        while another console is in front, so that somebody can type there. The keyboard is not
        taken while a key is down, and a failure is only logged.
        """
        wanted = bool(self._roles) and not self.elsewhere
        # The console would never hear the release of a key that is down, such as Alt.
        if wanted != self._grabbed and not (wanted and self._down):
            self._grabbed = wanted
            try:
                (self._device.grab if wanted else self._device.ungrab)()
            except OSError as error:
                log.warning("%s cannot be grabbed or let go: %s", self.model.title, error)

    def jammed(self) -> Iterator[str]:
        """Yield a description of each card button that has been down for `JAMMED` or longer."""
        for code, since in self._down.items():
            role = self._roles.get(code)
            if role and role.card and (self._read_at or since) - since >= JAMMED:
                colour = f" {BUZZ_COLOURS[(code - min(BUZZ_ROLES)) % 5]}" if self.model.buzz else ""
                yield f"{self.model.title}: {role.seat}{colour}"

    @property
    def seats(self) -> set[Seat]:
        """Return the seats that have a knock button on this device."""
        return {role.seat for role in self._roles.values() if not role.card}

    @property
    def equipment(self) -> Equipment:
        """Return what this device adds to the box, such as card buttons and its timing limits."""
        seats = self.seats
        return Equipment(
            card_buttons=frozenset(role.seat for role in self._roles.values() if role.card),
            resolutions=tuple(self.model.resolution if seat in seats else 0 for seat in SEATS),
            encoder=not self.model.buzz,
        )

    def read(self, now: int) -> Iterator[Input]:
        """Yield the inputs from this device's waiting events, or raise OSError if it has gone.

        If the kernel has dropped events, each seat that knocks on the device gets a `Loss`.
        """
        in_step, since = self._read_at is not None, self._read_at or now
        for event in iter(self._device.read_one, None):
            at = event.sec * SECOND + event.usec * 1_000
            now = max(now, at)
            if (event.type, event.code) == (EV_SYN, SYN_DROPPED):
                in_step = False
                self._down.clear()
                self._knocking.clear()
                yield from self._end_untaught(at, *self._untaught)
                yield from (Loss(min(since, at), seat, at) for seat in sorted(self.seats))
            elif event.type != EV_KEY or event.value == REPEAT:
                continue
            elif bool(event.value) != (event.code in self._down):
                since = max(since, at)  # or a loss would not cancel this press
                yield from (self._press if event.value else self._release)(at, event.code)
        self._read_at = now
        if not in_step:
            yield from self._catch_up(now)

    def let_go(self, now: int) -> Iterator[Input]:
        """Yield the inputs that tell the table that this device has been unplugged.

        A seat that has knocked on the device gets `Unplugged`. A knock button that was stuck from
        the start is only released, and so is a button that is down on an untaught device.
        """
        yield from self._end_untaught(now, *self._untaught)
        for seat in sorted(self.seats | set(self._knocking.values())):
            if seat in self.in_use:
                yield Unplugged(now, seat)
            elif seat in self._knocking.values():  # the button was stuck from the start
                yield Edge(now, seat, closed=False)

    def _press(self, at: int, code: int) -> Iterator[Input]:
        """Yield the inputs that result when the button with this code goes down.

        A knock button gives an `Edge`. A card button gives a `CardPress`, unless it has only
        bounced or the same thumb is on its neighbour. Any device but a Buzz! set first gives an
        `EncoderPress`. A keyboard that is typing on another console gives nothing.
        """
        role = self._roles.get(code)
        # A thumb that lands on two of a handset's small buttons means one card.
        alike = [other for other in self._roles if self._roles[other] == role] or [code]
        fresh = not any(
            at - self._down.get(other, at - THUMB) < THUMB
            or at - self._released.get(other, at - REBOUND) < REBOUND
            for other in alike
        )
        self._down[code] = at
        if self.elsewhere:
            return
        if not self.model.buzz:
            button = f"{self.name}/{code}"
            if not self._roles:
                self._untaught[code] = button
            yield EncoderPress(at, button, typed=self.model.keyboard)
        if role and not role.card:
            self.in_use.add(role.seat)
            self._knocking[code] = role.seat
            yield Edge(at, role.seat, closed=True)
        elif role and fresh:
            yield CardPress(at, role.seat)

    def _release(self, at: int, code: int) -> Iterator[Input]:
        """Yield the inputs that result when the button with this code comes up.

        A knock button gives an `Edge`, and a button that was pressed on an untaught device ends its
        `EncoderPress`. Other buttons give nothing.
        """
        del self._down[code]
        self._released[code] = at
        yield from self._end_untaught(at, code)
        if code in self._knocking:
            yield Edge(at, self._knocking.pop(code), closed=False)

    def _end_untaught(self, at: int, *codes: int) -> Iterator[Input]:
        """Yield a release for each of these buttons that was pressed on an untaught device."""
        for code in codes:
            if button := self._untaught.pop(code, None):
                yield EncoderPress(at, button, ended=True)

    def _catch_up(self, now: int) -> Iterator[Input]:
        """Ask the device which buttons are down, and yield inputs for the changes that we missed.

        Asking discards the waiting events, so it is done only at first and after events were
        dropped. A knock button that is newly found down is reported as `Stuck`, and a missed press
        of any other button gives nothing.
        """
        down = set(self._device.active_keys())
        for code in sorted(self._down.keys() - down):
            yield from self._release(now, code)
        for code in sorted(down - self._down.keys()):
            self._down[code] = now - THUMB
            if (role := self._roles.get(code)) and not role.card:
                self._knocking[code] = role.seat
                yield Stuck(now, role.seat)


class UsbButtons(Plugged[Pad]):
    """Collects the inputs from every connected Buzz! set, encoder and USB keyboard."""

    def __init__(self) -> None:
        super().__init__("USB device", self._find_models, self._pad)
        self._models: dict[str, Model] = {}
        self._learnt = ""
        self._unplugged: set[Seat] = set()
        self._equipment = Equipment()
        self._console = own_console()
        self._look()  # a saved game is resumed with what is plugged in

    def follow(self, usb_buttons: str) -> None:
        """Give the encoders' buttons their taught roles, from the text of `Memory.usb_buttons`."""
        if usb_buttons != self._learnt:
            self._learnt = usb_buttons
            self._share_out()

    @property
    def equipment(self) -> Equipment:
        return self._equipment

    def collect(self, now: int) -> list[Input]:
        self._look()
        heard: list[Input] = []
        for path, pad in list(self._readers.items()):
            pad.elsewhere = pad.model.keyboard and not Console(self._console).in_front
            back = self._unplugged & pad.seats
            self._unplugged -= back
            pad.in_use |= back
            heard += (Loss(now, seat, now) for seat in sorted(back))
            try:
                for each in pad.read(now):
                    heard.append(each)
                if pad.model.keyboard and self._console:
                    pad.grab_if_taught()
            except OSError as error:
                heard += pad.let_go(max([now, *(each.at for each in heard)]))
                self._unplugged |= pad.in_use
                self._lose(path, error)
                self._share_out()
        return heard

    def troubles(self) -> Iterator[Found]:
        """Yield a trouble for each USB card button that is stuck down."""
        for pad in self._readers.values():
            yield from (Found(Trouble.STUCK_CARD, which) for which in pad.jammed())

    def _find_models(self) -> list[str]:
        self._models = usb_models()
        return list(self._models)

    def _pad(self, device: Any) -> Pad:
        return Pad(device, self._models[device.path])

    def _look(self) -> None:
        """Open any newly connected USB devices, and give their buttons their roles."""
        for path in self._open_new():
            model = self._models[path]
            log.info("USB buttons are on: %s, to %d ms", model.title, model.resolution // MS)
            self._share_out()

    def _share_out(self) -> None:
        """Decide which taught device each connected device is, and give its buttons those roles."""
        roles, pads = read_roles(self._learnt), self._readers.values()
        learnt = {button.rpartition("/")[0] for button in roles}
        # A device that has moved to another port keeps its taught name, whatever else comes and
        # goes. But a spare that was never played on gives the name back when its owner returns.
        at_home = {pad.model.name for pad in pads}
        moved = {
            pad: pad.name
            for pad in pads
            if pad.name in learnt - {pad.model.name} and (pad.in_use or pad.name not in at_home)
        }
        for pad in pads:
            taken = pad.model.name in moved.values()
            pad.name = moved.get(pad, f"{pad.model.name}+" if taken else pad.model.name)
        names = [pad.name for pad in pads]
        for pad in pads:
            pad.name = lasting_name(pad.name, names, learnt)
            pad.take_roles(roles)
        self._equipment = reduce(or_, (pad.equipment for pad in pads), Equipment())
