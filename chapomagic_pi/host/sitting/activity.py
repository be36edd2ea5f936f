"""When the table was last pressed or touched, and by whom."""

from collections import Counter

from ...game.entries import Seat


class Activity:
    """What the dimming, the hints and the button test need to know of the latest presses."""

    def __init__(self, now: int) -> None:
        self.touched = now  # when somebody last pressed or touched anything
        self.last_presser: Seat | None = None
        self.woken_at: int | None = None  # by the press that last found the table dimmed
        self.left_out: tuple[Seat, int] | None = None  # the empty seat that last pressed, and when
        self.card_presses: Counter[Seat] = Counter()  # for the button test

    def stir(self, seat: Seat | None, at: int, acted: int, dims_after: int) -> None:
        if at - self.touched >= dims_after:
            self.woken_at = at
        self.touched, self.last_presser = acted, seat

    def leave_out(self, left_out: tuple[Seat, int] | None) -> None:
        self.left_out = left_out

    def count_card_press(self, seat: Seat) -> None:
        self.card_presses[seat] += 1
