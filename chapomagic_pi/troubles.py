"""Lists what can be wrong with a box, and what a parent can do about it."""

from dataclasses import dataclass
from enum import Enum


class Trouble(Enum):
    """A kind of fault in the box, with its English title and its fix. The worst come first."""

    UNSAVED = (
        "Scores are not being saved",
        "Finish the game, then restart. If this stays, the SD card is full or worn out.",
    )
    DAMAGED = (
        "The saved games were damaged",
        "They have been mended. If this comes again, replace the SD card.",
    )
    SETTINGS = (
        "Check the settings file",
        "Put the SD card in a computer, and correct chapomagic-pi.toml.",
    )
    DIAL = (
        "The dial is gone",
        "Take its lines out of chapomagic-pi.toml. A card is won by holding, or by a card button.",
    )
    DIAL_IN_THE_MENU = (
        "The dial is gone",
        "A hold now always wins a card, so do not press for a miss. To hide this, choose Keeping "
        "score in the Settings.",
    )
    ENCODING = ("Is this name spelt right?", "If not, save chapomagic-pi.toml as UTF-8.")
    UNREAD_FILE = (
        "This is not read",
        "Name the settings chapomagic-pi.toml, and the folder of recordings chapomagic-pi-voice.",
    )
    LOW_POWER = (
        "The power has been too weak",
        "Use the official power supply for this Pi, and unplug what you can from its USB ports.",
    )
    PINS = (
        "Two things want the same pin",
        "Change the wiring, and then the files on the SD card.",
    )
    GADGET = (
        "USB Gadget Mode may stop USB buttons",
        "Put the SD card in a computer, and take this out of the file.",
    )
    SILENT_HDMI = (
        "Sound over HDMI is switched off",
        "Put the SD card in a computer. Take only the part with the word audio out of this line.",
    )
    DESKTOP = (
        "A desktop may be holding the screen",
        "Write the SD card again with Raspberry Pi OS Lite. That erases the saved games.",
    )
    UPGRADE = (
        "The upgrade did not happen",
        "Switch off and on to try again. If this stays, put the SD card in a computer and read "
        "chapomagic-pi-trouble.txt.",
    )
    PHANTOM = (
        "The screen feels touches that nobody makes",
        "They are ignored. Wipe the glass, see that nothing presses on it, and try another power "
        "supply.",
    )
    STUCK_CARD = ("A small button is stuck down", "Press it a few times, or clean around it.")
    NO_SOUND = (
        "No sound card works",
        "Switch the television on, or plug in a USB speaker.",
    )
    QUIET = (
        "The sound card is muted or very low",
        "Choose another Speaker in the Settings, or plug in a different speaker.",
    )
    MISNAMED_RECORDING = (
        "No line has this recording's name",
        "Rename it after a line or an animal, such as fox.wav.",
    )
    FOREIGN_RECORDING = ("This kind of recording cannot be played", "Save it as WAV, MP3 or M4A.")
    SILENT_RECORDING = ("Nothing can be heard", "Record it again, nearer to the microphone.")
    LONG_RECORDING = ("This recording is too long", "Keep it under 20 seconds and 10 MB.")
    UNREADABLE_RECORDING = ("This recording cannot be read", "Copy it to the SD card again.")
    FOLDER_OF_RECORDINGS = ("Folders are not read", "Move its files up into chapomagic-pi-voice.")
    MANY_RECORDINGS = ("There are too many recordings", "Take out those that you do not use.")

    def __init__(self, title: str, fix: str) -> None:
        self.title, self.fix = title, fix


# These troubles also show during play, since a score may be at stake. The first is the worst.
ALERTS = (Trouble.UNSAVED, Trouble.DAMAGED, Trouble.SETTINGS)


@dataclass(frozen=True)
class Found:
    """A trouble that has been found in this box."""

    trouble: Trouble
    detail: str = ""  # such as a file's name. It is not translated.
