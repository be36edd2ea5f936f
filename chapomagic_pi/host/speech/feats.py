"""This module finds one true, good thing to say about each player of a finished game."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass

from ...game.entries import Character, Knock, Seat, Won
from ...game.ledger import Ledger
from ...game.records import Record, longest_runs
from ...labelled import Labelled, says_to


class Feat(Labelled):
    """Something that a player can be praised for after a game. The rarest feats come first."""

    NEW_BEST = (
        "Your best game yet",
        "props.trophy",
        says_to("new-best", "You have never had so many cards!"),
    )
    FASTEST = ("Fastest hand", "icons.bolt", says_to("fastest", "You had the fastest hand."))
    IN_A_ROW = (
        "Most cards in a row",
        "cards.fan",
        says_to("in-a-row", "You won the most cards in a row."),
    )
    NEVER_LAST = (
        "Never last at the hat",
        "icons.stopwatch",
        says_to("never-last", "The hat never caught you."),
    )
    FIRST = ("First at the hat", "props.chequer", says_to("first", "You won a race to the hat."))
    NEVER_FOOLED = (
        "Never fooled",
        "icons.eye",
        says_to("never-fooled", "You never knocked at the wrong card."),
    )
    CARDS = ("Cards won", "cards.card", says_to("remembered", "You remembered your cards well."))
    PLAYED = (
        "Thank you for playing!",
        "icons.smile",
        says_to("played", "It was lovely to play with you."),
    )


@dataclass(frozen=True)
class Praise:
    """One player's feat, with the number of cards or races that goes with it, if any."""

    seat: Seat
    feat: Feat
    figure: int | None = None


def praises(game: Ledger, records: Mapping[Character, Record]) -> tuple[Praise, ...]:
    """Return one praise for each player of a finished game.

    Where possible, no two players are praised for the same feat, unless it is a personal best.
    `records` are the characters' records from before this game.
    """
    given: list[Praise] = []
    for seat, character in game.standing.cast.items():
        *true, thanks = _feats(game, seat, records.get(character, Record()))
        said = {praise.feat for praise in given} - {Feat.NEW_BEST}
        given.append([*(each for each in true if each.feat not in said), *true, thanks][0])
    return tuple(given)


def _feats(game: Ledger, seat: Seat, record: Record) -> Iterator[Praise]:
    """Yield every praise that is true of this seat, the rarest first and a plain thank-you last."""
    score, firsts, runs = game.standing.scores[seat], game.standing.firsts[seat], longest_runs(game)
    knocks = [entry for entry in game.entries if isinstance(entry, Knock)]
    raced = any(knock.hat and seat in knock.order for knock in knocks)
    faults = [knock for knock in knocks if seat in knock.at_fault]
    if record.games and score > record.best:
        yield Praise(seat, Feat.NEW_BEST, score)
    if seat in game.fastest:
        yield Praise(seat, Feat.FASTEST, firsts)
    if runs.get(seat, 0) == max([2, *runs.values()]):
        yield Praise(seat, Feat.IN_A_ROW, runs[seat])
    if raced and not any(knock.hat for knock in faults):
        yield Praise(seat, Feat.NEVER_LAST)
    if firsts:
        yield Praise(seat, Feat.FIRST, firsts)
    if raced and all(knock.hat for knock in faults):
        yield Praise(seat, Feat.NEVER_FOOLED)
    if cards := max(score, game.entries.count(Won(seat))):
        yield Praise(seat, Feat.CARDS, cards)
    yield Praise(seat, Feat.PLAYED)
