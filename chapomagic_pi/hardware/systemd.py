"""This module talks to systemd, to report on the service, inspect units and power off."""

import logging
import os
import re
import socket
import subprocess
from pathlib import Path

log = logging.getLogger(__name__)


def supervised() -> bool:
    """Tell whether systemd started this program as a service that it watches."""
    return "NOTIFY_SOCKET" in os.environ


def notify(message: str) -> None:
    """Send systemd a status message, such as `READY=1`, if systemd is listening.

    A failure to send is logged rather than raised.
    """
    address = os.environ.get("NOTIFY_SOCKET")
    if not address:
        return
    try:
        with socket.socket(socket.AF_UNIX, socket.SOCK_DGRAM) as channel:
            channel.setblocking(False)
            channel.sendto(message.encode(), re.sub("^@", "\0", address))
    except OSError as error:
        log.warning("cannot tell systemd %s: %s", message, error)


def power_off() -> None:
    """Ask systemd to switch the machine off, and return without waiting for the answer.

    If systemd refuses, the refusal goes to the log and the table comes back by itself.
    """
    try:
        subprocess.Popen(["systemctl", "--no-ask-password", "poweroff"], stdin=subprocess.DEVNULL)
    except OSError as error:
        log.error("cannot power off: %s", error)


def signal_unit(unit: str, signal: str) -> bool:
    """Send a signal to the main process of a systemd unit, and return whether that worked.

    If `systemctl` is not installed, OSError is raised.
    """
    command = ["systemctl", "--no-ask-password", "kill", "--kill-whom=main", "-s", signal, unit]
    return subprocess.run(command, capture_output=True).returncode == 0


def unit_properties(unit: str) -> dict[str, str]:
    """Return a systemd unit's `LoadState`, `ActiveState` and `UnitFileState`, by those names.

    The result is empty if there is no systemd to ask, or if it does not answer in 30 seconds.
    """
    command = ["systemctl", "show", "-p", "LoadState,ActiveState,UnitFileState", unit]
    try:
        shown = subprocess.run(command, capture_output=True, text=True, timeout=30).stdout
    except (OSError, subprocess.TimeoutExpired):
        return {}
    return dict(line.partition("=")[::2] for line in shown.splitlines())


def boot_id() -> bytes:
    """Return the identifier that the kernel makes anew at each boot, or b"" if there is none."""
    try:
        return Path("/proc/sys/kernel/random/boot_id").read_bytes()
    except OSError:
        return b""
