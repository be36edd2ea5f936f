"""Whole games through the daemon's own loop."""

import multiprocessing
import os
import shutil
import signal
from dataclasses import replace
from itertools import pairwise
from pathlib import Path

import pygame
import pytest

from chapomagic_pi.demo.family import simulate
from chapomagic_pi.game.entries import Knock, Missed, Won
from chapomagic_pi.host.labels import Item
from chapomagic_pi.host.view import Finish
from chapomagic_pi.referee.equipment import Equipment
from chapomagic_pi.referee.scenes import Deal
from chapomagic_pi.replay.playback import replay
from chapomagic_pi.replay.reader import read_trace
from chapomagic_pi.screen.engine.canvas import Canvas, Text
from chapomagic_pi.screen.parts.stage import Stage
from chapomagic_pi.screen.screen import Screen
from chapomagic_pi.screen.status import Status
from chapomagic_pi.settings.options import CARDS, GENTLE, SCORING, Options
from chapomagic_pi.units import MS, SECOND
from tests.mock_pi import MockPi, eventually
from tests.players import HEART, MOON, STAR
from tests.storage.shelves import saved_games
from tests.sweeps import amount, cases

SEED = 5
UNTAUGHT = Options(offer_practice=False)  # the simulated family does not listen to the host


def halves():
    """The game's edges, cut in a long pause near the middle. Each half starts at time zero."""
    edges = simulate(SEED).edges
    pauses = (b.at for a, b in pairwise(edges[len(edges) // 2 :]) if b.at - a.at > 5 * SECOND)
    cut = next(pauses) - 200 * MS
    later = [replace(edge, at=edge.at - cut) for edge in edges if edge.at > cut]
    return edges[: -len(later)], later, cut


def play_the_first_half_and_die(state, lag):
    first, _, cut = halves()
    pi = MockPi(state, UNTAUGHT)
    pi.buttons.lag = lag

    def die():
        saved = pi.table.game.entries
        eventually(lambda: [game.ledger.entries for game in saved_games(state)] == [saved])
        os.kill(os.getpid(), signal.SIGKILL)

    pi.saver.stop = die
    pi.run(first, then_ms=(cut - first[-1].at) // MS)


def drawn_scores(pi):
    """The number in each seat's panel, once the display's pixels are known to show just that."""
    size, view, status = pi.panel.size, pi.view, Status(silent=True)
    fresh = Screen(size)
    fresh.draw(view, status, pi.factory.ns)
    assert pygame.image.tobytes(pi.panel.pixels, "RGB") == pygame.image.tobytes(fresh.frame, "RGB")
    panels = Stage(Canvas(size, 0), view, status).panels
    return {
        seat: int(mark.look.text)
        for seat, (x, y, width, height, _) in ((s, box.facing(0)) for s, box in panels.items())
        for mark in fresh.marks
        if isinstance(mark.look, Text)
        and mark.look.text.isdigit()
        and pygame.Rect(x - width / 2, y - height / 2, width, height).collidepoint(
            pygame.Rect(mark.area).center
        )
    }


def replayed(state):
    (trace,) = (state / "traces").iterdir()
    return replay(read_trace(trace)).game


@amount("lag", quick=3 * SECOND, sweep=0)  # a lag leaves fewer frames to draw
def test_a_game_that_is_killed_halfway_resumes_and_ends_on_the_cards_scores(boot, tmp_path, lag):
    truth = {seat: len(won) for seat, won in simulate(SEED).cards.won.items()}
    spawn = multiprocessing.get_context("spawn")
    first_half = spawn.Process(target=play_the_first_half_and_die, args=[tmp_path / "state", lag])
    first_half.start()
    first_half.join()
    assert first_half.exitcode == -signal.SIGKILL

    pi = boot()
    assert pi.scene == Deal(0, resumed=True)
    assert 0 < sum(pi.scores.values()) < sum(truth.values())
    pi.run(halves()[1], then_ms=60_000)

    (saved,) = saved_games(pi.state)
    assert isinstance(pi.scene, Finish)
    assert saved.ledger.standing.scores == drawn_scores(pi) == truth
    assert replayed(pi.state).entries == saved.ledger.entries


@pytest.mark.parametrize("lag_ms", cases([30, 700, 6_000], quick=[6_000]))
def test_slow_frames_change_no_verdict(boot, table, lag_ms):
    pi, edges = boot(options=UNTAUGHT), simulate(SEED).edges
    for edge in edges:
        table.table.feed(edge)
    table.table.settle()
    pi.buttons.lag = lag_ms * MS
    pi.run(edges, then_ms=10_000)
    assert any(isinstance(entry, Knock) for entry in pi.entries)
    assert pi.entries == table.entries


def test_undo_reaches_back_past_a_restart(boot):
    boot().start(STAR, MOON).wins(STAR, MOON).race(STAR, MOON)
    pi = boot().menu(STAR).choose(Item.TAKE_BACK).wait(500).menu(STAR).choose(Item.TAKE_BACK)
    assert pi.scores == boot().scores == {STAR: 1, MOON: 0}


def test_a_game_that_was_left_is_not_resumed(boot):
    boot().start(STAR, MOON).wins(STAR).menu(STAR).choose(Item.NEW_GAME, Item.YES)
    assert boot().table.game is None


def test_a_trace_replays_the_same_through_menu_changes_and_restarts(boot):
    pi = boot().start(STAR, HEART).wins(STAR).menu(STAR)
    pi.choose(Item.SETTINGS, GENTLE, CARDS, Item.FEWER).switch_off()  # with the menu open
    assert replayed(pi.state).entries == pi.entries

    pi = boot(options=Options(tie=9 * MS)).hold(HEART, 5_000).wait(1_000).race(STAR, HEART, apart=5)
    pi.menu(STAR).choose(Item.SETTINGS, SCORING, Item.BACK, Item.TAKE_BACK).wait(500)
    pi.wins(STAR, HEART).tap(STAR).switch_off()  # in the countdown, which a replay must not run on
    game = replayed(pi.state)
    assert (game.standing.scores, game.deck) == ({STAR: 2, HEART: 2}, 29)
    assert game.entries == saved_games(pi.state)[0].ledger.entries
    last = read_trace(pi.state / "traces/game-000001.csv")[-1]
    assert (pi.table.options.scoring, last.options.scoring) == ("touch", "hold")  # as in force


def test_a_trace_replays_the_same_through_late_knocks_corrections_and_restarts(boot):
    pi = boot().start(STAR, MOON, HEART).wins(STAR, MOON, HEART)
    pi.race(MOON, HEART).wait(1_000).tap(STAR).settle()
    pi.race(HEART, STAR, MOON).menu(MOON).choose(Item.TAKE_BACK).settle().race(STAR, MOON)
    pi = boot().tap(HEART).wait(14_000).race(STAR, MOON).tap(HEART).settle()
    pi.switch_off()
    assert pi.knocks == [
        (True, (MOON, HEART, STAR), (STAR,)),
        (False, (STAR, MOON), (STAR, MOON)),
        (False, (HEART,), (HEART,)),  # not joined across the restart
        (True, (STAR, MOON, HEART), (HEART,)),
    ]
    outcome = replay(read_trace(pi.state / "traces/game-000001.csv"))
    assert (outcome.game.entries, outcome.warnings) == (pi.entries, ())


def test_a_trace_keeps_up_with_usb_buttons_that_are_plugged_in_mid_game(pi):
    pi.start(STAR, MOON).race(STAR, MOON, apart=5)
    pi.buttons.more = Equipment(resolutions=(0, 8 * MS, 0, 0))
    pi.wait(100).race(STAR, MOON, apart=5).switch_off()
    assert [at_fault for *_, at_fault in pi.knocks] == [(MOON,), ()]
    outcome = replay(read_trace(pi.state / "traces/game-000001.csv"))
    assert (outcome.game.entries, outcome.warnings) == (pi.entries, ())


def left_by_an_earlier_release(fixture, state, trace):
    released = Path(__file__).parents[1] / "fixtures" / fixture
    (state / "traces").mkdir(parents=True)
    shutil.copy(released / "games.sqlite3", state)
    shutil.copy(released / "trace.csv", state / trace)


def test_a_format_2_game_is_resumed_and_each_part_of_its_trace_keeps_its_rules(boot, tmp_path):
    """Release 1.1 took a press of 0.6 s for a card, and knocks 5 s apart for false ones."""
    trace = "traces/game-000001.csv"
    left_by_an_earlier_release("format-2/unfinished", tmp_path / "state", trace)
    pi = boot().begin(STAR)
    before = list(pi.entries)
    pi.slam(STAR, 600).wait(5_000).tap(HEART).settle().switch_off()

    old, *_, new = stretches = read_trace(pi.state / trace)
    assert (old.format, new.format) == (2, 4)
    assert replay([old]).game.entries == before
    assert pi.entries == [*before, Knock(True, (STAR, HEART), (0, 5 * SECOND), (HEART,))]
    outcome = replay(stretches)
    assert (outcome.game.entries, outcome.warnings) == (pi.entries, ())


def test_a_game_that_1_2_scored_on_the_dial_carries_on_by_holding(boot, tmp_path):
    """Its menu had turned the volume up, and the dial's turn marker off."""
    trace = "traces/game-000001.csv"
    left_by_an_earlier_release("format-3/unfinished-dial", tmp_path / "state", trace)
    pi = boot().begin(STAR)
    before = list(pi.entries)
    assert Missed(STAR) in before
    assert pi.scores == {STAR: 2, HEART: 2}
    assert (pi.view.scoring, pi.table.options) == ("hold", Options(volume=3))
    pi.hold(HEART, 2_200).settle().switch_off()  # which the dial took for a miss

    assert pi.scores == {STAR: 2, HEART: 3}
    assert saved_games(pi.state)[-1].ledger.entries == [*before, Won(HEART)]
    outcome = replay(read_trace(pi.state / trace))
    assert (outcome.game.entries, outcome.warnings) == (pi.entries, ())


def test_a_game_that_1_3_left_unfinished_carries_on_and_so_does_its_trace(boot, tmp_path):
    """Its menu had struck out a false knock, and turned the volume down."""
    trace = "traces/game-000001.csv"
    left_by_an_earlier_release("format-4/unfinished", tmp_path / "state", trace)
    hat = Knock(True, (MOON, HEART, STAR), (0, 20 * MS, 40 * MS), (STAR,))
    before = [Won(STAR), Won(MOON), Won(HEART), Won(STAR), hat, Won(HEART)]
    pi = boot().begin(STAR)
    assert pi.entries == before
    assert pi.table.options.volume == 1
    pi.wins(MOON).settle().switch_off()

    assert saved_games(pi.state)[-1].ledger.entries == [*before, Won(MOON)]
    outcome = replay(read_trace(pi.state / trace))
    assert outcome.game.entries == [*before, Won(MOON)]
    assert outcome.warnings == ()


def test_a_format_1_game_is_resumed_and_its_trace_goes_on_in_format_4(boot, tmp_path):
    trace = "traces/game-000002.csv"
    left_by_an_earlier_release("format-1", tmp_path / "state", trace)
    pi = boot().begin(STAR)
    before = list(pi.entries)
    pi.hold(STAR, 3_500).settle().switch_off()  # which its own format took for an undo

    stretches = read_trace(pi.state / trace)
    old, new = stretches[:2], stretches[-1]
    # The game is written at the question, again in the calm, and again when play begins.
    assert [each.format for each in stretches] == [1, 1, 4, 4, 4]
    assert replay(old).game.entries == before
    assert replay([new]).game.entries == [*before, Won(STAR)]
    assert saved_games(pi.state)[-1].ledger.entries == [*before, Won(STAR)]
