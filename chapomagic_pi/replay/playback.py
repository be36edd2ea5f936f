"""Plays a trace's stretches through the referee, to get the game or its sounds again."""

from collections.abc import Iterable, Iterator
from dataclasses import replace
from typing import Any

from ..audio.lengths import speech_length
from ..game.entries import SHAPES
from ..game.ledger import Ledger
from ..game.past import Past
from ..host.commentary.commentator import Commentator
from ..host.cues import Played, Said
from ..host.modes.calm import start_lines
from ..host.speech import tunes
from ..host.speech.sounds import Sound
from ..host.table import Table
from ..referee.cues import Cue
from ..referee.equipment import Equipment
from ..referee.game_in_hand import GameInHand
from ..referee.referee import Referee
from ..words.report import Outcome
from .format_4 import referee_of
from .formats import CURRENT, FORMATS
from .halt import Halt
from .legacy.settings import OldOptions
from .stretch import Stretch

MOST_WARNINGS = 5


def replay(stretches: Iterable[Stretch]) -> Outcome:
    """Judge a trace's stretches again, and return the resulting game with any warnings.

    Each stretch opens with the whole game as it was saved, so the last stretch gives the result.
    There must be at least one stretch.
    """
    warnings, ruled_otherwise = [], []
    for stretch in stretches:
        referee = _referee_for(stretch)
        game = referee.game
        for _ in _steps(stretch, referee):
            referee.take_cues()
        # A recorded trace is about its own game, even if it ends on the way to the next.
        game = game or referee.game
        if game and stretch.ruled not in (None, game.entries):
            ruled_otherwise.append(stretch.line)
    if stretch.format_assumed:
        warnings.append(
            "it has no @format line, so it is replayed by the rules of release 1.0, with the dial; "
            f"for today's rules, begin it with `# @format {CURRENT.number}` and a @game line"
        )
    if stretch.cut_at:
        warnings.append(f"it breaks off at line {stretch.cut_at}, and is replayed up to there")
    if isinstance(referee.mode, Halt) and stretch.heard and stretch.heard.end > referee.now:
        warnings.append("a hold opens the menu, which ends the replay before its last rows")
    for line in ruled_otherwise[:MOST_WARNINGS]:
        warnings.append(
            f"the presses from line {line} now give another game than the @ruled lines record"
        )
    if more := ruled_otherwise[MOST_WARNINGS:]:
        warnings.append(f"so do those of {len(more)} more of its stretches")
    seated = referee.view().cast if isinstance(referee, Table) and not game else {}
    players = tuple(game.standing.scores if game else seated)
    options = referee.options
    shows_turn = options.follow_turns if isinstance(options, OldOptions) else True
    in_lobby = seated if FORMATS[stretch.format].has_characters else SHAPES
    return Outcome(game, players, options.cards, shows_turn, tuple(warnings), in_lobby)


def sounds_of(stretches: Iterable[Stretch]) -> Iterator[tuple[int, Sound, int]]:
    """Yield each sound that the box made in these stretches, as (nanoseconds, sound, volume).

    The stretches follow each other without a gap.
    """
    commentator, origin, dealt = Commentator(), 0, False
    for stretch in stretches:
        table = _table_for(stretch)
        # The box was not switched on again at each stretch, so drop the cues of starting up.
        if stretch.game:
            table.take_cues()
        opening: list[Cue] = []
        if stretch.game and not stretch.game.entries and not dealt:
            opening = [Played(tunes.DEAL), Said(start_lines(stretch.game), interrupts=True)]
        dealt = True
        for _ in _steps(stretch, table):
            now, cues, opening = origin + table.now, opening + table.take_cues(), []
            for sound in commentator.sounds(cues, table.view(), now, table.game) if cues else ():
                yield now, sound, table.options.volume
        origin += table.now


def _game_of(stretch: Stretch) -> tuple[Ledger | None, Past | None]:
    """Return a copy of the game that the stretch begins with, and the past that leads to it.

    Both are None if the stretch begins in the lobby.
    """
    if not (game := stretch.game):
        return None, None
    unchecked = game.setup.unchecked or not FORMATS[stretch.format].counts_close_games
    game = Ledger(replace(game.setup, unchecked=unchecked), game.entries)
    return game, Past.leading_to(game, stretch.earlier)


def _equipment_of(stretch: Stretch) -> Equipment:
    """Return the equipment with which to replay this stretch.

    It always has a touch screen. A trace records the scoring that was really in force, so "touch"
    must find a card input and not fall back to "hold".
    """
    return Equipment(touch_screen=True, resolutions=stretch.resolutions)


def _referee_for(stretch: Stretch) -> Referee[Any]:
    """Return a referee that is ready to replay this stretch.

    Older formats can hold a lobby too, so they get a whole `Table`, which includes the host.
    """
    if FORMATS[stretch.format].has_lobby:
        return _table_for(stretch)
    game, past = _game_of(stretch)
    in_hand = GameInHand(stretch.options, 0, _equipment_of(stretch))
    in_hand.take_up(game)
    in_hand.remember_hats(past.hats_before(game) if game and past else ())
    return referee_of(in_hand)


def _table_for(stretch: Stretch) -> Table:
    """Return a whole `Table`, with the host, that is ready to replay this stretch."""
    game, past = _game_of(stretch)
    return Table(
        FORMATS[stretch.format].rules,
        stretch.options,
        0,
        game,
        past=past,
        equipment=_equipment_of(stretch),
        speech_length=speech_length,
    )


def _steps(stretch: Stretch, referee: Referee[Any]) -> Iterator[None]:
    """Feed a stretch's inputs to the referee, and yield whenever something may have happened.

    At each yield, the referee's clock stands at the time of that event. The steps end early if a
    hold halts the replay by opening the menu.
    """

    def run_until(end: int | None) -> Iterator[None]:
        while (due := referee.next_deadline()) is not None and (end is None or due <= end):
            referee.advance(due)
            yield

    yield
    for cue in stretch.heard:
        yield from run_until(cue.clock)
        if isinstance(referee.mode, Halt):
            return
        referee.advance(cue.clock)
        referee.feed(cue.input)
        yield
    yield from run_until(stretch.stop)
