"""The help slides show how to play. Each is a short film that runs a few times and then stops.

The waiting page, the count and the lesson play their films through this module too.
"""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from ...host.labels import HelpSlide
from ...units import SECOND
from ..engine.box import Box
from ..parts import button_films, card_films
from ..parts.film import Film
from ..parts.stage import Stage

TIMES = 4


class Reel(NamedTuple):
    """A short film, with how long one run lasts and how many times it runs."""

    show: Callable[[Film], None]  # This draws one frame.
    seconds: float
    still: float  # The film rests at this many seconds in, where one frame explains the most.
    times: int = TIMES


SHUFFLING = Reel(card_films.shuffle, 3.6, 2)
COUNTING = Reel(button_films.count, 4.4, 3, times=2 * TIMES)
REELS = {
    HelpSlide.DEAL: Reel(card_films.deal, 7, 6),
    HelpSlide.MEMORISE: Reel(card_films.memorise, 7, 6),
    HelpSlide.NAME: Reel(card_films.name, 4, 3),
    HelpSlide.KEEP: Reel(card_films.keep, 8, 1.5),
    HelpSlide.HOLD: Reel(partial(button_films.hold, times=2 * TIMES), 4, 0),
    HelpSlide.TOUCH: Reel(button_films.touch, 4, 1.5),
    HelpSlide.BUTTON: Reel(partial(button_films.press, key=False), 4, 1.5),
    HelpSlide.KEY: Reel(partial(button_films.press, key=True), 4, 1.5),
    HelpSlide.DRAW: Reel(card_films.draw, 8, 2),
    HelpSlide.SLAM: Reel(button_films.slam, 6, 1.6),
    HelpSlide.FORFEIT: Reel(button_films.forfeit, 7, 3.5),
    HelpSlide.FOOLED: Reel(button_films.fooled, 7, 3.5),
    HelpSlide.NO_CARD: Reel(button_films.no_card, 5, 2),
    HelpSlide.SYMBOL: Reel(card_films.symbol, 8, 3),
    HelpSlide.YELLOW: Reel(card_films.yellow, 8, 1.7),
    HelpSlide.GREEN: Reel(card_films.green, 8, 5),
    HelpSlide.BLUE: Reel(card_films.blue, 8, 2),
    HelpSlide.WINNER: Reel(card_films.winner, 8, 5),
}


def help_slide(stage: Stage, box: Box, which: HelpSlide, since: int) -> None:
    """Draw the current frame of a help slide's film, which began at the time `since`."""
    play(stage, box, REELS[which], since)


def play(stage: Stage, box: Box, reel: Reel, since: int) -> None:
    """Draw the current frame of a film that began at the time `since`, in nanoseconds.

    After its last run, the film stays on the reel's still frame.
    """
    length = int(reel.seconds * SECOND)
    progress = stage.canvas.loop(since, length, reel.times, reel.still / reel.seconds)
    reel.show(Film(stage, box, progress * reel.seconds, since))
