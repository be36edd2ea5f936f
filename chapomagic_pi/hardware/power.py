"""This module finds out whether the Pi's supply voltage has dropped too low.

The firmware tells the kernel, which shows an alarm in sysfs.
"""

from contextlib import suppress
from pathlib import Path

HWMON = Path("/sys/class/hwmon")
# The sensor is sought this many times. Its driver can load after we start, but not much after.
LOOKS = 15


class Supply:
    """Watches the kernel's low-voltage alarm, and remembers whether it has ever gone off.

    The alarm covers only the last 2 seconds, so call `has_sagged` at least that often.
    """

    def __init__(self) -> None:
        self._alarm: Path | None = None
        self._looks = LOOKS
        self._sagged = False

    @property
    def has_sensor(self) -> bool:
        """Tell whether the calls of `has_sagged` so far have found a voltage sensor.

        Debian's own kernel has no driver for the sensor.
        """
        return self._alarm is not None

    def has_sagged(self) -> bool:
        """Read the low-voltage alarm, and tell whether this or any earlier call found it set.

        Without a sensor the result is False. Only the first `LOOKS` calls search for the sensor.
        """
        with suppress(OSError):
            if not self._alarm and self._looks:
                self._looks -= 1
                for name in HWMON.glob("*/name"):
                    if name.read_text().strip() == "rpi_volt":
                        self._alarm = name.with_name("in0_lcrit_alarm")
            if self._alarm and not self._sagged:
                self._sagged = self._alarm.read_text().strip() == "1"
        return self._sagged
