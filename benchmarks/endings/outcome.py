"""Measures how one family's game ended, from what the host said and from the real cards."""

from typing import NamedTuple

from chapomagic_pi.audio.lengths import speech_length
from chapomagic_pi.units import MS
from tests.families.ending_family import PATIENCE


class Outcome(NamedTuple):
    right: bool
    seconds: float | None  # to the winner's name, or None if it came before the deck's end
    needless: int  # spoken hints that began while there was still a deck
    counts: int  # after the deck's end
    stopped_early: bool
    turns: int


def outcome(family):
    """Let the family play its game, and measure how the game ended."""
    ended = family.play()
    box, game = family.box, family.game
    crowned = []
    for spoken in box.said:  # a count or a question means that any crowning was undone
        if spoken.clip == "winner":
            crowned.append(spoken)
        elif spoken.clip in (*family.calls, "cards-left"):
            crowned = []
    seconds = None if ended is None else PATIENCE / 1000
    if crowned and ended is not None:
        name = speech_length(crowned[-1].speech.utterance.parts[0].clip, game.options.language)
        seconds = max((crowned[-1].start + name) / MS - ended, 0) / 1000
    hints = [spoken.start / MS for spoken in box.said if spoken.clip == "ask-deck"]
    needless = sum(ended is None or at < ended for at in hints)
    right = {spoken.seat for spoken in crowned} == game.winners()
    counts = len(family.counts_began)
    return Outcome(right, seconds, needless, counts, family.stopped_early, game.turns)
