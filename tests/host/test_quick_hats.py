"""Quick hats, on the rabbit's cards."""

from random import Random

import pytest

from chapomagic_pi.host import questions
from chapomagic_pi.host.acts import Act, Face
from chapomagic_pi.host.cues import GameOpened
from chapomagic_pi.host.labels import Item
from chapomagic_pi.host.view import RABBIT, Gathering
from chapomagic_pi.referee.cues import Amendment, Snapshot
from chapomagic_pi.units import MS, SECOND
from tests.families.reactions import NEVER_PRESSED, Person
from tests.players import HEART, MOON, STAR, Players
from tests.sweeps import amount
from tests.times import A_MINUTE, A_SECOND


def quick_hats(*seats, seed=0, **options):
    table = Players(**options)
    table.table._sitting.random.seed(seed)
    for seat in seats:
        table.tap(seat)
    return table.menu(seats[0]).choose(Item.QUICK_HATS)


def next_step(table):
    since = table.scene.since
    while table.scene.since == since:
        due = min([table.table.next_deadline(), *(each.at for each in table._planned[:1])])
        table.wait(max(due - table.now, 0) / MS)
    return table.scene


def until(table, act, *cards):
    while (scene := next_step(table)).act is not act or (cards and scene.cards[0] not in cards):
        pass
    return table


def at_a_hat(table):
    return until(table, Act.TURNED, Face.HAT)


def after(table, knocks):
    for seat, ms in knocks.items():
        table.edges(seat, ms, ms + 90)
    return until(table, Act.STARS).scene.stars


def test_everybody_in_time_gets_a_star_and_the_first_two():
    table = at_a_hat(quick_hats(STAR, MOON, HEART))
    assert after(table, {STAR: 500, MOON: 2_900}) == {STAR: 2, MOON: 1, HEART: 0}


def test_a_dead_heat_shares_the_first_place():
    table = at_a_hat(quick_hats(STAR, MOON, HEART))
    assert after(table, {STAR: 500, MOON: 500.5, HEART: 502}) == {STAR: 2, MOON: 2, HEART: 1}


def test_a_head_start_counts_as_in_the_real_game():
    table = quick_hats(STAR, MOON, head_starts=True)
    for _ in range(3):
        after(at_a_hat(table), {STAR: 500, MOON: 1_000})
    after(at_a_hat(table), {STAR: 500, MOON: 900})
    assert table.scene.gains == {MOON: 2, STAR: 1}


def test_a_knock_before_the_card_or_at_another_costs_one_but_a_slow_one_nothing():
    table = quick_hats(STAR, MOON)
    after(at_a_hat(table), {STAR: 500, MOON: 600})
    assert after(at_a_hat(table), {STAR: 500}) == {STAR: 4, MOON: 1}
    assert until(table, Act.WATCH).tap(STAR).tap(MOON).scene.stars == {STAR: 3, MOON: 1}
    while (scene := until(table, Act.TURNED).scene).cards[0] not in (Face.CAKE, Face.DRUM):
        table.tap(STAR) if scene.cards == (Face.HAT,) else None
    assert table.tap(STAR).scene.stars[STAR] == scene.stars[STAR] - 1


def test_a_false_knock_costs_nothing_to_a_player_who_has_no_star():
    table = until(quick_hats(STAR, MOON), Act.WATCH).tap(STAR)
    assert table.scene.gains == {STAR: -1}  # the knock was seen to be false
    assert table.scene.stars == {STAR: 0, MOON: 0}


def test_it_takes_about_a_minute_and_a_half_is_saved_nowhere_and_asks_again():
    cheering = 7 * A_SECOND
    table = quick_hats(STAR, MOON)
    began = table.now
    until(table, Act.WINNERS)
    assert 75 * SECOND < table.now - began < 105 * SECOND
    assert table.wait(cheering).scene.question is questions.quick_hats_again
    assert isinstance(table.wait(A_MINUTE + A_SECOND).scene, Gathering)
    assert not table.cues(GameOpened | Amendment | Snapshot)
    assert not table.view.cups


def test_a_lone_player_who_holds_to_start_is_offered_it(table):
    assert table.tap(HEART).hold(HEART).scene.items == (Item.WAIT, Item.QUICK_HATS)
    assert table.choose(Item.QUICK_HATS).scene.stars == {HEART: 0, RABBIT: 0}


def wins_alone(seed, person):
    """With no person, she only drums. A shared win is hers too."""
    table, random = quick_hats(STAR, seed=seed), Random(seed)
    if person is None:
        table.edges(STAR, *range(0, 130_000, 150))
    while (scene := next_step(table)).act not in (Act.WINNERS, Act.RABBIT_WINS):
        if person and scene.act is Act.TURNED:
            chance = {Face.HAT: 1 - NEVER_PRESSED[person.age], Face.CAKE: 0.1, Face.DRUM: 0.1}
            if random.random() < chance.get(scene.cards[0], 0.03):
                at = person.reaction_ms(random)
                table.edges(STAR, at, at + 90)
    return scene.act is Act.WINNERS


@pytest.mark.parametrize("pace", [1, 0.5])
@pytest.mark.parametrize("age", [5, 7, 9])
@amount("games", quick=60, sweep=500)
def test_a_lone_child_wins_about_two_games_in_three(age, pace, games):
    assert 0.55 <= sum(wins_alone(seed, Person(age, pace)) for seed in range(games)) / games <= 0.8


@amount("games", quick=5, sweep=100)
def test_drumming_loses(games):
    assert sum(wins_alone(seed, None) for seed in range(games)) / games < 0.05
