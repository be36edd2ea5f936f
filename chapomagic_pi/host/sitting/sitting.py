"""What the modes share. They change it only through its methods, which leave the cues."""

from collections import Counter, deque
from collections.abc import Callable, Collection, Mapping
from dataclasses import dataclass, field, replace
from random import Random
from typing import Any

from ...game.ending import Revision
from ...game.entries import Character, Entry, Knock, Seat
from ...game.head_starts import head_starts, latest_hats
from ...game.ledger import Ledger
from ...game.past import Past
from ...game.verdict import judge
from ...labelled import Line
from ...referee.cues import (
    Afresh,
    Amendment,
    Choice,
    Cue,
    GameClosed,
    GameOpened,
    Heard,
    LeftOut,
    NewSitting,
    Played,
    PlayStopped,
    Said,
    Snapshot,
)
from ...referee.equipment import Equipment
from ...referee.inputs import CardPress, Edge, Input, Resting, Stuck, Unplugged
from ...referee.wire import State
from ...referee.wires import Wires
from ...settings.house_rules import HouseRules
from ...settings.options import LANGUAGE, LAYOUT, SCORING, Options, Scoring
from ...troubles import Found
from ...units import MS
from ..labels import HelpSlide
from ..speech import tunes
from ..speech.lines import Lines, Utterance
from .cups import BREAK, Cups

SpeechLength = Callable[[str, str], int]  # of a clip, in a language
BREATH = 300 * MS  # is allowed after the host's last word


@dataclass
class Round:
    """Each seat's first knock."""

    knocks: dict[Seat, int] = field(default_factory=dict)


class Session:
    def __init__(
        self,
        options: Options,
        now: int,
        past: Past,
        equipment: Equipment,
        house_rules: HouseRules,
        *,
        undecided: Collection[str],
        new_box: bool,
        speech_length: SpeechLength,
        seed: int,
    ) -> None:
        """`undecided` are the settings that neither the file nor the menu has chosen."""
        self.options = replace(options, volume=house_rules.capped(options.volume))
        self.house_rules, self.pace = house_rules, options.pace
        self.now = self.touched = now
        self.undecided = frozenset(undecided)
        self.to_set_up = self.undecided & {LANGUAGE.key, LAYOUT.key} if new_box else frozenset()
        self._speech_length, self.random = speech_length, Random(seed)
        self._quiet_from = self._tune_ends = now  # as far as the modes' own words and tunes go
        self.lines_said: set[Line] = set()
        self.asks_to_carry_on = False
        self.last_presser: Seat | None = None
        self.equip(equipment)
        self.wires = Wires(options.timing)
        self.joined: tuple[Seat, ...] = ()
        self.game: Ledger | None = None
        # The knocks behind verdicts, by position in the ledger, which a late knock may complete.
        self.evidence: dict[int, Round] = {}
        self.past, self.cups = past, Cups()
        self._earlier: tuple[Knock, ...] = ()  # the hats before this game
        self.woken_at: int | None = None  # by the press that last found the table dimmed
        self.left_out: tuple[Seat, int] | None = None  # the empty seat that last pressed, and when
        self._hinted_with: list[Entry] | None = None  # the entries when he told how to end the game
        self.entered_at = deque[int](maxlen=15)  # the times of the latest entries in play
        self.card_presses: Counter[Seat] = Counter()  # for the button test
        self.findings: tuple[Found, ...] = ()
        self.cues: list[Cue] = []
        self.wants_teaching = False  # before the next game
        self.playing = False

    @property
    def scoring(self) -> Scoring:
        """The scoring in force."""
        chosen = self.options.scoring
        return "hold" if chosen == "touch" and not self.equipment.card_input else chosen

    @property
    def card_lesson(self) -> HelpSlide | None:
        """How a won card is entered, if it is."""
        if self.scoring == "off":
            return None
        return self.equipment.card_input if self.scoring == "touch" else HelpSlide.HOLD

    @property
    def cast(self) -> Mapping[Seat, Character]:
        if self.game:
            return self.game.standing.cast
        return {seat: self.past.seated[seat] for seat in self.joined}

    def say(self, *lines: Utterance | Line, interrupt: bool = False) -> int:
        """Have the host say these lines, and return the time at which he will have said them.

        He waits for any tune to end, and for his earlier lines unless he is to interrupt them.
        """
        utterances = tuple(
            each if isinstance(each, Utterance) else Utterance(each) for each in lines
        )
        self.tell(Said(utterances, interrupt))
        self.lines_said.update(each.line for each in utterances)
        begins = max(self.now, self._tune_ends, self.now if interrupt else self._quiet_from)
        self._quiet_from = begins + sum(map(self.time_to_say, utterances))
        return self._quiet_from + BREATH

    def time_to_say(self, utterance: Utterance) -> int:
        length, language = self._speech_length, self.options.language
        parts = sum(length(part.clip, language) for part in utterance.among(self.cast).parts)
        return max(parts, length(utterance.name, language))  # a family may have recorded it whole

    def play(self, tune: tunes.Tune, seat: Seat | None = None) -> None:
        self.tell(Played(tune, seat))
        self._tune_ends = max(self._tune_ends, self.now + tunes.length(tune))

    def advance(self, now: int) -> None:
        self.now = max(self.now, now)

    def stir(self, seat: Seat | None, at: int, acted: int) -> None:
        """Somebody pressed at that time, and the table has got as far as `acted`."""
        if at - self.touched >= BREAK:
            self.cups.begin(self.game)
            self.tell(NewSitting())
        if at - self.touched >= self.pace.dim:
            self.woken_at = at
        self.touched, self.last_presser = acted, seat

    def leave_out(self, seat: Seat, at: int) -> None:
        self.left_out = seat, at
        self.tell(LeftOut(seat))

    def note_hint_about_the_end(self) -> None:
        assert self.game is not None
        self._hinted_with = list(self.game.entries)

    @property
    def hinted_at_the_end(self) -> bool:
        """Has the host told how to end the game, with no entry since?"""
        return self.game is not None and self.game.entries == self._hinted_with

    def report(self, findings: tuple[Found, ...]) -> None:
        self.findings = findings

    def take_cues(self) -> list[Cue]:
        cues, self.cues = self.cues, []
        return cues

    def join(self, *seats: Seat) -> None:
        """Between games."""
        for seat in seats:
            others = {other: each for other, each in self.past.seated.items() if other != seat}
            self.become(seat, self.past.animal_for(seat, others))
        self.joined = tuple(sorted({*self.joined, *seats}))

    def leave(self, *seats: Seat) -> None:
        """Between games."""
        self.joined = tuple(seat for seat in self.joined if seat not in seats)

    def become(self, seat: Seat, animal: Character) -> None:
        self.past = self.past.seating({seat: animal})

    @property
    def may_need_teaching(self) -> bool:
        new = any(map(self.past.is_new, self.cast.values()))
        return new and self.options.offer_practice

    def note_offer_of_help(self) -> None:
        self.cups.help_offered = True

    def want_teaching(self, wanted: bool) -> None:
        self.wants_teaching = wanted

    def start_afresh(self, character: Character) -> None:
        """A game that is over is among what is forgotten."""
        if self.game and self.game.winners:
            self.close()
        self.past = self.past.afresh(character)
        self._earlier = self.past.hats_before(self.game) if self.game else ()
        self.cups.forget(character)
        self.tell(Afresh(character))

    def equip(self, equipment: Equipment) -> None:
        self.equipment = equipment
        if SCORING.key in self.undecided:
            buttons = equipment.card_input is HelpSlide.BUTTON
            self.options = replace(self.options, scoring="touch" if buttons else "hold")

    def tell(self, cue: Cue) -> None:
        self.cues.append(cue)

    def hear(self, heard: Input) -> None:
        self.tell(Heard(heard, self.now))
        self.wires.hear(heard)
        if isinstance(heard, CardPress):
            self.card_presses[heard.seat] += 1

    def choose(self, key: str, value: int | str) -> None:
        """Change a setting, as the menu does."""
        change: dict[str, Any] = {key: value}
        self.options = replace(self.options, **change)
        self.pace = self.options.pace
        self.undecided -= {key}
        self.to_set_up -= {key}
        self.tell(Choice(key, value))

    def amend(self, *added: Entry, drop: int = 0) -> None:
        """Take back the last `drop` entries, then add these."""
        assert self.game is not None
        kept = len(self.game.entries) - drop
        for position in range(kept, kept + drop):
            self.evidence.pop(position, None)
        self.game.keep(kept)
        for entry in added:
            self.game.add(entry)
        self.joined = self.game.standing.players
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
            credit = head_starts(hats, self.joined, self.pace.head_start)
        tie, resolutions = self.options.tie, self.equipment.resolutions
        return judge(
            knocks, self.joined, hat=hat, tie=tie, head_starts=credit, resolutions=resolutions
        )

    def payers(self, game: Ledger, position: int) -> tuple[Seat, ...]:
        """Who put a card under the deck for that entry, as far as the box knows."""
        entry = game.entries[position]
        if self.scoring == "off" and isinstance(entry, Knock):
            return entry.at_fault
        return game.standings[position % len(game.entries) + 1].forfeits

    def open(self, game: Ledger, *, resumed: bool, ask: bool = False) -> None:
        self.close()
        self.game, self.joined, self.evidence = game, game.standing.players, {}
        self._earlier = self.past.hats_before(game)
        self.asks_to_carry_on, self.to_set_up = ask and not game.winners, frozenset()
        if resumed:
            self.cups.begin(game)
        self.tell(GameOpened(game.setup, resumed))
        if resumed and game.running and not ask:
            self.carry_on()

    def carry_on(self) -> int:
        """Welcome the family back to its game, and return when that will have been said."""
        self.asks_to_carry_on = False
        return self.say(Lines.CARRY_ON)

    def close(self) -> None:
        if self.game:
            self.pause()
            self.tell(GameClosed())
            self.past = self.past.after(self.game)
            self.cups.add(self.game)
        self.game = self._hinted_with = self.left_out = None
        self.asks_to_carry_on = False
        self.join(*self.joined)  # the players of an old game have no animals yet

    def play_on(self) -> None:
        """Begin a stretch of play from clean wires, so that its trace needs nothing earlier."""
        self.pause()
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

    def pause(self) -> None:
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
