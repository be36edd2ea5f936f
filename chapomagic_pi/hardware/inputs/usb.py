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
THUMB = 2 * SECOND  # a small button that is down for longer no longer stands for its neighbours
JAMMED = 10 * SECOND
REPEAT = 2  # the value of a key that is held


def usb_buttons() -> list[str]:
    """The names of the Buzz! sets and encoders that are plugged in."""
    return [model.title for model in usb_models().values() if not model.keyboard]


def usb_keyboards() -> list[str]:
    """Any of them may be an encoder that poses as one."""
    return [model.title for model in usb_models().values() if model.keyboard]


class Pad:
    """One device's buttons."""

    def __init__(self, device: Any, model: Model) -> None:
        fcntl.ioctl(device, EVIOCSCLOCKID, struct.pack("i", time.CLOCK_MONOTONIC))
        for unwanted in (EV_ABS, EV_REL, EV_MSC):  # an axis that is not wired never stops trembling
            fcntl.ioctl(device, EVIOCSMASK, struct.pack("IIQ", unwanted, 0, 0))
        self._device, self.model, self.name = device, model, model.name
        self._roles: Mapping[int, Role] = BUZZ_ROLES if model.buzz else {}
        self.in_use: set[Seat] = set()  # the seats that knock on it
        self._down: dict[int, int] = {}  # since when
        self._strange: dict[int, str] = {}  # those that went down with nothing learnt, by name
        self._grabbed = False
        self.elsewhere = False  # it is a keyboard, and is typing on another console
        self._knocking: dict[int, Seat] = {}  # a role can change while its button is down
        self._changed: dict[int, int] = {}
        self._read_at: int | None = None

    def take_roles(self, roles: Mapping[str, Role]) -> None:
        if not self.model.buzz:
            self._roles = {
                int(code): role
                for button, role in roles.items()
                if (code := button.removeprefix(f"{self.name}/")).isdecimal()
            }
            self.in_use &= self.seats

    def grab_if_taught(self) -> None:
        """Keep a taught keyboard's keys from our console, and leave them all to any other."""
        wanted = bool(self._roles) and not self.elsewhere
        # The console would never hear the release of a key that is down, such as Alt.
        if wanted != self._grabbed and not (wanted and self._down):
            self._grabbed = wanted
            try:
                (self._device.grab if wanted else self._device.ungrab)()
            except OSError as error:
                log.warning("%s cannot be grabbed or let go: %s", self.model.title, error)

    def jammed(self) -> Iterator[str]:
        """The card buttons that have long been down."""
        for code, since in self._down.items():
            role = self._roles.get(code)
            if role and role.card and (self._read_at or since) - since >= JAMMED:
                colour = f" {BUZZ_COLOURS[(code - min(BUZZ_ROLES)) % 5]}" if self.model.buzz else ""
                yield f"{self.model.title}: {role.seat}{colour}"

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
        in_step, since = self._read_at is not None, self._read_at or now
        for event in iter(self._device.read_one, None):
            at = event.sec * SECOND + event.usec * 1_000
            now = max(now, at)
            if (event.type, event.code) == (EV_SYN, SYN_DROPPED):
                in_step = False
                self._down.clear()
                self._knocking.clear()
                yield from self._end_strange(at, *self._strange)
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
        """It has been pulled out."""
        yield from self._end_strange(now, *self._strange)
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
            at - self._down.get(other, at - THUMB) < THUMB
            or at - self._changed.get(other, at - REBOUND) < REBOUND
            for other in alike
        )
        self._down[code] = at
        if self.elsewhere:
            return
        if not self.model.buzz:
            button = f"{self.name}/{code}"
            if not self._roles:
                self._strange[code] = button
            yield EncoderPress(at, button, typed=self.model.keyboard)
        if role and not role.card:
            self.in_use.add(role.seat)
            self._knocking[code] = role.seat
            yield Edge(at, role.seat, closed=True)
        elif role and fresh:
            yield CardPress(at, role.seat)

    def _release(self, at: int, code: int) -> Iterator[Input]:
        del self._down[code]
        self._changed[code] = at
        yield from self._end_strange(at, code)
        if code in self._knocking:
            yield Edge(at, self._knocking.pop(code), closed=False)

    def _end_strange(self, at: int, *codes: int) -> Iterator[Input]:
        for code in codes:
            if button := self._strange.pop(code, None):
                yield EncoderPress(at, button, ended=True)

    def _catch_up(self, now: int) -> Iterator[Input]:
        """Ask which buttons are down. Asking discards waiting events, so it is not done often."""
        down = set(self._device.active_keys())
        for code in sorted(self._down.keys() - down):
            yield from self._release(now, code)
        for code in sorted(down - self._down.keys()):
            self._down[code] = now - THUMB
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
        self._console = own_console()
        self._look()  # a saved game is resumed with what is plugged in

    def follow(self, usb_buttons: str) -> None:
        """Take the option of that name."""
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
        for pad in self._readers.values():
            yield from (Found(Trouble.STUCK_CARD, which) for which in pad.jammed())

    def _find_models(self) -> list[str]:
        self._models = usb_models()
        return list(self._models)

    def _pad(self, device: Any) -> Pad:
        return Pad(device, self._models[device.path])

    def _look(self) -> None:
        for path in self._open_new():
            model = self._models[path]
            log.info("USB buttons are on: %s, to %d ms", model.title, model.resolution // MS)
            self._share_out()

    def _share_out(self) -> None:
        roles, pads = read_roles(self._learnt), self._readers.values()
        learnt = {button.rpartition("/")[0] for button in roles}
        # One that has moved keeps its name, whatever else comes and goes. But a spare that was
        # never played on gives the name back.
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
