"""A Buzz! set and arcade encoders, as real kernel input devices."""

import subprocess
import threading
import time
from itertools import count

from tests.rig.guest.wires import real_time

# Each one's name, vendor, product, first button and number of buttons.
MODELS = {
    "buzz": ("Logitech Buzz(tm) Controller V1", 0x054C, 0x0002, 0x2C0, 20),
    "encoder": ("DragonRise Inc. Generic USB Joystick", 0x0079, 0x0006, 0x120, 12),
    "keyboard encoder": ("Ultimarc I-PAC", 0xD209, 0x0420, 2, 50),
    "gamepad": ("Logitech Dual Action", 0x046D, 0xC216, 0x120, 12),
}


class Pads:
    device = masher = None

    def plug_in(self, model, port="1.2"):
        from evdev import AbsInfo, UInput
        from evdev import ecodes as e

        subprocess.run(["modprobe", "uinput"], check=True)
        name, vendor, product, self.first, buttons = MODELS[model]
        events = {
            e.EV_KEY: list(range(self.first, self.first + buttons)),
            e.EV_ABS: [(axis, AbsInfo(0, 0, 255, 0, 0, 0)) for axis in (e.ABS_X, e.ABS_Y)],
        }
        if self.first < e.BTN_MISC:  # a keyboard
            del events[e.EV_ABS]
        self.device = UInput(events, name, vendor, product, phys=f"usb-rig-{port}/input0")

    def unplug(self):
        if self.device:
            self.device.close()
        self.device = None

    def press(self, edges):
        """Report each (time_ms, button, down). Buttons are counted from 0."""
        from evdev import ecodes as e

        with real_time():
            zero = time.monotonic()
            for time_ms, button, down in edges:
                time.sleep(max(zero + time_ms / 1e3 - time.monotonic(), 0))
                self.device.write(e.EV_KEY, self.first + button, down)
                self.device.syn()

    def mash(self, on):
        """A toddler has a spare gamepad. She taps five buttons, and holds a sixth for 6 s."""
        from evdev import ecodes as e

        def toddler(spare, enough):
            for beat in count():
                if enough.wait(0.2):
                    return spare.unplug()
                spare.device.write(e.EV_KEY, spare.first + beat // 2 % 5, 1 - beat % 2)
                spare.device.write(e.EV_KEY, spare.first + 5, int(beat % 32 < 30))
                spare.device.syn()

        if self.masher:
            self.enough.set()
            self.masher.join()
            self.masher = None
        if on:
            spare, self.enough = Pads(), threading.Event()
            spare.plug_in("gamepad", "1.4")
            self.masher = threading.Thread(target=toddler, args=(spare, self.enough), daemon=True)
            self.masher.start()

    def tremble(self, seconds):
        """As an axis does that has nothing wired to it."""
        from evdev import ecodes as e

        for report in range(seconds * 100):
            self.device.write(e.EV_ABS, e.ABS_X, 127 + report % 2)
            self.device.syn()
            time.sleep(0.01)
