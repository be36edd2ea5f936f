"""This module describes a game as JSON or in English, for `replay`, `history` and the log."""

from collections.abc import Mapping
from typing import Any, NamedTuple

from ..game.entries import (
    ANIMALS,
    SHAPES,
    Entry,
    Joined,
    Knock,
    Missed,
    Recount,
    SatOut,
    Seat,
    Stopped,
    Won,
)
from ..game.ledger import Ledger, Standing
from ..units import MS

Who = Mapping[Seat, str]  # what the player in each seat is called


class Outcome(NamedTuple):
    """Holds what there is to report about a game, or about the lobby if `game` is None."""

    game: Ledger | None
    players: tuple[Seat, ...]
    cards: int = 0  # the size of the pack, for a game that has not begun
    shows_turn: bool = True
    warnings: tuple[str, ...] = ()
    in_lobby: Who = SHAPES  # what the players are called before a game has begun

    @property
    def who(self) -> Who:
        """Return what the player in each occupied seat is called."""
        if self.game:
            return self.game.standing.cast
        return {seat: self.in_lobby[seat] for seat in self.players}


def as_json(outcome: Outcome) -> dict[str, Any]:
    """Return a game's players, scores, winners and events as a dictionary to be written as JSON.

    If the outcome has no game, the dictionary describes the lobby, with scores of 0 and no events.
    """
    game, players = outcome.game, outcome.players
    animals = {str(seat): each for seat, each in outcome.who.items() if each in ANIMALS}
    scores = game.standing.scores if game else dict.fromkeys(players, 0)
    magic = {str(seat): cards for seat, cards in game.magic.items()} if game else {}
    out = [seat for seat in players if game and seat not in game.standing.players]
    steps = zip(game.entries, game.standings[1:], strict=True) if game else ()
    return {
        "phase": "lobby" if game is None else "playing" if game.running else "over",
        "players": list(players),
        **({"characters": animals} if animals else {}),
        **({"sitting_out": out} if out else {}),
        "scores": {str(seat): score for seat, score in scores.items()},
        **({"magic_cards": magic} if magic else {}),
        "deck": game.deck if game else outcome.cards,
        "turn": game.standing.turn if game and game.running and outcome.shows_turn else None,
        "winners": list(game.winners) if game else [],
        "events": [_event(entry, standing) for entry, standing in steps],
    }


def _event(entry: Entry, standing: Standing) -> dict[str, Any]:
    """Return one entry of a game as a dictionary for JSON. `standing` is the state after it."""
    match entry:
        case Stopped():
            return {"type": "stopped"}
        case Won(seat):
            return {"type": "won", "seat": seat}
        case Missed(seat):
            return {"type": "missed", "seat": seat}
        case SatOut(seat):
            return {"type": "sat_out", "seat": seat}
        case Joined(seat, animal):
            return {"type": "joined", "seat": seat} | ({"character": animal} if animal else {})
        case Recount(_, cards, final):
            scores = {str(seat): score for seat, score in standing.scores.items()}
            return {"type": "recount", "scores": scores, "cards": cards} | (
                {"final": True} if final else {}
            )
        case Knock(hat, order, after, at_fault, head_starts):
            credit = {"head_starts_ms": [time / MS for time in head_starts]} if head_starts else {}
            return {
                "type": "knock",
                "hat": hat,
                "order": list(order),
                "after_ms": [time / MS for time in after],
                "at_fault": list(at_fault),
                "forfeits": list(standing.forfeits),
                **credit,
            }


def names(seats: tuple[Seat, ...], who: Who = SHAPES) -> str:
    """Return the seats in words, such as "seat 1 (star) and seat 2 (fox)"."""
    each = [f"seat {seat} ({who[seat]})" for seat in seats]
    return ", ".join([*each[:-2], " and ".join(each[-2:])])


def describe(entry: Entry, who: Who) -> str:
    """Return an English phrase for one entry of a game, such as "seat 2 (fox) wins a card"."""
    match entry:
        case Stopped():
            return "the game is finished early"
        case Won(seat):
            return f"{names((seat,), who)} wins a card"
        case Missed(seat):
            return f"{names((seat,), who)} misses"
        case SatOut(seat):
            return f"{names((seat,), who)} sits out"
        case Joined(seat):
            return f"{names((seat,), who)} joins in"
        case Recount(scores, cards, final):
            count = f"recount: {', '.join(map(str, scores))}, of {cards} cards"
            return f"{count}; the deck is empty" if final else count
        case Knock(False, order):
            return f"false knock by {names(order, who)}"
        case Knock(_, order, after, at_fault):
            times = zip(order, after, strict=True)
            race = ", ".join(f"{who[seat]} +{time / MS:.1f} ms" for seat, time in times)
            for seat, credit in zip(order, entry.head_starts, strict=False):
                if credit:
                    race += f"; {who[seat]} had a head start of {credit / MS:.0f} ms"
            if not at_fault:
                return f"hat: {race}; a dead heat"
            if at_fault[0] not in order:
                return f"hat: {race}; no knock from {names(at_fault, who)}"
            margin = entry.deciding_margin / MS
            return f"hat: {race}; {names(at_fault, who)} is last by {margin:.1f} ms"


def standings(game: Ledger, who: Who) -> str:
    """Return the scores in words, followed by the cards left in the deck if the game is running.

    For a finished game, the scores are followed by the winners or, if there are none yet, by a note
    that the real cards must be counted.
    """
    magic = {seat: f" + {cards} magic" for seat, cards in game.magic.items()}
    scores = ", ".join(
        f"{who[seat]} {score}{magic.get(seat, '')}" for seat, score in game.standing.scores.items()
    )
    if game.running:
        return f"{scores}; {game.deck} in the deck"
    if not game.winners:
        return f"{scores}; too close to tell until the real cards are counted"
    return f"{scores}; won by {names(game.winners, who)}"


def account(outcome: Outcome) -> str:
    """Return a whole game in English, with a numbered line for each entry and then the scores.

    If the outcome has no game, the result is one line that says who is in the lobby.
    """
    game, who = outcome.game, outcome.who
    if game is None:
        return f"No game is running. In the lobby: {names(outcome.players, who) or 'nobody'}."
    setup = game.setup
    players = names(setup.players, who)
    lines = [f"{players} play with {setup.cards} cards; {who[setup.first]} starts."]
    for number, (entry, after) in enumerate(zip(game.entries, game.standings[1:], strict=True), 1):
        text = describe(entry, who)
        for seat in entry.at_fault if isinstance(entry, Knock) else ():
            pays = "gives back a card" if seat in after.forfeits else "has no card to lose"
            text += f"; {who[seat]} {pays}"
        lines.append(f"{number:4}. {text}")
    lines.append(f"Scores: {standings(game, who)}.")
    return "\n".join(line[0].upper() + line[1:] for line in lines)
