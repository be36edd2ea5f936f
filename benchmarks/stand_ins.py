"""Runs the command line on a made-up Pi, so that `doctor` opens none of this machine's devices.

The made-up service is running, so `doctor` reads its report, as it does on a box that works.
"""

import sys
import threading
from importlib import import_module
from pathlib import Path

from chapomagic_pi.commands.cli import main
from chapomagic_pi.hardware.health import DeviceHealth

RUNNING = {"LoadState": "loaded", "ActiveState": "active", "UnitFileState": "enabled"}
# The paths are relative to the scratch folder in which the command runs.
STAND_INS = {
    "commands.doctor.published": lambda folder: DeviceHealth(),
    "commands.doctor.usb_buttons": list,
    "commands.doctor.usb_keyboards": list,
    "commands.doctor.check_permissions": lambda gpio_needed: (),
    "commands.doctor.buttons.BOOT_SETTINGS": Path("chapomagic-pi.toml"),
    "commands.doctor.screen.candidates": lambda settings: ["kmsdrm"],
    "commands.doctor.screen.desktop_enabled": lambda: False,
    "commands.doctor.screen.touch_devices": list,
    "commands.doctor.sound.too_quiet": lambda card: None,
    "commands.doctor.system.MOUNTS": Path("mounts"),
    "hardware.inputs.gpiod_pins.find_chip": lambda: "a made-up chip",
    "hardware.inputs.gpiod_pins.consumers": lambda chip, pins: {},
    "hardware.systemd.unit_properties": lambda name: RUNNING,
}

if __name__ == "__main__":
    for path, stand_in in STAND_INS.items():
        where, _, name = path.rpartition(".")
        module = import_module(f"chapomagic_pi.{where}")
        assert hasattr(module, name), path
        setattr(module, name, stand_in)
    status = main()
    # The time of the child that checks recordings counts only once its thread has waited for it.
    for thread in threading.enumerate():
        if thread.name == "recordings":
            thread.join()
    sys.exit(status)
