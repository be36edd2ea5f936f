"""This module decides what is played and said. It uses no clock and no sound card."""

from collections import Counter
from collections.abc import Iterator, Mapping

from ...game.entries import Character, Seat
from ...game.ledger import Ledger
from ...labelled import Line
from ...referee.cues import (
    CameLate,
    CardSettled,
    CardWon,
    Cue,
    HoldAgain,
    Judged,
    MenuReady,
    PaidAlready,
    Pressed,
    Voided,
)
from ...referee.scenes import Countdown
from ...referee.wire import Fault
from ...settings.options import SPEAKER, Language
from ...units import SECOND
from ..cues import (
    Finished,
    GameClosed,
    GameOpened,
    LeftOut,
    NewSitting,
    Played,
    PowerOff,
    Said,
    Taught,
)
from ..modes.ending import naming
from ..speech import tunes
from ..speech.lines import Lines, Utterance
from ..speech.sounds import CHIME_TRACK, PATIENCE, TUNE_TRACK, Hush, PlayTune, Sound, Speak
from ..view import PRAISE, Finish, View
from .remarks import SOON, Remarks
from .verdicts import about_verdict, reminders

VERDICT, EACH_MORE = 6 * SECOND, 3 * SECOND  # the time to say a verdict, and each more payer
_HOLD_AGAIN = Utterance(Lines.HOLD_AGAIN)


class Commentator:
    """Turns cues into commands for the speaker, and remembers what need not be said twice."""

    def __init__(self, games_begun: int = 0) -> None:
        """Make a commentator for a box on which `games_begun` games have been started.

        A line's wordings take turns, and that number shifts which wording comes first.
        """
        self._first_take, self._remarks = games_begun * 11, Remarks()
        self._takes: Counter[str] = Counter()
        self._tunes_end = self._verdict_ends = 0
        self._spared = False  # the latest press has not yet cut the spoken verdict short
        self._praised: set[Seat] = set()
        self._reminded: set[Line] | None = None  # the reminders given, or None unless just taught
        self._faulty: set[Seat] = set()
        self._unplugged = self._doubted = False
        self._told_to_join: list[int] = []  # when the host told how to join, in this game

    def sounds(
        self, happened: list[Cue], view: View, now: int, game: Ledger | None = None
    ) -> list[Sound]:
        """Return the speaker's commands for the cues that have happened since the last call.

        The host says nothing if the voice is off or while knocks may be coming, but tunes still
        play. If `game` is None, he makes no encouraging remarks.
        """
        sounds: list[Sound] = []
        said: list[Utterance] = []
        if self._spared and isinstance(view.scene, Countdown):
            self._spared = False
            sounds.append(Hush())
        for cue in happened:
            if isinstance(cue, Judged):
                self._verdict_ends = now + VERDICT + EACH_MORE * len(cue.knock.at_fault[1:])
            if self._interrupts(cue, view, now):
                sounds.append(Hush())
                said.clear()
            if isinstance(cue, CardWon | HoldAgain):
                sounds.append(Hush(only=_HOLD_AGAIN))  # a stale request would win a second card
            # The winner's own tune would give her away before the magic cards are added.
            if tune := tune_for(cue, {} if view.magic else view.cast):
                sounds.append(PlayTune(_track(cue), tune))
                self._tunes_end = max(self._tunes_end, now + tunes.length(tune))
            said += self._about(cue, view, now)
        said += self._about_faults(view)
        # While knocks may be coming, any word could be taken for a hint.
        if view.options.voice and not view.knocking:
            for turn, utterance in enumerate(said, 1):  # each has to wait for those before it
                sounds.append(self._speak(utterance, view, self._tunes_end - now, turn * PATIENCE))
            for cue in happened:
                if game and (remark := self._remarks.about(cue, game, now)):
                    sounds.append(self._speak(remark, view, self._tunes_end - now, SOON))
            if isinstance(end := view.scene, Finish) and Finished(end.winners) in happened:
                for number, praise in enumerate(end.praises):
                    due = end.cheered + number * PRAISE
                    sounds.append(
                        self._speak(Utterance(praise.feat.line, praise.seat), view, due - now)
                    )
        return sounds

    def _interrupts(self, cue: Cue, view: View, now: int) -> bool:
        """Tell whether this cue cuts short what the host is saying.

        A menu that is ready does, and so do a sentence that is marked to interrupt and a press that
        may be a knock. While he is saying who pays, a press outside a countdown interrupts him only
        once it proves to be a knock, because such a press is often meant to enter a card.
        """
        if isinstance(cue, Said):
            return cue.interrupts
        if isinstance(cue, Judged):
            spared, self._spared = self._spared, False
            return spared
        if not isinstance(cue, Pressed):
            return isinstance(cue, MenuReady)
        if not cue.may_knock:
            return False
        undecided = view.knocking and not isinstance(view.scene, Countdown)
        self._spared = undecided and now < self._verdict_ends
        return not self._spared

    def _speak(
        self, utterance: Utterance, view: View, delay: int, patience: int = PATIENCE
    ) -> Speak:
        """Return the command that says this utterance in its next wording, with the player's name.

        It waits `delay` nanoseconds, and is dropped if it cannot begin within `patience`.
        """
        take = self._first_take + self._takes[utterance.line.clip]
        self._takes[utterance.line.clip] += 1
        return Speak(
            utterance.among(view.cast), view.options.language, take, max(delay, 0), patience
        )

    @staticmethod
    def sound_check(language: Language) -> list[Sound]:
        """Return the commands that test the speaker with a fanfare and a line in this language."""
        speech = Speak(
            Utterance(SPEAKER.line(SPEAKER.default)), language, 0, tunes.length(tunes.FANFARE)
        )
        return [Hush(), PlayTune(TUNE_TRACK, tunes.FANFARE), speech]

    def _about(self, cue: Cue, view: View, now: int) -> Iterator[Utterance]:
        """Yield what the host says about this cue, which is often nothing."""
        match cue:
            case Said(utterances):
                yield from utterances
            case GameOpened(resumed=resumed):
                self._praised = {seat for seat, score in view.scores.items() if resumed and score}
                self._told_to_join.clear()
            case LeftOut() if not view.knocking:
                told = self._told_to_join  # a toddler may be banging
                if not told or (len(told) < 2 and now - told[-1] > 60 * SECOND):
                    told.append(now)
                    yield Utterance(Lines.HOW_TO_JOIN)
            case CardSettled(seat, deck):
                yield from self._about_card(seat, deck)
            case Judged():
                yield from about_verdict(cue, view, first_doubt=not self._doubted)
                self._doubted |= cue.doubted
                if self._reminded is not None:
                    fresh = [line for line in reminders(cue, view) if line not in self._reminded]
                    self._reminded.update(fresh)
                    yield from map(Utterance, fresh)
            case NewSitting():
                self._doubted = False
            case CameLate(fined):
                yield Utterance(Lines.LATE)
                yield from (Utterance(Lines.TAKES_BACK, seat) for seat in fined)
            case Voided(_, Fault.UNPLUGGED):
                yield from (Utterance(Lines.VOID), Utterance(Lines.UNPLUGGED))
                self._unplugged = True
            case Voided(seat):
                self._faulty.add(seat)
                yield from (Utterance(Lines.VOID), Utterance(Lines.FAULTY, seat))
            case Finished(winners):
                yield from naming(winners)
            case Taught():
                self._reminded = set()
            case GameClosed():
                self._reminded = None
            case _ if type(cue) in _PLAIN:
                yield Utterance(_PLAIN[type(cue)])

    def _about_card(self, seat: Seat, deck: int) -> Iterator[Utterance]:
        """Yield what the host says about a won card that leaves `deck` cards in the deck.

        He says when three cards or one are left. Otherwise he speaks only of a seat's first card,
        unless that empties the deck. The chime is enough for the rest.
        """
        if deck in (1, 3):
            yield Utterance(Lines.ONE_LEFT if deck == 1 else Lines.THREE_LEFT)
        elif deck and seat not in self._praised:
            yield Utterance(Lines.CARD, seat)
        self._praised.add(seat)

    def _about_faults(self, view: View) -> Iterator[Utterance]:
        """Yield warnings about buttons that have just been unplugged or become faulty.

        A faulty button is mentioned only once, since a bad wire comes and goes. Nothing is yielded
        while knocks may be coming.
        """
        if view.knocking:
            return
        unplugged = any(view.faults.get(seat) is Fault.UNPLUGGED for seat in view.players)
        if unplugged and not self._unplugged:
            yield Utterance(Lines.UNPLUGGED)
        self._unplugged = unplugged
        for seat, fault in view.faults.items():
            if fault in (Fault.STUCK, Fault.NOISY) and seat not in self._faulty:
                self._faulty.add(seat)
                yield Utterance(Lines.FAULTY, seat)


_PLAIN: dict[type[Cue], Line] = {
    MenuReady: Lines.MENU_READY,
    HoldAgain: Lines.HOLD_AGAIN,
    PaidAlready: Lines.PAID_ALREADY,
    PowerOff: Lines.GOOD_NIGHT,
}


def _track(cue: Cue) -> int:
    """Return the number of the track on which this cue's tune is played."""
    if isinstance(cue, Pressed | Played) and cue.seat:
        return cue.seat
    return CHIME_TRACK if isinstance(cue, CardWon) else TUNE_TRACK


_BY_KIND: dict[type[Cue], tunes.Tune] = {
    CardWon: tunes.CHIME,
    Voided: tunes.VOID,
    Finished: tunes.FANFARE,
    MenuReady: tunes.MENU_READY,
}


def tune_for(cue: Cue, cast: Mapping[Seat, Character]) -> tunes.Tune | None:
    """Return the tune that this cue calls for, or None if it has none.

    A sole winner who is in `cast` gets the tune of that animal.
    """
    match cue:
        case Pressed(seat):
            return tunes.SEAT[seat - 1]
        case Played(tune):
            return tune
        case Finished((seat,)) if cast.get(seat) in tunes.WINNING:
            return tunes.WINNING[cast[seat]]
        case Finished(()):
            return tunes.NO_CARD
        case Judged(knock, payers) if payers:
            return tunes.LAST if knock.hat else tunes.FALSE_KNOCK
        case Judged(knock):
            return tunes.NO_CARD if knock.at_fault else tunes.DEAD_HEAT
    return _BY_KIND.get(type(cue))
