"""What holds whatever is pressed and touched while a game waits, is counted or ends."""

from random import Random

import pytest

from chapomagic_pi.game.entries import SEATS, Knock, Recount, Stopped, Won
from chapomagic_pi.game.ledger import Ledger
from chapomagic_pi.host import questions
from chapomagic_pi.host.cues import Finished, GameClosed
from chapomagic_pi.host.inputs import ItemTouch
from chapomagic_pi.host.labels import ForSeat, Item, SeatAction
from chapomagic_pi.host.view import Asking, Choosing, Count, Finish, Gathering, Sleepy, Waiting
from chapomagic_pi.referee.cues import Amendment, CardWon, Judged
from chapomagic_pi.referee.inputs import CardPress, Loss, Stuck, Unplugged
from chapomagic_pi.settings.house_rules import HouseRules
from chapomagic_pi.settings.options import CARDS
from chapomagic_pi.units import MS
from tests.host.games import counting, ended, playing, resumed
from tests.players import SCORINGS, STAR, Players
from tests.sweeps import amount

every_scoring = pytest.mark.parametrize("scoring", SCORINGS)
TOUCHES = [Item.MENU, Item.START, None] + [
    ForSeat(action, seat) for action in (SeatAction.MORE, SeatAction.FEWER) for seat in SEATS
]
# These lead away from the game, and are tested elsewhere.
ELSEWHERE = (Item.TEACH, Item.QUICK_HATS, Item.HELP, Item.RECORDS, Item.BUTTON_TEST, Item.CHECKUP)
TOWARDS_THE_END = (Item.DECK_EMPTY, Item.FINISH, Item.RIGHT, CARDS)


def fidget(table, random):
    """Plan one press, touch or fault, and return how long nothing else happens."""
    seat, now = random.choice(SEATS), table.now
    match random.choice(["press"] * 12 + ["card", "touch"] * 2 + ["fault"]):
        case "press":
            table.slam(seat, random.choice([2, 20, 90, 90, 90, 700, 900, 3_900, 4_500, 9_000]))
        case "card":
            table.plan(CardPress(now, seat))
        case "touch":
            table.plan(ItemTouch(now, random.choice(TOUCHES)))
        case "fault":
            back = now + random.choice([100, 20_000]) * MS
            table.plan(random.choice([Stuck, Unplugged])(now, seat)).plan(Loss(back, seat, back))
    return random.choice([0, 20, 150, 150, 400, 1_000, 1_000, 5_000, 12_000])


PAGES = {
    "a new game": lambda **how: Players(True, **how).tap(SEATS[1]).tap(STAR).hold(STAR),
    "a pause": lambda **how: playing(2, 2, 2, deck=4, **how).menu(STAR).choose(Item.PAUSE),
    "an empty deck": lambda **how: counting(2, 2, 2, deck=4, **how),
    "an early finish": lambda **how: counting(2, 2, deck=9, reason=Item.FINISH, **how),
    "the box's own ending": lambda **how: playing(4, 3, deck=0, **how),
}


@every_scoring
@pytest.mark.parametrize("page", PAGES.values(), ids=PAGES)
@amount("tables", quick=8, sweep=200)
def test_no_press_on_the_waiting_page_or_the_counting_page_is_a_knock_or_a_card(
    scoring, page, tables
):
    """The hands that are still down when play begins are followed to their end too."""
    for seed in range(tables):
        table, random = page(scoring=scoring), Random(seed)
        table.table.take_cues()
        for _ in range(40):
            if not isinstance(table.scene, Waiting | Count):
                break
            table.wait(min(fidget(table, random), 1_000))
        table._planned = [each for each in table._planned if not getattr(each, "closed", False)]
        for cue in table.wait(60_000).table.take_cues():
            assert not isinstance(cue, CardWon | Judged), seed
            added = cue.added if isinstance(cue, Amendment) else ()
            assert not any(isinstance(entry, Won | Knock) for entry in added), seed


def meddle(table, random):
    """Do one thing that a family might do on this page, or else fidget."""
    scene, game = table.scene, table.table.game
    if random.random() < 0.25:
        return fidget(table, random)
    if isinstance(scene, Choosing | Asking):
        items = [item for item in scene.items if item not in ELSEWHERE]
        wanted = [item for item in items if item in TOWARDS_THE_END]
        label = random.choice(wanted if wanted and random.random() < 0.5 else items)
        table.plan(ItemTouch(table.now, label))
        return random.choice([300] * 15 + [40_000])
    if isinstance(scene, Count) and scene.begun and random.random() < 0.7:
        for seat in game.standing.scores:
            cards = game.standing.scores[seat] + random.choice([0, 0, 0, 1, 1, -1])
            table.edges(seat, *(card * 300 + up for card in range(cards) for up in (0, 90)))
        return random.choice([3_000, 25_000, 25_000, 100_000])
    table.slam(random.choice(table.view.players or SEATS), random.choice([90, 900, 900, 4_500]))
    return random.choice([1_200, 5_000, 5_000, 5_000, 95_000])


def near_the_end(random, scoring):
    scores = [random.randint(2, 7) for _ in range(random.randint(2, 4))]
    magic = tuple(random.choice([0, 0, 3]) for _ in scores)
    rules = HouseRules(power_off_minutes=2)
    return playing(
        *scores, deck=random.randint(3, 5), magic=magic, scoring=scoring, house_rules=rules
    )


@every_scoring
@amount("tables", quick=20, sweep=300)
def test_a_restart_at_any_moment_loses_no_entry_and_crowns_nobody_who_had_not_won(scoring, tables):
    """The saved game is rebuilt from the cues, as the store does, after each of them."""
    endings = set()
    for seed in range(tables):
        random = Random(seed)
        table = near_the_end(random, scoring)
        game, saved = table.table.game, list(table.entries)
        for _ in range(60):
            table.wait(meddle(table, random))
            cues = table.table.take_cues()
            if any(isinstance(cue, GameClosed) for cue in cues):
                break
            for cue in (cue for cue in cues if isinstance(cue, Amendment)):
                saved[cue.kept :] = cue.added
                assert_restarts_as_saved(game.setup, saved, table.table.options)
                winners = Ledger(game.setup, saved).winners
                if winners and not isinstance(saved[-1], Won):  # a card has yet to settle
                    assert Finished(winners) in cues, seed
                    endings.update(map(type, cue.added))
            assert saved == game.entries, seed
    assert endings >= {Recount, Stopped}


def assert_restarts_as_saved(setup, saved, options):
    """Nobody has won but by an accepted count, or by a clear lead when the box's deck ran out."""
    stored = Ledger(setup, saved)
    earned = stored.counted or (stored.lead >= 4 and not stored.deck and Stopped() not in saved)
    for switched_on in (False, True):
        how = {"cards": options.cards, "scoring": options.scoring}
        again = resumed(Ledger(setup, saved), switched_on, **how).wait(600_000)
        assert again.entries == saved
        assert again.cues(Finished) == []
        assert isinstance(again.scene, Finish) == (earned and not stored.running)


@pytest.mark.parametrize("switched_on", [False, True])
def test_a_game_whose_short_count_was_never_accepted_still_waits_for_its_count(switched_on):
    game = ended(4, 3).count(4, 2).read_out().table.game
    again = resumed(Ledger(game.setup, game.entries), switched_on)
    if switched_on:
        again.choose(Item.CARRY_ON)
    assert isinstance(again.settle().scene, Count)
    assert again.count(3, 4).read_out().scene.winners == (SEATS[1],)


@every_scoring
@amount("tables", quick=20, sweep=300)
def test_whatever_has_been_pressed_a_parent_can_bring_a_game_to_its_end(scoring, tables):
    scenes = set()
    for seed in range(tables):
        random = Random(seed)
        table = near_the_end(random, scoring)
        for _ in range(random.randint(10, 90)):
            scenes.add(type(table.wait(meddle(table, random)).scene))
            wake = table.table.wake_at()
            assert wake is None or wake > table.table.now, seed
        finish(table.wait(30_000))
        assert table.table.game.winners, seed
    assert scenes >= {Waiting, Count, Asking, Choosing, Finish, Sleepy}


def finish(table):
    """Take the plain way on from each page, with buttons alone, until somebody has won."""
    for seat in SEATS:  # every button works again, and every hand is up
        table.plan(Loss(table.now, seat, table.now)).edges(seat, 1, closed=False)
    for _ in range(30):
        scene, players = table.wait(3_000).scene, table.view.players
        match scene:
            case Finish():
                return
            case Gathering():
                table.start(*SEATS[:2])
            case Waiting():
                table.begin(players[0])
            case Count():
                game = table.table.game
                spare = table.table.options.cards - 3 * len(players) - sum(scene.scores.values())
                wanted = [max(spare, 0) * (seat == players[0]) for seat in game.standing.scores]
                table.count(*wanted).read_out()
            case Asking(question=questions.count_is_right):
                table.pick(Item.RIGHT)
            case Asking():
                table.hold(players[0])
            case Sleepy():
                table.tap(STAR)
            case _ if table.table.playing:
                table.menu(players[0]).choose(Item.DECK_EMPTY)
            case _:
                table.settle()
