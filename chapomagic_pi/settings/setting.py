"""What the declaration of a setting holds. The declarations themselves are in `options.py`."""

from collections.abc import Collection, Mapping
from dataclasses import dataclass, field
from typing import Generic, TypeVar

from ..labelled import Line, Picture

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

    def of(self, options: object) -> T:
        """Return the value that this setting has in `options`, which is an `Options`."""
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
