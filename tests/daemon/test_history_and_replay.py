"""`history` and `replay` tell the same story of every game, whenever the power goes."""

import json
from dataclasses import replace
from random import Random

import pytest

from chapomagic_pi.commands.cli import main
from chapomagic_pi.game.entries import SEATS
from chapomagic_pi.host import questions
from chapomagic_pi.host.labels import Item
from chapomagic_pi.host.view import Asking, Choosing, Count, Gathering, Waiting
from chapomagic_pi.settings.options import Options
from tests.families.toddler import mash
from tests.players import MOON, STAR
from tests.sweeps import amount

SHORT = Options(cards=16, offer_practice=False)
A_SECOND_MS = 1_000


@pytest.fixture
def agreed(capsys):
    """Return a box's games, once `history` and `replay` agree about each from number `first` on."""

    def printed(*arguments):
        capsys.readouterr()
        assert main([*map(str, arguments), "--json"]) == 0
        out, warnings = capsys.readouterr()
        assert warnings == ""
        return [json.loads(line) for line in out.splitlines()]

    def agreed(state, first=1):
        games = sorted(printed("history", "--state", state), key=lambda game: game["id"])
        for game in games[first - 1 :]:
            (replayed,) = printed("replay", state / f"traces/game-{game['id']:06}.csv")
            assert replayed == {key: game[key] for key in game.keys() - {"id", "started"}}
        return games

    return agreed


ANSWERS = {
    "a new game": lambda pi: pi.choose(Item.NEW_GAME),
    "carry on": lambda pi: pi.choose(Item.CARRY_ON),
    "no answer": lambda pi: pi,
}


@pytest.mark.parametrize("answer", ANSWERS.values(), ids=ANSWERS)
def test_a_knock_that_a_power_cut_left_unjudged_costs_no_card(boot, agreed, answer):
    pi = boot().start(STAR, MOON).wins(STAR, STAR).wait(3 * A_SECOND_MS)
    pi.slam(STAR).wait(A_SECOND_MS).pull_the_plug()
    pi = boot(boot=b"the second").wait(A_SECOND_MS)
    assert pi.scene.question is questions.carry_on
    answer(pi).pull_the_plug()
    (game,) = agreed(pi.state)
    assert game["scores"] == {"1": 2, "2": 0}


def press_at_random(pi, random):
    """Make one move, which is a toddler's or else one that suits what is on the screen."""
    scene, players = pi.scene, pi.view.players or SEATS
    seat = getattr(scene, "opener", None) or random.choice(players)
    if random.random() < 0.05:
        edges = mash(random.random(), 1)
        pi.buttons.follow(replace(edge, at=pi.now + edge.at) for edge in edges)
        pi.wait(random.uniform(0, 30_000))
    elif isinstance(scene, Gathering):
        absent = [each for each in SEATS if each not in pi.view.players]
        pi.tap(random.choice(absent)) if len(absent) > random.randint(0, 4) else pi.hold(seat)
    elif isinstance(scene, Choosing | Asking):
        for _ in range(random.randrange(len(scene.items))):
            pi.tap(seat)
        pi.hold(seat)
    elif isinstance(scene, Waiting):
        pi.wait(8_000).hold(seat)
    elif isinstance(scene, Count):
        pi.tap(seat).wait(random.choice([100, 100, 12_000]))
    else:
        for each in random.sample(players, len(players))[: random.choice([1, 1, 1, 2, 4])]:
            pi.slam(each, random.choice([90, 90, 900, 900, 900, 900, 4_500]))
            pi.wait(random.choice([0, 20, 800]))
        pi.wait(random.choice([1_000, 3_000, 5_000, 5_000]))


@amount("cuts", quick=12, sweep=100)
def test_they_agree_about_every_game_through_random_presses_and_power_cuts(boot, agreed, cuts):
    random, games = Random(1), []

    def switched_on(number):
        pi = boot(options=SHORT, boot=b"boot %d" % number)
        pi.plugged.clear()  # drawing would only slow the test
        return pi.wait(100)

    for number in range(cuts):
        pi = switched_on(2 * number)
        for _ in range(random.randrange(40)):
            press_at_random(pi, random)
        is_open = pi.table.game is not None
        pi.pull_the_plug()
        if is_open and random.random() < 0.5:  # the end of its trace never reached the disk
            trace = max((pi.state / "traces").iterdir())
            kept = trace.read_bytes()[: -random.choice([1, 30, 100, 1_000, 5_000])]
            trace.write_bytes(kept + bytes(random.choice([0, 512])))
        switched_on(2 * number + 1).pull_the_plug()
        games = agreed(pi.state, first=len(games) or 1)
    assert len(games) > 2
    assert {"won", "knock"} <= {event["type"] for game in games for event in game["events"]}
