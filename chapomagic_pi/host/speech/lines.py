"""What the host says aloud, beside what labels and settings declare for themselves.

Lines are whole sentences, since a voice is often misheard on a word or two.

Each line has one wording or several. One that begins with `NAME` is an address: the clip of a
character's name is played before it.
"""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from enum import Enum

from ...game.entries import ANIMALS, SHAPES, Character, Seat
from ...labelled import Saying

NAMES = {each: Saying(each, (each.capitalize(),)) for each in (*ANIMALS, *SHAPES.values())}
NUMBERS = [Saying(f"{n}-cards", (str(n),)) for n in range(100)]  # the largest pack has 99
NAME = "{name}"


class Line(Enum):
    # Between games
    HELLO = ("Hello! Let's play a game.",)
    LET_GO = ("Let go to play!",)
    MENU_READY = ("Now let go for the menu.",)
    THIS_LANGUAGE = ("To play in English, keep your button down.",)  # each names its own

    # At the table
    SEATED = (NAME, "That's you!")
    MAGIC = (
        NAME,
        "Look, my hat has magic cards for you!",
        "Abracadabra! These magic cards are yours.",
    )
    STARTS = (NAME, "You go first.", "It is your turn to begin.", "You start this game.")
    CARRY_ON = ("Welcome back! Let's carry on with our game.",)
    LAST = (
        NAME,
        "One card under the deck. That cheeky hat!",
        "What a race! You pay one card this time.",
        "The hat got you! One card goes under the deck.",
        "The hat wants a card. Put one under the deck.",
        "Give back one card. The hat is hungry today!",
        "The hat has pinched a card! It goes under the deck.",
        "One card goes back. What a naughty hat!",
        "Put a card under the deck. The hat is playing tricks!",
    )
    LAST_NO_CARD = (
        NAME,
        "The hat got you! If you have won a card, put it under the deck.",
        "The hat wants a card. Give one back if you have one.",
    )
    HEAD_START = (
        NAME,
        "Your head start saved you this time.",
        "With your head start, you got away!",
        "You are safe, thanks to your head start.",
    )
    HAT = ("That was the magic hat, and somebody did not knock.",)
    NO_HAT = (
        "That was not the hat.",
        "Oh no, there was no hat!",
        "The hat was hiding that time!",
        "That card only pretended to be the hat!",
    )
    MAYBE_HAT = ("That may have been the hat.",)
    STILL_IN_TIME = ("A slow player can still knock at a hat.",)
    IF_NOT = ("If it was not, this is who pays.",)
    PAYS = (
        NAME,
        "Put one card under the deck.",
        "One of your cards goes back.",
        "Give one card back to the deck.",
    )
    NO_CARD = (NAME, "If you have won a card, put it under the deck.")
    DEAD_HEAT = ("It's a tie! Nobody gives a card back.", "At the very same time! Nobody pays.")
    CARD = (
        NAME,
        "You have won a card.",
        "That card is yours!",
        "A card for you. Well remembered!",
    )
    HOLD_AGAIN = ("If you won a card, let go and hold your button again.",)
    THREE_LEFT = ("There are only three cards left.", "Just three more cards to go!")
    ONE_LEFT = ("This is the last card!", "Only one card is left!")
    WINNER = (NAME, "You win the game!", "Hooray, you are the winner!", "You have won. Bravo!")
    ADD_MAGIC = (NAME, "Your magic cards give you another")  # a number follows
    THAT_MAKES = ("All together, that makes",)  # a number follows
    SHARED_WIN = ("We have more than one winner!",)
    CORRECTED = ("Thank you. I have put that right.",)
    UNDONE = ("All right, I have taken that back.",)
    LATE = ("That was the hat after all!",)
    TAKES_BACK = (NAME, "If you paid a card, take it back from the deck.")
    PAID_ALREADY = ("That was the same hat. Nobody pays twice.",)
    NOTHING_MOVES = ("All the cards stay where they are.",)
    VOID = ("That round does not count.",)
    FAULTY = (NAME, "Your button has a problem.")
    UNPLUGGED = ("Some buttons are unplugged. Please plug them back in.",)
    SAT_OUT = (NAME, "Take a break. Your three cards go under the deck.")
    JOINED = (NAME, "Come and play. Take three cards.")
    HOW_TO_JOIN = ("To join in, ask a grown-up to choose you in the menu.",)
    ASK_DECK = (NAME, "When the deck is empty, keep your button down until I say let go.")
    MENU_IS_OPEN = ("The menu is still open, so I am not counting.",)
    YOUR_MENU = (NAME, "It is your menu.")
    MENU_CLOSED = ("I have closed the menu.",)
    SLEEPY = ("I am getting sleepy. If you want to play on, press your button.",)
    GOOD_NIGHT = ("Good night, and thank you for playing!",)

    # Counting the real cards
    CLOSE = ("It is very close!",)
    COUNT = ("Press your button once for each card that you have won.",)
    SHOULD_BE = ("Your cards should add up to",)  # a number follows
    AT_MOST = ("Your cards cannot add up to more than",)  # a number follows

    # What the offer of help would turn on
    OFFER_MAGIC = ("I would give magic cards to whoever has been losing.",)
    OFFER_HEAD_STARTS = ("I would give slower players a head start at the hat.",)

    # In the menu
    HOW_TO_CHOOSE = ("Hold your button to choose this. Tap it to hear the next.",)
    LEAVES = (NAME, "Do you want to stop?")
    JOINS = (NAME, "Do you want to play?")
    TROUBLE = ("A grown-up should read this.",)
    PRESS_BIG = (NAME, "Press your big button now.")
    PRESS_SMALL = (NAME, "Press your small button now.")
    RECORD = (NAME, "This is your own page.")
    WHO_AFRESH = (NAME, "Should your records start again?")
    ON = ("That is switched on.",)
    OFF = ("That is switched off.",)

    # Once each, in the game after a lesson
    FIRST_HAT = ("After a hat, you finish the turn as usual.",)
    FIRST_FALSE_KNOCK = ("Only the magic hat needs a knock.",)
    FIRST_NO_CARD = ("Nobody ever pays from their own pile.",)
    FIRST_LONE_TAP = ("Next time you win a card, keep your button down until the bell.",)

    @property
    def wordings(self) -> tuple[str, ...]:
        return tuple(wording for wording in self.value if wording != NAME)

    @property
    def addressed(self) -> bool:
        return NAME in self.value

    @property
    def clip(self) -> str:
        return self.name.lower().replace("_", "-")


# These are about a button, not about who has it.
BY_SHAPE = (Line.PRESS_BIG, Line.PRESS_SMALL)


@dataclass(frozen=True)
class Sentence:
    line: Line | Saying
    seat: Seat | None = None
    character: Character | None = None  # whom to call, if not the seat's shape

    def among(self, cast: Mapping[Seat, Character]) -> "Sentence":
        """Return this sentence, calling whichever character of the cast sits in its seat."""
        if self.seat and self.line not in BY_SHAPE:
            return replace(self, character=cast.get(self.seat))
        return self

    @property
    def name(self) -> str:
        """Of the recording that replaces the whole of it."""
        return f"{self.line.clip}-{SHAPES[self.seat]}" if self.seat else self.line.clip

    @property
    def parts(self) -> tuple[Line | Saying, ...]:
        """Each has clips of its own."""
        called = self.character or (SHAPES[self.seat] if self.seat else None)
        return (NAMES[called], self.line) if called else (self.line,)


def number(value: int, seat: Seat | None = None) -> list[Sentence]:
    """Return the sentence that says this number, or no sentence if it has no clip."""
    return [Sentence(saying, seat) for saying in NUMBERS[value : value + 1]]
