"""The game in hand: its ledger, the rules in force, the buttons' wires and the clock."""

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
    """Each seat's first knock."""

    knocks: dict[Seat, int] = field(default_factory=dict)


class GameInHand:
    """All that judging a game depends on. There is no `game` while the family is between games.

    Other code changes it only through its methods, which leave a cue for whatever must be saved.
    """

    def __init__(self, options: Options, now: int, equipment: Equipment) -> None:
        self.options, self.pace, self.equipment, self.now = options, options.pace, equipment, now
        self.wires = Wires(options.timing)
        self.game: Ledger | None = None
        # The knocks behind verdicts, by position in the ledger, which a late knock may complete.
        self.evidence: dict[int, Round] = {}
        self._earlier: tuple[Knock, ...] = ()  # the hats before this game
        self.entered_at = deque[int](maxlen=15)  # the times of the latest entries in play
        self.playing = False
        self.cues: list[Cue] = []

    def take_up(self, game: Ledger | None) -> None:
        """Make this the game in hand, or have none."""
        self.game, self.evidence = game, {}

    def remember_hats(self, earlier: tuple[Knock, ...]) -> None:
        """Head starts rest on these hats of earlier games, as well as on this game's."""
        self._earlier = earlier

    def follow(self, options: Options) -> None:
        self.options, self.pace = options, options.pace

    def equip(self, equipment: Equipment) -> None:
        self.equipment = equipment

    @property
    def players(self) -> tuple[Seat, ...]:
        """The seats that are in the game, or none if there is no game."""
        return self.game.standing.players if self.game else ()

    @property
    def card_input(self) -> CardInput | None:
        """How a won card is entered, or None if no scores are kept."""
        if self.scoring == "off":
            return None
        return self.equipment.card_input if self.scoring == "touch" else CardInput.HOLD

    def hear(self, heard: Input) -> None:
        self.tell(Heard(heard, self.now))
        self.wires.hear(heard)

    @property
    def scoring(self) -> Scoring:
        """The scoring in force."""
        chosen = self.options.scoring
        return "hold" if chosen == "touch" and not self.equipment.card_input else chosen

    def advance(self, now: int) -> None:
        self.now = max(self.now, now)

    def tell(self, cue: Cue) -> None:
        self.cues.append(cue)

    def take_cues(self) -> list[Cue]:
        cues, self.cues = self.cues, []
        return cues

    def amend(self, *added: Entry, drop: int = 0) -> None:
        """Take back the last `drop` entries, then add these."""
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
        """Change the entries outside play, as the family has asked."""
        assert self.game is not None
        self.game.follow_todays_rules()
        self.amend(*revision.added, drop=revision.drop)

    def keep_evidence(self, position: int, presses: Round) -> None:
        self.evidence[position] = presses

    def judge(self, knocks: Mapping[Seat, int], *, hat: bool) -> Knock:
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
        """Who put a card under the deck for that entry, as far as the box knows."""
        entry = game.entries[position]
        if self.scoring == "off" and isinstance(entry, Knock):
            return entry.at_fault
        return game.standings[position % len(game.entries) + 1].forfeits

    def play_on(self) -> None:
        """Begin a stretch of play from clean wires, so that its trace needs nothing earlier."""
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
        if self.game and self.playing:
            self.tell(PlayStopped(self.now, tuple(self.game.entries)))
        self.playing = False

    def snapshot(self) -> None:
        if game := self.game:
            options = replace(self.options, scoring=self.scoring)
            entries, earlier = tuple(game.entries), self._earlier if options.head_starts else ()
            resolutions = self.equipment.resolutions
            self.tell(
                Snapshot(self.now, options, game.setup, entries, earlier, resolutions, self.playing)
            )
