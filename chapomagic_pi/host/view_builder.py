"""This module builds the view from the mode's scene and the state of the sitting."""

from collections.abc import Iterator
from dataclasses import replace
from typing import Any

from ..game.entries import Knock
from ..referee.scenes import Deal, News, Turn
from ..referee.wire import State
from ..units import SECOND
from .labels import Announcement, Topic
from .modes.mode import HostMode
from .sitting.sitting import Sitting
from .view import Choosing, Goodbye, Sleepy, View
from .watchers.standstill import Standstill

HINT = 3 * SECOND  # how long an empty seat is shown how to join


class ViewBuilder:
    """Builds the table's view, and knows when that view will change by itself."""

    def __init__(self, sitting: Sitting, standstill: Standstill) -> None:
        self._sitting, self._standstill = sitting, standstill
        self._in_hand, self._activity = sitting.in_hand, sitting.activity
        self._wires = tuple(self._in_hand.wires.by_seat.values())

    @property
    def _hint(self) -> News | None:
        """The news that tells an empty seat how to join, or None if no such seat has pressed."""
        left_out = self._activity.left_out
        return left_out and News(left_out[1], Announcement.NOT_PLAYING, left_out[0])

    def view(self, mode: HostMode[Any]) -> View:
        """Return all that there is to show now, with this mode's scene in the middle.

        While play is only waiting for the next card, a hint may take the place of that scene.
        """
        sitting, in_hand = self._sitting, self._in_hand
        game, now, pace = in_hand.game, in_hand.now, in_hand.pace
        faults = {
            wire.seat: fault
            for wire in self._wires
            if (fault := wire.fault(now, jam=pace.stuck, missed_since=now - pace.countdown))
        }
        scene = mode.scene(now)
        if isinstance(scene, Deal | Turn):
            fresh = self._hint if self._hint and now < self._hint.since + HINT else None
            scene = fresh or self._standstill.scene or scene
        latest = game.entries[-1] if game and game.entries else None
        testing = isinstance(scene, Choosing) and scene.topic is Topic.BUTTON_TEST
        scored = game and (in_hand.scoring != "off" or game.winners)
        cast, wins = sitting.cast, sitting.cups.wins(game)
        scores = dict(game.standing.scores) if game and scored else {}
        if unsure := mode.unsure_card():
            scores[unsure] += 1
        options = in_hand.options
        if mode.language != options.language:
            options = replace(options, language=mode.language)
        return View(
            scene=scene,
            options=options,
            scoring=in_hand.scoring,
            in_game=game is not None,
            players=sitting.players,
            cast=cast,
            seats=tuple(game.standing.scores) if game else sitting.players,
            scores=scores,
            magic=game.magic if game else {},
            deck=game.deck - bool(unsure) if game else options.cards,
            turn=mode.turn(),
            gauge=mode.gauge(now),
            knocking=mode.knocking,
            invited=mode.invited(now),
            down=tuple(wire.seat for wire in self._wires if wire.state is State.DOWN),
            faults=faults,
            health=tuple(wire.health for wire in self._wires if testing),
            card_presses=dict(self._activity.card_presses) if testing else {},
            cups={seat: wins[each] for seat, each in cast.items() if wins[each]},
            equipment=in_hand.equipment,
            card_input=in_hand.card_input,
            troubled=bool(sitting.findings),
            race=latest if isinstance(latest, Knock) and latest.hat else None,
            dimmed=now >= self._activity.touched + pace.dim
            and not isinstance(scene, Sleepy | Goodbye),
        )

    def changes(self, mode: HostMode[Any]) -> Iterator[int]:
        """Yield the times at which the view changes though the game does not. Some may be past."""
        pace = self._in_hand.pace
        yield from mode.view_changes()
        yield self._activity.touched + pace.dim
        if self._hint:
            yield self._hint.since + HINT
        yield self._standstill.shows_from
        for wire in self._wires:
            if wire.state is State.DOWN:
                yield wire.started + pace.stuck
            if wire.unheard:
                yield wire.unheard[0] + pace.countdown
