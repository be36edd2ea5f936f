"""The troubles that the boot drive's files show: gadget mode, silent HDMI and a failed upgrade."""

import re

import pytest

from chapomagic_pi.commands import launch
from chapomagic_pi.hardware.boot import config as boot_config
from chapomagic_pi.hardware.boot.troubles import boot_troubles
from chapomagic_pi.hardware.boot.upgrade import LONGEST_REASON, upgrade_troubles
from chapomagic_pi.troubles import Found, Trouble
from tests.install.conftest import CONFIG

ZERO, PI_4 = "Raspberry Pi Zero 2 W Rev 1.0", "Raspberry Pi 4 Model B Rev 1.4"
KMS = "dtoverlay=vc4-kms-v3d"
PERIPHERAL, ETHER = "dtoverlay=dwc2,dr_mode=peripheral", "modules-load=dwc2,g_ether"
NAMED = f"`{PERIPHERAL}` in config.txt"


@pytest.mark.parametrize(
    ("model", "config", "cmdline", "named"),
    [
        (ZERO, CONFIG, "", None),
        (ZERO, f"{CONFIG}[all]\r\n{PERIPHERAL}\r\n", "", NAMED),
        (ZERO, f"[pi02]\n{PERIPHERAL}", "", NAMED),
        (ZERO, f"{PERIPHERAL}\n{CONFIG}", "", NAMED),  # its host mode is for a CM5 alone
        (ZERO, "include usb.txt", "", f"`{PERIPHERAL}` in usb.txt"),
        (ZERO, "dtoverlay=dwc2\ndtparam=dr_mode=peripheral", "", "`dtoverlay=dwc2` in config.txt"),
        (ZERO, f"[pi4]\n{PERIPHERAL}", "", None),
        (ZERO, f"[none]\n{PERIPHERAL}", "", None),
        (ZERO, f"#{PERIPHERAL}", "", None),
        (ZERO, f"{PERIPHERAL}\ndtoverlay=dwc2,dr_mode=host", ETHER, None),
        (ZERO, "dtoverlay=dwc2", "modules-load=dwc2", None),
        (ZERO, "dtoverlay=dwc2", ETHER, f"`{ETHER}` in cmdline.txt"),
        (ZERO, "", "modules_load=g_serial", "`modules_load=g_serial` in cmdline.txt"),
        (ZERO, "", "modules-load=libcomposite", "`modules-load=libcomposite` in cmdline.txt"),
        (ZERO, PERIPHERAL, ETHER, f"{NAMED}, `{ETHER}` in cmdline.txt"),
        ("Raspberry Pi 3 Model A Plus Rev 1.0", PERIPHERAL, "", NAMED),
        ("", PERIPHERAL, "", NAMED),
        (PI_4, PERIPHERAL, ETHER, None),
        ("Raspberry Pi 5 Model B Rev 1.0", PERIPHERAL, ETHER, None),
    ],
)
def test_gadget_mode_is_named_where_it_can_take_the_port_for_buttons(
    card, monkeypatch, model, config, cmdline, named
):
    monkeypatch.setattr(boot_config, "MODEL", card.put("model", f"{model}\0"))
    card.put("boot/firmware/config.txt", config)
    card.put("boot/firmware/usb.txt", PERIPHERAL)
    card.cmdline.write_text(f"rootwait {cmdline} quiet\n")
    assert boot_troubles(card.boot) == ([Found(Trouble.GADGET, named)] if named else [])


@pytest.mark.parametrize(
    ("model", "config", "named"),
    [
        (ZERO, f"{KMS},noaudio", f"{KMS},noaudio"),
        (ZERO, f"{KMS}:cma-128,audio=off", f"{KMS}:cma-128,audio=off"),
        (PI_4, f"{KMS}-pi4,audio=0,audio1=no", f"{KMS}-pi4,audio=0,audio1=no"),
        (PI_4, f"{KMS},audio1=off", f"{KMS},audio1=off"),
        ("Raspberry Pi 5 Model B", f"{KMS}-pi5,noaudio=on", f"{KMS}-pi5,noaudio=on"),
        (ZERO, f"{KMS}\nmax_framebuffers=2\ndtparam=audio=off", "dtparam=audio=off"),
        (ZERO, f"[pi02]\n{KMS},noaudio\n[all]\n{KMS}", f"{KMS},noaudio"),
        (PI_4, f"{KMS},noaudio\ndtparam=audio=on", f"{KMS},noaudio"),  # the second port stays off
        (ZERO, f"{KMS},noaudio\ndtparam=audio=on", None),
        (ZERO, f"{KMS},audio1=off", None),  # it has no second port
        (ZERO, f"{KMS},noaudio=off", None),
        (ZERO, f"dtparam=audio=off\n{KMS}", None),  # that is the jack's switch
        (ZERO, f"{KMS}\ndtoverlay=\ndtparam=audio=off", None),
        (ZERO, f"[pi4]\n{KMS},noaudio\n[all]\n{KMS}", None),
        (ZERO, f"{KMS} #,noaudio\ndtoverlay=picade,noaudio", None),
    ],
)
def test_the_line_that_switches_off_hdmis_sound_is_named(card, monkeypatch, model, config, named):
    monkeypatch.setattr(boot_config, "MODEL", card.put("model", f"{model}\0"))
    card.config.write_text(config)
    found = [Found(Trouble.SILENT_HDMI, f"`{named}` in config.txt")] if named else []
    assert boot_troubles(card.boot) == found


@pytest.mark.parametrize(
    ("note", "reason"),
    [
        (b"The card is full.\r\nUse a card of at least 8 GB.\r\n", "The card is full."),
        (b"\xef\xbb\xbfThe card is full.", "The card is full."),
        (b"", ""),
        (bytes(4096), ""),
        (b"x" * 4096, "x" * LONGEST_REASON),
    ],
    ids=["as written", "saved by Notepad", "empty", "zeros", "one long line"],
)
def test_the_first_line_of_the_note_is_why_the_upgrade_did_not_happen(card, note, reason):
    assert upgrade_troubles(card.boot) == []
    (card.boot / "chapomagic-pi-trouble.txt").write_bytes(note)
    assert upgrade_troubles(card.boot) == [Found(Trouble.UPGRADE, reason)]


def test_a_running_box_logs_both_and_hands_them_to_its_checkup(card, monkeypatch, caplog):
    monkeypatch.setattr(launch, "BOOT_SETTINGS", card.settings)
    card.config.write_text(PERIPHERAL)
    card.put("boot/firmware/chapomagic-pi-trouble.txt", "The card is full.")
    found = [Found(Trouble.GADGET, NAMED), Found(Trouble.UPGRADE, "The card is full.")]
    assert list(launch._on_the_boot_drive()) == found
    assert "The upgrade did not happen (The card is full.)" in caplog.text


@pytest.mark.parametrize("trouble", Trouble)
def test_no_fix_in_the_checkup_needs_a_terminal(trouble):
    assert not re.search(r"(?i)sudo|raspi-config|mixer|ctl\b|\b(ssh|apt|run)\b|`", trouble.fix)
