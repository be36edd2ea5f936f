"""The pins of an overlay that is on none of our lists are read from its compiled file."""

import random
import shutil
import subprocess

import pytest

from tests.install.test_clashes import taken

pytestmark = pytest.mark.skipif(not shutil.which("dtc"), reason="needs dtc")
MADE_UP_HAT = """
/dts-v1/;
/plugin/;
/ {
    fragment@0 {
        target = <&gpio>;
        __overlay__ {
            stick: stick { brcm,pins = <5 6 44>; };
            clock { pins = "gpio4"; };
        };
    };
    fragment@1 {
        target-path = "/";
        __overlay__ {
            fire: fire { gpios = <&gpio 12 1>, <&gpio 13 1>; };
            touch: touch { interrupt-parent = <&gpio>; interrupts = <17 2>; };
            expanded { gpios = <&expander 7 0>; };
            fan: fan { status = "disabled"; motor { enable-gpio = <&gpio 16 0>; }; };
        };
    };
    fragment@2 { target-path = "/"; __dormant__ { led { gpios = <&gpio 26 0>; }; }; };
    fragment@3 { target = <&spi0>; __dormant__ { status = "okay"; }; };
    fragment@10 { target = <&dpi>; __dormant__ { status = "okay"; }; };
    __overrides__ {
        fire = <&fire>, "gpios:4";
        left = <&stick>, "brcm,pins:0=22", <&stick>, "brcm,pins:4=23";
        side = <&fire>, "gpios:0{a=", <&gpio>, "b=", <&expander>, "}", <0>, "+2";
        fan = <&fan>, "status";
        notouch = <&touch>, "status=disabled";
        led = <0>, "=2";
        keys = <0>, "!2";
        plain = <0>, "-0-1+3";
        screen = <0>, "+10";
    };
};
"""
USUAL = {4, 5, 6, 12, 13, 17}


@pytest.fixture
def compiled(card):
    path = card.put("boot/firmware/overlays/acme.dtbo", "")
    subprocess.run(["dtc", "-q@", "-O", "dtb", "-o", path], input=MADE_UP_HAT.encode(), check=True)
    return path


@pytest.mark.parametrize(
    ("parameters", "pins"),
    [
        ("", USUAL),
        (",unknown=3", USUAL),
        (",fire=24", USUAL - {12} | {24}),
        ("\ndtparam=left", USUAL - {5, 6} | {22, 23}),
        (",side=b", USUAL - {12, 13} | {26}),
        (",fan", USUAL | {16}),
        (",notouch", USUAL - {17}),
        (",led", USUAL | {26}),
        (",led=off", USUAL),
        (",keys=off", USUAL | {26}),
        (",plain", {9, 10, 11}),
        (",screen", set(range(28))),
    ],
)
def test_an_unknown_overlay_takes_the_pins_that_its_file_names(card, compiled, parameters, pins):
    card.config.write_text(f"dtoverlay=acme{parameters}")
    assert taken(card.config) == pins


def test_a_damaged_file_stops_nothing(card, compiled):
    card.config.write_text("dtoverlay=acme,fire=99999999999,left,side=a,fan,led")
    whole, chance = compiled.read_bytes(), random.Random(0)
    for at in range(len(whole)):
        garbled = whole[:at] + chance.randbytes(1) + whole[at + 1 :]
        compiled.write_bytes(garbled if at % 8 else whole[:at])
        assert taken(card.config) <= set(range(28))
