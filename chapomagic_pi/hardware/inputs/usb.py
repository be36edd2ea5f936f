"""Buzz! sets and arcade encoders, with the kernel's timestamps. They may come and go."""

import fcntl
import logging
import struct
import time
from collections.abc import Iterator, Mapping
from functools import reduce
from operator import or_
from typing import Any

from ...game.entries import SEATS, Seat
from ...table.input.equipment import Equipment, Role, read_roles
from ...table.input.inputs import CardPress, Edge, EncoderPress, Input, Loss, Stuck, Unplugged
from ...units import MS, SECOND
from .plugged import EV_ABS, EV_KEY, EV_MSC, EV_SYN, SYN_DROPPED, Plugged
from .usb_models import BUZZ_ROLES, Model, lasting_name, usb_models

log = logging.getLogger(__name__)
EVIOCSCLOCKID, EVIOCSMASK = 0x400445A0, 0x40104593  # from linux/input.h; evdev has neither
REBOUND = 120 * MS  # a button that goes down again so soon has only bounced


def usb_buttons() -> list[str]:
    """The names of the Buzz! sets and encoders that are plugged in."""
    return [model.title for model in usb_models().values()]


class Pad:
    """One device's buttons."""

    def __init__(self, device: Any, model: Model) -> None:
        fcntl.ioctl(device, EVIOCSCLOCKID, struct.pack("i", time.CLOCK_MONOTONIC))
        for unwanted in (EV_ABS, EV_MSC):  # an axis with nothing wired to it never stops trembling
            fcntl.ioctl(device, EVIOCSMASK, struct.pack("IIQ", unwanted, 0, 0))
        self._device, self.model, self._name = device, model, model.name
        self._roles: Mapping[int, Role] = BUZZ_ROLES if model.buzz else {}
        self.in_use: set[Seat] = set()  # the seats that knock on it
        self._down: set[int] = set()
        self._knocking: dict[int, Seat] = {}  # a role can change while its button is down
        self._changed: dict[int, int] = {}
        self._read_at: int | None = None

    def take_roles(self, name: str, roles: Mapping[str, Role]) -> None:
        if not self.model.buzz:
            self._name = name
            self._roles = {
                int(code): role
                for button, role in roles.items()
                if (code := button.removeprefix(f"{name}/")).isdecimal()
            }
            self.in_use &= self.seats

    @property
    def seats(self) -> set[Seat]:
        """Those that have a button to knock on here."""
        return {role.seat for role in self._roles.values() if not role.card}

    @property
    def equipment(self) -> Equipment:
        seats = self.seats
        return Equipment(
            card_buttons=frozenset(role.seat for role in self._roles.values() if role.card),
            resolutions=tuple(self.model.resolution if seat in seats else 0 for seat in SEATS),
            encoder=not self.model.buzz,
        )

    def read(self, now: int) -> Iterator[Input]:
        in_step, since, self._read_at = self._read_at is not None, self._read_at or now, now
        for event in iter(self._device.read_one, None):
            at = event.sec * SECOND + event.usec * 1_000
            now = max(now, at)
            if (event.type, event.code) == (EV_SYN, SYN_DROPPED):
                in_step = False
                self._down.clear()
                self._knocking.clear()
                yield from (Loss(min(since, at), seat, at) for seat in sorted(self.seats))
            elif event.type == EV_KEY and bool(event.value) != (event.code in self._down):
                yield from (self._press if event.value else self._release)(at, event.code)
        if not in_step:
            yield from self._catch_up(now)

    def let_go(self, now: int) -> Iterator[Input]:
        """It has been pulled out."""
        for seat in sorted(self.seats | set(self._knocking.values())):
            if seat in self.in_use:
                yield Unplugged(now, seat)
            elif seat in self._knocking.values():  # it was stuck from the start
                yield Edge(now, seat, closed=False)

    def _press(self, at: int, code: int) -> Iterator[Input]:
        role = self._roles.get(code)
        # A thumb that lands on two of a handset's small buttons means one card.
        alike = [other for other in self._roles if self._roles[other] == role] or [code]
        fresh = not any(
            other in self._down or at - self._changed.get(other, at - REBOUND) < REBOUND
            for other in alike
        )
        self._down.add(code)
        if fresh and not self.model.buzz:
            yield EncoderPress(at, f"{self._name}/{code}")
        if role and not role.card:
            self.in_use.add(role.seat)
            self._knocking[code] = role.seat
            yield Edge(at, role.seat, closed=True)
        elif role and fresh:
            yield CardPress(at, role.seat)

    def _release(self, at: int, code: int) -> Iterator[Input]:
        self._down.remove(code)
        self._changed[code] = at
        if code in self._knocking:
            yield Edge(at, self._knocking.pop(code), closed=False)

    def _catch_up(self, now: int) -> Iterator[Input]:
        """Ask which buttons are down. Asking discards waiting events, so it is not done often."""
        down = set(self._device.active_keys())
        for code in sorted(self._down - down):
            yield from self._release(now, code)
        for code in sorted(down - self._down):
            self._down.add(code)
            if (role := self._roles.get(code)) and not role.card:
                self._knocking[code] = role.seat
                yield Stuck(now, role.seat)


class UsbButtons(Plugged[Pad]):
    def __init__(self) -> None:
        super().__init__("USB device", self._find_models, self._pad)
        self._models: dict[str, Model] = {}
        self._learnt = ""
        self._unplugged: set[Seat] = set()
        self._equipment = Equipment()
        self._look(0)  # a saved game is resumed with what is plugged in

    def follow(self, usb_buttons: str) -> None:
        """Take the option of that name."""
        if usb_buttons != self._learnt:
            self._learnt = usb_buttons
            self._share_out()

    @property
    def equipment(self) -> Equipment:
        return self._equipment

    def collect(self, now: int) -> list[Input]:
        self._look(now)
        heard: list[Input] = []
        for path, pad in list(self._readers.items()):
            back = self._unplugged & pad.seats
            self._unplugged -= back
            pad.in_use |= back
            heard += (Loss(now, seat, now) for seat in sorted(back))
            try:
                for each in pad.read(now):
                    heard.append(each)
            except OSError as error:
                heard += pad.let_go(max([now, *(each.at for each in heard)]))
                self._unplugged |= pad.in_use
                self._lose(path, error)
                self._share_out()
        return heard

    def _find_models(self) -> list[str]:
        self._models = usb_models()
        return list(self._models)

    def _pad(self, device: Any) -> Pad:
        return Pad(device, self._models[device.path])

    def _look(self, now: int) -> None:
        for path in self._open_new(now):
            model = self._models[path]
            log.info("USB buttons are on: %s, to %d ms", model.title, model.resolution // MS)
            self._share_out()

    def _share_out(self) -> None:
        roles, pads = read_roles(self._learnt), self._readers.values()
        learnt = {button.rpartition("/")[0] for button in roles}
        for pad in pads:
            pad.take_roles(lasting_name(pad.model, (each.model for each in pads), learnt), roles)
        self._equipment = reduce(or_, (pad.equipment for pad in pads), Equipment())
