"""What our pin factory asks of libgpiod, with a stand-in for the kernel's lines."""

from contextlib import closing
from unittest.mock import Mock

import pytest

from chapomagic_pi.settings.settings import Pins

gpiod = pytest.importorskip("gpiod")
line = gpiod.line


@pytest.fixture
def requests(monkeypatch):
    made = []

    def request_lines(chip, config, consumer, buffer):
        [(number, settings)] = config.items()
        made.append(Mock(number=number, settings=settings))
        return made[-1]

    monkeypatch.setattr(gpiod, "request_lines", request_lines)
    return made


@pytest.fixture
def factory():
    from chapomagic_pi.hardware.inputs.gpiod_pins import GpiodFactory

    return GpiodFactory("a chip")


@pytest.mark.parametrize(("pull", "bias"), [("up", "PULL_UP"), ("down", "PULL_DOWN")])
def test_a_button_is_requested_once_with_its_pull_and_edges(requests, factory, pull, bias):
    from chapomagic_pi.hardware.inputs.buttons import Buttons

    pins = Pins(pull=pull)
    with closing(Buttons(factory, pins)) as buttons:
        assert [each.number for each in requests] == [*pins.buttons, *pins.card_buttons]
        assert [file.fileno() for file in buttons.files()] == [each.fd for each in requests]
    for each in requests:
        assert each.settings == gpiod.LineSettings(
            direction=line.Direction.INPUT, bias=line.Bias[bias], edge_detection=line.Edge.BOTH
        )
        each.release.assert_called_once()


@pytest.mark.parametrize(("active", "off"), [("high", False), ("low", True)])
def test_a_lamp_is_off_from_the_moment_it_is_requested(requests, factory, active, off):
    from chapomagic_pi.hardware.lamps import Lamps

    with closing(Lamps(factory, Pins(lamps=(22, 23, 24, 25), lamps_active=active))) as lamps:
        lamps.light(frozenset([2]))
        requests[1].set_value.assert_called_once_with(23, line.Value(not off))
        assert factory.watched() == []
    assert [each.number for each in requests] == [22, 23, 24, 25]
    for each in requests:
        assert each.settings == gpiod.LineSettings(
            direction=line.Direction.OUTPUT, output_value=line.Value(off)
        )
        each.release.assert_called_once()
