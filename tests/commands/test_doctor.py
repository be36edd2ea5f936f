"""Doctor's findings, on a machine that is made up. The virtual Pi runs it on a real chip."""

import re

import pytest

from chapomagic_pi import paths
from chapomagic_pi.commands import doctor
from chapomagic_pi.commands.cli import main
from chapomagic_pi.errors import PinRefused, UserError
from chapomagic_pi.hardware.boot import config as boot_config
from chapomagic_pi.hardware.health import DeviceHealth, publish
from chapomagic_pi.referee.wire import Fault
from chapomagic_pi.storage.games.store import Store
from chapomagic_pi.troubles import Found, Trouble
from tests.mock_pi import ClockedFactory, ShortedPin
from tests.storage.shelves import fill

pytest.importorskip("gpiod")
RUNNING = {"LoadState": "loaded", "ActiveState": "active", "UnitFileState": "enabled"}
CARD_BUTTONS = "[pins]\ncard_buttons = [4, 22, 23, 27]"


@pytest.fixture
def examine(tmp_path, monkeypatch, capsys):
    def examine(
        unit=RUNNING,
        report=(),
        users=(),
        config="",
        root="ext4",
        screens=True,
        touch=(),
        toml="",
        desktop=False,
        usb=(),
    ):
        (tmp_path / "mine.toml").write_text(toml)
        (tmp_path / "config.txt").write_text(config)
        (tmp_path / "mounts").write_text(f"card / {root} rw 0 0\n")
        monkeypatch.setenv("RUNTIME_DIRECTORY", str(tmp_path))
        publish(DeviceHealth(**dict(report)))
        for name, value in {
            "commands.doctor.buttons.BOOT_SETTINGS": tmp_path / "chapomagic-pi.toml",
            "commands.doctor.BOOT_SETTINGS": tmp_path / "chapomagic-pi.toml",
            "commands.doctor.system.MOUNTS": tmp_path / "mounts",
            "commands.doctor.screen.candidates": lambda settings: ["kmsdrm"] * screens,
            "commands.doctor.screen.touch_devices": lambda: touch,
            "commands.doctor.screen.desktop_enabled": lambda: desktop,
            "commands.doctor.usb_buttons": lambda: list(usb),
            "commands.doctor.usb_keyboards": list,
            "commands.doctor.system._writable": lambda path: True,
            "hardware.inputs.gpiod_pins.find_chip": lambda: "/dev/gpiochip0",
            "hardware.inputs.gpiod_pins.consumers": lambda chip, pins: (
                {pin: user for pin, user in dict(users).items() if pin in pins}
                | ({5: "chapomagic-pi"} if unit else {})
            ),
            "hardware.systemd.unit_properties": lambda name: unit,
            "commands.doctor.SERVICE_RUNTIME": tmp_path,
        }.items():
            monkeypatch.setattr(f"chapomagic_pi.{name}", value)
        status = main(["doctor", "--settings", str(tmp_path / "mine.toml")])
        lines = capsys.readouterr().out.splitlines()
        troubles = [n for n, line in enumerate(lines) if line.startswith(("FAIL", "WARN"))]
        assert all(lines[number + 1].strip().startswith("Fix: ") for number in troubles)
        return status, [" ".join(lines[number].split()) for number in troubles]

    return examine


def test_a_sound_device_passes(examine):
    assert examine() == (0, [])


@pytest.mark.parametrize(
    ("machine", "status", "finding"),
    [
        ({"users": {6: "w1"}}, 1, "FAIL pins GPIO6 is taken by w1"),
        ({"users": {22: "fan"}, "toml": CARD_BUTTONS}, 1, "FAIL pins GPIO22 is taken by fan"),
        ({"config": "dtoverlay=w1-gpio", "toml": CARD_BUTTONS}, 1, "FAIL pins GPIO4 is taken"),
        ({"toml": "[names]\nrenard = Lou"}, 0, "WARN settings"),
        ({"toml": 'scoring = "touch"'}, 0, "WARN touch there is no touch screen"),
        (
            {"report": {"card_buttons": [1, 3, 4]}, "toml": CARD_BUTTONS},
            0,
            "WARN buttons seat 2's card button (GPIO22) is not at rest",
        ),
        ({"users": {12: "fan"}}, 0, "WARN pins GPIO12 is taken by fan"),
        (
            {"config": "dtoverlay=max98357a"},
            1,
            "FAIL pins GPIO20 is taken by `dtoverlay=max98357a`",
        ),
        ({"report": {"faults": {2: Fault.STUCK}}}, 0, "WARN buttons seat 2 (GPIO6) is stuck down"),
        ({"report": {"faults": {2: Fault.UNPLUGGED}}}, 0, "WARN usb seat 2's button is unplugged"),
        ({"report": {"screen": False}}, 1, "FAIL display the service cannot open it"),
        ({"screens": False}, 1, "FAIL display no screen is connected"),
        ({"report": {"sound": False}}, 0, "WARN sound"),
        (
            {"touch": ["/dev/input/event3"]},
            0,
            "WARN touch the service cannot read /dev/input/event3",
        ),
        ({"report": {"findings": [Found(Trouble.LOW_POWER)]}}, 0, "WARN power The power has been"),
        (
            {"report": {"touch": True, "findings": [Found(Trouble.PHANTOM)]}, "touch": ["event3"]},
            0,
            "WARN touch The screen feels touches that nobody makes",
        ),
        ({"desktop": True}, 0, "WARN display A desktop may be holding the screen"),
        ({"report": {"findings": [Found(Trouble.DESKTOP)]}}, 0, "WARN display the service cannot"),
        ({"config": "dtoverlay=dwc2,dr_mode=peripheral"}, 0, "WARN boot USB Gadget Mode may stop"),
        ({"config": "dtoverlay=vc4-kms-v3d,noaudio"}, 0, "WARN boot Sound over HDMI is switched"),
        ({"root": "overlay"}, 0, "WARN storage"),
        ({"unit": RUNNING | {"UnitFileState": "disabled"}}, 0, "WARN service will not start"),
    ],
)
def test_each_trouble_is_named_with_its_fix(examine, machine, status, finding):
    found_status, found = examine(**machine)
    assert (found_status, found[0][: len(finding)]) == (status, finding)


def test_what_installing_from_the_card_leaves_is_no_trouble_but_for_its_note(examine, tmp_path):
    (tmp_path / "config.txt").touch()
    assert main(["configure", "--boot", str(tmp_path)]) == 0
    (tmp_path / "chapomagic-pi.toml").unlink()  # this box's settings are in mine.toml
    for name in ("chapomagic-pi-main (1).zip", "vendor-data"):
        (tmp_path / name).write_text("from the download")
    assert examine() == (0, [])
    (tmp_path / "chapomagic-pi-trouble.txt").write_text("The card is full.\nUse a larger one.")
    assert examine() == (0, ["WARN upgrade The upgrade did not happen: The card is full."])


def test_a_muted_mixer_is_named(examine, monkeypatch):
    monkeypatch.setattr(doctor.sound, "too_quiet", {"sysdefault:CARD=Device": "Speaker"}.get)
    assert examine(report={"sound_card": "sysdefault:CARD=Device"}) == (
        0,
        ["WARN mixer The sound card is muted or very low: Speaker"],
    )


def test_each_recording_that_cannot_be_used_is_named(examine, tmp_path):
    (folder := tmp_path / "chapomagic-pi-voice").mkdir()
    (folder / "fox.m4a").write_bytes(b"\0\0\0\x18ftypM4A " + bytes(99))
    (folder / "grandma.wav").write_bytes(b"")
    assert examine()[1] == [
        "WARN recordings This kind of recording cannot be played: fox.m4a",
        "WARN recordings No line has this recording's name: grandma.wav",
    ]


def test_card_buttons_stand_in_for_a_touch_screen(examine):
    toml = f'scoring = "touch"\n{CARD_BUTTONS}'
    assert examine(toml=toml, report={"card_buttons": [1, 2, 3, 4]}) == (0, [])


def test_with_no_service_it_reads_the_card_buttons_itself(examine, monkeypatch):
    factory = ClockedFactory()
    factory.pin(23, pin_class=ShortedPin)
    monkeypatch.setattr("chapomagic_pi.hardware.inputs.gpiod_pins.GpiodFactory", lambda _: factory)
    monkeypatch.setattr("time.sleep", lambda seconds: None)
    _, found = examine(unit={}, screens=False, toml=f"{CARD_BUTTONS}\n[sound]\nenabled = false")
    assert [each for each in found if "buttons" in each] == [
        "WARN buttons seat 3's card button (GPIO23) is not at rest"
    ]


@pytest.mark.parametrize(
    ("machine", "finding"),
    [
        ({"users": {6: "Down"}}, "GPIO6 is taken by Down"),
        ({"config": "dtoverlay=gpio-key,gpio=6"}, "GPIO6 is taken by `dtoverlay=gpio-key"),
        (
            {"report": {"findings": [Found(Trouble.PINS, "GPIO6 cannot be used (Invalid)")]}},
            "GPIO6 cannot be used (Invalid)",
        ),
    ],
)
def test_no_pin_stops_a_box_that_has_usb_buttons(examine, machine, finding):
    status, [found] = examine(usb=["Buzz"], **machine)
    assert status == 0
    assert found.startswith(f"WARN pins {finding}")


def test_with_no_service_it_names_a_refused_pin_and_reads_the_rest(examine, monkeypatch):
    class RefusedPin(ShortedPin):
        def _get_state(self):
            raise PinRefused("GPIO6 cannot be used (Invalid)")

    factory = ClockedFactory()
    factory.pin(6, pin_class=RefusedPin)
    factory.pin(21, pin_class=ShortedPin)
    monkeypatch.setattr("chapomagic_pi.hardware.inputs.gpiod_pins.GpiodFactory", lambda _: factory)
    monkeypatch.setattr("time.sleep", lambda seconds: None)
    quiet = "[sound]\nenabled = false"
    _, found = examine(unit={}, screens=False, toml=quiet, usb=["Buzz"], users={20: "Left"})
    assert found[0].startswith("WARN pins GPIO20 is taken by Left")
    assert found[1:3] == [
        "WARN pins GPIO6 cannot be used (Invalid), so seat 2 has no button",
        "WARN buttons seat 4 (GPIO21) is not at rest",
    ]


def test_usb_buttons_are_listed_and_need_no_chip(examine, monkeypatch, capsys):
    def no_chip():
        raise UserError("no Raspberry Pi GPIO chip was found")

    examine()
    monkeypatch.setattr("chapomagic_pi.hardware.inputs.gpiod_pins.find_chip", no_chip)
    monkeypatch.setattr(doctor, "usb_buttons", lambda: ["Buzz", "Zero Delay"])
    monkeypatch.setattr(doctor, "usb_keyboards", lambda: ["I-PAC"])
    assert main(["doctor"]) == 0
    listed = "ok +chip .*\nok +usb +Buzz, Zero Delay\nok +keyboards +I-PAC"
    assert re.search(listed, capsys.readouterr().out)


def test_with_no_chip_it_cannot_be_played(monkeypatch, capsys):
    monkeypatch.setattr("glob.glob", lambda pattern: [])
    monkeypatch.setattr(doctor.screen, "candidates", lambda settings: [])
    monkeypatch.setattr(doctor, "usb_buttons", list)
    assert main(["doctor"]) == 1
    assert "no Raspberry Pi GPIO chip was found" in capsys.readouterr().out


@pytest.mark.parametrize(
    ("config", "claimed"),
    [
        ("dtparam=audio=on,i2s=on", True),
        ("dtparam=i2s  # for the amplifier", True),
        ("dtparam=i2s=on\ndtparam=i2s=off", False),
        ("[none]\ndtparam=i2s=on", False),
        ("[none]\n[pi0]\ndtparam=i2s=on", False),
        ("[none]\n[all]\ndtparam=i2s=on", True),
        ("[pi5]\ndtoverlay=max98357a", False),
        ("[pi4]\n[pi02]\ndtoverlay=max98357a", True),
        ("[pi0w]\n[hdmi:0]\ndtoverlay=max98357a", True),
        ("[cm4]\ninclude amplifier.txt", False),
        ("include amplifier.txt\ninclude config.txt", True),
    ],
)
def test_config_txt_is_read_as_this_model_reads_it(tmp_path, monkeypatch, config, claimed):
    monkeypatch.setattr(boot_config, "MODEL", tmp_path / "model")
    (tmp_path / "model").write_text("Raspberry Pi Zero 2 W Rev 1.0\0")
    (tmp_path / "amplifier.txt").write_text("dtoverlay=hifiberry-dac")
    (tmp_path / "config.txt").write_text(config)
    lines = list(boot_config.lines_in_force(tmp_path / "config.txt"))
    assert (20 in [each.pin for each in boot_config.taken_pins(lines, tmp_path)]) == claimed


def test_damage_is_named_before_and_after_the_restart_that_mends_it(examine):
    fill(paths.SERVICE_STATE, 5)
    (paths.SERVICE_STATE / "games.sqlite3").write_bytes(b"")
    assert "is damaged" in examine()[1][0]
    store = Store(paths.SERVICE_STATE)
    store.flush()
    store.close()
    assert re.search("was mended: .* no game is lost", examine()[1][0])


def test_it_names_the_services_card_and_asks_the_service_for_the_test_sound(
    examine, monkeypatch, capsys
):
    examine(report={"sound_card": "sysdefault:CARD=vc4hdmi"})
    signals = []
    monkeypatch.setattr(doctor.systemd, "signal_unit", lambda *what: signals.append(what) or True)
    assert main(["doctor", "--test-sound"]) == 0
    assert "the service plays on sysdefault:CARD=vc4hdmi" in capsys.readouterr().out
    assert signals == [("chapomagic-pi", "USR1")]
