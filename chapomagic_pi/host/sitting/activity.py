"""This module keeps track of when the table was last pressed or touched, and by whom."""

from collections import Counter

from ...game.entries import Seat


class Activity:
    """What the dimming, the hints and the button test need to know of the latest presses."""

    def __init__(self, now: int) -> None:
        self.touched = now  # when somebody last pressed or touched anything
        self.last_presser: Seat | None = None
        self.woken_at: int | None = None  # when a press last woke the dimmed table
        self.left_out: tuple[Seat, int] | None = None  # the empty seat that last pressed, and when
        self.card_presses: Counter[Seat] = Counter()  # for the button test

    def stir(self, seat: Seat | None, at: int, acted: int, dims_after: int) -> None:
        """Note a press or touch at time `at`, and whether it woke a dimmed table.

        `seat` is None for a touch. `acted` is the time that the table has reached, and the table
        dims after `dims_after` nanoseconds without activity.
        """
        if at - self.touched >= dims_after:
            self.woken_at = at
        self.touched, self.last_presser = acted, seat

    def leave_out(self, left_out: tuple[Seat, int] | None) -> None:
        """Note which empty seat pressed and when or, given None, forget that press."""
        self.left_out = left_out

    def count_card_press(self, seat: Seat) -> None:
        """Add one to this seat's presses of its card input, which the button test shows."""
        self.card_presses[seat] += 1
