"""Shots of the screens that appear during a game."""

from collections.abc import Iterator
from dataclasses import replace

from ...game.entries import ANIMALS, SEATS
from ...game.helping import Result
from ...game.past import Past
from ...host.labels import ForSeat, HelpSlide, Item, Prompt, SeatAction
from ...host.view import Finish
from ...referee.equipment import Equipment
from ...referee.inputs import Loss
from ...referee.scenes import Verdict
from ...screen.status import Status
from ...settings.options import Options
from ...troubles import ALERTS
from ...units import MS
from ..hands import Hands
from .shot import DIAMOND, HEART, MOON, STAR, Shot, each_item, mid_game, race, snap


def _at_the_step(hands: Hands, prompt: Prompt) -> Hands:
    """Wait until the page before play shows this prompt."""
    return hands.until(lambda: getattr(hands.view.scene, "prompt", None) is prompt)


def game(options: Options) -> Iterator[Shot]:
    """Yield shots of ordinary games, from the lobby through each kind of verdict to the winner."""
    hands = Hands(options)
    yield snap("lobby", hands.tap(HEART).tap(STAR).wait(1_500))
    yield snap("lobby-start", hands.tap(MOON).slam(STAR, 1_500).wait(1_200))
    yield snap("shuffle", hands.wait(2_000))
    yield snap("deal", _at_the_step(hands, Prompt.DEAL).wait(4_500))
    yield snap("memorise", _at_the_step(hands, Prompt.MEMORISE).wait(6_000))
    yield snap("waiting", hands.dealt().wait(1_400))
    yield snap("who-starts", hands.hold(STAR).wait(500))
    hands = mid_game(options)
    again = Hands(options, game=hands.table.game, switched_on=True)
    yield snap("ask-carry-on", again)
    yield snap("carry-on", again.hold(STAR))
    yield snap("table", hands)
    yield snap("holding", hands.slam(MOON, 700).wait(420))
    yield snap("won", hands.wait(450))
    yield snap("menu-coming", hands.wait(3_000).slam(STAR, 9_000).wait(3_300))
    yield snap("menu-ready", hands.wait(1_000))
    yield snap("taken-back", hands.wait(4_000))
    yield snap("countdown-alone", hands.wait(3_000).slam(HEART).wait(900))
    yield snap("countdown", hands.slam(MOON).wait(1_400))
    yield snap("false-knock", hands.wait(2_300))
    yield snap("photo-finish", race(hands.wait(5_000), STAR, by=12.4).wait(800))
    yield snap("so-close", hands.wait(3_500))
    yield snap("dead-heat", race(hands.wait(5_000), DIAMOND, by=0.4))
    yield snap("dead-heat-race", hands.wait(4_000))
    yield snap("no-card-to-lose", race(hands.wait(5_000), DIAMOND, by=60).wait(600))
    yield snap("never-knocked", hands.wait(5_000).tap(MOON).tap(HEART).tap(DIAMOND).wait(3_900))
    yield snap("never-knocked-race", hands.wait(5_000))
    hands.wait(4_000).plan(Loss(hands.now, MOON, hands.now))
    yield snap("void", race(hands, DIAMOND, by=5))
    hands.wait(6_000)
    while hands.view.deck > 2:
        hands.wins(SEATS[hands.view.deck % 3])
    yield snap("last-cards", hands.wait(6_000))
    yield snap("winner", hands.wins(STAR, STAR).done().wait(1_500))
    for who in hands.wait(1_000).view.cast.values():
        yield snap(f"good-word-{who}", hands.wait(4_000))
    yield snap("play-again", hands.wait(5_000))
    yield snap("holding-to-play-again", hands.slam(STAR, 1_500).wait(1_200))
    pair = Hands(replace(options, cards=14)).start(MOON, DIAMOND).wins(*[MOON, DIAMOND] * 4)
    yield snap("close", pair)
    yield snap("shared-win", pair.done())


def second_thoughts(options: Options) -> Iterator[Shot]:
    """Yield shots of late knocks, holds that win no card, and a forfeit that is taken back."""
    hands = mid_game(options).tap(STAR).tap(MOON).wait(4_000).tap(HEART).tap(DIAMOND)
    yield snap("late-card-back", hands.wait(3_300))
    yield snap("late-verdict", hands.wait(3_000))
    hands.wait(5_000).tap(MOON).tap(HEART).tap(DIAMOND).wait(5_500).tap(STAR)
    yield snap("late-paid-already", hands.wait(3_000))
    yield snap(
        "hold-again",
        hands.wait(9_000).tap(MOON).tap(HEART).tap(DIAMOND).tap(STAR).slam(MOON, 1_500).wait(1_400),
    )
    yield snap("no-card", hands.wait(5_000).tap(MOON).slam(HEART, 2_500).wait(2_200))
    hands = mid_game(options).wins(DIAMOND).wait(6_000).tap(STAR).tap(MOON)
    yield snap("two-pay", hands.wait(3_500))
    race(hands.wait(6_000), HEART, by=90).wait(2_000).menu(STAR).choose(Item.TAKE_BACK)
    yield snap("forfeit-taken-back", hands.wait(500))


def other_scorings(options: Options) -> Iterator[Shot]:
    """Yield shots of games in which no scores are kept, or cards are entered by touch."""
    hands = Hands(replace(options, scoring="off")).start(*SEATS).wait(1_000)
    yield snap("no-scores-verdict", race(hands, STAR, by=30))
    yield snap("no-scores", hands.wait(6_000))
    hands = Hands(replace(options, scoring="touch"), Equipment(touch_screen=True)).start(*SEATS)
    yield snap("touch", hands.touch(STAR).touch(MOON).wait(6_000))
    hands.pick(Item.MENU, Item.HELP, HelpSlide.TOUCH)
    yield snap("help-touch", hands.wait(1_000))


def coming_and_going(options: Options) -> Iterator[Shot]:
    """Yield shots of players joining and sitting out, of a sitting's cups, and of head starts."""
    hands = Hands(options).start(STAR, MOON, HEART).wins(STAR, HEART, HEART).wait(5_000)
    yield snap(
        "maybe-hat",
        Hands(options)
        .start(STAR, MOON, HEART)
        .wins(STAR, HEART)
        .wait(2_000)
        .tap(STAR)
        .tap(HEART)
        .wait(3_500),
    )
    yield snap("empty-seat", hands.tap(DIAMOND))
    yield from each_item("players", hands.wait(3_000).menu(STAR).choose(Item.PLAYERS))
    yield snap("joined", hands.choose(ForSeat(SeatAction.JOIN, DIAMOND)).wait(700))
    hands.wait(500).menu(STAR).choose(Item.PLAYERS, ForSeat(SeatAction.SIT_OUT, HEART))
    yield snap("sat-out", hands.wait(700))
    hands = Hands(replace(options, cards=13)).start(*SEATS)
    for winner in (MOON, STAR, MOON, MOON, MOON, STAR):
        hands.wins(winner).done().wait(5_500).begin(STAR)
    yield snap("evening", hands.wait(1_000).wins(HEART).done().wait(6_000))
    yield snap("evening-lobby", hands.menu(STAR).choose(Item.NEW_GAME, Item.YES).wait(1_500))
    hands = mid_game(replace(options, head_starts=True))
    for _ in range(3):
        race(hands, DIAMOND, by=600).wait(3_000)
    yield snap(
        "head-start", hands.tap(HEART).tap(STAR).tap(MOON).wait(150).tap(DIAMOND).wait(1_000)
    )
    scene = hands.view.scene
    assert isinstance(scene, Verdict)
    hands.wait(5_000).slam(HEART).wait(5).slam(STAR).wait(5).slam(MOON)
    hands.wait(max(scene.knock.head_starts) / MS).slam(DIAMOND)
    yield snap("head-start-race", hands.wait(5_500))


def troubles(options: Options) -> Iterator[Shot]:
    """Yield shots of play with each warning, long names, no sound, a stuck button and dimming."""
    table = snap("table", mid_game(options))
    for alert in ALERTS:
        yield table._replace(name=f"warning-{alert.name.lower()}", status=Status(alert=alert))
    names = dict(zip(ANIMALS, ("Zoé", "Grandmother Wilhelmina", "Jo"), strict=False))
    yield table._replace(name="names", status=Status(names=names))
    yield snap("muted", mid_game(replace(options, volume=0)))
    yield snap("stuck-button", mid_game(options).slam(MOON, 60_000).wait(11_000))
    yield snap("dimmed", mid_game(options).wait(400_000))


def _cheering(hands: Hands) -> Hands:
    """Wait until just before the cheering for the winner ends."""
    ending = hands.view.scene
    assert isinstance(ending, Finish)
    return hands.wait((ending.cheered - hands.now) / MS - 100)


def magic(options: Options) -> Iterator[Shot]:
    """Yield shots of games with magic cards, from the offer of help to the final sums."""
    scores = dict(zip(ANIMALS, (2, 8, 13), strict=False))
    past = Past(results={frozenset(scores): (Result(scores, scores),) * 4})
    hands = Hands(options, past=past, undecided=("magic_cards", "head_starts"))
    yield snap("ask-help", hands.tap(STAR).tap(MOON).tap(HEART).hold(STAR))
    hands = Hands(options, past=past, undecided=("magic_cards",))
    yield snap("ask-help-magic", hands.tap(STAR).tap(MOON).tap(HEART).hold(STAR))
    yield snap("magic-deal", hands.choose(Item.YES).dealt().hold(STAR).wait(1_300))
    hands.until(lambda: hands.table.playing)
    yield snap("magic-table", hands.wins(STAR, MOON, STAR, STAR).wait(6_000))
    yield snap("magic-carry-on", Hands(options, game=hands.table.game, switched_on=True))
    yield snap("magic-menu", hands.menu(STAR).select(Item.TAKE_BACK))
    hands.choose(Item.FINISH).count(9, 8, 14).read_out().choose(Item.RIGHT)
    yield snap("magic-sums", hands.wait(2_000))
    yield snap("magic-winner", _cheering(hands))
    yield snap("magic-end", hands.wait(21_000))
    scores = dict(zip(ANIMALS, (2, 8, 13, 5), strict=False))
    past = Past(results={frozenset(scores): (Result(scores, scores),) * 4})
    hands = Hands(replace(options, magic_cards=True), past=past).start(*SEATS)
    hands.menu(STAR).choose(Item.DECK_EMPTY).count(2, 13, 10, 3).read_out()
    yield snap("magic-winner-of-four", _cheering(hands))
