"""Declares the settings that the referee and the host act on, in the order of the menu."""

# ruff: noqa: RUF009 (`setting` gives a field, and `Timing` is frozen)

from dataclasses import dataclass, fields, replace
from typing import Any, Literal

from ..languages import LANGUAGES
from ..units import MS
from .setting import Setting, setting
from .timing import Timing

Scoring = Literal["hold", "touch", "off"]
Output = Literal["auto", "usb", "hdmi", "jack"]
Layout = Literal["flat", "upright"]
Language = str  # a key of LANGUAGES
ON_OR_OFF = (True, False)


@dataclass(frozen=True)
class Options:
    """The settings that the referee and the host act on. The menu offers all but the times."""

    language: Language = setting(
        "en",
        tuple(LANGUAGES),
        title="Language",
        picture="icons.globe",
        says="I am speaking English.",
    )
    volume: int = setting(
        2,
        range(4),
        title="Volume",
        picture={level: ("icons.speaker", level) for level in range(4)},
        says="This is how loud I speak.",
    )
    voice: bool = setting(
        True, ON_OR_OFF, title="Voice", picture="icons.bubble", says="Should I talk to you?"
    )
    scoring: Scoring = setting(
        "hold",
        {"hold": "Hold the button", "touch": "Touch the screen", "off": "No scores"},
        title="Keeping score",
        picture={
            "hold": "props.hold",
            "touch": "cards.finger_on_card",
            "off": "cards.no_scores",
        },
        says={
            "hold": "When you keep a card, hold your button until you hear the bell.",
            "touch": "To win a card, touch the screen.",
            "off": "We play without keeping score.",
        },
    )
    head_starts: bool = setting(
        False,
        ON_OR_OFF,
        title="Head starts",
        picture="props.head_start",
        says="Should slower players get a head start?",
    )
    magic_cards: bool = setting(
        False,
        ON_OR_OFF,
        title="Magic cards",
        picture="cards.magic",
        says="Should I bring magic cards for the little ones?",
    )
    gentle: bool = setting(
        False,
        ON_OR_OFF,
        title="Gentle pace",
        picture="props.snail",
        says="Should I give you more time?",
    )
    cards: int = setting(
        40,
        range(13, 100),  # the fewest are four hands and one card to win
        title="Number of cards",
        picture="cards.card",
        says="How many cards are in your game?",
    )
    layout: Layout = setting(
        "flat",
        {"flat": "Lying flat", "upright": "Standing up"},
        title="Screen",
        picture={"flat": ("icons.stand", False), "upright": ("icons.stand", True)},
        says="Is the screen lying down or standing up?",
    )
    speaker: Output = setting(
        "auto",
        {"auto": "Automatic", "usb": "USB or I2S", "hdmi": "HDMI", "jack": "Headphone jack"},
        title="Speaker",
        picture="icons.plug",
        says="My voice comes from here.",
    )
    offer_practice: bool = setting(
        True,
        ON_OR_OFF,
        title="Teach new players",
        picture="host.peeking",
        says="Should I offer to teach new players?",
    )
    tie: int = 1 * MS  # If the last two knocks are closer than this, they are a dead heat.
    timing: Timing = Timing()

    @property
    def pace(self) -> Timing:
        """The times in force, some of which are longer when the gentle pace is on."""
        return self.timing.gentler() if self.gentle else self.timing


_BY_KEY = {
    each.name: replace(each.metadata[Setting], key=each.name)
    for each in fields(Options)
    if Setting in each.metadata
}
SETTINGS: tuple[Setting[Any], ...] = tuple(_BY_KEY.values())
# These are the settings that other code refers to by name.
CARDS: Setting[int] = _BY_KEY["cards"]
GENTLE: Setting[bool] = _BY_KEY["gentle"]
HEAD_STARTS: Setting[bool] = _BY_KEY["head_starts"]
LANGUAGE: Setting[Language] = _BY_KEY["language"]
LAYOUT: Setting[Layout] = _BY_KEY["layout"]
MAGIC_CARDS: Setting[bool] = _BY_KEY["magic_cards"]
SCORING: Setting[Scoring] = _BY_KEY["scoring"]
SPEAKER: Setting[Output] = _BY_KEY["speaker"]
VOLUME: Setting[int] = _BY_KEY["volume"]
