"""Choosing and reopening sound cards. They are the kernel's dummies, under a Pi's names."""

import re

import pytest

from tests.rig.conftest import FRAMEBUFFER
from tests.rig.image import CHECKOUT
from tests.rig.table import SERVICE, Table

pytestmark = pytest.mark.rig
JACK_AND_HDMI = "modprobe snd-dummy enable=1,1 id=Headphones,vc4hdmi"
DRIVER = "/sys/bus/platform/drivers/snd_dummy"
RECORDINGS = "/boot/firmware/chapomagic-pi-voice"


@pytest.fixture(autouse=True)
def no_cards_afterwards(pi):
    yield
    pi.shell(
        f"systemctl stop {SERVICE}; rm -rf {RECORDINGS} /etc/asound.conf; modprobe -r snd-dummy"
    )


def playing(pi):
    running = pi.call("shell", "grep -l RUNNING /proc/asound/*/pcm0p/sub*/status")[1]
    return re.findall(r"asound/(Headphones|vc4hdmi)/", running)


def test_late_cards_are_found_and_the_best_that_works_is_used(pi, table):
    pi.until(lambda: "no sound" in table.journal(), True)
    pi.shell(JACK_AND_HDMI)
    pi.until(lambda: playing(pi), ["vc4hdmi"])
    pi.sleep(3)
    assert "the service plays on sysdefault:CARD=vc4hdmi" in pi.shell("chapomagic-pi doctor")

    pi.shell(f"echo snd_dummy.1 > {DRIVER}/unbind")
    pi.until(lambda: playing(pi), ["Headphones"])
    pi.shell(f"echo snd_dummy.1 > {DRIVER}/bind")
    pi.until(lambda: playing(pi), ["vc4hdmi"])
    assert table.service("NRestarts") == "0"


def test_a_card_that_was_pulled_out_for_a_moment_is_opened_again(pi, table):
    pi.shell("modprobe snd-dummy id=vc4hdmi")
    pi.until(lambda: playing(pi), ["vc4hdmi"])
    # Unbinding waits for the card to be closed, so the product must notice that it has failed.
    pi.shell(f"echo snd_dummy.0 > {DRIVER}/unbind && echo snd_dummy.0 > {DRIVER}/bind")
    pi.until(lambda: playing(pi), ["vc4hdmi"])
    assert table.journal().count("sound is on") <= 2
    assert table.service("NRestarts") == "0"


def test_the_jack_can_be_picked_and_doctor_plays_on_it(pi):
    pi.shell(JACK_AND_HDMI)
    Table(pi).reset(f'speaker = "jack"\n{FRAMEBUFFER}')
    pi.until(lambda: playing(pi), ["Headphones"])
    pi.shell(f"systemctl stop {SERVICE}")
    said = pi.call("shell", "chapomagic-pi doctor --test-sound")[1]
    assert "plays on sysdefault:CARD=Headphones; if you heard nothing" in said


def test_a_dimmed_table_closes_its_card_until_a_press_or_doctor_needs_it(pi):
    pi.shell(JACK_AND_HDMI)
    table = Table(pi).reset(f'speaker = "jack"\n{FRAMEBUFFER}\n[timing]\ndim_ms = 8000')
    for wake in (lambda: table.tap(1), lambda: pi.shell("chapomagic-pi doctor --test-sound")):
        pi.until(lambda: "sound is on" in table.journal(), True)
        pi.until(lambda: playing(pi), [])
        wake()
        pi.until(lambda: playing(pi), ["Headphones"], seconds=3)


def stream(pi, facts):
    """What the kernel says of the first card's stream, in `status` or `hw_params`."""
    lines = pi.shell(f"cat /proc/asound/card0/pcm0p/sub0/{facts}")
    return dict(re.findall(r"(?m)^(\w+) *: (\S+)", lines))


def test_hdmi_keeps_one_stream_from_the_start_until_after_the_screen_dims(pi):
    pi.shell("modprobe snd-dummy id=vc4hdmi && udevadm settle")
    Table(pi).reset(f"{FRAMEBUFFER}\n[timing]\ndim_ms = 8000")
    pi.until(lambda: playing(pi), ["vc4hdmi"])
    began = stream(pi, "status")["trigger_time"]
    pi.sleep(15)
    assert stream(pi, "status")["trigger_time"] == began


def test_a_named_device_that_comes_late_takes_over_from_the_jack(pi):
    """The device is an alias in ALSA's settings, and its card is missing at first."""
    pi.shell(f"{JACK_AND_HDMI} && echo snd_dummy.1 > {DRIVER}/unbind")
    pi.shell("""echo 'pcm.late { type plug slave.pcm "hw:vc4hdmi" }' > /etc/asound.conf""")
    table = Table(pi).reset(f'{FRAMEBUFFER}\n[sound]\ndevice = "late"')
    pi.until(lambda: playing(pi), ["Headphones"])
    shape = stream(pi, "hw_params")
    assert (shape["channels"], shape["rate"], shape["period_size"]) == ("2", "22050", "256")
    pi.shell(f"echo snd_dummy.1 > {DRIVER}/bind")
    pi.until(lambda: "sound is on: late" in table.journal(), True)


def test_30_notes_with_stalls_of_100_ms_cause_no_underrun(pi):
    pi.shell(f"systemctl stop {SERVICE}; modprobe snd-dummy id=Headphones && udevadm settle")
    python = "PYGAME_HIDE_SUPPORT_PROMPT=1 PYTHONPATH=/usr/share/chapomagic-pi python3 -P"
    assert pi.shell(f"{python} {CHECKOUT}/tests/rig/guest/stalls.py") == "0\n"


def test_the_service_decodes_a_phones_recording_in_a_child_that_then_ends(pi):
    files = f"{CHECKOUT}/tests/audio/files"
    pi.shell(f"mkdir -p {RECORDINGS} && cp {files}/buzz.m4a {RECORDINGS}/fox.m4a")
    pi.shell(f"cp {files}/room-only.wav {RECORDINGS}/owl.wav")
    table = Table(pi).reset(FRAMEBUFFER)
    # Files are checked in order, and only a decoded one can be found to be silent.
    pi.until(lambda: "owl.wav: Nothing can be heard" in table.journal(), True, seconds=180)
    assert "fox.m4a" not in table.journal()
    service = table.service("MainPID")
    processes = f"cat /sys/fs/cgroup/system.slice/{SERVICE}.service/cgroup.procs"
    pi.until(lambda: pi.shell(processes).split(), [service])
    assert "libavcodec" not in pi.shell(f"cat /proc/{service}/maps")
    assert f"1 can be used in {RECORDINGS}" in pi.call("shell", "chapomagic-pi doctor")[1]
    assert table.service("NRestarts") == "0"
