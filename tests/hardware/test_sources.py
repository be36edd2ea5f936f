"""Several sources in the one loop."""

import socket
from contextlib import closing

from chapomagic_pi.hardware.inputs.controls import Controls
from chapomagic_pi.hardware.inputs.script import ENCORE, Script
from chapomagic_pi.referee.inputs import Edge
from chapomagic_pi.units import SECOND


def test_inputs_come_in_the_order_of_their_dates_and_later_ones_are_held_back():
    first, second, third = (Edge(at, seat, True) for at, seat in ((1, 2), (2, 1), (9, 2)))
    with closing(Controls(Script([second]), Script([first, third]))) as controls:
        controls.now = iter([0, 5, 9, 10 + ENCORE]).__next__
        assert [controls.drain()[1] for _ in range(3)] == [[], [first, second], [third]]
        assert not controls.finished
        assert controls.drain()[1] == []
        assert controls.finished


def test_the_loop_sleeps_on_every_sources_files_and_until_the_first_of_their_times(monkeypatch):
    slept = []
    monkeypatch.setattr("select.select", lambda *what: slept.append(what) or [[]])
    one, other = Script([]), Script([])
    with socket.socket() as file, closing(Controls(one, other)) as controls:
        one.files, other.wake_times, controls.now = lambda: [file], lambda: [2 * SECOND], lambda: 0
        controls.wait(60 * SECOND)
    ((files, _, _, seconds),) = slept
    assert file in files
    assert seconds == 2
