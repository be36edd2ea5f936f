"""This module knows which GPIO pins each of Raspberry Pi's device tree overlays takes.

The tables follow the overlays' README and sources.
"""

import re
from collections.abc import Mapping

HEADER = tuple(range(28))  # higher numbers are not on the header
I2S, I2C, SPI, SERIAL = (18, 19, 20, 21), (2, 3), (7, 8, 9, 10, 11), (14, 15)
# Each of these config.txt settings switches on a bus, which takes these pins.
SWITCHES = {"i2s": I2S, "spi": SPI, "enable_uart": SERIAL, "i2c": I2C, "i2c1": I2C, "i2c_arm": I2C}
# All the patterns below match a whole name.
# Every sound card uses I2S. The last pattern is for a card that is newer than this list.
_SOUND_CARDS = (
    r"(adau\d|akkordion|allo|applepi|boomberry|chipdip|fe-pi|ghost|hifiberry|i-sabre|justboom).*",
    r"(dacberry|max98357a|mbed|merus|pifi-|pisound|ugreen|wm8960).*",
    r"picade|pibell|draws(-pi5)?|udrc|rpi-proto|(rpi-)?cirrus-wm5102",
    r"(?!i2s-gpio28-31).*(audio|sound|codec|voice|i2s|-dac|digiamp|-amp\d*\b).*",
)
# Most sound cards are set up over I2C, so an unknown card is assumed to be. These cards are not.
_WITHOUT_I2C = (
    r"adau7002-simple|applepi-dac|audioinjector-bare-i2s|chipdip.*|dionaudio-(kiwi|loco)",
    r"googlevoicehat.*|hifiberry-(dac|dac8x|adc8x|dacplusdsp)|i2s-.*|max98357a|pibell",
    r"picade|pifi-dac-zero|pisound(-pi5)?|rpi-dac|tc358743-audio|ugreen-dabboard",
)
_ON_SPI = (r"fbtft|piscreen.*|pitft.*|mipi-dbi-spi|ads7846|pisound(-pi5)?|(rpi-)?cirrus-wm5102",)
# A parallel (DPI) screen is taken to need the whole header, unless it is known to have only 18 bits
# of colour on the lowest pins. The generic overlay has those, unless a parameter picks a format.
_PARALLEL_SCREENS = (r"(.*[-_\d])?dpi.*", r".*(hyperpixel|kippah|vga666|vga565).*")
_OF_18_BITS = (r"dpi18|vc4-kms-dpi-generic|.*(kippah|vga666|vga565).*",)
_WIDER_FORMATS = (r"(rgb|bgr)888|.*-padhi",)
# These overlays always take these pins, as for keys, muting, resetting or choosing a clock.
_FIXED_PINS = {
    r"allo-boss-dac-.*": (6,),
    r"allo-boss2-.*|hifiberry-digi-pro": (5, 6),
    r"allo-digione": (5, 6, 17),
    r"allo-piano-dac-plus-.*": (6, 25),
    r"audioinjector-addons": (5, 22, 23, 24, 27),
    r"audioinjector-isolated-.*": (5, 17),
    r"audioinjector-ultra": (5,),
    r"audiosense-pi|dacberry400": (26,),
    r"chipdip.*": (4, 5, 6, 12, 13, 24, 27),
    r"(rpi-)?cirrus-wm5102": (17, 22, 27),
    r"ghost-amp": (5, 22, 23),
    r"googlevoicehat.*|hifiberry-dacplushd": (16,),
    r"hifiberry-amp100": (4, 17),
    r"hifiberry-amp3": (17, 23),
    r"hifiberry-amp4pro": (4,),
    r"hifiberry-.*8x.*": (22, 23, 24, 25, 26, 27),
    r"interludeaudio-digital": (6, 12, 13, 22, 23, 27),
    r"iqaudio-dacplus|rpi-digiampplus": (22,),
    r"merus-amp": (8, 14, 15, 17, 23),
    r"picade": (4, 5, 6, 8, 9, 10, 11, 12, 13, 16, 17, 20, 22, 23, 24, 25, 27),
    r"pifi-40": (23,),
    r"piscreen.*": (17, 22, 24, 25),
    r"pisound(-pi5)?": (12, 13, 16, 17, 24, 25, 26),
}
# Each of these overlays takes one pin. The pair is the parameter that moves it, and its default.
_MOVABLE_PINS = {
    r"gpio-fan": ("gpiopin", 12),
    r"gpio-ir(-tx)?": ("gpio_pin", 18),
    r"gpio-key": ("gpio", 3),
    r"gpio-led": ("gpio", 19),
    r"gpio-poweroff|superaudioboard": ("gpiopin", 26),
    r"gpio-shutdown": ("gpio_pin", 3),
    r"interludeaudio-analog": ("gpiopin", 24),
    r"max98357a": ("sdmode-pin", 4),
    r"w1-gpio.*": ("gpiopin", 4),
}
# The kernel does not know of these pins, since their board shares its overlay with simpler boards.
BOARD_PINS = {"hifiberry-dac": {16: "a MiniAmp's mute", 26: "a MiniAmp's shutdown"}}


def is_on(value: str) -> bool:
    """Tell whether a config.txt parameter's value means "on", as an empty value does."""
    return value.lower() in ("", "on", "true", "yes", "y", "1")


def bus_pins(name: str, compiled: str) -> set[int]:
    """Return the pins of the SPI, I2S and I2C buses that the named overlay uses.

    `compiled` is the content of the overlay's .dtbo file, or "" if there is no such file. The
    content shows whether the overlay is a sound card. Without it, that is guessed from the name.
    """
    pins = set(SPI if _among(name, _ON_SPI) else ())
    if re.search(r"i2s(_clk_\w+)?\0", compiled):
        pins.update(I2S, I2C if re.search(r"i2c(1|_arm)\0", compiled) else ())
    elif not compiled and _among(name, _SOUND_CARDS):
        pins.update(I2S, () if _among(name, _WITHOUT_I2C) else I2C)
    return pins


def own_pins(name: str, parameters: Mapping[str, str]) -> set[int]:
    """Return the header's pins that the named overlay, with these parameters, takes for itself.

    The pins of buses, which several overlays can share, come from `bus_pins` instead.
    """
    pins = set(BOARD_PINS.get(name, ()))
    for pattern, fixed in _FIXED_PINS.items():
        if re.fullmatch(pattern, name):
            pins.update(fixed)
    for pattern, (parameter, default) in _MOVABLE_PINS.items():
        if re.fullmatch(pattern, name) and parameter not in parameters:
            pins.add(default)
    for parameter, value in parameters.items():
        if re.fullmatch(r".*(pin|gpio)\d?|pin_[ab]|penirq", parameter) and value.isdecimal():
            pins.add(int(value))
    chosen = {parameter for parameter, value in parameters.items() if is_on(value)}
    if _among(name, _PARALLEL_SCREENS):
        wider = any(_among(each, _WIDER_FORMATS) for each in chosen)
        pins.update(range(22) if _among(name, _OF_18_BITS) and not wider else HEADER)
    if name == "max98357a" and "no-sdmode" in chosen:
        return set()
    if name == "fbtft" and "piscreen" in chosen:
        pins.add(17)  # the screen's touch panel uses this pin
    if name.startswith("audremap"):  # this brings the jack's sound out on the header
        pair = next((each for each in chosen if each.startswith("pins_")), "pins_12_13")
        pins.update(map(int, re.findall(r"\d+", pair)))
    return pins & set(HEADER)


def _among(name: str, patterns: tuple[str, ...]) -> bool:
    """Tell whether the whole name matches any of these regular expressions."""
    return any(re.fullmatch(pattern, name) for pattern in patterns)
