"""Counts and timed-out menus, as they are saved, resumed and replayed."""

import json
import shutil
from contextlib import redirect_stdout
from io import StringIO
from pathlib import Path

import pytest

from chapomagic_pi.commands.cli import main
from chapomagic_pi.game.entries import Recount, Setup, Stopped, Won
from chapomagic_pi.game.ledger import Ledger
from chapomagic_pi.host import questions
from chapomagic_pi.host.labels import Item
from chapomagic_pi.host.view import Count
from chapomagic_pi.replay.playback import replay
from chapomagic_pi.replay.reader import read_trace
from chapomagic_pi.settings.options import Options
from chapomagic_pi.storage.games.database import create
from chapomagic_pi.storage.games.files import FILE_NAME
from chapomagic_pi.storage.games.versions import SavedGame
from tests.players import HEART, MOON, STAR
from tests.storage.shelves import saved_games
from tests.sweeps import cases

SEVEN_TO_WIN = Options(cards=13)


def replayed(pi):
    (trace,) = (pi.state / "traces").iterdir()
    outcome = replay(read_trace(trace))
    assert outcome.warnings == ()
    return outcome


def printed(*arguments):
    with redirect_stdout(StringIO()) as output:
        assert main([*map(str, arguments), "--json"]) == 0
    return json.loads(output.getvalue().splitlines()[-1])


def on_record(pi):
    """Return the latest game's phase and winners, once `history` and `replay` agree on it all."""
    history = printed("history", "--state", pi.state)
    trace = printed("replay", max((pi.state / "traces").iterdir()))
    assert trace == {key: history[key] for key in history.keys() - {"id", "started"}}
    return history["phase"], history["winners"]


def switched_on_again(boot, pi):
    pi.pull_the_plug()
    return boot(options=SEVEN_TO_WIN, boot=b"another").wait(1_000)


def ended_from_the_menu(item):
    return lambda pi: pi.wins(STAR, STAR, HEART).menu(STAR).choose(item)


# In each of these the box has the star ahead, but the real cards are 3 to 4.
ENDINGS = {
    "the box ends it": lambda pi: pi.wins(*[STAR] * 4, *[HEART] * 3),
    "the deck is empty": ended_from_the_menu(Item.DECK_EMPTY),
    "finish now": ended_from_the_menu(Item.FINISH),
    "count the cards": ended_from_the_menu(Item.RECOUNT),
}
MOMENTS = {
    "in the calm": lambda pi: pi,
    "in mid-count": lambda pi: pi.count(2, 2),
    "as the numbers are read": lambda pi: pi.count(3, 4).wait(2_500),
    "at the question after a short count": lambda pi: pi.count(3, 3).read_out(),
    "at the question after too many": lambda pi: pi.count(5, 4).read_out(),
    "in the count's menu": lambda pi: pi.count(3, 4).menu(HEART),
    "in a pause": lambda pi: pi.count(3, 4).menu(HEART).choose(Item.PAUSE),
}
CUTS = [(ending, moment) for ending in ENDINGS for moment in MOMENTS]
QUICK_CUTS = [
    *((ending, "at the question after a short count") for ending in ENDINGS),
    ("the box ends it", "as the numbers are read"),
    ("finish now", "in mid-count"),
]


@pytest.mark.parametrize("cut", cases(CUTS, quick=QUICK_CUTS), ids=", ".join)
def test_a_power_cut_before_a_count_is_accepted_loses_no_entry_and_crowns_nobody(boot, cut):
    ending, moment = cut
    waits_for_its_count = ending == "the box ends it"
    pi = ENDINGS[ending](boot(options=SEVEN_TO_WIN).start(STAR, HEART))
    assert isinstance(pi.scene, Count)
    cards = [Won(STAR)] * 4 + [Won(HEART)] * 3 if waits_for_its_count else list(pi.entries)

    pi = switched_on_again(boot, MOMENTS[moment](pi))
    assert pi.entries == cards
    assert all(isinstance(entry, Won) for entry in cards)
    assert on_record(pi) == ("over" if waits_for_its_count else "playing", [])
    assert pi.scene.question is questions.carry_on

    pi.choose(Item.CARRY_ON)
    if not waits_for_its_count:
        pi.until(lambda: pi.table.playing).menu(STAR).choose(Item.DECK_EMPTY)
    assert pi.scene.scores == {STAR: 0, HEART: 0}
    assert pi.count(3, 4).read_out().scene.winners == (HEART,)
    assert on_record(switched_on_again(boot, pi)) == ("over", [HEART])


def test_a_game_waits_for_its_count_after_a_mere_restart_too(boot):
    ENDINGS["the box ends it"](boot(options=SEVEN_TO_WIN).start(STAR, HEART)).count(3, 3).read_out()
    pi = boot(options=SEVEN_TO_WIN).wait(1_000)
    assert on_record(pi) == ("over", [])
    assert pi.count(3, 4).read_out().scene.winners == (HEART,)


@pytest.mark.parametrize("ending", ["the box ends it", "the deck is empty", "finish now"])
@pytest.mark.parametrize("counted", [(3, 4), (2, 4), (4, 5)], ids=["right", "short", "too many"])
def test_an_accepted_count_is_saved_at_once_and_taken_back_whole(boot, ending, counted):
    pi = ENDINGS[ending](boot(options=SEVEN_TO_WIN).start(STAR, HEART))
    cards = list(pi.entries)
    pi = switched_on_again(boot, pi.count(*counted).done())
    assert pi.scene.winners == (HEART,)
    assert on_record(pi) == ("over", [HEART])
    added = [type(entry) for entry in pi.entries[len(cards) :]]
    assert added == ([Stopped, Recount] if ending == "finish now" else [Recount])

    pi = switched_on_again(boot, pi.menu(STAR).choose(Item.TAKE_BACK))
    assert pi.entries == cards
    assert on_record(pi) == ("over" if ending == "the box ends it" else "playing", [])


def test_finish_now_and_its_count_are_one_save(boot, monkeypatch):
    pi, saves = ENDINGS["finish now"](boot(options=SEVEN_TO_WIN).start(STAR, HEART)), []
    twins = pi.saver.store._twins
    save = twins.save

    def watched(game, kept):
        saves.append(list(game.ledger.entries))
        save(game, kept)

    monkeypatch.setattr(twins, "save", watched)
    pi.count(1, 2).done().switch_off()
    assert [each[-2:] for each in saves if Stopped() in each] == [[Stopped(), Recount((1, 2), 13)]]


@pytest.mark.parametrize("from_the_menu", [False, True])
def test_a_clear_lead_needs_no_count_and_outlasts_a_power_cut(boot, from_the_menu):
    pi = boot(options=SEVEN_TO_WIN).start(STAR, HEART).wins(*[STAR] * 6)
    pi.menu(HEART).choose(Item.DECK_EMPTY) if from_the_menu else pi.wins(HEART)
    assert pi.scene.winners == (STAR,)
    assert on_record(switched_on_again(boot, pi)) == ("over", [STAR])


@pytest.mark.parametrize("ending", ["the box ends it", "finish now"])
@pytest.mark.parametrize("accepted", [False, True])
def test_there_is_still_a_deck_outlasts_a_power_cut(boot, ending, accepted):
    pi = ENDINGS[ending](boot(options=SEVEN_TO_WIN).start(STAR, HEART)).count(3, 4)
    scores = dict((pi.done() if accepted else pi).table.game.standing.scores)
    pi = switched_on_again(boot, pi.menu(STAR).choose(Item.CARDS_LEFT))
    assert on_record(pi) == ("playing", [])
    assert pi.table.game.standing.scores == scores


def left_by_an_old_release(state, *won):
    """Leave a game with eight cards to win, which is marked as one that needs no count."""
    game = Ledger(Setup((STAR, MOON), STAR, 14, ("fox", "owl"), unchecked=True), map(Won, won))
    state.mkdir()
    saved = SavedGame(1, "2025-01-01T12:00:00+00:00", game, closed=False, identity="old")
    create(state / FILE_NAME, [saved.next_version()])


EIGHT_TO_WIN, FOUR_TO_THREE = Options(cards=14), (*[STAR] * 4, *[MOON] * 3)


@pytest.mark.parametrize("restarted", [False, True])
@pytest.mark.parametrize("finished", [True, False], ids=["1.2 finished it", "1.3 reopened it"])
def test_an_old_game_that_is_played_on_and_ends_level_is_counted(
    boot, tmp_path, finished, restarted
):
    left_by_an_old_release(tmp_path / "state", *FOUR_TO_THREE, *[STAR] * finished)
    pi = boot(options=EIGHT_TO_WIN).wait(1_000)
    if finished:
        assert pi.scene.winners == (STAR,)
        pi.menu(STAR).choose(Item.TAKE_BACK)
    else:
        pi.choose(Item.CARRY_ON)
    pi.until(lambda: pi.table.playing).wait(1_000)
    if restarted:
        pi = boot(options=EIGHT_TO_WIN).wait(1_000)
    assert isinstance(pi.wins(MOON).scene, Count)

    pi = boot(options=EIGHT_TO_WIN).wait(1_000)
    assert on_record(pi) == ("over", [])
    assert pi.saver.store.records.games == 0
    assert pi.count(3, 5).read_out().scene.winners == (MOON,)
    assert on_record(boot(options=EIGHT_TO_WIN).wait(1_000)) == ("over", [MOON])


@pytest.mark.parametrize(
    "meddle",
    [
        lambda pi: pi.menu(STAR).choose(Item.PLAY_ON),
        lambda pi: pi.menu(STAR).wait(30_000),
        lambda pi: pi.menu(STAR).choose(Item.PAUSE).begin(STAR),
        lambda pi: pi.menu(STAR).choose(Item.RECOUNT).count(2, 2).read_out(),
        lambda pi: pi.begin(STAR).wins(MOON),
    ],
    ids=["a menu", "a menu by accident", "a pause", "a count that is not accepted", "a new game"],
)
def test_an_old_game_that_is_not_played_on_keeps_its_winner(boot, tmp_path, meddle):
    left_by_an_old_release(tmp_path / "state", *FOUR_TO_THREE, STAR)
    meddle(boot(options=EIGHT_TO_WIN).wait(1_000))
    assert saved_games(boot(options=EIGHT_TO_WIN).state)[0].ledger.winners == (STAR,)


def test_the_game_that_1_3_really_reopened_is_counted_if_it_is_played_on_again(boot, tmp_path):
    fixture = Path(__file__).parents[1] / "fixtures/format-4/reopened-1.3"
    (tmp_path / "state").mkdir()
    shutil.copy(fixture / FILE_NAME, tmp_path / "state")
    pi = boot().wait(1_000)
    (winner,) = pi.scene.winners
    assert isinstance(pi.menu(winner).choose(Item.TAKE_BACK).wait(3_000).wins(winner).scene, Count)
    assert on_record(boot().wait(1_000)) == ("over", [])


AFTER_THE_MENU = {
    "her tap": (lambda pi: pi.tap(STAR), []),
    "her hold": (lambda pi: pi.hold(STAR), []),
    "her worn hold": (lambda pi: pi.edges(STAR, 0, 20, 80, 900), []),
    "her hold, later": (lambda pi: pi.wait(3_000).hold(STAR), ["Won"]),
    "another's hold": (lambda pi: pi.hold(HEART), ["Won"]),
    "a hat, with her last": (lambda pi: pi.race(HEART, STAR), ["Knock"]),
    "a hat, with her first": (lambda pi: pi.race(STAR, HEART), ["Knock"]),
}


@pytest.mark.parametrize(("hands", "kinds"), AFTER_THE_MENU.values(), ids=AFTER_THE_MENU)
def test_a_press_after_a_timed_out_menu_replays_as_it_was_ruled(boot, hands, kinds):
    pi = boot().start(STAR, HEART).menu(STAR).wait(10_200)
    assert pi.table.playing
    given_again, *ruled, last = hands(pi).wait(5_000).wins(HEART).wait(1_000).entries
    assert given_again == Won(STAR)
    assert ([type(entry).__name__ for entry in ruled], last) == (kinds, Won(HEART))
    assert replayed(boot()).game.entries == [given_again, *ruled, last]
