"""The same family at release 1.3's counting page, where each player steers a number and holds.

They all know its shortcut, by which a tap after a hold turns the number round, and they read its
screen without a mistake.
"""

from tests.families.ending_family import EACH_CARD, HOLD, TAP, TO_OBEY, Family, name_of

BETWEEN_PRESSES = (200, 400)


class FamilyOf13(Family):
    CALLS_FOR_A_COUNT = ("count", "check", "too-many")
    QUESTIONS = ("cards-missing",)

    def count(self, call):
        box, seats = self.box, self.game.players
        found = {seat: self.cards_found(seat) for seat in seats}
        fidgets = {seat: self.fidgets(seat) for seat in seats}
        looks_at = {seat: self._count_cards(seat, found[seat], call) for seat in seats}
        while looks_at:
            seat = min(looks_at, key=looks_at.get)
            box.wait(looks_at.pop(seat) - box.now)
            page = box.screen
            if name_of(page) != "Count":
                return
            wrong_by, arrow = found[seat] - page.scores[seat], page.steps.get(seat)
            if wrong_by or arrow:  # a seat that has held has no arrow
                length = self.some(TAP if wrong_by and (arrow or wrong_by) * wrong_by > 0 else HOLD)
                box.press(seat, box.now, length)
                looks_at[seat] = box.now + length + self.some(BETWEEN_PRESSES)
            elif idle := fidgets.pop(seat, None):
                for after in idle:
                    box.press(seat, box.now + after, self.some(TAP))
                looks_at[seat] = box.now + idle[-1] + self.some(TO_OBEY)

    def _count_cards(self, seat, cards, call):
        """Return when this player knows her number. From nothing, she taps as she counts."""
        if call.clip == "count":
            return self.tap_out(seat, cards) + max(TAP) + self.some(BETWEEN_PRESSES)
        return (
            self.box.now + self.some(TO_OBEY) + sum(self.some(EACH_CARD) for _ in range(cards - 1))
        )
