"""`chapomagic-pi configure`, on a boot partition that is a folder."""

import os
import re

import pytest

from chapomagic_pi.audio.recordings import Recordings
from chapomagic_pi.commands.cli import main
from chapomagic_pi.files import draft_of
from chapomagic_pi.game.entries import ANIMALS
from chapomagic_pi.settings.settings import Pins
from tests.install.conftest import CMDLINE, CONFIG, PROJECT
from tests.units_on_disk import ENABLED, lay_out_units

SCREENS = sorted(path.stem for path in PROJECT.glob("firmware/screens/*.txt"))


@pytest.fixture
def card(card, capsys):
    def run(*options):
        return main(["configure", "--boot", str(card.boot), *options]), *capsys.readouterr()

    card.run = run
    card.note = card.boot / "chapomagic-pi-voice/How to record a name.txt"
    return card


def gpio_lines(card, settings, *options):
    card.settings.write_bytes(settings.encode())
    card.success(*options)
    return re.findall("(?m)^gpio=.*", card.included.read_text())


def test_a_fresh_card_gets_the_settings_file_with_its_buttons_up_and_its_lamps_off(card):
    assert "next reboot" in card.success()
    assert card.settings.read_text() == (PROJECT / "firmware/chapomagic-pi.toml").read_text()
    buttons, lamps = (",".join(map(str, pins)) for pins in (Pins().buttons, Pins().lamps))
    assert f"gpio={buttons}=ip,pu\ngpio={lamps}=op,dl\n" in card.included.read_text()


@pytest.mark.parametrize(
    ("settings", "lines"),
    [
        (
            '[pins]\nbuttons = [4, 17, 22, 27]\npull = "down"\nlamps_active = "low"',
            ["gpio=4,17,22,27=ip,pd", "gpio=12,13,16,26=op,dh"],
        ),
        (
            '[pins]\nlamps = []\ncard_buttons = [4, 22, 23, 27]\npull = "down"',
            ["gpio=5,6,20,21,4,22,23,27=ip,pd"],
        ),
        ("[pins]\nlamps = []", ["gpio=5,6,20,21=ip,pu"]),
        ("\ufeff[pins]\r\npull = Down\r\nlamps = []\r\n", ["gpio=5,6,20,21=ip,pd"]),
    ],
)
def test_the_power_on_state_follows_the_settings(card, settings, lines):
    assert gpio_lines(card, settings) == lines
    assert card.settings.read_bytes() == settings.encode()


@pytest.mark.parametrize(("pin", "lit"), [(21, True), (22, False)])
def test_the_ili9486s_backlight_is_switched_on_unless_a_button_has_its_pin(card, pin, lit):
    lines = gpio_lines(card, f"[pins]\nbuttons = [5, 6, 20, {pin}]", "--screen=ili9486")
    assert ("gpio=22=op,dh" in lines) == lit


@pytest.mark.parametrize("screen", SCREENS)
def test_every_screen_leaves_the_recommended_card_buttons_as_inputs(card, screen):
    settings = "[pins]\nlamps = []\ncard_buttons = [4, 22, 23, 27]"
    lines = gpio_lines(card, settings, f"--screen={screen}", "--shutdown-button=yes")
    assert lines == ["gpio=5,6,20,21,4,22,23,27=ip,pu"]


def test_a_sound_cards_pins_are_named_with_a_free_choice_and_are_not_driven(card):
    card.config.write_text(f"dtoverlay=hifiberry-dac\n{CONFIG}")
    line = "is taken by `dtoverlay=hifiberry-dac` in config.txt"
    assert card.run()[2].replace("chapomagic-pi: ", "").splitlines() == [
        f"warning: GPIO20 {line}, so seat 3 has no button",
        f"warning: GPIO21 {line}, so seat 4 has no button",
        f"warning: GPIO16 {line}, for a MiniAmp's mute, so seat 3 has no lamp",
        f"warning: GPIO26 {line}, for a MiniAmp's shutdown, so seat 4 has no lamp",
        "warning: to mend that, move the wires, and set `buttons = [5, 6, 23, 27]` and "
        "`lamps = [12, 13, 24, 25]` under [pins] in the settings",
    ]
    assert gpio_lines(card, "") == ["gpio=5,6=ip,pu", "gpio=12,13=op,dl"]
    moved = "[pins]\nbuttons = [5, 6, 23, 27]\nlamps = [12, 13, 24, 25]"
    assert gpio_lines(card, moved) == ["gpio=5,6,23,27=ip,pu", "gpio=12,13,24,25=op,dl"]
    assert card.success() == ""


@pytest.mark.parametrize(
    ("theirs", "ours"),
    [
        ("dtoverlay=vc4-kms-dpi-hyperpixel4", []),
        ("gpio=0-25=a2", ["gpio=26=op,dl"]),
        ("dtoverlay=picade", ["gpio=26=op,dl"]),
    ],
)
def test_the_pins_of_other_hardware_are_named_and_left_alone(card, theirs, ours):
    card.success()
    card.config.write_text(f"{theirs}\n{card.config.read_text()}")
    said = card.success()
    assert f"GPIO5 is taken by `{theirs}` in config.txt, so seat 1 has no button" in said
    assert "too few pins are left; use USB buttons" in said
    assert gpio_lines(card, "") == ours


@pytest.mark.parametrize("running", [True, False], ids=["this Pi's card", "another card"])
def test_the_pins_of_a_hat_that_loads_its_own_overlay_are_left_alone(card, monkeypatch, running):
    gpiod_pins = pytest.importorskip("chapomagic_pi.hardware.inputs.gpiod_pins")
    holders = {5: "chapomagic-pi", 12: "Up", 23: "Coin"}
    monkeypatch.setattr(gpiod_pins, "find_chip", lambda: "chip")
    monkeypatch.setattr(gpiod_pins, "consumers", lambda chip, numbers: holders)
    if running:
        monkeypatch.setattr("chapomagic_pi.commands.configure.RUNNING_ROOT", card.root)
    said = card.success()
    assert ("GPIO12 is taken by Up" in said and "`lamps = [27, 13, 16, 26]`" in said) == running
    lamps = "13,16,26" if running else "12,13,16,26"
    assert gpio_lines(card, "") == ["gpio=5,6,20,21=ip,pu", f"gpio={lamps}=op,dl"]


def test_a_backlight_is_not_switched_on_through_an_amplifiers_mute_pin(card):
    card.config.write_text("dtoverlay=rpi-digiampplus\n")
    assert "gpio=22=op,dh" not in gpio_lines(card, "", "--screen=ili9486")


def test_the_shutdown_button_and_a_dacs_i2c_are_warned_of_before_anything_is_written(card):
    card.config.write_text(f"dtoverlay=hifiberry-dacplus\n{CONFIG}")
    said = card.success("--shutdown-button=yes", "--dry-run")
    assert (
        "GPIO3 is wanted by both `dtoverlay=hifiberry-dacplus` in config.txt and "
        "`dtoverlay=gpio-shutdown,gpio_pin=3,debounce=1000` in chapomagic-pi.txt"
    ) in said
    assert "configure --shutdown-button no" in said
    card.success("--shutdown-button=yes")
    assert "GPIO3" not in card.success("--shutdown-button=no")


def test_a_card_button_on_a_screens_pin_is_refused(card):
    card.settings.write_text("[pins]\ncard_buttons = [4, 22, 23, 24]")
    status, _, error = card.run("--screen=ili9341")
    assert status == 1
    assert "GPIO 24 is wanted by both pins.card_buttons and ili9341" in error


@pytest.mark.parametrize("screen", SCREENS)
def test_every_screen_fits_the_default_pins_and_the_firmwares_line_limit(card, screen):
    assert "warning" not in card.success("--screen", screen, "--shutdown-button", "yes")
    text = card.included.read_text()
    assert text.isascii()
    assert max(map(len, text.splitlines())) <= 98
    assert text.endswith("\ndtoverlay=\n")


@pytest.mark.parametrize(
    "config", [CONFIG, CONFIG.rstrip(), CONFIG.replace("\n", "\r\n"), f"# Zoë\n{CONFIG}"]
)
def test_the_include_follows_the_users_lines_and_applies_to_every_model(card, config):
    card.config.write_bytes(config.encode("latin-1"))
    card.success()
    assert card.config.read_bytes().startswith(config.encode("latin-1"))
    assert card.config.read_bytes().endswith(b"\n[all]\ninclude chapomagic-pi.txt\n")
    assert (card.boot / "config.txt.before-chapomagic-pi").read_bytes() == config.encode("latin-1")


def test_a_second_run_changes_nothing(card):
    card.success("--screen=st7789", "--shutdown-button=yes", "--video-mode=800x480")
    before = card.files()
    assert card.success() == ""
    assert card.files() == before


def test_one_choice_can_change_while_the_other_is_remembered(card):
    card.success("--screen=ili9341", "--shutdown-button=yes")
    card.success("--screen", "ili9486")
    assert "gpio-shutdown" in card.included.read_text()
    card.success("--shutdown-button", "no")
    assert re.findall("# fragment: (.*)", card.included.read_text()) == ["screens/ili9486"]


def test_a_video_mode_goes_on_the_kernels_one_line_and_comes_off_again(card):
    for mode in ("1024x600", "800x480"):
        card.success("--video-mode", mode)
        assert card.cmdline.read_text() == f"{CMDLINE.strip()} video=HDMI-A-1:{mode}M@60D\n"
    card.success("--video-mode", "auto")
    assert card.cmdline.read_text() == CMDLINE


@pytest.mark.parametrize("undo", ["--video-mode=auto", "--remove"])
def test_options_added_to_our_video_mode_outlast_it_in_a_word_of_their_own(card, undo):
    card.success("--video-mode=1280x720")
    card.cmdline.write_text("rootwait video=HDMI-A-1:1280x720M@60D,margin_left=32\n")
    card.success(undo)
    assert card.cmdline.read_text() == "rootwait video=HDMI-A-1:margin_left=32\n"


@pytest.mark.parametrize(
    ("line", "theirs", "ours"),
    [
        ("rootwait {} quiet\n", "800x480@60,rotate=180", "1024x600M@60D,rotate=180"),
        ("{} rootwait", "1280x720M@60D", "1024x600M@60D"),
        ("a  b {}\r\nline 2\r\n", "reflect_x,rotate=90", "1024x600M@60D,reflect_x,rotate=90"),
        ("video=HDMI-A-2:800x480M@60D {} -- video=HDMI-A-1:e\n", "D", "1024x600M@60D"),
        ('note="à\x85 video=HDMI-A-1:d" {} myvideo=HDMI-A-1:e\n', "640x480", "1024x600M@60D"),
    ],
)
def test_the_users_video_entry_keeps_its_options_and_comes_back_on_removal(
    card, line, theirs, ours
):
    before, after = (line.format(f"video=HDMI-A-1:{entry}").encode() for entry in (theirs, ours))
    card.cmdline.write_bytes(before)
    for options in (["--video-mode=800x600"], [], ["--video-mode=1024x600"]):
        card.success(*options)
    assert card.cmdline.read_bytes() == after
    card.success("--remove")
    assert card.cmdline.read_bytes() == before


@pytest.mark.parametrize(
    ("before", "after"),
    [
        ("video=HDMI-A-1:e a video=HDMI-A-1:640x480M@60D b", "video=HDMI-A-1:e a {} b"),
        ("ro -- single", "ro {} -- single"),
    ],
)
def test_our_mode_goes_in_the_entry_that_the_kernel_uses(card, before, after):
    card.cmdline.write_text(before)
    card.success("--video-mode=1024x600")
    assert card.cmdline.read_text() == after.format("video=HDMI-A-1:1024x600M@60D")


def test_a_video_mode_that_the_user_wrote_is_not_ours_to_take_off(card):
    card.success("--video-mode=1024x600")
    card.cmdline.write_text(theirs := "rootwait video=HDMI-A-1:800x480@60\n")
    assert "keeps your own video mode, 800x480@60" in card.success("--video-mode=auto")
    card.success("--remove")
    assert card.cmdline.read_text() == theirs


def test_cloud_init_is_disabled_only_when_asked(card):
    card.put("etc/cloud/cloud.cfg", "")
    card.success()
    assert "etc/cloud/cloud-init.disabled" not in card.files()
    card.success("--disable-cloud-init")
    assert "etc/cloud/cloud-init.disabled" in card.files()


ENDINGS = ["", "\n", "\n\n", "\r\n", "\r\n\r\n", "\r", " \t", "\n \n"]
CMDLINES = [
    "rootwait",
    " \trootwait  quiet",
    "ro\tvideo=HDMI-A-1:rotate=180",
    "ro video=HDMI-A-1:",
    "ro video=HDMI-A-1:800x480,",
    'ro "video=HDMI-A-1:800x480"',
    "ro video=HDMI-A-1:e,rotate=90 a video=HDMI-A-1:640x480,rotate=180",
]


@pytest.mark.parametrize("ending", ENDINGS, ids=repr)
def test_removal_leaves_every_byte_as_it_was_and_only_the_settings_besides(card, ending):
    configs = [CONFIG.rstrip(), CONFIG.rstrip().replace("\n", "\r\n"), "", "\ufeff# Zoë"]
    for config, cmdline in zip(configs * 2, CMDLINES, strict=False):
        card.config.write_bytes((config + ending).encode())
        card.cmdline.write_bytes((cmdline + ending).encode())
        before = card.files()
        card.success("--video-mode=1024x600")
        assert b"video=HDMI-A-1:1024x600M@60D" in card.cmdline.read_bytes()
        card.success("--remove")
        assert card.success("--remove") == ""
        card.settings.unlink()
        assert card.files() == before


@pytest.mark.parametrize("ending", ["", "\n\n"], ids=repr)
def test_removal_puts_back_an_ending_that_release_1_2_changed(card, ending):
    card.config.write_text(CONFIG.rstrip() + ending)
    before = card.files()
    card.config.rename(card.boot / "config.txt.before-chapomagic-pi")
    card.config.write_text(
        f"{CONFIG}\n# Added by Chapomagic Pi's installer.\n[all]\ninclude chapomagic-pi.txt\n"
    )
    card.success("--remove")
    assert card.files() == before


def test_an_edit_made_since_outlasts_removal_and_so_does_the_backup(card):
    card.success()
    card.config.write_text(f"dtparam=spi=on\n{card.config.read_text()}")
    card.success("--remove")
    assert card.config.read_text() == f"dtparam=spi=on\n{CONFIG}"
    assert (card.boot / "config.txt.before-chapomagic-pi").read_text() == CONFIG


def test_lines_added_below_the_include_still_apply_to_every_model_after_removal(card):
    card.success()
    card.config.write_text(card.config.read_text() + "dtoverlay=max98357a\n")
    card.success("--remove")
    assert card.config.read_text() == CONFIG + "\n[all]\ndtoverlay=max98357a\n"


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        (["--screen", "oled"], "unknown screen 'oled'. Choose one of: dsi hdmi"),
        (["--screen", "../shutdown-button"], "unknown screen"),
        (["--shutdown-button", "maybe"], "takes yes or no"),
        (["--video-mode", "800x480 init=/bin/sh"], "takes a size such as 800x480"),
        (["--remove", "--screen", "dsi"], "takes no boot option"),
    ],
)
def test_a_bad_option_is_named(card, options, cause):
    assert cause in card.refusal(*options)


@pytest.mark.parametrize(
    ("settings", "cause"),
    [
        ("[pins", "did you mean [pins]?"),
        ("[pins]\nbuttons = [29, 31, 38, 40]", "pins.buttons must be four BCM pin numbers"),
        ("[pins]\nlamps = [5, 13, 16, 26]", "pin 5, already in pins.buttons"),
        ("[pins]\nlamps = [3, 13, 16, 26]", "pins.lamps and shutdown-button"),
        ("[pins]\nbuttons = [5, 6, 24, 21]", "GPIO 24 is wanted by both pins.buttons and st7789"),
    ],
)
def test_bad_pins_are_named(card, settings, cause):
    card.settings.write_text(settings)
    complaint = card.refusal("--shutdown-button=yes", "--screen=st7789")
    assert "chapomagic-pi.toml: " in complaint
    assert cause in complaint


def test_it_refuses_a_system_with_no_boot_partition(card):
    card.config.unlink()
    assert "/boot/firmware/config.txt is missing" in card.refusal()


def test_it_refuses_to_write_into_the_read_only_overlay(card):
    card.put("proc/cmdline", "overlayroot=tmpfs rootwait")
    assert "read-only overlay" in card.refusal()


def test_a_full_partition_is_named_and_no_file_is_half_written(card, monkeypatch):
    def full(file):
        raise OSError(28, "No space left on device")

    monkeypatch.setattr(os, "fsync", full)
    assert "No space left on device" in card.refusal()


def test_it_warns_when_the_display_driver_is_switched_off(card):
    card.config.write_text("#dtoverlay=vc4-kms-v3d\n")
    assert "no dtoverlay=vc4-kms-v3d" in card.success()


def test_a_fresh_card_gets_a_folder_for_recordings_whose_note_is_no_trouble(card):
    card.success("--dry-run")
    assert not card.note.parent.exists()
    card.success()
    assert set(ANIMALS) <= set(re.findall(r"\w+", card.note.read_text("ascii")))
    assert Recordings(card.note.parent).wait().unusable == ()


@pytest.mark.parametrize("draft", [False, True])
def test_a_note_that_a_power_cut_interrupted_is_written_again_and_needs_no_reboot(card, draft):
    card.success()
    before = card.files()
    card.note.rename(draft_of(card.note)) if draft else card.note.unlink()
    assert card.success() == f"Wrote {card.note}\n"
    assert card.files() == before


def test_a_familys_own_folder_of_recordings_is_left_as_it_is(card):
    fox = card.put("boot/firmware/chapomagic-pi-voice/fox.m4a", "Mia")
    for options in ([], ["--remove"]):
        card.success(*options)
        assert list(fox.parent.iterdir()) == [fox]


def test_removal_takes_away_a_folder_that_holds_only_our_note(card):
    card.success()
    card.success("--remove", "--dry-run")
    assert card.note.exists()
    card.success("--remove")
    assert not card.note.parent.exists()


@pytest.mark.parametrize("name", ["fox.m4a", "How to record a name.txt"])
def test_removal_leaves_the_folder_once_the_family_has_changed_anything_in_it(card, name):
    card.success()
    (theirs := card.note.with_name(name)).write_text("Mia")
    card.success("--remove")
    assert theirs.read_text() == "Mia"
    assert card.note.exists()


def test_a_desktop_is_warned_of_unless_the_screen_is_an_spi_panel(card):
    lay_out_units(card.root, ENABLED)
    for options in (["--dry-run"], [], ["--screen=dsi"]):
        said = card.success(*options)
        assert "starts a desktop, which will hide the game" in said
        assert "Raspberry Pi OS Lite" in said
        assert "raspi-config" in said
    assert "warning" not in card.success("--screen=st7789")


def test_gadget_mode_is_warned_of_and_left_as_it_is(card):
    card.config.write_text(theirs := f"{CONFIG}[all]\ndtoverlay=dwc2,dr_mode=peripheral\n")
    said = card.success()
    assert "USB buttons (`dtoverlay=dwc2,dr_mode=peripheral` in config.txt). Put the SD" in said
    assert card.config.read_text().startswith(theirs)


def test_silent_hdmi_is_warned_of_and_left_as_it_is(card):
    card.config.write_text(theirs := "dtoverlay=vc4-kms-v3d,noaudio\n")
    assert "switched off (`dtoverlay=vc4-kms-v3d,noaudio` in config.txt). Put" in card.success()
    assert card.config.read_text().startswith(theirs)
