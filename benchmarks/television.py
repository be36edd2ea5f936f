"""Games on the slow guest's television: how soon a verdict shows, and whether the sound breaks."""

from argparse import Namespace
from collections.abc import Iterator
from itertools import count, islice
from random import Random
from typing import Any

from benchmarks.clock import never_asleep, slow_down
from benchmarks.contenders import FRAMEBUFFER, KMSDRM, Product
from benchmarks.instruments import Background, Underruns, watching
from chapomagic_pi.demo.family import simulate
from chapomagic_pi.game.entries import SEATS, Seat
from chapomagic_pi.screen.art.palette import SEAT
from chapomagic_pi.units import MS
from tests.rig.edges import press, slam
from tests.rig.machine import Machine
from tests.rig.table import SERVICE

CELEBRATION_S = 20
# These are the simulated family's times, in milliseconds.
SPREADS, KNOCK, HOLD = (4, 30, 400, 900), (50, 200), (900, 1_800)
AFTER_A_HAT, AFTER_A_CARD, WRONG_GUESS = (3_000, 4_000), (2_000, 2_800), (1_000, 2_000)
RIGHT_GUESSES = 0.7
LAST_GAP_MS = 5  # The last knock is at least this late, so that there is never a dead heat.


def whole_game(pi: Machine, underruns: Underruns) -> dict[str, float]:
    """Play a simulated family of four from the lobby to the winner, and count the underruns."""
    game = next(game for game in map(simulate, count()) if len(game.cards.won) == len(SEATS))
    product = Product(pi)
    product.start_as_shipped(playing=())
    table = product.table
    underruns.take()
    began = pi.call("clock")
    pi.call("inject", [(edge.at / MS, edge.seat, edge.closed) for edge in game.edges])
    pi.sleep(CELEBRATION_S)
    found = {"underruns": underruns.take(), "seconds": pi.call("clock") - began}
    assert table.ended_game()["scores"] == {
        str(seat): len(cards) for seat, cards in game.cards.won.items()
    }
    assert table.service("NRestarts") == "0"
    return found


def losers(random: Random) -> Iterator[Seat]:
    """Yield seats at random, but none twice running, so that every verdict changes the colour."""
    last = None
    while True:
        yield (last := random.choice([seat for seat in SEATS if seat != last]))


def play_a_hat(pi: Machine, random: Random, last: Seat) -> int:
    """Play a turn and then a hat at which this seat is last. Return that knock's first edge."""
    edges, now = [], random.uniform(*AFTER_A_HAT)
    if random.random() < RIGHT_GUESSES:
        held = random.uniform(*HOLD)
        edges += press(random, now, random.choice(SEATS), held)
        now += held + random.uniform(*AFTER_A_CARD)
    else:
        now += random.uniform(*WRONG_GUESS)
    spread = random.choice(SPREADS)
    at_ms = {seat: now + random.uniform(0, spread) for seat in SEATS if seat != last}
    at_ms[last] = max(now + random.uniform(0, spread), max(at_ms.values()) + LAST_GAP_MS)
    edges += slam(random, at_ms, random.uniform(*KNOCK))
    return pi.call("inject", edges)[edges.index((at_ms[last], last, True))]


def shown_after_ms(edge: int, seat: Seat, backgrounds: list[Background]) -> float:
    """Return the time from an edge until the screen next takes this seat's colour."""
    shown = [at for at, colour in backgrounds if at > edge and colour == SEAT[seat]]
    assert shown, f"the verdict against seat {seat} was never shown"
    return (shown[0] - edge) / MS


def verdicts(pi: Machine, underruns: Underruns, display: str, hats: int) -> dict[str, Any]:
    """Play hats in a new game, and return how long each verdict took to reach the screen."""
    product, random = Product(pi), Random(0)
    product.start_as_shipped(display)
    underruns.take()
    with watching(pi) as backgrounds:
        knocks = [(play_a_hat(pi, random, seat), seat) for seat in islice(losers(random), hats)]
        pi.sleep(5)
    found = {"underruns": underruns.take()}
    judged = [event for event in product.table.game()["events"] if event["type"] == "knock"]
    assert [event["at_fault"] for event in judged] == [[seat] for _, seat in knocks]
    return found | {"delays_ms": [shown_after_ms(*knock, backgrounds) for knock in knocks]}


def on_the_framebuffer(pi: Machine, options: Namespace) -> dict[str, Any]:
    underruns = Underruns(pi)
    with never_asleep(pi):
        results = {"game": whole_game(pi, underruns)}
        underruns.prove(SERVICE)
        results["hats"] = verdicts(pi, underruns, FRAMEBUFFER, max(options.rounds // 40, 1))
    return results | {"slow_down": slow_down(pi)}


def by_kmsdrm(pi: Machine, options: Namespace) -> dict[str, Any]:
    """The guest has no GPU, so its CPU does the work of one. That is dear, so the hats are few."""
    with never_asleep(pi):
        return verdicts(pi, Underruns(pi), KMSDRM, max(options.rounds // 200, 1))
