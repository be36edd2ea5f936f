"""At the end, one true good thing about each player."""

from chapomagic_pi.game.past import Past
from chapomagic_pi.host.next_mode import next_mode
from chapomagic_pi.host.speech.feats import Feat, Praise, praises
from chapomagic_pi.host.table import Table
from chapomagic_pi.settings.options import Options
from tests.players import HEART, MOON, STAR, Players


def said(table):
    return [(each.feat, each.figure) for each in table.done().settle().scene.praises]


def test_those_who_lose_are_praised_too_and_each_for_something_else():
    table = Players(cards=13).start(STAR, MOON, HEART)
    table.race(MOON, HEART, STAR).race(MOON, HEART, STAR).wins(STAR, STAR, STAR, MOON)
    assert said(table) == [(Feat.IN_A_ROW, 3), (Feat.FASTEST, 2), (Feat.NEVER_LAST, None)]


def test_a_child_who_was_always_last_and_won_nothing_still_hears_something_true():
    table = Players(cards=13).start(STAR, MOON).race(STAR, MOON)
    assert said(table.wins(*[STAR] * 7))[1] == (Feat.NEVER_FOOLED, None)
    table = Players(cards=13).start(STAR, MOON).race(STAR, MOON).tap(MOON).settle()
    assert said(table.wins(*[STAR] * 7))[1] == (Feat.PLAYED, None)


def test_a_new_best_needs_an_earlier_game_to_beat():
    table = Players()
    table.table = Table(next_mode, Options(cards=13), past=Past(records={}))
    assert (Feat.NEW_BEST, 6) not in said(table.start(STAR, MOON).wins(*[STAR] * 6, MOON))
    table.begin(STAR).wins(*[STAR] * 5, MOON, MOON)
    assert said(table) == [(Feat.IN_A_ROW, 5), (Feat.NEW_BEST, 2)]


def test_no_best_is_claimed_when_the_records_could_not_be_read():
    table = Players(cards=13).start(STAR, MOON).wins(*[STAR] * 6, MOON).settle()
    game = table.begin(STAR).wins(*[STAR] * 5, MOON, MOON).table.game
    assert said(table)[1] == (Feat.CARDS, 2)
    assert praises(game, {})[1] == Praise(MOON, Feat.CARDS, 2)
