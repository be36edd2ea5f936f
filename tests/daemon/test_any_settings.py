"""Any settings that `doctor` accepts survive a mashed game, with its screens and sounds."""

from contextlib import suppress
from dataclasses import replace

import pytest
from hypothesis import example, given, settings
from hypothesis import strategies as st

from chapomagic_pi.game.entries import SEATS, Setup, Won
from chapomagic_pi.game.ledger import Ledger
from chapomagic_pi.hardware.inputs.source import Tap
from chapomagic_pi.host.commentary.commentator import Commentator
from chapomagic_pi.host.lamps import LampPlan
from chapomagic_pi.host.next_mode import next_mode
from chapomagic_pi.host.speech.sounds import Speak
from chapomagic_pi.host.table import Table
from chapomagic_pi.referee.equipment import Equipment
from chapomagic_pi.referee.scenes import Ring
from chapomagic_pi.screen.screen import Screen
from chapomagic_pi.screen.status import Status
from chapomagic_pi.settings.options import SETTINGS
from chapomagic_pi.settings.settings import conflict, settings_from
from chapomagic_pi.settings.timing import TIMES, Timing
from chapomagic_pi.units import MS
from chapomagic_pi.words.spoken_lines import every_line
from tests.families.toddler import mash, smear
from tests.players import MOON, STAR, Players

SPOKEN = set(every_line())
USUAL_MS = sorted({time // MS for time in vars(Timing()).values()})
# Each limit, each other time's default, and a hair to either side of those.
NEAR = st.tuples(st.sampled_from(USUAL_MS), st.sampled_from([0, 0, -1e-6, 1e-6, 100])).map(sum)
CHANGES = st.lists(
    st.one_of(
        *(st.tuples(st.just(each.key), st.sampled_from([*each.values])) for each in SETTINGS),
        *(
            st.tuples(
                st.just(f"timing.{name}_ms"),
                st.sampled_from([it.low, it.playable, it.high]) | NEAR,
            )
            for name, it in TIMES.items()
        ),
        st.tuples(st.just("tie_ms"), st.sampled_from([0, 1_000])),
    ),
    min_size=4,
    max_size=30,
)


def accepted(changes):
    """With every change that the checks allow on top of the earlier ones."""
    values = {}
    for key, value in changes:
        with suppress(ValueError):
            if not conflict(values | {key: value}):
                values[key] = value
    return settings_from(values).options


def survives(changes, seed):
    game = Ledger(Setup(SEATS[: 2 + seed % 3], STAR, 16), [Won(STAR), Won(MOON)])
    table = Table(
        next_mode,
        accepted(changes),
        0,
        game if seed % 4 else None,
        equipment=Equipment(touch_screen=True),
    )
    screen, host, lamps, sounds = Screen((240, 240)), Commentator(), LampPlan(0), []

    def show():
        view = table.view()
        screen.draw(view, Status(), table.now)
        lamps.lit(view, table.now, no_screen=False, no_sound=False)
        sounds.extend(host.sounds(table.take_cues(), view, table.now))

    for heard in sorted(mash(seed, 40) + smear(seed, 20), key=lambda heard: heard.at):
        while (due := table.wake_at()) is not None and due <= heard.at:
            assert due > table.now
            table.advance(due)
            show()
        table.feed(screen.touched(heard.at, heard.x, heard.y) if isinstance(heard, Tap) else heard)
    table.settle()
    show()
    assert {sound.utterance.line for sound in sounds if isinstance(sound, Speak)} <= SPOKEN
    assert min([table.view().deck, *table.view().scores.values()]) >= 0


@pytest.mark.parametrize("examples", [8, pytest.param(400, marks=pytest.mark.sweep)])
def test_any_accepted_settings_survive_a_mashed_game(examples):
    test = given(changes=CHANGES, seed=st.integers(0, 999))(survives)
    test = example(changes=[("timing.menu_hint_ms", 3_999.999999)], seed=1)(test)
    settings(max_examples=examples)(test)()


@pytest.mark.parametrize("change", [{"menu_hold": 2_000 * MS}, {"menu_hint": 4_500 * MS}])
def test_the_menu_is_seen_coming_though_its_hint_is_set_after_its_hold(change):
    timing = replace(Timing(), **change)
    table = Players(timing=timing).start(STAR, MOON).slam(STAR, 5_000)
    view = table.wait(timing.menu_hold / MS - 300).view
    assert isinstance(view.gauge, Ring)
    assert view.gauge.full == table.now + 300 * MS
    assert Screen((240, 240)).draw(view, Status(), table.now)
