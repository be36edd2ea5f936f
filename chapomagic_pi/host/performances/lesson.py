"""In the lesson, each child practises with the rabbit's cards what the real game will ask."""

from collections.abc import Iterator

from ...game.entries import Seat
from ...game.verdict import judge
from ...referee.transitions import Transition
from ...units import SECOND
from ..acts import Act, Face
from ..cues import Taught
from ..labels import HelpSlide
from ..sitting.sitting import Sitting
from ..transitions import ToCarryOn, ToPrepare
from .performance import Performance, Step, Wants

PILE, DRAWN = (Face.TEAL, Face.RED, Face.PLUM), Face.TEAL  # the rabbit miscalls the first as red
TO_LOOK, TO_THINK, TO_PRESS = 1 * SECOND, 5 * SECOND // 2, 4 * SECOND


class Lesson(Performance):
    """The mode in which the rabbit teaches the game.

    Afterwards it returns to the open game or, if there is none, leads to the real deal.
    """

    def __init__(self, sitting: Sitting, at: int, first: Seat) -> None:
        self._first = first
        super().__init__(sitting, at)

    def script(self) -> Iterator[Step]:
        yield Step(Act.GOAL)
        yield from self._turns()
        yield from self._hat()
        yield from self._plain_card()
        yield from map(Step, (HelpSlide.SYMBOL, HelpSlide.YELLOW, HelpSlide.GREEN, HelpSlide.BLUE))
        self.in_hand.tell(Taught())
        self.sitting.preferences.remember(taught=1)

    def leave(self) -> Transition:
        return ToCarryOn() if self.in_hand.game else ToPrepare()

    def _turns(self) -> Iterator[Step]:
        """Yield the steps in which the rabbit shows a turn, and then each player takes one."""
        yield Step(Act.MY_CARDS, PILE, wait=TO_LOOK)
        yield Step(Act.MY_GUESS, (Face.DOWN,))
        yield Step(Act.MY_MISS, PILE[:1])
        yield Step(Act.MY_DRAW, (Face.DOWN, Face.DOWN, DRAWN))
        pile, place = [*PILE[1:], DRAWN], self.seats.index(self._first)
        for seat in self.seats[place:] + self.seats[:place]:
            if not pile:
                pile = [*reversed(PILE)]
                yield Step(Act.MY_CARDS, tuple(pile), wait=TO_LOOK)
            yield from self._turn(seat, pile.pop(0))

    def _turn(self, seat: Seat, card: Face) -> Iterator[Step]:
        """Yield the steps in which this seat guesses a card and practises entering it.

        A child who does not enter the card is given a second, easy card. If no scores are kept, the
        child only guesses and is told to keep the card.
        """
        yield Step(Act.YOUR_GUESS, (Face.DOWN,), seat, TO_THINK)
        card_input = self.in_hand.card_input
        if card_input is None:
            yield Step(Act.KEEP_IT, (card,), seat, TO_LOOK)
            return
        yield Step(Act.taking(card_input), (card,), seat, TO_PRESS, Wants.CARD)
        if not self.answered:
            yield Step(Act.EASY_CARD, (Face.RED,), seat, TO_LOOK)
            yield Step(HelpSlide.teaching(card_input), (Face.RED,), seat, TO_PRESS, Wants.CARD)

    def _hat(self) -> Iterator[Step]:
        """Yield the steps that practise knocking at the hat, and explain who would pay.

        There is a second try if somebody did not knock.
        """
        yield Step(HelpSlide.SLAM)
        for last_try in (False, True):
            yield Step(Act.WATCH, (Face.DOWN,), wait=2 * SECOND)
            yield Step(Act.TURNED, (Face.HAT,), wait=TO_PRESS, wants=Wants.KNOCKS)
            knocks = self.knocks
            if last_try or len(knocks) == len(self.seats):
                break
            yield Step(Act.MISSED_THE_HAT, (Face.HAT,))
        if not knocks:
            yield Step(HelpSlide.FORFEIT)
        else:
            tie, resolutions = self.in_hand.options.tie, self.in_hand.equipment.resolutions
            race = judge(knocks, self.seats, hat=True, tie=tie, resolutions=resolutions)
            for seat in race.at_fault[:1]:
                yield Step(Act.WOULD_PAY, seat=seat, race=race)
            if not race.at_fault:
                yield Step(Act.DEAD_HEAT, race=race)
                yield Step(HelpSlide.FORFEIT)
        yield from map(Step, (HelpSlide.NO_CARD, Act.KNOCK_ANYWAY))

    def _plain_card(self) -> Iterator[Step]:
        """Yield the steps that practise keeping still at a card that is not the hat."""
        yield Step(HelpSlide.FOOLED)
        for card, oops in ((Face.PLUM, Act.FOOLED), (Face.TEAL, Act.FOOLED_AGAIN)):
            yield Step(Act.WATCH, (Face.DOWN,), wait=TO_LOOK)
            yield Step(Act.KEEP_STILL, (card,), wait=TO_LOOK)
            if not self.knocks:
                yield Step(Act.WELL_DONE, (card,))
                return
            yield Step(oops, (card,))
