"""A capacitive touch screen, as a real kernel input device."""

import subprocess
import time

SIZE = (800, 480)


class Glass:
    device = None

    def plug_in(self):
        from evdev import AbsInfo, UInput
        from evdev import ecodes as e

        def axis(most):
            return AbsInfo(0, 0, most, 0, 0, 0)

        subprocess.run(["modprobe", "uinput"], check=True)
        x, y = (axis(side - 1) for side in SIZE)
        axes = {e.ABS_X: x, e.ABS_Y: y, e.ABS_MT_POSITION_X: x, e.ABS_MT_POSITION_Y: y}
        axes |= {e.ABS_MT_SLOT: axis(4), e.ABS_MT_TRACKING_ID: axis(999)}
        axes |= {e.ABS_MT_TOUCH_MAJOR: axis(255)}
        events = {e.EV_KEY: [e.BTN_TOUCH], e.EV_ABS: list(axes.items())}
        self.device = UInput(events, "glass", input_props=[e.INPUT_PROP_DIRECT])

    def unplug(self):
        if self.device:
            self.device.close()
        self.device = None

    def touch(self, x, y, width=50):
        from evdev import ecodes as e

        down = {e.ABS_MT_TRACKING_ID: 7, e.ABS_MT_POSITION_X: x, e.ABS_MT_POSITION_Y: y}
        for values in (down | {e.ABS_MT_TOUCH_MAJOR: width}, {e.ABS_MT_TRACKING_ID: -1}):
            for code, value in values.items():
                self.device.write(e.EV_ABS, code, value)
            self.device.syn()
            time.sleep(0.1)
