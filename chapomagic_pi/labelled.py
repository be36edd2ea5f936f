"""Declares what the box shows or reads out, with its title, picture and spoken lines together."""

from dataclasses import dataclass
from enum import Enum

# A picture names a painter in `screen/art/`, as "icons.gear" does. It may add the painter's
# argument, as ("cards.deck", 6) does.
Picture = str | tuple[str, int]


@dataclass(frozen=True)
class Line:
    """A spoken line, in one wording or several."""

    clip: str  # also the name of a family's recording of it
    wordings: tuple[str, ...]
    addressed: bool = False  # a player's name is called before it


def says(clip: str, *wordings: str) -> Line:
    """Declare a spoken line, with the name of its clip and its English wordings."""
    return Line(clip, wordings)


def says_to(clip: str, *wordings: str) -> Line:
    """Declare a spoken line that the host begins by calling a player's name."""
    return Line(clip, wordings, addressed=True)


class Labelled(Enum):
    """The base of enums whose members are shown on the screen or read out.

    A member's value is its English title, followed by its picture and the lines that the host says
    for it, if it has them.
    """

    def __init__(self, title: str, picture: Picture | None = None, *lines: Line) -> None:
        self.title, self.picture, self.lines = title, picture, lines

    @property
    def line(self) -> Line:
        """The first of the host's lines for this member. It raises IndexError if there are none."""
        return self.lines[0]
