"""Reads the settings file a line at a time, so that a slip costs only its own line."""

import re
import unicodedata
from collections.abc import Callable
from dataclasses import dataclass, field, replace
from itertools import dropwhile
from pathlib import Path
from typing import Any, NamedTuple

from ..errors import UserError
from ..paths import NAME
from ..text import decoded, quoted, read_bytes
from . import typed
from .settings import (
    FORMATS,
    KEY_NAMED,
    NAMES,
    PINS,
    Settings,
    checked,
    conflict,
    likely_key,
    settings_from,
)

SIZE_LIMIT = 64 * 1024
MOST_SLIPS = 50
GARBLED_FROM = 200  # a faulty line with more letters than this is taken for damage
# Earlier releases could score on a dial. The dial's keys set nothing, but are not slips.
_DIAL_KEYS = {"follow_turns"} | {
    f"timing.{sector}_until_ms" for sector in ("won", "missed", "undo", "menu")
}
_LIKE_PINS = re.compile(r"(?i)pins|button|lamp|pull|switch|(\d\d?\W{1,3}){3}\d")
# A name check takes an animal and the family's name for it, and raises ValueError to refuse them.
NameCheck = Callable[[str, str], None]


class Slip(NamedTuple):
    """A mistake in the settings file, with the message that explains it."""

    text: str
    key: str  # the setting that was probably meant, or ""
    about_pins: bool  # the line may have been meant to describe the wiring


@dataclass
class Reading:
    """What was read from one settings file: its valid values, its mistakes and its raw content."""

    values: dict[str, Any] = field(default_factory=dict)  # by dotted key, each valid by itself
    slips: list[Slip] = field(default_factory=list)
    damage: str = ""  # why the file as a whole cannot be trusted
    dial: list[str] = field(default_factory=list)  # the dial's keys, which were dropped
    data: bytes = b""
    text: str = ""
    is_unicode: bool = True

    @property
    def sure_of_pins(self) -> bool:
        """Whether the file is undamaged, and has no mistake that could be about the wiring."""
        return not self.damage and not any(slip.about_pins for slip in self.slips)

    def settle(self) -> Settings:
        """Drop the values that conflict with others, noting a slip for each, and return the rest.

        A list of pins that conflicts is emptied, so that it does not go back to its default. The
        result is a whole `Settings`, with defaults for whatever is not set.
        """
        while found := conflict(self.values):
            key, text = found
            self.slips.append(Slip(text, key, about_pins := key.startswith(f"{PINS}.")))
            if about_pins:
                self.values[key] = []
            else:
                del self.values[key]
        return settings_from(self.values)


def load_settings(
    path: Path | None, check_name: NameCheck | None = None, **defaults: object
) -> Settings:
    """Read a settings file strictly, and raise UserError at its first mistake.

    This suits somebody at a keyboard, who can correct the file at once. `defaults` replace the
    usual defaults of the settings that they name. A `path` of None gives only the defaults.
    `check_name`, if given, can refuse the names under [names].
    """
    reading = read_file(path, check_name)
    reading.settle()
    if mistake := reading.damage or next((slip.text for slip in reading.slips), ""):
        raise UserError(f"{path}: {mistake}")
    return settings_from(reading.values, **defaults)


def read_file(path: Path | None, check_name: NameCheck | None = None) -> Reading:
    """Read a settings file, noting its mistakes and any damage in the result instead of raising.

    A `path` of None gives an empty reading. `check_name`, if given, can refuse the names under
    [names].
    """
    if path is None:
        return Reading()
    try:
        data = read_bytes(path, SIZE_LIMIT)
    except UserError as error:
        return Reading(damage=str(error).removeprefix(f"{path}: "))
    text, is_unicode = decoded(data)
    reading = replace(read_lines(text, check_name), data=data, is_unicode=is_unicode)
    if "\0" * 4 in text:
        reading.damage = "is damaged: some of it is zeros, as a bad eject can leave it"
    return reading


def read_lines(text: str, check_name: NameCheck | None) -> Reading:
    """Read the text of a settings file, keeping each valid value and noting each faulty line.

    The text counts as damaged if it has mistakes and nothing like a setting, if its format is too
    new, or if it has over `MOST_SLIPS` mistakes, at which point reading stops. `check_name`, unless
    it is None, can refuse the names under [names].
    """
    reading, lines = Reading(text=text), typed.numbered_lines(text)
    section, lost = "", False  # under a heading that we do not know, keys go by their names
    # A file of nothing but a title is a mistake.
    for number, line in list(dropwhile(lambda each: typed.is_title(each[1]), lines)) or lines:
        key = ""
        try:
            if heading := typed.heading(line):
                section, well_typed = heading
                lost = not section
                if not well_typed:
                    hint = f"; did you mean [{section}]?" if section else ""
                    raise ValueError(f"{quoted(line)} is not a heading{hint}")
                continue
            for key, written in typed.assignments(line, section):
                _take(reading, KEY_NAMED.get(key, key) if lost else key, written, check_name)
        except ValueError as error:
            reading.slips.append(_slip(f"{error} (line {number})", key, line, section))
            if len(reading.slips) > MOST_SLIPS:
                reading.damage = f"has over {MOST_SLIPS} mistakes, such as {reading.slips[0].text}"
                break
    has_settings = section or reading.values or any(slip.key for slip in reading.slips)
    if reading.slips and not (has_settings or reading.damage):
        reading.damage = f"sets nothing: {reading.slips[0].text}"
    return reading


def _take(reading: Reading, key: str, written: str, check_name: NameCheck | None) -> None:
    """Check one value as it was written and add it to the reading, or raise ValueError.

    A setting of the old dial is only noted in `reading.dial`. A format that is too new also marks
    the reading as damaged. If `check_name` is None, a name gets only the usual check.
    """
    value = typed.value_of(key, written)
    if key in _DIAL_KEYS or (key, value) == ("scoring", "dial"):
        reading.dial.append(key.rpartition(".")[2])
        return
    section, _, animal = key.partition(".")
    if check_name and section == NAMES and KEY_NAMED.get(animal, key) == key:
        check_name(animal, unicodedata.normalize("NFC", value))
    if key == "format" and type(value) is int and value > max(FORMATS):
        reading.damage = f"has format {quoted(value)}, which needs a newer release of {NAME}"
    checked(key, value)
    if reading.values.setdefault(key, value) != value:
        raise ValueError(f"{quoted(key)} is set twice, and the first is used")


def _slip(text: str, key: str, line: str, section: str) -> Slip:
    """Describe a faulty line, guessing which setting it meant and whether it is about wiring."""
    meant = likely_key(key or re.split(r"[^\w]", line.lower())[0])
    bare = line.partition("#")[0]
    # Unless it is plainly another setting, what looks like wiring or like damage may be wiring.
    is_another = key.rpartition(".")[2] in KEY_NAMED and bare.count("=") == 1
    is_garbled = len(bare) > GARBLED_FROM or not bare.expandtabs().isprintable()
    may_be_pins = section == PINS or is_garbled or bool(_LIKE_PINS.search(bare))
    return Slip(text, meant, meant.startswith(f"{PINS}.") or (may_be_pins and not is_another))
