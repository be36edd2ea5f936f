"""A box plays on with what it has when the kernel refuses it a pin."""

import errno
import os
from contextlib import closing
from unittest.mock import Mock

import pytest

from chapomagic_pi.commands import early_start, launch
from chapomagic_pi.errors import UserError
from chapomagic_pi.settings.settings import Pins
from chapomagic_pi.troubles import Found, Trouble
from chapomagic_pi.units import SECOND
from tests.hardware.usb_ports import BUZZ, Ports

gpiod = pytest.importorskip("gpiod")
gpiod_pins = pytest.importorskip("chapomagic_pi.hardware.inputs.gpiod_pins")
header = pytest.importorskip("chapomagic_pi.hardware.inputs.header")
BUSY = OSError(errno.EBUSY, "Device or resource busy")
PINS = Pins(card_buttons=(4, 22, 23, 27))


class Chip:
    """Grants every line but those in `refusals`. `holders` names whoever has a line."""

    def __init__(self, silent_file):
        self.refusals, self.holders, self.granted, self._file = {}, {}, set(), silent_file

    def request_lines(self, chip, config, consumer, buffer):
        [number] = config
        if number in self.refusals:
            raise self.refusals[number]
        self.granted.add(number)
        request = Mock(fd=self._file, release=lambda: self.granted.remove(number))
        request.get_value.return_value = gpiod.line.Value.ACTIVE
        return request


@pytest.fixture
def chip(monkeypatch):
    ends = os.pipe()
    chip = Chip(ends[0])
    monkeypatch.setattr(gpiod, "request_lines", chip.request_lines)
    monkeypatch.setattr(gpiod_pins, "consumers", lambda path, numbers: chip.holders)
    for module in (gpiod_pins, header):
        monkeypatch.setattr(module, "find_chip", lambda: "chip")
    yield chip
    for end in ends:
        os.close(end)


@pytest.mark.parametrize("at_start", ["chip", None], ids=["at the start", "a late chip"])
@pytest.mark.parametrize(
    ("pin", "lack"), [(6, "2 has no button"), (23, "3 has no card button"), (12, "1 has no lamp")]
)
@pytest.mark.parametrize(
    ("error", "why"),
    [
        (BUSY, "cannot be used (Device or resource busy)"),
        (OSError(errno.ENXIO, "No such device"), "cannot be used (No such device)"),
        (ValueError(errno.EINVAL, "Invalid argument"), "cannot be used (Invalid argument)"),
        (NotImplementedError(errno.EOPNOTSUPP, "Not supported"), "cannot be used (Not supported)"),
    ],
    ids=["busy", "no interrupt", "invalid", "unsupported"],
)
def test_a_refused_pin_is_named_and_the_rest_are_used(chip, at_start, pin, lack, error, why):
    chip.refusals[pin] = error
    with closing(header.Header(at_start, PINS)) as opened:
        assert list(opened.collect(SECOND)) == []
        opened.light(frozenset({1, 2, 3, 4}))
        assert opened.troubles == [Found(Trouble.PINS, f"GPIO{pin} {why}, so seat {lack}")]
        assert chip.granted == {*PINS.buttons, *PINS.card_buttons, *PINS.lamps} - {pin}
        assert (3 in opened.equipment.card_buttons) == (pin != 23)
    assert chip.granted == set()


def test_a_box_with_a_buzz_set_plays_while_a_hat_holds_every_button(chip, tmp_path, monkeypatch):
    def look(daemon):
        daemon.step()
        seen.extend([daemon.table.findings, daemon.table.view().equipment.card_buttons])
        daemon.finish_saving()

    seen = []
    chip.refusals = dict.fromkeys(Pins().buttons, BUSY)
    chip.holders = dict.fromkeys(Pins().buttons, "Down")
    Ports(tmp_path / "sys", monkeypatch).plug(**BUZZ)
    monkeypatch.setattr(early_start, "candidates", lambda display: [])
    monkeypatch.setattr(launch, "run_until_signalled", look)
    launch.run(early_start.EarlyStart(None, tmp_path / "state"))
    findings, handsets = seen
    named = [found.detail for found in findings if found.trouble is Trouble.PINS]
    assert len(named) == 4
    assert named[1].startswith("GPIO6 is taken by Down, so seat 2 has no button; move the wires")
    assert handsets == {1, 2, 3, 4}


def test_a_chip_that_comes_late_names_the_driver_that_has_a_pin(chip):
    chip.refusals[6], chip.holders[6] = BUSY, "Down"
    with closing(header.Header(None, PINS)) as late:
        late.collect(SECOND)
        [found] = late.troubles
    assert found.detail == "GPIO6 is taken by Down, so seat 2 has no button"


def test_a_second_copy_of_the_game_still_gives_way_to_the_first(chip):
    chip.refusals[5], chip.holders[5] = BUSY, gpiod_pins.CONSUMER
    with pytest.raises(UserError, match="GPIO5: another copy is already running"):
        header.Header("chip", PINS)
