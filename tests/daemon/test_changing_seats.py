"""Wins and head starts belong to the players, and not to their chairs."""

from chapomagic_pi.host.labels import ForCharacter, Item
from chapomagic_pi.replay.playback import replay
from chapomagic_pi.replay.reader import read_trace
from chapomagic_pi.settings.options import Options
from chapomagic_pi.units import MS
from tests.seating import start_as
from tests.storage.shelves import saved_games

OPTIONS = Options(cards=13, head_starts=True)
LAGS = {"fox": 0, "owl": 200 * MS, "bear": 400 * MS}


def play(pi, cast, winner, hats=1):
    """Gives each character's head start at the first hat."""
    seats = {animal: seat for seat, animal in enumerate(cast, 1)}
    start_as(pi, {seat: animal for animal, seat in seats.items()})
    for _ in range(hats):
        pi.race(*(seats[animal] for animal in LAGS), apart=200)
    first = pi.entries[0]
    pi.wins(*[seats[winner]] * 4).wait(6_000).menu(1).choose(Item.NEW_GAME, Item.YES)
    return dict(zip(LAGS, first.head_starts, strict=False))


def wins(pi):
    return {animal: record.wins for animal, record in pi.saver.store.records.characters.items()}


def test_a_sitting_in_which_everybody_changes_seats(boot):
    pi = boot(options=OPTIONS)
    assert play(pi, ("fox", "owl", "bear"), "bear", hats=3) == {}
    assert play(pi, ("bear", "fox", "owl"), "bear") == LAGS
    pi = boot(options=OPTIONS)
    assert pi.tap(3).tap(1).view.cast == {1: "bear", 3: "owl"}
    assert play(pi, ("owl", "bear", "fox"), "owl") == LAGS
    pi.saver.stop()
    assert wins(pi) == {"fox": 0, "owl": 1, "bear": 2}
    outcome = replay(read_trace(pi.state / "traces/game-000003.csv"))
    assert (outcome.game.entries, outcome.warnings) == (saved_games(pi.state)[2].ledger.entries, ())


def test_a_fresh_start_outlasts_a_restart(boot):
    pi = boot(options=OPTIONS)
    play(pi, ("fox", "owl", "bear"), "bear", hats=3)
    pi.menu(1).choose(Item.RECORDS, Item.AFRESH, ForCharacter("bear", afresh=True), Item.YES)
    pi = boot(options=OPTIONS)
    assert play(pi, ("fox", "owl", "bear"), "owl") == {}
    pi.saver.stop()
    assert wins(pi) == {"fox": 0, "owl": 1, "bear": 0}
    assert len(saved_games(pi.state)) == 2
