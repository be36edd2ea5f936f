"""Talks to systemd: its notify socket, and powering off."""

import logging
import os
import re
import socket
import subprocess
from pathlib import Path

log = logging.getLogger(__name__)


def supervised() -> bool:
    return "NOTIFY_SOCKET" in os.environ


def notify(message: str) -> None:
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
    """Ask, and do not wait: a refusal goes to the log, and the table comes back by itself."""
    try:
        subprocess.Popen(["systemctl", "--no-ask-password", "poweroff"], stdin=subprocess.DEVNULL)
    except OSError as error:
        log.error("cannot power off: %s", error)


def signal_unit(unit: str, signal: str) -> bool:
    command = ["systemctl", "--no-ask-password", "kill", "--kill-whom=main", "-s", signal, unit]
    return subprocess.run(command, capture_output=True).returncode == 0


def unit_properties(unit: str) -> dict[str, str]:
    """Empty if there is no systemd to ask."""
    command = ["systemctl", "show", "-p", "LoadState,ActiveState,UnitFileState", unit]
    try:
        shown = subprocess.run(command, capture_output=True, text=True, timeout=30).stdout
    except (OSError, subprocess.TimeoutExpired):
        return {}
    return dict(line.partition("=")[::2] for line in shown.splitlines())


def boot_id() -> bytes:
    """It is new at each switching on. Empty if the system has none."""
    try:
        return Path("/proc/sys/kernel/random/boot_id").read_bytes()
    except OSError:
        return b""
