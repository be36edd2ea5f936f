"""This module manages the Linux text console that the service has as its standard input.

It stops the console from drawing over the game, and still lets Alt+F2 switch to another console.
"""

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
    """Return the name of the text console that this program runs on, such as "tty1".

    The result is None if standard input is no text console, or if a desktop started the program.
    """
    if hasattr(os, "ttyname") and not {"DISPLAY", "WAYLAND_DISPLAY"} & os.environ.keys():
        with suppress(OSError):
            name = Path(os.ttyname(0)).name
            return name if name.startswith("tty") and name[3:].isdigit() else None
    return None


def ignore_typing() -> None:
    """Stop the console from echoing keys, and from turning them into signals.

    A USB encoder that poses as a keyboard can type Ctrl+C, Ctrl+\\, Ctrl+Z or Break. systemd resets
    the console once the service has stopped.
    """
    import termios

    with suppress(termios.error):
        modes = termios.tcgetattr(0)
        modes[0] |= termios.IGNBRK
        modes[3] &= ~(termios.ISIG | termios.ECHO)
        termios.tcsetattr(0, termios.TCSANOW, modes)


class Console:
    """Takes a text console over for graphics, and gives way when the user switches consoles.

    A `Console` whose name is None does nothing, and always counts as being in front.

    Switching consoles is not left to SDL. SDL 2.26 keeps the screen regardless, 2.32 needs its
    events pumped all day, and neither version knows of framebuffers.
    """

    def __init__(self, name: str | None) -> None:
        self._name = name
        self._claimed = self._asked_to_leave = False

    @property
    def in_front(self) -> bool:
        """Tell whether ours is the console on the screen. If that is unknown, assume that it is."""
        with suppress(OSError):
            return not self._name or IN_FRONT.read_bytes().strip() == self._name.encode()
        return True

    def claim(self) -> None:
        """Stop the console from drawing text, and have the kernel ask before it switches away.

        Unless it is told to ask, the kernel never leaves a console that shows graphics.
        """
        if self._name:
            self._claimed = True
            signal.signal(signal.SIGRTMIN, self._ask_to_leave)
            _tell(VT_SETMODE, _switching(VT_PROCESS, signal.SIGRTMIN))
            _tell(KDSETMODE, KD_GRAPHICS)

    def release(self) -> None:
        """Let the console draw text again, and let the kernel switch consoles without asking."""
        if self._claimed:
            self._claimed = False
            _tell(KDSETMODE, KD_TEXT)
            _tell(VT_SETMODE, _switching(VT_AUTO))

    def answer(self) -> None:
        """Let the kernel switch to another console, if the kernel has asked to."""
        if self._asked_to_leave:
            self._asked_to_leave = False
            _tell(VT_RELDISP, 1)

    def _ask_to_leave(self, *_: object) -> None:
        self._asked_to_leave = True


def _switching(mode: int, signal_to_leave: int = 0) -> bytes:
    """Return the kernel's `struct vt_mode`, which says how consoles are to be switched."""
    return struct.pack("bbhhh", mode, 0, signal_to_leave, 0, 0)


def _tell(request: int, argument: int | bytes) -> None:
    """Send an ioctl request to the console on standard input, and ignore any failure."""
    import fcntl

    with suppress(OSError):
        fcntl.ioctl(0, request, argument)
