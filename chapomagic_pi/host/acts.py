"""These are the rabbit's own cards, and what he shows and says with them.

He uses them in the lesson and in Quick hats.
"""

from enum import Enum, auto

from ..labelled import Labelled, says, says_to
from ..referee.equipment import CardInput
from .labels import HelpSlide


class Face(Enum):
    """What one of the rabbit's cards shows: its back, a plain colour or a picture."""

    DOWN = auto()
    RED = auto()
    TEAL = auto()
    PLUM = auto()
    HAT = auto()
    CAKE = auto()
    DRUM = auto()


_KEEP = says("if-right", "If you were right, keep the card face up.")


class Act(Labelled):
    """The title, picture and lines of one step in the lesson or in Quick hats.

    The picture is drawn beside the rabbit's cards.
    """

    GOAL = (
        "Most cards wins",
        "props.crown",
        says("goal", "Remember your colours, and have the most cards when the deck is empty."),
    )
    MY_CARDS = (
        "Remember the colours",
        "icons.eye",
        says("my-cards", "Look at my three cards. I stack them in this order."),
    )
    MY_GUESS = (
        "I say red",
        "icons.naming",
        says("my-guess", "On my turn, I name my top card and turn it over. Red!"),
    )
    MY_MISS = (
        "Wrong: under the deck",
        "icons.cross",
        says("my-miss", "Wrong! It goes under the deck."),
    )
    MY_DRAW = (
        "Draw a card: under your pile",
        ("cards.deck", 10),
        says("my-draw", "Right or wrong, I draw a card, look at it, and put it under my pile."),
    )
    YOUR_GUESS = (
        "Say the colour",
        "icons.wondering",
        says_to("your-guess", "Your turn. Say the next colour."),
    )
    KEEP_IT = ("Right? You keep it", "icons.tick", _KEEP)
    TAKE_BY_HOLD = ("Right? Hold!", HelpSlide.HOLD.picture, _KEEP, HelpSlide.HOLD.line)
    TAKE_BY_TOUCH = ("Right? Touch!", HelpSlide.TOUCH.picture, _KEEP, HelpSlide.TOUCH.line)
    TAKE_BY_BUTTON = (
        "Right? Small button!",
        HelpSlide.BUTTON.picture,
        _KEEP,
        HelpSlide.BUTTON.line,
    )
    TAKE_BY_KEY = ("Right? Card key!", HelpSlide.KEY.picture, _KEEP, HelpSlide.KEY.line)
    EASY_CARD = (
        "An easy one",
        "icons.wondering",
        says_to("easy-card", "Here is an easy one. Say its colour."),
    )
    WATCH = ("Watch the card", "icons.eye")
    TURNED = "Is it the hat?"
    MISSED_THE_HAT = (
        "The hat? Slam!",
        "props.slam",
        says("try-again", "That was the hat! Let's try it once more."),
    )
    WOULD_PAY = (
        "The last gives a card back",
        ("cards.card_with", -1),
        says_to(
            "would-pay", "You were last. In a real game, you would put a won card under the deck."
        ),
    )
    DEAD_HEAT = (
        "Dead heat! Nobody pays",
        "props.dead_heat",
        says("both-last", "That was a tie, so nobody would pay."),
    )
    KNOCK_ANYWAY = (
        "Slow? Slam anyway",
        "props.snail",
        says("knock-anyway", "If you are slow at a hat, knock all the same."),
    )
    KEEP_STILL = (
        "No hat? Hands still!",
        "props.hands_still",
        says("try-wait", "This card is not the hat. Keep your hands still."),
    )
    WELL_DONE = (
        "Well done!",
        "icons.smile",
        says("praise", "That was very good!", "You did it, well done!"),
    )
    FOOLED = (
        "That was no hat",
        "props.hands_still",
        says("fooled", "Oops, that was no hat! Here is another card."),
    )
    FOOLED_AGAIN = (
        "It is tricky",
        "props.hands_still",
        says("tricky", "Never mind, it is tricky!"),
    )
    # Quick hats
    QUICK_RULES = (
        "Slam at the hat for stars",
        "props.slam",
        says(
            "quick-rules",
            "Hit your button at the hat to win a star. The fastest wins two. "
            "Any other knock loses one.",
        ),
    )
    STARS = "Stars!"
    WINNERS = "Winner!"
    RABBIT_WINS = (
        "The rabbit wins",
        None,
        says("rabbit-wins", "I won this time!"),
    )

    @classmethod
    def taking(cls, card_input: CardInput) -> "Act":
        """Return the act that asks a child to enter a won card with this input."""
        return cls[f"TAKE_BY_{card_input.name}"]
