"""This module tells a finger's tap from everything else that a touch screen reports.

The rest may be a palm, a sleeve, a card that lies on the glass, or a phantom, which is a brief
contact that a faulty screen reports when nothing touches it.
"""

import math
from collections import deque
from dataclasses import dataclass

Place = tuple[float, float]  # in fractions of the screen's width and height

# Lengths are fractions of the screen's shorter side, which is about 65 mm on a 5 inch screen.
WIDEST = 0.3
FURTHEST_SLIDE = 0.15
NEAREST_OTHER = 0.35  # many screens report no size, and a palm as several contacts close together
# Recorded taps last 82 ms or more, while a phantom lasts for only one or two reports.
SHORTEST_SECONDS, LONGEST_SECONDS = 0.035, 1.5
LONGEST_BREAK_SECONDS = 0.06  # a finger cannot leave the glass and come back as fast
SAME_SPOT, PHANTOMS_ON_A_SPOT = 0.03, 3


@dataclass
class _Contact:
    """Follows one thing that touches the screen, from landing to lifting. Times are in seconds."""

    since: float
    start: Place
    place: Place
    finger: bool = True  # the contact may still count as a tap
    breaks: float = 0  # seconds for which the screen lost the contact
    lifted: float = math.inf

    @property
    def brief(self) -> bool:
        """Tell whether the contact lifted too soon to have been a real finger.

        Any time for which the screen lost the contact does not count towards its length.
        """
        return self.lifted - self.since - self.breaks < SHORTEST_SECONDS


class Fingers:
    """Follows the contacts on one touch screen, and decides which of them are taps.

    `aspect` is the screen's width divided by its height. A slot is the number under which the
    screen reports one contact. Times are in seconds.
    """

    def __init__(self, aspect: float) -> None:
        self._scale = (max(aspect, 1), max(1 / aspect, 1))
        self._contacts: dict[int, _Contact] = {}
        self._latest: deque[_Contact] = deque(maxlen=30)  # the last contacts to have lifted
        self.haunted = False  # contacts too brief for a finger have kept coming to one spot

    def touch(self, slot: int, time: float, place: Place, width: float) -> None:
        """Record that the contact numbered `slot` has landed at `place`, or has moved there.

        `width` is the contact's size, as a fraction of the screen's shorter side. A contact that is
        too wide or slides too far will not count as a tap.
        """
        if slot not in self._contacts:
            self._contacts[slot] = self._resumed(time, place) or _Contact(time, place, place)
        contact = self._contacts[slot]
        contact.place = place
        contact.finger &= width <= WIDEST and self._apart(place, contact.start) <= FURTHEST_SLIDE

    def lift(self, slot: int, time: float) -> Place | None:
        """End the contact numbered `slot`, and return where it landed if it was a tap, or None."""
        if not (contact := self._contacts.pop(slot, None)):
            return None
        contact.lifted = time
        self._latest.append(contact)
        if contact.brief:
            alike = (
                each.brief and self._apart(each.start, contact.start) < SAME_SPOT
                for each in self._latest
            )
            self.haunted |= sum(alike) >= PHANTOMS_ON_A_SPOT
            return None
        for other in self._contacts.values():
            lasting = time - other.since >= SHORTEST_SECONDS
            if lasting and self._apart(contact.place, other.place) < NEAREST_OTHER:
                contact.finger = other.finger = False
        tapped = contact.finger and time - contact.since <= LONGEST_SECONDS
        contact.finger = False  # if it was only a break, the rest is no second tap
        return contact.start if tapped else None

    def distrust(self) -> None:
        """Make sure that none of the contacts now on the screen will count as a tap."""
        for contact in self._contacts.values():
            contact.finger = False

    def _resumed(self, time: float, place: Place) -> _Contact | None:
        """Revive and return a contact that the screen lost near `place` a moment ago.

        The result is None if there is no such contact.
        """
        for contact in reversed(self._latest):
            away = time - contact.lifted
            near = self._apart(place, contact.place) <= FURTHEST_SLIDE
            if near and 0 <= away <= LONGEST_BREAK_SECONDS:
                self._latest.remove(contact)
                contact.breaks, contact.lifted = contact.breaks + away, math.inf
                return contact
        return None

    def _apart(self, one: Place, other: Place) -> float:
        """Return the distance between two places, as a fraction of the screen's shorter side."""
        return math.hypot(*((a - b) * k for a, b, k in zip(one, other, self._scale, strict=True)))
