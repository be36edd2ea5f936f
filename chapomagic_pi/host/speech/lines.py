"""These are the host's spoken lines, apart from those that labels and settings declare.

Lines are whole sentences, since a voice is often misheard on a word or two.

Each line has one wording or several. A line that is declared with `says_to` is addressed to a
player, so the clip of a character's name is played before it.
"""

from collections.abc import Mapping
from dataclasses import dataclass, replace

from ...game.entries import ANIMALS, SHAPES, Character, Seat
from ...labelled import Line, says, says_to

NAMES = {each: Line(each, (each.capitalize(),)) for each in (*ANIMALS, *SHAPES.values())}
NUMBERS = [Line(f"{n}-cards", (str(n),)) for n in range(100)]  # the largest pack has 99


class Lines:
    """The lines that belong to no label, setting or question."""

    # Between games
    HELLO = says("hello", "Hello! Let's play a game.")
    LET_GO = says("let-go", "Let go to play!")
    MENU_READY = says("menu-ready", "Now let go for the menu.")
    THIS_LANGUAGE = says(
        "this-language", "To play in English, keep your button down."
    )  # each translation names its own language

    # At the table
    SEATED = says_to("seated", "That's you!")
    MAGIC = says_to(
        "magic",
        "Look, my hat has magic cards for you!",
        "Abracadabra! These magic cards are yours.",
    )
    STARTS = says_to("starts", "You go first.", "It is your turn to begin.", "You start this game.")
    CARRY_ON = says("carry-on", "Welcome back! Let's carry on with our game.")
    LAST = says_to(
        "last",
        "One card under the deck. That cheeky hat!",
        "What a race! You pay one card this time.",
        "The hat got you! One card goes under the deck.",
        "The hat wants a card. Put one under the deck.",
        "Give back one card. The hat is hungry today!",
        "The hat has pinched a card! It goes under the deck.",
        "One card goes back. What a naughty hat!",
        "Put a card under the deck. The hat is playing tricks!",
    )
    LAST_NO_CARD = says_to(
        "last-no-card",
        "The hat got you! If you have won a card, put it under the deck.",
        "The hat wants a card. Give one back if you have one.",
    )
    HEAD_START = says_to(
        "head-start",
        "Your head start saved you this time.",
        "With your head start, you got away!",
        "You are safe, thanks to your head start.",
    )
    HAT = says("hat", "That was the magic hat, and somebody did not knock.")
    NO_HAT = says(
        "no-hat",
        "That was not the hat.",
        "Oh no, there was no hat!",
        "The hat was hiding that time!",
        "That card only pretended to be the hat!",
    )
    MAYBE_HAT = says("maybe-hat", "That may have been the hat.")
    STILL_IN_TIME = says("still-in-time", "A slow player can still knock at a hat.")
    IF_NOT = says("if-not", "If it was not, this is who pays.")
    PAYS = says_to(
        "pays",
        "Put one card under the deck.",
        "One of your cards goes back.",
        "Give one card back to the deck.",
    )
    NO_CARD = says_to("no-card", "If you have won a card, put it under the deck.")
    DEAD_HEAT = says(
        "dead-heat", "It's a tie! Nobody gives a card back.", "At the very same time! Nobody pays."
    )
    CARD = says_to(
        "card", "You have won a card.", "That card is yours!", "A card for you. Well remembered!"
    )
    HOLD_AGAIN = says("hold-again", "If you won a card, let go and hold your button again.")
    THREE_LEFT = says(
        "three-left", "There are only three cards left.", "Just three more cards to go!"
    )
    ONE_LEFT = says("one-left", "This is the last card!", "Only one card is left!")
    WINNER = says_to(
        "winner", "You win the game!", "Hooray, you are the winner!", "You have won. Bravo!"
    )
    ADD_MAGIC = says_to("add-magic", "Your magic cards give you another")  # a number follows
    THAT_MAKES = says("that-makes", "All together, that makes")  # a number follows
    SHARED_WIN = says("shared-win", "We have more than one winner!")
    CORRECTED = says("corrected", "Thank you. I have put that right.")
    UNDONE = says("undone", "All right, I have taken that back.")
    LATE = says("late", "That was the hat after all!")
    TAKES_BACK = says_to("takes-back", "If you paid a card, take it back from the deck.")
    PAID_ALREADY = says("paid-already", "That was the same hat. Nobody pays twice.")
    NOTHING_MOVES = says("nothing-moves", "All the cards stay where they are.")
    VOID = says("void", "That round does not count.")
    FAULTY = says_to("faulty", "Your button has a problem.")
    UNPLUGGED = says("unplugged", "Some buttons are unplugged. Please plug them back in.")
    SAT_OUT = says_to("sat-out", "Take a break. Your three cards go under the deck.")
    JOINED = says_to("joined", "Come and play. Take three cards.")
    HOW_TO_JOIN = says("how-to-join", "To join in, ask a grown-up to choose you in the menu.")
    ASK_DECK = says_to(
        "ask-deck", "When the deck is empty, keep your button down until I say let go."
    )
    MENU_IS_OPEN = says("menu-is-open", "The menu is still open, so I am not counting.")
    YOUR_MENU = says_to("your-menu", "It is your menu.")
    MENU_CLOSED = says("menu-closed", "I have closed the menu.")
    SLEEPY = says("sleepy", "I am getting sleepy. If you want to play on, press your button.")
    GOOD_NIGHT = says("good-night", "Good night, and thank you for playing!")

    # Counting the real cards
    CLOSE = says("close", "It is very close!")
    COUNT = says("count", "Press your button once for each card that you have won.")
    SHOULD_BE = says("should-be", "Your cards should add up to")  # a number follows
    AT_MOST = says("at-most", "Your cards cannot add up to more than")  # a number follows

    # What the offer of help would turn on
    OFFER_MAGIC = says("offer-magic", "I would give magic cards to whoever has been losing.")
    OFFER_HEAD_STARTS = says(
        "offer-head-starts", "I would give slower players a head start at the hat."
    )

    # In the menu
    HOW_TO_CHOOSE = says(
        "how-to-choose", "Hold your button to choose this. Tap it to hear the next."
    )
    LEAVES = says_to("leaves", "Do you want to stop?")
    JOINS = says_to("joins", "Do you want to play?")
    TROUBLE = says("trouble", "A grown-up should read this.")
    PRESS_BIG = says_to("press-big", "Press your big button now.")
    PRESS_SMALL = says_to("press-small", "Press your small button now.")
    RECORD = says_to("record", "This is your own page.")
    WHO_AFRESH = says_to("who-afresh", "Should your records start again?")
    ON = says("on", "That is switched on.")
    OFF = says("off", "That is switched off.")

    # Once each, in the game after a lesson
    FIRST_HAT = says("first-hat", "After a hat, you finish the turn as usual.")
    FIRST_FALSE_KNOCK = says("first-false-knock", "Only the magic hat needs a knock.")
    FIRST_NO_CARD = says("first-no-card", "Nobody ever pays from their own pile.")
    FIRST_LONE_TAP = says(
        "first-lone-tap", "Next time you win a card, keep your button down until the bell."
    )


# These lines are about a button and not its player, so they call the seat by its shape.
BY_SHAPE = (Lines.PRESS_BIG, Lines.PRESS_SMALL)


@dataclass(frozen=True)
class Utterance:
    """A line as it is said, with the player whom it addresses, if any."""

    line: Line
    seat: Seat | None = None
    character: Character | None = None  # whom to call, if not the seat's shape

    def among(self, cast: Mapping[Seat, Character]) -> "Utterance":
        """Return this utterance, addressed by name to the character that the cast has in its seat.

        An utterance that has no seat, or that is about a button, is returned unchanged. A seat that
        is not in the cast is called by its shape.
        """
        if self.seat and self.line not in BY_SHAPE:
            return replace(self, character=cast.get(self.seat))
        return self

    @property
    def name(self) -> str:
        """The name of the family's recording that would replace this whole utterance."""
        return f"{self.line.clip}-{SHAPES[self.seat]}" if self.seat else self.line.clip

    @property
    def parts(self) -> tuple[Line, ...]:
        """The lines whose clips are played in turn: any player's name, and then the line."""
        called = self.character or (SHAPES[self.seat] if self.seat else None)
        return (NAMES[called], self.line) if called else (self.line,)


def number(value: int, seat: Seat | None = None) -> list[Utterance]:
    """Return a list of the one utterance that says this number, or [] if it has no clip.

    The numbers from 0 to 99 have clips. With a `seat`, the utterance is addressed to that player.
    """
    return [Utterance(line, seat) for line in NUMBERS[value : value + 1]]
