"""The SD card in QEMU's Pi 3. QEMU runs no Pi firmware, so this does what the firmware would."""

import re
import shlex
from base64 import b64encode

from tests.rig.image import PROJECT, Image, run
from tests.rig.machine import Channel, Machine

MIB = 1024 * 1024
BOOT, ROOT, DATA = 4 * MIB, 256 * MIB, 1792 * MIB
TREE = "bcm2837-rpi-3-b.dtb"
GPIO_SET = 0x3F20001C
# It reaches systemd on the kernel's command line, so the card's system is tested as it was built.
AGENT = """[Service]
WorkingDirectory=/boot/firmware
ExecStartPre=sh tests/rig/guest/header.sh
ExecStart=sh -c 'exec python3 -Bm tests.rig.guest.agent /dev/ttyAMA*'
TimeoutStartSec=infinity
[Unit]
After=boot-firmware.mount
"""


class Pi3(Machine):
    emulator = "qemu-system-aarch64"

    def __init__(self, disk):
        self.drive = f"{disk}@@{BOOT}"
        config = self.read("config.txt")
        kernel, initrd = (
            re.search(rf"(?m)^{key}(\S+)", config)[1] for key in ("kernel=", "initramfs ")
        )
        for name in (kernel, initrd, TREE):
            run("mcopy", "-o", "-i", self.drive, f"::{name}", disk.parent)
        super().__init__(Image(disk.with_name(kernel), disk.with_name(initrd), disk))
        self._add_a_screen(self.folder / TREE)
        run("mmd", "-i", self.drive, "::tests", "::tests/rig")
        run("mcopy", "-s", "-i", self.drive, PROJECT / "tests/rig/guest", "::tests/rig")

    def _add_a_screen(self, tree):
        """vc4 does not start here. Bluetooth would take the agent's serial port."""
        node = "/chosen/framebuffer@3c100000"
        for kind, where, values in (
            ("u", "/chosen", ["#address-cells 1", "#size-cells 1", "ranges"]),
            ("s", node, ["compatible simple-framebuffer", "format r5g6b5"]),
            ("u", node, ["width 800", "height 480", "stride 1600", f"reg {0x3C100000} 768000"]),
        ):
            for value in values:
                run("fdtput", "-p", "-t", kind, tree, where, *value.split())
        run("fdtput", "-r", tree, "/soc/serial@7e201000/bluetooth")

    def read(self, name):
        """From the boot drive, as a laptop would."""
        return run("mtype", "-i", self.drive, f"::{name}")

    def write(self, name, text):
        (self.folder / name).write_text(text)
        run("mcopy", "-o", "-i", self.drive, self.folder / name, "::")

    def more_channels(self):
        self.registers = Channel()
        return {"registers": self.registers}

    def hardware(self):
        unit = b64encode(AGENT.encode()).decode()
        options = [
            *shlex.split(self.read("cmdline.txt")),
            f"systemd.set_credential_binary=systemd.extra-unit.agent.service:{unit}",
            "systemd.wants=agent.service console=ttyS1",
            # The emulator is slow, and its clock is the workstation's.
            "systemd.default_device_timeout_sec=600 systemd.default_timeout_start_sec=600",
        ]
        return {
            "-M": ["raspi3b"],
            "-kernel": [self.image.kernel],
            "-initrd": [self.image.initrd],
            "-dtb": [self.folder / TREE],
            "-append": [" ".join(options)],
            "-drive": [f"file={self.image.disk},format=raw,if=sd,cache=unsafe"],
            "-global": ["bcm2835-fb.xres=800", "bcm2835-fb.yres=480"],
            "-serial": ["chardev:agent", f"file:{self.folder / 'console.log'}"],
            "-object": ["qtest,id=qtest,chardev=registers,log=/dev/null"],
        }

    def wait_for_agent(self):
        high = sum(1 << gpio for gpio in (4, 5, 6, 20, 21))  # QEMU's pins have no pull-ups
        self.registers.near.sendall(f"writel {GPIO_SET:#x} {high:#x}\n".encode())
        assert self.registers.lines.readline() == "OK\n"
        super().wait_for_agent()
