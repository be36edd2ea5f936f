"""A picture means what a child takes it to mean."""

import pytest

from chapomagic_pi.game.entries import SEATS
from chapomagic_pi.game.verdict import judge
from chapomagic_pi.referee.scenes import Verdict
from chapomagic_pi.screen.art import cards, characters, props
from chapomagic_pi.screen.art.faces import Mood
from chapomagic_pi.screen.art.palette import SEAT
from chapomagic_pi.screen.art.pen import Art
from chapomagic_pi.screen.engine.canvas import Text
from chapomagic_pi.screen.parts.race import LEAST_GAP, places
from chapomagic_pi.screen.screen import Screen, compose
from chapomagic_pi.screen.status import Status
from chapomagic_pi.units import MS
from tests.players import DIAMOND, HEART, MOON, STAR, Players


def marks(table, size=(800, 480)):
    return compose(size, table.view, Status(), table.now).marks


def drawn(table, painter):
    return [m for m in marks(table) if isinstance(m.look, Art) and m.look.painter is painter]


def scored(**options):
    return Players(**options).start(*SEATS).wins(STAR, MOON, HEART).settle()


def judged(*seats, apart=10, **options):
    """Just after these seats' verdict has come."""
    table = scored(**options)
    for seat in seats:
        table.slam(seat).wait(apart)
    while not isinstance(table.scene, Verdict):
        table.wait(100)
    return table


def test_every_verdict_can_be_followed_with_the_sound_off():
    def faces(table):
        seats = {who: seat for seat, who in table.view.cast.items()}
        shown = (mark.look.arguments for mark in drawn(table, characters.character))
        return [(seats[who], mood is Mood.HAPPY) for who, mood in shown if mood is not Mood.CALM]

    hat = judged(DIAMOND, HEART, STAR, MOON)
    assert faces(hat) == [(MOON, False)]
    assert drawn(hat, characters.hat)
    assert drawn(hat, cards.leaving)
    assert not drawn(hat, cards.perhaps_leaving)
    at_no_cards = judged(*SEATS)
    assert faces(at_no_cards) == [(DIAMOND, False)]
    assert drawn(at_no_cards, cards.perhaps_leaving)
    assert not drawn(at_no_cards, cards.no_card)
    assert faces(judged(MOON, HEART, DIAMOND)) == [(STAR, False)]
    fooled = judged(STAR, MOON)
    assert sorted(faces(fooled)) == [(STAR, False), (MOON, False)]
    assert not drawn(fooled, characters.hat)
    tied = judged(*SEATS, apart=0.2)
    assert faces(tied) == [(HEART, True), (DIAMOND, True)]
    assert drawn(tied, props.dead_heat)


def test_a_verdict_fills_the_screen_with_the_colours_of_those_who_pay():
    def corners(table):
        screen = Screen((320, 240))
        screen.draw(table.view, Status(), table.now)
        return [screen.frame.get_at(at)[:3] for at in ((0, 0), (0, 239), (319, 0), (319, 239))]

    assert corners(judged(DIAMOND, HEART, STAR, MOON)) == [SEAT[MOON]] * 4
    assert corners(judged(STAR, MOON)) == [SEAT[MOON]] * 2 + [SEAT[STAR]] * 2


@pytest.mark.parametrize("layout", ["flat", "upright"])
def test_the_panels_can_be_touched_under_a_verdict(layout):
    before, under = (
        compose((800, 480), table.view, Status(), table.now).targets
        for table in (scored(layout=layout), judged(*SEATS, layout=layout))
    )
    assert len(before) == 4
    assert under == before


@pytest.mark.parametrize("apart", [10, 300])
def test_the_race_follows_who_pays_and_stays_until_the_next_entry(apart):
    table = judged(*SEATS, apart=apart)
    while isinstance(table.scene, Verdict):
        assert not drawn(table, props.chequer)
        table.wait(500)
    assert drawn(table, props.chequer)
    assert drawn(table.wait(40_000), props.chequer)
    assert not [m for m in marks(table) if isinstance(m.look, Text) and " ms" in str(m.look)]
    assert not drawn(table.wins(STAR).settle(), props.chequer)


def test_a_false_knock_has_no_race():
    assert not drawn(judged(STAR).settle(), props.chequer)


def test_a_longer_delay_is_further_behind_and_even_a_whisker_shows():
    def gap(ms):
        along = places(judge({STAR: 0, MOON: ms * MS}, (STAR, MOON), hat=True, tie=MS))
        assert along[STAR] == 1
        assert along[MOON] >= 0
        return along[STAR] - along[MOON]

    gaps = [gap(ms) for ms in (2, 20, 200, 2_000)]
    assert gap(0) == 0
    assert gaps == sorted(set(gaps))
    assert gaps[0] >= LEAST_GAP


def test_the_fastest_is_nearest_the_flag():
    table = judged(HEART, STAR, DIAMOND, MOON, layout="upright").settle()
    flag = drawn(table, props.chequer)[0].area[0]
    panels = [mark.area for mark in drawn(scored(layout="upright"), characters.character)]
    runners = [mark for mark in drawn(table, characters.character) if mark.area not in panels]
    runners.sort(key=lambda mark: flag - mark.area[0])
    assert [mark.look.arguments[0] for mark in runners] == ["bear", "fox", "frog", "owl"]


def test_the_table_has_no_caption():
    words = [mark.look.text for mark in marks(scored().wait(6_000)) if isinstance(mark.look, Text)]
    assert [word for word in words if not word.isdigit()] == ["Fox", "Owl", "Bear", "Frog"]


@pytest.mark.parametrize("seat", SEATS)
def test_a_caption_faces_whom_it_is_for(seat):
    def caption(table):
        return [mark for mark in marks(table) if isinstance(mark.look, Text)]

    table = scored().hold(seat)
    assert {m.turn for m in caption(table) if "won" in m.look.text} == {seat - 1}
    table.settle().race(*(other for other in SEATS if other != seat), seat, apart=80)
    assert {m.turn for m in caption(table) if "Last" in m.look.text} == {seat - 1}
