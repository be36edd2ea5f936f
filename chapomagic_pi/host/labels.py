"""These are the host's labels: the menu's pages and items, help slides, prompts and news.

A label has a title, and may have a picture and a spoken line. The lines that belong to no label are
in `speech/lines.py`, and a scene's own captions are in `words/captions.py`.
"""

from dataclasses import dataclass
from typing import Any

from ..game.entries import Character, Seat
from ..labelled import Labelled, says
from ..referee.equipment import CardInput
from ..settings.options import SCORING
from ..settings.setting import Setting
from ..troubles import Found


class Topic(Labelled):
    """The heading of a page of the menu."""

    MENU = "Menu"
    GROWN_UPS = "Grown-ups"
    PLAYERS = "Who is playing?"
    NEW_GAME = ("Start a new game?", "icons.play")
    POWER_OFF = ("Switch off?", "icons.power")
    SETTINGS = "Settings"
    CARDS = "Number of cards"
    HELP = "How to play"
    RECORDS = "Family records"
    AFRESH = "Start afresh"
    SURE = "Start afresh? No game is deleted"
    BUTTON_TEST = "Button test"
    CHECKUP = "Check-up"
    USB_BUTTONS = "USB buttons"


class Item(Labelled):
    """Something that can be chosen in the menu, as an answer or by a touch."""

    BACK = ("Back", "icons.back", says("back", "Let's go back."))
    PLAY_ON = ("Play on", "icons.play", says("play-on", "Let's play on."))
    TAKE_BACK = (
        "Take that back",
        "icons.undo",
        says("take-back", "Take back the last thing that I wrote down."),
    )
    PAUSE = ("Pause", "icons.pause", says("pause", "Let's take a break."))
    MENU = ("Menu", "icons.menu")
    START = ("Start", "icons.play")
    AGAIN = ("Play again", "icons.round_trip")
    RECOUNT = ("Count the cards", "cards.fan", says("recount", "Let's count the cards."))
    COUNT_AGAIN = ("Count again", "cards.fan", says("count-again", "Let's count again."))
    RIGHT = ("These are right", "icons.tick", says("count-right", "These numbers are right."))
    QUIETER = ("Quieter", ("icons.speaker", 1), says("quieter", "Turn the sound down."))
    FINISH = (
        "Finish now",
        "props.finishing_flag",
        says("finish-now", "Finish the game now, and see who has won."),
    )
    DECK_EMPTY = (
        "The deck is empty",
        "cards.empty_deck",
        says("deck-empty", "The deck is empty, so the game is over."),
    )
    CARDS_LEFT = (
        "There is still a deck",
        ("cards.deck", 6),
        says("cards-left", "There are still cards in the deck."),
    )
    GROWN_UPS = ("Grown-ups", "props.door", says("grown-ups", "These things are for grown-ups."))
    PLAYERS = ("Players", "characters.players", says("players", "Change who is playing."))
    NEW_GAME = ("New game", "icons.play", says("new-game", "Start a new game."))
    POWER_OFF = ("Switch off", "icons.power", says("power-off", "Turn the box off."))
    SETTINGS = ("Settings", "icons.gear", says("settings", "Change the settings."))
    HELP = ("How to play", "icons.question", says("help", "Learn how to play."))
    TEACH = ("Teach us", "host.peeking", says("teach-us", "Teach us the game."))
    RECORDS = ("Family records", "props.trophy", says("records", "See the family records."))
    BUTTON_TEST = ("Button test", "props.tested_button", says("button-test", "Test the buttons."))
    CHECKUP = (
        "Check-up",
        "icons.magnifier",
        says("checkup", "See whether anything is wrong with the box."),
    )
    ALL_WELL = (
        "I found nothing wrong",
        "icons.smile",
        says("all-well", "I have found nothing wrong."),
    )
    USB_BUTTONS = (
        "USB buttons",
        "icons.plug",
        says("usb-buttons", "Show me which button is whose."),
    )
    FEWER = ("One fewer", ("cards.card_with", -1), says("fewer", "Take one card away."))
    MORE = ("One more", ("cards.card_with", 1), says("more", "I need one more card."))
    YES = ("Yes", "icons.tick", says("yes", "Yes, please."))
    NO = ("No", "icons.cross", says("no", "No, thank you."))
    NOT_NOW = ("Not now", "props.hourglass", says("not-now", "Not now, thank you."))
    NEVER = ("Do not ask again", "icons.cross", says("never", "No, and do not ask again."))
    WINS = ("Games won", "props.crown", says("wins", "This is how often you have won."))
    CLOSEST = (
        "Closest finishes",
        "icons.stopwatch",
        says("closest", "Here are your closest races."),
    )
    LANGUAGE = ("Language", "icons.globe", says("other-language", "Choose another language."))
    KNOW_IT = ("We know it", "icons.play", says("know-it", "We know it already."))
    WAIT = ("Wait for the others", "characters.players", says("wait", "Wait for the others."))
    QUICK_HATS = (
        "Quick hats",
        "characters.magic_hat",
        says("quick-hats", "Play Quick hats, with my own cards."),
    )
    SKIP = ("Stop this", "icons.cross", says("skip", "Stop this now."))
    FLAT = ("Lying flat", ("icons.stand", False), says("flat", "It lies flat on the table."))
    UPRIGHT = (
        "Standing up",
        ("icons.stand", True),
        says("upright", "It stands up, like a television."),
    )
    CARRY_ON = ("Carry on", "icons.bookmark", says("go-on", "Yes, carry on with that game."))
    AFRESH = ("Start afresh", "icons.undo", says("afresh", "Start somebody's records again."))


class HelpSlide(Labelled):
    """One rule of the game, as *How to play* shows it and reads it out."""

    DEAL = (
        "3 cards each",
        "cards.fan",
        says("learn-deal", "Deal three cards to each player. The rest is the deck."),
    )
    MEMORISE = (
        "Remember them, and keep their order",
        "icons.eye",
        says(
            "learn-memorise",
            "Look at your three cards and remember them. Stack them face down, in the same order.",
        ),
    )
    NAME = (
        "Name the colour, and turn it over",
        "icons.naming",
        says("learn-name", "On your turn, say the colour of your top card. Then turn it over."),
    )
    KEEP = (
        "Right: keep it. Wrong: under the deck",
        ("cards.card_with", 1),
        says(
            "learn-keep",
            "If you were right, keep the card face up. If not, it goes under the deck.",
        ),
    )
    HOLD = ("Won a card? Hold!", "props.hold", SCORING.line("hold"))
    TOUCH = ("Won a card? Touch!", "cards.finger_on_card", SCORING.line("touch"))
    BUTTON = (
        "Won a card? Small button!",
        "cards.card_button",
        says("scoring-button", "To win a card, press your small button."),
    )
    KEY = (
        "Won a card? Card key!",
        "cards.card_key",
        says("scoring-key", "To win a card, press your card key."),
    )
    DRAW = (
        "Draw a card: under your pile",
        ("cards.deck", 10),
        says(
            "learn-draw",
            "Then draw a card. Look at it, and put it under your pile. The next player goes on.",
        ),
    )
    SLAM = (
        "The hat? Slam!",
        "props.slam",
        says(
            "learn-slam",
            "When you see the hat, everybody hits their button, even if the colour was wrong.",
        ),
    )
    FORFEIT = (
        "The last gives a card back",
        ("cards.card_with", -1),
        says("learn-forfeit", "Whoever is last at the hat puts a won card under the deck."),
    )
    FOOLED = (
        "Wrong knock: a card back",
        "props.hands_still",
        says("learn-fooled", "Whoever knocks at any other card puts a won card under the deck."),
    )
    NO_CARD = (
        "No card? You lose nothing",
        "cards.no_card",
        says("learn-no-card", "If you have not won a card yet, you lose nothing."),
    )
    SYMBOL = (
        "First draw, then the sign",
        "icons.sparkle",
        says("learn-symbol", "Some cards have a sign. It acts after you have drawn your new card."),
    )
    YELLOW = (
        "Pass left, and look",
        "cards.yellow_sign",
        says(
            "learn-yellow",
            "On a yellow sign, everybody passes their pile to the left. "
            "You may look at your new one.",
        ),
    )
    GREEN = (
        "Shuffle, and look",
        "cards.green_sign",
        says("learn-green", "On a green sign, you shuffle your pile. You may look at it."),
    )
    BLUE = (
        "Look, and put it in the middle",
        "cards.blue_sign",
        says(
            "learn-blue",
            "On a blue sign, your new card goes between the other two. "
            "You may look at that card only.",
        ),
    )
    WINNER = (
        "Most cards wins",
        "props.crown",
        says("learn-winner", "When the deck is empty, the player with the most cards wins."),
    )

    @classmethod
    def teaching(cls, card_input: CardInput) -> "HelpSlide":
        """Return the slide that shows how to enter a won card with this input."""
        return cls[card_input.name]


class Prompt(Labelled):
    """The one thing that the host asks for while nobody is playing."""

    PRESS = ("Press your button!", None, says("press", "Press your big button!"))
    ANYBODY = (
        "Anybody else?",
        None,
        says("anybody", "Is anybody else playing? If you have no animal yet, press your button."),
    )
    START = (
        "The youngest holds",
        None,
        says("youngest", "The youngest starts. Are you the youngest? Then keep your button down."),
    )
    SHUFFLE = (
        "Shuffle the real cards",
        None,
        says("shuffle", "Now shuffle the real cards."),
    )
    DEAL = (
        "3 cards each",
        None,
        says("deal", "Deal three cards to each player.", "Everybody gets three cards."),
    )
    MEMORISE = (HelpSlide.MEMORISE.title, None, HelpSlide.MEMORISE.line)
    BEGIN = (
        "Ready? The youngest holds",
        None,
        says(
            "begin",
            "The youngest starts. When everybody is ready, the youngest holds their button.",
        ),
    )
    PAUSED = (
        "Hold to play on",
        "icons.pause",
        says("paused", "The game is paused. When everybody is ready, one of you holds a button."),
    )
    AGAIN = ("Hold to play again", None, says("again", "To play again, keep your button down."))


class Announcement(Labelled):
    """News that the host shows in a game."""

    SAT_OUT = ("Your pile goes under the deck", "cards.fan")
    JOINED = ("Take 3 cards", "cards.fan")
    CORRECTED = ("Put right", "icons.tick")
    MENU_CLOSED = ("The menu has closed", "icons.back")
    HOW_TO_END = ("When the deck is empty, keep holding", "cards.empty_deck")
    NOT_PLAYING = ("To play, join from the menu", "icons.menu")


class SeatAction(Labelled):
    """Something that can be chosen for one particular seat."""

    LEAVE = "Not playing"
    SIT_OUT = "Sit out"
    JOIN = "Join in"
    MORE = "One more"
    FEWER = "One fewer"
    BIG_BUTTON = "Big button"
    CARD_BUTTON = "Card button"


@dataclass(frozen=True)
class ForSeat:
    """The label of an item that does this action for this seat."""

    action: SeatAction
    seat: Seat


@dataclass(frozen=True)
class ForCharacter:
    """The label of a character's page of records or, with `afresh`, of the item that clears it."""

    character: Character
    afresh: bool = False


@dataclass(frozen=True)
class ForLanguage:
    """The label of the answer that chooses this language."""

    code: str


Label = Item | HelpSlide | ForSeat | ForCharacter | ForLanguage | Found | Setting[Any]
