"""Alt+F2 and back, against a model of the kernel's consoles."""

import signal
import struct

import pytest

from chapomagic_pi.hardware.display import console, displays
from tests.hardware.test_better_displays import HELD, Screens


class Kernel:
    def __init__(self, in_front):
        self.in_front, self.graphics, self.signal, self.wanted = in_front, False, 0, None
        in_front.write_text("tty1\n")

    def ioctl(self, file, request, argument):
        if request == console.KDSETMODE:
            self.graphics = bool(argument)
        elif request == console.VT_SETMODE:  # which forgets a change that was asked for
            self.signal, self.wanted = struct.unpack("bbhhh", argument)[2], None
        elif request == console.VT_RELDISP and self.wanted:
            self.in_front.write_text(self.wanted)

    def alt(self, number):
        ours = self.in_front.read_text() == "tty1\n"
        if ours and self.signal:
            self.wanted = f"tty{number}\n"
            signal.raise_signal(self.signal)
        elif not (ours and self.graphics):
            self.in_front.write_text(f"tty{number}\n")


@pytest.fixture
def kernel(tmp_path, monkeypatch):
    kernel = Kernel(tmp_path / "active")
    monkeypatch.setattr(console, "IN_FRONT", kernel.in_front)
    monkeypatch.setattr("fcntl.ioctl", kernel.ioctl)
    monkeypatch.setattr(displays, "own_console", lambda: "tty1")
    monkeypatch.setattr(displays, "desktop_enabled", lambda: False)
    yield kernel
    signal.signal(signal.SIGRTMIN, signal.SIG_DFL)


@pytest.mark.parametrize("name", ["kmsdrm", "fb0"])
def test_the_screen_is_lent_to_another_console_and_taken_back(kernel, name):
    screens = Screens(name)
    screens.wait(2)
    kernel.alt(2)
    assert screens.wait(2) == [f"close {name}"]
    assert kernel.in_front.read_text() == "tty2\n"
    assert screens.wait(60) == []
    assert screens.displays.current.size == (8, 4)
    assert not screens.displays.second_best
    kernel.alt(1)
    assert screens.wait(2) == [f"open {name}"]
    assert kernel.graphics
    screens.displays.close()
    assert (kernel.graphics, kernel.signal) == (False, 0)


def test_the_console_stays_hidden_when_a_better_display_takes_over(kernel):
    screens = Screens("kmsdrm", "fb0", kmsdrm=HELD)
    screens.wait(4)
    screens.errors.clear()
    assert screens.wait(4) == ["open kmsdrm", "close fb0"]
    assert kernel.graphics


@pytest.mark.parametrize(
    ("names", "used", "hidden"),
    [(["kmsdrm", "fb0"], "fb0", True), (["spi", "kmsdrm", "fb0"], "spi", False)],
)
def test_a_desktop_is_left_its_screen_but_not_our_panel(kernel, monkeypatch, names, used, hidden):
    monkeypatch.setattr(displays, "desktop_enabled", lambda: True)
    kernel.alt(7)
    screens = Screens(*names)
    assert screens.wait(60) == [f"open {used}"]
    assert screens.displays.second_best is hidden


@pytest.mark.parametrize(
    ("stdin", "environment", "name"),
    [
        ("/dev/tty1", {}, "tty1"),
        ("/dev/tty1", {"DISPLAY": ":0"}, None),
        ("/dev/pts/1", {}, None),
        ("/dev/ttyS0", {}, None),
    ],
)
def test_only_a_console_of_our_own_is_claimed(monkeypatch, stdin, environment, name):
    monkeypatch.setattr(console.os, "ttyname", lambda file: stdin)
    monkeypatch.setattr(console.os, "environ", environment)
    assert console.own_console() == name
