"""Shots of the menu's pages, worked by buttons and by touch."""

from collections.abc import Iterator
from dataclasses import replace

from ...game.entries import ANIMALS, SEATS, SHAPES
from ...game.records import CloseFinish, Record, Records
from ...host.inputs import EncoderPress
from ...host.labels import ForCharacter, ForSeat, HelpSlide, Item, SeatAction
from ...referee.equipment import Equipment
from ...referee.inputs import Edge, Stuck, Unplugged
from ...screen.status import Status
from ...settings.house_rules import HouseRules
from ...settings.options import CARDS, Options
from ...troubles import Found, Trouble
from ...units import MS
from ..hands import Hands
from .shot import DIAMOND, HEART, MOON, STAR, Shot, each_item, mid_game, race, snap

RECORDS = Records(
    24,
    {
        who: Record(games=20, wins=wins, fastest=wins // 2, best=9 + wins, in_a_row=3)
        for who, wins in zip((*ANIMALS[:4], SHAPES[MOON]), (9, 4, 12, 0, 2), strict=True)
    },
    tuple(CloseFinish(n * n * 23 * MS // 10, ANIMALS[n - 1 : n + 1]) for n in (1, 2, 3)),
)


def every_menu(options: Options) -> Iterator[Shot]:
    """Yield shots of the menu's pages and items, and of the box pausing and switching off."""
    hands = mid_game(options).tap(MOON).wait(4_000).menu(STAR)
    yield snap("menu-choosing", hands.slam(STAR, 600).wait(400))
    yield snap("lobby-menu", Hands(options).tap(MOON).menu(STAR).select(Item.PLAYERS))
    yield snap("menu-players", Hands(options).tap(MOON).menu(STAR).choose(Item.PLAYERS).tap(STAR))
    hands = race(mid_game(options), STAR, by=2.3).wait(2_000).menu(STAR)
    yield from each_item("menu", hands)
    yield from each_item("grown-ups", hands.choose(Item.GROWN_UPS))
    yield snap("power-off", hands.choose(Item.POWER_OFF))
    yield snap("new-game", hands.choose(Item.NO, Item.NEW_GAME).select(Item.YES))
    yield from each_item("help", hands.choose(Item.NO, Item.HELP))
    hands.choose(Item.BACK, Item.RECORDS)
    yield snap("records-none-yet", hands.select(Item.CLOSEST))
    yield snap("records-no-wins-yet", hands.select(Item.WINS))
    for shot in each_item("records", hands):
        yield shot._replace(status=Status(RECORDS))
    yield snap("afresh", hands.choose(Item.AFRESH).select(ForCharacter(ANIMALS[0], afresh=True)))
    yield snap("afresh-sure", hands.hold(STAR))
    yield from each_item("settings", hands.choose(Item.NO, Item.SETTINGS))
    yield from each_item("cards", hands.choose(CARDS))
    yield snap("paused", hands.choose(Item.BACK, Item.BACK, Item.PAUSE).wait(1_000))
    hands = Hands(replace(options, scoring="off")).start(*SEATS)
    yield snap("menu-closed", hands.menu(STAR).wait(10_500))
    yield snap("no-scores-take-that-back", hands.wait(4_000).menu(STAR).select(Item.TAKE_BACK))
    hands = mid_game(options)
    hands.wait(3_000).menu(STAR).choose(Item.BUTTON_TEST)
    for offset, closed in enumerate((True, False, True)):
        hands.plan(Edge(hands.now + offset * 700_000, MOON, closed))
    hands.plan(Stuck(hands.now, DIAMOND)).plan(Edge(hands.now, HEART, False))
    yield snap("button-test", hands.wait(100))
    hands = Hands(options, house_rules=HouseRules(power_off_minutes=1))
    yield snap("sleepy", hands.wait(31_000))
    yield snap("woken", hands.tap(STAR))
    yield snap("goodbye", Hands(options).menu(STAR).choose(Item.POWER_OFF, Item.YES))


def checkup(options: Options) -> Iterator[Shot]:
    """Yield shots of the check-up page, with nothing wrong and with each possible trouble."""
    yield snap("checkup-all-well", Hands(options).menu(STAR).choose(Item.CHECKUP))
    details = {
        Trouble.SETTINGS: '"langauge" is not a setting; did you mean language, above the first '
        "[section]?",
        Trouble.PINS: "GPIO20 is taken by `dtoverlay=justboom-dac` in config.txt; move the wires, "
        "and set `buttons = [5, 6, 17, 24]` under [pins] in the settings",
        Trouble.GADGET: "`dtoverlay=dwc2,dr_mode=peripheral` in config.txt, "
        "`modules-load=dwc2,g_ether` in cmdline.txt",
        Trouble.SILENT_HDMI: "`dtoverlay=vc4-kms-v3d,noaudio` in config.txt",
        Trouble.UPGRADE: "The Pi cannot reach the internet.",
        Trouble.QUIET: "Speaker",
        Trouble.MISNAMED_RECORDING: "New Recording 12.wav",
        Trouble.FOREIGN_RECORDING: "fox.m4a",
    }
    findings = tuple(Found(trouble, details.get(trouble, "")) for trouble in Trouble)
    hands = Hands(options)
    hands.table.findings = findings
    yield from each_item("checkup", hands.menu(STAR).choose(Item.CHECKUP))
    hands = Hands(options, Equipment(touch_screen=True))
    hands.table.findings = findings[2:4]
    yield snap("touch-checkup", hands.pick(Item.MENU, Item.CHECKUP))


def by_touch(options: Options) -> Iterator[Shot]:
    """Yield shots of the lobby, a verdict and the menus on a box that has a touch screen."""
    hands = Hands(options, Equipment(touch_screen=True))
    yield snap("touch-lobby", hands.touch(STAR).wait(1_500))
    yield snap("touch-lobby-menu", hands.pick(Item.MENU))
    hands.pick(Item.BACK).start(*SEATS).wins(STAR, MOON, STAR).wait(3_000).slam(HEART, 700)
    yield snap("touch-verdict", race(hands, STAR, by=30))
    yield snap("touch-and-button-menu", hands.wait(3_000).menu(STAR))
    yield snap("touch-menu", hands.pick(Item.PLAY_ON).wait(3_000).pick(Item.MENU))
    for item in (
        Item.GROWN_UPS,
        Item.SETTINGS,
        Item.PLAYERS,
        Item.HELP,
        Item.RECORDS,
        Item.BUTTON_TEST,
    ):
        yield snap(f"touch-{item.name.lower().replace('_', '-')}", hands.pick(item))
        if item is not Item.GROWN_UPS:
            hands.pick(Item.BACK)
    landed = snap("touch-landed", hands.pick(Item.BUTTON_TEST))
    yield landed._replace(status=Status(touched=(hands.now, 0.7, 0.4)))
    yield snap("touch-paused", hands.pick(Item.BACK, Item.PAUSE))


def card_buttons(options: Options) -> Iterator[Shot]:
    """Yield shots of setting up USB buttons, and of a box that has card buttons."""
    equipment = Equipment(card_buttons=frozenset(SEATS), encoder=True)
    hands = Hands(replace(options, scoring="touch"), equipment).menu(STAR)
    yield snap("usb-big-button", hands.choose(Item.USB_BUTTONS).wait(3_000))
    for seat in SEATS:
        hands.plan(EncoderPress(hands.now, f"encoder/{seat}")).wait(1_000)
    yield snap("usb-small-button", hands)
    hands.wait(10_000).menu(STAR).choose(Item.USB_BUTTONS)
    yield snap("usb-buttons", hands.select(ForSeat(SeatAction.CARD_BUTTON, MOON)).wait(1_000))
    hands.choose(Item.BACK, Item.BACK).start(*SEATS).touch(MOON).wait(2_000).menu(STAR)
    yield snap("button-test-with-cards", hands.choose(Item.BUTTON_TEST))
    hands.choose(Item.BACK, Item.HELP)
    yield snap("help-button", hands.select(HelpSlide.BUTTON).wait(1_000))
    hands.choose(Item.BACK, Item.PLAY_ON)
    yield snap("unplugged", hands.plan(Unplugged(hands.now, MOON)).wait(100))
