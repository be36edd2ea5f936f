"""Keeps the records up to each game in that game's row, so that nothing has to read every game.

A character's record can be started afresh. Such a fresh start is saved as a row of `choices`, with
the number of the last game that no longer counts for that character.
"""

import json
import sqlite3
from collections.abc import Mapping
from dataclasses import astuple
from typing import Any, NamedTuple

from ...game.entries import Character, Seat
from ...game.ledger import Ledger
from ...game.past import Past
from ...game.records import Record
from ...settings.choices import Choices, SavedChoice
from ..codec import read_entry, read_setup
from .schema import CHECKS_OF_FORMAT, FORMAT, checksum

AFRESH = "afresh."  # a fresh start is saved under this prefix and the character, as "afresh.fox"
ALL = 2**63 - 1  # a number above every game's
_checked = CHECKS_OF_FORMAT[FORMAT].values


class Totals(NamedTuple):
    """What the saved games add up to, as far as some game."""

    games: int  # how many games were played to the end
    records: Mapping[Character, Record]
    seated: Mapping[Seat, Character]  # who last played at each seat

    def after(self, game: Ledger) -> "Totals":
        """Return these totals with one more game counted in."""
        past = Past(seated=self.seated, records=self.records).after(game)
        return Totals(self.games + bool(game.winners), past.records or {}, past.seated)

    def text(self) -> str:
        """Return the totals as the JSON that is stored in a game's row."""
        records = {character: astuple(record) for character, record in self.records.items()}
        return json.dumps([self.games, records, self.seated], separators=(",", ":"), sort_keys=True)


def fresh_starts(choices: Choices) -> dict[Character, int]:
    """Return, for each character that was started afresh, the last game that no longer counts."""
    return {
        Character(name.removeprefix(AFRESH)): last
        for name, (last, _) in choices.items()
        if name.startswith(AFRESH) and isinstance(last, int)
    }


def starts_later(choices: Choices, others: Choices) -> bool:
    """Tell whether `choices` start some character afresh after a later game than `others` do."""
    known = fresh_starts(others)
    return any(last > known.get(who, 0) for who, last in fresh_starts(choices).items())


def read_choice(row: tuple[Any, ...]) -> tuple[str, SavedChoice]:
    """Decode a row of the table `choices` into the choice's name and the saved choice."""
    name, value, instead_of = row
    return name, (json.loads(value), json.loads(instead_of))


def totals_before(sql: sqlite3.Connection, id: int) -> Totals:
    """Return the totals of the games numbered below `id`.

    A character's record leaves out the games from before the family started that record afresh.
    """
    row = sql.execute("SELECT * FROM games WHERE id < ? ORDER BY id DESC LIMIT 1", [id]).fetchone()
    if row is None:
        return Totals(0, {}, {})
    previous, *_, text = _checked("games", row)
    games, records, seated = json.loads(text)
    rows = sql.execute("SELECT * FROM choices").fetchall()
    starts = fresh_starts(dict(read_choice(_checked("choices", row)) for row in rows))
    return Totals(
        games,
        {who: Record(*each) for who, each in records.items() if previous > starts.get(who, 0)},
        {Seat(int(seat)): who for seat, who in seated.items()},
    )


def add_up(sql: sqlite3.Connection, after: int) -> None:
    """Work out again, and store, the totals of every game whose number is above `after`."""
    for row in sql.execute("SELECT * FROM games WHERE id > ? ORDER BY id", [after]).fetchall():
        id, started, setup, *others, _ = _checked("games", row)
        rows = sql.execute("SELECT * FROM entries WHERE game = ? ORDER BY position", [id])
        entries = (read_entry(_checked("entries", entry)[2]) for entry in rows)
        text = totals_before(sql, id).after(Ledger(read_setup(setup), entries)).text()
        sql.execute(
            "UPDATE games SET totals = ?, checksum = ? WHERE id = ?",
            (text, checksum(id, started, setup, *others, text), id),
        )
