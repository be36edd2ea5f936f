"""Pins that config.txt takes, and the way out that is offered."""

import re
import tomllib

import pytest

from chapomagic_pi.hardware.boot.clashes import Clash, clashes
from chapomagic_pi.hardware.boot.config import lines_in_force, taken_pins
from chapomagic_pi.settings.settings import Pins

I2S, I2C = {18, 19, 20, 21}, {2, 3}
SOUND_CARDS = """
    adau1977-adc adau7002-simple akkordion-iqdacplus allo-boss-dac-pcm512x-audio
    allo-boss2-dac-audio allo-digione allo-katana-dac-audio allo-piano-dac-pcm512x-audio
    allo-piano-dac-plus-pcm512x-audio applepi-dac audioinjector-addons audioinjector-bare-i2s
    audioinjector-isolated-soundcard audioinjector-ultra audioinjector-wm8731-audio audiosense-pi
    chipdip-dac cirrus-wm5102 dacberry400 dionaudio-kiwi dionaudio-loco dionaudio-loco-v2 draws
    fe-pi-audio ghost-amp googlevoicehat-soundcard hifiberry-adc hifiberry-adc8x hifiberry-amp
    hifiberry-amp100 hifiberry-amp3 hifiberry-amp4pro hifiberry-dac hifiberry-dac8x
    hifiberry-dacplus hifiberry-dacplus-pro hifiberry-dacplus-std hifiberry-dacplusadc
    hifiberry-dacplusadcpro hifiberry-dacplusdsp hifiberry-dacplushd hifiberry-digi
    hifiberry-digi-pro hifiberry-studio-dac8x i-sabre-q2m i2s-dac interludeaudio-analog
    interludeaudio-digital iqaudio-codec iqaudio-dac iqaudio-dacplus iqaudio-digi-wm8804-audio
    justboom-both justboom-dac justboom-digi max98357a mbed-dac merus-amp pibell pifi-40
    pifi-dac-hd pifi-dac-zero pifi-mini-210 pisound proto-codec rpi-cirrus-wm5102 rpi-codeczero
    rpi-dac rpi-dacplus rpi-dacpro rpi-digiampplus rpi-proto rra-digidac1-wm8741-audio
    superaudioboard tc358743-audio udrc ugreen-dabboard wm8960-soundcard
""".split()  # noqa: SIM905
PANEL = "dtoverlay=fbtft,spi0-0,piscreen\ndtparam=dc_pin=24,reset_pin=25\ngpio=22=op,dh"
WITH_CARDS = Pins(card_buttons=(4, 22, 23, 27))


@pytest.fixture
def config(card):
    return lambda text: card.put("boot/firmware/config.txt", text)


def taken(path):
    return {each.pin for each in taken_pins(list(lines_in_force(path)), path.parent)}


def following(fix, pins):
    chosen = tomllib.loads("\n".join(re.findall("`(.*?)`", fix)))
    return pins._replace(**{key: tuple(value) for key, value in chosen.items()})


def test_a_sound_card_is_named_with_the_buttons_that_it_takes_and_a_free_choice(config):
    fix = "move the wires, and set `buttons = [5, 6, 23, 27]` under [pins] in the settings"
    taken = "is taken by `dtoverlay=justboom-dac` in config.txt"
    assert clashes(config("dtoverlay=justboom-dac"), Pins()) == [
        Clash(20, f"GPIO20 {taken}, so seat 3 has no button", fix, True),
        Clash(21, f"GPIO21 {taken}, so seat 4 has no button", fix, True),
    ]


def test_a_lamp_on_a_miniamps_pin_is_only_a_warning(config):
    mute, shutdown = clashes(config("dtoverlay=hifiberry-dac"), Pins(buttons=(5, 6, 23, 27)))
    assert mute.text.endswith("in config.txt, for a MiniAmp's mute, so seat 3 has no lamp")
    assert (mute.pin, mute.fatal, shutdown.pin, shutdown.fatal) == (16, False, 26, False)
    assert "`lamps = [12, 13, 24, 25]`" in mute.fix


@pytest.mark.parametrize("pins", [Pins(), WITH_CARDS], ids=["plain", "card buttons"])
def test_every_sound_card_takes_i2s_and_its_fix_leaves_no_clash(config, pins):
    for name in SOUND_CARDS:
        path = config(f"dtoverlay={name}")
        found = clashes(path, pins)
        assert {20, 21} <= {clash.pin for clash in found if clash.fatal}, name
        (fix,) = {clash.fix for clash in found}
        moved = following(fix, pins)
        wired = moved.buttons + moved.lamps + moved.card_buttons
        assert clashes(path, moved) == [], name
        assert len(set(wired)) == len(wired), name


@pytest.mark.parametrize(
    ("text", "pins"),
    [
        ("dtoverlay=wm8960-soundcard", I2S | I2C),
        ("dtoverlay=hifiberry-dac", I2S | {16, 26}),
        ("dtoverlay=hifiberry-digi-pro", I2S | I2C | {5, 6}),
        ("dtoverlay=rpi-digiampplus,unmute_amp", I2S | I2C | {22}),
        ("dtoverlay=googlevoicehat-soundcard", I2S | {16}),
        ("dtoverlay=max98357a", I2S | {4}),
        ("dtoverlay=max98357a,no-sdmode", I2S),
        ("dtoverlay=max98357a:sdmode-pin=16", I2S | {16}),
        ("dtoverlay=max98357a\ndtparam=sdmode-pin=17", I2S | {17}),
        ("dtoverlay=max98357a\ndtoverlay=\ndtparam=no-sdmode", I2S | {4}),
        ("dtoverlay=superaudioboard,gpiopin=25", I2S | I2C | {25}),
        ("dtoverlay=audremap", {12, 13}),
        ("dtoverlay=audremap,pins_18_19", {18, 19}),
        ("dtoverlay=audremap,pins_40_45", set()),
        ("dtoverlay=gpio-fan", {12}),
        ("dtoverlay=gpio-shutdown,gpio_pin=17", {17}),
        ("dtoverlay=seeed-2mic-voicecard", I2S | I2C),
        ("dtoverlay=acme-dac", I2S | I2C),
        ("dtoverlay=vc4-kms-dpi-hyperpixel4", set(range(28))),
        ("dtoverlay=hyperpixel4", set(range(28))),
        ("dtoverlay=dpi24", set(range(28))),
        ("dtoverlay=waveshare-35dpi-4b", set(range(28))),
        ("dtoverlay=vc4-kms-dpi-generic\ndtparam=rgb888", set(range(28))),
        ("dtoverlay=vc4-kms-dpi-generic,hactive=480,backlight-gpio=25", {*range(22), 25}),
        ("dtoverlay=dpi18", set(range(22))),
        ("dtoverlay=vc4-kms-kippah-7inch", set(range(22))),
        ("dtoverlay=vc4-kms-vga666", set(range(22))),
        ("dtoverlay=vc4-kms-dsi-7inch\ndtoverlay=redpitaya", set()),
        ("dtoverlay=vc4-kms-v3d,noaudio\ndtparam=audio=on\ndtoverlay=pifacedigital", set()),
        ("dtoverlay=i2s-gpio28-31\n#dtoverlay=justboom-dac", set()),
    ],
)
def test_an_overlay_takes_its_buses_and_its_own_pins(config, text, pins):
    assert taken(config(text)) == pins


@pytest.mark.parametrize(
    ("name", "labels", "pins"),
    [
        ("acme", "i2s_clk_producer\0sound\0", I2S),
        ("acme", "i2s\0i2c1\0sound\0", I2S | I2C),
        ("acme-audio", "pwm\0", set()),
    ],
)
def test_a_compiled_overlay_tells_its_buses_whatever_its_name(card, config, name, labels, pins):
    card.put(f"boot/firmware/overlays/{name}.dtbo", f"target\0{labels}")
    assert taken(config(f"dtoverlay={name}")) == pins


@pytest.mark.parametrize(
    ("text", "pins", "lines"),
    [
        ("dtoverlay=justboom-dac", WITH_CARDS, ["buttons = [5, 6, 24, 25]"]),
        ("dtoverlay=justboom-dac\ngpio=23-25=op,dh", Pins(), ["buttons = [5, 6, 27, 22]"]),
        (
            "dtoverlay=max98357a",
            WITH_CARDS,
            ["buttons = [5, 6, 24, 25]", "card_buttons = [17, 22, 23, 27]"],
        ),
        (f"dtoverlay=chipdip-dac\n{PANEL}", Pins(), []),
    ],
)
def test_the_free_choice_keeps_clear_of_everything_else(config, text, pins, lines):
    assert re.findall("`(.*?)`", clashes(config(text), pins)[0].fix) == lines


def test_our_own_lamps_make_way_for_buttons_but_our_backlight_does_not(config):
    path, ours = config("dtoverlay=justboom-dac"), f"gpio=12,13,16,26=op,dl\n{PANEL}"
    assert "`buttons = [5, 6, 12, 13]` and `lamps = []`" in clashes(path, WITH_CARDS, ours)[0].fix
    assert "`buttons = [5, 6, 23, 27]`" in clashes(path, Pins(), ours)[0].fix


@pytest.mark.parametrize(
    ("text", "lost"),
    [
        ("gpio=0-25=a2", {5, 6, 20, 21, 12, 13, 16}),
        ("gpio=0-9,26=a2,np", {5, 6, 26}),
        ("gpio=12=op,dh", {12}),
        ("gpio=5=op,dl", {5}),
        ("gpio=13=ip,pu", {13}),
        ("gpio=6=pd", {6}),
        ("gpio=5,6=ip,pu\ngpio=12-13=op,dl", set()),  # we would set the same
        ("gpio=5-6=a2,pn\ngpio=5=ip,pu", {6}),
        ("[none]\ngpio=0-27=a2", set()),
        ("gpio=5-99999999999=op\ngpio=x=op\ngpio=6", set()),
    ],
)
def test_a_gpio_line_takes_each_pin_that_it_sets_otherwise_than_we_do(config, text, lost):
    found = clashes(config(text), Pins())
    assert {clash.pin for clash in found} == lost
    assert all(f"taken by `{text.splitlines()[0]}` in config.txt" in each.text for each in found)


def test_configure_is_advised_while_our_own_file_still_sets_a_taken_pin(card, config):
    path = config("gpio=0-25=a2\ninclude chapomagic-pi.txt")
    assert "configure" not in clashes(path, Pins())[0].fix
    card.included.write_text("gpio=5,6,20,21=ip,pu")
    assert clashes(path, Pins())[0].fix.endswith("; then run `sudo chapomagic-pi configure`")


@pytest.mark.parametrize(
    ("theirs", "ours", "pin", "fix"),
    [
        ("dtoverlay=hifiberry-dacplus", "dtoverlay=gpio-shutdown", 3, "--shutdown-button no"),
        ("dtparam=i2c_arm=on", "dtoverlay=gpio-shutdown", 3, "--shutdown-button no"),
        ("dtoverlay=gpio-fan,gpiopin=24", PANEL, 24, "give it another pin"),
        ("dtoverlay=w1-gpio,gpiopin=10", PANEL, 10, "give it another pin"),
    ],
)
def test_a_line_that_wants_a_pin_of_our_own_file_is_named(card, config, theirs, ours, pin, fix):
    card.included.write_text(ours)
    path = config(f"{theirs}\ninclude chapomagic-pi.txt")
    (clash,) = clashes(path, Pins(buttons=(5, 6, 23, 27)))
    assert (clash.pin, clash.fatal) == (pin, False)
    assert fix in clash.fix
    assert clash.text == (
        f"GPIO{pin} is wanted by both `{theirs}` in config.txt "
        f"and `{ours.splitlines()[0]}` in chapomagic-pi.txt"
    )


@pytest.mark.parametrize(
    ("theirs", "ours"),
    [
        ("dtparam=i2s=on,i2c_arm=on\ndtoverlay=hifiberry-dacplus", ""),
        ("dtparam=spi=on", PANEL),
        ("dtoverlay=max98357a\ndtoverlay=max98357a", "dtoverlay=gpio-shutdown"),
    ],
)
def test_a_shared_bus_or_a_repeated_line_is_no_clash(config, theirs, ours):
    assert clashes(config(theirs), Pins(buttons=(5, 6, 23, 27)), ours) == []
