"""A made-up Buzz! set on uhid, to which the kernel's own hid-sony binds. See linux/uhid.h."""

import os
import struct
import subprocess
import time
from threading import Thread

from tests.rig.guest.wires import real_time

DESTROY, OUTPUT, CREATE2, INPUT2, SET_REPORT, SET_REPORT_REPLY = 1, 6, 11, 12, 13, 14
EVENT_SIZE, DATA_SIZE, BUS_USB, SONY = 4380, 4096, 3, 0x054C
# hid-sony wants the buttons in the second collection, and an output report of seven values.
DESCRIPTOR = bytes.fromhex(
    "0501 0904 a101"  # a joystick
    "a102 1500 26ff00 7508 9502 0930 0931 8102"  # two axes
    "2501 7501 9514 0509 1901 2914 8102 9504 8101 c0"  # twenty buttons, and four spare bits
    "a102 0600ff 26ff00 7508 9507 0902 9102 c0"  # seven bytes out
    "c0"
)


class BuzzSet:
    def __init__(self):
        self.file, self.plugged, self.down = None, False, 0
        self.reports = []  # what programs have written through hidraw, in hex

    def plug_in(self, product):
        if self.file is None:
            subprocess.run(["modprobe", "-a", "uhid", "hid-sony"], check=True)
            self.file = os.open("/dev/uhid", os.O_RDWR)
            Thread(target=self.listen, daemon=True).start()
        self.plugged, self.down, self.reports = True, 0, []
        names = (b"Logitech Buzz(tm) Controller V1", b"usb-rig-1.3/input0", b"")
        numbers = (len(DESCRIPTOR), BUS_USB, SONY, product, 0x100, 0)
        self.send(CREATE2, struct.pack("=128s64s64sHHIIII", *names, *numbers) + DESCRIPTOR)

    def unplug(self):
        if self.plugged:
            self.send(DESTROY)
        self.plugged = False

    def press(self, edges):
        """Report each (time_ms, button, down). Buttons are counted from 0."""
        with real_time():
            zero = time.monotonic()
            for time_ms, button, down in edges:
                time.sleep(max(zero + time_ms / 1e3 - time.monotonic(), 0))
                self.down = self.down & ~(1 << button) | down << button
                report = b"\x7f\x7f" + self.down.to_bytes(3, "little")
                self.send(INPUT2, struct.pack("=H", len(report)) + report)

    def send(self, kind, body=b""):
        os.write(self.file, (struct.pack("=I", kind) + body).ljust(EVENT_SIZE, b"\0"))

    def listen(self):
        while event := os.read(self.file, EVENT_SIZE):
            (kind,), body = struct.unpack_from("=I", event), event[4:]
            if kind == OUTPUT:
                (size,) = struct.unpack_from("=H", body, DATA_SIZE)
                self.reports.append(body[:size].hex())
            elif kind == SET_REPORT and self.plugged:  # the driver's own, which waits for a reply
                self.send(SET_REPORT_REPLY, body[:4])
