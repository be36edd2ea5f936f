"""Setups and entries as lines of words, for the store and for traces.

There are no commas or quotes, so that a spreadsheet leaves the lines alone.
"""

from ..game.entries import Entry, Joined, Knock, Missed, Recount, SatOut, Seat, Setup, Won

MOST_CARDS = 999  # far more than the settings allow, since a count can add to them
_OF_A_SEAT: dict[str, type[Won | Missed | SatOut | Joined]] = {
    "won": Won,
    "missed": Missed,
    "sat_out": SatOut,
    "joined": Joined,
}


def _joined(numbers: tuple[int, ...]) -> str:
    return "+".join(map(str, numbers))


def _numbers(text: str) -> tuple[int, ...]:
    numbers = tuple(int(part) for part in text.split("+") if part)
    if not all(0 <= number < 2**63 for number in numbers):
        raise ValueError("a number is out of range")
    return numbers


def _seats(text: str) -> tuple[Seat, ...]:
    return tuple(map(Seat, _numbers(text)))


def _cards(text: str) -> int:
    if not 0 <= (cards := int(text)) <= MOST_CARDS:
        raise ValueError(f"a game has at most {MOST_CARDS} cards")
    return cards


def fields_of(text: str) -> dict[str, str]:
    return dict(word.partition("=")[::2] for word in text.split())


def write_setup(setup: Setup) -> str:
    return f"players={_joined(setup.players)} first={setup.first} cards={setup.cards}"


def read_setup(text: str) -> Setup:
    """Raises ValueError or KeyError if it is not one."""
    fields = fields_of(text)
    return Setup(_seats(fields["players"]), Seat(int(fields["first"])), _cards(fields["cards"]))


def write_entry(entry: Entry) -> str:
    match entry:
        case Won(seat):
            return f"won seat={seat}"
        case Missed(seat):
            return f"missed seat={seat}"
        case SatOut(seat):
            return f"sat_out seat={seat}"
        case Joined(seat):
            return f"joined seat={seat}"
        case Recount(scores, cards, final):
            return f"recount scores={_joined(scores)} cards={cards}" + " final=1" * final
        case Knock(hat, order, after, at_fault, head_starts):
            times = f"order={_joined(order)} after_ns={_joined(after)}"
            times += f" head_starts_ns={_joined(head_starts)}" * bool(head_starts)
            return f"knock hat={int(hat)} {times} at_fault={_joined(at_fault)}"


def read_entry(text: str) -> Entry:
    """Raises ValueError or KeyError if it is not one."""
    kind, _, rest = text.partition(" ")
    fields = fields_of(rest)
    match kind:
        case _ if kind in _OF_A_SEAT:
            return _OF_A_SEAT[kind](Seat(int(fields["seat"])))
        case "recount":
            final = bool(int(fields.get("final", 0)))
            return Recount(_numbers(fields["scores"]), _cards(fields["cards"]), final)
        case "knock":
            order, after = _seats(fields["order"]), _numbers(fields["after_ns"])
            at_fault, credit = (
                _seats(fields["at_fault"]),
                _numbers(fields.get("head_starts_ns", "")),
            )
            return Knock(bool(int(fields["hat"])), order, after, at_fault, credit)
    raise ValueError("unknown kind of entry")
