"""The text console that the service has as its stdin, and Alt+F2 to leave it."""

import os
import signal
import struct
from contextlib import suppress
from pathlib import Path

IN_FRONT = Path("/sys/class/tty/tty0/active")
KDSETMODE, KD_TEXT, KD_GRAPHICS = 0x4B3A, 0, 1
VT_SETMODE, VT_AUTO, VT_PROCESS = 0x5602, 0, 1
VT_RELDISP = 0x5605


def own_console() -> str | None:
    """Such as "tty1". A program that a desktop started has none, whatever its stdin is."""
    if hasattr(os, "ttyname") and not {"DISPLAY", "WAYLAND_DISPLAY"} & os.environ.keys():
        with suppress(OSError):
            name = Path(os.ttyname(0)).name
            return name if name.startswith("tty") and name[3:].isdigit() else None
    return None


def ignore_typing() -> None:
    """An encoder that poses as a keyboard can type Ctrl+C, Ctrl+\\, Ctrl+Z or Break.

    systemd resets the console once the service has stopped.
    """
    import termios

    with suppress(termios.error):
        modes = termios.tcgetattr(0)
        modes[0] |= termios.IGNBRK
        modes[3] &= ~(termios.ISIG | termios.ECHO)
        termios.tcsetattr(0, termios.TCSANOW, modes)


class Console:
    """With no name, it is always in front and does nothing.

    Changing consoles is not left to SDL. 2.26 keeps the screen regardless, 2.32 needs its
    events pumped all day, and neither knows of framebuffers.
    """

    def __init__(self, name: str | None) -> None:
        self._name = name
        self._claimed = self._asked_to_leave = False

    @property
    def in_front(self) -> bool:
        with suppress(OSError):
            return not self._name or IN_FRONT.read_bytes().strip() == self._name.encode()
        return True

    def claim(self) -> None:
        """Stop the console's drawing, and have the kernel ask before it shows another.

        Unless it is told to ask, the kernel never leaves a console that shows graphics.
        """
        if self._name:
            self._claimed = True
            signal.signal(signal.SIGRTMIN, self._ask_to_leave)
            _tell(VT_SETMODE, _switching(VT_PROCESS, signal.SIGRTMIN))
            _tell(KDSETMODE, KD_GRAPHICS)

    def release(self) -> None:
        if self._claimed:
            self._claimed = False
            _tell(KDSETMODE, KD_TEXT)
            _tell(VT_SETMODE, _switching(VT_AUTO))

    def answer(self) -> None:
        """Let the kernel show another console, if it has asked to."""
        if self._asked_to_leave:
            self._asked_to_leave = False
            _tell(VT_RELDISP, 1)

    def _ask_to_leave(self, *_: object) -> None:
        self._asked_to_leave = True


def _switching(mode: int, signal_to_leave: int = 0) -> bytes:
    """The kernel's `struct vt_mode`."""
    return struct.pack("bbhhh", mode, 0, signal_to_leave, 0, 0)


def _tell(request: int, argument: int | bytes) -> None:
    import fcntl

    with suppress(OSError):
        fcntl.ioctl(0, request, argument)
