"""A card's own volume controls, as a stand-in for `amixer` lists them."""

import pytest

from chapomagic_pi.hardware.sound.mixer import too_quiet

DEVICE = "sysdefault:CARD=Device"
UP, MUTED = "Playback 30 [81%] [-7.00dB] [on]", "Playback 30 [81%] [-7.00dB] [off]"
MICROPHONE = "Playback 0 [0%] [-23.00dB] [off] Capture 10 [62%] [10.00dB] [on]"


@pytest.fixture
def listed(tmp_path, monkeypatch):
    def listed(controls, card="Device"):
        listing = "".join(
            f"Simple mixer control '{name}',0\n  Limits: Playback 0 - 37\n  Mono:\n"
            f"  Front Left: {level}\n  Front Right: {level}\n"
            for name, level in controls.items()
        )
        script = f'#!/bin/sh\n[ "$*" = "-c {card} scontents" ] && printf %s "{listing}"\n'
        (tmp_path / "amixer").write_text(script)
        (tmp_path / "amixer").chmod(0o755)

    monkeypatch.setenv("PATH", str(tmp_path))
    return listed


@pytest.mark.parametrize(
    ("controls", "culprit"),
    [
        ({}, None),
        ({"Mic": MICROPHONE, "Auto Gain Control": "Playback [off]", "Speaker": UP}, None),
        ({"Mic": MICROPHONE, "Speaker": MUTED}, "Speaker"),
        ({"Headphone": MUTED, "Speaker": UP}, None),
        ({"PCM": MUTED, "Speaker": UP}, "PCM"),
        ({"PCM": "Playback -2000 [77%] [-20.00dB] [on]"}, None),
        ({"PCM": "Playback -6000 [40%] [-60.00dB] [on]"}, "PCM"),
        ({"PCM": "Playback 0 [0%] [-0.94dB] [on]"}, "PCM"),
        ({"PCM": "Capture 0 [0%] [off]"}, None),
        ({"Speaker": "Playback 2 [5%] [on]"}, "Speaker"),
        ({"Analogue Playback Boost": "0 [0%] [0.00dB]", "Digital": UP}, None),
        ({"Master": "0 [33%] [-30.00dB] Capture [off]"}, None),
    ],
)
def test_only_a_control_that_carries_our_sound_is_blamed(listed, controls, culprit):
    listed(controls)
    assert too_quiet(DEVICE) == culprit


@pytest.mark.parametrize(
    ("device", "card"), [("hw:1,0", "1"), ("plughw:Amp", "Amp"), ("hw:CARD=Amp,DEV=0", "Amp")]
)
def test_a_card_may_be_named_in_any_of_alsas_ways(listed, device, card):
    listed({"PCM": MUTED}, card)
    assert too_quiet(device) == "PCM"


def test_nothing_is_blamed_without_amixer(listed):
    assert too_quiet(DEVICE) is None
