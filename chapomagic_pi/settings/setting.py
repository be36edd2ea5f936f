"""What the declaration of a setting holds. The declarations themselves are in `options.py`."""

from collections.abc import Collection, Mapping
from dataclasses import dataclass, field
from typing import TYPE_CHECKING, Generic, TypeVar

from ..labelled import Line, Picture
from ..units import MS

if TYPE_CHECKING:
    from .options import Options

T = TypeVar("T", bound=int | str)


@dataclass(frozen=True, eq=False)
class Setting(Generic[T]):
    """A picture or a line is either the same for all values, or is given for each."""

    default: T
    values: Collection[T]  # a mapping gives their names
    title: str
    pictures: Picture | Mapping[T, Picture]
    says: str | Mapping[T, str]
    key: str = ""  # in files. It is the name of its field in `Options`.

    def of(self, options: "Options") -> T:
        value: T = getattr(options, self.key)
        return value

    @property
    def names(self) -> Mapping[T, str]:
        return self.values if isinstance(self.values, Mapping) else {}

    def picture(self, value: T) -> Picture:
        return self.pictures if isinstance(self.pictures, str | tuple) else self.pictures[value]

    def line(self, value: T) -> Line:
        clip = self.key.replace("_", "-")
        if isinstance(self.says, str):
            return Line(clip, (self.says,))
        return Line(f"{clip}-{value}", (self.says[value],))

    @property
    def lines(self) -> list[Line]:
        values = [self.default] if isinstance(self.says, str) else self.says
        return [self.line(value) for value in values]


def setting(
    default: T,
    values: Collection[T],
    *,
    title: str,
    picture: Picture | Mapping[T, Picture],
    says: str | Mapping[T, str],
) -> T:
    """A field of `Options` that the file and the menu can set."""
    declared = Setting(default, values, title, picture, says)
    return field(default=default, metadata={Setting: declared})


@dataclass(frozen=True)
class Limits:
    """Of a time, in milliseconds."""

    low: float
    high: float
    playable: float  # less, though a trace may have it, can only be a slip in a file
    gentler: bool  # the gentle pace makes it half as long again


def time(
    default: int, low: float = 1, high: float = 600_000, *, playable: int = 0, gentler: bool = False
) -> int:
    """A field of `Timing`, given in milliseconds. With a `low` of 0 it can be turned off."""
    return field(default=default * MS, metadata={Limits: Limits(low, high, playable, gentler)})


def pause(default: int, *, gentler: bool = False) -> int:
    return time(default, 0, 60_000, playable=10, gentler=gentler)
