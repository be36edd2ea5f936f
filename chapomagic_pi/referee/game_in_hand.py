"""The game that is being judged, with its ledger, the rules in force, the wires and the time."""

from collections import deque
from collections.abc import Mapping
from dataclasses import dataclass, field, replace

from ..game.ending import Revision
from ..game.entries import Entry, Knock, Seat
from ..game.head_starts import head_starts, latest_hats
from ..game.ledger import Ledger
from ..game.verdict import judge
from ..settings.options import Options, Scoring
from .cues import Amendment, Cue, Heard, PlayStopped, Snapshot
from .equipment import CardInput, Equipment
from .inputs import Edge, Input, Resting, Stuck, Unplugged
from .wire import State
from .wires import Wires


@dataclass
class Round:
    """The knocks that belong to one card, as the time of each seat's first knock."""

    knocks: dict[Seat, int] = field(default_factory=dict)


class GameInHand:
    """Everything that judging a game depends on. Between games, `game` is None.

    Other code changes this object only through its methods, which leave a cue for whatever must be
    saved. `pace` holds the timings in force, which the gentle setting lengthens.
    """

    def __init__(self, options: Options, now: int, equipment: Equipment) -> None:
        self.options, self.pace, self.equipment, self.now = options, options.pace, equipment, now
        self.wires = Wires(options.timing)
        self.game: Ledger | None = None
        # The round behind each verdict, by the verdict's position in the ledger. It is kept because
        # a late knock may still complete the round.
        self.evidence: dict[int, Round] = {}
        self._earlier: tuple[Knock, ...] = ()  # the hats of earlier games, for head starts
        self.entered_at = deque[int](maxlen=15)  # the times of the latest entries in play
        self.playing = False
        self.cues: list[Cue] = []

    def take_up(self, game: Ledger | None) -> None:
        """Make `game` the game that is judged from now on. None means that there is no game."""
        self.game, self.evidence = game, {}

    def remember_hats(self, earlier: tuple[Knock, ...]) -> None:
        """Keep the hats of earlier games, so that head starts can rest on them too."""
        self._earlier = earlier

    def follow(self, options: Options) -> None:
        """Judge by these settings from now on."""
        self.options, self.pace = options, options.pace

    def equip(self, equipment: Equipment) -> None:
        """Record which buttons, keys and touch screen the box now has."""
        self.equipment = equipment

    @property
    def players(self) -> tuple[Seat, ...]:
        """The seats that are in the game, or none if there is no game."""
        return self.game.standing.players if self.game else ()

    @property
    def card_input(self) -> CardInput | None:
        """The way in which players enter a won card, or None if no scores are kept."""
        if self.scoring == "off":
            return None
        return self.equipment.card_input if self.scoring == "touch" else CardInput.HOLD

    def hear(self, heard: Input) -> None:
        """Pass an input to the wires, and leave a cue so that a trace can record the input."""
        self.tell(Heard(heard, self.now))
        self.wires.hear(heard)

    @property
    def scoring(self) -> Scoring:
        """The scoring that is really used: the chosen one, or "hold" if "touch" has no input."""
        chosen = self.options.scoring
        return "hold" if chosen == "touch" and not self.equipment.card_input else chosen

    def advance(self, now: int) -> None:
        """Move the clock on to `now`. The clock never goes backwards."""
        self.now = max(self.now, now)

    def tell(self, cue: Cue) -> None:
        """Add a cue to the list that `take_cues` will return."""
        self.cues.append(cue)

    def take_cues(self) -> list[Cue]:
        """Return the cues that have gathered since the last call, oldest first, and forget them."""
        cues, self.cues = self.cues, []
        return cues

    def amend(self, *added: Entry, drop: int = 0) -> None:
        """Remove the ledger's last `drop` entries, append `added`, and leave a cue to save that.

        There must be a game. An entry that the rules forbid raises `IllegalEntry`.
        """
        assert self.game is not None
        kept = len(self.game.entries) - drop
        for position in range(kept, kept + drop):
            self.evidence.pop(position, None)
        self.game.keep(kept)
        for entry in added:
            self.game.add(entry)
        if added and self.playing:
            self.entered_at.append(self.now)
        self.tell(Amendment(kept, added))

    def revise(self, revision: Revision) -> None:
        """Apply a change to the ledger that the family has asked for outside play.

        There must be a game. An entry that the rules forbid raises `IllegalEntry`.
        """
        assert self.game is not None
        self.game.follow_todays_rules()
        self.amend(*revision.added, drop=revision.drop)

    def keep_evidence(self, position: int, presses: Round) -> None:
        """Remember the round of knocks behind the verdict at this position in the ledger."""
        self.evidence[position] = presses

    def judge(self, knocks: Mapping[Seat, int], *, hat: bool) -> Knock:
        """Return the verdict on these knocks by the rules in force, without entering it.

        `knocks` has the time of each seat's knock, and `hat` says whether the card was the hat.
        """
        assert self.game is not None
        credit = None
        if hat and self.options.head_starts:
            hats = latest_hats(self._earlier, self.game)
            credit = head_starts(hats, self.players, self.pace.head_start)
        tie, resolutions = self.options.tie, self.equipment.resolutions
        return judge(
            knocks, self.players, hat=hat, tie=tie, head_starts=credit, resolutions=resolutions
        )

    def payers(self, game: Ledger, position: int) -> tuple[Seat, ...]:
        """Return the seats that forfeited a card for the ledger's entry at `position`.

        A seat with no won card cannot pay. When no scores are kept, the box cannot know who has a
        card, so everybody at fault is returned.
        """
        entry = game.entries[position]
        if self.scoring == "off" and isinstance(entry, Knock):
            return entry.at_fault
        return game.standings[position % len(game.entries) + 1].forfeits

    def play_on(self) -> None:
        """Begin a stretch of play, in which presses count as knocks and cards.

        The game is snapshotted and the wires are reset, so that the stretch can be replayed without
        anything earlier. A button that is down, stuck or unplugged is reported afresh.
        """
        self.stop_play()
        self.playing = True
        self.snapshot()
        carried: list[Input] = []
        for seat, wire in self.wires.by_seat.items():
            lately = wire.released is not None and self.now - wire.released <= self.pace.rebound_gap
            if wire.unplugged:
                carried.append(Unplugged(self.now, seat))
            elif wire.state is State.DEAF:
                if wire.closed:
                    carried.append(Stuck(self.now, seat))
            elif wire.state is not State.IDLE or lately:
                # The hand that led here may still be down, or its switch about to rebound.
                carried.append(Resting(self.now, seat))
                if not wire.closed:
                    carried.append(Edge(self.now, seat, closed=False))
        self.wires.reset()
        for heard in carried:
            self.hear(heard)

    def stop_play(self) -> None:
        """End the current stretch of play, if there is one, and leave a cue with its entries."""
        if self.game and self.playing:
            self.tell(PlayStopped(self.now, tuple(self.game.entries)))
        self.playing = False

    def snapshot(self) -> None:
        """Leave a `Snapshot` cue of the game and its rules as they stand, if there is a game."""
        if game := self.game:
            options = replace(self.options, scoring=self.scoring)
            entries, earlier = tuple(game.entries), self._earlier if options.head_starts else ()
            resolutions = self.equipment.resolutions
            self.tell(
                Snapshot(self.now, options, game.setup, entries, earlier, resolutions, self.playing)
            )
