"""Touch screens, from made-up kernel events. The virtual Pi has a real device."""

from itertools import cycle, product
from types import SimpleNamespace

import pytest

from chapomagic_pi.hardware.inputs import touch as t
from chapomagic_pi.settings.settings import TouchSettings
from chapomagic_pi.units import SECOND


class Device:
    def __init__(self, slotted=True):
        codes = (
            {t.MT_X: 800, t.MT_Y: 480, t.MT_SLOT: 9} if slotted else {t.ABS_X: 800, t.ABS_Y: 480}
        )
        self.axes = [
            (code, SimpleNamespace(min=0, max=most, value=0)) for code, most in codes.items()
        ]
        self.events, self.time, self.gone = [], 0, False

    def capabilities(self):
        return {t.EV_ABS: self.axes}

    def read_one(self):
        if self.gone:
            raise OSError("No such device")
        return self.events.pop(0) if self.events else None

    def close(self):
        pass

    def send(self, *events, after=0.1):
        time = self.time = self.time + after
        for kind, code, value in [*events, (t.EV_SYN, t.SYN_REPORT, 0)]:
            self.events.append(
                SimpleNamespace(type=kind, code=code, value=value, timestamp=lambda: time)
            )
        return self

    def slot(self, number, values, after=0.1):
        axes = {t.MT_SLOT: number} | values
        return self.send(*((t.EV_ABS, code, value) for code, value in axes.items()), after=after)

    def down(self, x, y, number=0, more=(), after=0.1):
        return self.slot(number, {t.MT_TRACKING_ID: 5, t.MT_X: x, t.MT_Y: y, **dict(more)}, after)

    def phantom(self, x=760, y=12, number=0, ms=0):
        return self.down(x, y, number, after=12.864).up(number, ms / 1000)

    def up(self, number=0, after=0.1):
        return self.slot(number, {t.MT_TRACKING_ID: -1}, after)


@pytest.fixture
def plugged(monkeypatch):
    devices = {}
    news = cycle(["add", None])
    monitor = SimpleNamespace(poll=lambda timeout: next(news))
    monkeypatch.setattr(t, "touch_devices", lambda: list(devices))
    monkeypatch.setattr("chapomagic_pi.hardware.inputs.plugged.listen", lambda: monitor)
    monkeypatch.setattr("chapomagic_pi.hardware.inputs.plugged.open_device", devices.get)
    return devices


@pytest.fixture
def taps(plugged):
    def taps(device, rotation=0, mended=()):
        plugged["glass"] = device
        screens = t.TouchScreens(rotation, TouchSettings(*mended))
        return [(round(tap.x, 2), round(tap.y, 2)) for tap in screens.collect(0)]

    return taps


@pytest.mark.parametrize(
    ("rotation", "place"),
    [(0, (0.1, 0.25)), (90, (0.25, 0.9)), (180, (0.9, 0.75)), (270, (0.75, 0.1))],
)
def test_a_tap_follows_the_rotation(taps, rotation, place):
    assert taps(Device().down(80, 120).up(), rotation) == [place]


@pytest.mark.parametrize("rotation", [0, 90, 180, 270])
def test_the_settings_reach_every_way_that_touch_can_be_turned_or_mirrored(taps, rotation):
    every = product((False, True), repeat=3)
    landed = {taps(Device().down(80, 120).up(), rotation, mended)[0] for mended in every}
    assert landed == {*product((0.1, 0.9), (0.25, 0.75)), *product((0.25, 0.75), (0.1, 0.9))}


def test_a_flip_is_of_the_picture_as_it_is_seen(taps):
    assert taps(Device().down(80, 120).up(), 90, (False, True, False)) == [(0.75, 0.9)]


def test_a_second_tap_on_the_very_same_spot_needs_no_position(taps):
    assert (
        taps(Device().down(80, 120).up().slot(0, {t.MT_TRACKING_ID: 6}).up()) == [(0.1, 0.25)] * 2
    )


def test_two_players_can_touch_at_once(taps):
    assert len(taps(Device().down(40, 240).down(760, 240, 1).up().up(1))) == 2


@pytest.mark.parametrize("keys", [[t.BTN_TOUCH], [t.BTN_LEFT], [t.BTN_TOUCH, t.BTN_LEFT]])
def test_a_screen_with_a_single_touch_works(taps, keys):
    down, up = ([(t.EV_KEY, key, value) for key in keys] for value in (1, 0))
    place = [(t.EV_ABS, t.ABS_X, 400), (t.EV_ABS, t.ABS_Y, 240)]
    assert taps(Device(slotted=False).send(*down, *place).send(*up)) == [(0.5, 0.5)]


@pytest.mark.parametrize(
    "device",
    [
        Device().down(400, 440, more={t.MT_TOUCH_MAJOR: 200}).up(),
        Device().down(400, 440).slot(0, {t.MT_TOOL_TYPE: t.MT_TOOL_PALM}).up(),
        Device().down(400, 440).down(480, 400, 1).down(330, 380, 2).up().up(1).up(2),
        Device().down(400, 440).up(after=5),
        Device().down(400, 440).slot(0, {t.MT_X: 600}).up(),
        Device().down(400, 440).send((t.EV_SYN, t.SYN_DROPPED, 0)).up(),
    ],
    ids=["a wide palm", "a named palm", "a palm in patches", "a card", "a sleeve", "lost events"],
)
def test_it_is_no_tap_and_the_next_finger_is(taps, device):
    finger = {t.MT_TOUCH_MAJOR: 40, t.MT_TOOL_TYPE: 0}
    assert taps(device.down(80, 120, more=finger).up()) == [(0.1, 0.25)]


@pytest.mark.parametrize("ms", [0, 8, 17, 33])
def test_a_phantom_is_no_tap(taps, ms):
    assert taps(Device().phantom(ms=ms).down(80, 120).up(after=0.082)) == [(0.1, 0.25)]


def test_a_phantom_beside_a_finger_does_not_make_a_palm_of_it(taps):
    assert taps(Device().down(720, 48).down(760, 12, 1).up(1, after=0).up()) == [(0.9, 0.1)]


@pytest.mark.parametrize("pieces", [(90, 90), (26, 26), (5, 90), (90, 5), (50, 50, 50)], ids=str)
def test_a_touch_that_is_broken_for_30_ms_is_one_tap(taps, pieces):
    device = Device()
    for number, ms in enumerate(pieces):
        device.down(80 + number, 120, after=0.03).up(after=ms / 1000)
    assert taps(device) == [(0.1, 0.25)]


def test_quick_taps_are_not_joined(taps):
    again = Device().down(80, 120).up().down(80, 120, after=0.08).up()
    elsewhere = Device().down(80, 120).up().down(720, 120, after=0.01).up()
    assert len(taps(again)) == len(taps(elsewhere)) == 2


@pytest.mark.parametrize(
    ("device", "haunted"),
    [
        (Device().phantom().down(80, 120).up().phantom().phantom(), True),
        (Device().phantom().phantom(), False),
        (Device().phantom(100).phantom(300).phantom(500), False),
        (Device().phantom(ms=90).phantom(ms=90).phantom(ms=90), False),
    ],
    ids=["three on a spot", "two", "a sleeve here and there", "a finger"],
)
def test_phantoms_that_keep_coming_are_reported(plugged, device, haunted):
    plugged["glass"], screens = device, t.TouchScreens(0, TouchSettings())
    screens.collect(0)
    assert screens.haunted == haunted


def test_a_screen_can_come_and_go(plugged):
    screens = t.TouchScreens(0, TouchSettings())
    assert (screens.collect(0), screens.files()[:-1]) == ([], [])
    plugged["glass"] = device = Device().down(1, 1).up()
    assert len(screens.collect(5 * SECOND)) == 1
    device.gone = True
    assert (screens.collect(6 * SECOND), screens.files()[:-1]) == ([], [])


# Each one's properties, keys and absolute axes.
KINDS = {
    "panel": ([1], [t.BTN_TOUCH], [0, 1, t.MT_X, t.MT_Y]),
    "single touch": ([], [t.BTN_TOUCH], [0, 1]),
    "single touch as a mouse": ([], [t.BTN_LEFT, 0x111], [0, 1]),
    "mouse": ([], [t.BTN_LEFT, 0x111], []),
    "touchpad": ([0, 2], [t.BTN_LEFT, t.BTN_TOUCH, t.BTN_TOOL_FINGER], [0, 1]),
    "old touchpad": ([], [t.BTN_LEFT, t.BTN_TOUCH, t.BTN_TOOL_FINGER], [0, 1]),
    "drawing tablet": ([0], [t.BTN_TOUCH, 0x140], [0, 1]),
    "arcade encoder": ([], [0x120, 0x121], [0, 1]),
}
NO_SCREENS = ["mouse", "touchpad", "old touchpad", "drawing tablet", "arcade encoder"]


@pytest.mark.parametrize(
    ("screen", "others"),
    [
        ("panel", [*NO_SCREENS, "single touch as a mouse"]),
        ("single touch", NO_SCREENS),
        ("single touch as a mouse", NO_SCREENS),
    ],
)
def test_only_devices_over_a_screen_are_taken(tmp_path, monkeypatch, screen, others):
    for number, kind in enumerate([screen, *others]):
        folder = tmp_path / f"event{number}/device"
        (folder / "capabilities").mkdir(parents=True)
        files = ("properties", "capabilities/key", "capabilities/abs")
        for file, codes in zip(files, KINDS[kind], strict=True):
            bitmap = sum(1 << code for code in codes)
            longs = (f"{bitmap >> 64 * place & 2**64 - 1:x}" for place in reversed(range(6)))
            (folder / file).write_text(" ".join(longs))
    monkeypatch.setattr("chapomagic_pi.hardware.inputs.plugged.SYSFS", tmp_path)
    assert t.touch_devices() == ["/dev/input/event0"]
