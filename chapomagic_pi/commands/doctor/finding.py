"""Defines the result of one of `doctor`'s checks, and how it is printed."""

from typing import NamedTuple

from ...errors import printable
from ...hardware.health import DeviceHealth
from ...paths import NAME
from ...troubles import Found, Trouble

INSTALL = "run `sudo bash systemd/install.sh` from the project's folder"
JOURNAL = f"`journalctl -b -u {NAME}`"


class Finding(NamedTuple):
    """The result of one check. It is FAIL if `fatal`, WARN if it has a `fix`, and otherwise ok."""

    topic: str
    text: str
    fix: str = ""
    fatal: bool = False

    def __str__(self) -> str:
        verdict = "FAIL" if self.fatal else "WARN" if self.fix else "ok"
        fix = f"\n{'':18}Fix: {printable(self.fix)}." if self.fix else ""
        return f"{verdict:6}{self.topic:12}{printable(self.text)}{fix}"


def told(topic: str, found: Found, at_a_terminal: str = "") -> Finding:
    """Turn a trouble into a warning under this topic, in the words of the menu's check-up.

    The check-up's fixes need no terminal. `at_a_terminal` adds a sentence with one that does.
    """
    text = found.trouble.title + (f": {found.detail}" if found.detail else "")
    return Finding(topic, text, f"{found.trouble.fix} {at_a_terminal}".rstrip(". "))


def seen(trouble: Trouble, report: DeviceHealth | None) -> bool:
    """Tell whether the running service has reported this trouble.

    Only a trouble that has no detail is matched. A `report` of None, as when no service is running,
    gives False.
    """
    return report is not None and Found(trouble) in report.findings
