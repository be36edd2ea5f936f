"""How anything that the box shows or reads out is declared: once, with all that belongs to it."""

from dataclasses import dataclass
from enum import Enum

# A painter in `screen/art/`, as "icons.gear", or one with its argument, as ("cards.deck", 6).
Picture = str | tuple[str, int]


@dataclass(frozen=True)
class Saying:
    """A spoken line, in one wording or several."""

    clip: str  # also the name of a family's recording of it
    wordings: tuple[str, ...]
    addressed: bool = False  # a player's name is called before it


def says(clip: str, *wordings: str) -> Saying:
    return Saying(clip, wordings)


def says_to(clip: str, *wordings: str) -> Saying:
    return Saying(clip, wordings, addressed=True)


class Labelled(Enum):
    """A member is its English title, then its picture and what the host says, if it has them."""

    def __init__(self, title: str, picture: Picture | None = None, *sayings: Saying) -> None:
        self.title, self.picture, self.sayings = title, picture, sayings

    @property
    def saying(self) -> Saying:
        return self.sayings[0]
