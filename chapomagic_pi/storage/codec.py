"""Writes a game's setup and entries as lines of words, and reads them back.

The saved games and the traces both use these lines. They have no commas or quotes, so that a
spreadsheet leaves them alone.
"""

from ..game.entries import (
    Character,
    Entry,
    Joined,
    Knock,
    Missed,
    Recount,
    SatOut,
    Seat,
    Setup,
    Stopped,
    Won,
)
from ..text import quoted

MOST_CARDS = 999  # far more than the settings allow, since a count can add to them
UNCHECKED = " unchecked=1"
_OF_A_SEAT: dict[str, type[Won | Missed | SatOut | Joined]] = {
    "won": Won,
    "missed": Missed,
    "sat_out": SatOut,
    "joined": Joined,
}


class Refused(ValueError):
    """Stored text or a stored row is not valid. Any other exception from reading one is a bug."""


def _joined(numbers: tuple[int, ...]) -> str:
    """Write numbers with plus signs between them, as in "1+2+4"."""
    return "+".join(map(str, numbers))


def _integer(text: str) -> int:
    try:
        return int(text)
    except ValueError:
        raise Refused(f"{quoted(text)} is not a whole number") from None


def _field(fields: dict[str, str], name: str) -> str:
    if name not in fields:
        raise Refused(f"{name!r} is missing")
    return fields[name]


def _numbers(text: str) -> tuple[int, ...]:
    """Read numbers that have plus signs between them, as in "1+2+4".

    Raise Refused unless each is a whole number from 0 to 2**63 - 1.
    """
    numbers = tuple(_integer(part) for part in text.split("+") if part)
    if not all(0 <= number < 2**63 for number in numbers):
        raise Refused("a number is out of range")
    return numbers


def _seats(text: str) -> tuple[Seat, ...]:
    return tuple(map(Seat, _numbers(text)))


def _cards(text: str) -> int:
    """Read a number of cards, and refuse one that is negative or over `MOST_CARDS`."""
    if not 0 <= (cards := _integer(text)) <= MOST_CARDS:
        raise Refused(f"a game has at most {MOST_CARDS} cards")
    return cards


def fields_of(text: str) -> dict[str, str]:
    """Split words such as "seat=1 cards=40" into a dictionary of names and values."""
    return dict(word.partition("=")[::2] for word in text.split())


def write_setup(setup: Setup) -> str:
    """Return the line of words that stands for a game's setup."""
    words = f"players={_joined(setup.players)} first={setup.first} cards={setup.cards}"
    if setup.characters:
        words += f" characters={'+'.join(setup.characters)}"
    if setup.magic:
        words += f" magic={_joined(setup.magic)}"
    return words + UNCHECKED if setup.unchecked else words


def read_setup(text: str) -> Setup:
    """Return the setup that a line of words stands for, or raise Refused."""
    fields = fields_of(text)
    return Setup(
        _seats(_field(fields, "players")),
        Seat(_integer(_field(fields, "first"))),
        _cards(_field(fields, "cards")),
        tuple(map(Character, fields["characters"].split("+"))) if "characters" in fields else (),
        magic=tuple(_cards(each) for each in fields.get("magic", "").split("+") if each),
        unchecked=bool(_integer(fields.get("unchecked", "0"))),
    )


def write_entry(entry: Entry) -> str:
    """Return the line of words that stands for an entry, such as "won seat=2"."""
    match entry:
        case Stopped():
            return "stopped"
        case Won(seat):
            return f"won seat={seat}"
        case Missed(seat):
            return f"missed seat={seat}"
        case SatOut(seat):
            return f"sat_out seat={seat}"
        case Joined(seat, character):
            return (
                f"joined seat={seat} character={character}" if character else f"joined seat={seat}"
            )
        case Recount(scores, cards, final):
            words = f"recount scores={_joined(scores)} cards={cards}"
            return f"{words} final=1" if final else words
        case Knock(hat, order, after, at_fault, head_starts):
            times = f"order={_joined(order)} after_ns={_joined(after)}"
            if head_starts:
                times += f" head_starts_ns={_joined(head_starts)}"
            return f"knock hat={int(hat)} {times} at_fault={_joined(at_fault)}"


def read_entry(text: str) -> Entry:
    """Return the entry that a line of words stands for, or raise Refused."""
    kind, _, rest = text.partition(" ")
    fields = fields_of(rest)
    match kind:
        case "joined" if "character" in fields:
            return Joined(Seat(_integer(_field(fields, "seat"))), Character(fields["character"]))
        case _ if kind in _OF_A_SEAT:
            return _OF_A_SEAT[kind](Seat(_integer(_field(fields, "seat"))))
        case "stopped":
            return Stopped()
        case "recount":
            final = bool(_integer(fields.get("final", "0")))
            return Recount(
                _numbers(_field(fields, "scores")), _cards(_field(fields, "cards")), final
            )
        case "knock":
            order, after = _seats(_field(fields, "order")), _numbers(_field(fields, "after_ns"))
            at_fault, credit = (
                _seats(_field(fields, "at_fault")),
                _numbers(fields.get("head_starts_ns", "")),
            )
            return Knock(bool(_integer(_field(fields, "hat"))), order, after, at_fault, credit)
    raise Refused("unknown kind of entry")
