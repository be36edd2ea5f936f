"""This module declares the words on the screen that belong to a scene rather than to a label."""

from ..labelled import Labelled
from ..referee.equipment import CardInput
from ..referee.wire import Fault


class Caption(Labelled):
    """Each member is the English text of a short caption that a scene shows on the screen."""

    WINNER = "Winner!"
    WINNERS = "You share the win!"
    CARRY_ON = "Carry on!"
    MAGIC = "Magic cards!"
    STARTS = "You start"
    CARDS_LEFT = "Cards left? Keep holding"
    KNOCKED = "Somebody knocked"
    KEEP_HOLDING = "Keep holding"
    LET_GO = "Let go!"
    LET_GO_TO_PLAY = "Let go to play!"
    LET_GO_FOR_MENU = "Let go for the menu"
    MENU_INSTEAD = "Menu? Keep holding"
    HOLD_AGAIN = "If you won a card, hold again"
    HOLD_FOR_A_CARD = "To win a card, hold"
    TOUCH_FOR_A_CARD = "To win a card, touch"
    BUTTON_FOR_A_CARD = "Small button for a card"
    KEY_FOR_A_CARD = "Card key for a card"
    COUNT = "Count your real cards"
    PRESS_FOR_EACH = "Press once for each card"
    WORN = "Worn"
    LAST = "Last! Card under the deck"
    FALSE_KNOCK = "No hat! Card under the deck"
    MAYBE_HAT = "If it was no hat, pay"
    DEAD_HEAT = "Dead heat! Nobody pays"
    NO_CARD = "Pay a card if you have one"
    TAKE_BACK = "Take your card back"
    VOID = "This one does not count"
    BEST = "Best score"
    NEXT = "Next"
    RELEASE = "Release"
    CHOOSE = "Choose"
    NONE_YET = "None yet"
    PRESSES = "Presses"
    BOUNCE = "Bounce"
    CARDS = "Cards"
    PRESS_BIG = "Press the big button"
    PRESS_SMALL = "Press the card button"
    OR_WAIT = "Or wait if there is none"
    STRAYS = "Strays"
    STILL_PLAYING = "Still playing? Press your button!"
    GOODBYE = "Good night! Unplug in 20 seconds"


# These captions say in play how to enter a won card. The help slides' titles are questions, and
# cannot be used: in play nothing is asked, since any answer would be a knock.
FOR_A_CARD = {
    CardInput.HOLD: Caption.HOLD_FOR_A_CARD,
    CardInput.TOUCH: Caption.TOUCH_FOR_A_CARD,
    CardInput.BUTTON: Caption.BUTTON_FOR_A_CARD,
    CardInput.KEY: Caption.KEY_FOR_A_CARD,
}

FAULTS = {
    Fault.STUCK: "This button is stuck",
    Fault.NOISY: "Check this button's wire",
    Fault.LOST: "I missed a press",
    Fault.UNPLUGGED: "This button is unplugged",
}
