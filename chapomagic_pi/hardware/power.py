"""Whether the Pi's supply has sagged, as its firmware tells the kernel."""

from contextlib import suppress
from pathlib import Path

HWMON = Path("/sys/class/hwmon")
LOOKS = 15  # the driver can load after we start, but not much after


class Supply:
    """The kernel's alarm covers only the last 2 s, so ask that often. A sag is remembered."""

    def __init__(self) -> None:
        self._alarm: Path | None = None
        self._looks = LOOKS
        self._sagged = False

    @property
    def has_sensor(self) -> bool:
        """As far as `has_sagged` has found. Debian's own kernel has no driver for it."""
        return self._alarm is not None

    def has_sagged(self) -> bool:
        with suppress(OSError):
            if not self._alarm and self._looks:
                self._looks -= 1
                for name in HWMON.glob("*/name"):
                    if name.read_text().strip() == "rpi_volt":
                        self._alarm = name.with_name("in0_lcrit_alarm")
            if self._alarm and not self._sagged:
                self._sagged = self._alarm.read_text().strip() == "1"
        return self._sagged
