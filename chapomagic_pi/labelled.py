"""How anything that the box shows or reads out is declared: once, with all that belongs to it."""

from dataclasses import dataclass
from enum import Enum

# A painter in `screen/art/`, as "icons.gear", or one with its argument, as ("cards.deck", 6).
Picture = str | tuple[str, int]


@dataclass(frozen=True)
class Line:
    """A spoken line, in one wording or several."""

    clip: str  # also the name of a family's recording of it
    wordings: tuple[str, ...]
    addressed: bool = False  # a player's name is called before it


def says(clip: str, *wordings: str) -> Line:
    return Line(clip, wordings)


def says_to(clip: str, *wordings: str) -> Line:
    return Line(clip, wordings, addressed=True)


class Labelled(Enum):
    """A member is its English title, then its picture and what the host says, if it has them."""

    def __init__(self, title: str, picture: Picture | None = None, *lines: Line) -> None:
        self.title, self.picture, self.lines = title, picture, lines

    @property
    def line(self) -> Line:
        return self.lines[0]
