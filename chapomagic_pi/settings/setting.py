"""Defines what the declaration of a setting holds. The declarations are in `options.py`."""

from collections.abc import Collection, Mapping
from dataclasses import dataclass, field
from typing import Generic, TypeVar

from ..labelled import Line, Picture

T = TypeVar("T", bound=int | str)


@dataclass(frozen=True, eq=False)
class Setting(Generic[T]):
    """A setting that the menu offers: its values, and how it is shown and read out.

    `pictures` and `says` each hold either one thing for all values, or a mapping by value.
    """

    default: T
    values: Collection[T]  # if this is a mapping, it also gives each value's English name
    title: str
    pictures: Picture | Mapping[T, Picture]
    says: str | Mapping[T, str]
    key: str = ""  # the setting's key in files, which is also the name of its field in `Options`

    def of(self, options: object) -> T:
        """Return the value that this setting has in `options`, which is an `Options`."""
        value: T = getattr(options, self.key)
        return value

    @property
    def names(self) -> Mapping[T, str]:
        """The English name of each value. It is empty if the values have no names."""
        return self.values if isinstance(self.values, Mapping) else {}

    def picture(self, value: T) -> Picture:
        """Return the picture that shows this setting when it has this value."""
        return self.pictures if isinstance(self.pictures, str | tuple) else self.pictures[value]

    def line(self, value: T) -> Line:
        """Return the line that the host says for this setting when it has this value."""
        clip = self.key.replace("_", "-")
        if isinstance(self.says, str):
            return Line(clip, (self.says,))
        return Line(f"{clip}-{value}", (self.says[value],))

    @property
    def lines(self) -> list[Line]:
        """Every line that the host can say for this setting."""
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
    """Declare a field of `Options` that both the settings file and the menu can set."""
    declared = Setting(default, values, title, picture, says)
    return field(default=default, metadata={Setting: declared})
