"""What holds for any edges at all, and for any game that a family plays."""

from dataclasses import replace
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory

import pytest
from hypothesis import given
from hypothesis import strategies as st

from chapomagic_pi.demo.cards import CardSign
from chapomagic_pi.demo.family import simulate
from chapomagic_pi.game.entries import HAND, SEATS, Knock, Setup, Won
from chapomagic_pi.game.ledger import Ledger
from chapomagic_pi.host.cues import GameOpened, Said
from chapomagic_pi.host.inputs import EncoderPress, ItemTouch
from chapomagic_pi.host.labels import ForSeat, Item, SeatAction
from chapomagic_pi.host.modes.calm import HANDS_UP
from chapomagic_pi.host.next_mode import next_mode
from chapomagic_pi.host.speech.lines import Lines
from chapomagic_pi.host.table import Table
from chapomagic_pi.referee.cues import Amendment, MenuReady, Snapshot
from chapomagic_pi.referee.equipment import Equipment
from chapomagic_pi.referee.inputs import CardPress, Edge, Loss, Resting, Stuck, Unplugged
from chapomagic_pi.replay.playback import replay
from chapomagic_pi.replay.reader import read_trace
from chapomagic_pi.settings.options import HEAD_STARTS, Options
from chapomagic_pi.storage.traces import TraceWriter
from chapomagic_pi.units import MS
from tests.families.toddler import mash, meddle
from tests.players import SCORINGS
from tests.sweeps import amount

# Lengths in ms on and around every limit in the rules.
LENGTHS = st.sampled_from(
    [0, 0.02, 0.5, 1, 2, 3, 4, 5, 20, 40, 41, 90, 400, 699, 700, 900, 1_500, 2_500, 3_500, 4_000]
) | st.sampled_from([90, 120, 900, 1_000, 3_000, 4_500, 5_000, 8_000, 11_000, 31_000])
KINDS = st.sampled_from(
    ["press"] * 14
    + ["card", "pick"] * 2
    + ["closed", "open", "loss", "stuck", "rest", "unplug", "encoder"]
)
LABELS = st.sampled_from(
    [Item.MENU] * 9
    + [Item.PLAYERS] * 6
    + [*Item, HEAD_STARTS]
    + [ForSeat(action, seat) for action in SeatAction for seat in SEATS]
)
every_scoring = pytest.mark.parametrize("scoring", SCORINGS)
PLAYERS = st.sets(st.sampled_from(SEATS), min_size=2).map(sorted).map(tuple)
NUMBERS = st.integers(0, 30)  # of inputs
EQUIPMENT = st.builds(
    Equipment,
    touch_screen=st.booleans(),
    card_buttons=st.sampled_from([frozenset(), frozenset(SEATS)]),
    resolutions=st.tuples(*[st.sampled_from([0, 0, 8 * MS, 25 * MS])] * 4),
)


@st.composite
def inputs(draw, picks=True):
    steps = st.tuples(LENGTHS, st.sampled_from(SEATS), KINDS, LENGTHS)
    at, heard = 0, []
    for pause, seat, kind, length in draw(st.lists(steps, min_size=4, max_size=50)):
        at += round(pause * MS)
        end = at + round(length * MS)
        if kind == "pick":
            heard += [ItemTouch(at, label) for label in draw(st.lists(LABELS, max_size=4 * picks))]
            continue
        heard += {
            "press": [Edge(at, seat, True), Edge(end, seat, False)],
            "loss": [Loss(at, seat, end)],
            "stuck": [Stuck(at, seat)],
            "rest": [Resting(at, seat)],
            "unplug": [Unplugged(at, seat), Loss(end, seat, end)],
            "card": [CardPress(at, seat)],
            "encoder": [EncoderPress(at, "a-button")],
        }.get(kind, [Edge(at, seat, kind == "closed")])
    return sorted(heard, key=lambda each: each.at)


@st.composite
def slow_rounds(draw):
    """Players and their sound presses, so far apart that one round often completes another."""
    players = draw(PLAYERS)
    pauses = st.sampled_from([5, 20, 300, 900, 1_600, 2_200, 2_900, 3_100, 4_000, 7_900, 8_100])
    lengths = st.sampled_from([90, 90, 90, 600, 900, 900, 2_000, 4_500, "card"])
    steps = st.tuples(pauses, st.sampled_from(players), lengths)
    at, free, heard = 0, dict.fromkeys(players, 0), []
    for pause, seat, length in draw(st.lists(steps, min_size=6, max_size=25)):
        at = max(at + pause * MS, free[seat])
        if length == "card":
            heard.append(CardPress(at, seat))
        else:
            heard += [Edge(at, seat, True), Edge(at + length * MS, seat, False)]
            free[seat] = at + (length + 150) * MS
    return players, sorted(heard, key=lambda each: each.at)


def short_game(players):
    """A card each and two in the deck, so that edges reach its end."""
    setup = Setup(tuple(sorted(players)), players[0], (HAND + 1) * len(players) + 2)
    return Ledger(setup, map(Won, players))


def seated(scoring, players):
    options = Options(cards=14, scoring=scoring, head_starts=True)
    return Table(
        next_mode,
        options,
        0,
        players and short_game(players),
        equipment=Equipment(touch_screen=True),
    )


def played(table, heard):
    for each in heard:
        table.feed(each)
    table.settle()
    return table


@every_scoring
@given(game=st.tuples(st.none() | PLAYERS, inputs()) | slow_rounds())
def test_no_count_is_negative_and_the_cards_add_up(scoring, game):
    players, heard = game
    table = seated(scoring, players)
    for each in heard:
        table.feed(each)
        view, wake = table.view(), table.wake_at()
        assert wake is None or wake > table.now
        if table.game:
            scores = table.game.standing.scores.values()
            assert min(view.deck, *scores) >= 0
            held = HAND * len(view.players) + sum(view.scores.values() or scores)
            assert view.deck + held == table.game.standing.cards or table.game.standing.final


@every_scoring
@given(game=st.tuples(st.none() | PLAYERS, inputs()) | slow_rounds(), seed=st.integers(0, 1_000))
def test_how_late_the_edges_come_changes_nothing(scoring, game, seed):
    players, heard = game
    prompt, random = seated(scoring, players), Random(seed)
    for each in heard:
        while (due := prompt.wake_at()) is not None and due < each.at:
            prompt.advance(random.choice([due, random.randint(prompt.now, each.at)]))
        prompt.feed(each)
    prompt.settle()
    assert prompt.take_cues() == played(seated(scoring, players), heard).take_cues()


@every_scoring
@given(game=st.tuples(PLAYERS, inputs(picks=False)) | slow_rounds(), order=st.permutations(SEATS))
def test_swapping_seats_swaps_the_verdicts(scoring, game, order):
    players, heard = game
    swap = dict(zip(SEATS, order, strict=True))

    def outcome(seat_of):
        table = seated(scoring, [seat_of[seat] for seat in players])
        game = table.game
        own = [each for each in heard if not isinstance(each, EncoderPress)]
        played(table, [replace(each, seat=seat_of[each.seat]) for each in own])
        back = {new: old for old, new in seat_of.items()}
        knocks = [
            (
                entry.hat,
                dict(zip(map(back.get, entry.order), entry.after, strict=True)),
                set(map(back.get, entry.at_fault)),
            )
            for entry in game.entries
            if isinstance(entry, Knock)
        ]
        return knocks, {back[seat]: score for seat, score in game.standing.scores.items()}

    assert outcome(swap) == outcome({seat: seat for seat in SEATS})


@amount("families", quick=20, sweep=1_000)
def test_families_end_on_the_cards_own_scores(families):
    acted, verdicts = set(), set()
    for seed in [*range(families), 160]:  # that one has false knocks at two cards in a row
        edges, cards = simulate(seed)
        game = played(Table(next_mode, Options()), edges).game
        assert game.standing.scores == {seat: len(won) for seat, won in cards.won.items()}, seed
        assert game.deck == len(cards.deck) == 0, seed
        acted |= cards.acted
        verdicts |= {(e.hat, bool(e.at_fault)) for e in game.entries if isinstance(e, Knock)}
    assert acted == set(CardSign)
    assert verdicts == {(True, True), (True, False), (False, True)}


def recorded(table, heard, folder, late, plugged, restarts):
    """These happen at an input's number: it is read late, USB comes or goes, the box restarts."""
    writer, games, equipment = TraceWriter(folder), [], table.view().equipment

    def switch_off():
        table.stop()
        for cue in table.take_cues():
            if isinstance(cue, GameOpened):
                if not (cue.resumed and games):
                    games.append(cue)
                writer.open(len(games), resumed=cue.resumed)
            writer.take(cue)
        writer.close()

    for number, each in enumerate(heard):
        if number in restarts and table.game:
            switch_off()
            saved = Ledger(table.game.setup, table.game.entries)
            table = Table(next_mode, table.options, table.now, saved, equipment=equipment)
        table.advance(each.at + MS * (number == late))
        table.feed(each)
        table.equip(equipment := plugged.get(number, equipment))
    table.advance(table.now + 2_000 * MS)
    switch_off()
    return [stretch for path in folder.iterdir() for stretch in read_trace(path)]


def assert_replays_as_ruled(stretches):
    assert stretches
    for stretch in stretches:
        ruled = stretch.game.entries if stretch.ruled is None else stretch.ruled
        assert replay([stretch]).game.entries == ruled


@every_scoring
@given(
    game=st.tuples(PLAYERS, inputs()) | slow_rounds(),
    late=NUMBERS,
    plugged=st.dictionaries(NUMBERS, EQUIPMENT, max_size=3),
    restarts=st.sets(NUMBERS, max_size=2),
)
def test_every_stretch_of_a_recorded_trace_replays_to_what_was_ruled(
    scoring, game, late, plugged, restarts
):
    players, heard = game
    with TemporaryDirectory() as folder:
        table = seated(scoring, players)
        assert_replays_as_ruled(recorded(table, heard, Path(folder), late, plugged, restarts))


@every_scoring
@amount("seconds", quick=200, sweep=3_600)
def test_a_toddler_at_the_buttons_and_the_plugs_is_replayed_as_ruled(tmp_path, scoring, seconds):
    heard = sorted(mash(1, seconds) + meddle(1, seconds), key=lambda each: each.at)
    usb = {n: Equipment(True, resolutions=(n % 7 * 4 * MS, 0, 0, 0)) for n in range(0, 10**5, 300)}
    table = seated(scoring, (1, 2, 4))
    assert_replays_as_ruled(recorded(table, heard, tmp_path, None, usb, {1_000}))


@pytest.mark.parametrize("scoring", ["hold", "touch", "off"])
@given(game=slow_rounds())
def test_every_knock_in_the_ledger_is_a_press_that_was_made_and_is_there_once(scoring, game):
    players, heard = game
    ledger = Ledger(Setup(players, players[0], 99))
    options = Options(scoring=scoring)
    played(Table(next_mode, options, 0, ledger, equipment=Equipment(True)), heard)
    made = {(each.seat, each.at) for each in heard if isinstance(each, Edge) and each.closed}
    latest = -1
    for knock in (entry for entry in ledger.entries if isinstance(entry, Knock)):
        pairs = list(zip(knock.order, knock.after, strict=True))
        starts = [
            start
            for _, start in sorted(made, key=lambda press: press[1])
            if start >= latest and all((seat, start + after) in made for seat, after in pairs)
        ]
        assert starts, knock
        made -= {(seat, starts[0] + after) for seat, after in pairs}
        latest = starts[0]


@every_scoring
@given(players=PLAYERS, over=st.booleans(), heard=inputs(picks=False))
def test_no_press_changes_a_game_until_a_calm_beginning_is_over(scoring, players, over, heard):
    game = short_game(players)
    for seat in players[:1] * 2 * over:
        game.add(Won(seat))
    options, equipment = Options(scoring=scoring, offer_practice=False), Equipment(True)
    table = Table(next_mode, options, 0, game, equipment=equipment, switched_on=True)
    began = None
    for each in heard:
        table.feed(each)
        for cue in table.take_cues():
            if isinstance(cue, MenuReady):
                return
            # A game that ended close is counted, and the answers about a count may change it.
            if isinstance(cue, Said) and any(said.line == Lines.COUNT for said in cue.utterances):
                assert over
                return
            if isinstance(cue, Snapshot) and cue.playing:
                assert cue.at - began >= HANDS_UP - options.pace.rebound_gap
                return
            began = cue.at if isinstance(cue, Snapshot) else began
            assert not isinstance(cue, Amendment)
