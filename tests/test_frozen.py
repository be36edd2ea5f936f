from dataclasses import FrozenInstanceError, replace

import pytest

from chapomagic_pi.table.cues import CardSettled, CardWon, Seated


def test_events_are_equal_by_kind_and_value_and_cannot_change():
    card = CardSettled(deck=3, seat=1)
    assert {card, CardSettled(1, 3), replace(card, deck=2)} == {card, CardSettled(1, 2)}
    assert CardWon(1) != Seated(1) and CardWon(1) != (1,)
    assert repr(card) == "CardSettled(seat=1, deck=3)"
    with pytest.raises(FrozenInstanceError):
        card.deck = 0
