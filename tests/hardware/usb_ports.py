"""Made-up USB devices, as sysfs describes them and as evdev reads them."""

import shutil
import struct
from itertools import count
from types import SimpleNamespace

from chapomagic_pi.hardware.inputs.plugged import EV_KEY, EV_SYN, SYN_DROPPED
from chapomagic_pi.units import MS, SECOND

BUZZ = {"product": "054c:0002", "keys": range(0x2C0, 0x2D4), "name": "Buzz"}
ENCODER = {"product": "0079:0006", "keys": range(0x120, 0x12C), "name": "Joystick"}
KEYBOARD = {"product": "d209:0420", "keys": range(1, 128), "name": "I-PAC"}


class Monitor(list):
    """As pyudev's, with the news that waits in it."""

    def __bool__(self):
        return True

    def poll(self, timeout):
        return self.pop() if len(self) else None


class Device:
    """Buttons are counted from 0, and times are in milliseconds."""

    def __init__(self, path, folder, keys):
        self.path, self._folder, self._keys = path, folder, list(keys)
        self.events, self.down, self.ioctls, self.gone = [], set(), [], False
        self.grabbed = False

    def read_one(self):
        if self.gone:
            raise OSError("No such device")
        return self.events.pop(0) if self.events else None

    def active_keys(self):
        return list(self.down)

    def grab(self):
        self.grabbed = True

    def ungrab(self):
        self.grabbed = False

    def close(self):
        pass

    def send(self, ms, kind, code, value):
        sec, ns = divmod(round(ms * MS), SECOND)
        self.events.append(
            SimpleNamespace(sec=sec, usec=ns // 1000, type=kind, code=code, value=value)
        )
        return self

    def key(self, ms, button, down):
        code = self._keys[button]
        self.down = self.down | {code} if down else self.down - {code}
        return self.send(ms, EV_KEY, code, int(down))

    def tap(self, ms, button, held=100):
        return self.key(ms, button, True).key(ms + held, button, False)

    def forget(self):
        self.events.clear()
        return self

    def overflow(self, ms):
        return self.forget().send(ms, EV_SYN, SYN_DROPPED, 0)

    def pull_out(self):
        self.gone = True
        shutil.rmtree(self._folder)


class Ports:
    def __init__(self, sysfs, monkeypatch):
        self._sysfs, self._devices, self._numbers = sysfs, {}, count()
        inputs = "chapomagic_pi.hardware.inputs"
        monkeypatch.setattr(f"{inputs}.plugged.SYSFS", sysfs)
        monkeypatch.setattr(f"{inputs}.plugged.open_device", self._devices.get)
        monkeypatch.setattr(f"{inputs}.plugged.listen", self._listen)
        self.monitors = []
        fcntl = SimpleNamespace(ioctl=lambda device, *request: device.ioctls.append(request))
        monkeypatch.setattr(f"{inputs}.usb.fcntl", fcntl)

    def _listen(self):
        self.monitors.append(Monitor())
        return self.monitors[-1]

    def tell(self):
        for monitor in self.monitors:
            monitor.append("add")

    def _receiver(self):
        """As the Xbox's: an interface for each of four pads, and one for each one's headset."""
        for number in range(8):
            folder = self._sysfs / f"receiver/1-1:1.{number}"
            folder.mkdir(parents=True, exist_ok=True)
            facts = {"Class": "ff", "SubClass": "5d", "Protocol": 81 + number % 2}
            for fact, value in facts.items():
                (folder / f"bInterface{fact}").write_text(f"{value}\n")
        return folder.parent

    def plug(self, *, product, keys, name, port="1.2", bus="0003", poll="8ms", slot=None):
        event = next(f"event{n}" for n in range(99) if not (self._sysfs / f"event{n}").exists())
        bits, width = sum(1 << key for key in keys), 8 * struct.calcsize("l")
        words = (bits >> at & (1 << width) - 1 for at in range(0, bits.bit_length(), width))
        facts = {
            "name": name,
            "phys": f"usb-3f980000.usb-{port}/input0",
            "id/bustype": bus,
            "id/vendor": product[:4],
            "id/product": product[5:],
            "capabilities/key": " ".join(reversed([f"{word:x}" for word in words])),
            "../interface/ep_81/interval": poll,
            "../interface/hid/uevent": "",
        }
        folder = self._sysfs / event / "device"
        for file, text in facts.items():
            (folder / file).parent.mkdir(parents=True, exist_ok=True)
            (folder / file).write_text(f"{text}\n")
        (folder / "device").symlink_to(
            "../interface/hid" if slot is None else self._receiver() / f"1-1:1.{2 * slot}"
        )
        self.tell()
        (self._sysfs / f"input{next(self._numbers)}").symlink_to(folder)
        path = f"/dev/input/{event}"
        self._devices[path] = Device(path, folder.parent, keys)
        return self._devices[path]
